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

/// The `T` that `words` starts with, and the words after it.
#[inline(always)]
pub fn split<T: Pod>(words: &[u32]) -> Option<(&T, &[u32])> {
    let (first, rest) = words.split_at_checked(size_of::<T>() / 4)?;
    Some((bytemuck::try_from_bytes(bytemuck::cast_slice(first)).ok()?, rest))
}

/// The `T` that `words` starts with.
#[inline(always)]
pub fn head<T: Pod>(words: &[u32]) -> Option<&T> {
    split(words).map(|(first, _)| first)
}

/// The `count` values that `words` starts with.
#[inline(always)]
pub fn list<T: Pod>(words: &[u32], count: usize) -> Option<&[T]> {
    let bytes: &[u8] = bytemuck::cast_slice(words);
    bytemuck::try_cast_slice(bytes.get(..count.checked_mul(size_of::<T>())?)?).ok()
}
