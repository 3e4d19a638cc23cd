//! A built game.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{Finding, Handheld, Symbol, audit};

/// A game, ready for a handheld.
#[derive(Clone)]
pub struct Image {
    /// What it runs on.
    pub handheld: Handheld,
    /// The `.gba` or `.uf2` file.
    pub bytes: Vec<u8>,
    /// The linked program, without the pack but with symbols and line tables.
    pub elf_path: PathBuf,
    /// The program's symbols, by rising address.
    pub symbols: Vec<Symbol>,
    /// How it uses the handheld's memory.
    pub regions: Vec<Region>,
}

impl Image {
    /// The address of the symbol `name`.
    pub fn address_of(&self, name: &str) -> Result<u32> {
        let symbol = self.symbols.iter().find(|symbol| symbol.name == name);
        Ok(symbol.with_context(|| format!("{} has no {name}", self.elf_path.display()))?.address)
    }

    /// The function or static that `address` is in.
    pub fn symbol_at(&self, address: u32) -> Option<&Symbol> {
        let before = &self.symbols[..self.symbols.partition_point(|s| s.address <= address)];
        before.iter().rev().find(|symbol| address - symbol.address < symbol.size_bytes)
    }

    /// Everything in the program that should not be on a handheld.
    pub fn audit(&self) -> Vec<Finding> {
        let mut findings = audit::forbidden_routines(&self.symbols);
        findings.extend((self.handheld.recipe().audit)(&self.symbols));
        findings
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Image");
        fields.field("elf_path", &self.elf_path).field("regions", &self.regions);
        fields.finish_non_exhaustive()
    }
}

/// One of a handheld's memories.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// What the handheld's documentation calls it.
    pub name: &'static str,
    /// How much of it the image takes, not counting the stack.
    pub used_bytes: usize,
    /// How large it is.
    pub size_bytes: usize,
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, used_bytes, size_bytes } = self;
        write!(f, "{name}: {used_bytes} of {size_bytes} bytes ({}%)", used_bytes * 100 / size_bytes)
    }
}
