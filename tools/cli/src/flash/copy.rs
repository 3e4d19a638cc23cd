//! Writes an image to a drive, so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use pockstep_desktop::replay::Error;
use pockstep_images::Handheld;
use tempfile::Builder;

use super::drive::{self, Drive};
use super::file::ImageFile;
use crate::terminal;

/// Each piece is synced, so the bar shows what the drive has, and not what the system's cache has.
const PIECE_BYTES: usize = 128 * 1024;
/// The boot ROM restarts the board as soon as it has this much of the end of a UF2 file.
const LAST_BLOCK_BYTES: usize = 512;

/// Copies `file` to `drive`, and returns its path there.
pub(super) fn copy(file: &ImageFile, drive: &Drive) -> Result<PathBuf> {
    let folder = &drive.folder;
    // A cart finds a save by its ROM's name, so an old ROM's spelling is kept.
    let path = drive::entry(folder, file.name.as_ref()).unwrap_or_else(|| folder.join(&file.name));
    ensure!(!path.is_dir(), Error::new(&path, "is a folder", "rename it, or the image"));
    // On Windows a folder's read-only mark does not concern writing.
    let is_locked = is_read_only(&path) || (cfg!(unix) && is_read_only(folder));
    ensure!(!is_locked, explain(&path, &ErrorKind::PermissionDenied.into(), drive));

    let bar =
        terminal::progress(format!("Copying {}", file.name.display()), file.bytes.len() as u64);
    let copied = match drive.handheld {
        Handheld::Gba => to_card(&file.bytes, folder, &path, &bar),
        Handheld::PicoSystem => to_boot_drive(&file.bytes, folder, &path, &bar),
    };
    copied.map_err(|error| explain(&path, &error, drive))?;
    Ok(path)
}

fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| about.permissions().readonly())
}

/// The old ROM stays until the new one is whole. A link of that name is replaced, never followed.
fn to_card(bytes: &[u8], folder: &Path, path: &Path, bar: &ProgressBar) -> io::Result<()> {
    let mut draft = Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    send(bytes, &mut Synced(draft.as_file_mut()), bar)?;
    Synced(&mut draft.persist(path)?).flush()?;
    // The new name is in the folder, which Windows does not let a program open.
    if cfg!(unix) { Synced(&mut File::open(folder)?).flush() } else { Ok(()) }
}

/// The drive is gone once it has the file, so nothing could be renamed afterwards.
fn to_boot_drive(bytes: &[u8], folder: &Path, path: &Path, bar: &ProgressBar) -> io::Result<()> {
    let set_aside = || Builder::new().make_in(folder, |aside| fs::rename(path, aside));
    let old = path.symlink_metadata().is_ok().then(set_aside).transpose()?;
    let sent = File::create_new(path)
        .and_then(|mut file| send_firmware(bytes, &mut Synced(&mut file), bar));
    if sent.is_err() {
        // If the drive has gone, there is nothing to put right.
        _ = fs::remove_file(path);
        if let Some(Err(mut stuck)) = old.map(|old| old.persist(path)) {
            stuck.file.disable_cleanup(true);
        }
    }
    sent
}

/// A drive that stops answering at the last block has restarted. Any earlier, it was unplugged.
fn send_firmware(bytes: &[u8], drive: &mut impl Write, bar: &ProgressBar) -> io::Result<()> {
    let (body, last_block) = bytes.split_at(bytes.len().saturating_sub(LAST_BLOCK_BYTES));
    send(body, drive, bar)?;
    match send(last_block, drive, bar) {
        Err(error) if is_full(&error) || is_protected(&error) => Err(error),
        _ => Ok(()),
    }
}

fn send(bytes: &[u8], drive: &mut impl Write, bar: &ProgressBar) -> io::Result<()> {
    for piece in bytes.chunks(PIECE_BYTES) {
        drive.write_all(piece)?;
        drive.flush()?;
        bar.inc(piece.len() as u64);
    }
    Ok(())
}

/// A file whose `flush` reaches the drive.
struct Synced<'a>(&'a mut File);

impl Write for Synced<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.0.sync_all() {
            // Some file systems have no way to sync. Ejecting the drive then does it.
            Err(error)
                if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) =>
            {
                Ok(())
            }
            synced => synced,
        }
    }
}

fn is_full(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
    )
}

fn is_protected(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied)
}

fn explain(path: &Path, error: &io::Error, drive: &Drive) -> Error {
    let (problem, help) = if is_full(error) {
        ("the drive is full".into(), "make room on the card: a new ROM needs it beside the old one")
    } else if is_protected(error) {
        (
            "it or the drive is read-only".into(),
            "check the card's lock switch, and your permissions",
        )
    } else {
        (error.to_string(), "connect the card again, and try once more")
    };
    let help = if drive.handheld == Handheld::Gba { help } else { drive::HOLD_X };
    Error::new(path, format!("cannot be written: {problem}"), help)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A drive that fails to sync once it has been sent `lasts_bytes`.
    struct Failing {
        taken_bytes: usize,
        lasts_bytes: usize,
        failure: ErrorKind,
    }

    impl Write for Failing {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.taken_bytes += bytes.len();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            if self.taken_bytes < self.lasts_bytes { Ok(()) } else { Err(self.failure.into()) }
        }
    }

    #[test]
    fn a_boot_drive_may_vanish_at_the_last_block_and_no_sooner() {
        let firmware = vec![0; 3 * PIECE_BYTES];
        let succeeds = |lasts_bytes, failure| {
            let mut drive = Failing { taken_bytes: 0, lasts_bytes, failure };
            send_firmware(&firmware, &mut drive, &ProgressBar::hidden()).is_ok()
        };
        assert!(succeeds(firmware.len(), ErrorKind::Other));
        assert!(!succeeds(firmware.len() - LAST_BLOCK_BYTES, ErrorKind::Other));
        assert!(!succeeds(1, ErrorKind::Other));
        assert!(!succeeds(firmware.len(), ErrorKind::StorageFull));
    }
}
