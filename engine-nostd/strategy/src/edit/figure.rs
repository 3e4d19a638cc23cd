//! Editing units, which are in two places: the battle as it stands, and the map's start.

use pockstep::prelude::*;

use super::history::Change;
use super::{Draft, Editable, MAX_PIECES, Piece};
use crate::kind::{Category, Kind, Role};
use crate::place::{Area, Spot};
use crate::player::Owner;
use crate::seen::Seen;
use crate::sight::Sight;
use crate::terrain::Terrain;
use crate::unit::UnitId;

/// A unit that is within this many pixels of a piece of its kind stands for that piece.
const NEAR_PX: i32 = 8;

/// A unit in the battle, a piece of the map, or one that is both. A unit that has walked off its
/// piece is another figure, and becomes a piece too when it is moved or given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Figure {
    /// What it is.
    pub kind: Kind,
    /// The unit's place, owner and health.
    unit: Option<(Spot, (Owner, u16))>,
    /// The piece's place and owner.
    piece: Option<(Spot, Owner)>,
    /// The piece's number, or the one that it would get.
    index: u8,
}

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Objection {
    /// It cannot stand there.
    Blocked,
    /// The map has as many pieces or props as it can hold, or the battle as many units.
    Full,
    /// The player is at its limit of units.
    OverLimit,
    /// A resource is nobody's.
    Neutral,
}

impl Figure {
    /// Where it is.
    pub fn at(&self) -> Spot {
        self.standing().0
    }

    /// Whose it is.
    pub fn owner(&self) -> Owner {
        self.standing().1
    }

    /// Its unit, unless it is only a piece.
    pub fn unit(&self, sight: &Sight) -> Option<UnitId> {
        let (at, (owner, _)) = self.unit?;
        let is_it = |unit: &Seen| (unit.kind(), unit.owner(), unit.at()) == (self.kind, owner, at);
        sight.nearest(at, 1, is_it).map(|unit| unit.id())
    }

    fn standing(&self) -> (Spot, Owner) {
        self.unit.map(|(at, (owner, _))| (at, owner)).or(self.piece).unwrap_or(State::BLANK)
    }
}

impl Piece {
    /// Whether a unit stands for it in the battle.
    pub fn is_manned(&self, sight: &Sight) -> bool {
        sight.nearest(self.at, NEAR_PX, |unit| self.is_stood_for_by(unit)).is_some()
    }

    fn is_stood_for_by(&self, unit: &Seen) -> bool {
        self.kind == unit.stats().name
            && (self.owner == unit.owner() || unit.role() == Role::Outpost)
            && self.at.distance(unit.at()) <= NEAR_PX
    }
}

impl Draft {
    /// The unit within `reach_px` of `at`, or else the piece there.
    pub fn figure_at(&self, sight: &Sight, at: Spot, reach_px: i32) -> Option<Figure> {
        let unit = sight.nearest(at, reach_px, |_| true);
        let (pieces, from) = (self.pieces.iter().enumerate(), unit.as_ref().map_or(at, Seen::at));
        let suits = |piece: &Piece| match &unit {
            Some(unit) => piece.is_stood_for_by(unit),
            None => piece.at.distance(at) <= NEAR_PX,
        };
        let piece = pieces.filter(|it| suits(it.1)).min_by_key(|it| it.1.at.distance(from));
        Some(Figure {
            kind: unit.as_ref().map(Seen::kind).or_else(|| sight.kinds().named(piece?.1.kind))?,
            unit: unit.map(|unit| (unit.at(), (unit.owner(), unit.health()))),
            piece: piece.map(|(_, piece)| (piece.at, piece.owner)),
            index: piece.map_or(self.pieces.len(), |it| it.0) as u8,
        })
    }

    /// Where a `kind` would stand if it were put at `at`: a building keeps to the grid. `lifted` is
    /// a figure whose own place counts as free.
    pub fn site<const BLOCKS: usize>(
        battle: &impl Editable<BLOCKS>,
        kind: Kind,
        at: Spot,
        lifted: Option<&Figure>,
    ) -> Result<Spot, Objection> {
        let (land, stats) = (battle.land(), battle.overview().kinds().stats(kind));
        let area = Area::around(at, stats.size);
        let own = lifted.and_then(|it| it.unit).map(|(at, _)| Area::around(at, stats.size));
        let is_free = |cell| land.is_buildable(cell) || own.is_some_and(|own| own.contains(cell));
        let (fits, at) = match stats.category {
            _ if !stats.role.is_mobile() => (area.cells().all(is_free), area.centre()),
            Category::Air => (true, at),
            _ => (land.room().fits(area.corner, stats.size), at),
        };
        if fits { Ok(at) } else { Err(Objection::Blocked) }
    }

