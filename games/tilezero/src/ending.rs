//! What follows a profile's first rated win against the master.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Cue, Key};

use crate::art::{self, text};
use crate::cast::{Mood, Who};
use crate::ladder::Ladder;
use crate::{Screen, decor};

const LINES: [TextId; 4] = [text::ENDING_1, text::ENDING_2, text::ENDING_3, text::THANKS];
const LINE_TICKS: u32 = 128;

pub(crate) fn update(tick: &mut Tick, mouse: &Mouse, age: Ticks) -> Option<Screen> {
    let is_pressed = tick.pad(0).pressed(Key::Accept) || mouse.clicked().is_some();
    (is_pressed && lines_shown(age) >= LINES.len()).then(|| {
        Cue::Choose.play(tick);
        Screen::Title
    })
}

pub(crate) fn draw(frame: &mut Frame, age: Ticks, profile: u8, ladder: &Ladder) {
    const CENTRE: Vec2 = Vec2::px(WIDTH / 2, 42);
    decor::stage(frame, age);
    decor::line_of_opponents(frame, age, Mood::Glad);
    // A line of six goes round the champion, behind and then in front.
    for index in 0..6 {
        let angle = Angle(256) * age.0 as i32 + Angle::degrees(60) * index;
        let at = CENTRE + Vec2::new(angle.cos() * 58, angle.sin() * 14);
        frame.sprite(art::TILE, at).frame(7 * index as u16).order(u8::from(at.y > CENTRE.y));
    }
    Who::Profile(profile).draw(frame, CENTRE, Mood::Glad);
    decor::confetti(frame, age);
    if age == Ticks::ZERO {
        return;
    }
    let (name, title) = (ladder.name(profile), frame.content().text(text::CHAMPION));
    frame.text(format_args!("{title}: {name}"), (WIDTH / 2, 3)).heading().centred().ink(Ink::Gold);
    for (words, y) in LINES.into_iter().take(lines_shown(age)).zip((65..).step_by(13)) {
        let ink = if words == text::THANKS { Ink::Gold } else { Ink::White };
        frame.text(words, (WIDTH / 2, y)).centred().ink(ink);
    }
    if lines_shown(age) >= LINES.len() && age.blink(32) {
        frame.text("Ⓐ", (224, 104));
    }
}

fn lines_shown(age: Ticks) -> usize {
    ((age.0 + LINE_TICKS / 2) / LINE_TICKS) as usize
}
