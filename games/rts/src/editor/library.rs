//! The maps that the player has made, in the game's storage.

use pockstep::prelude::*;
use pockstep_strategy::PLAYERS;
use pockstep_strategy::edit::{Cover, MapName, StoredMap};

/// How many maps can be stored.
pub const SLOTS: usize = 4;
/// The names of their records. An empty record is a free slot.
pub const RECORDS: [&str; SLOTS] = ["map1", "map2", "map3", "map4"];
/// What they may take together. Any one map fits, and a usual one takes about 1 KiB.
pub const MAX_BYTES: usize = 6 * 1024;
const _: () = assert!(StoredMap::max_bytes(64) <= MAX_BYTES);

/// There is one more of these than can be in use.
const NEW_NAMES: [&str; SLOTS + 1] = ["MOON-1", "MOON-2", "MOON-3", "MOON-4", "MOON-5"];

/// Which stored map a battle is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct Bookmark {
    pub(crate) slot: u8,
    pub(crate) tag: u16,
    pub(crate) name: MapName,
}

impl Bookmark {
    pub(super) fn new(slot: u8, cover: &Cover) -> Self {
        Self { slot, tag: cover.tag, name: cover.name }
    }

    /// Whether no other map has replaced it.
    pub(crate) fn is_good(&self, tick: &Tick) -> bool {
        stored(tick, self.slot).is_some_and(|map| map.cover.tag == self.tag)
    }
}

pub(super) fn bytes<'a>(tick: &'a Tick, slot: u8) -> &'a [u8] {
    RECORDS.get(usize::from(slot)).and_then(|record| tick.load_bytes(record)).unwrap_or_default()
}

/// The map in `slot`. One of a later format is none, but its slot is not free.
pub(crate) fn stored<'a>(tick: &'a Tick, slot: u8) -> Option<StoredMap<'a>> {
    StoredMap::read(bytes(tick, slot)).ok()
}

/// Whether a slot holds a map of a later format.
pub(crate) fn has_newer(tick: &Tick) -> bool {
    (0..SLOTS as u8).any(|slot| StoredMap::is_newer(bytes(tick, slot)))
}

#[derive(Clone, Copy, State)]
pub(crate) struct Entry {
    pub(crate) slot: u8,
    pub(crate) cover: Cover,
    /// The players who have pieces on it.
    pub(crate) owners: [bool; PLAYERS],
    /// The saved battle is on it.
    pub(super) has_battle: bool,
}

impl Entry {
    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark::new(self.slot, &self.cover)
    }
}

/// A list of the stored maps, for screens to show.
#[derive(State)]
pub(crate) struct Library(pockstep::heapless::Vec<Entry, SLOTS>);

impl Library {
    pub(crate) fn read(&mut self, tick: &Tick) {
        let fought_on = crate::play::Keeper::map(tick).map(|map| (map.slot, map.tag));
        let entry = |slot| {
            let map = stored(tick, slot)?;
            let has_battle = fought_on == Some((slot, map.cover.tag));
            Some(Entry { slot, cover: map.cover, owners: map.owners(), has_battle })
        };
        self.0.clear();
        self.0.extend((0..SLOTS as u8).filter_map(entry));
    }

    pub(crate) fn maps(&self) -> &[Entry] {
        &self.0
    }

    pub(super) fn others(&self, own: Option<Bookmark>) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |map| own.is_none_or(|own| own.slot != map.slot))
    }

    pub(super) fn has(&self, name: MapName) -> bool {
        self.0.iter().any(|map| map.cover.name == name)
    }

    pub(super) fn new_name(&self) -> MapName {
        let mut names = NEW_NAMES.into_iter().filter_map(MapName::new);
        names.find(|&name| !self.has(name)).unwrap_or(MapName::BLANK)
    }
}
