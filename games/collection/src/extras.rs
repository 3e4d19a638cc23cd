//! The list of examples, and the pause menu that the small ones are lent.

use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, PauseAnswer, PauseMenu, Row, Scenes};

use crate::Caption;
use crate::art::text;

/// The name and the description of each example, in the order of the slot.
const EXTRAS: [(TextId, TextId); 7] = [
    (text::GALLERY, text::GALLERY_ABOUT),
    (text::LIFE, text::LIFE_ABOUT),
    (text::BALLS, text::BALLS_ABOUT),
    (text::ASTEROIDS, text::ASTEROIDS_ABOUT),
    (text::PLANETS, text::PLANETS_ABOUT),
    (text::PLATFORMER, text::PLATFORMER_ABOUT),
    (text::MOTH, text::MOTH_ABOUT),
];

#[derive(State)]
pub(crate) struct ExtrasPage {
    menu: Menu,
}

impl ExtrasPage {
    pub(crate) fn chosen(&self) -> usize {
        self.menu.row().min(EXTRAS.len() - 1)
    }

    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<Answer<()>> {
        self.menu.update(tick, 0, &rows())
    }

    pub(crate) fn draw(&self, frame: &mut Frame) -> Caption {
        self.menu.draw(frame, Cells::new(8, 3, 14, 11), &rows());
        Caption { name: text::EXTRAS, about: EXTRAS[self.chosen()].1, keys: text::KEYS_EXTRAS }
    }
}

fn rows() -> [Row<'static, ()>; EXTRAS.len()] {
    EXTRAS.map(|(name, _)| Row::action((), name))
}

/// A game with no menus of its own, given a pause menu and a way back to the launcher.
#[derive(State)]
pub(crate) struct Pausable<G> {
    game: G,
    /// Clearing a large world and loading its pictures get a tick each, so that the GBA keeps up.
    has_started: bool,
    pause: PauseMenu,
    /// Fades to the answer that ends the game.
    fade: Scenes<PauseAnswer>,
}

impl<G: Game> Game for Pausable<G> {
    const SAVE_BYTES: usize = G::SAVE_BYTES;

    fn update(&mut self, tick: &mut Tick) {
        if !core::mem::replace(&mut self.has_started, true) {
            return self.game.start(tick);
        }
        match self.fade.advance() {
            Some(PauseAnswer::Exit) => tick.exit(),
            Some(_) => self.reset(),
            None if self.fade.is_leaving() => {}
            None => match self.pause.update(tick, 0) {
                PauseAnswer::Play => self.game.update(tick),
                PauseAnswer::Wait => {}
                ending => self.fade.fade_to(ending),
            },
        }
    }

    fn draw(&self, frame: &mut Frame) {
        if self.has_started {
            self.game.draw(frame);
        }
        self.pause.draw(frame);
        self.fade.draw(frame);
    }
}
