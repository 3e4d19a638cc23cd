//! Video memory, with a count of what writing to it costs the GBA.

use crate::target::{COLUMN_CELLS, VideoMemory};

// Measured in mGBA, and rounded up.
const SET_UP_CYCLES: usize = 60;
const ROM_CYCLES_PER_4_WORDS: usize = 25;
const STAGED_CYCLES_PER_4_WORDS: usize = 33;
const COLUMN_CYCLES: usize = 400;

pub(crate) struct Port<'a> {
    memory: &'a mut dyn VideoMemory,
    pub(super) cycles: usize,
    pub(super) direct_words: usize,
    /// The caches still tell what the picture on show uses: this frame is not being drawn again.
    pub(super) is_first_try: bool,
}

impl<'a> Port<'a> {
    pub(super) fn new(memory: &'a mut dyn VideoMemory, is_first_try: bool) -> Self {
        Self { memory, cycles: 0, direct_words: 0, is_first_try }
    }

    pub(super) fn copy(&mut self, at: usize, words: &'static [u32]) {
        if !words.is_empty() {
            self.cycles += SET_UP_CYCLES + words.len() / 4 * ROM_CYCLES_PER_4_WORDS;
            self.memory.copy(at, words);
        }
    }

    pub(crate) fn stage(&mut self, at: usize, length: usize) -> &mut [u32] {
        self.cycles += SET_UP_CYCLES + length / 4 * STAGED_CYCLES_PER_4_WORDS;
        self.memory.stage(at, length)
    }

    /// This takes none of the vertical blank.
    pub(super) fn stage_unseen(&mut self, at: usize, length: usize) -> &mut [u32] {
        self.direct_words += length;
        self.memory.stage_unseen(at, length)
    }

    pub(super) fn column(&mut self, at: usize, x: usize, top: usize, cells: &[u16; COLUMN_CELLS]) {
        self.cycles += COLUMN_CYCLES;
        self.memory.column(at, x, top, cells);
    }
}
