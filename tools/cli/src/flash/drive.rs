//! Tells a PicoSystem's boot drive from a flash cart's card.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use pockstep_desktop::replay::Error;
use pockstep_images::Handheld;

use super::places::Place;

pub(super) const HOLD_X: &str = "connect the PicoSystem by USB, switch it off, and hold X while \
                                 switching it on: a drive called RPI-RP2 appears";
/// An RP2040's INFO_UF2.TXT has three short lines.
const MAX_INFO_BYTES: u64 = 4096;

/// A folder that takes a handheld's images.
pub(super) struct Drive {
    pub(super) folder: PathBuf,
    pub(super) handheld: Handheld,
}

impl Drive {
    /// The folder that the user named. If it is no boot drive, it is a card.
    pub(super) fn open(folder: PathBuf) -> Result<Self> {
        let help = "name the folder that the drive is mounted on, or one inside it";
        ensure!(folder.is_dir(), Error::new(&folder, "is not a folder", help));
        let handheld = match boot_info(&folder) {
            None => Handheld::Gba,
            Some(info) if is_rp2040s(&info) => Handheld::PicoSystem,
            Some(_) => {
                let problem =
                    "is another board's boot drive: its INFO_UF2.TXT has no `Board-ID: RPI-RP2`";
                bail!(Error::new(&folder, problem, HOLD_X))
            }
        };
        Ok(Self { folder, handheld })
    }

    /// The only RP2040's boot drive in `places`.
    pub(super) fn find(places: &[Place]) -> Result<Self> {
        let mut found: Vec<_> = places.iter().flat_map(Place::folders).collect();
        found.retain(|folder| boot_info(folder).is_some_and(|info| is_rp2040s(&info)));
        // One drive can be reached from several places.
        let identity = |folder: &PathBuf| folder.canonicalize().unwrap_or_else(|_| folder.clone());
        found.sort_by_cached_key(identity);
        found.dedup_by_key(|folder| identity(folder));
        match &found[..] {
            [] => bail!(
                "found no PicoSystem's boot drive\nhelp: {HOLD_X}\n\
                 help: mount that drive if your system does not; `--to DIR` names it, or a flash \
                 cart's card"
            ),
            [folder] => Ok(Self { folder: folder.clone(), handheld: Handheld::PicoSystem }),
            several => {
                let list = several.iter().map(|folder| format!("\n  {}", folder.display()));
                let (count, list) = (several.len(), list.collect::<String>());
                bail!("found {count} boot drives:{list}\nhelp: choose one with `--to DIR`")
            }
        }
    }
}

/// What `folder` holds under `name`, whose letter case means nothing to a FAT drive.
pub(super) fn entry(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    let fold = |name: &OsStr| name.to_str().map(str::to_lowercase).ok_or_else(|| name.to_owned());
    let names = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name());
    let nearest = names.filter(|old| fold(old) == fold(name)).min_by_key(|old| old != name)?;
    Some(folder.join(nearest))
}

/// The text that a UF2 boot loader describes itself with.
fn boot_info(folder: &Path) -> Option<String> {
    let path = entry(folder, "INFO_UF2.TXT".as_ref()).filter(|path| path.is_file())?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_INFO_BYTES).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn is_rp2040s(info: &str) -> bool {
    let mut fields =
        info.trim_start_matches('\u{FEFF}').lines().filter_map(|it| it.split_once(':'));
    fields.any(|(name, value)| {
        name.trim().eq_ignore_ascii_case("Board-ID") && value.trim().eq_ignore_ascii_case("RPI-RP2")
    })
}
