//! The latest changes, to take back.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::Figure;
use crate::place::Cell;
use crate::player::Owner;
use crate::terrain::{Prop, Tile};

const MAX_CHANGES: usize = 24;
const MAX_DABS: usize = 512;
/// A longer stroke counts as several, so that a tick has time to take one back.
const LONGEST_STROKE: u8 = 128;

#[derive(Clone, Copy, State)]
pub(super) enum Change {
    /// The last so many dabs.
    Stroke(u8),
    /// The prop at `index` was `before`. Either may be absent.
    Scenery {
        index: u8,
        before: Option<Prop>,
        is_there: bool,
    },
    Figure {
        before: Figure,
        after: Figure,
    },
    Team {
        player: Owner,
        before: u8,
    },
}

/// A cell and what it was, in 9, 9, 3 and 3 bits.
#[derive(Clone, Copy, State)]
struct Dab([u8; 3]);

#[derive(State)]
pub(super) struct History {
    changes: Vec<Change, MAX_CHANGES>,
    dabs: Vec<Dab, MAX_DABS>,
    /// Whether the next dab belongs to the last stroke.
    pub(super) is_stroking: bool,
}

impl History {
    pub(super) fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub(super) fn push(&mut self, change: Change) {
        if self.changes.is_full() {
            self.forget_oldest();
        }
        _ = self.changes.push(change);
        self.is_stroking = false;
    }

    pub(super) fn push_dab(&mut self, cell: Cell, before: Tile) {
        while self.dabs.is_full() {
            self.forget_oldest();
        }
        match self.changes.last_mut() {
            Some(Change::Stroke(count @ ..LONGEST_STROKE)) if self.is_stroking => *count += 1,
            _ => self.push(Change::Stroke(1)),
        }
        let bits = cell.x | cell.y << 9 | i32::from(before.ground | before.height << 3) << 18;
        _ = self.dabs.push(Dab([bits as u8, (bits >> 8) as u8, (bits >> 16) as u8]));
        self.is_stroking = true;
    }

    /// The last change. A stroke's dabs must be taken next.
    pub(super) fn pop(&mut self) -> Option<Change> {
        self.is_stroking = false;
        self.changes.pop()
    }

    pub(super) fn pop_dab(&mut self) -> Option<(Cell, Tile)> {
        let Dab([low, middle, high]) = self.dabs.pop()?;
        let bits = i32::from_le_bytes([low, middle, high, 0]);
        let tile = Tile { ground: high >> 2 & 7, height: high >> 5 };
        Some((Cell::new(bits & 511, bits >> 9 & 511), tile))
    }

    fn forget_oldest(&mut self) {
        match (!self.is_empty()).then(|| self.changes.remove(0)) {
            Some(Change::Stroke(count)) => _ = self.dabs.drain(..self.dabs.len().min(count.into())),
            Some(_) => {}
            None => self.dabs.clear(),
        }
    }
}
