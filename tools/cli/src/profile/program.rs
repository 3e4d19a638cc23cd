//! Names for the addresses of a linked program.

use addr2line::gimli::{self, EndianSlice, LittleEndian};
use anyhow::{Context, Result};
use object::read::elf::ElfFile32;
use object::{Object, ObjectSection};
use pockstep_images::Image;

use super::names::{is_from_a_library, plain};

pub(super) type Bytes<'a> = EndianSlice<'a, LittleEndian>;

/// Both handhelds keep a ROM of their own below this.
const BOOT_ROM_END: u32 = 0x4000;

/// The ELF file behind `image`.
pub(super) fn read(image: &Image) -> Result<Vec<u8>> {
    let path = &image.elf_path;
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub(super) struct Program<'a> {
    image: &'a Image,
    file: ElfFile32<'a, object::LittleEndian>,
    lines: addr2line::Context<Bytes<'a>>,
}

impl<'a> Program<'a> {
    /// `bytes` are what [`read`] gives.
    pub(super) fn new(image: &'a Image, bytes: &'a [u8]) -> Result<Self> {
        let file = ElfFile32::parse(bytes)?;
        let dwarf = gimli::Dwarf::load(|id| anyhow::Ok(section(&file, id.name())))?;
        Ok(Self { image, file, lines: addr2line::Context::from_dwarf(dwarf)? })
    }

    /// The tables that tell how to find each function's caller.
    pub(super) fn unwind_tables(&self) -> Bytes<'a> {
        section(&self.file, ".debug_frame")
    }

    /// A constant string.
    pub(super) fn text(&self, address: u32, length: u32) -> String {
        let mut sections = self.file.sections();
        let bytes = sections.find_map(|it| it.data_range(address.into(), length.into()).ok()?);
        String::from_utf8_lossy(bytes.unwrap_or(b"?")).into()
    }

    /// The function that `address` is in, and then those that are inlined there.
    pub(super) fn functions_at(&self, address: u32) -> Vec<String> {
        // The debug information of code that the linker dropped claims the lowest addresses.
        if address < BOOT_ROM_END {
            return vec!["(boot ROM)".into()];
        }
        // A routine in assembly may give no size, and so ends at the next symbol.
        let symbols = &self.image.symbols;
        let before = symbols[..symbols.partition_point(|it| it.address <= address)].last();
        let symbol = before.map_or("(unnamed)", |symbol| &symbol.name);
        if symbol.starts_with("__") && symbol.contains("Thunk_") {
            return vec!["(jump between ROM and RAM)".into()];
        }
        let mut names = self.inlined_at(address).unwrap_or_default();
        let outermost = names.pop().unwrap_or_else(|| plain(symbol));
        names.retain(|name| !is_from_a_library(name));
        names.push(outermost);
        names.reverse();
        names
    }

    fn inlined_at(&self, address: u32) -> gimli::Result<Vec<String>> {
        let mut frames = self.lines.find_frames(address.into()).skip_all_loads()?;
        let mut names = Vec::new();
        while let Some(frame) = frames.next()? {
            if let Some(function) = frame.function {
                names.push(plain(&function.demangle()?));
            }
        }
        Ok(names)
    }
}

fn section<'a>(file: &ElfFile32<'a, object::LittleEndian>, name: &str) -> Bytes<'a> {
    let bytes = file.section_by_name(name).and_then(|section| section.data().ok());
    Bytes::new(bytes.unwrap_or_default(), LittleEndian)
}
