//! Text files in, and results out.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

const MAX_MEBIBYTES: u64 = 64;

/// A UTF-8 file, without its byte-order mark, and with every line ending in `\n`.
pub(crate) fn read(path: &Path) -> Result<String> {
    let (file, mut bytes) = (path.display(), Vec::new());
    File::open(path)
        .and_then(|opened| opened.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| anyhow!("cannot read {file}: {error}\nhelp: check the file's name"))?;
    if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
        bail!("{file} is over the limit of {MAX_MEBIBYTES} MiB\nhelp: split it");
    }
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|byte| *byte == b'\n').count();
        anyhow!("{file}:{line}: this is not UTF-8 text\nhelp: save the file as UTF-8")
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Prints `results` as they are. A reader that has gone, as `head` does, is no error.
pub(crate) fn print(results: &str) -> Result<()> {
    match io::stdout().write_all(results.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Writes a file whole or not at all, and makes its folder if need be.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        std::io::Result::Ok(draft.persist(&path).map(drop)?)
    };
    let help = "check that its folder is writable and has room";
    write().map_err(|error| anyhow!("cannot write {}: {error}\nhelp: {help}", path.display()))
}

#[test]
fn every_line_ending_reads_alike() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}a\r\nb\rc\n").unwrap();
    assert_eq!(read(file.path()).unwrap(), "a\nb\nc\n");
}
