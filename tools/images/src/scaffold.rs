//! What every generated crate needs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Gives the crate in `folder` the versions that the engine is tested with.
pub fn seed_lock(folder: &Path, engine_folder: &Path) -> Result<()> {
    // Cargo prunes its copy of the lock file, so a second one shows when the engine's has changed.
    let engine_lock = engine_folder.join("Cargo.lock");
    let versions = fs::read_to_string(&engine_lock)
        .with_context(|| format!("cannot read {}", engine_lock.display()))?;
    if update(&folder.join("seed.lock"), &versions)? || !folder.join("Cargo.lock").exists() {
        update(&folder.join("Cargo.lock"), &versions)?;
    }
    Ok(())
}

/// Writes a file only if it differs, since cargo goes by modification times. Says whether it did.
pub fn update(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool> {
    let differs = !fs::read(path).is_ok_and(|old| old == bytes.as_ref());
    if differs {
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(differs)
}

/// A path as a TOML string.
pub fn quoted(path: &Path) -> Result<String> {
    let text = path.to_str().with_context(|| {
        format!("{} is not valid Unicode, which cargo needs\nhelp: rename it", path.display())
    })?;
    Ok(format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")))
}
