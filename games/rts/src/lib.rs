//! MoonGate: colonies fight over the gates of a moon.
//!
//! This file is the screens and how they lead to one another. `war.rs` is a battle with its AIs,
//! `play/` puts one on the screen, and `desk/` is a player's controls. Units, maps and missions are
//! all in `content/`: see docs/moongate.md.
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::large_stack_frames))]

mod bot;
mod desk;
mod editor;
mod guest;
mod notes;
mod plan;
mod play;
mod progress;
mod screens;
mod shell;
pub mod tape;
#[cfg(test)]
mod tests;
mod war;
mod words;

use art::text;
pub use bot::{Comrade, General};
pub use editor::library;
pub use guest::WithGuest;
pub use plan::{Campaign, Names};
use plan::{Plan, Venue};
use play::{Keeper, Play};
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::save::{LoadError, SaveError};
use pockstep::ui::Scenes;
use pockstep_strategy::Roster;
use pockstep_strategy::definition::Definition;
use pockstep_strategy::mission::{Director, Stage};
use pockstep_strategy::terrain::Ornament;
use pockstep_strategy::view::Theme;
use progress::Progress;
use screens::{Briefing, Help, Results, Skirmish, Title};
use tape::Tape;
pub use war::{Side, War};

pockstep::content!(
    pub mod art,
    roster: Roster,
    units: Definition,
    stages: Stage,
    missions: Director<'static>,
    campaign: Campaign,
    names: Names,
    moon: Theme,
    scenery: Ornament,
);

/// How long the title's battle goes on for.
const PARADE_TICKS: Ticks = Ticks::seconds(40);

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Screen {
    Title,
    Help,
    Briefing,
    Skirmish,
    Loading,
    Battle,
    Parade,
    Results,
    Ending,
    /// These five start a battle while the picture is black, and turn into `Loading`.
    StartMission,
    StartSkirmish,
    StartParade,
    Retry,
    Resume,
    /// The briefing of the mission after the last one played.
    NextBriefing,
    /// The launcher, once the picture has faded.
    Exit,
}

/// The whole game.
#[derive(State)]
pub struct MoonGate {
    screens: Scenes<Screen>,
    mouse: Mouse,
    progress: Progress,
    /// What has gone wrong with saving, for the title to say.
    trouble: Option<TextId>,
    title: Title,
    help: Help,
    briefing: Briefing,
    skirmish: Skirmish,
    results: Results,
    ending_page: u8,
    play: Play,
    tape: Tape,
    shell: Shell,
}

impl Game for MoonGate {
    const SAVE_BYTES: usize = Progress::SAVE_BYTES + Keeper::SAVE_BYTES + library::MAX_BYTES;
    const CAN_LINK: bool = true;

