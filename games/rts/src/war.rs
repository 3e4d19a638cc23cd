//! One battle with its map's script and its AIs, and nothing of the screen.

use pockstep::prelude::*;
use pockstep_strategy::ai::{Commander, Lessons, Skill};
use pockstep_strategy::edit::Opener;
use pockstep_strategy::mission::{Loader, Mission, Stage};
use pockstep_strategy::path::FlowFields;
use pockstep_strategy::terrain::{Land, blocks};
use pockstep_strategy::{Ai, Battle, CELL_PX, Owner, PLAYERS, StandingOrders};

use crate::{art, library};

const BLOCKS: usize = blocks(64);
pub(crate) const SIDE_PX: i32 = Land::<BLOCKS>::SIDE * CELL_PX;
/// The ground that only fliers cross.
const CHASM: u8 = 3;

pub(crate) type Paths = FlowFields<BLOCKS, 10, 80>;
/// Four armies of 44 or two of 64, with their buildings and the map's ore.
pub type Moon = Battle<Land<BLOCKS>, Paths, StandingOrders, 288, 40, BLOCKS>;

/// Who takes a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Side {
    /// From 0 to 3.
    pub team: u8,
    /// The AI that plays it. With none, a person or the map's script does.
    pub skill: Option<Skill>,
}

/// A battle, from loading its map to its end.
#[derive(State)]
pub struct War {
    /// The battle.
    pub battle: Moon,
    /// The map's script.
    pub mission: Mission,
    loader: Loader,
    /// The slot of a stored map that is still to be laid out.
    opener: Option<(u8, Opener)>,
    /// That map could not be read.
    pub(crate) is_spoilt: bool,
    commanders: [Commander; PLAYERS],
    is_commanded: [bool; PLAYERS],
    seed: u32,
    lessons: Lessons,
    ended_at: Option<Ticks>,
}

impl War {
    /// Starts to load `stage`. `lessons` are what the hard AI has learnt in earlier battles.
    pub fn begin(
        &mut self,
        stage: LevelId<Stage>,
        sides: [Option<Side>; PLAYERS],
        seed: u32,
        lessons: Lessons,
    ) {
        self.reset();
        (self.loader, self.seed, self.lessons) = (Loader::new(stage), seed, lessons);
        self.battle.terrain.close_ground(CHASM);
        let unit_limit = if sides.iter().flatten().count() > 2 { 44 } else { 64 };
        for (player, side) in Owner::PLAYERS.into_iter().zip(sides) {
            let Some(Side { team, skill }) = side else { continue };
            self.battle.referee().join(player, team);
            self.battle.referee().set_unit_limit(player, unit_limit);
            self.mission.board.commanders[player.index()] = skill;
        }
    }

    /// Has the battle that has just begun take a stored map, and only the script of its stage.
    pub(crate) fn use_map(&mut self, slot: u8) {
        (self.loader, self.opener) = (self.loader.bare(), Some((slot, Opener::BLANK)));
    }

    fn open_map(&mut self, tick: &Tick) {
        let Some((slot, opener)) = &mut self.opener else { return };
        let content = (tick.content(), &tick.content().table(art::CAMPAIGN).ornaments);
        let is_done = library::stored(tick, *slot).and_then(|map| {
            opener.advance(&map, content, &mut self.battle, &mut self.mission.board).ok()
        });
        if is_done != Some(false) {
            (self.opener, self.is_spoilt) = (None, is_done.is_none());
        }
    }

    /// Whether its map has loaded.
    pub fn is_ready(&self) -> bool {
        self.loader.is_done() && self.opener.is_none()
    }

    /// Stops its script and its clock. The units fight on.
    pub(crate) fn conclude(&mut self) {
        self.ended_at = Some(self.battle.now());
    }

    /// How long it has lasted, or did last.
    pub(crate) fn length(&self) -> Ticks {
        self.ended_at.unwrap_or(self.battle.now())
    }

    /// The AI in a seat.
    pub fn commander(&self, player: Owner) -> Option<&Commander> {
        self.commanders.get(player.index()).filter(|_| self.is_commanded[player.index()])
    }

    /// Loads a little more, or plays one tick.
    pub fn advance(&mut self, tick: &mut Tick) {
        if self.loader.is_done() && self.opener.is_some() {
            return self.open_map(tick);
        }
        if !self.is_ready() {
            let content = tick.content();
            return self.loader.advance(
                content,
                content.table(art::ROSTER),
                &mut self.battle,
                &mut self.mission,
            );
        }
        self.battle.advance();
        if self.ended_at.is_none() {
            self.mission.update(self.battle.referee(), tick);
        }
        pockstep::scope!("ai");
        for (seat, player) in Owner::PLAYERS.into_iter().enumerate() {
            if let Some(skill) = self.mission.board.commanders[seat].take() {
                self.commanders[seat].start(
                    skill,
                    self.seed.wrapping_mul(4).wrapping_add(seat as u32),
                    self.lessons,
                );
                self.is_commanded[seat] = true;
            }
            if self.is_commanded[seat] {
                self.commanders[seat].think(&mut self.battle.seat(player));
            }
        }
    }
}
