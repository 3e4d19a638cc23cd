//! The error that an author sees, and the one way that text files are read.

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The largest text file that is read.
const MAX_TEXT_BYTES: u64 = 4 << 20;

/// What is wrong with a file, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The file.
    pub file: PathBuf,
    /// The line, from 1, if the file is text.
    pub line: Option<usize>,
    /// The column, from 1, where that is known.
    pub column: Option<usize>,
    /// What is wrong.
    pub problem: String,
    /// The remedy.
    pub help: String,
}

impl Error {
    /// An error about a whole file.
    pub fn new(file: &Path, problem: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            line: None,
            column: None,
            problem: problem.into(),
            help: help.into(),
        }
    }

    /// The same error, placed on a line.
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same error, placed at a column of a line.
    pub fn at(self, line: usize, column: usize) -> Self {
        Self { column: Some(column), ..self.on_line(line) }
    }

    /// A file that the system would not hand over.
    pub fn unreadable(file: &Path, error: &io::Error) -> Self {
        Self::new(file, format!("cannot be read: {error}"), "check its name and permissions")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if let Some(column) = self.column {
            write!(f, ":{column}")?;
        }
        // Both may quote the file, which a terminal must not obey.
        format!(": {}\nhelp: {}", self.problem, self.help).chars().try_for_each(|letter| {
            match letter.is_control() && letter != '\n' {
                true => write!(f, "{}", letter.escape_debug()),
                false => write!(f, "{letter}"),
            }
        })
    }
}

impl std::error::Error for Error {}

/// Reads UTF-8 or marked UTF-16 text of up to 4 MiB, without its byte-order mark and with `\n`
/// ending every line.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::unreadable(path, &error))?;
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        let problem = format!("is larger than {} MiB", MAX_TEXT_BYTES >> 20);
        return Err(Error::new(path, problem, "split it into smaller files"));
    }
    let not_text = Error::new(path, "is not UTF-8 text", "save it as UTF-8");
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| not_text.clone())
    };
    let text = match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        all => str::from_utf8(all).map(str::to_owned).map_err(|error| {
            let before = &all[..error.valid_up_to()];
            not_text.clone().on_line(1 + before.iter().filter(|&&byte| byte == b'\n').count())
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}
