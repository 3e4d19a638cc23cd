//! The pause menu that every game shares.

use embedded_graphics::geometry::Point;

use super::{Answer, Confirm, Cue, Menu, Row};
use crate::engine::system::text;
use crate::input::Buttons;
use crate::math::Fx;
use crate::text::Ink;
use crate::video::{Cells, Colour, WIDTH};
use crate::{Frame, State, Tick};

/// What a game should do at this tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
#[non_exhaustive]
pub enum PauseAnswer {
    /// Play on.
    Play,
    /// Stand still.
    Wait,
    /// Start again.
    Restart,
    /// Go to the title screen.
    Quit,
    /// Go to the launcher, with [`Tick::exit`].
    Exit,
}

const ROWS: [(PauseAnswer, crate::pack::TextId); 4] = [
    (PauseAnswer::Play, text::RESUME),
    (PauseAnswer::Restart, text::RESTART),
    (PauseAnswer::Quit, text::QUIT),
    (PauseAnswer::Exit, text::LAUNCHER),
];

/// Opens on Start, holds the music and effects, and asks before it lets a game be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct PauseMenu {
    is_open: bool,
    menu: Menu,
    asking: Option<(PauseAnswer, Confirm)>,
}

impl PauseMenu {
    /// Whether the game is paused.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Follows the pad of `seat`. Call it first in every tick of play. After an answer that ends
    /// the game it stays on screen, for the fade: reset it with the rest of the game.
    pub fn update(&mut self, tick: &mut Tick, seat: usize) -> PauseAnswer {
        if !self.is_open {
            if !tick.menu_pad(seat).pressed(Buttons::START) {
                return PauseAnswer::Play;
            }
            *self = Self { is_open: true, ..Self::BLANK };
            hold_sound(tick, true);
            Cue::Choose.play(tick);
        } else if let Some((answer, confirm)) = &mut self.asking {
            let mut answered = *confirm;
            match answered.update(tick, seat) {
                Some(true) => {
                    tick.music().stop();
                    tick.stop_effects();
                    hold_sound(tick, false);
                    Cue::Choose.play(tick);
                    return *answer;
                }
                Some(false) => self.asking = None,
                None => *confirm = answered,
            }
        } else {
            let rows = ROWS.map(|(answer, label)| Row::action(answer, label));
            let rows = &rows[..3 + usize::from(tick.has_launcher())];
            match self.menu.update(tick, seat, rows) {
                Some(Answer::Chose(PauseAnswer::Play) | Answer::Back) => {
                    self.is_open = false;
                    hold_sound(tick, false);
                }
                Some(Answer::Chose(answer)) => self.asking = Some((answer, Confirm::BLANK)),
                _ => {}
            }
        }
        PauseAnswer::Wait
    }

    /// Dims the picture and draws the menu over it, if it is open.
    pub fn draw(&self, frame: &mut Frame) {
        if !self.is_open {
            return;
        }
        frame.camera((0, 0));
        frame.tint(Colour::BLACK, Fx::ratio(3, 8));
        if let Some((_, confirm)) = &self.asking {
            return confirm.draw(frame, text::GIVE_UP);
        }
        let has_launcher = frame.content().shelf() != 0;
        let area = Cells::centred(16, 10 + 2 * u8::from(has_launcher));
        let corner = area.corner() + Point::new(0, 7 + i32::from(has_launcher));
        frame.panel(area);
        frame.text(text::PAUSED, (WIDTH / 2, corner.y)).heading().centred().ink(Ink::Blue);
        let rows = ROWS.map(|(answer, label)| Row::action(answer, label));
        let rows = &rows[..3 + usize::from(has_launcher)];
        self.menu.draw_rows(frame, corner + Point::new(8, 22), area.size().x, 0, rows);
    }
}

fn hold_sound(tick: &mut Tick, held: bool) {
    tick.music().pause(held);
    tick.pause_effects(held);
}
