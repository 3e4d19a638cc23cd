//! A game in a folder of its own, and how commands are handed over to it.
//!
//! This program cannot load a game. So it builds a second one, which is this command line with that
//! game as its only cartridge, and runs that with the same arguments.

mod entry;
mod name;
pub(crate) mod new;
mod template;

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use pockstep::Pack;
use pockstep_desktop::replay::Error;
use pockstep_images::GameCrate;
use pockstep_index::source::engine_folder;
use toml::de::{DeTable, DeValue};

use crate::Cartridge;

/// Profile settings for a project and for its entry crate, alike so that they share builds.
const PROFILE: &str = r#"[profile.dev]
opt-level = 1
debug = "line-tables-only"

[profile.dev.package."*"]
debug = false
"#;

/// Which of a project's programs a verb needs.
#[derive(Clone, Copy)]
pub(crate) enum Flavour<'a> {
    Headless,
    Window,
    /// Headless, and overflow of an `Fx` panics.
    Checked,
    /// Optimised, with a window, and with its content in it.
    Release(&'a Pack),
}

/// A package whose `Cargo.toml` has `[package.metadata.pockstep]`.
pub(crate) struct Project {
    folder: PathBuf,
    package: String,
    /// The game's type, from the root of the crate.
    game: String,
    title: String,
    /// The type of its AI for MoonGate. With one, its program has the lab too.
    ai: Option<String>,
    /// The source of the engine that it depends on, which may be older than this program.
    engine: PathBuf,
}

impl Project {
    /// The project that the current folder is in, unless its game is among `cartridges` already.
    pub(crate) fn around_here(cartridges: &[Cartridge]) -> Result<Option<Self>> {
        let here = env::current_dir().unwrap_or_default();
        let found = here.ancestors().find_map(|folder| Self::read(folder).transpose());
        let is_new = |it: &Self| cartridges.iter().all(|known| known.code.folder != it.folder);
        Ok(found.transpose()?.filter(is_new))
    }

    fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join("Cargo.toml");
        // Other packages' manifests, sound or not, are no business of ours.
        let text = pockstep_index::read_text(&path).unwrap_or_default();
        if !text.contains("metadata.pockstep") {
            return Ok(None);
        }
        let manifest = DeTable::parse(&text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            Error::new(&path, error.message(), "correct the TOML").on_line(line)
        })?;
        let manifest = DeValue::Table(manifest.into_inner());
        let find = |keys: &str| {
            keys.split('.').try_fold(&manifest, |value, key| Some(value.get(key)?.get_ref()))
        };
        if find("package.metadata.pockstep").is_none() {
            return Ok(None);
        }
        let text_at = |keys| find(keys).and_then(DeValue::as_str).map(str::to_owned);
        let need = |keys, help| {
            text_at(keys).ok_or_else(|| Error::new(&path, format!("has no text at `{keys}`"), help))
        };
        let package = need("package.name", "name the package")?;
        let help = "name the type that implements `Game`, as in `game = \"Garden\"`";
        let game = need("package.metadata.pockstep.game", help)?;
        let check = |name: &str, help| {
            let is_path = name.split("::").all(name::is_identifier);
            ensure!(is_path, Error::new(&path, format!("{name:?} is not a type's name"), help));
            Ok(())
        };
        check(&game, help)?;
        let ai = text_at("package.metadata.pockstep.ai");
        let help = "name the type that implements `Ai`, as in `ai = \"Rusher\"`";
        ai.iter().try_for_each(|ai| check(ai, help))?;
        let title = text_at("package.metadata.pockstep.title").unwrap_or(package.clone());
        let engine = match text_at("dependencies.pockstep.path") {
            Some(console) => engine_around(&folder.join(console), &path)?,
            None => engine_folder().to_owned(),
        };
        Ok(Some(Self { folder: folder.to_owned(), package, game, title, ai, engine }))
    }

    /// The project that this program was made of.
    pub(crate) fn of(cartridge: &Cartridge) -> Self {
        let GameCrate { package, folder, type_path } = cartridge.code.clone();
        let game = type_path.split_once("::").map_or(&*type_path, |(_, game)| game).into();
        let (title, engine) = (cartridge.title.into(), engine_folder().to_owned());
        Self { folder, package, game, title, ai: None, engine }
    }

    /// Builds an optimised program with a window and with `pack` in it, and returns its path.
    pub(crate) fn release(&self, pack: &Pack) -> Result<PathBuf> {
        entry::build(self, Flavour::Release(pack))
    }

    /// Whether its own program has the lab.
    pub(crate) fn has_lab(&self) -> bool {
        self.ai.is_some()
    }

    /// Has the project's own program carry out this command line.
    pub(crate) fn hand_over(&self, flavour: Flavour) -> Result<ExitCode> {
        let program = entry::build(self, flavour)?;
        let status = Command::new(&program).args(env::args_os().skip(1)).status();
        let status = status.with_context(|| format!("cannot run {}", program.display()))?;
        let code = status.code().with_context(|| format!("the game was stopped: {status}"))?;
        Ok(u8::try_from(code).map_or(ExitCode::FAILURE, ExitCode::from))
    }
}

/// The source tree that the crate in `console` is part of, which `manifest` named.
fn engine_around(console: &Path, manifest: &Path) -> Result<PathBuf, Error> {
    let has_tool = |folder: &&Path| folder.join("tools/cli/Cargo.toml").is_file();
    console.ancestors().nth(2).filter(has_tool).map(Path::to_owned).ok_or_else(|| {
        let problem = format!("depends on {}, where the engine is not", console.display());
        let help = format!("make each `path` start with {}", engine_folder().display());
        Error::new(manifest, problem, help)
    })
}
