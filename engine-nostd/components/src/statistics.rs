//! A component that counts how matches end.

use crate::{Blank, Class, Component, Context, Data, Event};
use crate::{MATCH_ENDED, MatchEnded, Outcome, Version, data};

static CLASS: Class =
    Class { topics: &[MATCH_ENDED.name()], ..Class::new("Statistics", Version(1, 0, 0)) };

/// The careers of `PLAYERS` players against `SCENARIOS` opponents. It counts every
/// [`MATCH_ENDED`], rated or not. Counts stop at their largest value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics<const PLAYERS: usize, const SCENARIOS: usize> {
    careers: [Career<SCENARIOS>; PLAYERS],
}
data!(Statistics < PLAYERS, SCENARIOS > { careers });

/// All the matches of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career<const SCENARIOS: usize> {
    /// Against anyone, including opponents that have no slot.
    pub total: Tally,
    /// Against each scenario.
    pub against: [Tally; SCENARIOS],
    /// The wins since the last draw or loss.
    pub streak: u16,
    /// The most wins in a row.
    pub best_streak: u16,
    /// The most points in a match.
    pub best_score: i32,
    /// The time taken in all.
    pub seconds: u32,
}
data!(Career<SCENARIOS> { total, against, streak, best_streak, best_score, seconds });

/// A count of matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Tally {
    pub wins: u16,
    pub draws: u16,
    pub losses: u16,
}
data!(Tally { wins, draws, losses });

impl Tally {
    /// How many matches there were.
    pub fn played(self) -> u32 {
        u32::from(self.wins) + u32::from(self.draws) + u32::from(self.losses)
    }

    fn add(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Draw => &mut self.draws,
            Outcome::Loss => &mut self.losses,
        };
        *count = count.saturating_add(1);
    }
}

impl<const SCENARIOS: usize> Career<SCENARIOS> {
    fn add(&mut self, ended: &MatchEnded) {
        if self.total.played() == 0 || ended.score > self.best_score {
            self.best_score = ended.score;
        }
        self.total.add(ended.outcome);
        if let Some(tally) = self.against.get_mut(usize::from(ended.scenario)) {
            tally.add(ended.outcome);
        }
        self.streak = if ended.outcome == Outcome::Win { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.seconds = self.seconds.saturating_add(ended.time_ms.saturating_add(500) / 1000);
    }
}

impl<const PLAYERS: usize, const SCENARIOS: usize> Statistics<PLAYERS, SCENARIOS> {
    /// No matches yet.
    pub const fn new() -> Self {
        Self::BLANK
    }

    /// The career of the player in this slot, if there is such a slot.
    pub fn of(&self, player: u8) -> Option<&Career<SCENARIOS>> {
        self.careers.get(usize::from(player))
    }

    /// Clears the career of the player in this slot.
    pub fn forget(&mut self, player: u8) {
        if let Some(career) = self.careers.get_mut(usize::from(player)) {
            career.clear();
        }
    }
}

impl<const PLAYERS: usize, const SCENARIOS: usize> Default for Statistics<PLAYERS, SCENARIOS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const PLAYERS: usize, const SCENARIOS: usize> Component for Statistics<PLAYERS, SCENARIOS> {
    fn class(&self) -> &'static Class {
        &CLASS
    }

    fn data(&mut self) -> Option<&mut dyn Data> {
        Some(self)
    }

    fn on_event(&mut self, event: Event<'_>, _: &mut Context<'_>) {
        if let Some(ended) = event.of(&MATCH_ENDED)
            && let Some(career) = self.careers.get_mut(usize::from(ended.player))
        {
            career.add(ended);
        }
    }
}
