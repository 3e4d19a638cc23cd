//! Players, scenarios and their matches.

use pockstep_components::settings::Settings as _;
use pockstep_components::{Blank, data};

use crate::book::Book;
use crate::{Adapter, Attempt, Entrant, LogEntry, Num, Random, Refusal, Settings, Step};

/// Rates up to `PLAYERS` players against `SCENARIOS` scenarios, and logs `LOG` matches.
///
/// Players and scenarios are known by their slots, which count from 0 and never move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hat<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> {
    /// `None` stands for the defaults, so that a blank value needs no table of them.
    settings: Option<Settings>,
    pub(crate) book: Book<PLAYERS, SCENARIOS, LOG>,
    pub(crate) posts: Posts,
}
data!(Hat<PLAYERS, SCENARIOS, LOG> { settings, book, posts });

/// What has come of the match records that were posted. It is not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Posts {
    /// How many the server took.
    pub accepted: u32,
    /// How many it refused, or never answered.
    pub failed: u32,
}
data!(Posts { accepted, failed });

impl<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> Hat<PLAYERS, SCENARIOS, LOG> {
    /// No players, no scenarios, and the default settings.
    pub const fn new() -> Self {
        const { assert!(PLAYERS <= 256 && SCENARIOS <= 256, "a slot is one byte") };
        Self::BLANK
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        self.settings.as_ref().unwrap_or(&Settings::DEFAULT)
    }

    /// Puts `settings` in force, or says which rule they break and changes nothing.
    pub fn configure(&mut self, settings: Settings) -> Result<(), &'static str> {
        settings.check().map(|()| self.settings = Some(settings))
    }

    /// Puts a new player in `slot`, in place of any other. False if there is no such slot.
    pub fn set_player(&mut self, slot: u8, name: &str) -> bool {
        self.remove_player(slot);
        let player = Entrant { limit_ms: 0, ..self.entrant(name, self.settings().start_rating) };
        fill(&mut self.book.players, slot, player)
    }

    /// Puts a new scenario in `slot`, in place of any other. False if there is no such slot.
    pub fn set_scenario(&mut self, slot: u8, name: &str, difficulty: Num) -> bool {
        let scenario = self.entrant(name, difficulty);
        fill(&mut self.book.scenarios, slot, scenario)
    }

    /// Changes the name of the player in `slot`, if there is one.
    pub fn rename_player(&mut self, slot: u8, name: &str) {
        if let Some(player) = self.player_mut(slot) {
            player.rename(name);
        }
    }

    /// Empties `slot`, and takes its player's matches out of the log.
    pub fn remove_player(&mut self, slot: u8) {
        self.book.log.retain(|entry| entry.player != slot);
        self.book.players.get_mut(usize::from(slot)).and_then(Option::take);
    }

    /// The player in `slot`.
    pub fn player(&self, slot: u8) -> Option<&Entrant> {
        self.book.players.get(usize::from(slot))?.as_ref()
    }

    /// The player in `slot`, to set by hand.
    pub fn player_mut(&mut self, slot: u8) -> Option<&mut Entrant> {
        entrant_mut(&mut self.book.players, slot)
    }

    /// The scenario in `slot`.
    pub fn scenario(&self, slot: u8) -> Option<&Entrant> {
        self.book.scenarios.get(usize::from(slot))?.as_ref()
    }

    /// The scenario in `slot`, to set by hand.
    pub fn scenario_mut(&mut self, slot: u8) -> Option<&mut Entrant> {
        entrant_mut(&mut self.book.scenarios, slot)
    }

    /// Every player, with its slot.
    pub fn players(&self) -> impl Iterator<Item = (u8, &Entrant)> + Clone {
        filled(&self.book.players)
    }

    /// Every scenario, with its slot.
    pub fn scenarios(&self) -> impl Iterator<Item = (u8, &Entrant)> + Clone {
        filled(&self.book.scenarios)
    }

    /// The latest rated matches, oldest first.
    pub fn log(&self) -> &[LogEntry] {
        &self.book.log
    }

    /// Those of one player.
    pub fn log_of(&self, player: u8) -> impl DoubleEndedIterator<Item = &LogEntry> + Clone {
        self.log().iter().filter(move |entry| entry.player == player)
    }

    /// Logs a match that was rated elsewhere. It moves no rating.
    pub fn append(&mut self, entry: LogEntry) {
        self.book.append(entry);
    }

    /// What has come of the match records that were posted.
    pub fn posts(&self) -> Posts {
        self.posts
    }

    /// The difficulty at which `player` should succeed three times in four, or as the settings say.
    pub fn target(&self, player: u8) -> Option<Num> {
        Some(self.settings().target(self.player(player)?.rating.value))
    }

    /// The slot of a scenario near the [`target`](Self::target), if there are any.
    pub fn select(&self, player: u8, random: Random<'_>) -> Option<u8> {
        let window = self.settings().window(self.player(player)?.rating.value, random);
        window.pick(self.scenarios().map(|(slot, scenario)| (slot, &scenario.rating)), random)
    }

    /// Rates and logs one match. `today` counts from 1 January 1970, if there is a clock.
    pub fn update(
        &mut self,
        player: u8,
        scenario: u8,
        attempt: &Attempt,
        today: Option<u16>,
    ) -> Result<Step, Refusal> {
        let (slots, settings) = ([player, scenario], *self.settings());
        let player = entrant_mut(&mut self.book.players, player).ok_or(Refusal::Nobody)?;
        let scenario = entrant_mut(&mut self.book.scenarios, scenario).ok_or(Refusal::Nobody)?;
        let attempt =
            Attempt { limit_ms: attempt.limit_ms.or(Some(scenario.limit_ms)), ..*attempt };
        let days = (player.days_away(today), scenario.days_away(today));
        let step = settings.update(
            (&mut player.rating, days.0),
            (&mut scenario.rating, days.1),
            &attempt,
        )?;
        // After a match with no clock, an older day would count time in which the player did play.
        player.last_day = today;
        if settings.update_scenarios {
            scenario.last_day = today;
        }
        let time_ms = if settings.adapter == Adapter::Cap { attempt.time_ms } else { 0 };
        let ratings = [player.rating.value, step.difficulty];
        self.append(LogEntry::new(slots, attempt.accuracy, time_ms, today, ratings));
        Ok(step)
    }

    fn entrant(&self, name: &str, value: Num) -> Entrant {
        let (rating, limit_ms) = (self.settings().new_rating(value), self.settings().time_limit_ms);
        let mut entrant = Entrant { rating, limit_ms, ..Entrant::BLANK };
        entrant.rename(name);
        entrant
    }
}

impl<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> Default
    for Hat<PLAYERS, SCENARIOS, LOG>
{
    fn default() -> Self {
        Self::new()
    }
}

fn fill(slots: &mut [Option<Entrant>], slot: u8, entrant: Entrant) -> bool {
    slots.get_mut(usize::from(slot)).map(|slot| *slot = Some(entrant)).is_some()
}

fn entrant_mut(slots: &mut [Option<Entrant>], slot: u8) -> Option<&mut Entrant> {
    slots.get_mut(usize::from(slot))?.as_mut()
}

fn filled(slots: &[Option<Entrant>]) -> impl Iterator<Item = (u8, &Entrant)> + Clone {
    (0..=u8::MAX).zip(slots).filter_map(|(slot, entrant)| Some((slot, entrant.as_ref()?)))
}
