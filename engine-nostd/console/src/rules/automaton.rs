//! One rule for every pixel of the screen: a cellular automaton.

use crate::State;
use crate::video::{Bitmap, HEIGHT};

const ROWS: usize = HEIGHT as usize;
/// As many as leave the GBA time to draw and play sound.
const ROWS_A_TICK: u8 = 32;

/// A torus of 240x160 cells, each of which lives or dies by its eight neighbours. A generation
/// takes five ticks, and a sixth to be shown.
#[derive(State)]
pub struct Automaton {
    /// The generation that is shown, and the one that is being worked out. They take turns.
    grids: [Bitmap; 2],
    generation: u32,
    rows_done: u8,
}

/// How many live neighbours each of a word of cells has.
#[derive(Clone, Copy, Debug)]
pub struct Neighbours {
    /// A word for each binary digit of the counts, the ones first.
    digits: [u32; 4],
}

impl Neighbours {
    /// The cells that have `count` of them, a bit each.
    #[inline(always)]
    pub fn exactly(self, count: u8) -> u32 {
        let digit =
            |at: usize| if count >> at & 1 != 0 { self.digits[at] } else { !self.digits[at] };
        if count > 8 { 0 } else { digit(0) & digit(1) & digit(2) & digit(3) }
    }

    /// Counts down the columns, and then across. Bit 1 of `row` is the first cell.
    #[inline(always)]
    fn of(above: u32, row: u32, below: u32) -> Self {
        let add = |a: u32, b: u32, c: u32| (a ^ b ^ c, a & b | c & (a ^ b));
        let (low, high) = add(above, row, below);
        let (ones, carry) = add(low, (above ^ below) >> 1, low >> 2);
        let (twos, fours) = add(high, (above & below) >> 1, high >> 2);
        Self { digits: [ones, carry ^ twos, (carry & twos) ^ fours, carry & twos & fours] }
    }
}

impl Automaton {
    /// The latest whole generation.
    pub fn cells(&self) -> &Bitmap {
        &self.grids[self.generation as usize % 2]
    }

    /// The same, to be changed. Work on the next generation starts again.
    pub fn edit(&mut self) -> &mut Bitmap {
        self.rows_done = 0;
        &mut self.grids[self.generation as usize % 2]
    }

    /// How many generations have passed.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Does a tick's work. `rule` is given a word of cells, a bit each, and their neighbours, and
    /// gives those that live on or are born.
    #[inline]
    pub fn work(&mut self, rule: impl Fn(u32, Neighbours) -> u32) {
        let first = usize::from(self.rows_done);
        if first >= ROWS {
            (self.generation, self.rows_done) = (self.generation.wrapping_add(1), 0);
            return;
        }
        self.rows_done += ROWS_A_TICK;
        let [even, odd] = &mut self.grids;
        let (old, new) = if self.generation.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        for (y, new) in new.rows.iter_mut().enumerate().skip(first).take(ROWS_A_TICK.into()) {
            let above = &old.rows[y.checked_sub(1).unwrap_or(ROWS - 1)];
            let (row, below) = (&old.rows[y], old.rows.get(y + 1).unwrap_or(&old.rows[0]));
            let last = new.len() - 1;
            // A span is a word with the last cell of the one before, and the first of the next.
            let start = |row: &[u16]| u32::from(row[last]) << 1;
            let (mut a, mut b, mut c) = (start(above), start(row), start(below));
            for (x, word) in new.iter_mut().enumerate() {
                let next = if x == last { 0 } else { x + 1 };
                let slide = |span: u32, row: &[u16]| {
                    span >> 16 & 1 | u32::from(row[x]) << 1 | u32::from(row[next]) << 17
                };
                (a, b, c) = (slide(a, above), slide(b, row), slide(c, below));
                *word = rule(b >> 1, Neighbours::of(a, b, c)) as u16;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::geometry::Point;

    use super::*;
    use crate::math::Random;

    #[test]
    fn every_count_is_what_counting_cell_by_cell_gives() {
        let (mut soup, mut random) = (Bitmap::BLANK, Random::new(9));
        soup.rows.as_flattened_mut().fill_with(|| random.bits() as u16);
        for count in 0..=9 {
            let mut automaton = Automaton::BLANK;
            *automaton.edit() = soup;
            (0..6).for_each(|_| automaton.work(|_, neighbours| neighbours.exactly(count)));
            for at in (0..240 * 160).map(|index| Point::new(index % 240, index / 240)) {
                let around = (0..9).filter(|&i| i != 4).map(|i| Point::new(i % 3 - 1, i / 3 - 1));
                let live = around.filter(|&step| soup.get(at + step)).count();
                assert_eq!(
                    automaton.cells().get(at),
                    live == usize::from(count),
                    "{count} at {at}"
                );
            }
        }
    }
}
