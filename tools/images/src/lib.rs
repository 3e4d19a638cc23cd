//! Builds a game into a GBA ROM or PicoSystem firmware.
//!
//! This crate is internal: a game does not use it, and any release may change it.
//!
//! [`build`] writes a one-line entry crate, has cargo compile it for the handheld, and appends the
//! pack to the linked program. So a change of content needs no compiler.

mod audit;
mod cargo;
mod elf;
mod entry;
mod gba;
mod image;
mod picosystem;
mod recipe;
#[doc(hidden)]
pub mod scaffold;
mod trim;

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use pockstep::Pack;

pub use audit::Finding;
pub use cargo::cargo_in;
pub use elf::Symbol;
pub use image::{Image, Region};
use recipe::Recipe;

/// A machine that an image can be built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handheld {
    /// The Game Boy Advance.
    Gba,
    /// Pimoroni's PicoSystem.
    PicoSystem,
}

impl Handheld {
    /// Every handheld.
    pub const ALL: [Self; 2] = [Self::Gba, Self::PicoSystem];

    /// How the name of an image's file ends: `gba` or `uf2`.
    pub fn extension(self) -> &'static str {
        self.recipe().extension
    }

    fn recipe(self) -> &'static Recipe {
        match self {
            Self::Gba => &gba::RECIPE,
            Self::PicoSystem => &picosystem::RECIPE,
        }
    }
}

/// The name that commands use: `gba` or `picosystem`.
impl fmt::Display for Handheld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.recipe().name)
    }
}

/// Where a game's code is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCrate {
    /// The package's name, such as `pockstep-examples`.
    pub package: String,
    /// The folder that holds its `Cargo.toml`.
    pub folder: PathBuf,
    /// The type that implements `Game`, such as `pockstep_examples::moth::Moth`.
    pub type_path: String,
}

/// How to build.
#[derive(Clone, Debug)]
pub struct Options {
    /// The title in a ROM's header. Without one it is the name of the game's type.
    pub title: Option<String>,
    /// The engine's source: the folder that holds `targets/` and `Cargo.lock`.
    pub engine_folder: PathBuf,
    /// Where entry crates and the compiler's output are kept.
    pub work_folder: PathBuf,
    /// Switches on `pockstep::scope!`, for the profiler.
    pub has_scopes: bool,
}

/// Uses this program's own source, and its `target/pockstep/`.
impl Default for Options {
    fn default() -> Self {
        let engine_folder = pockstep_index::source::engine_folder().to_owned();
        let work_folder = engine_folder.join("target").join("pockstep");
        Self { title: None, engine_folder, work_folder, has_scopes: false }
    }
}

/// How far the compiler has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress<'a> {
    /// How many steps are finished.
    pub done: u64,
    /// How many steps there are.
    pub total: u64,
    /// The crates that are being compiled.
    pub doing: &'a str,
}

/// Builds `game`, with `pack` as its content. Any number of threads and processes may do so at
/// once: they take turns.
pub fn build(
    handheld: Handheld,
    game: &GameCrate,
    pack: &Pack,
    options: &Options,
    mut progress: impl FnMut(Progress<'_>),
) -> Result<Image> {
    let recipe = handheld.recipe();
    let _turn = entry::wait_for_turn(recipe, options)?;
    let entry = entry::write(recipe, game, options)?;
    let elf_path = cargo::build(recipe, &entry, options, &mut progress)?;
    let elf = elf::Elf::read(&elf_path)?;

    let type_name = game.type_path.rsplit("::").next().unwrap_or_default();
    let title = options.title.as_deref().unwrap_or(type_name);
    let (bytes, regions) = (recipe.package)(&elf, &pack_bytes(pack), title)
        .with_context(|| format!("cannot make a .{} of {}", recipe.extension, game.type_path))?;
    Ok(Image { handheld, bytes, elf_path, symbols: elf.symbols, regions })
}

/// `pack` as a file holds it.
pub fn pack_bytes(pack: &Pack) -> Vec<u8> {
    pack.words().iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Runs clippy, with warnings denied, on the engine and the target crate as `handheld` sees them.
/// A host build leaves most of that code out.
pub fn lint(handheld: Handheld, options: &Options) -> Result<()> {
    cargo::clippy(handheld.recipe(), options)
}
