//! Which texts are in video memory. They take slots of eight tiles, from the end of the sprites'.

use crate::video::{Key, SPRITE_TILES};

const MAX_TEXTS: usize = 64;
const MAX_PIECES: usize = 96;
const SLOT_TILES: usize = 8;
/// The slot after a text's last.
pub(super) const END: u8 = u8::MAX;

/// One hardware sprite of a text.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) x: i16,
    pub(super) y: i16,
    /// Its width in tiles; 0 in a free slot.
    pub(super) columns: u8,
    pub(super) next: u8,
}

/// One text.
#[derive(Clone, Copy)]
pub(super) struct Block {
    key: Key,
    pub(super) first: u8,
    /// Whether there was room for all of it.
    pub(super) is_whole: bool,
    is_shown: bool,
}

pub(crate) struct TextMemory {
    blocks: heapless::Vec<Block, MAX_TEXTS>,
    pieces: [Piece; MAX_PIECES],
    /// No slot from here on is taken.
    end: u8,
    /// No slot before this is free.
    lowest_free: u8,
    /// Texts mostly come in the same order each frame, so the one after the last found is tried first.
    search_from: u8,
}

pub(super) fn first_tile(slot: u8) -> usize {
    SPRITE_TILES - SLOT_TILES * (usize::from(slot) + 1)
}

impl TextMemory {
    pub(crate) const EMPTY: Self = Self {
        blocks: heapless::Vec::new(),
        pieces: [Piece { x: 0, y: 0, columns: 0, next: 0 }; MAX_PIECES],
        end: 0,
        lowest_free: 0,
        search_from: 0,
    };

    pub(crate) fn clear(&mut self) {
        self.blocks.iter_mut().for_each(|block| block.is_shown = false);
        self.sweep();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// How many tiles, at the end of the sprites', text may be using.
    pub(crate) fn tiles(&self) -> usize {
        usize::from(self.end) * SLOT_TILES
    }

    /// Ends a frame: frees the texts that it did not show.
    pub(crate) fn sweep(&mut self) {
        if self.blocks.is_empty() {
            return;
        }
        self.blocks.retain_mut(|block| {
            let mut slot = if block.is_shown { END } else { block.first };
            while let Some(piece) = self.pieces.get_mut(usize::from(slot)) {
                self.lowest_free = self.lowest_free.min(slot);
                (piece.columns, slot) = (0, piece.next);
            }
            core::mem::take(&mut block.is_shown)
        });
        while self.end > 0 && self.pieces[usize::from(self.end - 1)].columns == 0 {
            self.end -= 1;
        }
        self.search_from = 0;
    }

    /// The text with this key, which is then kept for the next frame.
    pub(super) fn find(&mut self, key: Key) -> Option<Block> {
        let from = usize::from(self.search_from);
        let is_next = self.blocks.get(from).is_some_and(|block| block.key == key);
        let index = if is_next { from } else { self.blocks.iter().position(|b| b.key == key)? };
        self.search_from = index as u8 + 1;
        self.blocks[index].is_shown = true;
        Some(self.blocks[index])
    }

    pub(super) fn piece(&self, slot: u8) -> Option<Piece> {
        self.pieces.get(usize::from(slot)).copied()
    }

    pub(super) fn has_room_for_text(&self) -> bool {
        !self.blocks.is_full()
    }

    /// Gives `piece` a slot.
    pub(super) fn add_piece(&mut self, piece: Piece) -> Option<u8> {
        let mut slots = self.lowest_free..MAX_PIECES as u8;
        let slot = slots.find(|&slot| self.pieces[usize::from(slot)].columns == 0)?;
        self.pieces[usize::from(slot)] = piece;
        (self.lowest_free, self.end) = (slot + 1, self.end.max(slot + 1));
        Some(slot)
    }

    /// Adds a text whose pieces are linked from the slot `first`.
    pub(super) fn add_text(&mut self, key: Key, first: u8, is_whole: bool) -> Block {
        let block = Block { key, first, is_whole, is_shown: true };
        _ = self.blocks.push(block);
        block
    }
}
