//! What the tests of saves share.

mod api;
mod flash;
mod journal;

use std::collections::BTreeMap;

use super::format::{BLOCK_BYTES, Key};
use super::*;
use crate::State;
use crate::math::Random;

type Image = [u8; STORAGE_BYTES];
type Contents = BTreeMap<Key, Vec<u8>>;

static BLANK: Image = [0xFF; STORAGE_BYTES];

fn key(number: u32) -> Key {
    Key { game: 1 + number / 4, name: number % 2, slot: (number % 4 / 2) as u8 }
}

fn noise(seed: u32, length: usize) -> Vec<u8> {
    let mut random = Random::new(seed);
    (0..length).map(|_| random.bits() as u8).collect()
}

fn written(value: &impl State) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.write(&mut |part: &[u8]| bytes.extend(part));
    bytes
}

/// The saves of a console that is on.
struct Saves {
    records: Box<Records>,
    journal: Box<Journal>,
}

impl Saves {
    fn mount(storage: &mut dyn Storage) -> Self {
        let (mut records, mut journal) = (Box::new(Records::BLANK), Box::new(Journal::NEW));
        journal.mount(storage, &mut records);
        assert!(!journal.is_behind(&records));
        Self { records, journal }
    }

    fn put(&mut self, key: Key, bytes: &[u8]) -> Result<(), SaveError> {
        self.records
            .put(key, 1, usize::MAX, &|sink| bytes.chunks(7).for_each(|part| sink.put(part)))
    }

    fn step(&mut self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        self.journal.step(storage, &self.records)
    }

    /// Steps until the journal rests, and counts the steps.
    fn flush(&mut self, storage: &mut dyn Storage) -> Result<usize, StorageError> {
        for steps in 0..5000 {
            if !self.journal.is_behind(&self.records) {
                return Ok(steps);
            }
            self.step(storage)?;
        }
        panic!("the journal never rests");
    }

    fn keep(&mut self, storage: &mut dyn Storage, key: Key, bytes: &[u8]) {
        self.put(key, bytes).unwrap();
        self.flush(storage).unwrap();
    }

    fn contents(&self) -> Contents {
        let bytes = |key| self.records.get(key).unwrap().1.to_vec();
        self.records.entries().iter().map(|entry| (entry.key, bytes(entry.key))).collect()
    }
}

/// What a power-on finds, which must not include damage.
fn found(storage: &mut dyn Storage) -> Contents {
    let saves = Saves::mount(storage);
    assert_eq!(saves.records.damaged(), []);
    saves.contents()
}

/// Storage that passes each byte that is written through a function of the image and its place.
struct Watched<F>(Image, F);

impl<F: FnMut(&mut Image, usize, u8)> Storage for Watched<F> {
    fn read(&mut self, at: usize, bytes: &mut [u8]) {
        Storage::read(&mut self.0, at, bytes);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError> {
        (at..).zip(bytes).for_each(|(at, &byte)| self.1(&mut self.0, at, byte));
        Ok(())
    }
}

fn watched<F: FnMut(&mut Image, usize, u8)>(image: Image, write: F) -> Watched<F> {
    Watched(image, write)
}
