//! What a game calls to save and load.

use super::format::Key;
use crate::state::{Malformed, Source};
use crate::{Settings, State, Tick};

/// Something that a game saves: its written form is kept under its name.
///
/// Content ids change when files are added, so a record that must outlast that keeps none.
pub trait Record: State {
    /// What it is kept under, among the game's records. A new name leaves the old record behind.
    const NAME: &'static str;

    /// Raise it whenever the written form changes, and read the old form in
    /// [`upgrade`](Self::upgrade).
    const VERSION: u16;

    /// Fills this blank value from all of the written form of an older version.
    fn upgrade(&mut self, _from_version: u16, _source: &mut Source<'_>) -> Result<(), Malformed> {
        Err(Malformed)
    }
}

/// Why a record was not saved or erased. What was there is untouched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// The game's records would take more than its [`SAVE_BYTES`](crate::Game::SAVE_BYTES).
    OverQuota,
    /// The records of all games together would not fit the cartridge.
    Full,
    /// A newer build saved this record.
    Newer,
}

/// Why a record was not loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// There is none. The value is untouched.
    Missing,
    /// A newer build saved it. The value is untouched.
    Newer,
    /// It is not the written form of this type, or [`Record::upgrade`] refused it. The value is
    /// now blank.
    Malformed,
}

impl Record for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u16 = 2;

    fn upgrade(&mut self, _: u16, source: &mut Source<'_>) -> Result<(), Malformed> {
        // Version 1 lacks only the last byte, for the debug chords.
        let mut bytes = [0; 7];
        bytes[..6].copy_from_slice(source.bytes(6)?);
        self.read(&mut Source::new(&bytes))
    }
}

impl Key {
    /// The settings belong to no game.
    pub(super) const SETTINGS: Self = Self::of::<Settings>(0, 0);

    pub(super) const fn of<R: Record>(game: u32, slot: u8) -> Self {
        Self { game, name: const { super::format::checksum(R::NAME.as_bytes()) }, slot }
    }
}

impl Tick<'_> {
    /// Saves `record`, in slot 0. [`load`](Self::load) finds it at once, and storage has it a few
    /// ticks later unless [`save_failed`](Self::save_failed) says otherwise.
    pub fn save<R: Record>(&mut self, record: &R) -> Result<(), SaveError> {
        self.save_slot(0, record)
    }

    /// Replaces `record` with the one saved in slot 0.
    pub fn load<R: Record>(&self, record: &mut R) -> Result<(), LoadError> {
        self.load_slot(0, record)
    }

    /// Removes the record in slot 0, if there is one.
    pub fn erase<R: Record>(&mut self) -> Result<(), SaveError> {
        self.erase_slot::<R>(0)
    }

    /// Saves one of several records of a type.
    pub fn save_slot<R: Record>(&mut self, slot: u8, record: &R) -> Result<(), SaveError> {
        crate::optional::journal::require();
        self.records.save(self.key::<R>(slot), record, self.save_quota_bytes)
    }

    /// Loads one of several records of a type.
    pub fn load_slot<R: Record>(&self, slot: u8, record: &mut R) -> Result<(), LoadError> {
        self.records.load(self.key::<R>(slot), record)
    }

    /// Removes one of several records of a type.
    pub fn erase_slot<R: Record>(&mut self, slot: u8) -> Result<(), SaveError> {
        crate::optional::journal::require();
        self.records.erase(self.key::<R>(slot), R::VERSION)
    }

    /// Whether `slot` holds a record of this type, of any version.
    pub fn has_slot<R: Record>(&self, slot: u8) -> bool {
        self.records.get(self.key::<R>(slot)).is_some()
    }

    /// Whether the record in `slot` was found damaged at power-on, and has not been saved or erased
    /// since. Loading gives its last good copy, or [`LoadError::Missing`] if there is none.
    pub fn slot_damaged<R: Record>(&self, slot: u8) -> bool {
        self.records.damaged().contains(&self.key::<R>(slot))
    }

    /// Whether [`slot_damaged`](Self::slot_damaged) holds for any of this game's records. For the
    /// cartridge's first game, which is the launcher if there is one, the settings count too.
    pub fn save_damaged(&self) -> bool {
        crate::optional::records::require();
        let owns = |key: &Key| {
            key.game == self.content.game() || (*key == Key::SETTINGS && !self.has_launcher())
        };
        self.records.damaged().iter().any(owns)
    }

    /// Whether a newer build left storage in a form that this one cannot keep, so that records may
    /// be missing and each save ends in [`save_failed`](Self::save_failed). For the cartridge's
    /// first game, settings of a newer version count too.
    pub fn save_newer(&self) -> bool {
        crate::optional::records::require();
        let settings = self.records.get(Key::SETTINGS).filter(|_| !self.has_launcher());
        self.records.is_newer || settings.is_some_and(|it| it.0.version > Settings::VERSION)
    }

    /// True for one tick when storage has refused what was saved. The records still load until
    /// the power goes, and the next save tries them all again.
    pub fn save_failed(&self) -> bool {
        self.input.save_failed
    }

    /// The player's settings, for a screen that changes them. They must not steer a game's rules.
    pub fn load_settings(&self) -> Settings {
        crate::optional::records::require();
        self.records.settings()
    }

    /// Saves the settings that all games share. They take effect at once, and count against no
    /// game's quota.
    pub fn save_settings(&mut self, settings: &Settings) -> Result<(), SaveError> {
        crate::optional::journal::require();
        crate::optional::records::require();
        self.records.save(Key::SETTINGS, settings, usize::MAX)
    }

    fn key<R: Record>(&self, slot: u8) -> Key {
        crate::optional::records::require();
        Key::of::<R>(self.content.game(), slot)
    }
}
