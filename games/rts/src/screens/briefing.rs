//! Choosing a mission, and hearing what it is about.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::Cue;

use super::{is_accepted, is_cancelled};
use crate::Screen;
use crate::art::{self, text};
use crate::desk::draw_box;
use crate::plan::Venue;
use crate::progress::Progress;
use crate::words::{Clock, draw_speech};

const GATES_Y: i32 = 26;
const GATE_PITCH: i32 = 30;

#[derive(State)]
pub(crate) struct Briefing {
    pub(crate) mission: u8,
}

impl Briefing {
    /// Starts on the first mission that has not been won.
    pub(crate) fn open(&mut self, content: &Pack, progress: &Progress) {
        self.mission = last_open(content, progress);
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        progress: &Progress,
    ) -> Option<Screen> {
        let (pad, content) = (tick.pad(0), *tick.content());
        let step = i32::from(pad.repeated(Buttons::RIGHT)) - i32::from(pad.repeated(Buttons::LEFT));
        let clicked = mouse.clicked().filter(|at| at.y < 2 * GATES_Y);
        let wanted = match clicked {
            Some(at) => (at.x - gate_x(&content, 0) + GATE_PITCH / 2).div_euclid(GATE_PITCH),
            None => i32::from(self.mission) + step,
        };
        if is_cancelled(tick, mouse) {
            Cue::Back.play(tick);
            return Some(Screen::Title);
        } else if clicked.is_none() && is_accepted(tick, mouse) {
            Cue::Choose.play(tick);
            return Some(Screen::StartMission);
        } else if !(0..=last_open(&content, progress).into()).contains(&wanted) {
            Cue::Refuse.play(tick);
        } else if wanted != i32::from(self.mission) {
            self.mission = wanted as u8;
            Cue::Move.play(tick);
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, progress: &Progress) {
        let (content, venue) = (*frame.content(), Venue::Mission(self.mission));
        let Some(chapter) = venue.chapter(&content).filter(|_| age > Ticks::ZERO) else { return };
        self.draw_road(frame, age, progress);
        frame.text(venue.title(&content), (WIDTH / 2, 46)).heading().centred().ink(Ink::Gold);
        if age > Ticks(1) {
            draw_speech(frame, Cells::new(0, 8, 30, 10), chapter.briefing);
        }
        frame.text(text::BRIEFING_KEYS, (4, 146));
        if let Some(best) = progress.best(self.mission) {
            let label = content.text(text::BEST);
            frame
                .text(format_args!("{label} {}", Clock(best)), (WIDTH - 4, 146))
                .right()
                .ink(Ink::Green);
        }
    }

    /// The missions in a row, with the chosen one afloat.
    fn draw_road(&self, frame: &mut Frame, age: Ticks, progress: &Progress) {
        let content = *frame.content();
        for (number, chapter) in (0..).zip(content.table(art::CAMPAIGN).missions.iter()) {
            let (is_open, is_won) = (number <= progress.won, number < progress.won);
            let mut at = Point::new(gate_x(&content, number), GATES_Y);
            if number > 0 {
                frame.sprite(art::ROAD, at - Point::new(GATE_PITCH / 2, 0)).frame(is_open.into());
            }
            if number == self.mission {
                at.y -= 3 + i32::from(age.blink(16));
                draw_box(frame, at - Point::new_equal(15), at + Point::new(14, 16));
            }
            frame.sprite(art::MEDALLION, at).frame(u16::from(is_open) + u16::from(is_won));
            if is_open {
                frame.sprite(chapter.emblem, at).palette(art::TEAM_1);
            }
        }
    }
}

fn last_open(content: &Pack, progress: &Progress) -> u8 {
    progress.won.min((content.table(art::CAMPAIGN).missions.len() as u8).saturating_sub(1))
}

fn gate_x(content: &Pack, number: u8) -> i32 {
    let count = content.table(art::CAMPAIGN).missions.len() as i32;
    WIDTH / 2 + (2 * i32::from(number) + 1 - count) * GATE_PITCH / 2
}
