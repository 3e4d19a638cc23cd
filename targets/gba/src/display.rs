//! Hands each frame to the picture hardware, in the vertical blank.

use core::mem::{MaybeUninit, offset_of};

use pockstep::target::{
    COLUMN_CELLS, HEIGHT, MAX_SPRITES, Screen, Usage, VIDEO_WORDS, VideoMemory,
};

use crate::hardware::{self, BACKDROP, BGCNT, BLDALPHA, BLDCNT, DISPCNT, Dma, OAM, PALETTES, VRAM};
use crate::transfers::{COLUMN_WORDS, Transfers};
use crate::vblank;

/// Every matrix is spread over four entries of the sprite table.
const ENTRIES_PER_MATRIX: usize = 4;
const LAYER_REGISTER_WORDS: u32 = 6;
const _: () = assert!(offset_of!(Screen, scroll) == offset_of!(Screen, layers) + 8);
const _: () = assert!(offset_of!(Screen, layers) % 4 == 0 && offset_of!(Screen, lines) % 4 == 0);

/// The scroll of each line of the picture on show, while the next is drawn into `Screen`. The
/// channel reads one more after the last line.
#[unsafe(link_section = ".ewram.scrolls")]
static mut LINES: MaybeUninit<[u32; HEIGHT / 2 + 1]> = MaybeUninit::uninit();
static mut LINE_LAYER: Option<u8> = None;

/// What is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Picture,
    /// A picture of one colour, behind which video memory can change unseen.
    Flat,
    /// Nothing, while a late frame is copied.
    Black,
}

pub struct Display {
    transfers: Transfers,
    showing: Showing,
    /// How many entries of the hardware's sprite table may be switched on.
    live_sprites: usize,
    /// The palettes that differ from the last `Screen`'s.
    stale_palettes: u32,
}

impl Display {
    /// Shows black, and clears what a flash cart's menu may have left behind.
    ///
    /// # Safety
    /// Call it once.
    pub unsafe fn new() -> Self {
        show_black();
        clear_video_memory();
        // SAFETY: this is called once.
        let transfers = unsafe { Transfers::new() };
        Self { transfers, showing: Showing::Black, live_sprites: MAX_SPRITES, stale_palettes: !0 }
    }

    /// Makes the next frame send the whole sprite table and every palette.
    pub fn forget(&mut self) {
        (self.live_sprites, self.stale_palettes) = (MAX_SPRITES, !0);
    }

    /// Sleeps until the vertical blank, and shows `screen` from then on.
    #[inline(always)]
    pub fn show(&mut self, screen: &Screen, usage: &Usage) {
        if usage.is_late() && !screen.is_flat {
            self.copy_unseen();
        }
        let matrix_entries = usage.matrices as usize * ENTRIES_PER_MATRIX;
        self.live_sprites = self.live_sprites.max(matrix_entries);
        vblank::wait();
        pockstep::scope!("copy", self.send(screen));
    }

    /// Empties the queue ahead of time. If that could be seen, it costs a black frame.
    #[cold]
    #[inline(never)]
    fn copy_unseen(&mut self) {
        pockstep::scope!("copy unseen");
        if self.showing == Showing::Picture {
            vblank::wait();
            show_black();
            self.showing = Showing::Black;
            self.stale_palettes |= 1;
        }
        self.transfers.run();
    }

