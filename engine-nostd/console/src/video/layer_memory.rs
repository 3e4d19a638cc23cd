//! Room for layers' tiles and palettes.
//!
//! Each frame hands it out from the start, in the order asked. Tiles that land where the last
//! frame had them are not copied again.

use core::mem::MaybeUninit;

use super::format::MAX_MAP_TILES;
use super::list::List;
use super::patch::{MAX_PATCHES, Patch};
use super::stream::Window;
use super::{Frame, Key, Limit};
use crate::level::format::MAX_RHYTHMS;

/// Screens take the rest of the layers' 64 KiB.
const MAX_TILES: u16 = 1664;
/// A layer's tiles are counted from a multiple of this.
const BANK_TILES: u16 = 512;
const MAX_BLOCKS: usize = MAX_PATCHES + 12 + MAX_RHYTHMS;
/// Screens are numbered from this one: the double one for scrolling by line, then each layer's.
pub(super) const WIDE_SCREEN: usize = 26;
/// The words of a screen of 32x32 cells.
pub(super) const SCREEN_WORDS: usize = 512;

/// A run of tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Block {
    key: Key,
    first: u16,
    count: u16,
}

pub(super) struct LayerMemory {
    /// The last frame's blocks.
    pub(super) blocks: heapless::Vec<Block, MAX_BLOCKS>,
    /// What each layer's screen holds, and last what the wide one does, if it is a map.
    pub(super) windows: [Option<Window>; 5],
    /// The patches that the other screens hold.
    pub(super) patches: heapless::Vec<Patch, MAX_PATCHES>,
}

impl LayerMemory {
    pub(super) const EMPTY: Self =
        Self { blocks: heapless::Vec::new(), windows: [None; 5], patches: heapless::Vec::new() };

    pub(super) fn clear(&mut self) {
        *self = Self::EMPTY;
    }
}

/// What this frame has handed out.
pub(super) struct Room<'a> {
    pub(super) blocks: List<'a, Block>,
    pub(super) tiles: u16,
    pub(super) palettes: u8,
}

impl<'a> Room<'a> {
    #[inline(always)]
    pub(super) fn new(blocks: &'a mut MaybeUninit<[Block; MAX_BLOCKS]>) -> Self {
        Self { blocks: List::new(blocks), tiles: 0, palettes: 0 }
    }

    /// Starts a layer that needs `count` tiles, and gives the bank that it counts them from.
    pub(super) fn open_bank(&mut self, count: u16) -> Bank {
        if usize::from(self.tiles % BANK_TILES + count) > MAX_MAP_TILES {
            self.tiles = self.tiles.next_multiple_of(BANK_TILES);
        }
        Bank(self.tiles / BANK_TILES)
    }
}

/// Where a layer counts its tiles from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bank(pub(super) u16);

impl Bank {
    /// What a cell of this layer holds to show `tile` in the palette of `slot`.
    pub(super) fn cell(self, tile: u16, slot: u8) -> u16 {
        (tile - self.0 * BANK_TILES) | u16::from(slot) << 12
    }
}

/// Tiles that have been given room.
pub(super) struct Lease {
    pub(super) first: u16,
    /// Whether video memory has yet to be filled.
    pub(super) is_new: bool,
}

impl Frame<'_> {
    /// Room for `count` tiles that a layer in `bank` can reach.
    pub(super) fn lease_tiles(&mut self, bank: Bank, key: Key, count: u16) -> Option<Lease> {
        let room = &mut self.layers.room;
        let block = Block { key, first: room.tiles, count };
        let end = MAX_TILES.min(bank.0 * BANK_TILES + MAX_MAP_TILES as u16);
        if block.first + count > end || room.blocks.push(block).is_err() {
            self.limits.add(Limit::LayerMemory);
            return None;
        }
        room.tiles += count;
        Some(Lease { first: block.first, is_new: self.is_new(&block) })
    }

    /// Notes that some leased tiles now show `key`, and tells whether they did not before.
    pub(super) fn refill_tiles(&mut self, key: Key, first: u16, count: u16) -> bool {
        let block = Block { key, first, count };
        _ = self.layers.room.blocks.push(block);
        self.is_new(&block)
    }

    /// Whether the last frame lacked this frame's latest block. Mostly it had it at the same turn.
    fn is_new(&self, block: &Block) -> bool {
        let (old, turn) = (&self.caches.layers.blocks, self.layers.room.blocks.len());
        old.get(turn.wrapping_sub(1)) != Some(block) && !old.contains(block)
    }

    /// Slots for some palettes, which are eight words each. Gives the first.
    pub(super) fn lease_palettes(&mut self, words: &'static [u32], interface: bool) -> Option<u8> {
        let (palettes, _) = words.as_chunks();
        let first = self.layers.room.palettes;
        if usize::from(first) + palettes.len() > 16 {
            self.limits.add(Limit::LayerMemory);
            return None;
        }
        for (slot, colours) in (first.into()..).zip(palettes) {
            self.caches.palettes.set(slot, colours, interface);
        }
        self.layers.room.palettes += palettes.len() as u8;
        Some(first)
    }
}
