//! Saving the map whenever the player rests, a little in each tick.

use pockstep::prelude::*;
use pockstep_strategy::edit::{Cover, Decor, Draft, Writer};

use super::Bench;
use super::library::{self, Bookmark, MAX_BYTES, RECORDS, SLOTS};
use crate::art::{self, text};
use crate::notes::Notes;

/// How long after an edit the saving starts.
const REST_TICKS: u8 = 45;
/// Storage takes about this many bytes a tick.
const STORED_BYTES_A_TICK: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Task {
    Nothing,
    Resting(u8),
    Writing(Writer),
    /// The next tick hands it to the console, at the cost of the map in this slot.
    Written(Option<u8>),
    /// It is on its way to storage for about this many ticks.
    Storing(u8),
    Saved,
    /// The player would replace no map, and is not asked again.
    Declined,
    Failed,
}

#[derive(State)]
pub(super) struct Scribe {
    task: Task,
    cover: Cover,
    notes: Notes,
}

impl Scribe {
    /// Notes an edit.
    pub(super) fn postpone(&mut self) {
        if self.task != Task::Declined {
            self.task = Task::Resting(REST_TICKS);
        }
    }

    /// Notes that an edit is under way.
    pub(super) fn interrupt(&mut self) {
        if self.is_due() {
            self.postpone();
        }
    }

    pub(super) fn insist(&mut self) {
        self.task = Task::Resting(0);
    }

    /// Takes the slot that the player gives up, if any.
    pub(super) fn hear(&mut self, victim: Option<u8>) {
        self.task = if victim.is_some() { Task::Written(victim) } else { Task::Declined };
    }

    /// Whether there are edits that it has yet to hand over.
    pub(super) fn is_due(&self) -> bool {
        matches!(self.task, Task::Resting(_) | Task::Writing(_) | Task::Written(_))
    }

    pub(super) fn has_given_up(&self) -> bool {
        matches!(self.task, Task::Declined | Task::Failed)
    }

    pub(super) fn status(&self) -> Option<(TextId, Ink)> {
        match self.task {
            Task::Nothing => None,
            Task::Saved => Some((text::SAVED, Ink::Green)),
            Task::Declined | Task::Failed => Some((text::EDIT_UNSAVED, Ink::Red)),
            _ => Some((text::SAVING, Ink::Blue)),
        }
    }

    /// Notes a failure of storage, which is told for one tick only.
    pub(super) fn watch_storage(&mut self, tick: &Tick) {
        if tick.save_failed() && matches!(self.task, Task::Storing(_) | Task::Saved) {
            self.task = Task::Failed;
        }
    }

    /// Does a tick's share, and tells whether the player must be asked for room.
    pub(super) fn advance(&mut self, bench: &mut Bench, draft: &Draft, is_urgent: bool) -> bool {
        self.task = match self.task {
            Task::Resting(left @ 1..) if !is_urgent => Task::Resting(left - 1),
            Task::Resting(_) => {
                self.cover = draft.finished_cover(&bench.war.battle);
                self.notes.reset();
                Task::Writing(Writer::BLANK)
            }
            Task::Writing(mut writer) => {
                let ornaments = &bench.tick.content().table(art::CAMPAIGN).ornaments;
                let land = &bench.war.battle.terrain;
                let scenery = (land.props(), |prop: &_| Decor::of(prop, ornaments));
                let sink = &mut self.notes.pen(&mut bench.war.battle.paths);
                let is_done =
                    writer.advance(&self.cover, scenery, &draft.pieces, &land.surface(), sink);
                if is_done { Task::Written(None) } else { Task::Writing(writer) }
            }
            Task::Written(victim) => match store(bench, self.notes, victim) {
                Some(slot) => {
                    bench.plan.map = Some(Bookmark::new(slot, &self.cover));
                    Task::Storing((self.notes.len() / STORED_BYTES_A_TICK + 8) as u8)
                }
                None if has_others(bench) => return true,
                None => Task::Failed,
            },
            Task::Storing(left) => left.checked_sub(1).map_or(Task::Saved, Task::Storing),
            task => task,
        };
        false
    }
}

fn has_others(bench: &Bench) -> bool {
    let is_other = |slot: &u8| bench.plan.map.is_none_or(|own| own.slot != *slot);
    (0..SLOTS as u8).filter(is_other).any(|slot| library::stored(bench.tick, slot).is_some())
}

/// Gives the slot that now has the map, unless there is no room even without `victim`.
fn store(bench: &mut Bench, notes: Notes, victim: Option<u8>) -> Option<u8> {
    let Bench { tick, war, plan, .. } = bench;
    let bytes = notes.bytes(&mut war.battle.paths)?;
    let free = (0..SLOTS as u8).find(|&slot| library::bytes(tick, slot).is_empty());
    // One record in place of the other is safe from a power cut.
    let slot = plan.map.map(|own| own.slot).or(victim).or(free)?;
    let save = |tick: &mut Tick| {
        let others = (0..SLOTS as u8).filter(|&other| other != slot);
        let taken: usize = others.map(|other| library::bytes(tick, other).len()).sum();
        let record = RECORDS.get(usize::from(slot)).filter(|_| taken + bytes.len() <= MAX_BYTES)?;
        tick.save_bytes(record, &|sink| sink.put(bytes)).ok()
    };
    if save(tick).is_none() {
        tick.save_bytes(RECORDS.get(usize::from(victim?))?, &|_| {}).ok()?;
        save(tick)?;
    }
    Some(slot)
}
