//! Thinking is sliced by a count of work, so that every target takes the same ticks over it.
//!
//! Each kind of work has a price, which is about what it costs the GBA in cycles.

/// What one tick may spend, give or take its last piece of work.
const TICK: i32 = 68_000;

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
/// Finding its place in the master's list.
pub(super) const SHORTLIST: i32 = 4_000;
/// Rating each part of a hand that could be kept.
pub(super) const PREPARE: i32 = 30_000;
/// Shuffling the unseen tiles, and dealing guesses from them.
pub(super) const SHUFFLE: i32 = 9_000;
pub(super) const SHUFFLE_TILE: i32 = 650;
/// Laying a tile of a move that the master weighs, and that for each cell where something fits.
pub(super) const TRY_OUT: i32 = 3_000;
pub(super) const TRY_OUT_SPOT: i32 = 60;
/// Surveying the board that results, and that for each such cell.
pub(super) const SURVEY: i32 = 46_000;
pub(super) const SURVEY_SPOT: i32 = 200;
/// Trying it against one guess; that for each tile drawn; and each turn of the race to go out.
pub(super) const GUESS: i32 = 850;
pub(super) const GUESS_DRAW: i32 = 90;
pub(super) const RACE_TURN: i32 = 700;
/// Measuring its other traits, and weighing them all.
pub(super) const JUDGE: i32 = 22_000;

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

    /// Burns `price` if there is that much left, or if the tick has done nothing else.
    pub(super) fn pay(&mut self, price: i32) -> Option<()> {
        (price <= self.0 || self.0 == TICK).then(|| self.burn(price))
    }

    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.0 <= 0
    }
}
