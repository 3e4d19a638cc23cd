//! The parts put together as a whole game.

use pockstep::prelude::*;
use pockstep::ui::{Cue, Scenes};

use crate::plate;
use crate::progress::Progress;
use crate::screens::{GameMenu, MenuAnswer, SLOTS, Title, TitleAnswer};
use crate::tables::Rules;
use crate::world::World;

const WARNING_TICKS: u8 = 240;

/// All that a game has to say in Rust.
pub trait Setup: State {
    /// Its `game.toml`.
    const RULES: TableId<Rules>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Screen {
    Title,
    World {
        slot: u8,
        is_new: bool,
    },
    /// The launcher, once the picture has faded.
    Exit,
}

/// What the pad does now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A leads on to the slots.
    Title,
    /// A slot is being chosen.
    Slots,
    /// It moves the hero.
    Play,
    /// Nothing: there is a fade, a slide or a script.
    Busy,
    /// A reads on.
    Talk,
    /// An answer is being chosen.
    Choice,
    /// The menu is open.
    Menu,
    /// The title is back, after a script said `finish`.
    Won,
}

/// A whole adventure: a title, three save slots, a [`World`] and its menu.
#[derive(State)]
pub struct Adventure<S> {
    screens: Scenes<Screen>,
    title: Title,
    world: World,
    menu: GameMenu,
    is_menu_open: bool,
    /// For how long it says that a save failed.
    warning_ticks: u8,
    setup: S,
}

impl<S> Adventure<S> {
    /// What the pad does now.
    pub fn mode(&self) -> Mode {
        let dialogue = self.world.dialogue();
        match self.screens.current() {
            _ if self.screens.is_leaving() => Mode::Busy,
            Screen::Title if self.title.shows_slots() => Mode::Slots,
            Screen::Title if self.world.is_finished() => Mode::Won,
            Screen::Title | Screen::Exit => Mode::Title,
            _ if self.is_menu_open => Mode::Menu,
            _ if self.world.is_playing() => Mode::Play,
            _ if !dialogue.is_open() || self.world.is_passing() => Mode::Busy,
            _ if dialogue.choice().is_some() => Mode::Choice,
            _ => Mode::Talk,
        }
    }

    /// The game in play.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What its slot would hold, if it were saved now.
    pub fn progress(&self) -> &Progress {
        self.world.progress()
    }

    fn enter(&mut self, tick: &mut Tick, rules: TableId<Rules>, screen: Screen) {
        tick.stop_effects();
        self.is_menu_open = false;
        match screen {
            Screen::Title => {
                self.title.reset();
                let tune = tick.content().table(rules).title_music;
                tick.music().stop();
                tick.music().play(tune);
            }
            Screen::World { slot, is_new } => {
                let is_loaded = !is_new && tick.load_slot(slot, self.world.progress_mut()).is_ok();
                tick.music().fade_out(Ticks(20));
                self.world.start(tick, rules, !is_loaded);
            }
            Screen::Exit => tick.exit(),
        }
    }

    fn play(&mut self, tick: &mut Tick, slot: u8) {
        let mut is_leaving = false;
        if self.is_menu_open {
            let answer = self.menu.update(tick, &mut self.world);
            (self.is_menu_open, is_leaving) =
                (answer != Some(MenuAnswer::Resume), answer == Some(MenuAnswer::Quit));
        } else if tick.pad(0).pressed(Buttons::START) && self.world.is_playing() {
            self.menu.open(tick.content(), &self.world);
            self.world.hush(tick);
            self.is_menu_open = true;
            Cue::Choose.play(tick);
        } else {
            self.world.update(tick);
            is_leaving = self.world.is_finished();
        }
        if (self.world.take_save_request() || is_leaving)
            && tick.save_slot(slot, self.world.progress()).is_err()
        {
            self.warning_ticks = WARNING_TICKS;
        }
        if is_leaving {
            self.screens.fade_to(Screen::Title);
        }
    }
}

impl<S: Setup> Game for Adventure<S> {
    const SAVE_BYTES: usize = SLOTS as usize * Progress::SAVE_BYTES;

    fn start(&mut self, tick: &mut Tick) {
        self.enter(tick, S::RULES, Screen::Title);
    }

    fn content_changed(&mut self) {
        self.world.reload();
    }

    fn update(&mut self, tick: &mut Tick) {
        self.warning_ticks =
            if tick.save_failed() { WARNING_TICKS } else { self.warning_ticks.saturating_sub(1) };
        if let Some(screen) = self.screens.advance() {
            return self.enter(tick, S::RULES, screen);
        }
        match self.screens.current() {
            _ if self.screens.is_leaving() => {}
            Screen::Title => {
                let rules = tick.content().table(S::RULES);
                match self.title.update(tick, rules, self.world.progress_mut()) {
                    Some(TitleAnswer::Play { slot, is_new }) => {
                        self.screens.fade_to(Screen::World { slot, is_new })
                    }
                    Some(TitleAnswer::Exit) => self.screens.fade_to(Screen::Exit),
                    None => {}
                }
            }
            Screen::World { slot, .. } => self.play(tick, slot),
            Screen::Exit => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let rules = frame.content().table(S::RULES);
        match self.screens.current() {
            Screen::Title => self.title.draw(frame, rules),
            Screen::World { .. } if self.is_menu_open => self.menu.draw(frame, &self.world),
            Screen::World { .. } => self.world.draw(frame),
            Screen::Exit => {}
        }
        if self.warning_ticks > 0 {
            plate::warn(frame, rules.words.save_failed, 5);
        }
        // The world fades itself in, and out too if its last script says so.
        let is_dark = self.world.is_finished() && self.world.is_dimmed();
        if !matches!(self.screens.current(), Screen::World { .. })
            || self.screens.is_leaving() && !is_dark
        {
            self.screens.draw(frame);
        }
    }
}
