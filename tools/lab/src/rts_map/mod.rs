//! `lab map`: the maps of MoonGate's editor, from a save to Tiled and back.

mod export;
mod import;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pockstep::save::SavedGame;
use pockstep::state::Hasher;
use pockstep::target::STORAGE_BYTES;
use pockstep_desktop::save_file::SaveFile;
use pockstep_strategy::edit::{MapName, StoredMap};
use pockstep_strategy::terrain::{Land, blocks};
use rts::library::{MAX_BYTES, RECORDS, SLOTS};

use crate::text;

type Ground = Land<{ blocks(64) }>;
const SIDE: i32 = Ground::SIDE;
/// What the legend has: a row for each ground, and a column for each height.
const GROUNDS: u8 = 4;
const HEIGHTS: u8 = 5;
const NAME_RULE: &str = "1 to 10 letters from A to Z, digits and dashes";

/// What follows `lab map`.
#[derive(clap::Subcommand)]
pub enum Verb {
    /// List the maps in a save
    List {
        #[command(flatten)]
        save: Save,
    },
    /// Write a map as a Tiled file, with legend.png beside it
    Export {
        /// The map's name
        #[arg(value_parser = parse_name)]
        name: MapName,
        /// The file to write [default: NAME.tmx, unless that exists]
        #[arg(short, long, value_name = "TMX")]
        output: Option<PathBuf>,
        #[command(flatten)]
        save: Save,
    },
    /// Put a Tiled map into a save, for skirmish to offer
    Import {
        /// A .tmx file
        file: PathBuf,
        /// What to call it [default: its property `name`, or else the file's name]
        #[arg(long, value_parser = parse_name)]
        name: Option<MapName>,
        /// A stored map that it may take the place of
        #[arg(long, value_name = "NAME", value_parser = parse_name)]
        replace: Option<MapName>,
        #[command(flatten)]
        save: Save,
    },
}

/// Where the maps are.
#[derive(clap::Args)]
pub struct Save {
    /// A save of the desktop or the GBA [default: the launcher's, in the data folder]
    #[arg(long, value_name = "SAV")]
    save: Option<PathBuf>,
}

impl Save {
    fn path(&self) -> Result<PathBuf> {
        self.save.clone().map_or_else(|| SaveFile::default_path("collection"), Ok)
    }
}

fn parse_name(words: &str) -> Result<MapName> {
    MapName::new(words).with_context(|| format!("a map's name is {NAME_RULE}"))
}

pub(crate) fn execute(verb: Verb) -> Result<()> {
    match verb {
        Verb::List { save } => text::print(&Shelf::read(&save.path()?)?.listing()),
        Verb::Export { name, output, save } => {
            let shelf = Shelf::read(&save.path()?)?;
            let own = PathBuf::from(format!("{}.tmx", name.as_str().to_lowercase()));
            ensure!(
                output.is_some() || !own.exists(),
                "{0} exists\nhelp: write `-o {0}` to replace it",
                own.display()
            );
            let path = output.unwrap_or(own);
            export::write(&shelf.find(name)?.1, &path)?;
            text::print(&format!("{}\n", path.display()))
        }
        Verb::Import { file, name, replace, save } => {
            let name = put(&save.path()?, import::read(&file, name)?, replace)?;
            text::print(&format!("{}\n", name.as_str()))
        }
    }
}

/// Stores `map`, and gives its name. Nothing is lost but the map called `replace`.
fn put(path: &Path, mut map: import::Import, replace: Option<MapName>) -> Result<MapName> {
    let mut file = SaveFile::open(path)?;
    if let Some(refusal) = file.refusal() {
        bail!("{refusal}");
    }
    let mut saved = SavedGame::open(rts::CONTENT.name, &mut file);
    let (shelf, name, save) = (Shelf::of(&saved, path), map.cover.name, path.display());
    ensure!(
        replace == Some(name) || shelf.find(name).is_err(),
        "{save} has a map {0} already\nhelp: write `--replace {0}`, or give this one another --name",
        name.as_str()
    );
    let replaced = replace.map(|name| shelf.find(name)).transpose()?;
    // A saved battle goes on with a new version of its map, but not with another map.
    let same = replaced.filter(|(_, old)| old.cover.name == name).map(|(_, old)| old.cover.tag);
    map.cover.tag = same.unwrap_or_else(|| Hasher::of(&map.ground) as u16);
    let bytes = map.bytes();
    let slot = replaced.map(|it| it.0).or(shelf.records.iter().position(Vec::is_empty));
    let taken =
        |slot| (0..SLOTS).filter(|&it| it != slot).map(|it| shelf.records[it].len()).sum::<usize>();
    let Some(slot) = slot.filter(|&slot| taken(slot) + bytes.len() <= MAX_BYTES) else {
        bail!(
            "{save} has no room for a map of {} bytes: it holds {SLOTS} maps, of {MAX_BYTES} bytes in all\n\
             {}help: name one of those with --replace, or another save with --save",
            bytes.len(),
            shelf.listing()
        );
    };
    saved.save_bytes(RECORDS[slot], &bytes, &mut file).map_err(|_| {
        anyhow!("{save} is full of other games' saves\nhelp: name another save with --save")
    })?;
    file.finish().map(|()| name)
}

/// The map records of one save.
struct Shelf {
    path: PathBuf,
    records: [Vec<u8>; SLOTS],
}

impl Shelf {
    /// Reading takes no lock, so the game can stay open.
    fn read(path: &Path) -> Result<Self> {
        let (save, help) = (path.display(), "help: name a .sav file with --save");
        let mut storage = Box::new([0; STORAGE_BYTES]);
        let read = |mut file| std::io::Read::read_exact(&mut file, &mut storage[..]);
        fs::File::open(path)
            .and_then(read)
            .map_err(|error| anyhow!("cannot read {save} as a save: {error}\n{help}"))?;
        Ok(Self::of(&SavedGame::open(rts::CONTENT.name, &mut *storage), path))
    }

    fn of(saved: &SavedGame, path: &Path) -> Self {
        let records = RECORDS.map(|record| saved.load_bytes(record).unwrap_or_default().into());
        Self { path: path.into(), records }
    }

    fn maps(&self) -> impl Iterator<Item = (usize, StoredMap<'_>)> {
        (0..).zip(&self.records).filter_map(|(slot, it)| Some((slot, StoredMap::read(it).ok()?)))
    }

    fn find(&self, name: MapName) -> Result<(usize, StoredMap<'_>)> {
        self.maps().find(|(_, map)| map.cover.name == name).with_context(|| {
            let names: Vec<_> = self.maps().map(|it| it.1.cover.name.as_str().to_owned()).collect();
            let help = match names.join(", ") {
                names if names.is_empty() => {
                    "edit one in MoonGate, or name another save with --save".into()
                }
                names => format!("name one of: {names}"),
            };
            format!("{} has no map {}\nhelp: {help}", self.path.display(), name.as_str())
        })
    }

    fn listing(&self) -> String {
        let line = |(slot, StoredMap { cover, .. }): (usize, _)| {
            let (name, bytes) = (cover.name.as_str(), self.records[slot].len());
            format!("{name:10}  {} players  {bytes:4} bytes\n", cover.seats())
        };
        self.maps().map(line).collect()
    }
}
