//! What is saved: the players, the scenarios and the log.

use pockstep_components::heapless::{String, Vec};
use pockstep_components::{Blank, Data, Malformed, data};

use crate::{Num, Rating};

/// The length of the longest name.
pub const MAX_NAME_BYTES: usize = 24;

/// A player or a scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// What it is called.
    pub name: String<MAX_NAME_BYTES>,
    /// Its skill or difficulty.
    pub rating: Rating,
    /// The day of its last match, from 1 January 1970, if there has been one with a clock.
    pub last_day: Option<u16>,
    /// A scenario's time limit. A player has 0.
    pub limit_ms: u32,
}
data!(Entrant { name, rating, last_day, limit_ms });

impl Entrant {
    /// Changes its name, to as much of `name` as fits.
    pub fn rename(&mut self, name: &str) {
        self.name.clear();
        // Cannot fail, as it is cut to fit.
        _ = self.name.push_str(&name[..name.floor_char_boundary(MAX_NAME_BYTES)]);
    }

    /// The days since its last match: 0 with no clock, or with one that has been set back.
    pub(crate) fn days_away(&self, today: Option<u16>) -> u32 {
        today.zip(self.last_day).map_or(0, |(today, last)| today.saturating_sub(last)).into()
    }
}

/// One rated match. To keep the log small, its numbers have 16 fractional bits or 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEntry {
    /// The player's slot.
    pub player: u8,
    /// The scenario's slot.
    pub scenario: u8,
    /// How long the player took; 0 with Elo.
    pub time_ms: u32,
    day: u16,
    accuracy: u16,
    ratings: [i32; 2],
}

impl LogEntry {
    /// An entry. `slots` and `ratings` are the player's and then the scenario's.
    pub fn new(
        [player, scenario]: [u8; 2],
        accuracy: Num,
        time_ms: u32,
        day: Option<u16>,
        ratings: [Num; 2],
    ) -> Self {
        let short = |number: Num, bits: u32| ((number.to_bits() >> (bits - 1)) + 1) >> 1;
        let accuracy = short(accuracy.clamp(Num::ZERO, Num::ONE), 17) as u16;
        let ratings =
            ratings.map(|it| short(it, 16).clamp(i32::MIN.into(), i32::MAX.into()) as i32);
        Self { player, scenario, time_ms, day: day.unwrap_or(0), accuracy, ratings }
    }

    /// The day, from 1 January 1970, if there was a clock.
    pub fn day(&self) -> Option<u16> {
        Some(self.day).filter(|&day| day != 0)
    }

    /// 1 for a win and 0 for a loss, or with Elo anything between.
    pub fn accuracy(&self) -> Num {
        Num::from_bits(i64::from(self.accuracy) << 17)
    }

    /// Whether the accuracy was over a half.
    pub fn is_win(&self) -> bool {
        self.accuracy > 1 << 14
    }

    /// The player's rating after the match.
    pub fn player_rating(&self) -> Num {
        Num::from_bits(i64::from(self.ratings[0]) << 16)
    }

    /// The scenario's rating after the match, or what it would be if scenarios were updated.
    pub fn scenario_rating(&self) -> Num {
        Num::from_bits(i64::from(self.ratings[1]) << 16)
    }
}

impl Data for LogEntry {
    /// In one part, since each part costs a handheld far more than its bytes do.
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        let [a, b, c, d] = self.time_ms.to_le_bytes();
        let [[e, f], [g, h]] = [self.day.to_le_bytes(), self.accuracy.to_le_bytes()];
        let [[i, j, k, l], [m, n, o, p]] = self.ratings.map(i32::to_le_bytes);
        out(&[self.player, self.scenario, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]);
    }

    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
        let Self { player, scenario, time_ms, day, accuracy, ratings: [skill, difficulty] } = self;
        let fields: [&mut dyn Data; 7] =
            [player, scenario, time_ms, day, accuracy, skill, difficulty];
        fields.into_iter().try_for_each(|field| field.read(bytes))
    }

    fn clear(&mut self) {
        *self = Self::BLANK;
    }
}

impl Blank for LogEntry {
    const BLANK: Self =
        Self { player: 0, scenario: 0, time_ms: 0, day: 0, accuracy: 0, ratings: [0; 2] };
}

/// All that a [`Hat`](crate::Hat) saves. A slot is an index of one of the two arrays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Book<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> {
    pub players: [Option<Entrant>; PLAYERS],
    pub scenarios: [Option<Entrant>; SCENARIOS],
    /// Oldest first.
    pub log: Vec<LogEntry, LOG>,
}

impl<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> Data
    for Book<PLAYERS, SCENARIOS, LOG>
{
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        self.players.write(out);
        self.scenarios.write(out);
        // It tells a tool how much it may add.
        (LOG as u16).write(out);
        self.log.write(out);
    }

    /// Of a log that is longer than this one's room, only the latest matches are kept.
    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
        self.players.read(bytes)?;
        self.scenarios.read(bytes)?;
        self.log.clear();
        let (_room, length) = (u16::take(bytes)?, u16::take(bytes)?);
        (0..length).try_for_each(|_| LogEntry::take(bytes).map(|entry| self.append(entry)))
    }

    fn clear(&mut self) {
        self.players.clear();
        self.scenarios.clear();
        self.log.clear();
    }
}

impl<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> Blank
    for Book<PLAYERS, SCENARIOS, LOG>
{
    const BLANK: Self = Self { players: Blank::BLANK, scenarios: Blank::BLANK, log: Vec::new() };
}

impl<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> Book<PLAYERS, SCENARIOS, LOG> {
    /// Logs `entry`. If there is no room, the player with the most entries loses the oldest, so
    /// that a keen player does not wipe out the others' history.
    pub fn append(&mut self, entry: LogEntry) {
        if self.log.is_full() {
            let mut counts = [0_u32; PLAYERS];
            for old in self.log.iter().chain([&entry]) {
                if let Some(count) = counts.get_mut(usize::from(old.player)) {
                    *count += 1;
                }
            }
            let most = counts.iter().max();
            let has_most = |old: &LogEntry| counts.get(usize::from(old.player)) == most;
            if let Some(oldest) = self.log.iter().position(has_most) {
                self.log.remove(oldest);
            }
        }
        // Only a log of no length is still full.
        _ = self.log.push(entry);
    }
}
