//! Places and directions, in small integers, since a battle works on hundreds of them a tick.

use core::ops::{Add, Sub};

use pockstep::prelude::*;

/// The side of a cell, in pixels.
pub const CELL_PX: i32 = 16;
/// A spot is kept in eighths of a pixel.
pub(crate) const FINE: i32 = 8;
pub(crate) const CELL_SHIFT: u32 = 7;
pub(crate) const CELL_FINE: i32 = 1 << CELL_SHIFT;

/// A place on the map, to an eighth of a pixel. A map is at most 512 cells a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State)]
#[repr(C, align(4))]
pub struct Spot {
    pub(crate) x: u16,
    pub(crate) y: u16,
}

impl Spot {
    /// The spot at a pixel, or the nearest that a map can have.
    pub fn px(x: i32, y: i32) -> Self {
        Self::BLANK + Offset { x: x.saturating_mul(FINE), y: y.saturating_mul(FINE) }
    }

    /// The pixel that it is in.
    #[inline(always)]
    pub fn point(self) -> Point {
        Point::new(i32::from(self.x >> 3), i32::from(self.y >> 3))
    }

    /// The cell that it is in.
    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell::new(i32::from(self.x >> CELL_SHIFT), i32::from(self.y >> CELL_SHIFT))
    }

    /// The distance to `other` in pixels, within 3%.
    #[inline(always)]
    pub fn distance(self, other: Self) -> i32 {
        (other - self).length() >> 3
    }

    /// The spot `pixels` from this one in the direction of `goal`, or away from it if negative.
    pub fn toward(self, goal: Self, pixels: i32) -> Self {
        self + Heading::of(goal - self).times(pixels.clamp(-8192, 8192) * FINE)
    }

    /// The top left cell of a body `size` cells wide whose middle is here.
    #[inline(always)]
    pub(crate) fn anchor(self, size: u8) -> Cell {
        let back = (i32::from(size) - 1) * (CELL_FINE / 2);
        Cell::new(
            (i32::from(self.x) - back) >> CELL_SHIFT,
            (i32::from(self.y) - back) >> CELL_SHIFT,
        )
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self::px(point.x, point.y)
    }
}

/// A square of the map's grid. It may be outside the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State)]
pub struct Cell {
    /// Its column, from the left.
    pub x: i32,
    /// Its row, from the top.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    #[inline(always)]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Its middle.
    pub fn centre(self) -> Spot {
        Area::new(self, 1).centre()
    }

    /// The cell `x` to the right and `y` down.
    #[inline(always)]
    pub const fn step(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// How many king's moves away `other` is.
    #[inline(always)]
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

/// A square of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Area {
    /// Its top left cell.
    pub corner: Cell,
    /// Its side, in cells.
    pub size: i32,
}

impl Area {
    /// The square of `size` cells a side whose top left is `corner`.
    #[inline(always)]
    pub const fn new(corner: Cell, size: i32) -> Self {
        Self { corner, size }
    }

    /// The square of `size` cells a side whose middle is nearest to `middle`.
    pub fn around(middle: Spot, size: u8) -> Self {
        Self::new(middle.anchor(size), size.into())
    }

    /// Its middle.
    pub fn centre(self) -> Spot {
        let fine = |cell: i32| cell * CELL_FINE + self.size * (CELL_FINE / 2);
        Spot::BLANK + Offset { x: fine(self.corner.x), y: fine(self.corner.y) }
    }

    /// Whether `cell` is one of its own.
    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        let is_within = |part: i32, first: i32| ((part - first) as u32) < self.size as u32;
        is_within(cell.x, self.corner.x) && is_within(cell.y, self.corner.y)
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.size).flat_map(move |y| (0..self.size).map(move |x| self.corner.step(x, y)))
    }

    /// It and `cells` more on every side.
    pub fn grown(self, cells: i32) -> Self {
        Self::new(self.corner.step(-cells, -cells), self.size + 2 * cells)
    }

    /// The cells along its edge.
    pub(crate) fn rim(self) -> impl Iterator<Item = Cell> + Clone {
        let last = self.size - 1;
        (0..(4 * last).max(1)).map(move |index| {
            let along = index >> 2;
            match index & 3 {
                0 => self.corner.step(along, 0),
                1 => self.corner.step(last, along),
                2 => self.corner.step(last - along, last),
                _ => self.corner.step(0, last - along),
            }
        })
    }
}

/// From one spot to another, in eighths of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Offset {
    pub(crate) const ZERO: Self = Self { x: 0, y: 0 };

    /// Within 3% of the true length, with no product or root.
    #[inline(always)]
    pub(crate) fn length(self) -> i32 {
        let (x, y) = (self.x.abs(), self.y.abs());
        let lack = below_zero(x.wrapping_sub(y));
        let (long, short) = (x.wrapping_sub(lack), y.wrapping_add(lack));
        long.wrapping_sub(below_zero((long >> 3).wrapping_sub(short >> 1)))
    }

    /// The same direction, no longer than `most`.
    pub(crate) fn limited(self, most: i32) -> Self {
        if self.length() > most { Heading::of(self).times(most) } else { self }
    }
}

