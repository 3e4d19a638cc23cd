//! What is in a ROM.

use pockstep_examples::moth::{self, Moth};
use pockstep_fixtures::gba::{Mischief, Strain};
use pockstep_images::{Finding, Handheld, Options};

use super::cartridge::{Cartridge, game_crate};

const MOTH: &str = "pockstep_examples::moth::Moth";

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| crc >> 1 ^ (0xEDB8_8320 * (crc & 1));
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

#[test]
fn the_header_is_one_that_a_console_starts_whatever_the_title() {
    let pack = pockstep_content::build(&moth::CONTENT, None).unwrap();
    for (title, written) in
        [(None, "MOTH"), (Some("Ｔｈｅ　ｍｏｔｈ and the lamp"), "THE MOTH AND")]
    {
        let options = Options { title: title.map(Into::into), ..Options::default() };
        let image =
            pockstep_images::build(Handheld::Gba, &game_crate(MOTH), &pack, &options, |_| {});
        let rom = image.unwrap().bytes;
        assert_eq!(rom[3], 0xEA, "it starts with an ARM branch");
        assert_eq!(crc32(&rom[4..0xA0]), 0xD0BE_B55E, "the logo");
        assert_eq!(str::from_utf8(&rom[0xA0..0xAC]).unwrap().trim_end_matches('\0'), written);
        assert_eq!(rom[0xB2], 0x96);
        assert_eq!(rom[0xA0..=0xBD].iter().fold(0x19, |sum: u8, &byte| sum.wrapping_add(byte)), 0);
    }
}

#[test]
fn a_rom_has_the_save_marker_and_no_path_of_this_machine() {
    let rom = Cartridge::<Mischief>::fixture().image.bytes;
    let find = |text: &str| rom.windows(text.len()).position(|part| part == text.as_bytes());
    assert_eq!(find("SRAM_V113\0\0\0").map(|at| at % 4), Some(0));
    assert!(find("mischief.rs").is_some());
    for path in [env!("CARGO_MANIFEST_DIR"), ".cargo", ".rustup"] {
        assert_eq!(find(path), None, "{path}");
    }
}

#[test]
fn other_content_is_appended_to_the_same_program_without_compiling() {
    let first = Cartridge::<Moth>::build(MOTH, &moth::CONTENT).image;
    let linked = || first.elf_path.metadata().unwrap().modified().unwrap();
    let before = linked();
    let second = Cartridge::<Moth>::build(MOTH, &pockstep_fixtures::gba::CONTENT).image;
    assert_eq!(linked(), before);
    let program_bytes = (first.address_of("__pack").unwrap() - 0x0800_0000) as usize;
    assert!(first.bytes[..program_bytes] == second.bytes[..program_bytes]);
    assert!(second.bytes.len() > first.bytes.len());
    assert_eq!(second.regions[0].used_bytes, second.bytes.len());
}

#[test]
fn a_game_that_does_not_compile_is_answered_with_the_compilers_words() {
    let pack = pockstep_content::build(&moth::CONTENT, None).unwrap();
    let game = game_crate("pockstep_examples::moth::Mammoth");
    let error = pockstep_images::build(Handheld::Gba, &game, &pack, &Options::default(), |_| {});
    let error = error.unwrap_err().to_string();
    assert!(error.contains("cannot find type `Mammoth`") && !error.contains("Building"), "{error}");
}

#[test]
fn the_engine_links_no_allocator_and_no_float() {
    for image in
        [Cartridge::<Moth>::build(MOTH, &moth::CONTENT).image, Cartridge::<Strain>::fixture().image]
    {
        assert_eq!(image.audit(), []);
    }
}

#[test]
fn the_audit_finds_a_planted_allocator_float_and_call_into_rom() {
    let findings = Cartridge::<Mischief>::fixture().image.audit();
    assert!(findings.contains(&Finding::Float("__aeabi_fmul".into())), "{findings:?}");
    assert!(findings.iter().any(|it| matches!(it, Finding::Allocator(_))), "{findings:?}");
    let slow = Finding::SlowCall("pockstep_fixtures::gba::mischief::grow".into());
    assert!(findings.contains(&slow), "{findings:?}");
}

#[test]
fn a_game_that_does_not_fit_is_told_what_to_shrink() {
    let pack = pockstep_content::build(&moth::CONTENT, None).unwrap();
    let game = game_crate("pockstep_fixtures::gba::Giant");
    let built = pockstep_images::build(Handheld::Gba, &game, &pack, &Options::default(), |_| {});
    let error = built.unwrap_err().to_string();
    assert!(
        error.contains("less than 12 KiB") && error.contains("the world does not fit"),
        "{error}"
    );
}
