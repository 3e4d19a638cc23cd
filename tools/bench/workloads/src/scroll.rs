//! A map of 256x256 cells and 256 different tiles, crossed at two pixels a tick each way.

use pockstep::prelude::*;

pockstep::content!(mod art in "content/scroll");

/// The world.
#[derive(State)]
pub struct Scroll {
    camera: Point,
}

impl Game for Scroll {
    fn update(&mut self, _: &mut Tick) {
        self.camera += Point::new(2, 2);
    }

    fn draw(&self, frame: &mut Frame) {
        frame.camera(self.camera);
        frame.layer(Layer::Far, art::LAND);
    }
}
