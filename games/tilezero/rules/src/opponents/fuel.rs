//! Thinking is sliced by a count of work, so that every target takes the same ticks over it.
//!
//! Each kind of work has a price, which is about what it costs the GBA in cycles.

/// What one tick may spend, give or take its last piece of work.
const TICK: i32 = 130_000;

/// Trying a tile in a cell, and finding whether that was seen before.
pub(super) const TRY: i32 = 450;
/// Laying it, weighing the move, and lifting it again.
pub(super) const LAY: i32 = 900;
/// Looking at the ends of its lines.
pub(super) const EXPAND: i32 = 3_200;
/// Carrying an opening over to the next tile.
pub(super) const OPENING: i32 = 90;
/// Copying a move that is worth keeping.
pub(super) const KEEP: i32 = 900;

/// What is left of a tick's work.
pub(super) struct Fuel(i32);

impl Fuel {
    pub(super) const fn for_a_tick() -> Self {
        Self(TICK)
    }

    #[inline(always)]
    pub(super) fn burn(&mut self, price: i32) {
        self.0 -= price;
    }

    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.0 <= 0
    }
}
