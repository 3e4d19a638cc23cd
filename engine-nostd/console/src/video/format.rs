//! The layout of sheets, maps and palettes in a pack, shared with the tool that builds one.
//!
//! A palette item is its number, then its eight words of colours. Equal palettes have one number.
#![allow(missing_docs)]

use bytemuck::{Pod, Zeroable};

/// How many different blocks of sprite tiles a game can have.
pub const MAX_CELS: usize = 2048;
/// How many different sprite palettes a game can have.
pub const MAX_PALETTES: usize = 256;
/// How many tiles a layer can address.
pub const MAX_MAP_TILES: usize = 1024;

/// The hardware's sprite sizes, smallest first: width, height, and the bits that select them.
pub const SHAPES: [(u8, u8, u32); 12] = [
    (8, 8, shape(0, 0)),
    (16, 8, shape(1, 0)),
    (8, 16, shape(2, 0)),
    (16, 16, shape(0, 1)),
    (32, 8, shape(1, 1)),
    (8, 32, shape(2, 1)),
    (32, 16, shape(1, 2)),
    (16, 32, shape(2, 2)),
    (32, 32, shape(0, 2)),
    (64, 32, shape(1, 3)),
    (32, 64, shape(2, 3)),
    (64, 64, shape(0, 3)),
];

const fn shape(outline: u32, size: u32) -> u32 {
    outline << 14 | size << 30
}

/// A sprite sheet. Its pieces follow it: first one for each frame, then any others.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sheet {
    pub frames: u16,
    /// The length of the animation, and of the timeline, which has a frame's number for each tick.
    pub period_ticks: u16,
    /// 2^32 / `period_ticks`, rounded up, since dividing is slow.
    pub reciprocal: u32,
    pub timeline_at: u32,
    /// A [`MaskPlace`] for each frame.
    pub masks_at: u32,
    pub pieces: u16,
    /// How far from the pivot a pixel can be.
    pub reach_px: u16,
}

/// One hardware sprite of a frame. An empty frame has one of no width.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Piece {
    /// The top left corner, from the pivot.
    pub offset: [i16; 2],
    pub shape: u32,
    pub width: u8,
    pub height: u8,
    /// The frame's next piece, or 0.
    pub next: u16,
    /// The number of its tiles. Equal tiles have one number.
    pub cel: u16,
    pub palette: u8,
    /// How far from its centre a pixel is drawn.
    pub radius_px: u8,
    pub tiles_at: u32,
    pub colours_at: u32,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct MaskPlace {
    pub origin: [i16; 2],
    pub size: [u16; 2],
    pub rows_at: u32,
}

/// A slice in one frame, from the pivot; all zero if it is hidden. After a sheet's masks, to the end
/// of the item, each slice has its id and then one of these for each frame.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct SlicePlace {
    pub min: [i16; 2],
    pub max: [i16; 2],
    pub pivot: [i16; 2],
}

/// A background. Its first tile is blank, and its last are the animated ones.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Map {
    pub width_cells: u16,
    pub height_cells: u16,
    pub still_tiles: u16,
    pub animated_tiles: u16,
    pub frames: u16,
    pub frame_ticks: u16,
    pub palettes: u32,
    /// The still tiles, then the animated ones for each frame.
    pub tiles_at: u32,
    pub palettes_at: u32,
    /// Row by row, as the hardware takes them: tile, flips and palette.
    pub cells_at: u32,
}
