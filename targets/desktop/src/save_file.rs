//! A cartridge's storage as a `.sav` file: the same bytes as the GBA's SRAM.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pockstep::save::SavedGame;
use pockstep::target::{STORAGE_BYTES, Storage, StorageError};

/// Flash carts pad SRAM to these sizes. The padding is kept as it is found.
const PADDED_BYTES: [usize; 2] = [64 * 1024, 128 * 1024];
const UNWRITABLE_HELP: &str =
    "check that it is writable and the disk has room, or name another file with --save";

/// The user's folder for saves and logs. It may not exist yet.
pub fn data_folder() -> Result<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "Pockstep")
        .context("there is no home folder to keep saves in\nhelp: name a file with --save")?;
    Ok(folders.data_local_dir().to_owned())
}

/// Storage that lives in memory, and replaces its file whole at each [`commit`](Self::commit).
pub struct SaveFile {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Holding this is the right to replace the file. It is never sought again, since by then
    /// another copy may have saved something that these bytes lack.
    lock: Result<File, String>,
    writer: Option<JoinHandle<io::Result<()>>>,
    /// The bytes have changed since the last attempt to write them.
    is_changed: bool,
    /// The last attempt failed.
    is_lost: bool,
}

impl SaveFile {
    /// Where `game` saves unless it is told otherwise.
    pub fn default_path(game: &str) -> Result<PathBuf> {
        Ok(data_folder()?.join(format!("{game}.sav")))
    }

    /// Reads the file at `path`. A missing one is blank storage, and one of a wrong size is an
    /// error. One that cannot be written opens, with a [`refusal`](Self::refusal).
    pub fn open(path: &Path) -> Result<Self> {
        // Replacing a symbolic link would leave its target behind.
        let is_link = path.is_symlink();
        let path = path.canonicalize().ok().filter(|_| is_link).unwrap_or_else(|| path.to_owned());
        // The first reading keeps lock files away from what is no save. Only the second is sure
        // to come after another copy's last write.
        read(&path)?;
        let lock = lock(&path);
        let bytes = read(&path)?;
        let mut file = Self { path, bytes, lock, writer: None, is_changed: false, is_lost: false };
        if SavedGame::open("", &mut file).is_newer() {
            file.lock = Err(format!(
                "{}: cannot save: a newer version of Pockstep wrote this file\n\
                 help: use that version, or name another file with --save",
                file.path.display()
            ));
        }
        Ok(file)
    }

    /// What storage holds now.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..STORAGE_BYTES]
    }

    /// Why nothing will be saved, if that was plain when the file was opened.
    pub fn refusal(&self) -> Option<&str> {
        self.lock.as_ref().err().map(String::as_str)
    }

    /// Starts to write any change to the disk, and does not wait. Call it at every tick at which
    /// the journal has caught up. Each save that fails is an error of one call: this or a later.
    pub fn commit(&mut self) -> Result<()> {
        if self.writer.as_ref().is_some_and(|writer| !writer.is_finished()) {
            return Ok(());
        }
        self.wait()?;
        if std::mem::take(&mut self.is_changed) {
            self.is_lost = true;
            if let Some(refusal) = self.refusal() {
                bail!("{refusal}");
            }
            let (path, bytes) = (self.path.clone(), self.bytes.clone());
            self.writer = Some(thread::spawn(move || replace(&path, &bytes)));
        }
        Ok(())
    }

    /// Waits until the disk has every change, and tries once more if the last save failed.
    pub fn finish(&mut self) -> Result<()> {
        // A failure here sets off the second try, whose result is the one that matters.
        _ = self.wait();
        self.is_changed |= self.is_lost;
        self.commit()?;
        self.wait()
    }

    fn wait(&mut self) -> Result<()> {
        let Some(writer) = self.writer.take() else { return Ok(()) };
        let written = writer.join().unwrap_or_else(|_| Err(ErrorKind::Other.into()));
        self.is_lost = written.is_err();
        written.map_err(|error| anyhow!(unwritable(&self.path, &error)))
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        // The lock must outlast the writer.
        _ = self.wait();
    }
}

impl Storage for SaveFile {
    fn read(&mut self, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.bytes()[at..][..bytes.len()]);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError> {
        let place = self.bytes[..STORAGE_BYTES].get_mut(at..at + bytes.len());
        let place = place.ok_or(StorageError)?;
        self.is_changed |= place != bytes;
        place.copy_from_slice(bytes);
        Ok(())
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let name = path.display();
    let help = "help: it was left as it is; move it away, or name another file with --save";
    let unreadable = |error| anyhow!("{name}: cannot read the save: {error}\n{help}");
    let check = |size_bytes: u64| {
        let [padded, twice] = PADDED_BYTES;
        ensure!(
            [STORAGE_BYTES, padded, twice].map(|size| size as u64).contains(&size_bytes),
            "{name}: has {size_bytes} bytes, but a save has {STORAGE_BYTES}, or {padded} or \
             {twice} from a flash cart\n{help}"
        );
        Ok(())
    };
    match fs::metadata(path) {
        Ok(found) if found.is_file() => check(found.len())?,
        Ok(_) => bail!("{name}: is not a file, so it cannot be a save\n{help}"),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(vec![0xFF; STORAGE_BYTES]);
        }
        Err(error) => return Err(unreadable(error)),
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Locks a file beside the save. A lock on the save itself would be lost at the first rename.
fn lock(path: &Path) -> Result<File, String> {
    let file = fs::create_dir_all(folder_of(path))
        .and_then(|()| File::create(beside(path, "lock")))
        .map_err(|error| unwritable(path, &error))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(format!(
            "{}: cannot save: another running copy is using this file\n\
             help: close that copy and start again, or name another file with --save",
            path.display()
        )),
        // Some network drives have no locks, and saving without one beats not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// Replaces the file in one step, so that a crash leaves the old save or the new.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    // A rename takes no notice of the old file's protection.
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    let temporary = beside(path, "new");
    // A crash can leave one behind.
    _ = fs::remove_file(&temporary);
    let written = File::create_new(&temporary).and_then(|mut file| {
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            // A memory card's file system has none.
            _ = file.set_permissions(permissions);
        }
        file.sync_all()
    });
    if let Err(error) = written.and_then(|()| fs::rename(&temporary, path)) {
        _ = fs::remove_file(&temporary);
        return Err(error);
    }
    // This makes the rename last through a power cut. Windows cannot open a folder so.
    _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("{}: cannot save: {error}\nhelp: {UNWRITABLE_HELP}", path.display())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `.NAME.ending`, in the folder of `path`.
fn beside(path: &Path, ending: &str) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    folder_of(path).join(format!(".{name}.{ending}"))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn place() -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.sav");
        (folder, path)
    }

