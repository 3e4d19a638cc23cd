//! Writes the crate that joins a game to a target.

use std::fs::{self, File};
use std::path::{PathBuf, absolute};

use anyhow::{Context, Result, ensure};
use pockstep::state::{Hasher, Sink};

use crate::recipe::Recipe;
use crate::scaffold::{quoted, seed_lock, update};
use crate::{GameCrate, Options};

/// A crate on disk.
pub(crate) struct Entry {
    /// The name of the package, and of the program that it makes.
    pub name: String,
    pub folder: PathBuf,
}

/// Waits until nobody else builds for this handheld. The turn lasts until the file is dropped.
pub(crate) fn wait_for_turn(recipe: &Recipe, options: &Options) -> Result<File> {
    let path = options.work_folder.join(format!("{}.lock", recipe.name));
    let lock = || {
        fs::create_dir_all(&options.work_folder)?;
        let file = File::create(&path)?;
        file.lock().map(|()| file)
    };
    lock().with_context(|| format!("cannot write {}", path.display()))
}

/// Brings the entry crate of `game` up to date.
pub(crate) fn write(recipe: &Recipe, game: &GameCrate, options: &Options) -> Result<Entry> {
    let (GameCrate { package, type_path, .. }, target) = (game, recipe.name);
    let game_folder = absolute(&game.folder)?;
    ensure!(
        game_folder.join("Cargo.toml").is_file(),
        "{} has no Cargo.toml\nhelp: name the folder of the package `{package}`",
        game_folder.display()
    );
    let game_folder = quoted(&game_folder)?;
    let target_folder = quoted(&absolute(&options.engine_folder)?.join("targets").join(target))?;

    // The hash tells apart games of one name, since all programs end up in one folder.
    let mut hasher = Hasher::EMPTY;
    hasher.put(format!("{game_folder}{type_path}").as_bytes());
    let type_name = type_path.rsplit("::").next().unwrap_or_default().to_ascii_lowercase();
    let type_name: String = type_name.chars().filter(char::is_ascii_alphanumeric).collect();
    let name = format!("{target}-{type_name}-{:08x}", hasher.finish() as u32);
    let folder = absolute(&options.work_folder)?.join("entries").join(&name);

    let manifest = format!(
        r#"# Written by Pockstep, which will undo any edit.
[package]
name = "{name}"
edition = "2024"

[[bin]]
name = "{name}"
path = "main.rs"

[dependencies]
pockstep-{target} = {{ path = {target_folder} }}
"{package}" = {{ path = {game_folder} }}

[profile.release]
opt-level = 3
lto = "fat"
codegen-units = 1
panic = "abort"
debug = "limited"
trim-paths = "object"

[profile.release.build-override]
debug = false

[workspace]
"#
    );
    let main = format!("#![no_std]\n#![no_main]\n\npockstep_{target}::cartridge!({type_path});\n");
    update(&folder.join("Cargo.toml"), &manifest)?;
    update(&folder.join("main.rs"), &main)?;
    seed_lock(&folder, &options.engine_folder)?;
    Ok(Entry { name, folder })
}