impl Add for Offset {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Spot {
    type Output = Offset;
    #[inline(always)]
    fn sub(self, other: Self) -> Offset {
        let part = |to: u16, from: u16| i32::from(to) - i32::from(from);
        Offset { x: part(self.x, other.x), y: part(self.y, other.y) }
    }
}

impl Add<Offset> for Spot {
    type Output = Self;
    #[inline(always)]
    fn add(self, by: Offset) -> Self {
        let (x, y) = (i32::from(self.x).wrapping_add(by.x), i32::from(self.y).wrapping_add(by.y));
        if (x | y) >> 16 == 0 {
            return Self { x: x as u16, y: y as u16 };
        }
        core::hint::cold_path();
        let part = |from: u16, by: i32| i32::from(from).saturating_add(by).clamp(0, 0xFFFF) as u16;
        Self { x: part(self.x, by.x), y: part(self.y, by.y) }
    }
}

/// A direction, clockwise from the right, in 256ths of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Heading(pub u8);

/// The sines of 64 directions, times 128.
const SINES: [i16; 64] = {
    let quarter = [0, 13, 25, 37, 49, 60, 71, 81, 91, 99, 106, 113, 118, 122, 126, 127, 128];
    let (mut sines, mut index) = ([0; 64], 0);
    while index < 32 {
        sines[index] = quarter[if index > 16 { 32 - index } else { index }];
        sines[index + 32] = -sines[index];
        index += 1;
    }
    sines
};

/// The slopes, times 256, that part the first nine of those directions.
const SLOPES: [u8; 8] = [13, 38, 64, 92, 121, 153, 190, 232];

impl Heading {
    /// Which of `count` evenly spaced directions is nearest, counting from the right.
    #[inline(always)]
    pub fn nearest_of(self, count: u8) -> u8 {
        let nearest = (u32::from(self.0) * u32::from(count) + 128) >> 8;
        if nearest == u32::from(count) { 0 } else { nearest as u8 }
    }

    /// The nearest of 64 directions.
    pub(crate) fn of(offset: Offset) -> Self {
        let (x, y) = (offset.x.abs(), offset.y.abs());
        let (long, short) = (x.max(y), x.min(y) << 8);
        // Halving the choice takes no table and no loop.
        let passes = |slope: usize| short > long * i32::from(SLOPES[slope]);
        let past = |slope: usize| slope + usize::from(passes(slope));
        let steps = match passes(3) {
            false if passes(1) => past(2),
            false => past(0),
            true if !passes(5) => past(4),
            true if passes(6) => past(7),
            true => 6,
        };
        let mut turn = 4 * steps as u8;
        if y > x {
            turn = 64 - turn;
        }
        if offset.x < 0 {
            turn = 128 - turn;
        }
        Self(if offset.y < 0 { turn.wrapping_neg() } else { turn })
    }

    #[inline(always)]
    pub(crate) fn times(self, length: i32) -> Offset {
        let index = usize::from(self.0.wrapping_add(2) >> 2);
        let part = |index: usize| (i32::from(SINES[index & 63]) * length + 64) >> 7;
        Offset { x: part(index + 16), y: part(index) }
    }

    /// How far it is from `other`, the short way round.
    #[inline(always)]
    pub(crate) fn gap(self, other: Self) -> u8 {
        (other.0.wrapping_sub(self.0) as i8).unsigned_abs()
    }

    /// Turned toward `goal` by `step` at most.
    #[inline(always)]
    pub(crate) fn approach(self, goal: Self, step: u8) -> Self {
        let (gap, step) = (i32::from(goal.0.wrapping_sub(self.0) as i8), i32::from(step));
        let turn = gap + below_zero(step - gap) - below_zero(step + gap);
        Self(self.0.wrapping_add(turn as u8))
    }
}

/// `number` if it is negative, or else 0. It takes no jump, which costs a GBA's ROM eight cycles.
#[inline(always)]
fn below_zero(number: i32) -> i32 {
    number & number >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_comes_back_from_its_offset_whose_length_is_within_three_percent() {
        for heading in (0..=252).step_by(4).map(Heading) {
            let offset = heading.times(10_000);
            assert_eq!(Heading::of(offset), heading);
            let exact = f64::from(offset.x).hypot(f64::from(offset.y));
            assert!((f64::from(offset.length()) / exact - 1.0).abs() < 0.03, "{heading:?}");
        }
    }

    #[test]
    fn a_rim_is_each_edge_cell_once() {
        for size in 1..6 {
            let area = Area::new(Cell::new(-1, 3), size);
            let edge: Vec<_> =
                area.cells().filter(|&cell| size < 3 || !area.grown(-1).contains(cell)).collect();
            assert_eq!(area.rim().count(), edge.len());
            assert!(edge.iter().all(|cell| area.rim().any(|other| other == *cell)));
        }
    }

    #[test]
    fn an_area_is_around_its_own_middle() {
        for size in 1..=4 {
            let area = Area::new(Cell::new(5, 9), size.into());
            assert_eq!(Area::around(area.centre(), size), area);
        }
    }
}
