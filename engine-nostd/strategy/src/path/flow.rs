//! One flow field: each cell's distance from a goal, modulo three, in two bits.
//!
//! Neighbours' distances differ by one at most, so that is enough to tell which are nearer.

use pockstep::State;

use super::{Trip, Way};
use crate::place::{Area, Cell};
use crate::terrain::Room;

/// The mark of a cell that the search has not reached. The others are 1, 2 and 3 in turn.
const UNREACHED: u8 = 0;

#[inline(always)]
fn mark(marks: &[u8], index: usize) -> u8 {
    marks[index >> 2] >> (2 * (index & 3)) & 3
}

/// Only a closure that is an argument can be marked for inlining, as one in fast RAM must be.
#[inline(always)]
fn always_inlined<F: FnMut(usize)>(closure: F) -> F {
    closure
}

/// The edge of a search, as a ring of cell indices.
#[derive(State)]
pub(super) struct Edge {
    first: u32,
    end: u32,
}

impl Edge {
    pub(super) fn is_empty(&self) -> bool {
        self.first == self.end
    }

    /// Starts a search from the cells at `seeds`.
    pub(super) fn start(
        &mut self,
        ring: &mut [u32],
        marks: &mut [u8],
        seeds: impl Iterator<Item = usize>,
    ) {
        marks.fill(UNREACHED);
        *self = Self::BLANK;
        for (place, index) in ring.iter_mut().zip(seeds) {
            marks[index >> 2] |= 1 << (2 * (index & 3));
            *place = index as u32;
            self.end += 1;
        }
    }

    /// Marks the neighbours of up to `nodes` cells. The ring's length is a power of two.
    #[pockstep::hot]
    pub(super) fn spread(
        &mut self,
        ring: &mut [u32],
        marks: &mut [u8],
        room: &Room,
        size: u8,
        nodes: u32,
    ) {
        let (cells, side, wrap) = (room.cells, 1usize << room.shift, ring.len() as u32 - 1);
        let (mut first, mut end) = (self.first, self.end);
        let last = first + nodes;
        while first != end && first != last {
            let index = ring[(first & wrap) as usize] as usize;
            first += 1;
            let own = mark(marks, index);
            let next = if own == 3 { 1 } else { own + 1 };
            let mut reach = always_inlined(
                #[inline(always)]
                |index: usize| {
                    // The ring is an eighth of the map, which no real search's edge comes near.
                    if mark(marks, index) == UNREACHED
                        && cells[index] >= size
                        && end - first <= wrap
                    {
                        marks[index >> 2] |= next << (2 * (index & 3));
                        ring[(end & wrap) as usize] = index as u32;
                        end += 1;
                    }
                },
            );
            // A reached cell is never on the map's edge.
            reach(index - 1);
            reach(index + 1);
            reach(index - side);
            reach(index + side);
        }
        (self.first, self.end) = (first, end);
    }
}

/// What a field says at one cell.
pub(super) enum Reading {
    Way(Way),
    /// The search has not come here, or the ground has closed since.
    Unknown,
}

/// Reads the way for `trip`, whose body is at a cell where it fits.
pub(super) fn read(marks: &[u8], room: Room<'_>, trip: &Trip) -> Reading {
    let cell = trip.from.anchor(trip.size);
    let (index, side) = (room.index(cell), room.side() as isize);
    let nearer = match mark(marks, index) {
        UNREACHED => return Reading::Unknown,
        1 => 3,
        own => own - 1,
    };
    let to_goal = trip.goal - trip.from;
    let mut is_cut = false;
    let mut downhill = |stride: isize, liked: i32| {
        let liked = if liked < 0 { -1 } else { 1 };
        let mut leads = |sign: i32| {
            let next = index.wrapping_add_signed(stride * sign as isize);
            let is_nearer = mark(marks, next) == nearer;
            let is_free = is_nearer && room.cells[next] >= trip.size;
            is_cut |= is_nearer && !is_free;
            is_free
        };
        if leads(liked) { liked } else { -liked * i32::from(leads(-liked)) }
    };
    let (x, y) = (downhill(1, to_goal.x), downhill(side, to_goal.y));
    let via = |next: Cell| Reading::Way(Way::Via(Area::new(next, trip.size.into()).centre()));
    match (x, y) {
        (0, 0) if is_cut => Reading::Unknown,
        (0, 0) => Reading::Way(Way::Straight),
        (0, _) | (_, 0) => via(cell.step(x, y)),
        _ if !room.fits(cell.step(x, y), trip.size) => via(cell.step(x, 0)),
        // Any line into this quarter leads nearer, so the straight one looks best.
        _ if to_goal.x * x > 0 && to_goal.y * y > 0 => Reading::Way(Way::Via(trip.goal)),
        _ => via(cell.step(x, y)),
    }
}
