//! Space Adventures: an endless side-scroller in which the ship Zeus holds off an invasion.
//!
//! This file is the screens and how they lead to one another. `flight/` is the game itself, a file
//! for each thing in it, and every number that shapes it is in `content/`.
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::large_stack_frames))]

mod backdrop;
mod flight;
mod game_over;
mod help;
mod high_scores;
mod pilot;
mod title;

use pockstep::prelude::*;
use pockstep::ui::{Cue, Key, Scenes};

use backdrop::Backdrop;
use flight::Flight;
use game_over::GameOver;
use high_scores::HighScores;
pub use pilot::Pilot;
use title::Title;

pockstep::content!(
    mod art,
    ship: flight::ShipRules,
    enemies: flight::Breed,
    mothership: flight::BossRules,
    waves: flight::WaveRules,
    pickups: flight::PickupRules,
    rivals: high_scores::Rivals,
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Screen {
    Title,
    Help,
    HighScores,
    Flight,
    GameOver,
    /// The launcher, once the picture has faded.
    Exit,
}

/// The whole game.
#[derive(State)]
pub struct Shooter {
    screens: Scenes<Screen>,
    backdrop: Backdrop,
    title: Title,
    flight: Flight,
    game_over: GameOver,
    scores: HighScores,
}

impl Game for Shooter {
    fn start(&mut self, tick: &mut Tick) {
        self.scores.load(tick);
        self.enter(Screen::Title, tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.scores.watch_storage(tick);
        if let Some(screen) = self.screens.advance() {
            self.enter(screen, tick);
        }
        if !(self.screens.current() == Screen::Flight && self.flight.is_paused()) {
            self.backdrop.update();
        }
        if self.screens.is_leaving() {
            return;
        }
        let next = match self.screens.current() {
            Screen::Title => self.title.update(tick),
            Screen::Help | Screen::HighScores => is_dismissed(tick).then_some(Screen::Title),
            Screen::Flight => self.flight.update(tick),
            Screen::GameOver => {
                self.flight.advance(tick);
                self.game_over.update(tick, self.screens.age(), &mut self.scores)
            }
            Screen::Exit => None,
        };
        match next {
            // The wreck stays in view behind the verdict.
            Some(Screen::GameOver) => {
                self.screens.cut_to(Screen::GameOver);
                self.enter(Screen::GameOver, tick);
            }
            Some(screen) => self.screens.fade_to(screen),
            None => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (screen, age) = (self.screens.current(), self.screens.age());
        if !matches!(screen, Screen::Flight | Screen::GameOver) {
            self.backdrop.draw(frame, 0);
        }
        match screen {
            Screen::Title => self.title.draw(frame, age, &self.scores),
            Screen::Help => help::draw(frame, age),
            Screen::HighScores => self.scores.draw(frame, age),
            Screen::Flight => {
                self.flight.draw(frame, &self.backdrop);
                self.flight.draw_status(frame, self.scores.best());
            }
            Screen::GameOver => {
                self.flight.draw(frame, &self.backdrop);
                self.game_over.draw(frame, age);
            }
            Screen::Exit => {}
        }
        self.screens.draw(frame);
    }
}

impl Shooter {
    fn enter(&mut self, screen: Screen, tick: &mut Tick) {
        const HAND_OVER: Ticks = Ticks(30);
        match screen {
            Screen::Title if tick.music().playing() == Some(art::HALL) => {
                tick.music().cross_fade(art::TITLE, HAND_OVER);
            }
            Screen::Title | Screen::Help => tick.music().play(art::TITLE),
            Screen::HighScores => tick.music().cross_fade(art::HALL, HAND_OVER),
            Screen::Flight => {
                self.scores.forget_newest();
                self.flight.start(tick);
            }
            Screen::GameOver => self.game_over.start(tick, self.flight.result(), &self.scores),
            Screen::Exit => tick.exit(),
        }
    }
}

/// How many lines of a page show at `age`. They come one by one, which also spreads the work of
/// setting them over several frames.
fn lines_shown(age: Ticks) -> usize {
    age.0 as usize / 2
}

/// Whether the player has closed a page that is only for reading.
fn is_dismissed(tick: &mut Tick) -> bool {
    let is_dismissed = tick.pad(0).pressed(Key::Accept) || tick.pad(0).pressed(Key::Back);
    if is_dismissed {
        Cue::Back.play(tick);
    }
    is_dismissed
}
