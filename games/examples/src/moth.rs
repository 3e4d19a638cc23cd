//! The smallest game: a moth that follows the d-pad.

use pockstep::prelude::*;

pockstep::content!(mod art in "content/moth");

/// The whole world.
#[derive(State)]
pub struct Moth {
    at: Vec2,
}

impl Game for Moth {
    fn update(&mut self, tick: &mut Tick) {
        self.at += tick.pad(0).direction();
    }

    fn draw(&self, frame: &mut Frame) {
        frame.sprite(art::MOTH, self.at + Vec2::px(120, 80));
    }
}
