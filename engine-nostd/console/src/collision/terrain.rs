//! A grid of blocks, and how much room a box has among them.

use core::ops::RangeInclusive;

use embedded_graphics::geometry::Point;

/// What one cell of a [`Terrain`] does to a [`Body`](super::Body).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// Nothing.
    Empty,
    /// Stops it from every side.
    Solid,
    /// Stops it only as it comes down on the top edge.
    OneWay,
    /// Can be climbed. The top of a ladder is also one-way.
    Ladder,
    /// Solid below a straight line. A body walks up to two pixels up for each one across.
    Slope {
        /// The line's height at the left side.
        left_px: u8,
        /// Its height at the right side.
        right_px: u8,
    },
}

/// A grid that bodies move through. A [`Level`](crate::level::Level) is one; wrap it in a type of
/// your own for doors that open and walls that break.
pub trait Terrain {
    /// A cell's width and height in pixels, at least 1. Powers of two need no division.
    fn cell_size(&self) -> Point;

    /// What is in the column and row `cell`, which may be outside the map.
    fn block(&self, cell: Point) -> Block;
}

/// The column or row that holds a pixel.
#[inline]
pub(crate) fn cell_of(px: i32, size_px: i32) -> i32 {
    // The handhelds have no instruction that counts zeros, so the shifts are spelt out.
    match size_px {
        16 => px >> 4,
        8 => px >> 3,
        32 => px >> 5,
        64 => px >> 6,
        _ if size_px & (size_px - 1) == 0 => px.wrapping_shr(size_px.trailing_zeros()),
        _ => px.div_euclid(size_px),
    }
}

/// A box of whole pixels, without its right and bottom edges.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Extent {
    #[inline]
    pub(super) fn moved(self, x: i32, y: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
    }
}

/// Questions about one terrain.
pub(super) struct Probe<'a, T> {
    terrain: &'a T,
    size: Point,
}

impl<'a, T: Terrain> Probe<'a, T> {
    pub(super) fn new(terrain: &'a T) -> Self {
        Self { terrain, size: terrain.cell_size() }
    }

    /// How far `extent` would have to rise to clear the blocks that it overlaps, and whether they
    /// are all slopes.
    pub(super) fn depth(&self, extent: Extent) -> (i32, bool) {
        let (mut depth, mut only_slopes, columns) = (0, true, self.columns(extent));
        for y in self.row(extent.top)..=self.row(extent.bottom - 1) {
            for x in columns.clone() {
                let cell = Point::new(x, y);
                let block = self.terrain.block(cell);
                if let Some(top) = self.top(block, cell, extent).filter(|&top| top < extent.bottom)
                {
                    depth = depth.max(extent.bottom - top);
                    only_slopes &= block != Block::Solid;
                }
            }
        }
        (depth, only_slopes)
    }

    /// How far below `extent` the floor is, if that is `most` or less.
    pub(super) fn floor(&self, extent: Extent, most: i32, drops: bool) -> Option<i32> {
        let columns = self.columns(extent);
        for y in self.row(extent.bottom)..=self.row(extent.bottom + most) {
            let tops = columns.clone().filter_map(|x| {
                let cell = Point::new(x, y);
                match self.terrain.block(cell) {
                    Block::Ladder if self.is_ladder(Point::new(x, y - 1)) => None,
                    Block::OneWay | Block::Ladder => (!drops).then_some(y * self.size.y),
                    block => self.top(block, cell, extent),
                }
            });
            if let Some(gap) = tops.map(|top| top - extent.bottom).filter(|&gap| gap >= 0).min() {
                return (gap <= most).then_some(gap);
            }
        }
        None
    }

    /// How far above `extent` the ceiling is, if that is less than `most`.
    pub(super) fn ceiling(&self, extent: Extent, most: i32) -> Option<i32> {
        let columns = self.columns(extent);
        let stops = |cell| self.top(self.terrain.block(cell), cell, extent).is_some();
        let mut rows = (self.row(extent.top - most)..self.row(extent.top)).rev();
        let row = rows.find(|&y| columns.clone().any(|x| stops(Point::new(x, y))))?;
        Some(extent.top - (row + 1) * self.size.y)
    }

    /// The middle of the ladder that the column of pixels at `x` meets, from `top` to `bottom`.
    pub(super) fn ladder(&self, x: i32, top: i32, bottom: i32) -> Option<i32> {
        let column = cell_of(x, self.size.x);
        let found =
            (self.row(top)..=self.row(bottom)).any(|y| self.is_ladder(Point::new(column, y)));
        found.then_some(column * self.size.x + (self.size.x >> 1))
    }

    fn is_ladder(&self, cell: Point) -> bool {
        self.terrain.block(cell) == Block::Ladder
    }

    /// The highest solid pixel of a block, within the columns of `extent`.
    #[inline]
    fn top(&self, block: Block, cell: Point, extent: Extent) -> Option<i32> {
        let Point { x: width, y: height } = self.size;
        match block {
            Block::Solid => Some(cell.y * height),
            Block::Slope { left_px, right_px } => {
                let highest = if left_px < right_px { extent.right - 1 } else { extent.left };
                // In half pixels, to the middle of that column, so that mirrored slopes match.
                let across = 2 * (highest - cell.x * width).max(0).min(width - 1) + 1;
                let sum = i32::from(left_px) * (2 * width - across) + i32::from(right_px) * across;
                let rise = (cell_of(sum + width, width) >> 1).min(height);
                (rise > 0).then_some((cell.y + 1) * height - rise)
            }
            _ => None,
        }
    }

    fn columns(&self, extent: Extent) -> RangeInclusive<i32> {
        cell_of(extent.left, self.size.x)..=cell_of(extent.right - 1, self.size.x)
    }

    fn row(&self, y: i32) -> i32 {
        cell_of(y, self.size.y)
    }
}
