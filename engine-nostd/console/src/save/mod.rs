//! Saved records.

use crate::{Settings, State};

/// The size of a cartridge's storage.
pub const STORAGE_BYTES: usize = 32 * 1024;

/// Storage did not take a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// [`STORAGE_BYTES`] that outlast a power cut. Blank storage reads as 0xFF.
pub trait Storage {
    /// Fills `bytes` from offset `at`.
    fn read(&mut self, at: usize, bytes: &mut [u8]);
    /// Writes `bytes` at offset `at`.
    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError>;
}

#[derive(State)]
pub(crate) struct Records;
impl Records {
    pub(crate) fn settings(&self) -> Settings {
        Settings::DEFAULT
    }
}
pub(crate) struct Journal;
impl Journal {
    pub(crate) const NEW: Self = Self;
    pub(crate) fn mount(&mut self, _: &mut dyn Storage, _: &mut Records) {}
    pub(crate) fn step(&mut self, _: &mut dyn Storage, _: &Records) -> Result<(), StorageError> {
        Ok(())
    }
    pub(crate) fn is_behind(&self, _: &Records) -> bool {
        false
    }
    pub(crate) fn recheck(&mut self) {}
}
