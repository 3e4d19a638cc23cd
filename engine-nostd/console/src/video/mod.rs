//! Pictures: four scrolling layers, sprites, panels, canvases, fades and blending.
//!
//! A game describes the whole picture to a [`Frame`] each time, back to front. The engine finds
//! room for it in video memory and copies only what is new, so the picture never depends on what
//! was drawn before.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! fn draw_meadow(frame: &mut Frame, meadow: MapId, clouds: MapId, kite: SpriteId, at: Vec2) {
//!     frame.camera(at - Vec2::px(120, 80));
//!     frame.layer(Layer::Far, meadow);
//!     frame.layer(Layer::Near, clouds).parallax(Fx::ratio(3, 2)).repeat().blended();
//!     frame.sprite(kite, at).rotate(Angle::degrees(30)).behind(Layer::Near);
//! }
//! ```

mod batch;
mod bitmap;
mod caches;
mod canvas;
mod colour;
#[doc(hidden)]
pub mod format;
mod frame;
mod grid;
#[cfg(pockstep_gba)]
#[doc(hidden)]
pub mod job;
mod layer;
mod layer_memory;
mod level;
mod list;
#[cfg(not(pockstep_gba))]
mod loaded;
mod mosaic;
mod palettes;
mod patch;
mod placing;
mod port;
mod quick;
mod slice;
mod sort;
mod sprite;
mod sprite_memory;
mod stream;
mod transform;
mod usage;

pub use bitmap::Bitmap;
pub use canvas::{Canvas, Pen};
pub use colour::{Blend, Colour};
pub use frame::Frame;
pub use grid::Grid;
pub use layer::{Layer, LayerMut};
pub use mosaic::Mosaic;
pub use patch::Cells;
pub use slice::{Slice, SliceId};
pub use sprite::SpriteMut;
#[doc(hidden)]
pub use usage::{Limit, Usage};

pub(crate) use caches::{Caches, Key, View};
pub(crate) use port::Port;

/// The screen's width in pixels.
pub const WIDTH: i32 = crate::target::WIDTH as i32;
/// The screen's height in pixels.
pub const HEIGHT: i32 = crate::target::HEIGHT as i32;

/// The words of an 8x8 tile: a row each, four bits a pixel, leftmost lowest.
pub(crate) const TILE_WORDS: usize = 8;
/// How many tiles sprites and text share.
pub(crate) const SPRITE_TILES: usize = 1024;
