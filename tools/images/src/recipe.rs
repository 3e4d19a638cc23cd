//! What differs from one handheld to another.

use anyhow::Result;

use crate::elf::{Elf, Symbol};
use crate::{Finding, Region};

/// How to build for one handheld.
pub(crate) struct Recipe {
    /// It names the crate `pockstep-NAME` in `targets/NAME`, which has a `cartridge!` macro, and
    /// the flag `--cfg pockstep_NAME`.
    pub name: &'static str,
    /// Rust's name for the processor.
    pub triple: &'static str,
    /// Whether to take from the triple its rule that every function keeps a frame pointer.
    pub frees_frame_pointer: bool,
    /// How the name of an image's file ends.
    pub extension: &'static str,
    /// More flags for the compiler. The target crate's build script tells the linker where its
    /// scripts are.
    pub rustflags: &'static [&'static str],
    /// Joins the program and the pack.
    pub package: fn(program: &Elf, pack: &[u8], title: &str) -> Result<Packaged>,
    /// Finds the faults that only this handheld can have.
    pub audit: fn(&[Symbol]) -> Vec<Finding>,
}

/// The bytes of an image's file, and how it uses the handheld's memory.
pub(crate) type Packaged = (Vec<u8>, Vec<Region>);
