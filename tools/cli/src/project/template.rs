//! The games that a project can start as. What an example has already is taken from there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pockstep_desktop::replay::Error;

use super::engine_folder;

/// The bytes of each file, by its path in the project.
pub(super) type Files = BTreeMap<PathBuf, Vec<u8>>;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Template {
    /// One screen, on which a moth eats berries
    Garden,
    /// A Tiled map with slopes and a camera
    Platformer,
    /// A top-down adventure that is made of maps, tables and scripts
    Adventure,
    /// An AI for MoonGate, which plays in its skirmish and in `lab match`
    RtsAi,
}

impl Template {
    /// The name of the game's type.
    pub(super) fn game(self) -> &'static str {
        match self {
            Self::Garden => "Garden",
            Self::Platformer => "Platformer",
            Self::Adventure => "Quest",
            Self::RtsAi => "Skirmish",
        }
    }

    /// What else its manifest tells the tool.
    pub(super) fn metadata(self) -> &'static str {
        match self {
            Self::RtsAi => "ai = \"Rusher\" # The type that `lab match rts` calls `guest`.\n",
            _ => "",
        }
    }

    /// The crates that its code needs, and those that its tests do: each a name and a folder.
    pub(super) fn crates(self) -> [&'static [(&'static str, &'static str)]; 2] {
        const CONSOLE: (&str, &str) = ("pockstep", "engine-nostd/console");
        const TESTKIT: (&str, &str) = ("pockstep-test", "tools/testkit");
        match self {
            Self::Garden | Self::Platformer => [&[CONSOLE], &[TESTKIT]],
            Self::Adventure => [
                &[CONSOLE, ("pockstep-adventure", "engine-nostd/adventure")],
                &[("pockstep-content", "tools/content"), TESTKIT],
            ],
            Self::RtsAi => [
                &[CONSOLE, ("pockstep-strategy", "engine-nostd/strategy"), ("rts", "games/rts")],
                &[TESTKIT],
            ],
        }
    }

    /// Its code, content and replay.
    pub(super) fn files(self) -> Result<Files> {
        let mut files = Files::new();
        for (from, to) in self.sources() {
            gather(&engine_folder().join(from), Path::new(to), &mut files)?;
        }
        for (path, old, new) in self.edits() {
            let bytes = files.entry(path.into()).or_default();
            let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
            let (before, after) = text
                .split_once(old)
                .with_context(|| format!("the template's {path} lacks {old:?}"))?;
            *bytes = [before, new, after].concat().into();
        }
        Ok(files)
    }

    /// Files and folders of the engine's source, and where they go.
    fn sources(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Garden => &[
                ("templates/garden", ""),
                ("games/examples/content/moth", "content/sprites"),
                (
                    "games/examples/content/platformer/sprites/berry.png",
                    "content/sprites/berry.png",
                ),
                ("games/examples/content/platformer/sounds/pick.wav", "content/sounds/pick.wav"),
            ],
            Self::Platformer => &[
                ("templates/platformer", "src"),
                ("games/examples/src/platformer.rs", "src/lib.rs"),
                ("games/examples/content/platformer", "content"),
                ("games/examples/replays/platformer", "replays"),
            ],
            Self::Adventure => &[
                ("templates/adventure/src", "src"),
                ("templates/adventure/content", "content"),
                ("templates/adventure/replays", "replays"),
            ],
            Self::RtsAi => &[("templates/rts-ai", "")],
        }
    }

    /// What makes an example into a crate of its own: a file, some text in it, and its replacement.
    fn edits(self) -> &'static [(&'static str, &'static str, &'static str)] {
        match self {
            Self::Garden | Self::Adventure | Self::RtsAi => &[],
            Self::Platformer => &[
                ("src/lib.rs", "\n\nuse ", "\n#![no_std]\n\nuse "),
                (
                    "src/lib.rs",
                    "pockstep::content!(mod art in \"content/platformer\"",
                    "#[cfg(test)]\nmod tests;\n\npockstep::content!(mod art",
                ),
                (
                    "content/content.toml",
                    " The pictures and the map are made by the scripts in ../../art.",
                    "",
                ),
                ("replays/tour.replay", "@game platformer\n", ""),
            ],
        }
    }
}

/// Reads a file, or all that is in a folder.
pub(super) fn gather(from: &Path, to: &Path, files: &mut Files) -> Result<()> {
    let unreadable = |error| Error::unreadable(from, &error);
    if !from.is_dir() {
        files.insert(to.to_owned(), fs::read(from).map_err(unreadable)?);
        return Ok(());
    }
    from.read_dir().map_err(unreadable)?.try_for_each(|entry| {
        let name = entry.map_err(unreadable)?.file_name();
        gather(&from.join(&name), &to.join(name), files)
    })
}