    /// Adds a finished `kind` to the battle and to the map. Resources and outposts start as nobody's.
    pub fn add_figure<const BLOCKS: usize>(
        &mut self,
        battle: &mut impl Editable<BLOCKS>,
        kind: Kind,
        owner: Owner,
        at: Spot,
    ) -> Result<(), Objection> {
        let role = battle.overview().kinds().stats(kind).role;
        let owner = if role.is_mobile() || role.is_building() { owner } else { Owner::NOBODY };
        let nothing = Figure { kind, index: self.pieces.len() as u8, ..Figure::BLANK };
        self.put(battle, nothing, Self::site(battle, kind, at, None)?, owner)
    }

    /// Moves a figure that [`figure_at`](Self::figure_at) has just given.
    pub fn move_figure<const BLOCKS: usize>(
        &mut self,
        battle: &mut impl Editable<BLOCKS>,
        figure: Figure,
        to: Spot,
    ) -> Result<(), Objection> {
        let to = Self::site(battle, figure.kind, to, Some(&figure))?;
        self.put(battle, figure, to, figure.owner())
    }

    /// Gives such a figure to a player.
    pub fn give_figure<const BLOCKS: usize>(
        &mut self,
        battle: &mut impl Editable<BLOCKS>,
        figure: Figure,
        owner: Owner,
    ) -> Result<(), Objection> {
        if battle.overview().kinds().stats(figure.kind).role == Role::Resource {
            return Err(Objection::Neutral);
        }
        let at = match figure.unit {
            Some(_) => figure.at(),
            None => Self::site(battle, figure.kind, figure.at(), None)?,
        };
        self.put(battle, figure, at, owner)
    }

    /// Takes such a figure out of the battle and off the map.
    pub fn remove_figure<const BLOCKS: usize>(
        &mut self,
        battle: &mut impl Editable<BLOCKS>,
        before: Figure,
    ) {
        let after = Figure { unit: None, piece: None, ..before };
        if self.swap(battle, before, after).is_ok() {
            self.record(Change::Figure { before, after });
        }
    }

    fn put<const BLOCKS: usize>(
        &mut self,
        battle: &mut impl Editable<BLOCKS>,
        before: Figure,
        at: Spot,
        owner: Owner,
    ) -> Result<(), Objection> {
        let stats = battle.overview().kinds().stats(before.kind);
        let health = before.unit.map_or(stats.health, |(_, (_, health))| health);
        let is_recruit =
            stats.role.is_mobile() && (before.unit.is_none() || before.owner() != owner);
        if before.piece.is_none() && self.pieces.len() == MAX_PIECES {
            return Err(Objection::Full);
        }
        let mut referee = battle.referee();
        let player = referee.player(owner);
        if player.team().is_none() {
            referee.join(owner, self.cover.teams.get(owner.index()).copied().unwrap_or(0));
        } else if is_recruit && (1..=player.units()).contains(&player.unit_limit()) {
            return Err(Objection::OverLimit);
        }
        // Whole pixels are what a map file holds.
        let (unit, piece) = (Some((at, (owner, health))), Some((at.point().into(), owner)));
        let after = self.swap(battle, before, Figure { unit, piece, ..before })?;
        self.record(Change::Figure { before, after });
        Ok(())
    }

    /// Turns `old` into `new`, and gives that as the battle has it.
    pub(super) fn swap<const BLOCKS: usize>(
        &mut self,
        battle: &mut impl Editable<BLOCKS>,
        old: Figure,
        mut new: Figure,
    ) -> Result<Figure, Objection> {
        let (id, mut referee) = (old.unit(&battle.overview()), battle.referee());
        if let Some((at, (owner, health))) = &mut new.unit {
            let id = id.or_else(|| referee.spawn(new.kind, *owner, *at)).ok_or(Objection::Full)?;
            if old.unit.is_some() && old.owner() != *owner {
                referee.give(id, *owner);
            }
            if old.unit.is_some() && old.at() != *at {
                referee.relocate(id, *at);
            }
            referee.set_health(id, *health);
            *at = referee.sight().unit(id).map_or(*at, |unit| unit.at());
        } else if let Some(id) = id {
            referee.remove(id);
        }
        let (index, kind) = (usize::from(old.index), referee.sight().kinds().stats(new.kind).name);
        if old.piece.is_some() && index < self.pieces.len() {
            self.pieces.remove(index);
        }
        if let Some((at, owner)) = new.piece {
            _ = self.pieces.insert(index.min(self.pieces.len()), Piece { kind, at, owner });
        }
        Ok(new)
    }
}
