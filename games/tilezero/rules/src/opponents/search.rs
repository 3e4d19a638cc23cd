//! Every way to lay tiles from one hand in one turn, visited a few at a time.

use pockstep::State;
use pockstep::heapless::Vec;

use super::fuel::{self, Fuel};
use crate::HAND;
use crate::board::Placement;
use crate::grid::{Cell, Grid, Spot};
use crate::tile::{Tile, TileSet};

/// Room for the openings of all depths at once. Any beyond it are not tried.
const MAX_OPENINGS: usize = 384;
const SEEN_BITS: u32 = 10;

/// Some of a hand's slots, a bit for each.
pub(super) type Slots = u8;

/// What the tiles of a turn may have in common.
#[derive(Clone, Copy)]
pub(super) enum Grouping {
    Colour,
    Shape,
    Either,
}

/// Some tiles laid in order.
#[derive(Clone, Debug, State)]
pub(super) struct Move {
    pub(super) tiles: Vec<Placement, HAND>,
    pub(super) points: u8,
    pub(super) used: Slots,
    /// A hash that is the same for any order of the same placements.
    pub(super) key: u32,
}

/// What the search has come to.
pub(super) enum Visit {
    /// Another move, which [`Search::current`] gives.
    Move,
    OutOfFuel,
    Done,
}

/// A cell, and the slots whose tiles can go there next.
#[derive(Clone, Copy, State)]
struct Opening {
    cell: Cell,
    slots: Slots,
    points: u8,
}

/// The position after some tiles, and how far its openings have been tried.
#[derive(Clone, Copy, State)]
struct Level {
    /// Its openings are those from `first` to the next level's.
    first: u16,
    next: u16,
    /// The slots not yet tried in the opening before `next`.
    untried: Slots,
    /// The slots that the turn still allows.
    allowed: Slots,
    used: Slots,
    points: u8,
    key: u32,
}

/// A depth-first search. The tiles of the move in hand are on the grid while it runs.
#[derive(State)]
pub(super) struct Search {
    hand: [Tile; HAND],
    held: TileSet,
    /// For each slot, the others that can be laid in the same turn.
    related: [Slots; HAND],
    /// For each slot, the earlier ones with the same tile, which are laid first.
    twins: [Slots; HAND],
    openings: Vec<Opening, MAX_OPENINGS>,
    levels: Vec<Level, { HAND + 1 }>,
    path: Vec<Placement, HAND>,
    /// The keys of positions met before, with their points in the low byte.
    seen: [u32; 1 << SEEN_BITS],
    /// Changes every key, so that `seen` need not be cleared.
    salt: u32,
    /// Whether an order of the same tiles that scores less is visited too.
    wants_worse: bool,
}

impl Search {
    /// Starts on the moves that use only the `allowed` slots of `hand`.
    pub(super) fn start(&mut self, spots: &[Spot], hand: &[Tile], allowed: Slots, by: Grouping) {
        for (slot, &tile) in hand.iter().enumerate() {
            self.hand[slot] = tile;
            self.twins[slot] = slots_where(&hand[..slot], |other| other == tile);
            self.related[slot] = !(1 << slot)
                & slots_where(hand, |other| match by {
                    Grouping::Colour => other.colour() == tile.colour(),
                    Grouping::Shape => other.shape() == tile.shape(),
                    Grouping::Either => other.is_related_to(tile),
                });
        }
        self.held = TileSet::of(hand);
        self.salt = self.salt.wrapping_add(0x9E37_79B9);
        self.wants_worse = false;
        self.openings.clear();
        self.levels.clear();
        self.path.clear();
        spots.iter().for_each(|spot| self.open(spot, allowed, 0));
        self.levels.extend([Level { allowed, key: self.salt, ..Level::BLANK }]);
    }

    /// Makes this search visit every total, not only the best for each set of placements.
    pub(super) fn include_worse_orders(&mut self) {
        self.wants_worse = true;
    }

    /// The points of the move just visited.
    pub(super) fn points(&self) -> u8 {
        self.levels.last().map_or(0, |level| level.points)
    }

    /// The slots of the move just visited.
    pub(super) fn used(&self) -> Slots {
        self.levels.last().map_or(0, |level| level.used)
    }

    /// The move just visited.
    pub(super) fn current(&self) -> Move {
        let key = self.levels.last().map_or(0, |level| level.key);
        Move { tiles: self.path.clone(), points: self.points(), used: self.used(), key }
    }

