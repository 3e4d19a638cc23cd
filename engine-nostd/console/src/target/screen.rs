//! A drawn frame, in the terms of the GBA's picture hardware.
//!
//! The engine uses a part of that hardware, and a target may rely on it:
//!
//! - Mode 0 and 16-colour tiles, with sprite tiles mapped in one dimension. No windows, no mosaic.
//! - Layer `n` has priority `n`. Its screen is 32x32 cells, or 64x32 if it scrolls by line.
//! - The sprite table is sorted by priority, front first. No sprite in use is wholly off screen,
//!   and none wraps from the bottom of the screen to the top.
//! - The only effect is alpha blending, over every layer, sprite and the backdrop. What is blended
//!   is either one layer or the semi-transparent sprites, never both in a frame.

/// The screen's width in pixels.
pub const WIDTH: usize = 240;
/// The screen's height in pixels.
pub const HEIGHT: usize = 160;
/// The size of video memory in 32-bit words: 64 KiB for layers, then 32 KiB for sprites.
pub const VIDEO_WORDS: usize = 96 * 256;
/// The word of video memory at which sprite tiles start.
pub const SPRITE_TILES_AT: usize = 64 * 256;
/// How many hardware sprites a frame can show.
pub const MAX_SPRITES: usize = 128;
/// The time that the hardware has for the sprites of one line. A sprite takes its width, or 10
/// and twice its drawn width if it has a matrix. Those that start after the time is up are missing
/// from that line.
pub const LINE_CYCLES: usize = 1210;
/// How many rows of cells a scrolled screen can touch.
pub const COLUMN_CELLS: usize = HEIGHT / 8 + 1;

/// A whole picture: RGB555 with red in the low bits, row by row.
pub type Picture = [u16; WIDTH * HEIGHT];

/// The registers and tables of one frame. Tiles and cells go through [`VideoMemory`].
#[derive(Clone)]
#[repr(C, align(4))]
pub struct Screen {
    /// The sprite table (OAM): attributes 0 and 1, then attribute 2 and a part of a matrix.
    /// Entries from `sprite_count` on are switched off, but can still hold parts of matrices.
    pub sprites: [[u32; 2]; MAX_SPRITES],
    /// Sixteen layer palettes, then sixteen sprite palettes, two colours to a word. The first
    /// colour is the backdrop.
    pub palettes: [[u32; 8]; 32],
    /// The horizontal scroll of `line_layer` on each line.
    pub lines: [u16; HEIGHT],
    /// Each layer's control register (BGxCNT).
    pub layers: [u16; 4],
    /// Each layer's scroll registers, x and y.
    pub scroll: [[u16; 2]; 4],
    /// A bit for each of `palettes` that this frame changed.
    pub changed_palettes: u32,
    /// The display control register (DISPCNT), which says which layers are on.
    pub control: u16,
    /// The blend control register (BLDCNT).
    pub blend: u16,
    /// The blend weights (BLDALPHA): the top's in the low byte, each from 0 to 16.
    pub weights: u16,
    /// How many entries of `sprites` are in use.
    pub sprite_count: u8,
    /// The layer that scrolls by `lines` instead of by its own x.
    pub line_layer: Option<u8>,
    /// Every colour is the same, so once the palettes are set, copying cannot be seen.
    pub is_flat: bool,
}

impl Screen {
    /// A black screen.
    pub const BLANK: Self = Self {
        sprites: [[0; 2]; MAX_SPRITES],
        palettes: [[0; 8]; 32],
        lines: [0; HEIGHT],
        layers: [0; 4],
        scroll: [[0; 2]; 4],
        changed_palettes: 0,
        control: 0,
        blend: 0,
        weights: 0,
        sprite_count: 0,
        line_layer: None,
        is_flat: false,
    };
}

/// Where a frame's tiles and cells go. Places count 32-bit words from the start of video memory.
///
/// The GBA queues the writes for the next vertical blank, and the compositor makes them at once.
/// Either way they take effect in the order of the calls.
pub trait VideoMemory {
    /// Copies `words` of the pack to `at`.
    fn copy(&mut self, at: usize, words: &'static [u32]);

    /// Lends room for `length` words that will go to `at`. The caller sets all of them, and asks
    /// for at most a screenful of tiles (4,800 words).
    fn stage(&mut self, at: usize, length: usize) -> &mut [u32];

    /// Like [`stage`](Self::stage), for words that neither the last frame nor an earlier write of
    /// this one uses. So a target that queues its writes can lend video memory itself.
    fn stage_unseen(&mut self, at: usize, length: usize) -> &mut [u32] {
        self.stage(at, length)
    }

    /// Writes `cells` down column `x` of the 32x32 screen at `at`, from row `top`, going on from
    /// row 0 after row 31.
    fn column(&mut self, at: usize, x: usize, top: usize, cells: &[u16; COLUMN_CELLS]);
}
