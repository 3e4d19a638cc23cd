//! The opponents, and their thinking.

mod fuel;
mod master;
mod original;
mod position;
mod search;

use pockstep::State;
use pockstep::math::Random;

use crate::HAND;
use crate::referee::{Plan, Step, View};
use fuel::Fuel;
use master::Master;
pub use master::Traits;
use original::Podium;
use position::Position;
use search::{Grouping, Search, Visit};

/// The most calls of [`Thinker::think`] that a turn takes: under three seconds on the GBA.
pub const MAX_THINKING_TICKS: u8 = 177;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, State)]
pub enum Opponent {
    /// Lays the first tile that fits, in the first cell where it does.
    VeryEasy,
    /// Does so with each tile in turn.
    Easy,
    /// Plays the highest total that tiles of one colour make.
    MediumColour,
    /// Plays the highest total that tiles of one shape make.
    MediumShape,
    /// Plays the second highest total.
    Hard,
    /// Plays the highest total.
    VeryHard,
    /// Weighs what a move scores against what it keeps and what it gives away.
    Master,
}

impl Opponent {
    /// All seven, by [`index`](Self::index).
    pub const ALL: [Self; 7] = [
        Self::VeryEasy,
        Self::Easy,
        Self::MediumColour,
        Self::MediumShape,
        Self::Hard,
        Self::VeryHard,
        Self::Master,
    ];

    /// Its place on the ladder, from 0.
    pub const fn index(self) -> u8 {
        self as u8
    }

    /// Its name on the command line and in records.
    pub const fn name(self) -> &'static str {
        ["very-easy", "easy", "medium-colour", "medium-shape", "hard", "very-hard", "master"]
            [self as usize]
    }
}

/// An opponent at work on one turn.
#[derive(State)]
pub struct Thinker {
    opponent: Opponent,
    position: Position,
    search: Search,
    podium: Podium,
    master: Master,
    random: Random,
    ticks: u8,
    plan: Option<Plan>,
}

impl Thinker {
    /// Starts to plan the turn, or what is left of it. `seed` settles ties.
    pub fn start(&mut self, opponent: Opponent, view: View<'_>, seed: u32) {
        (self.opponent, self.random, self.ticks, self.plan) =
            (opponent, Random::new(seed), 0, None);
        self.position.copy(&view);
        self.podium.reset();
        let grouping = match opponent {
            Opponent::VeryEasy | Opponent::Easy => return,
            Opponent::MediumColour => Grouping::Colour,
            Opponent::MediumShape => Grouping::Shape,
            Opponent::Hard | Opponent::VeryHard | Opponent::Master => Grouping::Either,
        };
        let Position { spots, hand, allowed, .. } = &self.position;
        self.search.start(spots, hand, *allowed, grouping);
        match opponent {
            Opponent::Hard => self.search.include_worse_orders(),
            Opponent::Master => self.master.start(&view),
            _ => {}
        }
    }

    /// Does one tick's work, and gives the plan once there is one.
    pub fn think(&mut self) -> Option<&Plan> {
        if self.plan.is_none() {
            self.ticks = self.ticks.saturating_add(1);
            self.plan = match self.opponent {
                Opponent::VeryEasy => Some(original::first_fits(&mut self.position, 1)),
                Opponent::Easy => Some(original::first_fits(&mut self.position, HAND)),
                Opponent::Master => {
                    let Self { master, position, search, random, ticks, .. } = self;
                    master.think(position, search, random, *ticks)
                }
                _ => self.rank_totals(),
            }
            .map(|plan| self.or_swap(plan));
        }
        self.plan.as_ref()
    }

    /// Does all the work at once, and gives the same plan.
    pub fn finish(&mut self) -> &Plan {
        while self.think().is_none() {}
        self.plan.get_or_insert_default()
    }

    /// How many ticks' work this turn has taken.
    pub fn ticks(&self) -> u8 {
        self.ticks
    }

    /// What the master saw in the move that it chose, for fitting its weights.
    pub fn traits(&self) -> &Traits {
        self.master.chosen_traits()
    }

    /// Makes the master misjudge each move of this turn by up to `points`, to try other moves
    /// when fitting its weights.
    pub fn add_whim(&mut self, points: u8) {
        self.master.whim = points;
    }

    fn rank_totals(&mut self) -> Option<Plan> {
        let mut fuel = Fuel::for_a_tick();
        loop {
            match self.search.next(&mut self.position.grid, &mut fuel) {
                Visit::Move => self.podium.offer(&self.search, &mut self.random, &mut fuel),
                Visit::OutOfFuel if self.ticks < MAX_THINKING_TICKS => return None,
                Visit::OutOfFuel | Visit::Done => break,
            }
        }
        let is_hard = self.opponent == Opponent::Hard;
        let chosen = if is_hard { self.podium.second() } else { self.podium.best() };
        Some(chosen.tiles.iter().copied().map(Step::Lay).collect())
    }

    /// With nothing to lay, any one tile is swapped.
    fn or_swap(&mut self, mut plan: Plan) -> Plan {
        if plan.is_empty() && self.position.may_swap {
            plan.extend(self.random.pick(&self.position.hand).copied().map(Step::Swap));
        }
        plan
    }
}
