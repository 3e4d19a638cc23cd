//! `flash`.

mod copy;
mod drive;
mod file;
mod places;

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pockstep_desktop::replay::Error;
use pockstep_images::Handheld;
use serde::Serialize;

use crate::{Cartridge, build, terminal};
use drive::Drive;
use file::ImageFile;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The .gba or .uf2 to copy [default: build one]
    file: Option<PathBuf>,
    /// A flash cart's card, or a PicoSystem's boot drive [default: find the boot drive]
    #[arg(long, value_name = "DIR")]
    to: Option<PathBuf>,
    /// The game to build
    #[arg(long, conflicts_with = "file")]
    game: Option<String>,
    /// The handheld [default: the one that the file or the drive is for]
    #[arg(long, value_name = "HANDHELD", value_parser = build::handheld(), ignore_case = true)]
    on: Option<Handheld>,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    file: String,
    bytes: usize,
    handheld: String,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} bytes", self.file, self.bytes)
    }
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let cartridge = crate::choose(cartridges, args.game.as_deref())?;
    let given = args.file.map(|path| ImageFile::read(&path, args.on)).transpose()?;
    // The drive is found first, so that nobody waits for a build that has nowhere to go.
    let drive = destination(args.to, given.as_ref().map(|file| file.handheld).or(args.on))?;
    let file = given.map_or_else(|| built(cartridge, drive.handheld), Ok)?;

    let path = copy::copy(&file, &drive)?;
    let (bytes, handheld) = (file.bytes.len(), drive.handheld.to_string());
    terminal::report(&Report { file: path.display().to_string(), bytes, handheld }, args.json)?;
    terminal::say(match drive.handheld {
        Handheld::Gba => "Eject the card, put it in the cart, and choose the game in its menu.",
        Handheld::PicoSystem => "The PicoSystem restarts into the game by itself.",
    });
    Ok(())
}

fn built(cartridge: &Cartridge, handheld: Handheld) -> Result<ImageFile> {
    let image = build::image(cartridge, &cartridge.pack()?, handheld)?;
    image.audit().iter().for_each(terminal::warn);
    ImageFile::new(format!("{}.{}", cartridge.name, handheld.extension()).as_ref(), image.bytes)
}

/// The drive to write to, which suits `wanted`.
fn destination(to: Option<PathBuf>, wanted: Option<Handheld>) -> Result<Drive> {
    let Some(folder) = to else {
        ensure!(
            wanted != Some(Handheld::Gba),
            "a flash cart's card cannot be told from other drives\n\
             help: put the card in a reader, and name its folder with `--to DIR`"
        );
        return Drive::find(&places::here());
    };
    let drive = Drive::open(folder)?;
    let (problem, help) = match (drive.handheld, wanted) {
        (Handheld::Gba, Some(Handheld::PicoSystem)) => {
            ("has no INFO_UF2.TXT, so it is not a PicoSystem's boot drive", drive::HOLD_X)
        }
        (Handheld::PicoSystem, Some(Handheld::Gba)) => (
            "is a PicoSystem's boot drive, which cannot take a GBA ROM",
            "flash a .uf2, or name a flash cart's card with `--to DIR`",
        ),
        _ => return Ok(drive),
    };
    bail!(Error::new(&drive.folder, problem, help))
}
