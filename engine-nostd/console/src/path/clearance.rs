//! Where bodies fit.

use embedded_graphics::geometry::Point;
use heapless::Vec;

use crate::State;

/// The most cells across or down a [`ClearanceMap`].
pub const MAX_SIDE: u16 = 1024;

/// The largest square that one cell records. Larger bodies are covered with several.
const SPAN: i32 = 4;
/// A cell has four bits for each gait. Bit `n` of them says that a square of side `n + 1` fits.
const SMALLEST: u16 = 0x1111;

/// A way of getting about. What each crosses is for the game to say, with [`Ground`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Gait {
    /// On foot or on wheels.
    Walk,
    /// Through water too.
    Swim,
    /// Up slopes and over rubble too.
    Climb,
    /// Through the air.
    Fly,
}

impl Gait {
    const fn bit(self) -> u16 {
        1 << (4 * self as u16)
    }
}

/// The gaits that can cross a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Ground(u16);

impl Ground {
    /// Nothing crosses it.
    pub const WALL: Self = Self(0);
    /// Everything does.
    pub const OPEN: Self = Self(SMALLEST);

    /// This ground, which `gait` crosses too.
    pub const fn allow(self, gait: Gait) -> Self {
        Self(self.0 | gait.bit())
    }

    /// Whether `gait` crosses it.
    pub const fn allows(self, gait: Gait) -> bool {
        self.0 & gait.bit() != 0
    }
}

/// A square body that wants a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Walker {
    /// Its side, in cells. 0 counts as 1.
    pub size: u8,
    /// How it gets about.
    pub gait: Gait,
}

/// The map has more cells than its type holds, or a side over [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// Up to `CELLS` cells of ground, with the room that each gait has at each. Two bytes a cell.
#[derive(State)]
pub struct ClearanceMap<const CELLS: usize> {
    width: u16,
    height: u16,
    revision: u32,
    cells: Vec<u16, CELLS>,
}

impl<const CELLS: usize> ClearanceMap<CELLS> {
    /// Makes this a map of walls. After an error it is as it was.
    pub fn reset_to(&mut self, width: u16, height: u16) -> Result<(), TooLarge> {
        let count = usize::from(width) * usize::from(height);
        if width.max(height) > MAX_SIDE || count > CELLS {
            return Err(TooLarge);
        }
        (self.width, self.height, self.revision) = (width, height, self.revision.wrapping_add(1));
        self.cells.clear();
        self.cells.resize(count, 0).or(Err(TooLarge))
    }

    /// Makes this a map whose cells `ground` describes, in one pass. To spread a large map over
    /// several ticks, call [`reset_to`](Self::reset_to) and then [`fill_row`](Self::fill_row).
    pub fn fill(
        &mut self,
        width: u16,
        height: u16,
        mut ground: impl FnMut(Point) -> Ground,
    ) -> Result<(), TooLarge> {
        self.reset_to(width, height)?;
        (0..height).rev().for_each(|row| self.fill_row(row, &mut ground));
        Ok(())
    }

    /// Fills one row of a map that has been reset. The rows must come from the bottom up.
    pub fn fill_row(&mut self, row: u16, mut ground: impl FnMut(Point) -> Ground) {
        self.revision = self.revision.wrapping_add(1);
        for x in (0..self.width.into()).rev() {
            let cell = Point::new(x, row.into());
            self.measure(cell, ground(cell));
        }
    }

    /// Changes one cell, and with it the clearance of at most 15 others. Searches of this map start
    /// again, unless the cell was so already or is outside.
    pub fn set(&mut self, cell: Point, ground: Ground) {
        if !self.measure(cell, ground) {
            return;
        }
        self.revision = self.revision.wrapping_add(1);
        for up in 0..SPAN {
            for left in 0..SPAN {
                let other = cell - Point::new(left, up);
                self.measure(other, self.ground(other));
            }
        }
    }

    /// What is at `cell`. Outside the map there are walls.
    pub fn ground(&self, cell: Point) -> Ground {
        Ground(self.squares(cell) & SMALLEST)
    }

    /// Whether `walker` has room with its top left at `cell`.
    #[inline]
    pub fn fits(&self, cell: Point, walker: Walker) -> bool {
        let side = i32::from(walker.size.max(1));
        let bit = walker.gait.bit() << (side.min(SPAN) - 1);
        self.squares(cell) & bit != 0 && (side <= SPAN || self.fits_large(cell, side, bit))
    }

    /// Cells across.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// Cells down.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// A number that changes whenever the map does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    fn fits_large(&self, cell: Point, side: i32, bit: u16) -> bool {
        let offsets = || (0..side).step_by(SPAN as usize).map(|offset| offset.min(side - SPAN));
        offsets().all(|y| offsets().all(|x| self.squares(cell + Point::new(x, y)) & bit != 0))
    }

    #[inline]
    fn squares(&self, cell: Point) -> u16 {
        index(cell, self.width).and_then(|index| self.cells.get(index)).map_or(0, |bits| *bits)
    }

    /// Works out a cell from the three after it, for every gait at once. Says if it changed.
    fn measure(&mut self, cell: Point, ground: Ground) -> bool {
        let Some(index) = index(cell, self.width).filter(|index| *index < self.cells.len()) else {
            return false;
        };
        let after = |x, y| self.squares(cell + Point::new(x, y));
        let grown = (after(1, 0) & after(0, 1) & after(1, 1)) << 1 | SMALLEST;
        let squares = grown & ((ground.0 & SMALLEST) * 0xF);
        core::mem::replace(&mut self.cells[index], squares) != squares
    }
}

/// Where `cell` is among rows of `width`. A cell below the last row gives an index past the end.
#[inline]
pub(super) fn index(cell: Point, width: u16) -> Option<usize> {
    let (x, y) = (cell.x as u32, cell.y as u32);
    (x < u32::from(width) && y < u32::from(MAX_SIDE)).then(|| (y * u32::from(width) + x) as usize)
}
