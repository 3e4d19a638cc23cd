//! The one saved battle: writing it while the game is paused, and taking it up again.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::state::{Malformed, Sink, Source};
use pockstep::table::Name;
use pockstep_strategy::ai::{Lessons, Skill};
use pockstep_strategy::mission::{Packer, Unpacker};
use pockstep_strategy::{Owner, PLAYERS, Spot};

use super::Play;
use crate::art::{self, text};
use crate::library::Bookmark;
use crate::notes::Notes;
use crate::plan::{Plan, Venue};
use crate::war::War;

/// Storage takes about this many bytes a tick.
const STORED_BYTES_A_TICK: usize = 64;
/// The most that is packed in a tick is a player with its fog, or the script with its names.
const SHARE_BYTES: usize = 768;

/// What must be known before the map is loaded.
#[derive(Clone, Copy, State)]
struct Heading {
    plan: Plan,
    /// The name of its venue's map. That venue's number is only what it was in the saving build.
    stage: Name,
    skills: [Option<Skill>; PLAYERS],
    camera: Spot,
}

/// A heading, and then what the kit packed. Loading one only checks its version: the bytes are
/// read where they lie, with [`stored`].
struct SavedBattle<'a>(&'a [u8]);

impl State for SavedBattle<'_> {
    const BLANK: Self = Self(&[]);

    fn write(&self, sink: &mut dyn Sink) {
        sink.put(self.0);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        *source.rest() = &[];
        Ok(())
    }
}

impl Record for SavedBattle<'_> {
    const NAME: &'static str = "battle";
    const VERSION: u16 = 1;
}

/// The saved battle's heading, and what follows it.
fn stored<'a>(tick: &'a Tick) -> Option<(Heading, &'a [u8])> {
    tick.load(&mut SavedBattle(&[])).ok()?;
    let mut source = Source::new(tick.load_bytes(SavedBattle::NAME)?);
    Some((source.take().ok()?, source.rest()))
}

#[derive(Clone, Copy, State)]
enum Task {
    Nothing,
    Packing(Packer),
    /// All of it is packed, and the next tick hands it to the console.
    Packed,
    /// It is on its way to storage for about this long.
    Storing(Ticks),
    Failed,
    Unpacking(Heading, Unpacker),
}

#[derive(State)]
pub(crate) struct Keeper {
    task: Task,
    notes: Notes,
    camera: Option<Spot>,
    /// The battle's clock when it was last saved or taken up. With none, the record is another's.
    kept_at: Option<Ticks>,
}

impl Keeper {
    /// Enough for every slot, every queue that the unit limits allow, and four teams' fog.
    pub(crate) const SAVE_BYTES: usize = 7_552;

    pub(crate) fn has_battle(tick: &Tick) -> bool {
        tick.has_slot::<SavedBattle>(0)
    }

    /// The stored map that the saved battle is on.
    pub(crate) fn map(tick: &Tick) -> Option<Bookmark> {
        stored(tick)?.0.plan.map
    }

    /// Erases the record if it is of this battle, which has been won.
    pub(crate) fn discard(&mut self, tick: &mut Tick) {
        if self.kept_at.take().is_some() {
            _ = tick.erase::<SavedBattle>();
        }
    }

    pub(super) fn forget(&mut self) {
        (self.task, self.camera, self.kept_at) = (Task::Nothing, None, None);
    }

    /// Where the player was looking in the battle that has been taken up.
    pub(super) fn camera(&self) -> Option<Spot> {
        self.camera
    }

    pub(super) fn start(&mut self, tick: &Tick, war: &mut War, plan: Plan, camera: Spot) {
        let skills = Owner::PLAYERS.map(|player| war.commander(player).map(|ai| ai.skill()));
        let heading = Heading { plan, stage: plan.venue.name(tick.content()), skills, camera };
        self.notes.reset();
        heading.write(&mut self.notes.pen(&mut war.battle.paths));
        (self.task, self.kept_at) = (Task::Packing(Packer::BLANK), None);
    }

    /// Whether a save is on its way to storage.
    pub(crate) fn is_busy(&self) -> bool {
        self.is_packing() || matches!(self.task, Task::Storing(_))
    }

    pub(super) fn is_packing(&self) -> bool {
        matches!(self.task, Task::Packing(_) | Task::Packed)
    }

