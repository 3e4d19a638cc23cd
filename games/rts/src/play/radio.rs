//! The lines that a mission's script says, shown over the battle without stopping it.

use pockstep::prelude::*;
use pockstep_strategy::mission::Board;

use crate::art;
use crate::words::draw_speech;

const READING_TICKS: Ticks = Ticks::seconds(4);
/// A line stays for this long, unless the script has another.
const LINGERING_TICKS: Ticks = Ticks::seconds(7);

#[derive(State)]
pub(super) struct Radio {
    /// The last line, which the pause screen repeats.
    pub(super) line: Option<TextId>,
    is_shown: bool,
    age: Ticks,
}

impl Radio {
    pub(super) fn update(&mut self, tick: &mut Tick, board: &mut Board, is_lesson: bool) {
        self.age.count_up();
        if board.message.is_some() && (board.message != self.line || self.age > READING_TICKS) {
            *self = Self { line: board.message, is_shown: true, age: Ticks::ZERO };
            tick.play(art::SFX_RADIO).priority(200);
        }
        if self.age == READING_TICKS {
            board.message = None;
        }
        self.is_shown &= is_lesson || self.age < LINGERING_TICKS;
    }

    /// The most sprites that it draws.
    pub(super) fn sprites(&self) -> u8 {
        if self.is_shown { 15 } else { 0 }
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        if let Some(line) = self.line.filter(|_| self.is_shown) {
            draw_speech(frame, Cells::new(0, 2, 30, 4), line);
        }
    }
}
