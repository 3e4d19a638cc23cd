//! A hundred letters, shown at every second tick. The blank tick between drops them from the
//! cache, so they are laid out and drawn afresh each time.

use pockstep::prelude::*;

/// What is shown.
pub const WORDS: &str = include_str!("../content/words.txt");

/// The world.
#[derive(State)]
pub struct Text {
    is_shown: bool,
}

impl Game for Text {
    fn update(&mut self, tick: &mut Tick) {
        self.is_shown = tick.now().0.is_multiple_of(2);
    }

    fn draw(&self, frame: &mut Frame) {
        if self.is_shown {
            frame.text(WORDS, (16, 16)).wrap(200);
        }
    }
}
