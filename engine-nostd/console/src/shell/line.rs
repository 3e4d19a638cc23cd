//! The line that is being written, and what may come next in it.

use core::fmt::{Display, Write};

use super::{Entry, values};
use crate::State;
use crate::table::Shape;

const LINE_BYTES: usize = 40;
const SEPARATORS: [char; 3] = [' ', '=', ','];
/// The shell's one command of its own.
pub(super) const WATCH: &str = "watch";

#[derive(Clone, PartialEq, Eq, State)]
pub(super) struct Line(pub(super) heapless::String<LINE_BYTES>);

/// What belongs at some place of a line.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Command,
    /// The name of a live entry.
    Watch,
    /// The argument with this name.
    Value(&'static str, &'static Shape),
    Nothing,
}

impl Line {
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split(SEPARATORS).filter(|word| !word.is_empty())
    }

    /// The word that the line ends in, which is empty after a space.
    pub(super) fn last_word(&self) -> &str {
        self.0.rsplit(SEPARATORS).next().unwrap_or_default()
    }

    /// How many words come before the last.
    pub(super) fn place(&self) -> usize {
        self.words().count() - usize::from(!self.last_word().is_empty())
    }

    /// Leaves the line as it is if `word` does not fit.
    pub(super) fn set_last_word(&mut self, word: impl Display) {
        let mut line = self.clone();
        line.0.truncate(self.0.len() - self.last_word().len());
        if write!(line.0, "{word}").is_ok() {
            *self = line;
        }
    }

    pub(super) fn remove_last_word(&mut self) {
        self.trim();
        self.set_last_word("");
        self.trim();
    }

    pub(super) fn trim(&mut self) {
        self.0.truncate(self.0.trim_end_matches(SEPARATORS).len());
    }

    /// The entry that the line starts with.
    pub(super) fn entry(&self, entries: &'static [Entry]) -> Option<(u8, &'static Entry)> {
        find(entries, self.words().next()?)
    }

    /// What belongs after `place` words.
    pub(super) fn wanted(&self, entries: &'static [Entry], place: usize) -> Wanted {
        let is_watch = || self.words().next().is_some_and(|it| it.eq_ignore_ascii_case(WATCH));
        match (place, self.entry(entries)) {
            (0, _) => Wanted::Command,
            (1, None) if is_watch() => Wanted::Watch,
            (_, entry) => match entry.and_then(|(_, entry)| entry.parameters.get(place - 1)) {
                Some(&(name, shape)) => Wanted::Value(name, shape),
                None => Wanted::Nothing,
            },
        }
    }

    /// The names that the last word is the start of.
    pub(super) fn completions(
        &self,
        entries: &'static [Entry],
    ) -> impl Iterator<Item = &'static str> + Clone {
        let start = self.last_word();
        let names = self.wanted(entries, self.place()).names(entries);
        names.filter(move |name| {
            name.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
        })
    }
}

impl Wanted {
    /// All that can stand there, unless that is a number.
    pub(super) fn names(
        self,
        entries: &'static [Entry],
    ) -> impl Iterator<Item = &'static str> + Clone {
        let (entries, others): (&[Entry], &[&str]) = match self {
            Self::Command => (entries, &[WATCH]),
            Self::Watch => (entries, &[]),
            Self::Value(_, shape) => (&[], values::names(shape)),
            Self::Nothing => (&[], &[]),
        };
        let fitting = entries.iter().filter(move |it| it.is_live || matches!(self, Self::Command));
        fitting.map(|entry| entry.name).chain(others.iter().copied())
    }
}

/// The entry called `name`, in any letter case, and its index.
pub(super) fn find(entries: &'static [Entry], name: &str) -> Option<(u8, &'static Entry)> {
    (0..=u8::MAX).zip(entries).find(|(_, entry)| entry.name.eq_ignore_ascii_case(name))
}
