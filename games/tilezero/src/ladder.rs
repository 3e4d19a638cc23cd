//! The profiles with their ratings and results, which HAT and the statistics component keep.

use pockstep::prelude::*;
use pockstep_bridges::components::{Career, MATCH_ENDED, MatchEnded, Problem, Statistics};
use pockstep_bridges::hat::{Hat, Num};
use pockstep_bridges::{Components, Kept};
use tilezero_rules::{HAT_SETTINGS, Opponent};

use crate::art::text;

pub(crate) const PROFILES: usize = 4;
const OPPONENTS: usize = Opponent::ALL.len();
/// How many rated matches are remembered, among all the profiles.
const LOG: usize = 64;
const FIRST_NAMES: [&str; PROFILES] = ["P1", "P2", "P3", "P4"];

/// A rated match of the past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bout {
    pub(crate) opponent: Opponent,
    pub(crate) is_win: bool,
    /// The rating after it.
    pub(crate) points: i32,
}

#[derive(State)]
pub(crate) struct Ladder {
    hat: Kept<Hat<PROFILES, OPPONENTS, LOG>>,
    statistics: Kept<Statistics<PROFILES, OPPONENTS>>,
    /// A change is saved at the next tick, since the two together would be much of a frame.
    has_changed: bool,
    /// What has gone wrong with storage.
    pub(crate) trouble: Option<TextId>,
}

impl Ladder {
    pub(crate) fn load(&mut self, tick: &mut Tick) {
        let loaded = tick.components([&mut *self.hat, &mut *self.statistics], |all| all.load());
        self.trouble = match loaded.map_err(|error| error.problem) {
            Err(Problem::OtherVersion) => Some(text::SAVE_NEWER),
            _ if tick.save_newer() => Some(text::SAVE_NEWER),
            loaded => (loaded.is_err() || tick.save_damaged()).then_some(text::SAVE_DAMAGED),
        };
        _ = self.hat.configure(HAT_SETTINGS);
        for opponent in Opponent::ALL {
            if self.hat.scenario(opponent.index()).is_none() {
                self.hat.set_scenario(opponent.index(), opponent.name(), opponent.rating());
            }
        }
        for (profile, name) in (0..).zip(FIRST_NAMES) {
            if self.hat.player(profile).is_none() {
                self.hat.set_player(profile, name);
            }
        }
    }

    pub(crate) fn update(&mut self, tick: &mut Tick) {
        tick.deliver_reply([&mut *self.hat, &mut *self.statistics]);
        let has_failed = core::mem::take(&mut self.has_changed)
            && tick.components([&mut *self.hat, &mut *self.statistics], |all| all.save()).is_err();
        if has_failed || tick.save_failed() {
            self.trouble = Some(text::SAVE_FAILED);
        }
    }

    /// The opponent that HAT chooses for `profile`.
    pub(crate) fn pick(&self, tick: &mut Tick, profile: u8) -> Opponent {
        opponent(self.hat.select(profile, &mut || tick.random().bits()).unwrap_or(0))
    }

    /// Tells every component that listens of a result.
    pub(crate) fn publish(&mut self, tick: &mut Tick, result: &MatchEnded) {
        tick.components([&mut *self.hat, &mut *self.statistics], |all| {
            all.publish(&MATCH_ENDED, result)
        });
        self.has_changed = true;
    }

    pub(crate) fn rename(&mut self, profile: u8, name: &str) {
        self.hat.rename_player(profile, name);
        self.has_changed = true;
    }

    /// Makes a profile as new.
    pub(crate) fn erase(&mut self, profile: u8) {
        self.hat.remove_player(profile);
        self.statistics.forget(profile);
        self.hat.set_player(profile, FIRST_NAMES[usize::from(profile)]);
        self.has_changed = true;
    }

    pub(crate) fn name(&self, profile: u8) -> &str {
        self.hat.player(profile).map_or("", |player| &player.name)
    }

    /// The rating of `profile`, as it is shown.
    pub(crate) fn points(&self, profile: u8) -> i32 {
        points(self.hat.player(profile).map_or(Num::ZERO, |player| player.rating.value))
    }

    pub(crate) fn career(&self, profile: u8) -> Option<&Career<OPPONENTS>> {
        self.statistics.of(profile)
    }

    /// How many rated matches `profile` has won against `opponent`.
    pub(crate) fn wins_against(&self, profile: u8, opponent: Opponent) -> u16 {
        self.career(profile).map_or(0, |career| career.against[usize::from(opponent.index())].wins)
    }

    /// The rated matches of `profile`, oldest first.
    pub(crate) fn bouts(&self, profile: u8) -> impl Iterator<Item = Bout> {
        self.hat.log_of(profile).map(|entry| Bout {
            opponent: opponent(entry.scenario),
            is_win: entry.is_win(),
            points: points(entry.player_rating()),
        })
    }

    pub(crate) fn bout_count(&self, profile: u8) -> u8 {
        self.hat.log_of(profile).count() as u8
    }
}

/// A rating of 0 shows as 1,000, and each unit as 400 more.
fn points(rating: Num) -> i32 {
    rating.scaled(400).clamp(-1000, 8999) + 1000
}

fn opponent(scenario: u8) -> Opponent {
    Opponent::ALL[usize::from(scenario).min(OPPONENTS - 1)]
}
