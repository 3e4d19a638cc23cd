//! The layout of a level in a pack, shared with the tool that builds one.
#![allow(missing_docs)]

use bytemuck::{Pod, Zeroable};

use crate::video::format::Map;

/// How many different timings the animated tiles of a level can have.
pub const MAX_RHYTHMS: usize = 12;
/// The backdrop of a level that sets none.
pub const NO_BACKDROP: u32 = u32::MAX;

/// A level. Its planes follow it, back to front.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    pub size_tiles: [u16; 2],
    pub tile_size_px: [u16; 2],
    pub planes: u16,
    pub rhythms: u16,
    pub backdrop: u32,
    pub rhythms_at: u32,
    /// A byte for each tile of the map, row by row: the number of its [`Kind`].
    pub grid_at: u32,
    pub kinds_at: u32,
    /// The game's own type.
    pub data_at: u32,
}

/// What one hardware layer shows. The planes of a level share their tiles and palettes.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Plane {
    pub map: Map,
    /// From 0, the farthest.
    pub layer: u16,
    pub repeats: [u8; 2],
    /// Its top left corner in the level.
    pub corner: [i32; 2],
    /// The bits of two `Fx`.
    pub parallax: [i32; 2],
    /// How far parallax has moved it while the camera is at the origin.
    pub drift: [i32; 2],
}

/// Animated tiles that change at the same times.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Rhythm {
    pub first_tile: u16,
    pub tiles: u16,
    pub frames: u32,
    /// The tick at which each frame ends.
    pub ends_at: u32,
    /// The tiles for each frame.
    pub tiles_at: u32,
}

/// What is known of a place in the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Kind {
    /// Its place in [`BLOCKS`].
    pub block: u8,
    /// The heights of a slope's two sides.
    pub heights_px: [u8; 2],
    /// Its row in the game's `tiles`, from 1, or 0 if it has no properties.
    pub row: u8,
}

/// The values of the property `collision`.
pub const BLOCKS: [&str; 5] = ["none", "solid", "one_way", "ladder", "slope"];
