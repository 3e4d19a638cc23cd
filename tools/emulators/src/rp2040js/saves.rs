//! Converts between a `.sav` file and the wear-levelled pages that hold it in flash.

use anyhow::{Result, anyhow, ensure};
use pockstep::target::{FlashStorage, MemoryFlash, STORAGE_BYTES, Storage, StorageError};

/// A region of `region_bytes` that holds `storage`. What `storage` lacks is blank.
pub(super) fn to_flash(storage: &[u8], region_bytes: usize) -> Result<Vec<u8>> {
    ensure!(
        storage.len() <= STORAGE_BYTES,
        "a save has {STORAGE_BYTES} bytes at most, and this has {}",
        storage.len()
    );
    let mut region = vec![0xFF; region_bytes];
    let flash = FlashStorage::new(MemoryFlash(&mut region));
    flash.and_then(|mut flash| flash.write(0, storage)).map_err(unusable)?;
    Ok(region)
}

/// The storage that `region` holds.
pub(super) fn from_flash(mut region: Vec<u8>) -> Result<Vec<u8>> {
    let mut storage = vec![0; STORAGE_BYTES];
    FlashStorage::new(MemoryFlash(&mut region)).map_err(unusable)?.read(0, &mut storage);
    Ok(storage)
}

fn unusable(_: StorageError) -> anyhow::Error {
    anyhow!("the firmware's save region cannot hold a save")
}
