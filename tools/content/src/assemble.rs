//! Lays items and directories out as a pack.

use std::collections::HashMap;

use bytemuck::Pod;
use pockstep::pack::format::{Header, MAGIC, Shelf};
use pockstep::state::{Hasher, Sink};

/// Words that are being put together, for a pack or for one of its items.
#[derive(Clone, Default)]
pub(crate) struct Words(pub(crate) Vec<u32>);

impl Words {
    /// Appends `values`, padded to a whole word, and gives their place.
    pub(crate) fn add<T: Pod>(&mut self, values: &[T]) -> u32 {
        let (at, bytes) = (self.0.len(), bytemuck::cast_slice::<T, u8>(values));
        self.0.resize(at + bytes.len().div_ceil(4), 0);
        self.set(at, values);
        at as u32
    }

    /// Appends room for `count` values, to be [`set`](Self::set) when they are known.
    pub(crate) fn reserve<T: Pod>(&mut self, count: usize) -> usize {
        self.add(&vec![T::zeroed(); count]) as usize
    }

    pub(crate) fn set<T: Pod>(&mut self, at: usize, values: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(values);
        bytemuck::cast_slice_mut(&mut self.0[at..])[..bytes.len()].copy_from_slice(bytes);
    }
}

/// A pack that is being built.
#[derive(Clone, Default)]
pub(crate) struct Assembler {
    items: Words,
    /// Where each distinct item is among `items`.
    places: HashMap<Vec<u32>, u32>,
    shelves: Vec<(u32, Vec<u32>)>,
}

impl Assembler {
    /// Stores an item, once however many games have it, and gives its entry for a directory.
    pub(crate) fn add_item(&mut self, item: Vec<u32>) -> u32 {
        *self.places.entry(item).or_insert_with_key(|item| {
            let at = self.items.add(&[item.len() as u32]);
            self.items.add(item);
            at
        })
    }

    pub(crate) fn add_shelf(&mut self, name: &str, directory: Vec<u32>) {
        self.shelves.push((hash(name.as_bytes()) as u32, directory));
    }

    pub(crate) fn finish(self) -> Vec<u32> {
        let mut pack = Words::default();
        pack.reserve::<Header>(1);
        let shelves_at = pack.reserve::<Shelf>(self.shelves.len());
        let items_at = pack.add(&self.items.0);
        let shelves = (0..).zip(&self.shelves).map(|(number, (name_hash, directory))| {
            let places: Vec<u32> = directory.iter().map(|at| at.saturating_add(items_at)).collect();
            let directory_at = pack.add(&places);
            Shelf { number, name_hash: *name_hash, directory_at, ids: places.len() as u32 }
        });
        let shelves: Vec<Shelf> = shelves.collect();
        pack.set(shelves_at, &shelves);
        let header = Header {
            magic: MAGIC,
            length_words: pack.0.len() as u32,
            hash: bytemuck::cast(hash(bytemuck::cast_slice(&pack.0))),
            shelves: shelves.len() as u32,
        };
        pack.set(0, &[header]);
        pack.0
    }
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = Hasher::EMPTY;
    hasher.put(bytes);
    hasher.finish()
}
