//! The end of the story.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::Cue;

use super::is_accepted;
use crate::Screen;
use crate::art::{self, text};
use crate::words::draw_speech;

const LINES: [TextId; 4] =
    [text::ENDING_VOSS, text::ENDING_TICO, text::ENDING_SOL, text::ENDING_ADA];

/// `page` is the line that shows, or past the last of them the farewell.
pub(crate) fn update_ending(page: &mut u8, tick: &mut Tick, mouse: &Mouse) -> Option<Screen> {
    if !is_accepted(tick, mouse) {
        return None;
    }
    Cue::Choose.play(tick);
    let is_last = usize::from(*page) >= LINES.len();
    *page += u8::from(!is_last);
    is_last.then_some(Screen::Title)
}

pub(crate) fn draw_ending(frame: &mut Frame, age: Ticks, page: u8) {
    match LINES.get(usize::from(page)) {
        _ if age == Ticks::ZERO => {}
        Some(&line) => {
            draw_speech(frame, Cells::new(0, 13, 30, 7), line);
            frame.text("Ⓐ", (224, 91));
        }
        None => {
            frame.sprite(art::LOGO, (WIDTH / 2, 32));
            frame.panel(Cells::new(2, 12, 26, 7));
            frame.text(text::THE_END, (WIDTH / 2, 101)).heading().centred().ink(Ink::Gold);
            frame.text(text::FAREWELL, (WIDTH / 2, 120)).centred().wrap(192);
        }
    }
}
