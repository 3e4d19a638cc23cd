//! The layout of a pack, shared with the tool that builds one.
//!
//! A pack is little-endian 32-bit words: a [`Header`], a [`Shelf`] for each game, then directories
//! and items. A directory holds each item's place, and an item starts with its length in words.
//! Places inside an item count words from the one after its length. A pack is rebuilt with its
//! game, so the layout has no version.
#![allow(missing_docs)]

use bytemuck::{Pod, Zeroable};

pub const MAGIC: u32 = u32::from_le_bytes(*b"PkSt");

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    pub magic: u32,
    pub length_words: u32,
    pub hash: [u32; 2],
    pub shelves: u32,
}

/// One game's ids. Every shelf starts with the blank id and the engine's own.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Shelf {
    pub number: u32,
    pub name_hash: u32,
    pub directory_at: u32,
    pub ids: u32,
}

/// The `T` that starts at word `index`.
#[inline(always)]
pub fn at<T: Pod>(words: &[u32], index: usize) -> Option<&T> {
    const { assert!(align_of::<T>() <= 4 && size_of::<T>().is_multiple_of(4)) };
    if index > words.len() || words.len() - index < size_of::<T>() / 4 {
        return None;
    }
    // SAFETY: a `T` fits there and is aligned, and any bytes are a valid one. This is bytemuck's
    // cast, written out because that is too deep to be inlined into the GBA's ARM code.
    Some(unsafe { &*words.as_ptr().add(index).cast() })
}

/// The `T` that `words` starts with.
#[inline(always)]
pub fn head<T: Pod>(words: &[u32]) -> Option<&T> {
    at(words, 0)
}

/// The `T` that `words` starts with, and the words after it.
#[inline(always)]
pub fn split<T: Pod>(words: &[u32]) -> Option<(&T, &[u32])> {
    Some((head(words)?, &words[size_of::<T>() / 4..]))
}

/// The `count` values that `words` starts with.
#[inline(always)]
pub fn list<T: Pod>(words: &[u32], count: usize) -> Option<&[T]> {
    let bytes: &[u8] = bytemuck::cast_slice(words);
    bytemuck::try_cast_slice(bytes.get(..count.checked_mul(size_of::<T>())?)?).ok()
}
