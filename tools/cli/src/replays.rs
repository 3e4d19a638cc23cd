//! Finding and reading replay files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Result;
use pockstep::Pack;
use pockstep_desktop::replay::{Error, Replay};
use pockstep_desktop::save_file::SaveFile;

use crate::Cartridge;
use crate::terminal::warn;

/// The files in a game's replays folder, by name.
pub(crate) fn of(cartridge: &Cartridge) -> Result<Vec<PathBuf>> {
    let unreadable = |error| Error::unreadable(&cartridge.replays, &error);
    let entries = match cartridge.replays.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(unreadable)?,
    };
    let paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>();
    let mut paths = paths.map_err(unreadable)?;
    paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("replay")));
    paths.sort();
    Ok(paths)
}

/// Reads a file, and warns if its end is torn or it is empty.
pub(crate) fn read(path: &Path) -> Result<Replay> {
    let replay = Replay::read(path)?;
    if let Some(line) = replay.torn_line() {
        warn(format_args!("{}:{line}: the last line is cut short, and is ignored", path.display()));
    }
    if replay.ticks() == 0 {
        warn(format_args!("{}: it has no ticks", path.display()));
    }
    Ok(replay)
}

/// Whether nothing says that `replay` was made with other content than `pack`.
pub(crate) fn suits(replay: &Replay, pack: &Pack) -> bool {
    replay.header.content_hash.is_none_or(|hash| hash == pack.hash())
}

/// Warns if `replay` was made with another game or other content.
pub(crate) fn warn_if_foreign(replay: &Replay, path: &Path, cartridge: &Cartridge, pack: &Pack) {
    let origin = match &replay.header.game {
        Some(game) if game != cartridge.name => format!("`{game}`, not `{}`", cartridge.name),
        _ if suits(replay, pack) => return,
        _ => "other content".into(),
    };
    warn(format_args!("{}: it was made with {origin}, so it may play differently", path.display()));
}

/// The game whose replays folder `path` is in, or after which a folder above it is named.
pub(crate) fn owner<'a>(path: &Path, cartridges: &'a [Cartridge]) -> Option<&'a Cartridge> {
    let path = path.canonicalize().ok()?;
    path.ancestors().skip(1).take(2).find_map(|folder| {
        cartridges.iter().find(|cartridge| {
            cartridge.replays.canonicalize().is_ok_and(|replays| replays == folder)
                || folder.file_name().is_some_and(|name| name == cartridge.name)
        })
    })
}

/// A save file comes before a replay's saved data, which must never be written over it.
pub(crate) fn starting_storage<'a>(
    save: Option<&'a SaveFile>,
    replay: Option<&'a Replay>,
) -> &'a [u8] {
    let recorded = replay.and_then(|replay| replay.header.storage.as_deref());
    let Some(save) = save else { return recorded.unwrap_or_default() };
    if recorded.is_some_and(|recorded| recorded != save.bytes()) {
        warn("the replay was made with other saved data, so it may play differently");
    }
    save.bytes()
}
