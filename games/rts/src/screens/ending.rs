//! The end of the story.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::Cue;

use super::is_accepted;
use super::skirmish::TEAM_COLOURS;
use crate::Screen;
use crate::art::{self, text};
use crate::words::draw_speech;

const PANEL: Cells = Cells::new(0, 13, 30, 7);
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
    // The first frame has the picture to load.
    if age == Ticks::ZERO {
        return;
    }
    draw_queues(frame, age);
    if let Some(&line) = LINES.get(usize::from(page)) {
        draw_speech(frame, PANEL, line);
    } else {
        frame.panel(PANEL);
        frame.text(text::THE_END, (WIDTH / 2, 109)).heading().centred().ink(Ink::Gold);
        frame.text(text::FAREWELL, (WIDTH / 2, 127)).centred().wrap(192);
    }
    if age.blink(32) {
        frame.text("Ⓐ", (224, 143));
    }
}

/// All the colonies, walking in from both sides and up into the gate.
fn draw_queues(frame: &mut Frame, age: Ticks) {
    /// The frames of a soldier's sheet.
    const FACING_UP: u16 = 0;
    const FACING_RIGHT: u16 = 2;
    const IN_MID_STEP: u16 = 5;
    const ACROSS_PX: i32 = 124;
    const WAY_PX: u32 = 144;
    for walker in 0..12 {
        let gone_px = ((age.0 / 4 + walker * WAY_PX / 12) % WAY_PX) as i32;
        let (is_from_right, up_px) = (walker % 2 == 1, (gone_px - ACROSS_PX).max(0));
        let off_px = 4 + (ACROSS_PX - gone_px).max(0);
        let at = (WIDTH / 2 + if is_from_right { off_px } else { -off_px }, 96 - up_px);
        let facing = if up_px > 0 { FACING_UP } else { FACING_RIGHT };
        let sheet = if walker % 4 < 2 { art::TROOPER_HULL } else { art::LANCER_HULL };
        frame
            .sprite(sheet, at)
            .frame(facing + IN_MID_STEP * u16::from(gone_px & 2 == 0))
            .flip_x(is_from_right)
            .palette(TEAM_COLOURS[walker as usize % 3]);
    }
}
