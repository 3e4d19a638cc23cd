//! A question with two answers.

use super::{Cue, Key};
use crate::engine::system;
use crate::input::Buttons;
use crate::text::{Ink, Words};
use crate::video::{Cells, WIDTH};
use crate::{Frame, State, Tick};

/// A question to answer yes or no. A blank one has its cursor on no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Confirm {
    is_on_yes: bool,
}

impl Confirm {
    /// Follows the pad of `seat` for one tick, and gives the answer when there is one. B is no.
    pub fn update(&mut self, tick: &mut Tick, seat: usize) -> Option<bool> {
        let pad = tick.menu_pad(seat);
        if pad.pressed(Buttons::LEFT | Buttons::RIGHT) {
            self.is_on_yes = !self.is_on_yes;
            Cue::Move.play(tick);
        }
        if !pad.pressed(Key::Accept) && !pad.pressed(Key::Back) {
            return None;
        }
        let is_yes = core::mem::take(&mut self.is_on_yes) && !pad.pressed(Key::Back);
        if is_yes { Cue::Choose } else { Cue::Back }.play(tick);
        Some(is_yes)
    }

    /// Draws `question`, of up to two lines, in a panel in the middle of the screen.
    pub fn draw<'w>(&self, frame: &mut Frame, question: impl Into<Words<'w>>) {
        const AREA: Cells = Cells::centred(20, 8);
        let (top, now) = (AREA.corner().y, frame.now());
        frame.camera((0, 0));
        frame.panel(AREA);
        frame.text(question.into(), (WIDTH / 2, top + 11)).centred().wrap(AREA.size().x - 16);
        for (is_yes, label, x) in [(true, system::text::YES, 88), (false, system::text::NO, 142)] {
            let is_current = is_yes == self.is_on_yes;
            frame.text(label, (x, top + 39)).ink(if is_current { Ink::Gold } else { Ink::White });
            if is_current {
                frame.sprite(system::CURSOR, (x - 7, top + 46)).animate(now).on_top();
            }
        }
    }
}
