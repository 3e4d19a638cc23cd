//! The scripted player that makes the replays.

mod fight;
mod route;
mod scene;
mod steps;

use std::vec::Vec;

use pockstep::bot::{Bot, Goal};
use pockstep::prelude::*;
use pockstep_adventure::tables::Map;
use pockstep_adventure::{Mode, Name};

use crate::LanternIsle;
use route::{ROUTE, Step};
use scene::Scene;

/// How long it looks at a page or a menu before each press.
const READING_TICKS: u32 = 16;
/// How long it looks at each page of the game's menu.
const BROWSING_TICKS: u32 = 60;
const MENU_PAGES: u32 = 3;
/// After this long on one step it gives up, and the replay ends unfinished.
const PATIENCE: Ticks = Ticks::seconds(240);
/// The flag after which nothing is busier than what has been.
const AFTER_THE_BUSIEST: Name = Name::of("gloam_beaten");

/// Plays from a new game to the credits, and finds every secret on the way.
#[derive(Clone)]
pub struct Wayfarer {
    goal: Goal,
    /// The steps that are left. The next is the last.
    steps: Vec<Step>,
    step_ticks: u32,
    /// Whether anything has been said since the step began.
    has_listened: bool,
    room: Option<(LevelId<Map>, Point)>,
    /// The ticks since it last moved the hero.
    idle_ticks: u32,
    held: Buttons,
}

impl Bot<LanternIsle> for Wayfarer {
    fn new(goal: Goal) -> Self {
        let steps = ROUTE.iter().copied().flatten().copied().flatten().rev().copied().collect();
        let (step_ticks, idle_ticks, held) = (0, 0, Buttons::NONE);
        Self { goal, steps, step_ticks, has_listened: false, room: None, idle_ticks, held }
    }

    fn press(&mut self, game: &LanternIsle, content: &Pack) -> Option<Buttons> {
        (self.idle_ticks, self.step_ticks) = (self.idle_ticks + 1, self.step_ticks + 1);
        let is_over = self.goal == Goal::Busiest && game.progress().holds(AFTER_THE_BUSIEST);
        if is_over || self.step_ticks > PATIENCE.0 {
            return None;
        }
        let reads_on = self.idle_ticks.is_multiple_of(READING_TICKS);
        let wanted = match game.mode() {
            Mode::Won => return None,
            Mode::Play => {
                self.idle_ticks = 0;
                self.play(&Scene::new(game.world(), content))?
            }
            Mode::Talk | Mode::Choice if reads_on => {
                self.has_listened = true;
                Buttons::A
            }
            Mode::Menu if self.idle_ticks.is_multiple_of(BROWSING_TICKS) => {
                self.has_listened = true;
                if self.idle_ticks < MENU_PAGES * BROWSING_TICKS { Buttons::R } else { Buttons::B }
            }
            Mode::Title | Mode::Slots if reads_on => Buttons::A,
            _ => Buttons::NONE,
        };
        // A button has to come up before it can be pressed again.
        let taps = [Buttons::A, Buttons::B, Buttons::R];
        let is_stuck = taps.iter().any(|&it| wanted.any_of(it) && self.held.any_of(it));
        self.held = if is_stuck { Buttons::NONE } else { wanted };
        Some(self.held)
    }
}

impl Wayfarer {
    /// What it is trying to do, in words, for when it has given up.
    pub fn errand(&self) -> std::string::String {
        std::format!("{:?}, with {} steps left", self.steps.last(), self.steps.len())
    }

    fn play(&mut self, scene: &Scene) -> Option<Buttons> {
        let room = (scene.world.map(), scene.cells.corner);
        if self.room.replace(room).is_some_and(|before| before != room) {
            // Any other change of room is a fall, and the route has no way back from one.
            matches!(self.steps.last()?, Step::Leave(_) | Step::Enter(..)).then_some(())?;
            self.next_step();
        }
        loop {
            match self.steps.last()?.pursue(scene, self.has_listened) {
                Some(aim) => return Some(scene.press_for(aim)),
                None => self.next_step(),
            }
        }
    }

    fn next_step(&mut self) {
        self.steps.pop();
        (self.step_ticks, self.has_listened) = (0, false);
    }
}
