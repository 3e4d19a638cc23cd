//! The Game Boy Advance's picture hardware, in software.
//!
//! This crate is internal: a game does not use it, and any release may change it.
//!
//! A [`Compositor`] keeps an image of video memory, and paints a [`Screen`] from it exactly as the
//! hardware would, for the part of the hardware that [`pockstep::target`] describes. Whatever a
//! screen holds, painting it neither panics nor reads out of bounds.
//!
//! ```
//! use pockstep::target::{HEIGHT, Screen, WIDTH};
//! use pockstep_compositor::Compositor;
//!
//! let (mut compositor, mut screen) = (Box::new(Compositor::NEW), Screen::BLANK);
//! screen.palettes[0][0] = 31; // A red backdrop.
//! let mut picture = [0; WIDTH * HEIGHT];
//! compositor.paint(&screen, &mut picture);
//! assert!(picture.iter().all(|&colour| colour == 31));
//! ```
//!
//! The hardware picks the front pixel of each place. That is too slow for a small processor, so
//! this paints whole tiles, back to front, into a [`Band`] of a few lines at a time.
#![no_std]

mod affine;
mod band;
mod brush;
mod colour;
mod layer;
mod roster;
mod sprite;

use pockstep::target::{
    COLUMN_CELLS, MAX_SPRITES, Picture, Screen, VIDEO_WORDS, VideoMemory, WIDTH,
};

pub use band::{BAND_LINES, BANDS, Band, Painter};
use colour::Palette;
pub use colour::{to_rgb555, to_rgb565};
use roster::Entry;

/// The words of video memory.
type Memory = [u32; VIDEO_WORDS];

/// An image of video memory, and the room that painting from it takes.
pub struct Compositor {
    memory: Memory,
    palettes: [Palette; 32],
    sprites: [Entry; MAX_SPRITES],
    /// The band being painted, without its sprites: what semi-transparent sprites mix with.
    scenery: Band,
}

impl Compositor {
    /// Blank video memory. Every byte is zero, so a static one takes no room in an image.
    pub const NEW: Self = Self {
        memory: [0; VIDEO_WORDS],
        palettes: [[0; 16]; 32],
        sprites: [Entry::NONE; MAX_SPRITES],
        scenery: Band::BLACK,
    };

    /// Paints the whole of `screen`.
    pub fn paint(&mut self, screen: &Screen, picture: &mut Picture) {
        let (mut painter, mut band) = (self.painter(screen), Band::BLACK);
        for (number, part) in picture.chunks_exact_mut(WIDTH * BAND_LINES).enumerate() {
            painter.paint(number, &mut band);
            for (pixel, &colour) in part.iter_mut().zip(band.lines.as_flattened()) {
                *pixel = to_rgb555(colour);
            }
        }
    }

    /// Gets ready to paint `screen` a band at a time, for a target with no room for a picture.
    pub fn painter<'a>(&'a mut self, screen: &'a Screen) -> Painter<'a> {
        Painter::new(self, screen)
    }
}

/// Makes the compiler hold `place` in a register and forget how it was worked out. Otherwise, on a
/// processor with eight registers, it works the address out again for every pixel.
#[inline(always)]
fn pinned<T>(place: &mut T) -> &mut T {
    #[cfg(pockstep_picosystem)]
    #[allow(clippy::pointers_in_nomem_asm_block, reason = "it is not read through")]
    // SAFETY: there is no instruction, so the pointer comes back as it went in.
    let place = unsafe {
        let mut pointer: *mut T = place;
        core::arch::asm!("/* {} */", inout(reg) pointer, options(pure, nomem, nostack, preserves_flags));
        &mut *pointer
    };
    place
}

impl VideoMemory for Compositor {
    fn copy(&mut self, at: usize, words: &'static [u32]) {
        self.stage(at, words.len()).copy_from_slice(words);
    }

    fn stage(&mut self, at: usize, length: usize) -> &mut [u32] {
        &mut self.memory[at..at + length]
    }

    fn column(&mut self, at: usize, x: usize, top: usize, cells: &[u16; COLUMN_CELLS]) {
        let screen: &mut [u16] = bytemuck::cast_slice_mut(self.stage(at, layer::SCREEN_WORDS));
        for (row, &cell) in (top..).zip(cells) {
            screen[row % 32 * 32 + x % 32] = cell;
        }
    }
}
