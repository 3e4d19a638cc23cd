//! The writes to video memory that wait for the vertical blank.

use core::mem::MaybeUninit;

use pockstep::target::COLUMN_CELLS;

use crate::hardware::{self, Dma, VRAM};

// Each is more than one vertical blank can copy, so only a frame that is late anyway runs out.
const MAX_TRANSFERS: usize = 1024;
const STAGING_WORDS: usize = 10 * 1024;

/// The processor stands still during a copy. This many words delay the interrupt by under four
/// lines, which the sound can bear.
const BURST_WORDS: usize = 512;
/// The staging that a column takes.
pub const COLUMN_WORDS: usize = COLUMN_CELLS.div_ceil(2);
const SCREEN_CELLS: usize = 32 * 32;

#[derive(Clone, Copy)]
enum Transfer {
    /// Places count words.
    Words { from: *const u32, at: u16, length: u16 },
    /// Places count cells: the screen's from the start of video memory, the first's within it.
    Column { from: *const u16, screen: u16, first: u16 },
}

struct Memory {
    list: [Transfer; MAX_TRANSFERS],
    staging: [u32; STAGING_WORDS],
}

#[unsafe(link_section = ".ewram.transfers")]
static mut MEMORY: MaybeUninit<Memory> = MaybeUninit::uninit();

/// A queue of writes. Ask [`has_room`](Self::has_room) before adding one.
pub struct Transfers {
    list: *mut Transfer,
    staging: *mut u32,
    count: usize,
    staged_words: usize,
}

impl Transfers {
    /// # Safety
    /// Call it once.
    pub unsafe fn new() -> Self {
        let memory = (&raw mut MEMORY).cast::<Memory>();
        // SAFETY: nothing else uses the static. Staging is lent out, so it must hold numbers.
        let (list, staging) = unsafe {
            (&raw mut (*memory).staging).write_bytes(0, 1);
            (&raw mut (*memory).list, &raw mut (*memory).staging)
        };
        Self { list: list.cast(), staging: staging.cast(), count: 0, staged_words: 0 }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Whether there is room for one more write, which stages `words`.
    #[inline(always)]
    pub fn has_room(&self, words: usize) -> bool {
        self.count < MAX_TRANSFERS && words <= STAGING_WORDS - self.staged_words
    }

    #[inline(always)]
    pub fn copy(&mut self, at: usize, words: &'static [u32]) {
        let (from, length) = (words.as_ptr(), words.len() as u16);
        self.push(Transfer::Words { from, at: at as u16, length }, 0);
    }

    #[inline(always)]
    pub fn stage(&mut self, at: usize, words: usize) -> &mut [u32] {
        let from = self.staging.wrapping_add(self.staged_words);
        self.push(Transfer::Words { from, at: at as u16, length: words as u16 }, words);
        // SAFETY: `push` has set these words aside.
        unsafe { core::slice::from_raw_parts_mut(from, words) }
    }

    #[inline(always)]
    pub fn column(&mut self, at: usize, x: usize, top: usize, cells: &[u16; COLUMN_CELLS]) {
        let from = self.staging.wrapping_add(self.staged_words).cast::<u16>();
        let (screen, first) = (2 * at as u16, (top * 32 + x) as u16);
        self.push(Transfer::Column { from, screen, first }, COLUMN_WORDS);
        // SAFETY: `push` has set these words aside.
        unsafe { from.copy_from_nonoverlapping(cells.as_ptr(), COLUMN_CELLS) }
    }

    #[inline(always)]
    fn push(&mut self, transfer: Transfer, staged_words: usize) {
        assert!(self.has_room(staged_words), "one write is larger than the GBA's staging");
        // SAFETY: there is room.
        unsafe { self.list.add(self.count).write(transfer) };
        self.count += 1;
        self.staged_words += staged_words;
    }

    /// Makes the writes, in order, and empties the queue.
    #[pockstep::hot]
    pub fn run(&mut self) {
        let (mut next, end) = (self.list, self.list.wrapping_add(self.count));
        (self.count, self.staged_words) = (0, 0);
        while next != end {
            // SAFETY: `push` wrote every transfer before `end`. Each reads from the pack or from
            // staging, and 16-bit places cannot lead out of video memory and its mirrors.
            unsafe {
                match *next {
                    Transfer::Words { from, at, length } => copy_words(from, at, length),
                    Transfer::Column { from, screen, first } => copy_column(from, screen, first),
                }
                next = next.add(1);
            }
        }
    }
}

#[inline(always)]
unsafe fn copy_words(mut from: *const u32, at: u16, length: u16) {
    let (mut to, mut left) = (VRAM + 4 * at as usize, length as usize);
    // SAFETY: the caller vouches for `from`.
    unsafe {
        while left > BURST_WORDS {
            Dma::COPIES.start(from, to, Dma::WORDS | BURST_WORDS as u32);
            (from, to, left) = (from.add(BURST_WORDS), to + 4 * BURST_WORDS, left - BURST_WORDS);
        }
        if left != 0 {
            Dma::COPIES.start(from, to, Dma::WORDS | left as u32);
        }
    }
}

/// DMA cannot skip from row to row, so the processor does this.
#[inline(always)]
unsafe fn copy_column(mut from: *const u16, screen: u16, first: u16) {
    // A count that the compiler could see would be unrolled, at 600 bytes of fast RAM.
    let end = core::hint::black_box(from.wrapping_add(COLUMN_CELLS));
    let mut cell = first as usize;
    while from != end {
        // SAFETY: the caller vouches for `from`.
        hardware::vram(screen as usize + cell % SCREEN_CELLS).write(unsafe { *from });
        (from, cell) = (from.wrapping_add(1), cell + 32);
    }
}
