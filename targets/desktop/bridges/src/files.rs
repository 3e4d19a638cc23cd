//! Documents as files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use pockstep_components::{Bridge, Refused, Storage, Writer};

/// The size of the largest document.
pub const MAX_DOCUMENT_BYTES: usize = 4 << 20;

/// Keeps each document as a file of the same name in one folder, which it makes at the first save.
/// A save replaces the file whole or not at all.
pub struct Files {
    folder: PathBuf,
    loaded: Vec<u8>,
    last_error: Option<io::Error>,
}

impl Files {
    /// The documents in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), loaded: Vec::new(), last_error: None }
    }

    /// Why it last refused.
    pub fn last_error(&self) -> Option<&io::Error> {
        self.last_error.as_ref()
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        if Path::new(name).file_name().is_some_and(|file| file == name) {
            Ok(self.folder.join(name))
        } else {
            Err(ErrorKind::InvalidFilename.into())
        }
    }

    fn read(&mut self, name: &str) -> io::Result<()> {
        self.loaded.clear();
        let file = File::open(self.path(name)?)?;
        fits(file.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut self.loaded)?)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name)?;
        fits(bytes.len())?;
        fs::create_dir_all(&self.folder)?;
        let mut draft =
            tempfile::Builder::new().make_in(&self.folder, |path| File::create_new(path))?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path).map(drop)?)
    }

    fn refuse(&mut self, error: io::Error) -> Refused {
        self.last_error = Some(error);
        Refused
    }
}

fn fits(length: usize) -> io::Result<()> {
    if length <= MAX_DOCUMENT_BYTES { Ok(()) } else { Err(ErrorKind::FileTooLarge.into()) }
}

impl Bridge for Files {
    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(self)
    }
}

impl Storage for Files {
    fn load(&mut self, name: &str) -> Result<Option<&[u8]>, Refused> {
        match self.read(name) {
            Ok(()) => Ok(Some(&self.loaded)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.refuse(error)),
        }
    }

    fn save(&mut self, name: &str, write: Writer<'_>) -> Result<(), Refused> {
        let mut bytes = Vec::new();
        write(&mut |part| bytes.extend_from_slice(part));
        self.write(name, &bytes).map_err(|error| self.refuse(error))
    }
}
