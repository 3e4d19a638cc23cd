//! Builds a game's pack again whenever its files change.

use std::collections::{BTreeMap, HashSet};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};
use std::{fs, iter, thread};

use pockstep::Pack;
use pockstep::pack::{Listed, Manifest};
use pockstep_index::source::locate;
use pockstep_index::{Entry, Error, Kind};

/// The files are built once two looks, this far apart, find them the same.
const POLL_TIME: Duration = Duration::from_millis(50);

/// The pack builder: a manifest, and a folder to read in place of its own.
pub type Build = fn(&Manifest, Option<&Path>) -> Result<Pack, Error>;

/// Each file's size and time.
type Listing = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

/// Watches content folders from a thread, which ends when this is dropped.
pub struct Watcher {
    builds: Receiver<Result<Pack, String>>,
    _alive: Sender<()>,
}

impl Watcher {
    /// Builds the first pack, and starts to watch the folders of `manifest` and its games. With
    /// `folder`, the game's own files are there.
    pub fn start(
        manifest: &'static Manifest,
        folder: Option<&Path>,
        build: Build,
    ) -> Result<(Self, Pack), Error> {
        let folder = folder.map(Path::to_owned);
        let mut source = Source { compiled: manifest, latest: manifest, folder, build };
        let mut built = source.list();
        let pack = source.build()?;
        let ((results, builds), (_alive, dropped)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut seen = built.clone();
            while dropped.recv_timeout(POLL_TIME) == Err(RecvTimeoutError::Timeout) {
                let before = std::mem::replace(&mut seen, source.list());
                if seen == before && seen != built {
                    let result = source.rebuild();
                    // An editor may have been halfway through saving, so that build is not trusted.
                    if source.list() == seen {
                        built = before;
                        _ = results.send(result);
                    }
                }
            }
        });
        Ok((Self { builds, _alive }, pack))
    }

    /// The next new pack, or why there is none. It does not wait.
    pub(crate) fn take(&self) -> Option<Result<Pack, String>> {
        self.builds.try_recv().ok()
    }
}

struct Source {
    compiled: &'static Manifest,
    /// The ids of the last good build.
    latest: &'static Manifest,
    folder: Option<PathBuf>,
    build: Build,
}

impl Source {
    fn own_folder(&self) -> PathBuf {
        self.folder.clone().unwrap_or_else(|| locate(self.compiled.folder))
    }

    fn list(&self) -> Listing {
        let games = self.compiled.games.iter().map(|game| locate(game.folder));
        let mut folders: Vec<_> = iter::once(self.own_folder()).chain(games).collect();
        let (mut listing, mut visited) = (Listing::new(), HashSet::new());
        while let Some(folder) = folders.pop() {
            // Links can lead in a circle.
            if !folder.canonicalize().is_ok_and(|real| visited.insert(real)) {
                continue;
            }
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
                match fs::metadata(entry.path()) {
                    _ if is_hidden => {}
                    Ok(found) if found.is_dir() => folders.push(entry.path()),
                    Ok(found) => {
                        listing.insert(entry.path(), (found.len(), found.modified().ok()));
                    }
                    Err(_) => {}
                }
            }
        }
        listing
    }

    fn build(&mut self) -> Result<Pack, Error> {
        let games = iter::zip(self.compiled.games, self.latest.games).map(|(compiled, latest)| {
            &*Box::leak(Box::new(extend(compiled, latest, &locate(compiled.folder))))
        });
        let games = games.collect::<Vec<_>>().leak();
        let manifest = Manifest { games, ..extend(self.compiled, self.latest, &self.own_folder()) };
        let pack = (self.build)(&manifest, self.folder.as_deref())?;
        self.latest = Box::leak(Box::new(manifest));
        Ok(pack)
    }

    /// A bug in the builder must not end the watch in silence.
    fn rebuild(&mut self) -> Result<Pack, String> {
        match panic::catch_unwind(AssertUnwindSafe(|| self.build())) {
            Ok(built) => built.map_err(|error| error.to_string()),
            Err(_) => Err("the pack builder crashed\nhelp: undo the last change".into()),
        }
    }
}

/// The compiled ids, then those added before, then the newest. The world can hold an added id that
/// a table gave it, so a later file must not take its index.
fn extend(compiled: &Manifest, latest: &Manifest, folder: &Path) -> Manifest {
    // The builder meets any error again, and reports it.
    let entries = pockstep_index::scan(folder).unwrap_or_default();
    let place = |entry: &Entry| latest.ids.iter().position(|id| id.name == entry.name);
    let compiled_id = |entry: &Entry| compiled.ids.get(place(entry)?);
    let shape = |new: &Entry| {
        let typed = entries.iter().filter_map(|old| Some((old, compiled_id(old)?.shape?)));
        new.inherited(typed.map(|(old, shape)| (old, shape.name, shape)))
    };
    // The game cannot read a new table that has no type.
    let is_added = |entry: &&Entry| {
        compiled_id(entry).is_none() && (entry.kind != Kind::Table || shape(entry).is_some())
    };
    let mut added: Vec<_> = entries.iter().filter(is_added).collect();
    added.sort_by_key(|entry| place(entry).unwrap_or(usize::MAX));
    let added = added.into_iter().map(|entry| Listed {
        kind: format!("{:?}", entry.kind).leak(),
        name: entry.name.clone().leak(),
        shape: shape(entry),
    });
    let ids: Vec<_> = compiled.ids.iter().map(|id| Listed { ..*id }).chain(added).collect();
    Manifest { ids: ids.leak(), ..*compiled }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_added_file_keeps_its_index_when_another_is_added_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let compiled = Manifest { name: "test", folder: "", ids: &[], games: &[], source_hash: 0 };
        fs::write(folder.path().join("zebra.wav"), "").unwrap();
        let first = extend(&compiled, &compiled, folder.path());
        fs::write(folder.path().join("ant.wav"), "").unwrap();
        let second = extend(&compiled, &first, folder.path());
        assert_eq!(second.ids.iter().map(|id| id.name).collect::<Vec<_>>(), ["zebra", "ant"]);
    }
}
