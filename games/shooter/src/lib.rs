//! Space Adventures: a side-scroller in which the ship Zeus drives an invasion back through four
//! sectors, again and again.
//!
//! This file is the screens and how they lead to one another. `flight/` is the game itself, a file
//! for each thing in it. Its waves, attacks and numbers are all in `content/`: see docs/shooter.md.
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::large_stack_frames))]

mod adaptive;
mod attract;
mod backdrop;
mod ending;
mod flight;
mod game_over;
mod help;
mod high_scores;
mod options;
mod pilot;
mod title;

use pockstep::prelude::*;
use pockstep::ui::{Cue, Key, Scenes};

use adaptive::Adaptive;
use attract::Attract;
use backdrop::Backdrop;
use flight::{Difficulty, Flight, Plan};
use game_over::GameOver;
use high_scores::HighScores;
use options::Options;
pub use pilot::Pilot;
use title::Title;

pockstep::content!(
    mod art,
    campaign: flight::Campaign,
    waves: flight::Director<'static>,
    patterns: flight::Gunner<'static>,
    enemies: flight::Breed,
    bosses: flight::BossRules,
    ammo: flight::Ammo,
    ship: flight::ShipRules,
    weapons: flight::Weapon,
    pickups: flight::PickupRules,
    scoring: flight::ScoreRules,
    difficulty: flight::DifficultyRules,
    ladder: adaptive::Ladder,
    rivals: high_scores::Rivals,
    attract: attract::Recording,
);

