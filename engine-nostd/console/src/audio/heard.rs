//! Sound under rollback: what a tick asks for again, when it is run again, is not played again.

use heapless::Vec;

use super::requests::Request;
use super::{Item, Requests};
use crate::math::Ticks;

/// How long a sound is remembered, which is longer than any rollback.
const MEMORY_TICKS: u32 = 60;
/// A correction can move a sound by this much, and it still counts as the same one.
const SHIFT_TICKS: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Deed {
    Start { sound: Item, seats: u8, looped: bool },
    Stop(Item),
    StopAll,
    Pause(bool),
}

struct Memory {
    deed: Deed,
    tick: u32,
    /// Its tick has been taken back, and has not asked for it again.
    is_undone: bool,
}

/// What the speaker has been told lately, and what it has yet to be.
pub struct Heard {
    memories: Vec<Memory, 512>,
    due: Requests,
}

impl Heard {
    /// Nothing.
    pub const NOTHING: Self = Self { memories: Vec::new(), due: Requests::NEW };

    /// Notes that the ticks after `now` are taken back.
    pub(crate) fn undo(&mut self, now: Ticks) {
        self.memories.iter_mut().for_each(|memory| memory.is_undone |= memory.tick > now.0);
    }

    /// Keeps what is new in the `requests` of tick `now`.
    pub(crate) fn sift(&mut self, now: Ticks, requests: &Requests) {
        if requests.stop_all && self.is_new(Deed::StopAll, now) {
            self.due.stop_everything();
        }
        for &sound in &requests.stops {
            if self.is_new(Deed::Stop(sound), now) {
                self.due.stop(sound);
            }
        }
        if let Some(paused) = requests.pause.filter(|&it| self.is_new(Deed::Pause(it), now)) {
            self.due.hold(paused);
        }
        for &request in &requests.starts {
            let Request { sound, seats, looped, .. } = request;
            // Asking for a loop again only moves it.
            if self.is_new(Deed::Start { sound, seats, looped }, now) || looped {
                self.due.add(request);
            }
        }
    }

    /// What to play with tick `now`, once every tick up to it has been sifted.
    pub(crate) fn take_due(&mut self, now: Ticks) -> Requests {
        let is_old = |memory: &Memory| {
            memory.tick + if memory.is_undone { SHIFT_TICKS } else { MEMORY_TICKS } < now.0
        };
        for memory in self.memories.iter().filter(|it| it.is_undone && is_old(it)) {
            let is_wanted = self.memories.iter().any(|it| it.deed == memory.deed && !it.is_undone);
            // The game will never stop a loop that only a wrong guess started.
            if let (Deed::Start { sound, looped: true, .. }, false) = (memory.deed, is_wanted) {
                self.due.stop(sound);
            }
        }
        self.memories.retain(|memory| !is_old(memory));
        core::mem::replace(&mut self.due, Requests::NEW)
    }

    fn is_new(&mut self, deed: Deed, now: Ticks) -> bool {
        let is_it = |it: &&mut Memory| {
            it.is_undone && it.deed == deed && it.tick.abs_diff(now.0) <= SHIFT_TICKS
        };
        let again = Memory { deed, tick: now.0, is_undone: false };
        if let Some(memory) = self.memories.iter_mut().find(is_it) {
            *memory = again;
            return false;
        }
        if self.memories.is_full() {
            self.memories.remove(0);
        }
        _ = self.memories.push(again);
        true
    }
}
