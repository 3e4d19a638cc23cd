//! Writing a line, with a keyboard or with a pad.

use super::line::{Line, Wanted};
use super::values::{self, Shown};
use super::{Commands, Entry, Shell, TOGGLE_KEY};
use crate::input::Buttons;
use crate::ui::step;
use crate::{State, Tick};

const BACKSPACE: char = '\u{8}';
const ESCAPE: char = '\u{1b}';
/// How many steps a number takes at once while R is held.
const STRIDE: i32 = 10;

impl Shell {
    /// Follows one tick's input.
    pub(super) fn edit(&mut self, world: &mut dyn Commands, tick: &mut Tick) {
        let (pad, entries) = (tick.pad(0), world.entries());
        let down = step(tick, 0, Buttons::UP, Buttons::DOWN);
        let right = step(tick, 0, Buttons::LEFT, Buttons::RIGHT);
        if down != 0 {
            self.move_cursor(entries, down as i16);
        }
        match tick.typed() {
            Some(TOGGLE_KEY | ESCAPE) => self.is_open = false,
            Some('\n') if self.cursor > 0 => self.accept(world, tick),
            Some('\n') => self.run(world, tick),
            Some('\t') => self.complete(entries),
            Some(BACKSPACE) => _ = self.line.0.pop(),
            Some(letter) if !letter.is_control() => _ = self.line.0.push(letter),
            _ if pad.pressed(Buttons::A) => self.accept(world, tick),
            _ if pad.pressed(Buttons::B) && self.line.0.is_empty() => self.is_open = false,
            _ if pad.pressed(Buttons::B) => self.line.remove_last_word(),
            _ if pad.pressed(Buttons::R) && self.cursor > 0 => {
                if let Some(name) = self.chosen(entries) {
                    _ = self.toggle_watch(entries, name);
                }
                return;
            }
            _ if right != 0 && self.cursor <= 0 => {
                self.adjust(entries, if pad.held(Buttons::R) { right * STRIDE } else { right });
            }
            _ => return,
        }
        self.cursor = 0;
    }

    /// The row of the list that the cursor is on.
    fn chosen(&self, entries: &'static [Entry]) -> Option<&'static str> {
        self.line.completions(entries).nth(usize::try_from(self.cursor).ok()?.checked_sub(1)?)
    }

    fn move_cursor(&mut self, entries: &'static [Entry], down: i16) {
        let (from, rows) = (self.cursor, self.line.completions(entries).count() as i16);
        self.cursor = from.saturating_add(down).clamp(-(self.history.len() as i16), rows);
        if from.min(self.cursor) < 0 {
            let index = self.history.len().checked_add_signed(self.cursor.into());
            self.line = index.and_then(|it| self.history.get(it)).cloned().unwrap_or(Line::BLANK);
        }
    }

    /// Takes the chosen row, or else as much as all the rows share.
    fn complete(&mut self, entries: &'static [Entry]) {
        let shared = |a: &'static str, b: &'static str| {
            let alike = a.bytes().zip(b.bytes()).take_while(|(a, b)| a.eq_ignore_ascii_case(b));
            &a[..a.floor_char_boundary(alike.count())]
        };
        let chosen = self.chosen(entries);
        let is_whole = chosen.is_some() || self.line.completions(entries).count() == 1;
        if let Some(word) = chosen.or_else(|| self.line.completions(entries).reduce(shared)) {
            self.line.set_last_word(format_args!("{word}{}", if is_whole { " " } else { "" }));
        }
    }

    /// Takes the chosen row. Then offers the next argument or, if none is lacking, runs the line.
    fn accept(&mut self, world: &mut dyn Commands, tick: &mut Tick) {
        let entries = world.entries();
        if let Some(word) = self.chosen(entries) {
            self.line.set_last_word(word);
        }
        self.line.trim();
        let wanted = self.line.wanted(entries, self.line.words().count());
        match wanted {
            Wanted::Command => {}
            Wanted::Nothing => self.run(world, tick),
            _ if self.line.0.push(' ').is_err() => self.run(world, tick),
            Wanted::Watch => self.line.set_last_word(wanted.names(entries).next().unwrap_or("")),
            Wanted::Value(_, shape) => {
                let now = self.line.entry(entries).and_then(|(index, _)| world.peek(index));
                self.line.set_last_word(Shown(shape, now.unwrap_or(0)));
            }
        }
    }

    /// Moves the last argument to a nearby number, or round the names that it can be.
    fn adjust(&mut self, entries: &'static [Entry], steps: i32) {
        let (wanted, word) = (self.line.wanted(entries, self.line.place()), self.line.last_word());
        let mut names = wanted.names(entries);
        match (wanted, names.clone().position(|name| name.eq_ignore_ascii_case(word))) {
            (_, Some(now)) => {
                let next = (now as i32 + steps.signum()).rem_euclid(names.clone().count() as i32);
                self.line.set_last_word(names.nth(next as usize).unwrap_or_default());
            }
            (Wanted::Value(_, shape), None) if values::names(shape).is_empty() => {
                if let Some(word) = values::stepped(shape, word, steps) {
                    self.line.set_last_word(Shown(shape, word));
                }
            }
            _ => {}
        }
    }
}