    pub(super) fn pack(&mut self, tick: &mut Tick, war: &mut War) {
        let Task::Packing(packer) = &mut self.task else {
            let ticks = Ticks((self.notes.len() / STORED_BYTES_A_TICK) as u32 + 8);
            let bytes = self.notes.bytes(&mut war.battle.paths);
            let saved = bytes.and_then(|bytes| tick.save(&SavedBattle(bytes)).ok());
            self.task = saved.map_or(Task::Failed, |()| Task::Storing(ticks));
            return self.kept_at = saved.map(|()| war.battle.now());
        };
        // The packer has the whole battle, so its share waits here for the pathfinder's memory.
        let (mut share, mut fits) = (Vec::<u8, SHARE_BYTES>::new(), true);
        let sink = &mut |part: &[u8]| fits &= part.iter().all(|&byte| share.push(byte).is_ok());
        let strings = &tick.content().table(art::NAMES).strings;
        let is_done = packer.advance(strings, &war.battle.referee(), &war.mission, sink);
        self.notes.pen(&mut war.battle.paths)(&share);
        if !fits || self.notes.len() > Self::SAVE_BYTES {
            self.task = Task::Failed;
        } else if is_done {
            self.task = Task::Packed;
        }
    }

    pub(super) fn watch_storage(&mut self, tick: &Tick) {
        if let Task::Storing(left) = &mut self.task {
            left.count_down();
            if tick.save_failed() {
                self.task = Task::Failed;
            } else if *left == Ticks::ZERO {
                self.task = Task::Nothing;
            }
        }
    }

    /// Whether the battle is in the record just as it stands.
    pub(crate) fn is_saved(&self, war: &War) -> bool {
        self.kept_at == Some(war.battle.now()) && !matches!(self.task, Task::Failed)
    }

    pub(super) fn status(&self, war: &War) -> Option<(TextId, Ink)> {
        match self.task {
            _ if self.is_busy() => Some((text::SAVING, Ink::Blue)),
            Task::Failed => Some((text::SAVE_FAILED, Ink::Red)),
            _ => self.is_saved(war).then_some((text::SAVED, Ink::Green)),
        }
    }

    /// Reads the record, and gives its heading if this content can play it.
    fn open(tick: &Tick) -> Option<Heading> {
        let (mut heading, _) = stored(tick)?;
        let is_mission = matches!(heading.plan.venue, Venue::Mission(_));
        let kind = if is_mission { Venue::Mission } else { Venue::Arena };
        heading.plan.venue = kind(Venue::number(tick.content(), kind, heading.stage)?);
        heading.plan.map.is_none_or(|map| map.is_good(tick)).then_some(heading)
    }

    /// Puts a little more of a saved battle on its map. True when there is no more, or none.
    pub(super) fn unpack(&mut self, tick: &Tick, war: &mut War) -> Result<bool, Malformed> {
        let Task::Unpacking(heading, unpacker) = &mut self.task else { return Ok(true) };
        let content = (tick.content(), &tick.content().table(art::NAMES).strings);
        let result = stored(tick).ok_or(Malformed).and_then(|(_, bytes)| {
            unpacker.advance(content, &mut war.battle.referee(), &mut war.mission, bytes)
        });
        match result {
            Ok(false) => return result,
            Ok(true) => {
                war.mission.board.commanders = heading.skills;
                (self.camera, self.kept_at) = (Some(heading.camera), Some(war.battle.now()));
                self.task = Task::Nothing;
            }
            Err(Malformed) => self.task = Task::Nothing,
        }
        result
    }
}

impl Play {
    /// Reads the saved battle, for [`resume`](Self::resume) to start on in another tick.
    pub(crate) fn open_saved(&mut self, tick: &Tick) -> bool {
        let heading = Keeper::open(tick);
        self.keeper.task = heading.map_or(Task::Nothing, |it| Task::Unpacking(it, Unpacker::BLANK));
        heading.is_some()
    }

    /// Starts to load the battle that has been opened.
    pub(crate) fn resume(&mut self, tick: &mut Tick, lessons: Lessons) {
        if let task @ Task::Unpacking(Heading { plan, .. }, _) = self.keeper.task {
            self.begin(tick, plan, lessons);
            self.keeper.task = task;
        }
    }
}
