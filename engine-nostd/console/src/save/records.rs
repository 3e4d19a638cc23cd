//! Every record, in RAM: what games save to and load from.

use core::ops::Range;

use heapless::Vec;

use super::format::{self, Key, MAX_RECORDS, MAX_TOTAL_BYTES, Size};
use super::{LoadError, Record, SaveError};
use crate::state::{Malformed, Sink, Source};
use crate::{Settings, State};

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: Key,
    pub version: u16,
    pub size: Size,
    /// The value of [`Records::revision`] when it was last saved.
    pub revision: u32,
    start: u16,
}

impl Entry {
    fn range(&self) -> Range<usize> {
        self.start.into()..usize::from(self.start) + usize::from(self.size.bytes)
    }
}

/// The records of all games, known to this build or not.
///
/// Where their bytes lie and how often they changed is not in the written form, and no result
/// depends on it.
pub(crate) struct Records {
    /// Sorted by key.
    entries: Vec<Entry, MAX_RECORDS>,
    damaged: Vec<Key, MAX_RECORDS>,
    /// Storage is of a later format, or holds more than there is room for here.
    pub(super) is_newer: bool,
    revision: u32,
    /// The settings record, decoded, since every tick asks for it.
    settings: Settings,
    has_settings: bool,
    /// Where the free end of `bytes` starts. Records that moved or shrank leave gaps before it.
    end: usize,
    bytes: [u8; MAX_TOTAL_BYTES],
}

impl Records {
    #[inline]
    pub(crate) fn settings(&self) -> Settings {
        if self.has_settings { self.settings } else { Settings::DEFAULT }
    }

    /// A number that every change changes.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn damaged(&self) -> &[Key] {
        &self.damaged
    }

    pub(super) fn get(&self, key: Key) -> Option<(&Entry, &[u8])> {
        let entry = &self.entries[self.find(key).ok()?];
        Some((entry, &self.bytes[entry.range()]))
    }

    pub(super) fn load<R: Record>(&self, key: Key, record: &mut R) -> Result<(), LoadError> {
        let (entry, bytes) = self.get(key).ok_or(LoadError::Missing)?;
        let mut source = Source::new(bytes);
        let read = match entry.version {
            version if version > R::VERSION => return Err(LoadError::Newer),
            version if version == R::VERSION => record.read(&mut source),
            version => {
                record.reset();
                record.upgrade(version, &mut source)
            }
        };
        read.and_then(|()| source.finish()).map_err(|Malformed| {
            record.reset();
            LoadError::Malformed
        })
    }

    pub(super) fn save<R: Record>(
        &mut self,
        key: Key,
        record: &R,
        quota_bytes: usize,
    ) -> Result<(), SaveError> {
        self.put(key, R::VERSION, quota_bytes, &|sink| record.write(sink))
    }

    /// Saves what `write` sends, which must be the same each time that it is called.
    pub(super) fn put(
        &mut self,
        key: Key,
        version: u16,
        quota_bytes: usize,
        write: &dyn Fn(&mut dyn Sink),
    ) -> Result<(), SaveError> {
        let old = self.unless_newer(key, version)?.map(|index| self.entries[index]);
        // A draft at the free end tells the length, and usually saves a second pass.
        let length = fill(&mut self.bytes[self.end..], write);
        let draft = self.end..self.end + length;
        let is_drafted = draft.end <= MAX_TOTAL_BYTES;
        let start = match old.filter(|old| length <= usize::from(old.size.bytes)) {
            Some(old) if is_drafted => {
                self.bytes.copy_within(draft, old.start.into());
                old.start.into()
            }
            Some(old) => old.start.into(),
            None => {
                self.check_room(key, length, quota_bytes)?;
                if !is_drafted {
                    self.remove(key);
                    self.close_gaps();
                }
                self.end += length;
                self.end - length
            }
        };
        if !is_drafted {
            fill(&mut self.bytes[start..start + length], write);
        }
        self.touch(key);
        self.list(key, version, start..start + length);
        Ok(())
    }

    pub(super) fn erase(&mut self, key: Key, version: u16) -> Result<(), SaveError> {
        self.unless_newer(key, version)?;
        self.remove(key);
        self.touch(key);
        Ok(())
    }

    /// Room for a record that [`adopt`](Self::adopt) will list, unless there is none.
    pub(super) fn room(&mut self, length: u16) -> Option<&mut [u8]> {
        self.bytes[self.end..].get_mut(..length.into()).filter(|_| !self.entries.is_full())
    }

    /// Lists the record that was just put in [`room`](Self::room).
    pub(super) fn adopt(&mut self, key: Key, version: u16, length: u16) {
        let start = self.end;
        self.end += usize::from(length);
        self.list(key, version, start..self.end);
    }

    pub(super) fn mark_damaged(&mut self, key: Key) {
        if let Err(index) = self.damaged.binary_search(&key) {
            // More keys than there can be records are not the work of this format.
            let _ = self.damaged.insert(index, key);
        }
    }

    fn find(&self, key: Key) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| entry.key.cmp(&key))
    }

    fn unless_newer(&self, key: Key, version: u16) -> Result<Option<usize>, SaveError> {
        match self.find(key) {
            Ok(index) if self.entries[index].version > version => Err(SaveError::Newer),
            found => Ok(found.ok()),
        }
    }

    /// Checks that the record `key` can be `length` bytes long, here and in storage.
    fn check_room(&self, key: Key, length: usize, quota_bytes: usize) -> Result<(), SaveError> {
        let block_count = format::blocks_for(length.min(MAX_TOTAL_BYTES));
        let (mut count, mut game_bytes, mut total_bytes) = (1, length, length);
        let (mut total_blocks, mut largest_blocks) = (block_count, block_count);
        for other in self.entries.iter().filter(|other| other.key != key) {
            count += 1;
            game_bytes += if other.key.game == key.game { other.size.bytes.into() } else { 0 };
            total_bytes += usize::from(other.size.bytes);
            total_blocks += usize::from(other.size.blocks);
            largest_blocks = largest_blocks.max(other.size.blocks.into());
        }
        if game_bytes > quota_bytes {
            return Err(SaveError::OverQuota);
        }
        let fits = count <= MAX_RECORDS
            && total_bytes <= MAX_TOTAL_BYTES
            && format::leaves_room(total_blocks, largest_blocks);
        if fits { Ok(()) } else { Err(SaveError::Full) }
    }

    fn touch(&mut self, key: Key) {
        self.revision = self.revision.wrapping_add(1);
        self.damaged.retain(|damaged| *damaged != key);
    }

    /// Adds or replaces an entry. The caller has checked that there is room.
    fn list(&mut self, key: Key, version: u16, range: Range<usize>) {
        let (start, size) = (range.start as u16, Size::of(range.len() as u16));
        let entry = Entry { key, version, size, revision: self.revision, start };
        match self.find(key) {
            Ok(index) => self.entries[index] = entry,
            Err(index) => assert!(self.entries.insert(index, entry).is_ok()),
        }
        if key == Key::SETTINGS
            && let Some(decode) = crate::optional::settings::get()
        {
            decode(self);
        }
    }

    pub(crate) fn decode_settings(&mut self) {
        let mut settings = Settings::DEFAULT;
        self.has_settings = self.load(Key::SETTINGS, &mut settings).is_ok();
        settings.music_volume = settings.music_volume.min(Settings::MAX_VOLUME);
        settings.effects_volume = settings.effects_volume.min(Settings::MAX_VOLUME);
        self.settings = settings;
    }

    fn remove(&mut self, key: Key) {
        if let Ok(index) = self.find(key) {
            self.entries.remove(index);
            self.has_settings &= key != Key::SETTINGS;
        }
    }

    /// Moves the records down, lowest first, so that all free room is at the end.
    fn close_gaps(&mut self) {
        self.end = 0;
        self.entries
            .iter_mut()
            .filter(|entry| entry.size.bytes == 0)
            .for_each(|entry| entry.start = 0);
        loop {
            let unmoved = |entry: &&mut Entry| entry.range().end > self.end;
            let lowest = self.entries.iter_mut().filter(unmoved).min_by_key(|entry| entry.start);
            let Some(entry) = lowest else { return };
            if usize::from(entry.start) != self.end {
                self.bytes.copy_within(entry.range(), self.end);
                entry.start = self.end as u16;
            }
            self.end = entry.range().end;
        }
    }

    fn write_contents(&self, sink: &mut dyn Sink) {
        self.damaged.write(sink);
        self.is_newer.write(sink);
        for entry in &self.entries {
            (entry.key, (entry.version, entry.size.bytes)).write(sink);
            sink.put(&self.bytes[entry.range()]);
        }
    }
}