const LESSON_TIME: Ticks = Ticks::seconds(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Screen {
    Title,
    Options,
    Controls,
    Pickups,
    HighScores,
    Attract,
    Flight,
    Ending,
    GameOver,
    /// These four set up a sector while the picture is black, and turn into `Flight`.
    Launch,
    Practise,
    Retry,
    NextSector,
    /// The launcher, once the picture has faded.
    Exit,
}

/// The whole game.
#[derive(State)]
pub struct Shooter {
    screens: Scenes<Screen>,
    backdrop: Backdrop,
    title: Title,
    options: Options,
    adaptive: Adaptive,
    attract: Attract,
    flight: Flight,
    game_over: GameOver,
    scores: HighScores,
    /// Someone has flown for longer than the lesson lasts, since power-on.
    has_flown: bool,
    shell: Shell,
}

impl Game for Shooter {
    const SAVE_BYTES: usize = 560;
    const CAN_LINK: bool = true;

    fn start(&mut self, tick: &mut Tick) {
        let others = [self.options.load(tick), self.adaptive.load(tick)];
        self.scores.load(tick, others);
        self.enter(Screen::Title, tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.scores.watch_storage(tick);
        if tick.shell(self) {
            self.flight.is_tampered_with = true;
            return;
        }
        if let Some(screen) = self.screens.advance() {
            self.enter(screen, tick);
        }
        let (screen, age) = (self.screens.current(), self.screens.age());
        if !(screen == Screen::Flight && self.flight.is_paused()) || self.backdrop.is_loading() {
            self.backdrop.update();
        }
        self.adaptive.watch(tick, &self.flight);
        self.has_flown |= screen == Screen::Flight && self.flight.sector.age > LESSON_TIME;
        if self.screens.is_leaving() {
            return;
        }
        let next = match screen {
            Screen::Title => self.title.update(tick),
            Screen::Options => self.options.update(tick),
            Screen::Controls if tick.menu_pad(0).pressed(Key::Accept) => {
                Cue::Choose.play(tick);
                Some(Screen::Pickups)
            }
            Screen::Controls | Screen::Pickups | Screen::HighScores => {
                is_dismissed(tick).then_some(Screen::Title)
            }
            Screen::Attract => self.attract.update(tick, &mut self.flight),
            Screen::Flight => self.flight.update(tick),
            Screen::Ending => ending::update(tick, age),
            Screen::GameOver => {
                self.flight.advance(tick, [Pad::BLANK; flight::SHIPS]);
                self.game_over.update(tick, age, &mut self.scores)
            }
            _ => None,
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
        let campaign = frame.content().table(art::CAMPAIGN);
        match screen {
            Screen::Attract | Screen::Flight | Screen::GameOver => {
                self.flight.draw(frame, &self.backdrop);
            }
            Screen::Ending => self.backdrop.draw(frame, &campaign.ending.scenery, 0),
            _ => self.backdrop.draw(frame, &campaign.sector[0].scenery, 0),
        }
        match screen {
            Screen::Title => self.title.draw(frame, age, &self.scores, self.options.difficulty()),
            Screen::Options => self.options.draw(frame, age),
            Screen::Controls => help::draw_controls(frame, age),
            Screen::Pickups => help::draw_pickups(frame, age),
            Screen::HighScores => self.scores.draw(frame, age),
            // A sector's first frames have the whole sky to load, so the words wait.
            Screen::Flight | Screen::Attract if age < Ticks(3) => {}
            Screen::Attract => attract::draw(frame, &self.flight),
            Screen::Flight => self.flight.draw_status(frame, self.scores.best()),
            Screen::Ending => ending::draw(frame, age, &self.flight),
            Screen::GameOver => self.game_over.draw(frame, age),
            _ => {}
        }
        self.screens.draw(frame);
        frame.shell(self);
    }
}

impl Shooter {
    fn enter(&mut self, screen: Screen, tick: &mut Tick) {
        const HAND_OVER: Ticks = Ticks(30);
        let difficulty = self.options.difficulty();
        match screen {
            Screen::Title if tick.music().playing() == Some(art::HALL) => {
                tick.music().cross_fade(art::TITLE, HAND_OVER);
            }
            Screen::Title | Screen::Options | Screen::Controls | Screen::Pickups => {
                tick.music().play(art::TITLE);
            }
            Screen::HighScores => tick.music().cross_fade(art::HALL, HAND_OVER),
            Screen::Attract => {
                self.adaptive.abandon();
                self.attract.start(tick, &mut self.flight);
            }
            Screen::Launch => self.launch(tick, Plan { difficulty, practice: None }),
            Screen::Practise => {
                self.launch(tick, Plan { difficulty, practice: Some(self.options.practice()) });
            }
            Screen::Retry => self.launch(tick, self.flight.plan),
            Screen::NextSector => {
                self.flight.sector.number = self.flight.sector.number.saturating_add(1);
                self.begin_sector(tick);
            }
            Screen::Ending => {
                self.backdrop.reset();
                tick.music().play(art::ENDING_TUNE);
            }
            Screen::GameOver => self.game_over.start(tick, &self.flight, &self.scores),
            Screen::Flight => {}
            Screen::Exit => tick.exit(),
        }
    }

    fn launch(&mut self, tick: &mut Tick, plan: Plan) {
        self.scores.forget_newest();
        self.flight.prepare(tick.content(), plan);
        self.begin_sector(tick);
    }

    fn begin_sector(&mut self, tick: &mut Tick) {
        self.adaptive.abandon();
        let heat = match self.flight.plan.difficulty {
            Difficulty::Adaptive => self.adaptive.pick(tick),
            fixed => fixed.rules(tick.content()).heat_after(self.flight.sector.number),
        };
        self.flight.begin_sector(tick, heat);
        self.flight.sector.needs_no_lesson = self.has_flown;
        self.backdrop.reset();
        self.screens.cut_to(Screen::Flight);
    }
}

/// How many lines of a page show at `age`. They come one by one, which also spreads the work of
/// setting them over several frames.
fn lines_shown(age: Ticks) -> usize {
    age.0 as usize / 2
}

/// Whether the player has closed a page that is only for reading.
fn is_dismissed(tick: &mut Tick) -> bool {
    let is_dismissed = tick.menu_pad(0).pressed(Key::Accept) || tick.menu_pad(0).pressed(Key::Back);
    if is_dismissed {
        Cue::Back.play(tick);
    }
    is_dismissed
}