    /// Gives up, and takes its tiles off the grid.
    pub(super) fn stop(&mut self, grid: &mut Grid) {
        self.path.iter().for_each(|laid| grid.lift(laid.cell));
        self.path.clear();
        self.levels.clear();
    }

    /// Goes on to the next move.
    pub(super) fn next(&mut self, grid: &mut Grid, fuel: &mut Fuel) -> Visit {
        while let Some(level) = self.levels.last_mut() {
            if fuel.is_spent() {
                return Visit::OutOfFuel;
            }
            if level.untried == 0 {
                if let Some(opening) = self.openings.get(usize::from(level.next)) {
                    (level.untried, level.next) = (opening.slots, level.next + 1);
                } else {
                    self.openings.truncate(level.first.into());
                    self.levels.pop();
                    self.path.pop().inspect(|laid| grid.lift(laid.cell));
                    continue;
                }
            }
            fuel.burn(fuel::TRY);
            let slot = (0..HAND).find(|slot| level.untried >> slot & 1 != 0).unwrap_or(0);
            level.untried &= !(1 << slot);
            let level = *level;
            if self.twins[slot] & level.allowed == 0 && self.descend(level, slot, grid, fuel) {
                return Visit::Move;
            }
        }
        Visit::Done
    }

    /// Lays a slot's tile in the opening that is being tried, unless that leads to nothing new.
    fn descend(&mut self, from: Level, slot: usize, grid: &mut Grid, fuel: &mut Fuel) -> bool {
        let Opening { cell, points, .. } = self.openings[usize::from(from.next) - 1];
        let (tile, points) = (self.hand[slot], from.points + points);
        let key = from.key.wrapping_add(hash(tile, cell));
        if !self.is_new(key, points) {
            return false;
        }
        let (allowed, first) = (from.allowed & self.related[slot], self.openings.len());
        grid.put(cell, tile);
        fuel.burn(fuel::LAY);
        if allowed != 0 {
            // A tile never lets anything new into a cell, except at the ends of its own lines.
            let ends = grid.ends(cell);
            for at in usize::from(from.first)..first {
                let old = self.openings[at];
                let is_same = || old.cell != cell && ends.iter().all(|end| *end != old.cell);
                if old.slots & allowed != 0 && is_same() {
                    self.openings.push(Opening { slots: old.slots & allowed, ..old }).ok();
                }
            }
            for end in ends {
                self.open(&grid.spot(end), allowed, first);
            }
            fuel.burn(fuel::EXPAND + fuel::OPENING * (first as i32 - i32::from(from.first)));
        }
        let level = Level {
            first: first as u16,
            next: first as u16,
            untried: 0,
            allowed,
            used: from.used | 1 << slot,
            points,
            key,
        };
        self.levels.push(level).ok();
        self.path.push(Placement { tile, cell }).ok();
        true
    }

    fn is_new(&mut self, key: u32, points: u8) -> bool {
        let salt = if self.wants_worse { u32::from(points).wrapping_mul(0x9E37_79B9) } else { 0 };
        let key = key.wrapping_add(salt);
        let seen = &mut self.seen[(key >> (32 - SEEN_BITS)) as usize];
        let is_new = (*seen ^ key << 8) >> 8 != 0 || (*seen as u8) < points;
        if is_new {
            *seen = key << 8 | u32::from(points);
        }
        is_new
    }

    /// Adds `spot` to the openings from `first` on. They are kept best first, so that a search
    /// that is cut short has seen the likeliest moves.
    #[inline]
    fn open(&mut self, spot: &Spot, allowed: Slots, first: usize) {
        if !(spot.fits & self.held).is_empty() {
            let slots = allowed & slots_where(&self.hand, |tile| spot.fits.has(tile));
            if slots != 0 {
                let Spot { cell, points, .. } = *spot;
                let at = first + self.openings[first..].partition_point(|it| it.points >= points);
                self.openings.insert(at, Opening { cell, slots, points }).ok();
            }
        }
    }
}

/// The slots of `hand` whose tiles pass `test`.
#[inline(always)]
pub(super) fn slots_where(hand: &[Tile], test: impl Fn(Tile) -> bool) -> Slots {
    hand.iter().rev().fold(0, |slots, tile| slots << 1 | Slots::from(test(*tile)))
}

#[inline(always)]
fn hash(tile: Tile, cell: Cell) -> u32 {
    let bits = (u32::from(cell.code()) << 6 | u32::from(tile.code())).wrapping_mul(0x85EB_CA6B);
    let bits = (bits ^ bits >> 15).wrapping_mul(0xC2B2_AE35);
    bits ^ bits >> 16
}
