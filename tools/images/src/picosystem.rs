//! The PicoSystem's firmware, as the UF2 file that its boot drive takes.

use std::ops::Range;

use anyhow::{Result, ensure};

use crate::Region;
use crate::elf::Elf;
use crate::recipe::{Packaged, Recipe};

pub(crate) const RECIPE: Recipe = Recipe {
    name: "picosystem",
    triple: "thumbv6m-none-eabi",
    frees_frame_pointer: false,
    extension: "uf2",
    // `link.x` is cortex-m-rt's script, which includes the target's `memory.x`.
    rustflags: &["-Clink-arg=--nmagic", "-Clink-arg=-Tlink.x"],
    package,
    audit: |_| Vec::new(),
};

const FLASH_START: u32 = 0x1000_0000;
const RAM: Range<u32> = 0x2000_0000..0x2004_2000;
const PAGE_BYTES: usize = 256;
const SECTOR_BYTES: usize = 4096;

fn package(program: &Elf, pack: &[u8], _title: &str) -> Result<Packaged> {
    let room = FLASH_START..program.address_of("__saves")?;
    let mut flash = program.stored_bytes(room.clone());
    flash.resize((program.address_of("__pack")? - FLASH_START) as usize, 0);
    flash.extend(pack);
    ensure!(
        flash.len() <= room.len(),
        "it takes {} bytes, and the flash has room for {}\n\
         help: shorten or remove some sounds or maps",
        flash.len(),
        room.len()
    );
    let regions = vec![
        Region { name: "flash", used_bytes: flash.len(), size_bytes: room.len() },
        Region { name: "RAM", used_bytes: program.used_bytes(RAM), size_bytes: RAM.len() },
    ];
    Ok((uf2(flash), regions))
}

/// One block of 512 bytes for each page of `flash`, in whole sectors, which is how the boot ROM
/// keeps track of what it has erased.
fn uf2(mut flash: Vec<u8>) -> Vec<u8> {
    const START: [u32; 2] = [0x0A32_4655, 0x9E5D_5157];
    const END: u32 = 0x0AB1_6F30;
    const HAS_FAMILY: u32 = 0x2000;
    const RP2040_FAMILY: u32 = 0xE48B_FF56;

    flash.resize(flash.len().next_multiple_of(SECTOR_BYTES), 0xFF);
    let (count, size) = ((flash.len() / PAGE_BYTES) as u32, PAGE_BYTES as u32);
    let mut file = Vec::with_capacity(2 * flash.len());
    for (number, page) in (0..).zip(flash.chunks(PAGE_BYTES)) {
        let (start, address) = (file.len(), FLASH_START + number * size);
        let header = [START[0], START[1], HAS_FAMILY, address, size, number, count, RP2040_FAMILY];
        file.extend(header.into_iter().flat_map(u32::to_le_bytes));
        file.extend(page);
        file.resize(start + 508, 0);
        file.extend(END.to_le_bytes());
    }
    file
}
