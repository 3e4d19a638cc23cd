//! What storage holds, and which of its blocks are free.

use core::cmp::Ordering;

use heapless::Vec;

use super::format::{
    self, BLOCKS, Key, MAX_RECORDS, MAX_TOTAL_BYTES, NO_BLOCK, Size, Summary, USABLE_BLOCKS,
};
use super::records::Records;

/// A record as storage has it.
pub(super) struct Stored {
    pub key: Key,
    /// The revision in [`Records`] that storage is known to match.
    pub revision: Option<u32>,
    /// What the current copy holds, unless there may be a newer head that is damaged or unchecked.
    pub summary: Option<Summary>,
    /// The head of the current copy, whose blocks nothing may overwrite.
    pub current: u8,
    pub size: Size,
    /// The head of the copy before, which stays until its blocks are needed.
    pub fallback: u8,
}

/// The blocks of every copy that is kept, as chains that never share a block.
pub(super) struct Space {
    links: [u8; BLOCKS],
    is_taken: [bool; BLOCKS],
    taken_count: usize,
}

impl Space {
    pub fn free_count(&self) -> usize {
        USABLE_BLOCKS - self.taken_count
    }

    /// The block after `block` in its chain, or `NO_BLOCK`.
    pub fn next(&self, block: u8) -> u8 {
        self.links[usize::from(block)]
    }

    /// Adds `block` to the chain that ends with `last`, or starts one if that is `NO_BLOCK`.
    /// Tells whether the block was free.
    #[inline]
    pub fn take(&mut self, block: u8, last: u8) -> bool {
        let is_free = block != NO_BLOCK && !self.is_taken[usize::from(block)];
        if is_free {
            self.is_taken[usize::from(block)] = true;
            self.taken_count += 1;
            self.links[usize::from(last)] = block;
            self.links[usize::from(block)] = NO_BLOCK;
        }
        is_free
    }

    /// Makes a chain of the first `count` free blocks after `block`, and gives its head.
    pub fn take_chain(&mut self, count: usize, mut block: u8) -> u8 {
        assert!((1..=self.free_count()).contains(&count));
        let mut last = NO_BLOCK;
        for _ in 0..count {
            block = block.wrapping_add(1);
            while !self.take(block, last) {
                block = block.wrapping_add(1);
            }
            last = block;
        }
        // The first block was linked to "no block".
        self.next(NO_BLOCK)
    }

    /// Frees the chain that starts at `head`, which is left as `NO_BLOCK`.
    pub fn release(&mut self, head: &mut u8) {
        while *head != NO_BLOCK {
            self.is_taken[usize::from(*head)] = false;
            self.taken_count -= 1;
            *head = self.next(*head);
        }
    }
}

pub(super) struct Ledger {
    /// Sorted by key.
    pub stored: Vec<Stored, MAX_RECORDS>,
    pub space: Space,
    /// Includes every block that holds a head, however old.
    pub may_be_head: [bool; BLOCKS],
    /// The highest sequence number in storage.
    pub sequence: u32,
    pub has_label: bool,
    /// Storage holds what this build cannot keep whole, so nothing may be written.
    pub is_read_only: bool,
}

impl Ledger {
    pub const EMPTY: Self = Self {
        stored: Vec::new(),
        space: Space { links: [NO_BLOCK; BLOCKS], is_taken: [false; BLOCKS], taken_count: 0 },
        may_be_head: [false; BLOCKS],
        sequence: 0,
        has_label: false,
        is_read_only: false,
    };

    pub fn find(&self, key: Key) -> Result<usize, usize> {
        self.stored.binary_search_by(|stored| stored.key.cmp(&key))
    }

    /// The index of `key`, which is added with no copies if it is new and there is room.
    pub fn find_or_add(&mut self, key: Key) -> Option<usize> {
        let (current, fallback) = (NO_BLOCK, NO_BLOCK);
        let new =
            Stored { key, revision: None, summary: None, current, size: Size::NONE, fallback };
        self.find(key).or_else(|index| self.stored.insert(index, new).map(|()| index)).ok()
    }

    /// Frees the largest fallback copy, and tells whether there was one.
    pub fn drop_a_fallback(&mut self) -> bool {
        let kept = self.stored.iter_mut().filter(|stored| stored.fallback != NO_BLOCK);
        let largest = kept.max_by_key(|stored| stored.size.blocks);
        largest.map(|stored| self.space.release(&mut stored.fallback)).is_some()
    }

    /// Calls `each`, in order, with every key for which storage may differ from `records`, and
    /// whether there is room to put that right now.
    ///
    /// Storage must keep within the limits at every moment, since the power can go at any, so a
    /// record that grows may have to wait. Those that shrink or go never do, and once they are done
    /// the rest fit, as they do in `records`.
    pub fn differences(&self, records: &Records, mut each: impl FnMut(Key, bool)) {
        let (mut total_bytes, mut total_blocks, mut largest_blocks) = (0, 0, 0);
        for Stored { size, .. } in &self.stored {
            total_bytes += usize::from(size.bytes);
            total_blocks += usize::from(size.blocks);
            largest_blocks = largest_blocks.max(size.blocks);
        }
        let fits = |new: Size, old: Size| {
            if new.bytes <= old.bytes && new.blocks <= old.blocks {
                return format::leaves_room(total_blocks, new.blocks.into());
            }
            let total_blocks = total_blocks + usize::from(new.blocks - old.blocks);
            total_bytes + usize::from(new.bytes - old.bytes) <= MAX_TOTAL_BYTES
                && format::leaves_room(total_blocks, largest_blocks.max(new.blocks).into())
        };
        let (mut entries, mut all_stored) = (records.entries(), &self.stored[..]);
        loop {
            // Nearly all are up to date, and this is far quicker than ordering them.
            while let ([entry, later_entries @ ..], [stored, later_stored @ ..]) =
                (entries, all_stored)
                && stored.revision == Some(entry.revision)
                && stored.key == entry.key
            {
                (entries, all_stored) = (later_entries, later_stored);
            }
            let order = match (entries, all_stored) {
                ([], []) => return,
                ([entry, ..], [stored, ..]) => entry.key.cmp(&stored.key),
                (_, []) => Ordering::Less,
                ([], _) => Ordering::Greater,
            };
            let entry = if order.is_le() { entries.split_off_first() } else { None };
            let stored = if order.is_ge() { all_stored.split_off_first() } else { None };
            match (entry, stored) {
                (Some(entry), None) => {
                    each(entry.key, !self.stored.is_full() && fits(entry.size, Size::NONE))
                }
                (None, Some(stored)) => each(stored.key, true),
                (Some(entry), Some(stored)) => each(entry.key, fits(entry.size, stored.size)),
                (None, None) => {}
            }
        }
    }
}
