//! Files that are written whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pockstep_desktop::replay::Error;
use tempfile::NamedTempFile;

/// A file in the making. Until it is finished, whatever has its name is left alone.
pub(crate) struct Output {
    path: PathBuf,
    draft: NamedTempFile,
    /// A device or a pipe is written to, since a rename would remove it.
    is_device: bool,
}

impl Output {
    /// Starts the file. Call it before long work, so that a wrong path is refused at once.
    pub(crate) fn create(path: &Path) -> Result<Self> {
        ensure!(!path.is_dir(), Error::new(path, "is a folder", "name a file inside it"));
        let old = path.metadata().ok();
        let is_protected = old.as_ref().is_some_and(|old| old.permissions().readonly());
        ensure!(!is_protected, Error::new(path, "is read-only", "name another file"));
        let is_device = old.is_some_and(|old| !old.is_file());
        // Replacing a symbolic link would leave its target as it was.
        let target = path.canonicalize().ok().filter(|_| !is_device && path.is_symlink());
        let path = target.unwrap_or_else(|| path.into());

        let folder = path.parent().unwrap_or(Path::new("."));
        let folder = if is_device { &std::env::temp_dir() } else { folder };
        // `tempfile` alone would make a file that only its owner can read.
        let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft));
        let draft = draft.map_err(|error| unwritable(&path, error.kind()))?;
        Ok(Self { path, draft, is_device })
    }

    /// Another handle on the draft, for a writer that streams into it.
    pub(crate) fn handle(&self) -> Result<File> {
        self.draft.as_file().try_clone().map_err(|error| self.failure(error))
    }

    /// Lets the file be run. A failure is passed over, since a card's FAT has no such permission.
    pub(crate) fn make_executable(&self) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            _ = self.draft.as_file().set_permissions(PermissionsExt::from_mode(0o755));
        }
    }

    /// The error for a write that failed.
    pub(crate) fn failure(&self, cause: impl std::fmt::Display) -> anyhow::Error {
        unwritable(&self.path, cause)
    }

    /// Adds `bytes`, and finishes.
    pub(crate) fn write(mut self, bytes: &[u8]) -> Result<()> {
        self.draft.write_all(bytes).map_err(|error| self.failure(error))?;
        self.finish()
    }

    /// Gives the draft its name.
    pub(crate) fn finish(self) -> Result<()> {
        let Self { path, draft, is_device } = self;
        let publish = || -> io::Result<()> {
            if is_device {
                io::copy(&mut draft.reopen()?, &mut File::options().write(true).open(&path)?)?;
            } else {
                draft.as_file().sync_all()?;
                draft.persist(&path)?;
            }
            Ok(())
        };
        publish().map_err(|error| unwritable(&path, error))
    }
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> anyhow::Error {
    let help = "check that its folder exists, is writable and has room";
    Error::new(path, format!("cannot be written: {cause}"), help).into()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_old_file_stays_until_the_new_one_is_whole_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.png");
        fs::write(&path, "old").unwrap();
        let abandoned = Output::create(&path).unwrap();
        abandoned.handle().unwrap().write_all(b"ha").unwrap();
        drop(abandoned);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        Output::create(&path).unwrap().write(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_followed() {
        let folder = tempfile::tempdir().unwrap();
        let (path, link) = (folder.path().join("out.png"), folder.path().join("link.png"));
        fs::write(&path, "old").unwrap();
        std::os::unix::fs::symlink(&path, &link).unwrap();
        Output::create(&link).unwrap().write(b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