    fn start(&mut self, tick: &mut Tick) {
        self.trouble = match self.progress.load(tick) {
            Err(LoadError::Newer) => Some(text::SAVE_NEWER),
            Err(LoadError::Malformed) => Some(text::SAVE_DAMAGED),
            _ if tick.save_newer() || library::has_newer(tick) => Some(text::SAVE_NEWER),
            _ => tick.save_damaged().then_some(text::SAVE_DAMAGED),
        };
        self.enter(Screen::Title, tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.save_failed() {
            self.trouble = Some(text::SAVE_FAILED);
        }
        if tick.shell(self) || self.waits_for_tape(tick) {
            return;
        }
        self.mouse.advance(tick.pointer(tick.peers().stand_in(0)));
        if let Some(screen) = self.screens.advance() {
            return self.enter(screen, tick);
        }
        if self.screens.is_leaving() {
            return;
        }
        match self.update_screen(tick) {
            Some(Screen::Resume) if !self.play.open_saved(tick) => {
                self.trouble = Some(text::SAVE_UNREADABLE);
            }
            Some(screen) => {
                if screen == Screen::StartSkirmish {
                    self.save_progress(tick);
                }
                self.screens.fade_to(screen);
            }
            None => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (screen, age) = (self.screens.current(), self.screens.age());
        if let Some(picture) = screens::backdrop(screen) {
            frame.layer(Layer::Far, picture);
        }
        match screen {
            Screen::Title => self.title.draw(frame, age, self.trouble),
            Screen::Help => self.help.draw(frame),
            Screen::Briefing => self.briefing.draw(frame, age, &self.progress),
            Screen::Skirmish => self.skirmish.draw(frame, age, &self.progress.setup, &self.play),
            Screen::Loading if age > Ticks::ZERO => {
                screens::draw_loading(frame, age, &self.play.plan);
            }
            // A battle loads its ground, its units and its words in a frame each, in the dark.
            Screen::Battle | Screen::Parade if age == Ticks::ZERO => self.play.preload(frame),
            Screen::Battle | Screen::Parade if age == Ticks(1) => self.play.draw_bare(frame, 0),
            Screen::Battle => self.play.draw(frame),
            Screen::Parade => {
                self.play.draw_bare(frame, 10);
                frame.sprite(art::LOGO, (WIDTH / 2, 24)).on_top();
                if !frame.now().blink(32) {
                    frame.text(text::PRESS_A, (WIDTH / 2, 145)).centred().ink(Ink::Gold);
                }
            }
            Screen::Results => self.results.draw(frame, age, &self.play),
            Screen::Ending => screens::draw_ending(frame, age, self.ending_page),
            _ => {}
        }
        self.screens.draw(frame);
        frame.shell(self);
    }
}

impl MoonGate {
    fn update_screen(&mut self, tick: &mut Tick) -> Option<Screen> {
        let Self { mouse, progress, play, .. } = self;
        let is_parade = play.plan.venue == Venue::Parade;
        let is_touched = tick.pad(0).pressed(Buttons::ANY) || mouse.clicked().is_some();
        match self.screens.current() {
            Screen::Title => self.title.update(tick, mouse),
            Screen::Help => self.help.update(tick, mouse).then_some(Screen::Title),
            Screen::Briefing => self.briefing.update(tick, mouse, progress),
            Screen::Skirmish => self.skirmish.update(tick, mouse, &mut progress.setup, play),
            Screen::Loading | Screen::Parade if is_parade && is_touched => Some(Screen::Title),
            Screen::Loading => match play.load(tick) {
                Ok(is_done) => {
                    is_done.then_some(if is_parade { Screen::Parade } else { Screen::Battle })
                }
                Err(_) => {
                    self.trouble = Some(text::SAVE_UNREADABLE);
                    Some(Screen::Title)
                }
            },
            // Those frames have no time to spare: see `draw`.
            Screen::Battle | Screen::Parade if self.screens.age() < Ticks(3) => None,
            Screen::Battle => play.update(tick),
            Screen::Parade => {
                play.parade(tick);
                (self.screens.age() >= PARADE_TICKS).then_some(Screen::Title)
            }
            Screen::Results => self.results.update(tick, mouse, play),
            Screen::Ending => screens::update_ending(&mut self.ending_page, tick, mouse),
            _ => None,
        }
    }

    fn enter(&mut self, screen: Screen, tick: &mut Tick) {
        let content = *tick.content();
        match screen {
            Screen::Title => {
                self.title.open(tick);
                tick.music().play(art::TITLE_TUNE);
            }
            Screen::Help => self.help.reset(),
            Screen::Briefing | Screen::NextBriefing => {
                self.briefing.open(&content, &self.progress);
                if let (Screen::NextBriefing, Venue::Mission(last)) = (screen, self.play.plan.venue)
                {
                    self.briefing.mission = self.briefing.mission.min(last.saturating_add(1));
                }
                self.screens.cut_to(Screen::Briefing);
                tick.music().play(art::BRIEFING_TUNE);
            }
            Screen::Skirmish => {
                self.skirmish.reset();
                self.skirmish.library.read(tick);
            }
            Screen::StartMission => {
                self.begin(tick, Plan::scripted(&content, Venue::Mission(self.briefing.mission)));
            }
            Screen::StartSkirmish => {
                self.begin(tick, self.skirmish.plan(&content, &self.progress.setup));
            }
            Screen::StartParade => self.begin(tick, Plan::scripted(&content, Venue::Parade)),
            Screen::Retry => self.begin(tick, self.play.plan),
            Screen::Resume => {
                self.play.resume(tick, self.progress.lessons);
                self.screens.cut_to(Screen::Loading);
            }
            Screen::Results => {
                self.results.open(tick, &mut self.play, &mut self.progress);
                self.save_progress(tick);
            }
            Screen::Ending => {
                self.ending_page = 0;
                tick.music().play(art::ENDING_TUNE);
            }

            Screen::Loading | Screen::Battle | Screen::Parade => {}
            Screen::Exit => tick.exit(),
        }
    }

    fn begin(&mut self, tick: &mut Tick, plan: Plan) {
        self.play.begin(tick, plan, self.progress.lessons);
        self.screens.cut_to(Screen::Loading);
    }

    fn save_progress(&mut self, tick: &mut Tick) {
        if let Err(error) = self.progress.save(tick) {
            let is_newer = error == SaveError::Newer;
            self.trouble = Some(if is_newer { text::SAVE_NEWER } else { text::SAVE_FAILED });
        }
    }
}
