//! A real world that is put where the solver wants it, and made to do one thing.
//!
//! Its enemies stand aside and its timers stand still.

use std::boxed::Box;
use std::sync::mpsc;
use std::vec;
use std::vec::Vec;

use pockstep::input::Input;
use pockstep::prelude::*;
use pockstep::state::{Malformed, Sink, Source};
use pockstep::table::Name;
use pockstep::target::{Console, STORAGE_BYTES};

use super::locks::Locks;
use super::{Counts, Spot};
use crate::grid::{Facing, centre_of};
use crate::progress::Progress;
use crate::tables::{Attack, Rules};
use crate::world::{Passage, World};

/// A script that takes longer than this, about 20 minutes, is taken never to end.
const MAX_SCRIPT_TICKS: u32 = 1 << 16;
/// How often things may set one another off before they are taken to have settled.
const MAX_REFRESHES: u32 = 32;

/// How the world stands once nothing more happens by itself.
pub(super) enum Rest {
    Playing,
    Gone(Spot),
    /// It needs one of so many answers.
    Asking(u8),
}

pub(super) struct Rehearsal<'a, 't> {
    pub(super) tick: &'a mut Tick<'t>,
    pub(super) world: Box<World>,
    pub(super) locks: &'a Locks,
    pub(super) content: Pack,
    pub(super) rules: &'static Rules,
    rules_id: TableId<Rules>,
}

impl<'a, 't> Rehearsal<'a, 't> {
    #[allow(clippy::large_stack_frames, reason = "it runs on the host")]
    pub(super) fn new(tick: &'a mut Tick<'t>, rules_id: TableId<Rules>, locks: &'a Locks) -> Self {
        let content = *tick.content();
        Self {
            tick,
            world: Box::new(World::BLANK),
            locks,
            content,
            rules: content.table(rules_id),
            rules_id,
        }
    }

    /// Enters at `spot`, with `counts` of those `facts` and nothing else.
    pub(super) fn enter(&mut self, spot: Spot, facts: &[usize], counts: &[u16]) {
        let (world, rules) = (&mut *self.world, self.rules);
        world.progress.begin(rules);
        for (name, &count) in facts.iter().map(|&it| self.locks.facts[it]).zip(counts) {
            match rules.items.id(name) {
                Some(_) => world.progress.inventory.put(name, count),
                None => _ = world.progress.flags.put(name, count > 0),
            }
        }
        if let Spot::Door { map, place } = spot {
            (world.progress.map, world.progress.place) = (map, place);
        }
        world.start(self.tick, self.rules_id, spot == Spot::NewGame);
        if let Spot::Cell { map, cell, way } = spot
            && let Some(map) = rules.maps.id(map)
        {
            world.slide_in(&self.content, map, cell, way);
            world.progress.place = Name::BLANK;
        }
    }

    /// The last door that the hero came through, unless that was before they entered.
    pub(super) fn door(&self) -> Option<Spot> {
        let Progress { map, place, .. } = self.world.progress;
        (place != Name::BLANK).then_some(Spot::Door { map, place })
    }

    /// Lets everything happen that will, with `answers` to the questions in turn.
    pub(super) fn settle(&mut self, answers: &[u8]) -> Rest {
        let (world, tick, mut answers) = (&mut *self.world, &mut *self.tick, answers.iter());
        if let Some(money) = self.locks.farmed {
            world.progress.give(self.rules, &self.content, money, u16::MAX);
        }
        let (mut refreshes, mut is_warped) = (0, false);
        for _ in 0..MAX_SCRIPT_TICKS {
            world.room.enemies.iter_mut().for_each(|it| it.is_hidden = true);
            if world.is_finished() {
                return Rest::Gone(Spot::Won);
            } else if world.dialogue.is_open() {
                match (world.dialogue.options().len() as u8, answers.as_slice()) {
                    (0, _) => world.hear(tick, 0),
                    (count, []) => return Rest::Asking(count),
                    _ => world.hear(tick, answers.next().copied().unwrap_or(0)),
                }
            } else if let Passage::FadingOut { map, place } = world.passage
                && !world.is_telling()
            {
                return Rest::Gone(Spot::Door { map, place });
            } else if !world.is_playing() {
                is_warped |= matches!(world.passage, Passage::FadingOut { .. });
                world.update(tick);
            } else if is_warped {
                let (map, cell) = (world.map_name, world.hero.body.cell());
                return Rest::Gone(Spot::Cell { map, cell, way: world.hero.body.facing });
            } else if world.is_stale && refreshes < MAX_REFRESHES {
                refreshes += 1;
                world.refresh(tick);
            } else {
                for number in 0..world.room.things.len() {
                    world.room.things[number].slide_ticks = 0;
                }
                for number in 0..world.room.things.len() {
                    if world.room.things[number].is_plate {
                        world.weigh(tick, number);
                    }
                }
                world.watch_zones(tick);
                if world.is_playing() && !(world.is_stale && refreshes < MAX_REFRESHES) {
                    return Rest::Playing;
                }
            }
        }
        Rest::Gone(self.trap())
    }

