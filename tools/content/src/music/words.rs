//! Splits a tune into words that know where they are, so that any of them can be blamed.

use std::fmt::Display;
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use pockstep_index::Error;

/// The words that start a statement, and so end the one before.
pub(super) const STATEMENTS: [&str; 9] =
    ["tempo", "beats", "steps", "key", "instrument", "drum", "voice", "pattern", "order"];

/// One word, in lower case.
#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub(super) text: String,
    file: &'a Path,
    line: usize,
    column: usize,
}

impl Word<'_> {
    pub(super) fn error(&self, problem: impl Display, help: impl Into<String>) -> Error {
        Error::new(self.file, format!("column {}: {problem}", self.column), help).on_line(self.line)
    }

    /// The error for a word that should have been one of `known`.
    pub(super) fn unknown(&self, what: &str, known: &[impl AsRef<str>]) -> Error {
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let help = match known.is_empty() {
            true => "define it before it is used".into(),
            false => format!("use one of: {}", known.join(", ")),
        };
        self.error(format!("`{}` is not {what}", self.text), help)
    }

    /// Reads `digits`, which are all or part of this word, as a number within `range`.
    pub(super) fn number<T>(
        &self,
        digits: &str,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Error>
    where
        T: FromStr + PartialOrd + Display,
    {
        digits.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let whole = if "0.5".parse::<T>().is_ok() { "" } else { "whole " };
            let help = format!("write a {whole}number from {} to {}", range.start(), range.end());
            self.error(format!("`{digits}` cannot be {what}"), help)
        })
    }
}

/// The words that are still to be read.
pub(super) struct Words<'a> {
    rest: Peekable<std::vec::IntoIter<Word<'a>>>,
    /// The last word that was read, which takes the blame for one that is missing.
    pub(super) last: Word<'a>,
}

impl<'a> Words<'a> {
    /// Spaces, commas and line ends all separate words. A word that starts with `#` starts a
    /// comment; inside a word it is a sharp.
    pub(super) fn new(file: &'a Path, text: &str) -> Self {
        let mut words: Vec<Word> = Vec::new();
        for (line, text) in (1..).zip(text.lines()) {
            let mut in_word = false;
            for (column, letter) in (1..).zip(text.chars()) {
                let is_gap = letter.is_whitespace() || letter == ',';
                match words.last_mut() {
                    _ if is_gap => {}
                    Some(word) if in_word && letter != '|' => {
                        word.text.push(letter.to_ascii_lowercase())
                    }
                    _ if letter == '#' => break,
                    _ => words.push(Word {
                        text: letter.to_ascii_lowercase().into(),
                        file,
                        line,
                        column,
                    }),
                }
                in_word = !is_gap && letter != '|';
            }
        }
        let last = Word { text: String::new(), file, line: 1, column: 1 };
        Self { rest: words.into_iter().peekable(), last }
    }

    /// The next word, if `wanted` says so.
    pub(super) fn next_if(&mut self, wanted: impl Fn(&str) -> bool) -> Option<Word<'a>> {
        self.last = self.rest.next_if(|word| wanted(&word.text))?;
        Some(self.last.clone())
    }

    /// The next word of this statement.
    pub(super) fn more(&mut self) -> Option<Word<'a>> {
        self.next_if(|text| !STATEMENTS.contains(&text))
    }

    /// The next word of this statement, which must be there.
    pub(super) fn expect(&mut self, what: &str) -> Result<Word<'a>, Error> {
        self.more().ok_or_else(|| {
            self.last.error(format!("{what} is missing after `{}`", self.last.text), "add it")
        })
    }

    /// The next word, as a number within `range`.
    pub(super) fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.expect(what)?;
        word.number(&word.text, what, range)
    }

    /// The next word, as a percentage that is returned as a share of 1.
    pub(super) fn percent(&mut self, what: &str) -> Result<f64, Error> {
        Ok(self.number(what, 0.0..=100.0)? / 100.0)
    }
}

/// Things of one kind that a tune has named, in the order that it named them.
pub(super) struct Named<T> {
    /// One of them, with its article.
    kind: &'static str,
    limit: usize,
    pub(super) names: Vec<String>,
    pub(super) values: Vec<T>,
}

impl<T> Named<T> {
    pub(super) fn new(kind: &'static str, limit: usize) -> Self {
        Self { kind, limit, names: Vec::new(), values: Vec::new() }
    }

    pub(super) fn add(&mut self, name: &Word, value: T) -> Result<(), Error> {
        let (text, kind) = (&name.text, self.kind);
        let is_plain = text.starts_with(|letter: char| letter.is_alphabetic())
            && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        if !is_plain || text == "loop" {
            let help = "start with a letter, go on with letters, digits or `_`, and avoid `loop`";
            return Err(name.error(format!("`{text}` cannot name {kind}"), help));
        }
        if self.position(text).is_some() {
            return Err(name.error(format!("`{text}` is {kind} already"), "rename one of the two"));
        }
        if self.names.len() == self.limit {
            let problem = format!("`{text}` is {kind} too many; a tune can have {}", self.limit);
            return Err(name.error(problem, "remove one, or let two share"));
        }
        self.names.push(text.clone());
        self.values.push(value);
        Ok(())
    }

    pub(super) fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    /// The index of `name`, which is all or part of `word`.
    pub(super) fn find(&self, word: &Word, name: &str) -> Result<usize, Error> {
        let blamed = || Word { text: name.into(), ..word.clone() };
        self.position(name).ok_or_else(|| blamed().unknown(self.kind, &self.names))
    }
}
