//! A thinker's own copy of what it may know.

use pockstep::State;

use super::search::{Slots, slots_where};
use crate::HAND;
use crate::board::{Placement, Spots};
use crate::grid::Grid;
use crate::referee::{Hand, View};

#[derive(State)]
pub(super) struct Position {
    pub(super) grid: Grid,
    pub(super) spots: Spots,
    pub(super) hand: Hand,
    /// The slots that the turn so far allows to be laid.
    pub(super) allowed: Slots,
    pub(super) may_swap: bool,
    pub(super) is_fresh_turn: bool,
}

impl Position {
    pub(super) fn copy(&mut self, view: &View<'_>) {
        self.grid.clone_from(&view.board.grid);
        self.spots.clear();
        self.spots.extend_from_slice(&view.board.spots).ok();
        self.hand = view.hand.iter().copied().take(HAND).collect();
        self.allowed = slots_where(&self.hand, |tile| {
            !view.has_swapped && view.this_turn.iter().all(|laid| laid.tile.is_related_to(tile))
        });
        self.is_fresh_turn = !view.has_swapped && view.this_turn.is_empty();
        self.may_swap = self.is_fresh_turn && view.bag_has_tiles && !self.hand.is_empty();
    }
}

/// Lays a tile on `grid`, and brings `spots` up to date, in no particular order.
pub(super) fn lay(grid: &mut Grid, spots: &mut Spots, Placement { tile, cell }: Placement) {
    grid.put(cell, tile);
    let ends = grid.ends(cell);
    for at in (0..spots.len()).rev() {
        let old = spots[at].cell;
        if old == cell || ends.contains(&old) {
            spots.swap_remove(at);
        }
    }
    for spot in ends.into_iter().map(|end| grid.spot(end)).filter(|spot| !spot.fits.is_empty()) {
        spots.push(spot).ok();
    }
}
