//! Objects that come and go.

use core::marker::PhantomData;

use heapless::Vec;

use crate::State;
use crate::profile::{Field, PoolVisitor};
use crate::state::{Malformed, Sink, Source};

/// The generation of a blank handle, and of an entry that waits to be swept.
const GONE: u16 = 0;

/// The name of an item in a [`Pool`]. A blank handle names nothing, and nor does one whose item
/// was removed: at least 65,535 insertions pass before a pool gives out an equal one.
pub struct Handle<T: ?Sized> {
    slot: u16,
    generation: u16,
    kind: PhantomData<fn(&T)>,
}

super::plain_name!(Handle { slot, generation });

#[derive(State)]
struct Entry<T> {
    handle: Handle<T>,
    item: T,
}

impl<T> Entry<T> {
    #[inline(always)]
    fn is_live(&self) -> bool {
        self.handle.generation != GONE
    }
}

/// Up to `N` items, each named by a [`Handle`].
///
/// Items lie side by side, so a loop costs by their number and not by `N`. They come in the order
/// of insertion, except that [`sweep`](Self::sweep) fills each gap with the last item.
///
/// To remove items during a loop, use [`retain`](Self::retain) or [`visit`](Self::visit).
pub struct Pool<T, const N: usize> {
    /// The generation of the newest handle.
    generation: u16,
    unswept: u16,
    entries: Vec<Entry<T>, N>,
    /// The slots in `entries` and here are together all those below some number.
    free_slots: Vec<u16, N>,
    /// Where each slot's entry is. That of a free slot means nothing.
    places: [u16; N],
}

impl<T, const N: usize> Pool<T, N> {
    /// Adds `item`, or hands it back if the pool is full.
    #[inline]
    pub fn insert(&mut self, item: T) -> Result<Handle<T>, T> {
        if self.is_full() {
            return Err(item);
        }
        let place = self.entries.len() as u16;
        let slot = self.free_slots.pop().unwrap_or(place);
        self.places[usize::from(slot)] = place;
        self.generation = self.generation.checked_add(1).unwrap_or(GONE + 1);
        let handle = Handle { slot, generation: self.generation, kind: PhantomData };
        self.entries.push(Entry { handle, item }).map(|()| handle).map_err(|entry| entry.item)
    }

    /// The item that `handle` names, unless it was removed.
    #[inline]
    pub fn get(&self, handle: Handle<T>) -> Option<&T> {
        self.place(handle).map(|place| &self.entries[place].item)
    }

    /// The item that `handle` names, unless it was removed.
    #[inline]
    pub fn get_mut(&mut self, handle: Handle<T>) -> Option<&mut T> {
        self.place(handle).map(|place| &mut self.entries[place].item)
    }

    /// Removes an item, and tells whether it was there. It is gone at once, but its room is free
    /// only after the next [`sweep`](Self::sweep).
    #[inline]
    pub fn remove(&mut self, handle: Handle<T>) -> bool {
        let Some(place) = self.place(handle) else { return false };
        self.entries[place].handle.generation = GONE;
        self.unswept += 1;
        true
    }

    /// Frees the room of removed items. Call it once a tick; with none it costs next to nothing.
    pub fn sweep(&mut self) {
        let mut place = 0;
        while self.unswept > 0 {
            if self.entries[place].is_live() {
                place += 1;
                continue;
            }
            let slot = self.entries.swap_remove(place).handle.slot;
            // There are as many places in the list as there are slots.
            let _ = self.free_slots.push(slot);
            self.unswept -= 1;
            if let Some(moved) = self.entries.get(place) {
                self.places[usize::from(moved.handle.slot)] = place as u16;
            }
        }
    }

    /// Calls `keep` on every item, removes those for which it is false, and sweeps.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for entry in &mut self.entries {
            if entry.is_live() && !keep(&mut entry.item) {
                entry.handle.generation = GONE;
                self.unswept += 1;
            }
        }
        self.sweep();
    }

    /// Calls `step` with the whole pool and the handle of each item, so that it can read, remove
    /// and insert others. Items inserted or removed on the way are left out, provided that `step`
    /// does not sweep.
    #[inline]
    pub fn visit(&mut self, mut step: impl FnMut(&mut Self, Handle<T>)) {
        for place in 0..self.entries.len() {
            if let Some(entry) = self.entries.get(place).filter(|entry| entry.is_live()) {
                step(self, entry.handle);
            }
        }
    }

    /// Removes every item, and frees their room.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.free_slots.clear();
        self.unswept = 0;
    }

    /// Every item.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.entries().map(|(_, item)| item)
    }

    /// Every item.
    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries_mut().map(|(_, item)| item)
    }

    /// Every item, with its handle.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = (Handle<T>, &T)> + Clone {
        let live = self.entries.iter().filter(|entry| entry.is_live());
        live.map(|entry| (entry.handle, &entry.item))
    }

    /// Every item, with its handle.
    #[inline]
    pub fn entries_mut(&mut self) -> impl Iterator<Item = (Handle<T>, &mut T)> {
        let live = self.entries.iter_mut().filter(|entry| entry.is_live());
        live.map(|entry| (entry.handle, &mut entry.item))
    }

    /// How many items there are, without the removed ones.
    #[inline]
    pub fn len(&self) -> usize {
        self.entries.len() - usize::from(self.unswept)
    }

    /// Whether there are no items.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether [`insert`](Self::insert) would fail. Removed items count until they are swept.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.entries.is_full()
    }

    #[inline(always)]
    fn place(&self, handle: Handle<T>) -> Option<usize> {
        let place = usize::from(*self.places.get(usize::from(handle.slot))?);
        let entry = self.entries.get(place)?;
        (entry.handle == handle && entry.is_live()).then_some(place)
    }

    /// Works out what the written form leaves out, and checks that no slot is missing or doubled.
    fn index(&mut self) -> Result<(), Malformed> {
        const UNSEEN: u16 = u16::MAX;
        let slot_count = self.entries.len() + self.free_slots.len();
        let places = self.places.get_mut(..slot_count).ok_or(Malformed)?;
        places.fill(UNSEEN);
        let taken = self.entries.iter().map(|entry| &entry.handle.slot);
        for (place, &slot) in taken.chain(&self.free_slots).enumerate() {
            let unseen = places.get_mut(usize::from(slot)).filter(|place| **place == UNSEEN);
            *unseen.ok_or(Malformed)? = place as u16;
        }
        self.unswept = self.entries.iter().filter(|entry| !entry.is_live()).count() as u16;
        Ok(())
    }
}

impl<T: State, const N: usize> State for Pool<T, N> {
    const BLANK: Self = Self {
        generation: GONE,
        unswept: 0,
        entries: State::BLANK,
        free_slots: State::BLANK,
        places: [0; N],
    };

    #[inline]
    fn settle(&mut self) {
        self.iter_mut().for_each(T::settle);
    }

    fn reset(&mut self) {
        self.clear();
        self.generation = GONE;
    }

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        self.entries.visit_pools(field, visitor);
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.generation.write(sink);
        self.entries.write(sink);
        self.free_slots.write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.generation.read(source)?;
        let lists = self.entries.read(source).and_then(|()| self.free_slots.read(source));
        lists.and_then(|()| self.index()).inspect_err(|_| self.clear())
    }
}
