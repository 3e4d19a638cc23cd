//! The ground, as the rest of a battle sees it.
//!
//! ```
//! use pockstep::State;
//! use pockstep_strategy::Cell;
//! use pockstep_strategy::terrain::{Land, Terrain, Tile, blocks};
//!
//! const WATER: u8 = 3;
//! let mut land = Box::new(Land::<{ blocks(64) }>::BLANK);
//! land.close_ground(WATER);
//! land.set_tile(Cell::new(10, 10), Tile { ground: WATER, height: 0 });
//! land.survey_rows(0..64);
//!
//! // Beside the pond there is room for a small body only.
//! assert!(land.room().fits(Cell::new(9, 10), 1) && !land.room().fits(Cell::new(9, 10), 2));
//! ```

mod land;
mod scenery;

pub(crate) use land::GROUND_AND_HEIGHT;
pub use land::{Land, Tile};
pub use scenery::{MAX_PROPS, Ornament, Prop};

use crate::place::{Area, CELL_FINE, CELL_SHIFT, Cell, Spot};

/// The side, in cells, of the largest body that can move.
pub const MAX_SIZE: u8 = 3;

/// What a battle needs of its ground. [`Land`] is the one that comes with the kit.
pub trait Terrain {
    /// How large a body fits at each cell.
    fn room(&self) -> Room<'_>;

    /// Whether `cell` could be walked on if no building stood there. Every player knows this.
    fn is_open(&self, cell: Cell) -> bool;

    /// Whether a building can be put on `cell` now.
    fn is_buildable(&self, cell: Cell) -> bool;

    /// Notes that a building now stands on `area`, or no longer does.
    fn occupy(&mut self, area: Area, is_taken: bool);
}

/// What a [view](crate::view) needs of the ground.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    pub(crate) tiles: &'a [u8],
    /// The map's side is 1 shifted by this.
    pub(crate) shift: u32,
    pub(crate) checksum: u32,
    pub(crate) props: &'a [Prop],
}

impl<'a> Surface<'a> {
    /// `tiles` is a square map, row by row, whose side is 1 shifted left by `shift`. Each has its
    /// ground in the lowest three bits, and its height in the next three. `checksum` must differ
    /// whenever those do.
    #[inline(always)]
    pub fn new(tiles: &'a [u8], shift: u32, checksum: u32, props: &'a [Prop]) -> Self {
        debug_assert_eq!(tiles.len(), 1 << (2 * shift));
        Self { tiles, shift, checksum, props }
    }

    /// Row `y`, or the nearest on the map.
    #[inline(always)]
    pub(crate) fn row(&self, y: i32) -> &'a [u8] {
        let side = 1 << self.shift;
        &self.tiles[(y.clamp(0, side - 1) as usize) << self.shift..][..side as usize]
    }
}

/// For each cell, the side of the largest square of free cells that has it as its top left.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub(crate) cells: &'a [u8],
    /// The map's side is 1 shifted by this.
    pub(crate) shift: u32,
    pub(crate) revision: u16,
}

impl<'a> Room<'a> {
    /// `cells` is a square map, row by row, whose side is 1 shifted left by `shift` and whose
    /// outermost cells are 0. `revision` must change whenever they do.
    #[inline(always)]
    pub fn new(cells: &'a [u8], shift: u32, revision: u16) -> Self {
        debug_assert_eq!(cells.len(), 1 << (2 * shift));
        Self { cells, shift, revision }
    }

    /// The map's side, in cells.
    #[inline(always)]
    pub fn side(&self) -> i32 {
        1 << self.shift
    }

    /// Whether a body `size` cells wide fits with its top left at `cell`.
    #[inline(always)]
    pub fn fits(&self, cell: Cell, size: u8) -> bool {
        (cell.x | cell.y) as u32 >> self.shift == 0 && self.cells[self.index(cell)] >= size
    }

    /// Whether such a body can go straight from `from` to `to`, or until it touches `target`.
    pub fn is_clear(&self, from: Spot, to: Spot, size: u8, target: Area) -> bool {
        let target = touching(target, size);
        let (mut cell, last, way) = (from.anchor(size), to.anchor(size), to - from);
        // How far along each axis the next cell starts, each scaled by the other's length.
        let to_edge = |part: u16, is_forward: bool| {
            let within = (i32::from(part) - (i32::from(size) - 1) * (CELL_FINE / 2)) & 127;
            if is_forward { CELL_FINE - within } else { within }
        };
        let (across, down) = (way.x.abs(), way.y.abs());
        let mut lead = to_edge(from.x, way.x > 0) * down - to_edge(from.y, way.y > 0) * across;
        while cell != last {
            if cell.y == last.y || (lead < 0 && cell.x != last.x) {
                cell.x += way.x.signum();
                lead += down << CELL_SHIFT;
            } else {
                cell.y += way.y.signum();
                lead -= across << CELL_SHIFT;
            }
            if !self.fits(cell, size) {
                return target.contains(cell);
            }
        }
        true
    }

    /// The places closest to `area`, and within `reach` cells of it, where such a body fits.
    pub fn beside(self, area: Area, size: u8, reach: i32) -> impl Iterator<Item = Cell> + 'a {
        let rim = move |cells| area.grown(cells).rim().filter(move |&cell| self.fits(cell, size));
        (0..=reach).find(|&cells| rim(cells).next().is_some()).into_iter().flat_map(rim)
    }

    #[inline(always)]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        (cell.y << self.shift | cell.x) as usize
    }
}

/// The top left cells of the bodies of `size` that overlap `area`.
pub(crate) fn touching(area: Area, size: u8) -> Area {
    let back = i32::from(size) - 1;
    Area::new(area.corner.step(-back, -back), area.size + back)
}

/// The number of blocks of 64 cells in a map of `side` cells each way: a power of two from 32 to 512.
pub const fn blocks(side: usize) -> usize {
    side * side / 64
}

/// The side of a map of `blocks` blocks is 1 shifted by this.
pub(crate) const fn side_shift(blocks: usize) -> u32 {
    let shift = (blocks * 64).ilog2() / 2;
    assert!(
        blocks * 64 == 1 << (2 * shift) && shift >= 5 && shift <= 9,
        "a map's side is 32, 64, 128, 256 or 512 cells: use `blocks(side)`"
    );
    shift
}
