//! Levels made in Tiled: their objects, their tiles' properties, and a camera to look at them with.
//!
//! [`Frame::level`](crate::Frame::level) draws one, and a [`Body`](crate::collision::Body) moves
//! through it. docs/maps.md tells how a map fills a game's type.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! #[derive(Table)]
//! #[repr(C)]
//! struct Cave {
//!     /// The objects of the layer, or the class, `bats`.
//!     bats: List<Bat, 16>,
//!     tiles: List<Ground, 8>,
//! }
//!
//! #[derive(Table)]
//! #[repr(C)]
//! struct Bat {
//!     at: Vec2,
//! }
//!
//! #[derive(Table)]
//! #[repr(C)]
//! struct Ground {
//!     hurts: bool,
//! }
//!
//! fn is_unsafe(cave: Level<Cave>, at: Vec2) -> bool {
//!     cave.tile(&cave.tiles, at).is_some_and(|ground| ground.hurts)
//!         || cave.bats.iter().any(|bat| Circle::new(bat.at, Fx::int(8)).contains(at))
//! }
//! ```

mod camera;
#[doc(hidden)]
pub mod format;
mod id;

use embedded_graphics::geometry::Point;

pub use camera::{Camera, Follow};
pub use id::LevelId;

use crate::collision::{Block, Terrain, cell_of};
use crate::pack::format::{at, head, list, split};
use crate::table::{self, List};
use crate::video::Layer;
use crate::{Pack, Table};
use format::{Header, Kind, Plane};

/// A Tiled map, read in place. It dereferences to the game's own type.
pub struct Level<T: 'static = ()> {
    header: &'static Header,
    grid: &'static [u8],
    kinds: &'static [u32],
    data: &'static T,
}

impl Pack {
    /// The level `id`. The look-up costs a few hundred cycles, so hoist it out of hot loops.
    ///
    /// # Panics
    /// If the id is blank, or another game's.
    pub fn level<T: Table>(&self, id: LevelId<T>) -> Level<T> {
        self.try_level(id).expect("this id names no level of its type")
    }

    /// The level `id`, unless the id is blank, as one that a file left out is.
    pub fn try_level<T: Table>(&self, id: LevelId<T>) -> Option<Level<T>> {
        let words = self.item(id.index);
        let header: &Header = head(words)?;
        Some(Level {
            header,
            grid: bytemuck::cast_slice(words.get(header.grid_at as usize..)?),
            kinds: words.get(header.kinds_at as usize..)?,
            data: table::view(bytemuck::cast_slice(words.get(header.data_at as usize..)?))?,
        })
    }

    /// Whether the level `id` draws anything on `layer`.
    pub fn level_uses<T>(&self, id: LevelId<T>, layer: Layer) -> bool {
        let planes = split::<Header>(self.item(id.index))
            .and_then(|(header, rest)| list::<Plane>(rest, header.planes.into()));
        planes.unwrap_or_default().iter().any(|plane| plane.layer == layer as u16)
    }
}

impl<T> Level<T> {
    /// Its width and height in pixels.
    pub fn size(&self) -> Point {
        self.size_cells().component_mul(self.cell_size())
    }

    /// Its width and height in the map's tiles.
    #[inline]
    pub fn size_cells(&self) -> Point {
        let [width, height] = self.header.size_tiles;
        Point::new(width.into(), height.into())
    }

    /// The properties of the tiles at the pixel `at`, if they have any. `tiles` is the field of
    /// that name in this level's type.
    pub fn tile<'a, K: Table, const N: usize>(
        &self,
        tiles: &'a List<K, N>,
        at: impl Into<Point>,
    ) -> Option<&'a K> {
        let (at, size) = (at.into(), self.cell_size());
        let kind = self.kind(Point::new(cell_of(at.x, size.x), cell_of(at.y, size.y)))?;
        tiles.get(usize::from(kind.row).checked_sub(1)?)
    }

    #[inline(always)]
    fn kind(&self, cell: Point) -> Option<&'static Kind> {
        let size = self.size_cells();
        if !(0..size.x).contains(&cell.x) || !(0..size.y).contains(&cell.y) {
            return None;
        }
        at(self.kinds, usize::from(*self.grid.get((cell.y * size.x + cell.x) as usize)?))
    }
}

/// Everything outside the map is empty.
impl<T> Terrain for Level<T> {
    #[inline]
    fn cell_size(&self) -> Point {
        let [width, height] = self.header.tile_size_px;
        Point::new(width.into(), height.into())
    }

    #[inline]
    fn block(&self, cell: Point) -> Block {
        match self.kind(cell) {
            Some(Kind { block: 1, .. }) => Block::Solid,
            Some(Kind { block: 2, .. }) => Block::OneWay,
            Some(Kind { block: 3, .. }) => Block::Ladder,
            Some(&Kind { block: 4, heights_px: [left_px, right_px], .. }) => {
                Block::Slope { left_px, right_px }
            }
            _ => Block::Empty,
        }
    }
}

impl<T> core::ops::Deref for Level<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.data
    }
}

impl<T> Clone for Level<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Level<T> {}