    /// Palettes go first and video memory last, so a flat frame's copies may overrun the blank.
    #[pockstep::hot]
    fn send(&mut self, screen: &Screen) {
        send_palettes(screen, screen.changed_palettes | self.stale_palettes);
        self.stale_palettes = 0;
        self.showing = if screen.is_flat { Showing::Flat } else { Showing::Picture };

        DISPCNT.write(screen.control);
        BLDCNT.write(screen.blend);
        BLDALPHA.write(screen.weights);
        let count = screen.sprite_count as usize;
        let entries = if count > self.live_sprites { count } else { self.live_sprites };
        self.live_sprites = count;
        // SAFETY: each copy stays inside `screen`, and goes to the hardware or to `LINES`. The
        // interrupt, which reads that, has just run.
        unsafe {
            let whole: *const Screen = screen;
            let layers = (&raw const (*whole).layers).cast();
            Dma::COPIES.start(layers, BGCNT.address(), Dma::WORDS | LAYER_REGISTER_WORDS);
            if entries != 0 {
                let words = 2 * if entries < MAX_SPRITES { entries } else { MAX_SPRITES } as u32;
                Dma::COPIES.start((&raw const screen.sprites).cast(), OAM, Dma::WORDS | words);
            }
            if let Some(_layer) = screen.line_layer {
                let (from, to) = ((&raw const screen.lines).cast(), &raw mut LINES as usize);
                Dma::COPIES.start(from, to, Dma::WORDS | (HEIGHT as u32 / 2));
            }
            (&raw mut LINE_LAYER).write_volatile(screen.line_layer);
        }
        rewind_lines();

        if !self.transfers.is_empty() {
            self.transfers.run();
        }
    }

    #[inline(always)]
    fn with_room(&mut self, staged_words: usize) -> &mut Transfers {
        if !self.transfers.has_room(staged_words) {
            self.copy_unseen();
        }
        &mut self.transfers
    }
}

impl VideoMemory for Display {
    fn copy(&mut self, at: usize, words: &'static [u32]) {
        self.with_room(0).copy(at, words);
    }

    fn stage(&mut self, at: usize, length: usize) -> &mut [u32] {
        self.with_room(length).stage(at, length)
    }

    fn stage_unseen(&mut self, at: usize, length: usize) -> &mut [u32] {
        assert!(at <= VIDEO_WORDS && length <= VIDEO_WORDS - at);
        // SAFETY: the words are in video memory, which only this value lends or copies to.
        unsafe { core::slice::from_raw_parts_mut((VRAM as *mut u32).add(at), length) }
    }

    fn column(&mut self, at: usize, x: usize, top: usize, cells: &[u16; COLUMN_CELLS]) {
        self.with_room(COLUMN_WORDS).column(at, x, top, cells);
    }
}

/// Sends each run of `changed` palettes in one copy.
#[inline(always)]
fn send_palettes(screen: &Screen, mut changed: u32) {
    let mut word = 0;
    while changed != 0 {
        let first = word;
        while changed & 1 != 0 {
            (changed, word) = (changed >> 1, word + 8);
        }
        if word != first {
            // SAFETY: 32 bits stand for 32 palettes of 8 words, here and in the hardware.
            unsafe {
                let from = (&raw const screen.palettes).cast::<u32>().add(first);
                Dma::COPIES.start(from, PALETTES + 4 * first, Dma::WORDS | (word - first) as u32);
            }
        }
        (changed, word) = (changed >> 1, word + 8);
    }
}

/// Sets the first line's scroll, and has DMA set each later one in the horizontal blank before it.
#[inline(always)]
pub fn rewind_lines() {
    Dma::LINES.stop();
    // SAFETY: the channel reads 160 values after the first, and then the interrupt stops it.
    unsafe {
        if let Some(layer) = (&raw const LINE_LAYER).read_volatile() {
            let (lines, scroll) = ((&raw const LINES).cast::<u16>(), hardware::bg_hofs(layer));
            scroll.write(lines.read_volatile());
            let control = Dma::AT_HBLANK | Dma::REPEAT | Dma::SAME_DESTINATION | 1;
            Dma::LINES.start(lines.add(1).cast(), scroll.address(), control);
        }
    }
}

/// With every layer off only the backdrop shows. The hardware's own blanking would be white.
fn show_black() {
    BACKDROP.write(0);
    BLDCNT.write(0);
    DISPCNT.write(0);
}

pub fn clear_video_memory() {
    // A source in ROM would advance, whatever the control word says, so this one is on the stack.
    let zero = core::hint::black_box(0);
    let control = Dma::WORDS | Dma::SAME_SOURCE | VIDEO_WORDS as u32;
    // SAFETY: it reads one word, and writes video memory.
    unsafe { Dma::COPIES.start(&raw const zero, VRAM, control) }
}
