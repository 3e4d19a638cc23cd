//! Spelling a name with the d-pad.

use embedded_graphics::geometry::Point;

use super::{Cue, round, step};
use crate::engine::system;
use crate::input::Buttons;
use crate::text::Ink;
use crate::{Frame, State, Tick};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
const PITCH_PX: i32 = 18;

/// A name of `N` capitals, digits, dots and dashes. A blank one reads `AAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct NameEntry<const N: usize> {
    letters: [u8; N],
    place: u8,
}

impl<const N: usize> NameEntry<N> {
    /// Starts from `name`, such as the last one entered.
    pub fn new(name: &str) -> Self {
        let mut entry = Self::BLANK;
        for (slot, letter) in entry.letters.iter_mut().zip(name.chars()) {
            *slot = LETTERS.find(letter.to_ascii_uppercase()).unwrap_or(0) as u8;
        }
        entry
    }

    /// The name so far.
    pub fn name(&self) -> heapless::String<N> {
        let mut name = heapless::String::new();
        self.letters.iter().for_each(|&index| _ = name.push_str(letter(index)));
        name
    }

    /// Follows the pad of `seat` for one tick, and tells whether the name is finished: by Start,
    /// or by A on its last letter.
    pub fn update(&mut self, tick: &mut Tick, seat: usize) -> bool {
        let (pad, place) = (tick.menu_pad(seat), usize::from(self.place));
        if pad.pressed(Buttons::START) || (pad.pressed(Buttons::A) && place + 1 >= N) {
            Cue::Choose.play(tick);
            return true;
        }
        let before = *self;
        if let Some(letter) = self.letters.get_mut(place) {
            *letter = round(*letter, step(tick, seat, Buttons::DOWN, Buttons::UP), LETTERS.len());
        }
        if pad.pressed(Buttons::A | Buttons::RIGHT) && place + 1 < N {
            self.place += 1;
        } else if pad.pressed(Buttons::B | Buttons::LEFT) {
            self.place = self.place.saturating_sub(1);
        }
        if *self != before {
            Cue::Move.play(tick);
        }
        false
    }

    /// Draws the letters about `centre`, and a line under them that names the buttons.
    pub fn draw(&self, frame: &mut Frame, centre: impl Into<Point>) {
        let centre = centre.into();
        let bob = i32::from(frame.now().blink(16));
        for (place, &index) in (0..).zip(&self.letters) {
            let x = centre.x + i32::from(place) * PITCH_PX - (N as i32 - 1) * PITCH_PX / 2;
            let ink = if place == self.place { Ink::Gold } else { Ink::White };
            frame.text(letter(index), (x, centre.y - 9)).heading().centred().ink(ink);
            if place == self.place {
                frame.sprite(system::CARET, (x, centre.y - 12 - bob)).on_top();
                frame.sprite(system::CARET, (x, centre.y + 12 + bob)).flip_y(true).on_top();
            }
        }
        frame.text(system::text::NAME_KEYS, (centre.x, centre.y + 19)).centred().ink(Ink::Grey);
    }
}

fn letter(index: u8) -> &'static str {
    LETTERS.get(usize::from(index)..=usize::from(index)).unwrap_or("A")
}
