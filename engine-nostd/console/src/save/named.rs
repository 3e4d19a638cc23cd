//! Records whose names are known only at run time, and which carry their own versions.

use super::SaveError;
use super::format::{Key, checksum};
use crate::Tick;
use crate::state::Sink;

fn key(game: u32, name: &str) -> Key {
    crate::optional::records::require();
    Key { game, name: checksum(name.as_bytes()), slot: 0 }
}

impl Tick<'_> {
    /// Saves what `write` sends, which must be the same each time that it is called. This is for
    /// code that has a written form of its own: a game's types are better as [`Record`](super::Record)s.
    pub fn save_bytes(
        &mut self,
        name: &str,
        write: &dyn Fn(&mut dyn Sink),
    ) -> Result<(), SaveError> {
        crate::optional::journal::require();
        self.records.put(key(self.content.game(), name), 0, self.save_quota_bytes, write)
    }

    /// What was saved under `name`, if anything.
    pub fn load_bytes(&self, name: &str) -> Option<&[u8]> {
        self.records.get(key(self.content.game(), name)).map(|(_, bytes)| bytes)
    }
}

#[cfg(not(target_os = "none"))]
pub use host::SavedGame;

#[cfg(not(target_os = "none"))]
mod host {
    use super::key;
    use crate::State;
    use crate::save::{Journal, Records, Storage, StorageError};
    use crate::state::{Hasher, Sink};

    /// One game's part of a cartridge's storage, for a tool to use without running the game.
    pub struct SavedGame {
        game: u32,
        records: Records,
        journal: Journal,
    }

    impl SavedGame {
        /// Reads `storage`. `game` is the name of the game's content, which is its crate's.
        #[allow(clippy::large_stack_frames, reason = "no handheld has this")]
        pub fn open(game: &str, storage: &mut dyn Storage) -> Self {
            let (mut hasher, mut records, mut journal) =
                (Hasher::EMPTY, Records::BLANK, Journal::NEW);
            hasher.put(game.as_bytes());
            journal.mount(storage, &mut records);
            Self { game: hasher.finish() as u32, records, journal }
        }

        /// Whether a newer build left storage in a form that this one must not write to.
        pub fn is_newer(&self) -> bool {
            self.records.is_newer
        }

        /// What [`Tick::load_bytes`](crate::Tick::load_bytes) would give.
        pub fn load_bytes(&self, name: &str) -> Option<&[u8]> {
            self.records.get(key(self.game, name)).map(|(_, bytes)| bytes)
        }

        /// Saves `bytes` all the way to `storage`, which must be the one that was opened.
        pub fn save_bytes(
            &mut self,
            name: &str,
            bytes: &[u8],
            storage: &mut dyn Storage,
        ) -> Result<(), StorageError> {
            let write = |sink: &mut dyn Sink| sink.put(bytes);
            self.records.put(key(self.game, name), 0, usize::MAX, &write).or(Err(StorageError))?;
            while self.journal.is_behind(&self.records) {
                self.journal.step(storage, &self.records)?;
            }
            Ok(())
        }
    }
}
