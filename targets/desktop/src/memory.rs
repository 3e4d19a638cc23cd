//! Storage that lasts as long as the program.

use pockstep::target::{STORAGE_BYTES, Storage, StorageError};

/// What an unwritten byte of storage reads as.
pub(crate) const BLANK_BYTE: u8 = 0xFF;

/// A cartridge's storage, in memory.
#[derive(Clone, Debug)]
pub struct MemoryStorage(Vec<u8>);

impl MemoryStorage {
    /// Storage that starts with `bytes`, as in a `.sav` file, and is blank after them.
    pub fn new(bytes: &[u8]) -> Self {
        let mut all = bytes.to_vec();
        all.resize(STORAGE_BYTES, BLANK_BYTE);
        Self(all)
    }
}

impl Storage for MemoryStorage {
    fn read(&mut self, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0[at..][..bytes.len()]);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.get_mut(at..at + bytes.len()).ok_or(StorageError)?.copy_from_slice(bytes);
        Ok(())
    }
}