    fn save(path: &Path, byte: u8) -> Result<()> {
        let mut file = SaveFile::open(path)?;
        file.write(5, &[byte]).unwrap();
        file.finish()
    }

    #[test]
    fn a_missing_file_is_blank_and_is_made_by_the_first_save() {
        let (folder, _) = place();
        let path = folder.path().join("new/folder/game.sav");
        let mut file = SaveFile::open(&path).unwrap();
        assert_eq!(file.bytes(), [0xFF; STORAGE_BYTES]);
        file.finish().unwrap();
        assert!(!path.exists());
        file.write(5, &[1]).unwrap();
        file.commit().unwrap();
        file.write(6, &[2]).unwrap();
        file.finish().unwrap();
        assert_eq!(fs::read(&path).unwrap(), file.bytes());
        assert_eq!(file.bytes()[4..8], [0xFF, 1, 2, 0xFF]);
    }

    #[test]
    fn a_file_of_another_size_is_refused_and_kept() {
        let (folder, path) = place();
        for size in [0, 100, STORAGE_BYTES + 1] {
            fs::write(&path, vec![7; size]).unwrap();
            let error = save(&path, 1).unwrap_err().to_string();
            assert!(error.contains(&format!("game.sav: has {size} bytes")), "{error}");
            assert_eq!(fs::read(&path).unwrap(), vec![7; size]);
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert!(save(folder.path(), 1).unwrap_err().to_string().contains("is not a file"));
    }

    #[test]
    fn a_flash_carts_padding_is_kept() {
        let (_folder, path) = place();
        for size in PADDED_BYTES {
            let mut bytes: Vec<u8> = (0..size).map(|at| (at % 251) as u8).collect();
            fs::write(&path, &bytes).unwrap();
            save(&path, 99).unwrap();
            bytes[5] = 99;
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
    }

    #[test]
    fn a_second_copy_reads_but_never_writes() {
        let (_folder, path) = place();
        let mut first = SaveFile::open(&path).unwrap();
        first.write(5, &[1]).unwrap();
        first.finish().unwrap();
        let mut second = SaveFile::open(&path).unwrap();
        assert_eq!(second.bytes()[5], 1);
        assert!(second.refusal().unwrap().contains("another running copy"));
        drop(first);
        second.write(5, &[2]).unwrap();
        assert!(second.commit().is_err());
        assert!(second.commit().is_ok(), "a failed save is reported once");
        assert!(second.finish().is_err());
        assert_eq!(fs::read(&path).unwrap()[5], 1);
    }

    #[test]
    fn a_failed_write_keeps_the_old_save_and_is_tried_again_at_the_end() {
        let (_folder, path) = place();
        save(&path, 1).unwrap();
        let obstacle = beside(&path, "new");
        fs::create_dir(&obstacle).unwrap();
        let mut file = SaveFile::open(&path).unwrap();
        file.write(5, &[2]).unwrap();
        file.commit().unwrap();
        while !file.writer.as_ref().unwrap().is_finished() {
            thread::yield_now();
        }
        assert!(file.commit().unwrap_err().to_string().contains("game.sav: cannot save"));
        assert_eq!(fs::read(&path).unwrap()[5], 1);
        fs::remove_dir(&obstacle).unwrap();
        file.finish().unwrap();
        assert_eq!(fs::read(&path).unwrap()[5], 2);
    }

    #[test]
    fn a_read_only_file_is_kept() {
        let (_folder, path) = place();
        save(&path, 1).unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(save(&path, 2).unwrap_err().to_string().contains("read-only"));
        assert_eq!(fs::read(&path).unwrap()[5], 1);
    }

    #[test]
    fn a_folder_that_cannot_be_made_still_lets_the_game_start() {
        let (_folder, path) = place();
        fs::write(&path, "in the way").unwrap();
        let file = SaveFile::open(&path.join("game.sav")).unwrap();
        assert!(file.refusal().unwrap().contains("cannot save"));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_followed() {
        let (folder, path) = place();
        save(&path, 1).unwrap();
        let link = folder.path().join("link.sav");
        std::os::unix::fs::symlink(&path, &link).unwrap();
        save(&link, 2).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path).unwrap()[5], 2);
    }
}
