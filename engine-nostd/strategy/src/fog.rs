//! Fog of war: three bits a cell for each team.
//!
//! Every unit stamps a disc of fresh bits once in a round of 16 ticks. Each tick a sixteenth of the
//! rows take their fresh bits as what is visible, so no tick does much and none sees half a round.

use core::hint::black_box;

use pockstep::State;

use crate::STRIDE_TICKS;
use crate::place::Cell;
use crate::player::PLAYERS;

/// The farthest that anything sees, in cells.
pub const MAX_SIGHT_CELLS: u8 = 12;
pub(crate) const ROUND_TICKS: u32 = 2 * STRIDE_TICKS;

/// What a team knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Light {
    /// It has never seen it.
    Unseen,
    /// It has seen it, and remembers the buildings there.
    Remembered,
    /// It sees it now.
    Visible,
}

/// 32 cells of a row.
#[derive(Clone, Copy, State)]
pub(crate) struct Strip {
    pub(crate) visible: u32,
    pub(crate) seen: u32,
    fresh: u32,
}

const DISC_ROWS: usize = 2 * MAX_SIGHT_CELLS as usize + 1;

/// For each radius, a disc's rows from its top, with a bit for each cell from its left.
static DISCS: [[u32; DISC_ROWS]; MAX_SIGHT_CELLS as usize + 1] = {
    let mut discs = [[0; _]; _];
    let mut radius = 0;
    while radius <= MAX_SIGHT_CELLS as usize {
        let mut row = 0;
        while row <= 2 * radius {
            let half = (radius * radius + radius - usize::abs_diff(row, radius).pow(2)).isqrt();
            discs[radius][row] = ((2 << (2 * half)) - 1) << (radius - half);
            row += 1;
        }
        radius += 1;
    }
    discs
};

/// One team's fog.
#[derive(Clone, Copy)]
pub(crate) struct Fog<'a> {
    pub(crate) strips: &'a [Strip],
    pub(crate) shift: u32,
}

impl<'a> Fog<'a> {
    /// `strips` has all the teams', one after another.
    #[inline(always)]
    pub(crate) fn of(strips: &'a [Strip], shift: u32, team: u8) -> Self {
        let length = strips.len() / PLAYERS;
        Self { strips: &strips[usize::from(team) % PLAYERS * length..][..length], shift }
    }

    #[inline(always)]
    pub(crate) fn light(&self, cell: Cell) -> Light {
        if (cell.x | cell.y) as u32 >> self.shift != 0 {
            return Light::Unseen;
        }
        let (strip, bit) =
            (&self.strips[(cell.y << self.shift | cell.x) as usize >> 5], cell.x & 31);
        if strip.visible >> bit & 1 != 0 {
            Light::Visible
        } else if strip.seen >> bit & 1 != 0 {
            Light::Remembered
        } else {
            Light::Unseen
        }
    }

    #[inline(always)]
    pub(crate) fn shows(&self, cell: Cell) -> bool {
        matches!(self.light(cell), Light::Visible)
    }
}

/// Lights a disc for one round, in one team's strips. Its middle is on the map.
#[pockstep::hot]
pub(crate) fn stamp(strips: &mut [Strip], shift: u32, middle: Cell, radius: u8) {
    let radius = if radius < MAX_SIGHT_CELLS { radius } else { MAX_SIGHT_CELLS } as i32;
    let (left, length) = (middle.x - radius, 1 << (shift - 5));
    let (column, across) = (left >> 5, left as u32 % 32);
    // What is shifted out of a strip is the next one's. Either may be off the map.
    // If it could see through these, the compiler would write the loop out four times.
    let own = black_box(if column >= 0 { u32::MAX } else { 0 });
    let next = black_box(if column + 1 < length { u32::MAX } else { 0 });
    let mut at = (middle.y - radius) * length + column;
    let mut rows = &DISCS[radius as usize][..2 * radius as usize + 1];
    while let [row, rest @ ..] = rows {
        light(strips, at as usize, *row << across & own);
        light(strips, (at + 1) as usize, *row >> 1 >> (31 - across) & next);
        (rows, at) = (rest, at + length);
    }
}

/// Rows above and below the map are outside `strips`.
#[inline(always)]
fn light(strips: &mut [Strip], at: usize, bits: u32) {
    // In a crowd most are lit already, and writing is slower than testing.
    if bits != 0 && at < strips.len() && bits & !strips[at].fresh != 0 {
        strips[at].fresh |= bits;
    }
}

/// Ends the round for the rows whose turn it is, in all the teams' strips.
pub(crate) fn roll(strips: &mut [Strip], shift: u32, now: u32) {
    let length = 1 << (shift - 5);
    let mut first = (now % ROUND_TICKS) as usize * length;
    while let Some(row) = strips.get_mut(first..first + length) {
        for strip in row {
            let fresh = strip.fresh;
            strip.visible = fresh;
            if fresh != 0 {
                (strip.seen, strip.fresh) = (strip.seen | fresh, 0);
            }
        }
        first += ROUND_TICKS as usize * length;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::place::Area;

    #[test]
    fn a_disc_is_round_anywhere_and_is_remembered_after_its_round() {
        for middle in [(0, 0), (63, 63), (30, 5), (33, 60), (44, 31)].map(|(x, y)| Cell::new(x, y))
        {
            for radius in 0..=MAX_SIGHT_CELLS {
                let mut strips = [Strip::BLANK; 128];
                stamp(&mut strips, 6, middle, radius);
                for lit in [Light::Visible, Light::Remembered] {
                    (0..ROUND_TICKS).for_each(|now| roll(&mut strips, 6, now));
                    for cell in Area::new(Cell::new(0, 0), 64).cells() {
                        let square = (cell.x - middle.x).pow(2) + (cell.y - middle.y).pow(2);
                        let is_in = square <= i32::from(radius) * i32::from(radius + 1);
                        let light = Fog { strips: &strips, shift: 6 }.light(cell);
                        assert_eq!(light, if is_in { lit } else { Light::Unseen }, "{cell:?}");
                    }
                }
            }
        }
    }
}
