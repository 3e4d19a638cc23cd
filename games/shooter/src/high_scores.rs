//! The best flights, which are saved.

use pockstep::heapless::{String, Vec};
use pockstep::prelude::*;
use pockstep::save::{LoadError, SaveError};

use crate::art::{self, text};
use crate::flight::Stage;

const PLACES: usize = 8;
pub(crate) const INITIALS: usize = 3;

/// The scores that a new cartridge starts with, best first.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Rivals {
    rival: List<Rival, PLACES>,
}

#[derive(Table)]
#[repr(C)]
struct Rival {
    name: TextId,
    score: u32,
    sectors: u16,
}

#[derive(State)]
struct Place {
    initials: String<INITIALS>,
    score: u32,
    /// How many it cleared.
    sectors: u16,
}

#[derive(State)]
struct Saved {
    places: Vec<Place, PLACES>,
    /// What the next entry starts from.
    last_initials: String<INITIALS>,
}

impl Record for Saved {
    const NAME: &str = "high scores";
    const VERSION: u16 = 2;
}

#[derive(State)]
pub(crate) struct HighScores {
    saved: Saved,
    /// The place just won.
    newest: Option<u8>,
    /// What has gone wrong with storage.
    trouble: Option<TextId>,
}

impl HighScores {
    /// `others` is how the game's other records loaded, since the scores speak for all.
    pub(crate) fn load(&mut self, tick: &Tick, others: [Result<(), LoadError>; 2]) {
        let loaded = tick.load(&mut self.saved);
        let met = |error| loaded == Err(error) || others.contains(&Err(error));
        self.trouble = if met(LoadError::Newer) || tick.save_newer() {
            Some(text::SAVE_NEWER)
        } else {
            (met(LoadError::Malformed) || tick.save_damaged()).then_some(text::SAVE_DAMAGED)
        };
        if loaded.is_err() {
            let places = tick.content().table(art::RIVALS).rival.iter().map(|rival| Place {
                initials: tick.content().text(rival.name).try_into().unwrap_or_default(),
                score: rival.score,
                sectors: rival.sectors,
            });
            self.saved.places = places.collect();
        }
    }

    pub(crate) fn watch_storage(&mut self, tick: &Tick) {
        if tick.save_failed() {
            self.trouble = Some(text::SAVE_FAILED);
        }
    }

    pub(crate) fn best(&self) -> u32 {
        self.saved.places.first().map_or(0, |place| place.score)
    }

    pub(crate) fn last_initials(&self) -> &str {
        &self.saved.last_initials
    }

    /// The place, from 0, that `score` would take. The earlier of two equal scores stays ahead.
    pub(crate) fn place_for(&self, score: u32) -> Option<usize> {
        let place = self.saved.places.partition_point(|place| place.score >= score);
        (place < PLACES && score > 0).then_some(place)
    }

    pub(crate) fn add(
        &mut self,
        tick: &mut Tick,
        initials: String<INITIALS>,
        score: u32,
        sectors: u16,
    ) {
        let Some(place) = self.place_for(score) else { return };
        self.saved.last_initials = initials.clone();
        self.saved.places.truncate(PLACES - 1);
        _ = self.saved.places.insert(place, Place { initials, score, sectors });
        self.newest = Some(place as u8);
        self.trouble = tick.save(&self.saved).err().map(|error| match error {
            SaveError::Newer => text::SAVE_NEWER,
            _ => text::SAVE_FAILED,
        });
    }

    pub(crate) fn forget_newest(&mut self) {
        self.newest = None;
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks) {
        frame.panel(Cells::new(4, 1, 22, 17));
        frame.text(text::HIGH_SCORES, (WIDTH / 2, 13)).heading().centred().ink(Ink::Gold);
        for (index, place) in (0..).zip(&self.saved.places).take(crate::lines_shown(age)) {
            let y = 32 + 13 * i32::from(index);
            let is_newest = self.newest == Some(index);
            let ink = if is_newest { Ink::Green } else { Ink::White };
            if index < 3 {
                frame.sprite(art::MEDAL, (59, y + 7)).frame(index.into()).on_top();
            } else {
                frame.text(format_args!("{}", index + 1), (59, y)).centred().ink(Ink::Grey);
            }
            if is_newest && frame.now().blink(16) {
                frame.text("▶", (44, y)).ink(ink);
            }
            frame.text(place.initials.as_str(), (74, y)).ink(ink);
            frame.text(format_args!("{}", place.score), (156, y)).right().ink(ink);
            let stage = Stage::after(frame.content(), place.sectors);
            frame.text(format_args!("{stage}"), (192, y)).right().ink(Ink::Blue);
        }
        if !self.draw_trouble(frame) {
            frame.text(text::CONTINUE, (WIDTH / 2, 145)).centred().ink(Ink::Blue);
        }
    }

    /// Says on the bottom line what has gone wrong with storage, and tells whether anything has.
    pub(crate) fn draw_trouble(&self, frame: &mut Frame) -> bool {
        if let Some(words) = self.trouble {
            frame.text(words, (WIDTH / 2, 145)).centred().ink(Ink::Red);
        }
        self.trouble.is_some()
    }
}
