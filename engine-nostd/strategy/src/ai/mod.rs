//! An opponent that plays any roster, from its numbers alone.
//!
//! It works in rounds of 64 ticks. For most of a round it looks at a few slots a tick, adding up
//! what it sees and giving its own units their orders as it meets them. In the last ticks it makes
//! up its mind, one question a tick.
//!
//! ```
//! use pockstep::State;
//! use pockstep_strategy::ai::{Commander, Lessons, Skill};
//! use pockstep_strategy::{Ai, Owner};
//! # use pockstep_strategy::{Battle, StandingOrders, path::FlowFields, terrain::{Land, blocks}};
//! # const BLOCKS: usize = blocks(64);
//! # type Skirmish = Battle<Land<BLOCKS>, FlowFields<BLOCKS, 2, 256>, StandingOrders, 16, 8, BLOCKS>;
//! # let mut battle = Box::new(Skirmish::BLANK);
//! # battle.terrain.survey_rows(0..64);
//!
//! let (blue, mut commander) = (Owner::player(1), Commander::BLANK);
//! battle.referee().join(blue, 1);
//! commander.start(Skill::Normal, 7, Lessons::BLANK);
//! for _ in 0..128 {
//!     commander.think(&mut battle.seat(blue));
//!     battle.advance();
//! }
//! ```

mod army;
mod counters;
mod lessons;
mod scouting;
mod survey;
mod temper;
mod town;

use army::Army;
use counters::Counters;
pub use lessons::Lessons;
use lessons::Pupil;
use pockstep::prelude::*;
use scouting::Scouting;
use survey::Survey;
pub use temper::Skill;
use town::Town;

use crate::kind::Role;
use crate::seat::{Ai, Seat};
use crate::seen::Standing;
use crate::unit::Order;

const ROUND_TICKS: u32 = 64;
const SURVEY_TICKS: u32 = 48;

/// An AI that scouts, expands, counters what it has seen, retreats, and answers an ally's ping.
#[derive(State)]
pub struct Commander {
    skill: Skill,
    random: Random,
    /// What this round has seen so far.
    taking: Survey,
    /// What the last round saw.
    known: Survey,
    army: Army,
    town: Town,
    scouting: Scouting,
    counters: Counters,
    pupil: Pupil,
}

impl Commander {
    /// Makes it ready for a new battle. Only [`Skill::Hard`] heeds `lessons`.
    pub fn start(&mut self, skill: Skill, seed: u32, lessons: Lessons) {
        self.reset();
        (self.skill, self.random) = (skill, Random::new(seed));
        self.pupil.start(if skill == Skill::Hard { lessons } else { Lessons::BLANK });
    }

    /// How well it plays.
    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// What it knew at the start, brought up to date with this battle: keep it for the next.
    pub fn lessons(&self) -> Lessons {
        self.pupil.lessons()
    }

    fn look_at(&mut self, seat: &mut Seat<'_>, slot: u16) {
        let sight = seat.sight();
        let Some(unit) = sight.in_slot(slot) else { return };
        self.taking.count(&sight, &unit, &self.known, &self.army, &self.scouting);
        if unit.standing() != Standing::Own {
            return;
        }
        let (id, temper) = (unit.id(), self.skill.temper());
        let order = match unit.role() {
            Role::Soldier if self.scouting.is_scout(id) => {
                Some(Order::Move(self.scouting.frontier()))
            }
            Role::Soldier if temper.is_sharp && unit.is_fighting() && !self.army.is_running() => {
                sight.victim(&unit).map(Order::Attack)
            }
            Role::Soldier => Some(self.army.order(&unit, &self.known)),
            Role::Worker => self.town.order(&unit, &self.known, &mut self.random),
            _ if unit.role().is_building() && unit.is_finished() && unit.queue().is_empty() => {
                let makes = unit.stats().makes;
                return self.town.produce(seat, id, makes, &mut self.known, &self.counters, temper);
            }
            _ => None,
        };
        if let Some(order) = order.filter(|&order| Some(order) != unit.order()) {
            seat.order(&[id], order);
        }
    }
}

impl Ai for Commander {
    fn think(&mut self, seat: &mut Seat<'_>) {
        let (sight, temper) = (seat.sight(), self.skill.temper());
        // Each seat makes up its mind in ticks of its own.
        let tick = (sight.now().0 + 16 * sight.owner().index() as u32) % ROUND_TICKS;
        match tick.checked_sub(SURVEY_TICKS) {
            None => {
                // Slots are dealt round the ticks, since new ones may come into use on the way.
                let slots = (tick as u16..sight.slots()).step_by(SURVEY_TICKS as usize);
                slots.for_each(|slot| self.look_at(seat, slot));
            }
            Some(0) => {
                core::mem::swap(&mut self.known, &mut self.taking);
                self.taking.reset();
                self.counters.remember(&sight, &self.known, self.pupil.expects(&sight));
                self.pupil.watch(&sight, &self.known);
            }
            Some(1) => self.scouting.plan(&sight, &self.known, &self.army, temper),
            Some(2) => {
                let caution = self.pupil.caution(&sight);
                self.army.plan(
                    &sight,
                    &self.known,
                    &self.counters,
                    &self.scouting,
                    temper,
                    caution,
                );
            }
            Some(3) => {
                let caution = self.pupil.caution(&sight);
                self.town.plan(&sight, &self.known, &self.counters, temper, caution);
            }
            Some(4..12) => self.town.try_a_site(seat, &mut self.known, &mut self.random),
            Some(_) => self.counters.rate_one(&sight, temper, &mut self.random),
        }
    }
}