    /// Being stuck just here.
    pub(super) fn trap(&self) -> Spot {
        Spot::Trapped { map: self.world.map_name, cell: self.world.hero.body.cell() }
    }

    pub(super) fn stand(&mut self, cell: Point, way: Facing) {
        (self.world.hero.body.at, self.world.hero.body.facing) = (centre_of(cell), way);
    }

    /// Uses `attack`, until the hero is free again.
    pub(super) fn strike(&mut self, attack: TableId<Attack>) {
        self.world.attack(self.tick, attack);
        for _ in 0..MAX_SCRIPT_TICKS {
            self.world.move_shots(self.tick);
            self.world.move_hero(self.tick);
            if self.world.hero.is_free() && self.world.room.shots.is_empty() {
                break;
            }
        }
    }

    /// The attacks that the hero could make.
    pub(super) fn attacks(&self) -> Vec<(TableId<Attack>, &'static Attack)> {
        let items = self.world.progress.items(self.rules, &self.content);
        let table = |id| Some((id, self.content.try_table(id)?));
        // Of several weapons, A uses the first that does the most damage.
        let weapons: Vec<_> = items.clone().filter_map(|it| table(it.1.weapon)).collect();
        let weapon = weapons.into_iter().rev().max_by_key(|it| it.1.damage);
        weapon.into_iter().chain(items.filter_map(|it| table(it.1.tool))).collect()
    }

    pub(super) fn counts(&self, facts: &[usize]) -> Counts {
        let progress = &self.world.progress;
        let count = |name: Name| progress.count(name).max(progress.flags.holds(name).into());
        facts.iter().map(|&it| count(self.locks.facts[it])).collect()
    }

    pub(super) fn snapshot(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.world.write(&mut |more: &[u8]| bytes.extend_from_slice(more));
        bytes
    }

    pub(super) fn restore(&mut self, snapshot: &[u8]) {
        self.world.read(&mut Source::new(snapshot)).expect("a world reads what it wrote");
    }
}

type Job = Box<dyn FnOnce(&mut Tick)>;

/// A game that does one job, since only a console makes a [`Tick`].
struct Errand(Option<Job>);

impl State for Errand {
    const BLANK: Self = Self(None);

    fn write(&self, _: &mut dyn Sink) {}

    fn read(&mut self, _: &mut Source<'_>) -> Result<(), Malformed> {
        Ok(())
    }
}

impl Game for Errand {
    fn update(&mut self, tick: &mut Tick) {
        self.0.take().into_iter().for_each(|job| job(tick));
    }

    fn draw(&self, _: &mut Frame) {}
}

/// Runs `job` in one tick of a console that has `content`.
pub(super) fn with_tick<T: 'static>(
    content: Pack,
    job: impl FnOnce(&mut Tick) -> T + 'static,
) -> T {
    let (mut room, (sender, receiver)) = (Box::new_uninit(), mpsc::channel());
    let mut storage: Box<[u8; STORAGE_BYTES]> =
        vec![0xFF; STORAGE_BYTES].try_into().expect("it has that length");
    let console = Console::<Errand>::power_on(&mut room, content, &mut *storage);
    console.game_mut().0 = Some(Box::new(move |tick| _ = sender.send(job(tick))));
    console.update(&Input::BLANK);
    receiver.recv().expect("the job has run")
}
