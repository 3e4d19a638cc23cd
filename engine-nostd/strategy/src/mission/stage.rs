//! A battle's map as Tiled saves it, and loading one over several ticks.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::Mission;
use crate::battle::Battle;
use crate::behaviour::Behaviour;
use crate::definition::Definition;
use crate::kind::Kind;
use crate::path::Pathfinder;
use crate::place::{Cell, Heading, Spot};
use crate::player::Owner;
use crate::roster::Roster;
use crate::terrain::{Land, MAX_PROPS, Ornament, Prop, Tile};

/// How many named places a map can have.
pub const MAX_PLACES: usize = 24;
/// How many cells are read, or surveyed, in a tick.
const CELLS_A_TICK: i32 = 384;
const UNITS_A_TICK: usize = 8;

/// A Tiled map of 16-pixel tiles, as large as the battle's terrain.
#[derive(Table)]
#[repr(C)]
pub struct Stage {
    /// Its name on the screen.
    #[table(optional)]
    pub title: TextId,
    /// The name of a map that a player made, which has no title.
    #[table(optional)]
    pub name: Name,
    /// Its game script.
    pub script: ScriptId,
    /// Its tiles' properties.
    pub tiles: List<Ground, 64>,
    /// What stands on it at the start. A player who is not in the battle gets none.
    #[table(optional)]
    pub units: List<Placement, 256>,
    /// Places for its script. `start1` to `start4` are the players' homes.
    #[table(optional)]
    pub places: List<Place, MAX_PLACES>,
    /// Its scenery, from back to front.
    #[table(optional)]
    pub scenery: List<Setting, MAX_PROPS>,
}

/// A tile's properties.
#[derive(Table)]
#[repr(C)]
pub struct Ground {
    /// Which ground.
    #[table(optional, range = 0..=7)]
    pub ground: u8,
    /// How high.
    #[table(optional, range = 0..=7)]
    pub height: u8,
}

/// A unit, building or resource on a map.
#[derive(Table)]
#[repr(C)]
pub struct Placement {
    /// Its middle.
    pub at: Vec2,
    /// Its definition.
    pub kind: TableId<Definition>,
    /// Its player, from 1. Left out, it is nobody's.
    #[table(optional, range = 0..=4)]
    pub player: u8,
}

/// A piece of scenery on a map.
#[derive(Table)]
#[repr(C)]
pub struct Setting {
    /// Its middle.
    pub at: Vec2,
    /// What it is.
    pub kind: TableId<Ornament>,
    /// How far it is turned, clockwise.
    #[table(optional)]
    pub turn: Angle,
    /// Its size, from 0.5 to 2. Left out, it is 1.
    #[table(optional, range = 0..=2)]
    pub scale: Fx,
}

impl Setting {
    /// What a battle makes of it.
    pub fn prop(&self, content: &Pack) -> Prop {
        let mut prop = Prop::new(content, self.kind, self.at.round().into());
        prop.turn = Heading((self.turn.0.wrapping_add(128) >> 8) as u8);
        if self.scale != Fx::ZERO {
            prop.scale = (self.scale * i32::from(Prop::PLAIN_SCALE)).round() as u8;
        }
        prop
    }
}

/// A named point on a map.
#[derive(Table)]
#[repr(C)]
pub struct Place {
    /// The object's name.
    pub name: Name,
    /// Where it is.
    pub at: Vec2,
    /// For a home on a map that a player made, its team, from 1. Left out, the player stands alone.
    #[table(optional, range = 0..=4)]
    pub team: u8,
}

/// How far the loading of a map has got. A blank one has nothing to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Loader {
    stage: LevelId<Stage>,
    step: Step,
    is_bare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Step {
    Done,
    Kinds(u8),
    Tiles(i32),
    Survey(i32),
    Scenery(u8),
    Units(u16),
}

impl Loader {
    /// Starts on `stage`. The battle and the mission must be blank, but for the players who have
    /// joined and the grounds that are closed.
    pub fn new(stage: LevelId<Stage>) -> Self {
        Self { stage, step: Step::Kinds(0), is_bare: false }
    }

    /// The same, but it takes only the stage's script and places, and leaves the rest to an
    /// [`Opener`](crate::edit::Opener).
    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    /// Whether the battle can begin.
    pub fn is_done(&self) -> bool {
        self.step == Step::Done
    }

    /// Does one tick's share of the work.
    pub fn advance<
        P: Pathfinder,
        B: Behaviour,
        const UNITS: usize,
        const BULLETS: usize,
        const BLOCKS: usize,
    >(
        &mut self,
        content: &Pack,
        roster: &Roster,
        battle: &mut Battle<Land<BLOCKS>, P, B, UNITS, BULLETS, BLOCKS>,
        mission: &mut Mission,
    ) {
        let Some(stage) = content.try_level(self.stage) else { return self.step = Step::Done };
        let side = Land::<BLOCKS>::SIDE;
        let rows = (CELLS_A_TICK / side).max(1);
        self.step = match self.step {
            Step::Done => Step::Done,
            Step::Kinds(next) => match roster.stats(content, Kind(next)) {
                Some(stats) => {
                    battle.referee().define(Kind(next), stats);
                    Step::Kinds(next + 1)
                }
                None if self.is_bare => Step::Units(u16::MAX),
                None => Step::Tiles(0),
            },
            Step::Tiles(first) => {
                for y in first..side.min(first + rows) {
                    for x in 0..side {
                        let ground = stage.tile(&stage.tiles, (x << 4, y << 4));
                        let (ground, height) = ground.map_or((0, 0), |it| (it.ground, it.height));
                        battle.terrain.set_tile(Cell::new(x, y), Tile { ground, height });
                    }
                }
                if first + rows < side { Step::Tiles(first + rows) } else { Step::Survey(side) }
            }
            Step::Survey(end) => {
                battle.terrain.survey_rows(end - rows..end);
                if end > rows { Step::Survey(end - rows) } else { Step::Scenery(0) }
            }
            Step::Scenery(next) => match stage.scenery.get(next.into()) {
                Some(setting) => {
                    _ = battle.terrain.add_prop(setting.prop(content));
                    Step::Scenery(next + 1)
                }
                None => Step::Units(0),
            },
            Step::Units(first) if usize::from(first) < stage.units.len() => {
                for unit in (usize::from(first)..)
                    .take(UNITS_A_TICK)
                    .filter_map(|index| stage.units.get(index))
                {
                    let owner = Owner::labelled(unit.player);
                    let is_wanted = owner == Owner::NOBODY || battle.player(owner).team().is_some();
                    if let Some(kind) = battle.kinds().find(unit.kind).filter(|_| is_wanted) {
                        battle.referee().spawn(kind, owner, unit.at.round().into());
                    }
                }
                Step::Units(first + UNITS_A_TICK as u16)
            }
            Step::Units(_) => {
                mission
                    .board
                    .places
                    .extend(stage.places.iter().map(|it| (it.name, Spot::from(it.at.round()))));
                mission.start(stage.script);
                Step::Done
            }
        };
    }
}
