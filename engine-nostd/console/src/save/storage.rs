//! What a target provides for saves.

/// The size of a cartridge's storage.
pub const STORAGE_BYTES: usize = 32 * 1024;

/// Storage did not take a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

impl core::fmt::Display for StorageError {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("storage did not take a write")
    }
}

impl core::error::Error for StorageError {}

/// [`STORAGE_BYTES`] that outlast a power cut. Blank storage reads as 0xFF.
///
/// Writes must land in the order of the calls. One that is cut short may leave anything in its own
/// bytes, but must not touch others. The journal reads back whatever it writes.
pub trait Storage {
    /// Fills `bytes` from offset `at`.
    fn read(&mut self, at: usize, bytes: &mut [u8]);
    /// Writes `bytes` at offset `at`.
    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError>;
}

/// Storage in memory, which is also what a `.sav` file holds. A blank one is filled with 0xFF.
impl Storage for [u8; STORAGE_BYTES] {
    fn read(&mut self, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self[at..][..bytes.len()]);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError> {
        self[at..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}
