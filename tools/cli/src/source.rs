//! The source that an installed program carries, and where it is unpacked.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use pockstep::state::{Hasher, Sink};
use pockstep_desktop::save_file::data_folder;
use pockstep_index::source::relocate;
use tempfile::TempDir;

use crate::terminal;

/// Where this process reads the source from, if its program carries any.
static PLACE: OnceLock<Place> = OnceLock::new();

enum Place {
    /// The tree that the program was built in, or the data folder.
    Lasting,
    /// A temporary folder, and why the data folder would not do.
    Passing(String),
}

/// The engine and its games, as `pockstep` carries them.
#[doc(hidden)]
pub struct Source {
    /// A gzipped tar file.
    pub archive: &'static [u8],
    /// The `OUT_DIR` of the program's build.
    pub build_folder: &'static str,
}

impl Source {
    /// Runs `main` with the source in place.
    pub fn around(&self, main: impl FnOnce() -> ExitCode) -> ExitCode {
        match self.settle() {
            Ok(_temporary) => main(),
            Err(error) => {
                terminal::say(format_args!("error: {error:#}"));
                ExitCode::FAILURE
            }
        }
    }

    fn settle(&self) -> Result<Option<TempDir>> {
        let kept = if self.is_where_it_was_built() { Ok(()) } else { self.keep().map(relocate) };
        let Err(reason) = kept else {
            PLACE.get_or_init(|| Place::Lasting);
            return Ok(None);
        };
        let temporary = self.unpack_in(&std::env::temp_dir()).map_err(|error| {
            let help = "make the data folder writable, or name a folder that is in TMPDIR";
            anyhow::anyhow!("{reason:#}\n{error:#}\nhelp: {help}")
        })?;
        relocate(temporary.path().into());
        PLACE.get_or_init(|| Place::Passing(format!("{reason:#}")));
        Ok(Some(temporary))
    }

    /// A program in `target/` reads the tree itself, so that edits to its content count at once.
    fn is_where_it_was_built(&self) -> bool {
        // `OUT_DIR` is PROFILE/build/PACKAGE/out.
        let profile = Path::new(self.build_folder).ancestors().nth(3);
        let profile = profile.and_then(|it| it.canonicalize().ok());
        let program = std::env::current_exe().and_then(|it| it.canonicalize()).ok();
        profile.zip(program).is_some_and(|(profile, program)| program.starts_with(profile))
    }

    /// This build's folder in the data folder. It appears whole, however many copies start at once.
    fn keep(&self) -> Result<PathBuf> {
        // The end of a gzip file is the checksum and the length of all that is in it.
        let mut hasher = Hasher::EMPTY;
        hasher.put(&self.archive[self.archive.len().saturating_sub(8)..]);
        let engines = data_folder()?.join("engine");
        let name = format!("{}-{:08x}", env!("CARGO_PKG_VERSION"), hasher.finish() as u32);
        let folder = engines.join(name);
        if !folder.is_dir() {
            let moved = fs::rename(self.unpack_in(&engines)?.path(), &folder);
            if !folder.is_dir() {
                moved.with_context(|| format!("cannot write {}", folder.display()))?;
            }
        }
        Ok(folder)
    }

    fn unpack_in(&self, parent: &Path) -> Result<TempDir> {
        let unpack = || {
            fs::create_dir_all(parent)?;
            let draft = TempDir::with_prefix_in(".pockstep-", parent)?;
            tar::Archive::new(GzDecoder::new(self.archive)).unpack(&draft).map(|()| draft)
        };
        unpack().with_context(|| format!("cannot unpack the games into {}", parent.display()))
    }
}

/// Whether a copy of this program works by itself.
pub(crate) fn is_carried() -> bool {
    PLACE.get().is_some()
}

/// Why the source will be gone when this process ends, if it will.
pub(crate) fn why_passing() -> Option<&'static str> {
    match PLACE.get()? {
        Place::Lasting => None,
        Place::Passing(reason) => Some(reason),
    }
}
