//! The Game Boy Advance's ROM.

use std::ops::Range;

use agb_gbafix::{GbaHeader, PaddingBehaviour};
use anyhow::{Result, ensure};

use crate::elf::{Elf, Symbol};
use crate::recipe::{Packaged, Recipe};
use crate::{Finding, Region, trim};

pub(crate) const RECIPE: Recipe = Recipe {
    name: "gba",
    triple: "thumbv4t-none-eabi",
    frees_frame_pointer: true,
    extension: "gba",
    rustflags: &["-Ctarget-cpu=arm7tdmi", "-Clink-arg=-Tpockstep-gba.ld"],
    package,
    audit: slow_calls,
};

const EWRAM: Range<u32> = 0x0200_0000..0x0204_0000;
const IWRAM: Range<u32> = 0x0300_0000..0x0300_8000;
const ROM: Range<u32> = 0x0800_0000..0x0A00_0000;
const HEADER_BYTES: usize = 192;

fn package(program: &Elf, pack: &[u8], title: &str) -> Result<Packaged> {
    let mut rom = program.stored_bytes(ROM);
    rom[..HEADER_BYTES].copy_from_slice(&header(program, title)?);
    rom.resize((program.address_of("__pack")? - ROM.start) as usize, 0);
    let pack = trim::without(&words(pack), &unread_kinds(program, &rom)?);
    rom.extend(pack.iter().flat_map(|word| word.to_le_bytes()));
    ensure!(
        rom.len() <= ROM.len(),
        "it takes {} bytes, and a cartridge holds {}\nhelp: shorten or remove some sounds or maps",
        rom.len(),
        ROM.len()
    );
    let region = |name, used_bytes, memory: Range<u32>| Region {
        name,
        used_bytes,
        size_bytes: memory.len(),
    };
    let regions = vec![
        region("ROM", rom.len(), ROM),
        region("EWRAM", program.used_bytes(EWRAM), EWRAM),
        region("IWRAM", program.used_bytes(IWRAM), IWRAM),
    ];
    Ok((rom, regions))
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

/// The kinds of item whose only reader the linker has left out, with a null word in its place.
fn unread_kinds(program: &Elf, rom: &[u8]) -> Result<Vec<&'static str>> {
    let mut kinds = Vec::new();
    let shown = ["Font", "Sprite", "Text"].map(|kind| ("fonts", kind));
    for (reader, kind) in [("mixer", "Sound")].into_iter().chain(shown) {
        let at = (program.address_of(&format!("__optional_{reader}"))? - ROM.start) as usize;
        kinds.extend(rom[at..].starts_with(&[0; 4]).then_some(kind));
    }
    Ok(kinds)
}

/// The header, with the logo and the checksum without which a console will not start.
fn header(program: &Elf, title: &str) -> Result<Vec<u8>> {
    // Emulators take a known game code as a reason to override the kind of save. No licensed
    // game's code starts with `0`.
    let fields = GbaHeader {
        game_title: header_title(title),
        game_code: *b"0PKE",
        maker_code: *b"00",
        ..GbaHeader::default()
    };
    let mut rom = Vec::new();
    agb_gbafix::write_gba_file(
        &program.bytes,
        fields,
        PaddingBehaviour::DoNotPad,
        false,
        &mut rom,
    )?;
    rom.truncate(HEADER_BYTES);
    Ok(rom)
}

/// The first twelve of the title's letters, digits and spaces, as ASCII capitals.
fn header_title(title: &str) -> [u8; 12] {
    let spaced = title.replace(char::is_whitespace, " ");
    let plain = deunicode::deunicode_with_tofu(&spaced, "").to_ascii_uppercase();
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '\'');
    let words: Vec<_> =
        words.map(|word| word.replace('\'', "")).filter(|w| !w.is_empty()).collect();
    let plain = if words.is_empty() { "POCKSTEP".into() } else { words.join(" ") };
    std::array::from_fn(|at| plain.as_bytes().get(at).copied().unwrap_or(0))
}

/// ROM is too far from IWRAM for a branch, so each call between them passes through a thunk, which
/// the linker puts beside the caller and names after the callee. Calls to panics and to other
/// `#[cold]` functions are meant to be rare, and pass.
fn slow_calls(symbols: &[Symbol]) -> Vec<Finding> {
    let named = |name| symbols.iter().filter(move |s| s.name == name).map(|s| s.address);
    let cold = named("__cold").next().unwrap_or(0)..named("__cold_end").next().unwrap_or(0);
    let is_slow = |name| named(name).any(|at| ROM.contains(&at) && !cold.contains(&at));
    let fast = symbols.iter().filter(|symbol| IWRAM.contains(&symbol.address));
    let callees = fast.filter_map(|symbol| Some(symbol.name.split_once("Thunk_")?.1));
    callees.filter(|name| is_slow(name)).map(|name| Finding::SlowCall(name.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_becomes_twelve_plain_capitals() {
        assert_eq!(&header_title("Space Adventures"), b"SPACE ADVENT");
        assert_eq!(&header_title("Ｍｏｔｈ　２"), b"MOTH 2\0\0\0\0\0\0");
        assert_eq!(&header_title(" Zoë's\tcafé!"), b"ZOES CAFE\0\0\0");
        assert_eq!(&header_title("\0…"), b"POCKSTEP\0\0\0\0");
    }

    #[test]
    fn only_calls_from_fast_ram_to_working_code_in_rom_are_slow() {
        let symbols = [
            ("__ARMv4ABSLongBXThunk_game::steer", IWRAM.start),
            ("__ARMv4ABSLongBXThunk_core::panicking::panic_bounds_check", IWRAM.start),
            ("__Thumbv4ABSLongBXThunk_game::hot", ROM.start),
            ("game::hot", IWRAM.start),
            ("__cold", ROM.start),
            ("core::panicking::panic_bounds_check", ROM.start),
            ("__cold_end", ROM.start + 4),
            ("game::steer", ROM.start + 4),
        ];
        let symbols =
            symbols.map(|(name, address)| Symbol { name: name.into(), address, size_bytes: 4 });
        assert_eq!(slow_calls(&symbols), [Finding::SlowCall("game::steer".into())]);
    }
}
