//! The cells that a search will try next.

use embedded_graphics::geometry::Point;
use heapless::Vec;

use crate::State;

/// A cell's whole estimate, then the part still to go, then its place. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, State)]
pub(super) struct Candidate(u64);

impl Candidate {
    pub(super) fn new(cell: Point, cost: u32, to_go: u32) -> Self {
        let rest = (to_go >> 5) << 20 | (cell.y as u32) << 10 | cell.x as u32;
        Self(u64::from(cost + to_go) << 32 | u64::from(rest))
    }

    pub(super) fn cell(self) -> Point {
        Point::new(self.0 as i32 & 0x3FF, (self.0 >> 10) as i32 & 0x3FF)
    }
}

/// The best `N` candidates. It forgets the rest, but knows when they would have come up.
#[derive(State)]
pub(super) struct Frontier<const N: usize> {
    /// The best last, near to where most new ones go.
    sorted: Vec<Candidate, N>,
    best_forgotten: Option<Candidate>,
}

impl<const N: usize> Frontier<N> {
    pub(super) fn push(&mut self, candidate: Candidate) {
        if self.best_forgotten.is_some_and(|forgotten| forgotten < candidate) {
            return;
        }
        let place = self.sorted.partition_point(|other| *other > candidate);
        if self.sorted.insert(place, candidate).is_ok() {
            return;
        }
        let Some(last_worse) = place.checked_sub(1) else {
            self.best_forgotten = Some(candidate);
            return;
        };
        self.best_forgotten = Some(self.sorted[0]);
        self.sorted.copy_within(1..place, 0);
        self.sorted[last_worse] = candidate;
    }

    pub(super) fn pop(&mut self) -> Option<Candidate> {
        self.sorted.pop()
    }

    pub(super) fn has_forgotten(&self) -> bool {
        self.best_forgotten.is_some()
    }
}
