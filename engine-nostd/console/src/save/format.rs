//! The layout of storage, which docs/saves.md describes: a label, then blocks. A copy of a record
//! is a head block and a chain of data blocks.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::{STORAGE_BYTES, Storage, StorageError};
use crate::State;

/// What the records of all games can take together.
pub(super) const MAX_TOTAL_BYTES: usize = 20 * 1024;
pub(super) const MAX_RECORDS: usize = 48;

pub(super) const BLOCK_BYTES: usize = 128;
pub(super) const BLOCKS: usize = STORAGE_BYTES / BLOCK_BYTES;
/// Block 0 is the label, so its number is free to mean "no block".
pub(super) const NO_BLOCK: u8 = 0;
pub(super) const USABLE_BLOCKS: usize = BLOCKS - 1;
const _: () = assert!(BLOCKS == 256, "a block's number is a byte");

/// How much of a record a data block holds. Its link and its tag follow.
pub(super) const DATA_BYTES: usize = BLOCK_BYTES - 2;
/// How much of a record its head holds. The header follows twice, then a link and a tag.
pub(super) const HEAD_BYTES: usize = DATA_BYTES - 2 * HEADER_BYTES;
const HEADER_BYTES: usize = 26;
const HEAD_TAG: u8 = b'H';
const DATA_TAG: u8 = b'D';

const MAGIC: &[u8; 8] = b"Pockstep";
pub(super) const FORMAT: u32 = 1;

pub(super) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(super) const fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// Puts the checksum of the rest of `bytes` in their last four.
pub(super) fn seal(bytes: &mut [u8]) {
    let (body, check) = bytes.split_at_mut(bytes.len() - 4);
    check.copy_from_slice(&checksum(body).to_le_bytes());
}

pub(super) fn is_sealed(bytes: &[u8]) -> bool {
    bytes.split_last_chunk().is_some_and(|(body, check)| checksum(body).to_le_bytes() == *check)
}

/// How many blocks a record of `length` bytes takes.
pub(super) fn blocks_for(length: usize) -> usize {
    // Dividing by `DATA_BYTES`, exactly for every length up to `MAX_TOTAL_BYTES`.
    const RECIPROCAL: usize = (1usize << 22).div_ceil(DATA_BYTES);
    1 + (((length + DATA_BYTES - 1 - HEAD_BYTES) * RECIPROCAL) >> 22)
}

/// The room that a record takes, in RAM and in storage.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub bytes: u16,
    pub blocks: u8,
}

impl Size {
    /// That of no record. An empty one has a head.
    pub const NONE: Self = Self { bytes: 0, blocks: 0 };

    pub fn of(length: u16) -> Self {
        Self { bytes: length, blocks: blocks_for(length.into()) as u8 }
    }
}

/// Whether records that take `total` blocks leave room to write a new copy of the `largest`.
pub(super) fn leaves_room(total: usize, largest: usize) -> bool {
    total + largest <= USABLE_BLOCKS
}

pub(super) fn start_of(block: u8) -> usize {
    usize::from(block) * BLOCK_BYTES
}

/// What a record is kept under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, State)]
pub(super) struct Key {
    pub game: u32,
    pub name: u32,
    pub slot: u8,
}

/// What tells two copies of a record apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(super) struct Summary {
    pub version: u16,
    pub length: u16,
    pub checksum: u32,
}

/// What a head says about its copy.
#[derive(Clone, Copy, Debug, State)]
pub(super) struct Header {
    pub key: Key,
    pub first_data_block: u8,
    pub summary: Summary,
    /// Higher than that of every copy written before.
    pub sequence: u32,
}

impl Header {
    /// The header of `block`, if it is a head. No one damaged byte can hide it, which is how a
    /// damaged copy is told from one that was never written.
    pub fn load(storage: &mut dyn Storage, block: u8) -> Option<Self> {
        let mut marks = [0; 2];
        storage.read(start_of(block) + DATA_BYTES, &mut marks);
        if marks[0] != NO_BLOCK && marks[1] != HEAD_TAG {
            return None;
        }
        [HEAD_BYTES, HEAD_BYTES + HEADER_BYTES].into_iter().find_map(|at| {
            let mut bytes = [0; HEADER_BYTES];
            storage.read(start_of(block) + at, &mut bytes);
            is_sealed(&bytes).then(|| crate::state::Source::new(&bytes).take().ok())?
        })
    }
}

/// The block after data block `block`.
pub(super) fn link_of(storage: &mut dyn Storage, block: u8) -> u8 {
    let mut link = [0];
    storage.read(start_of(block) + DATA_BYTES, &mut link);
    link[0]
}

/// The format that the label names, if there is a label.
pub(super) fn labelled_format(storage: &mut dyn Storage) -> Option<u32> {
    let mut label = [0; 16];
    storage.read(0, &mut label);
    let format = label.strip_prefix(MAGIC)?.first_chunk()?;
    is_sealed(&label).then_some(u32::from_le_bytes(*format))
}

/// Bytes on their way to storage. They are held as words, which compare four times as fast.
pub(super) struct Block([u32; BLOCK_BYTES / 4]);

impl Block {
    const BLANK: Self = Self([u32::MAX; BLOCK_BYTES / 4]);

    pub fn label(format: u32) -> Self {
        let mut block = Self::starting_with(MAGIC);
        block.bytes()[8..12].copy_from_slice(&format.to_le_bytes());
        seal(&mut block.bytes()[..16]);
        block
    }

    /// The last block of a chain links to itself: only a head may hold `NO_BLOCK` there.
    pub fn data(part: &[u8], link: u8) -> Self {
        let mut block = Self::starting_with(part);
        block.bytes()[DATA_BYTES..].copy_from_slice(&[link, DATA_TAG]);
        block
    }

    /// The header comes last, so that a write that was cut short leaves no head at all.
    pub fn head(part: &[u8], header: &Header) -> Self {
        let mut block = Self::starting_with(part);
        let (first, rest) = block.bytes()[HEAD_BYTES..].split_at_mut(HEADER_BYTES);
        let mut room = first.iter_mut();
        header.write(&mut |part: &[u8]| part.iter().zip(&mut room).for_each(|(a, b)| *b = *a));
        seal(first);
        rest[..HEADER_BYTES].copy_from_slice(first);
        rest[HEADER_BYTES..].copy_from_slice(&[NO_BLOCK, HEAD_TAG]);
        block
    }

    /// Writes this as block number `block`, and checks that it reads back.
    pub fn store(&self, storage: &mut dyn Storage, block: u8) -> Result<(), StorageError> {
        self.store_from(0, storage, block)
    }

    /// Makes `block` no longer a head. Its copy stays whole for as long as a header is left.
    pub fn wipe_header(storage: &mut dyn Storage, block: u8) -> Result<(), StorageError> {
        Self::BLANK.store_from(HEAD_BYTES, storage, block)
    }

    fn store_from(
        &self,
        at: usize,
        storage: &mut dyn Storage,
        block: u8,
    ) -> Result<(), StorageError> {
        storage.write(start_of(block) + at, &bytemuck::bytes_of(&self.0)[at..])?;
        let mut found = Self::BLANK;
        storage.read(start_of(block) + at, &mut found.bytes()[at..]);
        if self.0.iter().eq(&found.0) { Ok(()) } else { Err(StorageError) }
    }

    fn starting_with(part: &[u8]) -> Self {
        let mut block = Self::BLANK;
        block.bytes()[..part.len()].copy_from_slice(part);
        block
    }

    fn bytes(&mut self) -> &mut [u8] {
        bytemuck::bytes_of_mut(&mut self.0)
    }
}
