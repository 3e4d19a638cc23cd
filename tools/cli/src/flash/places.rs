//! Where each system mounts a USB drive.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// A list of folders, written as `PATH` is, that replaces the system's places.
const VARIABLE: &str = "POCKSTEP_DRIVES";
/// No folder of mount points has this many entries, and a larger one would be slow to search.
const MAX_ENTRIES: usize = 256;

/// A folder that may be a drive, as may those inside it, down to `depth`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Place {
    folder: PathBuf,
    depth: u8,
}

impl Place {
    fn new(folder: impl Into<PathBuf>, depth: u8) -> Self {
        Self { folder: folder.into(), depth }
    }

    /// Every folder that may be a drive.
    pub(super) fn folders(&self) -> Vec<PathBuf> {
        let mut folders = vec![self.folder.clone()];
        if let Some(depth) = self.depth.checked_sub(1) {
            folders
                .extend(inside(&self.folder).flat_map(|inner| Self::new(inner, depth).folders()));
        }
        folders
    }
}

fn inside(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().take(MAX_ENTRIES).flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_dir())
}

/// The places to search on this machine.
pub(super) fn here() -> Vec<Place> {
    if let Some(list) = env::var_os(VARIABLE) {
        return env::split_paths(&list).map(|folder| Place::new(folder, 1)).collect();
    }
    let mounts = || fs::read("/proc/self/mounts").unwrap_or_default();
    on(env::consts::OS, || String::from_utf8_lossy(&mounts()).into_owned())
}

fn on(system: &str, mount_table: impl FnOnce() -> String) -> Vec<Place> {
    match system {
        // A and B are kept for floppy drives, which are slow to say that they are empty.
        "windows" => ('C'..='Z').map(|letter| Place::new(format!("{letter}:\\"), 0)).collect(),
        "macos" => vec![Place::new("/Volumes", 1)],
        _ => {
            // Desktops mount drives in a folder for each user.
            let usual =
                [Place::new("/media", 2), Place::new("/run/media", 2), Place::new("/mnt", 1)];
            mount_table().lines().filter_map(fat_mount).chain(usual).collect()
        }
    }
}

/// The folder in a line of the mount table, if it is of the boot drive's kind. Looking into the
/// others could wait on a network.
fn fat_mount(line: &str) -> Option<Place> {
    const ESCAPES: [(&str, &str); 4] =
        [(r"\040", " "), (r"\011", "\t"), (r"\012", "\n"), (r"\134", r"\")];
    let mut fields = line.split(' ');
    let (folder, kind) = (fields.nth(1)?, fields.next()?);
    let unescape = |text: String, (escape, letter)| text.replace(escape, letter);
    matches!(kind, "vfat" | "msdos")
        .then(|| Place::new(ESCAPES.into_iter().fold(folder.into(), unescape), 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn macos_has_its_volumes_and_windows_its_letters() {
        assert_eq!(on("macos", String::new), [Place::new("/Volumes", 1)]);
        let letters = on("windows", String::new);
        assert_eq!(letters.len(), 24);
        assert_eq!([&letters[0], &letters[23]], [&Place::new(r"C:\", 0), &Place::new(r"Z:\", 0)]);
    }

    #[test]
    fn linux_has_its_fat_mounts_and_the_usual_folders() {
        let table = "/dev/sda2 / ext4 rw 0 0\n\
                     nas:/home /net/home nfs4 rw 0 0\n\
                     \n\
                     /dev/sdb1 /home/zoë/my\\040pico\\134040 vfat rw,flush 0 0\n";
        let expected =
            [(r"/home/zoë/my pico\040", 0), ("/media", 2), ("/run/media", 2), ("/mnt", 1)];
        assert_eq!(on("linux", || table.into()), expected.map(|(at, depth)| Place::new(at, depth)));
    }

    #[test]
    fn a_place_is_searched_to_its_depth() {
        let media = tempfile::tempdir().unwrap();
        let media = media.path();
        fs::create_dir_all(media.join("zoe/RPI-RP2/deeper")).unwrap();
        fs::write(media.join("file"), "").unwrap();
        let expected = [media.into(), media.join("zoe"), media.join("zoe").join("RPI-RP2")];
        assert_eq!(Place::new(media, 2).folders(), expected);
    }
}
