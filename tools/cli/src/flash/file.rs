//! Checks that a file is an image, and is safe to flash.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pockstep_desktop::replay::Error;
use pockstep_images::Handheld;

/// The largest ROM, and also a UF2 of all of the PicoSystem's flash.
const MAX_BYTES: u64 = 32 << 20;
/// How the names end of what flash carts and emulators keep beside a ROM.
const SAVE_EXTENSIONS: [&str; 10] =
    ["sav", "srm", "sra", "sa1", "eep", "fla", "rtc", "rts", "sgm", "state"];

const UF2_BLOCK_BYTES: usize = 512;
const UF2_START: [u32; 2] = [0x0A32_4655, 0x9E5D_5157];
const UF2_END: u32 = 0x0AB1_6F30;
const UF2_HAS_FAMILY: u32 = 0x2000;
const RP2040_FAMILY: u32 = 0xE48B_FF56;
const PAGE_BYTES: u32 = 256;
const FLASH: Range<u32> = 0x1000_0000..0x1100_0000;
const RAM: Range<u32> = 0x2000_0000..0x2004_2000;
/// Where the firmware keeps saves. It is whole sectors, so erasing for other pages spares it.
const SAVES: Range<u32> = 0x10F0_0000..0x10F4_0000;

const REBUILD: &str = "make an image with `pockstep build gba` or `pockstep build picosystem`";

/// An image that has passed its checks.
pub(super) struct ImageFile {
    /// Its name on a drive, which ends in the handheld's extension and so is never a save's.
    pub(super) name: PathBuf,
    pub(super) handheld: Handheld,
    pub(super) bytes: Vec<u8>,
}

impl ImageFile {
    /// Reads the file that the user named, which must suit `wanted`.
    pub(super) fn read(path: &Path, wanted: Option<Handheld>) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        ensure!(
            !SAVE_EXTENSIONS.iter().any(|save| extension.eq_ignore_ascii_case(save)),
            Error::new(path, "is a save, and `flash` never copies one", "name a .gba or a .uf2")
        );
        let help = "name a .gba or a .uf2, or build a game with `--game GAME`";
        let unreadable = |error| Error::new(path, format!("cannot be read: {error}"), help);
        let about = path.metadata().map_err(unreadable)?;
        ensure!(about.is_file(), Error::new(path, "is not a file", help));
        let problem = format!("is larger than an image's {} MiB", MAX_BYTES >> 20);
        ensure!(about.len() <= MAX_BYTES, Error::new(path, problem, REBUILD));

        let file = Self::new(path, fs::read(path).map_err(unreadable)?)?;
        let problem = format!("is an image for `{}`", file.handheld);
        let suits = wanted.is_none_or(|wanted| wanted == file.handheld);
        ensure!(suits, Error::new(path, problem, "leave `--on` out, or name another file"));
        Ok(file)
    }

    /// Checks the `bytes` of the file at `path`. They say what it is; its name does not.
    pub(super) fn new(path: &Path, bytes: Vec<u8>) -> Result<Self> {
        let (handheld, checked) = if bytes.starts_with(&UF2_START[0].to_le_bytes()) {
            (Handheld::PicoSystem, check_uf2(&bytes))
        } else {
            (Handheld::Gba, check_rom(&bytes))
        };
        checked.map_err(|problem| Error::new(path, problem, REBUILD))?;
        let mut name = PathBuf::from(path.file_name().unwrap_or_default());
        if !name.extension().is_some_and(|old| old.eq_ignore_ascii_case(handheld.extension())) {
            name.add_extension(handheld.extension());
        }
        Ok(Self { name, handheld, bytes })
    }
}

/// Checks the header's fixed byte and its checksum, without which a console will not start.
fn check_rom(rom: &[u8]) -> Result<(), String> {
    let header = rom.first_chunk::<192>().filter(|header| header[0xB2] == 0x96);
    let header = header.ok_or("is neither a GBA ROM nor a UF2 file")?;
    match header[0xA0..=0xBD].iter().fold(0x19_u8, |sum, &byte| sum.wrapping_add(byte)) {
        0 => Ok(()),
        _ => Err("has a GBA header whose checksum is wrong".into()),
    }
}

/// Checks what the boot ROM would pass over in silence, and then wait for without end.
fn check_uf2(file: &[u8]) -> Result<(), String> {
    let (blocks, []) = file.as_chunks::<UF2_BLOCK_BYTES>() else {
        return Err("is a UF2 file that ends in the middle of a block".into());
    };
    let mut is_seen = vec![false; blocks.len()];
    for (index, block) in blocks.iter().enumerate() {
        check_block(block, &mut is_seen).map_err(|problem| format!("block {index} {problem}"))?;
    }
    Ok(())
}

fn check_block(block: &[u8; UF2_BLOCK_BYTES], is_seen: &mut [bool]) -> Result<(), String> {
    let word = |at: usize| u32::from_le_bytes(block.as_chunks().0[at]);
    let [flags, address, length, number, count, family] = [2, 3, 4, 5, 6, 7].map(word);
    let held = is_seen.len();
    let mut is_repeated =
        || is_seen.get_mut(number as usize).is_none_or(|it| std::mem::replace(it, true));
    Err(if [word(0), word(1)] != UF2_START || word(127) != UF2_END {
        "is damaged".into()
    } else if flags & UF2_HAS_FAMILY == 0 || family != RP2040_FAMILY {
        format!("is not for the PicoSystem's RP2040: its family is {family:08X}")
    } else if length != PAGE_BYTES || !address.is_multiple_of(PAGE_BYTES) {
        format!("is not one page of {PAGE_BYTES} bytes")
    } else if SAVES.contains(&address) {
        format!("would overwrite the PicoSystem's saves, at {address:08X}")
    } else if !FLASH.contains(&address) && !RAM.contains(&address) {
        format!("is for {address:08X}, which is outside the PicoSystem's memory")
    } else if count as usize != held {
        format!("is one of {count}, but the file holds {held}")
    } else if is_repeated() {
        format!("has the wrong number, {number}")
    } else {
        return Ok(());
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guarded_region_is_the_one_that_the_firmware_saves_in() {
        let script = include_str!("../../../../targets/picosystem/link/memory.x");
        let line =
            format!("SAVES : ORIGIN = 0x{:X}, LENGTH = {}K", SAVES.start, SAVES.len() / 1024);
        assert!(script.contains(&line), "memory.x lacks `{line}`");
    }
}
