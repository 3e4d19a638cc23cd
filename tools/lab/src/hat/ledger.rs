//! HAT's saved data, whatever its sizes, in a game's save or in a file of its own.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use pockstep::save::SavedGame;
use pockstep::target::STORAGE_BYTES;
use pockstep_components::{Blank, Data, Malformed};
use pockstep_desktop::save_file::SaveFile;
use pockstep_hat::{CLASS, Entrant, LogEntry};

use crate::text::replace;

/// What the first HAT of a registry saves under.
const DOCUMENT: &str = "Hat_0.data";
/// More than the largest data that HAT can write.
const MAX_FILE_BYTES: u64 = 4 << 20;

/// Where HAT's data is.
#[derive(clap::Args)]
pub struct Place {
    /// A save of the GBA or the desktop, or HAT's own file, whose name ends in .data
    pub(super) save: PathBuf,
    /// The game whose part of the save it is
    #[arg(long, default_value = "tilezero")]
    pub(super) game: String,
}

/// What a `Hat` saves, with its sizes as values.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Ledger {
    pub players: Vec<Option<Entrant>>,
    pub scenarios: Vec<Option<Entrant>>,
    pub log_room: u16,
    pub log: Vec<LogEntry>,
}

impl Ledger {
    /// The names of an entry's player and scenario.
    pub fn names(&self, entry: &LogEntry) -> [&str; 2] {
        [(&self.players, entry.player), (&self.scenarios, entry.scenario)].map(|(slots, slot)| {
            slots.get(usize::from(slot)).and_then(Option::as_ref).map_or("", |it| &it.name)
        })
    }

    fn decode(mut bytes: &[u8]) -> Result<Self, Malformed> {
        fn list<T: Blank>(bytes: &mut &[u8]) -> Result<Vec<T>, Malformed> {
            (0..u16::take(bytes)?).map(|_| T::take(bytes)).collect()
        }
        let bytes = &mut bytes;
        let major = u8::take(bytes)?;
        let (players, scenarios) = (list(bytes)?, list(bytes)?);
        let ledger = Self { players, scenarios, log_room: u16::take(bytes)?, log: list(bytes)? };
        if major == CLASS.version.0 && bytes.is_empty() { Ok(ledger) } else { Err(Malformed) }
    }

    fn encode(&self) -> Vec<u8> {
        fn list(items: &[impl Data], out: &mut dyn FnMut(&[u8])) {
            (items.len() as u16).write(out);
            items.iter().for_each(|item| item.write(out));
        }
        let mut bytes = vec![CLASS.version.0];
        let out = &mut |part: &[u8]| bytes.extend_from_slice(part);
        list(&self.players, out);
        list(&self.scenarios, out);
        self.log_room.write(out);
        list(&self.log, out);
        bytes
    }
}

impl Place {
    pub(super) fn read(&self) -> Result<Ledger> {
        let (name, mut bytes) = (self.save.display(), Vec::new());
        File::open(&self.save)
            .and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut bytes))
            .map_err(|error| anyhow!("cannot read {name}: {error}\nhelp: check the file's name"))?;
        if self.is_own_file() {
            return self.decode(&bytes);
        }
        let Some(storage) = bytes.first_chunk_mut::<STORAGE_BYTES>() else {
            bail!("{name} is too short for a save\nhelp: name a .sav file, or a .data file of HAT");
        };
        self.find(&SavedGame::open(&self.game, storage))
    }

    /// Changes the data, whole or not at all. `change` is told whether it is of a new file.
    pub(super) fn edit(&self, change: impl FnOnce(&mut Ledger, bool) -> Result<()>) -> Result<()> {
        if self.is_own_file() {
            let is_new = !self.save.exists();
            let mut ledger = if is_new { Ledger::default() } else { self.read()? };
            change(&mut ledger, is_new)?;
            return replace(&self.save, &ledger.encode());
        }
        // Opening would take a missing file for a blank save, and leave a lock file beside it.
        self.read()?;
        let mut file = SaveFile::open(&self.save)?;
        let mut saved = SavedGame::open(&self.game, &mut file);
        let mut ledger = self.find(&saved)?;
        change(&mut ledger, false)?;
        saved.save_bytes(DOCUMENT, &ledger.encode(), &mut file).map_err(|_| {
            anyhow!("{} has no room\nhelp: erase another game's save first", self.save.display())
        })?;
        file.finish()
    }

    fn is_own_file(&self) -> bool {
        self.save.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("data"))
    }

    fn find(&self, saved: &SavedGame) -> Result<Ledger> {
        let (name, game) = (self.save.display(), &self.game);
        let help = "finish a match in that game first, or name another with --game";
        let bytes = saved.load_bytes(DOCUMENT);
        self.decode(
            bytes.with_context(|| format!("{name} has no ratings of {game}\nhelp: {help}"))?,
        )
    }

    fn decode(&self, bytes: &[u8]) -> Result<Ledger> {
        Ledger::decode(bytes).map_err(|Malformed| {
            let (name, help) = (self.save.display(), "use the version that saved it, or a backup");
            anyhow!("{name} holds ratings that are damaged, or of another version\nhelp: {help}")
        })
    }
}