/// Puts as much as fits of what `write` sends in `room`, and gives its whole length.
fn fill(room: &mut [u8], write: &dyn Fn(&mut dyn Sink)) -> usize {
    let mut length = 0;
    write(&mut |part: &[u8]| {
        match (room.get_mut(length..length + part.len()), part) {
            // Most parts are this short, and a call of `memcpy` would cost more than the copy.
            (Some([to]), &[byte]) => *to = byte,
            (Some(to @ [_, _]), &[a, b]) => to.copy_from_slice(&[a, b]),
            (Some(to @ [_, _, _, _]), &[a, b, c, d]) => to.copy_from_slice(&[a, b, c, d]),
            (Some(to), _) => to.copy_from_slice(part),
            (None, _) => {}
        }
        length += part.len();
    });
    length
}

impl State for Records {
    const BLANK: Self = Self {
        entries: Vec::new(),
        damaged: Vec::new(),
        is_newer: false,
        revision: 0,
        settings: Settings::BLANK,
        has_settings: false,
        end: 0,
        bytes: [0; MAX_TOTAL_BYTES],
    };

    fn reset(&mut self) {
        self.entries.clear();
        self.damaged.clear();
        (self.end, self.has_settings, self.is_newer) = (0, false, false);
        self.revision = self.revision.wrapping_add(1);
    }

    fn write(&self, sink: &mut dyn Sink) {
        (fill(&mut [], &|sink| self.write_contents(sink)) as u16).write(sink);
        self.write_contents(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        let length = source.take::<u16>()?;
        let contents = source.bytes(length.into())?;

        // Rollback restores at every tick, and must not make the journal start again each time.
        let mut unmatched = Some(contents);
        self.write_contents(&mut |part: &[u8]| {
            unmatched = unmatched.and_then(|rest| rest.strip_prefix(part));
        });
        if unmatched.is_some_and(<[u8]>::is_empty) {
            return Ok(());
        }

        self.reset();
        let mut source = Source::new(contents);
        self.damaged.read(&mut source)?;
        self.is_newer.read(&mut source)?;
        while source.finish().is_err() {
            let (key, (version, length)): (Key, (u16, u16)) = source.take()?;
            if self.entries.last().is_some_and(|last| last.key >= key) {
                return Err(Malformed);
            }
            self.room(length).ok_or(Malformed)?.copy_from_slice(source.bytes(length.into())?);
            self.adopt(key, version, length);
        }
        Ok(())
    }
}
