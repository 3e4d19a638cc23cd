//! Writing a replay as play goes.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use pockstep::target::Input;

use super::write::{Extras, Held, World, has_event};
use super::{Error, Header, MAX_FILE_BYTES, MAX_TICKS};

/// A replay file that is complete after every tick, so that a crash loses none of it.
///
/// While the buttons stay the same, the last line is written over itself with a higher count.
#[derive(Debug)]
pub struct Recorder {
    path: PathBuf,
    file: File,
    length_bytes: u64,
    ticks: u32,
    before: Input,
    /// Where the last line starts, and its count, while that can still grow.
    open_line: Option<(u64, u32)>,
}

impl Recorder {
    /// Starts the file at `path`, in place of any that is there.
    pub fn create(path: &Path, header: &Header) -> Result<Self, Error> {
        let file = File::create(path).map_err(|error| unwritable(path, &error))?;
        let (path, before) = (path.into(), Input::default());
        let mut recorder = Self { path, file, length_bytes: 0, ticks: 0, before, open_line: None };
        recorder.write_at(0, &header.to_string())?;
        Ok(recorder)
    }

    /// Adds one tick. After an error the file is still a replay of the earlier ticks.
    pub fn push(&mut self, input: &Input) -> Result<(), Error> {
        if self.ticks == MAX_TICKS {
            return Err(self.full());
        }
        let (at, ticks) = match self.open_line {
            Some((at, ticks)) if *input == self.before && !has_event(input) => (at, ticks + 1),
            _ => {
                let extras = Extras { before: &self.before, input }.to_string();
                self.write_at(self.length_bytes, &extras)?;
                (self.length_bytes, 1)
            }
        };
        self.write_at(at, &Held(ticks, input).to_string())?;
        (self.ticks, self.before, self.open_line) = (self.ticks + 1, *input, Some((at, ticks)));
        Ok(())
    }

    /// Notes the hash that the world has after the ticks so far.
    pub fn expect(&mut self, world_hash: u64) -> Result<(), Error> {
        self.open_line = None;
        self.write_at(self.length_bytes, &World(world_hash).to_string())
    }

    fn write_at(&mut self, at: u64, text: &str) -> Result<(), Error> {
        let end = at + text.len() as u64;
        if end > MAX_FILE_BYTES {
            return Err(self.full());
        }
        let file = &mut self.file;
        let written = file.seek(SeekFrom::Start(at)).and_then(|_| file.write_all(text.as_bytes()));
        written.map_err(|error| unwritable(&self.path, &error))?;
        self.length_bytes = end;
        Ok(())
    }

    fn full(&self) -> Error {
        Error::new(&self.path, "is as long as a replay can be", "start another recording")
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    let help = "check that its folder exists, is writable and has room";
    Error::new(path, format!("cannot be written: {error}"), help)
}
