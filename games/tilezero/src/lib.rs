//! TileZero: a board game of colours and shapes, whose opponents keep up with you.
//!
//! This file is the screens and how they lead to one another. `play/` is a match as it is seen and
//! handled, the crate in `rules/` is its rules and its opponents, and `ladder.rs` is all that the
//! game knows of HAT and the other components.
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::large_stack_frames))]

#[cfg(not(target_os = "none"))]
mod bot;
mod cast;
mod chart;
mod decor;
mod ending;
mod help;
mod ladder;
mod lineup;
mod menus;
mod naming;
mod play;
mod profiles;
#[cfg(test)]
mod tests;
mod title;
mod verdict;

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::Scenes;

#[cfg(not(target_os = "none"))]
pub use bot::Challenger;
use chart::Chart;
use help::Help;
use ladder::Ladder;
use lineup::SetUp;
use naming::Naming;
use play::Play;
use profiles::Profiles;
use title::Title;
use verdict::Verdict;

pockstep::content!(mod art, timing: Timing);

/// `content/timing.toml`, which says what each is.
#[derive(Table)]
#[repr(C)]
struct Timing {
    #[table(range = 600..=1_000_000)]
    quick_limit: Ticks,
    #[table(range = 600..=1_000_000)]
    full_limit: Ticks,
    #[table(range = 1..=99)]
    counted_percent: u32,
    least_thought: Ticks,
    #[table(range = 1..=120)]
    flight: Ticks,
    rest: Ticks,
    last_rest: Ticks,
    attract_after: Ticks,
    attract_for: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Screen {
    Title,
    Help,
    SetUp,
    Play,
    Verdict,
    Ending,
    Profiles,
    Naming,
    Chart,
    /// The launcher, once the picture has faded.
    Exit,
}

/// The whole game.
#[derive(State)]
pub struct TileZero {
    /// A launcher draws straight after `start`, when the save has taken much of the frame.
    has_updated: bool,
    screens: Scenes<Screen>,
    mouse: Mouse,
    ladder: Ladder,
    title: Title,
    help: Help,
    set_up: SetUp,
    play: Play,
    verdict: Verdict,
    profiles: Profiles,
    naming: Naming,
    chart: Chart,
}

impl Game for TileZero {
    const SAVE_BYTES: usize = 2_400;
    const CAN_LINK: bool = true;

    fn start(&mut self, tick: &mut Tick) {
        self.ladder.load(tick);
        self.set_up.load(tick, &mut self.ladder);
        self.enter(Screen::Title, Screen::Title, tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.has_updated = true;
        let before = self.screens.current();
        let pad = if before == Screen::Play { self.play.pad() } else { 0 };
        self.mouse.advance(tick.pointer(tick.peers().stand_in(pad)));
        self.ladder.update(tick);
        if let Some(screen) = self.screens.advance() {
            return self.enter(screen, before, tick);
        }
        if self.screens.is_leaving() {
            return;
        }
        let Self { mouse, ladder, play, set_up, profiles, .. } = self;
        let age = self.screens.age();
        let next = match before {
            Screen::Title => self.title.update(tick, mouse, play, ladder),
            Screen::Help => self.help.update(tick, mouse),
            Screen::SetUp => set_up.update(tick, mouse, ladder),
            Screen::Play => play.update(tick, mouse, ladder),
            Screen::Verdict => self.verdict.update(tick, mouse, age),
            Screen::Ending => ending::update(tick, mouse, age),
            Screen::Profiles => profiles.update(tick, mouse, play, ladder),
            Screen::Naming => self.naming.update(tick, mouse, ladder),
            Screen::Chart => self.chart.update(tick, mouse, ladder),
            Screen::Exit => None,
        };
        // The deal is made now, since the tick that changes the screen has the art to load.
        if next == Some(Screen::Play) && matches!(before, Screen::SetUp | Screen::Verdict) {
            set_up.deal(tick, play, ladder);
        }
        if let Some(screen) = next {
            self.screens.fade_to(screen);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (age, ladder) = (self.screens.age(), &self.ladder);
        match self.screens.current() {
            Screen::Title if !self.has_updated => {}
            Screen::Title => self.title.draw(frame, age, ladder),
            Screen::Help => self.help.draw(frame),
            // The menu goes when the deal is made, which leaves that frame the time.
            Screen::SetUp if self.screens.is_leaving() => {
                self.set_up.draw(frame, Ticks::ZERO, ladder)
            }
            Screen::SetUp => self.set_up.draw(frame, age, ladder),
            Screen::Play => self.play.draw(frame, age, &self.mouse, ladder),
            Screen::Verdict => self.verdict.draw(frame, age, ladder),
            Screen::Ending => ending::draw(frame, age, self.verdict.profile(), ladder),
            Screen::Profiles => self.profiles.draw(frame, age, ladder),
            Screen::Naming => self.naming.draw(frame, age),
            Screen::Chart => self.chart.draw(frame, age, ladder),
            Screen::Exit => {}
        }
        self.screens.draw(frame);
    }
}

impl TileZero {
    fn enter(&mut self, screen: Screen, from: Screen, tick: &mut Tick) {
        // Damage is told once, on the title. Storage that fails goes on being a worry.
        if from != screen && from == Screen::Title {
            self.ladder.trouble.take_if(|words| *words == art::text::SAVE_DAMAGED);
        }
        match screen {
            Screen::Title => self.title.start(tick, from),
            Screen::Help => self.help.reset(),
            Screen::SetUp => self.set_up.start(tick),
            Screen::Play => {}
            Screen::Verdict if from == Screen::Play => {
                self.verdict.start(tick, &self.play, &self.ladder)
            }
            Screen::Verdict | Screen::Profiles => {}
            Screen::Ending => tick.music().play(art::CHAMPION),
            Screen::Naming => self.naming.start(self.profiles.shown(), &self.ladder),
            Screen::Chart => {
                let is_verdict = from == Screen::Verdict;
                let profile =
                    if is_verdict { self.verdict.profile() } else { self.profiles.shown() };
                self.chart.start(profile, from, &self.ladder);
            }
            Screen::Exit => tick.exit(),
        }
    }
}
