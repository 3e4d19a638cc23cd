//! Running a line. The answers hold only the game's own names, so they suit every language.

use core::fmt::{self, Write};

use super::line::{self, Line, Wanted};
use super::values::{self, Allowed, Shown};
use super::{Answer, Commands, Entry, Shell, push_newest};
use crate::{State, Tick};

/// The macro refuses a command with more.
const MAX_ARGUMENTS: usize = 8;

impl Shell {
    pub(super) fn run(&mut self, world: &mut dyn Commands, tick: &mut Tick) {
        let (mut line, entries) =
            (core::mem::replace(&mut self.line, Line::BLANK), world.entries());
        line.trim();
        let Some(name) = line.words().next() else { return };
        match (line.entry(entries), line.wanted(entries, 1), line.words().nth(1)) {
            (Some((index, entry)), ..) => self.call(world, tick, &line, index, entry),
            (_, Wanted::Watch, Some(_)) => {
                for name in line.words().skip(1) {
                    match self.toggle_watch(entries, name) {
                        Some(()) => self.answer(false, format_args!("✓ {} {name}", line::WATCH)),
                        None => self.answer(true, format_args!("? {name}")),
                    }
                }
            }
            (_, Wanted::Watch, None) => self.answer(true, format_args!("? {name} …")),
            _ => self.answer(true, format_args!("? {name}")),
        }
        self.history.retain(|older| *older != line);
        push_newest(&mut self.history, line);
    }

    /// Fails unless `name` is a live entry.
    pub(super) fn toggle_watch(&mut self, entries: &'static [Entry], name: &str) -> Option<()> {
        let (index, _) = line::find(entries, name).filter(|(_, entry)| entry.is_live)?;
        match self.watches.iter().position(|&watched| watched == index) {
            Some(place) => _ = self.watches.remove(place),
            None => push_newest(&mut self.watches, index),
        }
        Some(())
    }

    fn call(
        &mut self,
        world: &mut dyn Commands,
        tick: &mut Tick,
        line: &Line,
        index: u8,
        entry: &Entry,
    ) {
        let count = line.words().count() - 1;
        let answer = if count == 0 && entry.is_live {
            world.peek(index)
        } else if count == entry.parameters.len() {
            let mut arguments = heapless::Vec::<u32, MAX_ARGUMENTS>::new();
            for (text, &(name, shape)) in line.words().skip(1).zip(entry.parameters) {
                let Some(word) = values::parse(shape, text) else {
                    return self.answer(true, format_args!("? {name}:{}", Allowed(shape)));
                };
                _ = arguments.push(word);
            }
            world.call(tick, index, &arguments)
        } else {
            None
        };
        match (answer, entry.answer) {
            (None, _) => self.answer(true, format_args!("? {}", Usage(entry))),
            (_, None) => self.answer(false, format_args!("✓ {}", line.0)),
            (Some(word), Some(shape)) => {
                self.answer(false, format_args!("{} = {}", entry.name, Shown(shape, word)));
            }
        }
    }

    fn answer(&mut self, is_refusal: bool, words: fmt::Arguments<'_>) {
        let mut answer = Answer { is_refusal, ..Answer::BLANK };
        _ = answer.text.write_fmt(words);
        push_newest(&mut self.answers, answer);
    }
}

/// An entry's name and those of its arguments.
pub(super) struct Usage<'a>(pub(super) &'a Entry);

impl fmt::Display for Usage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name)?;
        self.0.parameters.iter().try_for_each(|(name, _)| write!(f, " <{name}>"))
    }
}
