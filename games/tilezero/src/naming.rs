//! Spelling a profile's name, on a keyboard that the pad or the mouse points at.

use pockstep::heapless::String;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Cue, stepped};

use crate::art::{self, text};
use crate::cast::{Mood, Who};
use crate::ladder::Ladder;
use crate::{Screen, decor, menus};

/// The most letters that fit a player's card.
const LETTERS: usize = 6;
const COLUMNS: usize = 11;
const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÃÇÉÍÓ1234567890←✓";
const ROWS: usize = 4;
const CORNER: Point = Point::new(21, 62);
const PITCH_PX: i32 = 18;

#[derive(State)]
pub(crate) struct Naming {
    profile: u8,
    name: String<{ 2 * LETTERS }>,
    /// The old name goes at the first letter, as selected text would.
    is_untouched: bool,
    /// The keys go when the name is saved, which leaves that frame the time.
    is_saved: bool,
    key: u8,
}

impl Naming {
    pub(crate) fn start(&mut self, profile: u8, ladder: &Ladder) {
        let name = ladder.name(profile).try_into().unwrap_or_default();
        *self = Self { profile, name, is_untouched: true, ..Self::BLANK };
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        ladder: &mut Ladder,
    ) -> Option<Screen> {
        let (pad, key) = (tick.pad(0), usize::from(self.key));
        let down = i32::from(pad.repeated(Buttons::DOWN)) - i32::from(pad.repeated(Buttons::UP));
        let moved = stepped(key / COLUMNS, down, ROWS) * COLUMNS
            + stepped(key % COLUMNS, menus::sideways(tick), COLUMNS);
        self.key = mouse.pointed().and_then(key_at).unwrap_or(moved) as u8;
        if usize::from(self.key) != key {
            Cue::Move.play(tick);
        }
        let letter = if pad.pressed(Buttons::START) {
            '✓'
        } else if pad.pressed(Buttons::B) || mouse.cancelled() {
            '←'
        } else if pad.pressed(Buttons::A) || mouse.clicked().and_then(key_at).is_some() {
            KEYS.chars().nth(self.key.into())?
        } else {
            return None;
        };
        if core::mem::take(&mut self.is_untouched) && letter.is_alphanumeric() {
            self.name.clear();
        }
        match letter {
            // With no name, both leave the old one.
            '←' | '✓' if self.name.is_empty() => Cue::Back.play(tick),
            '✓' => {
                ladder.rename(self.profile, &self.name);
                self.is_saved = true;
                Cue::Choose.play(tick);
            }
            _ => {
                self.edit(tick, letter);
                return None;
            }
        }
        Some(Screen::Profiles)
    }

    fn edit(&mut self, tick: &mut Tick, letter: char) {
        if letter == '←' {
            self.name.pop();
            tick.play(art::LIFT);
        } else if self.name.chars().count() < LETTERS && self.name.push(letter).is_ok() {
            tick.play(art::PICK);
        } else {
            Cue::Refuse.play(tick);
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks) {
        decor::wallpaper(frame);
        frame.panel(Cells::new(1, 7, 28, 11));
        Who::Profile(self.profile).draw(frame, (64, 40), Mood::Calm);
        frame.text(text::YOUR_NAME, (90, 18)).ink(Ink::Blue);
        let ink = if self.is_untouched { Ink::Grey } else { Ink::Gold };
        frame.text(self.name.as_str(), (90, 32)).heading().ink(ink);
        frame.text(text::KEYS_NAME, (WIDTH / 2, 145)).centred().ink(Ink::Blue);
        let shown =
            KEYS.char_indices().take(if self.is_saved { 0 } else { 4 * age.0.min(99) as usize });
        let mut at = CORNER + Point::new(PITCH_PX / 2, PITCH_PX / 2);
        for (key, (start, letter)) in (0..).zip(shown) {
            frame.text(&KEYS[start..][..letter.len_utf8()], at - Point::new(0, 7)).centred();
            if key == self.key {
                frame.sprite(art::CURSOR, at).frame(age.blink(16).into()).on_top();
            }
            at.x += PITCH_PX;
            if at.x > CORNER.x + PITCH_PX * COLUMNS as i32 {
                at += Point::new(-PITCH_PX * COLUMNS as i32, PITCH_PX);
            }
        }
    }
}

fn key_at(at: Point) -> Option<usize> {
    let [column, row] =
        [at.x - CORNER.x, at.y - CORNER.y].map(|px| px.div_euclid(PITCH_PX) as usize);
    (column < COLUMNS && row < ROWS).then(|| row * COLUMNS + column)
}
