//! The cartridge's battery-backed memory, which has an 8-bit bus.

use pockstep::target::{Storage, StorageError};

use crate::hardware::sram;

pub struct Sram;

impl Storage for Sram {
    fn read(&mut self, at: usize, bytes: &mut [u8]) {
        read(at, bytes);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError> {
        write(at, bytes)
    }
}

/// SRAM shares the cartridge's bus with ROM, so the code that reads it must run from RAM.
#[pockstep::hot]
fn read(mut at: usize, mut bytes: &mut [u8]) {
    while let [byte, rest @ ..] = bytes {
        *byte = sram(at).read();
        (at, bytes) = (at + 1, rest);
    }
}

/// Reads each byte back, which is the only way to notice that a cartridge has no SRAM.
#[pockstep::hot]
fn write(mut at: usize, mut bytes: &[u8]) -> Result<(), StorageError> {
    while let [byte, rest @ ..] = bytes {
        sram(at).write(*byte);
        if sram(at).read() != *byte {
            return Err(StorageError);
        }
        (at, bytes) = (at + 1, rest);
    }
    Ok(())
}
