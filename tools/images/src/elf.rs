//! Reads a linked program.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian as LE, Object, ObjectSymbol, SymbolKind};

/// A function, a static or a place that the linker script names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Its name as in the source, such as `core::fmt::write`.
    pub name: String,
    /// Where it starts. A Thumb function's low bit is cleared.
    pub address: u32,
    /// Its size, which is zero for a mere place.
    pub size_bytes: u32,
}

/// A linked program.
pub(crate) struct Elf {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// By rising address.
    pub symbols: Vec<Symbol>,
    segments: Vec<Segment>,
}

struct Segment {
    runs_at: Range<u32>,
    stored_at: u32,
    in_file: Range<usize>,
}

impl Elf {
    pub fn read(path: &Path) -> Result<Self> {
        let parsed = std::fs::read(path).map_err(Into::into).and_then(Self::parse);
        parsed.with_context(|| format!("cannot read {}", path.display()))
    }

    fn parse(bytes: Vec<u8>) -> Result<Self> {
        let file = ElfFile32::<LE>::parse(&*bytes)?;
        let mut symbols = Vec::new();
        for symbol in file.symbols().filter(|symbol| !symbol.is_undefined()) {
            let name = symbol.name()?;
            // Names with a `$` only mark where ARM code, Thumb code and data start.
            if symbol.kind() != SymbolKind::File && !name.is_empty() && !name.starts_with('$') {
                let thumb_bit = u32::from(symbol.kind() == SymbolKind::Text);
                let address = symbol.address() as u32 & !thumb_bit;
                symbols.push(Symbol {
                    name: demangle(name),
                    address,
                    size_bytes: symbol.size() as u32,
                });
            }
        }
        symbols.sort_by_key(|symbol| symbol.address);

        let loaded =
            file.elf_program_headers().iter().filter(|header| header.p_type(LE) == PT_LOAD);
        let segments = loaded.map(|header| {
            let (start, offset) = (header.p_vaddr(LE), header.p_offset(LE) as usize);
            Segment {
                runs_at: start..start + header.p_memsz(LE),
                stored_at: header.p_paddr(LE),
                in_file: offset..offset + header.p_filesz(LE) as usize,
            }
        });
        let segments = segments.collect();
        Ok(Self { bytes, symbols, segments })
    }

    /// The address of the symbol `name`.
    pub fn address_of(&self, name: &str) -> Result<u32> {
        let symbol = self.symbols.iter().find(|symbol| symbol.name == name);
        Ok(symbol.ok_or_else(|| anyhow!("the program has no symbol {name}"))?.address)
    }

    /// What the program puts in the ROM or flash at `memory`, from its start. Gaps are zero.
    pub fn stored_bytes(&self, memory: Range<u32>) -> Vec<u8> {
        let mut stored = Vec::new();
        for Segment { stored_at, in_file, .. } in &self.segments {
            if memory.contains(stored_at) && !in_file.is_empty() {
                let at = (stored_at - memory.start) as usize;
                stored.resize(stored.len().max(at + in_file.len()), 0);
                stored[at..][..in_file.len()].copy_from_slice(&self.bytes[in_file.clone()]);
            }
        }
        stored
    }

    /// How much of the RAM at `memory` the program's code and statics take.
    pub fn used_bytes(&self, memory: Range<u32>) -> usize {
        let inside = self.segments.iter().filter(|segment| memory.contains(&segment.runs_at.start));
        inside.map(|segment| segment.runs_at.len()).sum()
    }
}

/// The linker names a thunk by putting a prefix on the mangled name of where it leads.
fn demangle(name: &str) -> String {
    let (prefix, mangled) = name.split_at(name.find("Thunk_").map_or(0, |at| at + "Thunk_".len()));
    let is_thunk = prefix.starts_with("__");
    let (prefix, mangled) = if is_thunk { (prefix, mangled) } else { ("", name) };
    format!("{prefix}{:#}", rustc_demangle::demangle(mangled))
}
