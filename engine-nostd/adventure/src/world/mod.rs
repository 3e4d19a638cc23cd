//! A game in play: the hero in one room of one map, and the story so far.
//!
//! Each kind of inhabitant has a file with its state, its rules and its drawing.

mod brain;
mod enemies;
mod fighting;
mod hero;
mod passage;
mod people;
mod pickups;
mod room;
mod shots;
mod status;
mod story;
mod things;
mod view;
mod zones;

use pockstep::prelude::*;
use pockstep::table::Name;

pub use brain::Brain;
pub use enemies::Foe;
pub use hero::Hero;
pub use people::Villager;
pub use pickups::Pickup;
pub use room::Room;
pub use shots::Shot;
pub use story::Story;
pub use things::Prop;

use crate::character::Router;
use crate::dialogue::Dialogue;
use crate::progress::Progress;
use crate::tables::{Condition, Map, Rules};
pub(crate) use passage::Passage;
pub(crate) use room::MAX_THINGS;
#[cfg(not(target_os = "none"))]
pub(crate) use room::{MAX_DORMANT, MAX_ENEMIES, MAX_PEOPLE, MAX_PICKUPS, MAX_ZONES, room_at};
use status::Gear;
pub(crate) use status::draw_hearts;
use story::Director;
#[cfg(not(target_os = "none"))]
pub(crate) use things::footprint;
pub(crate) use things::memory_of;
use view::{FADE_TICKS, View};

/// Everything between choosing a save slot and leaving it, but for the menu.
#[derive(State)]
pub struct World {
    rules: TableId<Rules>,
    map: LevelId<Map>,
    pub(crate) map_name: Name,
    pub(crate) progress: Progress,
    pub(crate) hero: Hero,
    pub(crate) room: Room,
    pub(crate) dialogue: Dialogue,
    pub(crate) passage: Passage,
    pub(crate) director: Director,
    router: Router,
    view: View,
    gear: Gear,
    /// Ticks for which a hit holds everything still.
    freeze_ticks: u8,
    /// A flag or an item has changed, and the room has not caught up.
    pub(crate) is_stale: bool,
    /// The progress is to be saved once no script is halfway.
    wants_save: bool,
}

impl World {
    /// Starts at the last door of its progress. A new game runs the opening first.
    pub fn start(&mut self, tick: &mut Tick, rules: TableId<Rules>, is_new: bool) {
        let table = tick.content().table(rules);
        (self.rules, self.wants_save) = (rules, false);
        self.hero.reset();
        self.dialogue.reset();
        self.director.reset();
        self.view.reset();
        if is_new {
            self.progress.begin(table);
            self.run(table.opening);
        }
        self.progress.health = self.progress.health.max(table.health.min(self.progress.max_health));
        self.arrive(tick, self.progress.map, self.progress.place);
    }

    /// Moves on by one tick, with the hero on pad 0.
    pub fn update(&mut self, tick: &mut Tick) {
        self.progress.time.count_up();
        self.view.update(self.is_passing());
        if self.is_passing() {
            self.pass(tick);
        } else if self.is_telling() {
            self.tell(tick);
        } else {
            self.hero.listen(tick.pad(0));
            match self.freeze_ticks.checked_sub(1) {
                Some(left) => self.freeze_ticks = left,
                None => self.play(tick),
            }
        }
        if self.is_stale && self.room.is_loaded() {
            self.refresh(tick);
        }
        self.aim_camera();
        self.sound_room(tick);
    }

    /// Tells, once, that its progress should be saved now.
    pub fn take_save_request(&mut self) -> bool {
        // Not while the room loads, since those ticks are the longest.
        let is_calm = !self.is_telling() && self.view.dark < FADE_TICKS;
        let is_due = core::mem::take(&mut self.director.wants_save) || self.wants_save && is_calm;
        self.wants_save &= !is_due;
        is_due
    }

    /// Whether the pad moves the hero, or will once a blow has passed.
    pub fn is_playing(&self) -> bool {
        !self.is_passing() && !self.is_telling() && self.progress.health > 0
    }

    /// Whether a script has said `finish`.
    pub fn is_finished(&self) -> bool {
        self.director.is_finished
    }

    /// Whether `name` is a flag that is set, saved or not, or an item that the hero has.
    pub fn holds(&self, name: Name) -> bool {
        self.room.flags.holds(name) || self.progress.holds(name)
    }

    /// What would be saved.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What would be saved, to load into or to change.
    pub fn progress_mut(&mut self) -> &mut Progress {
        self.is_stale = true;
        &mut self.progress
    }

    /// The map that the hero is on.
    pub fn map(&self) -> LevelId<Map> {
        self.map
    }

    /// The room that the hero is in.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// What is being said.
    pub fn dialogue(&self) -> &Dialogue {
        &self.dialogue
    }

    pub(crate) fn rules(&self, content: &Pack) -> &'static Rules {
        content.table(self.rules)
    }

    pub(crate) fn allows(&self, condition: Condition<'_>) -> bool {
        condition.is_met(|name| self.holds(name))
    }

    /// Sets a flag, for good or else for as long as the hero stays in the room.
    pub(crate) fn set_flag(&mut self, flag: Name, is_kept: bool) {
        let (saved, passing) = (&mut self.progress.flags, &mut self.room.flags);
        self.is_stale |= if is_kept { saved.put(flag, true) } else { passing.put(flag, true) };
    }

    pub(crate) fn clear_flag(&mut self, flag: Name, is_kept: bool) {
        self.is_stale |= self.room.flags.put(flag, false);
        self.is_stale |= is_kept && self.progress.flags.put(flag, false);
    }

    fn play(&mut self, tick: &mut Tick) {
        pockstep::scope!("hero", self.move_hero(tick));
        if self.is_passing() || self.progress.health == 0 {
            return;
        }
        pockstep::scope!("enemies", self.move_enemies(tick));
        pockstep::scope!("shots", self.move_shots(tick));
        pockstep::scope!("things", self.move_things(tick));
        self.move_people(tick, true);
        self.move_pickups(tick);
        pockstep::scope!("routes", self.find_routes());
        self.watch_zones(tick);
    }

    fn find_routes(&mut self) {
        let Room { floor, people, enemies, .. } = &mut self.room;
        let people = people.iter_mut().map(|it| &mut it.body);
        let enemies = enemies.iter_mut().map(|it| &mut it.body);
        self.router.advance(floor, [&mut self.hero.body].into_iter().chain(people).chain(enemies));
    }

    /// Brings the room into line with the flags and items. What that changes waits for the next
    /// tick, so things that feed one another cannot stall the game.
    pub(crate) fn refresh(&mut self, tick: &mut Tick) {
        pockstep::scope!("refresh");
        let map = tick.content().level(self.map);
        self.wake_enemies(tick.content(), &map);
        self.is_stale = false;
        self.refresh_things(tick, &map);
        self.refresh_people(&map);
        self.refresh_pickups(&map);
        self.refresh_area(tick, &map);
        self.refresh_gear(tick.content());
        self.room.watched = None;
    }
}
