//! What is in a UF2, and how it uses memory.

use std::ops::ControlFlow;

use pockstep::input::Buttons;
use pockstep_emulators::rp2040js::{self, Bench};

use super::firmware::{GALLERY, MOTH, TRIAL, hold, plan};

const FLASH_START: u32 = 0x1000_0000;

#[test]
fn the_blocks_are_in_order_hold_the_pack_and_leave_the_saves_alone() {
    let (blocks, rest) = MOTH.image.bytes.as_chunks::<512>();
    assert!(rest.is_empty() && blocks.len().is_multiple_of(16));
    let (mut flash, count) = (Vec::new(), blocks.len() as u32);
    for (number, block) in (0..).zip(blocks) {
        let words: Vec<_> =
            block.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
        assert_eq!(block[..8], *b"UF2\nWQ]\x9E");
        assert_eq!(
            words[2..8],
            [0x2000, FLASH_START + 256 * number, 256, number, count, 0xE48B_FF56]
        );
        assert_eq!(words[127], 0x0AB1_6F30);
        flash.extend(&words[8..][..64]);
    }
    let word_of = |name| (MOTH.image.address_of(name).unwrap() - FLASH_START) as usize / 4;
    assert!(flash[word_of("__pack")..].starts_with(MOTH.pack.words()));
    assert!(flash.len() <= word_of("__saves"));
    assert_eq!(word_of("__saves") * 4, 15 << 20, "moving the saves would lose every player's");
}

#[test]
fn a_damaged_image_does_not_boot() {
    for (at, problem) in [(40, "bad checksum"), (512 + 28, "block 1 of the UF2 is damaged")] {
        let mut image = MOTH.image.clone();
        image.bytes[at] ^= 1;
        let error = rp2040js::play(&image, &plan(&[]), &mut |_| ControlFlow::Continue(()));
        assert!(error.unwrap_err().to_string().contains(problem));
    }
}

#[test]
fn the_engine_links_no_allocator_and_no_float() {
    assert_eq!([MOTH.image.audit(), GALLERY.image.audit()], [[], []]);
}

#[test]
fn the_compositor_is_in_ram_and_small() {
    let symbols = GALLERY.image.symbols.iter().filter(|s| !s.name.contains("Thunk_"));
    let painting: Vec<_> = symbols.filter(|s| s.name.contains("pockstep_compositor::b")).collect();
    assert!(!painting.is_empty() && painting.iter().all(|symbol| symbol.address >= 0x2000_0000));
    let hot_bytes = ["__sdata", "__edata"].map(|name| GALLERY.image.address_of(name).unwrap());
    assert!(hot_bytes[1] - hot_bytes[0] <= 13 << 10);
}

#[test]
fn a_world_of_80_kib_leaves_16_beyond_the_deepest_stack() {
    let mut device = TRIAL.power_on(&Bench::default());
    hold(&mut device, 8, Buttons::START);
    let stack_bytes = device.finish().unwrap().stack_bytes;
    let ram = TRIAL.image.regions.iter().find(|region| region.name == "RAM").unwrap();
    assert!(stack_bytes > 0 && ram.used_bytes > (96 + 80) << 10);
    assert!(
        ram.size_bytes - ram.used_bytes - stack_bytes >= 16 << 10,
        "{ram}, stack {stack_bytes}"
    );
}
