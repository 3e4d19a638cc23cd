//! A map that is being edited, in the battle that is being fought on it.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::history::{Change, History};
use super::{Cover, Editable, MAX_PIECES, Objection, Piece};
use crate::kind::Role;
use crate::place::{Area, CELL_PX, Cell, Spot};
use crate::player::{Owner, PLAYERS};
use crate::terrain::{Land, MAX_SIZE, Prop, Terrain, Tile};

const SURVEYED_A_TICK: i32 = 128;
/// How far from where it is wanted a new home may be, in cells.
const HOME_REACH: i32 = 10;

/// What a map has besides its [`Land`], and the changes that can be taken back.
///
/// The battle must stand still from the first change until [`settle`](Self::settle) is true, and
/// once it has moved on, [`forget`](Self::forget) must come before any [`undo`](Self::undo).
#[derive(State)]
pub struct Draft {
    /// Its name, teams and homes.
    pub cover: Cover,
    /// What it starts with.
    pub pieces: Vec<Piece, MAX_PIECES>,
    /// Set by every change, for the game to clear when it saves.
    pub is_changed: bool,
    history: History,
    /// The first of the rows that need a survey, and the one after the last.
    stale_rows: Option<(i32, i32)>,
}

impl Draft {
    /// Changes the cells of `area` by `brush`. Until [`lift`](Self::lift), that is all one change.
    /// Tells whether any cell differs.
    pub fn paint<const BLOCKS: usize>(
        &mut self,
        land: &mut Land<BLOCKS>,
        area: Area,
        brush: impl Fn(Tile) -> Tile,
    ) -> bool {
        let (whole, mut differs) = (Area::new(Cell::new(0, 0), Land::<BLOCKS>::SIDE), false);
        for cell in area.cells().filter(|&cell| whole.contains(cell)) {
            let before = land.tile(cell);
            if brush(before) != before {
                self.history.push_dab(cell, before);
                self.set_tile(land, cell, brush(before));
                differs = true;
            }
        }
        differs
    }

    /// Ends a stroke.
    pub fn lift(&mut self) {
        self.history.is_stroking = false;
    }

    fn set_tile<const BLOCKS: usize>(&mut self, land: &mut Land<BLOCKS>, cell: Cell, tile: Tile) {
        land.set_tile(cell, tile);
        let (first, end) = (cell.y - i32::from(MAX_SIZE), cell.y + 2);
        let stale = self.stale_rows.map_or((first, end), |it| (it.0.min(first), it.1.max(end)));
        (self.stale_rows, self.is_changed) = (Some(stale), true);
    }

    /// Works a little more out of where units can go, and tells whether all is known.
    pub fn settle<const BLOCKS: usize>(&mut self, land: &mut Land<BLOCKS>) -> bool {
        let Some((first, end)) = self.stale_rows else { return true };
        let start = first.max(end - (SURVEYED_A_TICK / Land::<BLOCKS>::SIDE).max(1));
        land.survey_rows(start..end);
        self.stale_rows = (start > first).then_some((first, start));
        false
    }

    /// Puts `after` at `index` of the land's props, in place of `before`, which has been taken out
    /// of them. So a prop can be carried for a while, and that is still one change.
    pub fn set_prop<const BLOCKS: usize>(
        &mut self,
        land: &mut Land<BLOCKS>,
        index: usize,
        before: Option<Prop>,
        after: Option<Prop>,
    ) -> Result<(), Objection> {
        after.map_or(Ok(()), |prop| land.insert_prop(index, prop)).or(Err(Objection::Full))?;
        if before != after {
            self.record(Change::Scenery { index: index as u8, before, is_there: after.is_some() });
        }
        Ok(())
    }

    /// A player's team: in the battle if it is in it, or else on the map.
    pub fn team<const BLOCKS: usize>(&self, battle: &impl Editable<BLOCKS>, player: Owner) -> u8 {
        let on_map = self.cover.teams[player.index() % PLAYERS];
        battle.overview().team_of(player).unwrap_or(on_map)
    }

    /// Moves a player to another team, from 0 to 3.
    pub fn set_team<const BLOCKS: usize>(
        &mut self,
        battle: &mut impl Editable<BLOCKS>,
        player: Owner,
        team: u8,
    ) {
        self.record(Change::Team { player, before: self.team(battle, player) });
        self.enlist(battle, player, team);
    }

    fn enlist<const BLOCKS: usize>(
        &mut self,
        battle: &mut impl Editable<BLOCKS>,
        player: Owner,
        team: u8,
    ) {
        self.cover.teams[player.index() % PLAYERS] = team;
        if battle.overview().team_of(player).is_some() {
            battle.referee().join(player, team);
        }
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Takes the last change back. It keeps 24 of them, with up to 512 painted cells.
    pub fn undo<const BLOCKS: usize>(&mut self, battle: &mut impl Editable<BLOCKS>) {
        let Some(change) = self.history.pop() else { return };
        self.is_changed = true;
        match change {
            Change::Stroke(count) => {
                for _ in 0..count {
                    let Some((cell, tile)) = self.history.pop_dab() else { return };
                    self.set_tile(battle.land_mut(), cell, tile);
                }
            }
            Change::Scenery { index, before, is_there } => {
                if is_there {
                    battle.land_mut().remove_prop(index.into());
                }
                _ = before.map(|prop| battle.land_mut().insert_prop(index.into(), prop));
            }
            Change::Figure { before, after } => _ = self.swap(battle, after, before),
            Change::Team { player, before } => self.enlist(battle, player, before),
        }
    }

    /// Makes the changes so far final.
    pub fn forget(&mut self) {
        self.history.reset();
    }

    pub(super) fn record(&mut self, change: Change) {
        self.history.push(change);
        self.is_changed = true;
    }

    /// The cover to store. A player's home is its first depot, if it has one. The first two
    /// players, and all up to the last who has a piece, get free ground if they have no home.
    pub fn finished_cover<const BLOCKS: usize>(&self, battle: &impl Editable<BLOCKS>) -> Cover {
        let (mut cover, kinds) = (self.cover, battle.overview().kinds());
        let mut firsts = [None; PLAYERS + 1];
        self.pieces.iter().rev().for_each(|piece| firsts[piece.owner.index()] = Some(piece.at));
        for depot in kinds.with_role(Role::Depot).iter().map(|kind| kinds.stats(kind).name) {
            for piece in self.pieces.iter().rev().filter(|piece| piece.kind == depot) {
                if let Some(home) = cover.homes.get_mut(piece.owner.index()) {
                    *home = Some(piece.at);
                }
            }
        }
        let plays = |seat: &usize| *seat < 2 || firsts[*seat].or(cover.homes[*seat]).is_some();
        let seats = (0..PLAYERS).rfind(plays).map_or(0, |last| last + 1);
        let quarter = Land::<BLOCKS>::SIDE * CELL_PX / 4;
        for (seat, (x, y)) in [(1, 1), (3, 3), (3, 1), (1, 3)].into_iter().enumerate() {
            if seat >= seats {
                cover.teams[seat] = seat as u8;
            } else if cover.homes[seat].is_none() {
                let near = firsts[seat].unwrap_or(Spot::px(x * quarter, y * quarter));
                let area = Area::around(near, 1);
                let corner = battle.land().room().beside(area, MAX_SIZE, HOME_REACH).next();
                let home = corner.map_or(near, |it| Area::new(it, MAX_SIZE.into()).centre());
                cover.homes[seat] = Some(home.point().into());
            }
        }
        cover
    }
}
