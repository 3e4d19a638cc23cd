//! A script's text, cut into words.

use std::path::{Path, PathBuf};

use crate::Error;

const MAX_LINES: usize = 10_000;
/// A script is compiled again wherever it is run, so a line must not cost much.
const MAX_LINE_BYTES: usize = 1024;
/// The longer come first.
const SIGNS: [&str; 18] = [
    "==", "!=", "<=", ">=", "+=", "-=", "=", "<", ">", "+", "-", "*", "/", "%", "(", ")", ",", ":",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Name,
    /// A name in quotes, which is always a choice or an id.
    Quoted,
    Number,
    Sign,
    LineEnd,
    FileEnd,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) class: Class,
    /// In lower case.
    pub(super) text: String,
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Word {
    pub(super) fn is(&self, text: &str) -> bool {
        self.class != Class::Quoted && self.text == text
    }

    /// How a message names it.
    pub(super) fn shown(&self) -> String {
        match self.class {
            Class::LineEnd => "the end of the line".into(),
            Class::FileEnd => "the end of the file".into(),
            _ => format!("`{}`", self.text),
        }
    }
}

/// The words of one file, and how many have been read. Blank lines are left out.
#[derive(Clone)]
pub(super) struct Reader {
    pub(super) path: PathBuf,
    pub(super) id: u16,
    words: std::rc::Rc<[Word]>,
    next: usize,
}

impl Reader {
    pub(super) fn open(path: &Path, id: u16) -> Result<Self, Error> {
        let (mut words, mut last_line) = (Vec::new(), 1);
        for (line, text) in (1..).zip(pockstep_index::read_text(path)?.lines()) {
            if line > MAX_LINES {
                let problem = format!("has more than {MAX_LINES} lines");
                return Err(Error::new(path, problem, "split it into several scripts"));
            }
            cut(path, line, text, &mut words)?;
            last_line = line;
        }
        words.push(Word { class: Class::FileEnd, text: String::new(), line: last_line, column: 1 });
        Ok(Self { path: path.into(), id, words: words.into(), next: 0 })
    }

    pub(super) fn peek(&self) -> &Word {
        &self.words[self.next]
    }

    pub(super) fn take(&mut self) -> Word {
        let word = self.peek().clone();
        self.next = (self.next + 1).min(self.words.len() - 1);
        word
    }

    /// Takes the next word if it is `text`.
    pub(super) fn skip(&mut self, text: &str) -> bool {
        self.peek().is(text) && self.take().is(text)
    }

    pub(super) fn is_at_line_end(&self) -> bool {
        matches!(self.peek().class, Class::LineEnd | Class::FileEnd)
    }

    /// Whether the rest of the line is inside one pair of brackets.
    pub(super) fn is_bracketed(&self) -> bool {
        let mut depth = 0;
        let closing = self.words[self.next..].iter().position(|word| {
            depth += i32::from(word.is("(")) - i32::from(word.is(")"));
            depth == 0 || word.class == Class::LineEnd
        });
        let after = closing.and_then(|at| self.words.get(self.next + at + 1));
        self.peek().is("(") && after.is_some_and(|word| word.class == Class::LineEnd)
    }

    pub(super) fn error(
        &self,
        at: &Word,
        problem: impl Into<String>,
        help: impl Into<String>,
    ) -> Error {
        Error::new(&self.path, problem, help).at(at.line, at.column)
    }

    /// The error for a next word that is not `wanted`.
    pub(super) fn unexpected(&self, wanted: &str, help: impl Into<String>) -> Error {
        self.error(self.peek(), format!("expected {wanted}, found {}", self.peek().shown()), help)
    }

    pub(super) fn expect(&mut self, text: &str) -> Result<(), Error> {
        if self.skip(text) {
            return Ok(());
        }
        Err(self.unexpected(&format!("`{text}`"), format!("write `{text}` here")))
    }

    pub(super) fn end_line(&mut self) -> Result<(), Error> {
        if self.is_at_line_end() {
            self.take();
            return Ok(());
        }
        let help = match self.peek().text.as_str() {
            "=" => "compare with `==`",
            "," => "remove the extra value; decimals come after a `.`",
            _ => "remove the rest of the line, or start a new line with it",
        };
        Err(self.unexpected("the end of the line", help))
    }
}

fn cut(path: &Path, line: usize, text: &str, words: &mut Vec<Word>) -> Result<(), Error> {
    let (mut rest, mut column, first) = (text, 1, words.len());
    while let Some(letter) = rest.chars().next().filter(|&letter| letter != '#') {
        let run = |fits: fn(char) -> bool| rest.find(|c| !fits(c)).unwrap_or(rest.len());
        let refusal = |problem: String, help| Error::new(path, problem, help).at(line, column);
        let (class, length) = match letter {
            _ if letter.is_whitespace() => (None, letter.len_utf8()),
            '0'..='9' | '.' => {
                (Some(Class::Number), run(|c| c.is_ascii_alphanumeric() || c == '.'))
            }
            'a'..='z' | 'A'..='Z' => {
                (Some(Class::Name), run(|c| c.is_ascii_alphanumeric() || c == '_'))
            }
            '"' => match rest[1..].find('"') {
                Some(length) => (Some(Class::Quoted), length + 2),
                None => return Err(refusal("this quote is never closed".into(), "add a `\"`")),
            },
            _ => match SIGNS.iter().find(|&sign| rest.starts_with(sign)) {
                Some(sign) => (Some(Class::Sign), sign.len()),
                None => {
                    let help = match letter {
                        '&' | '|' | '!' => "write `and`, `or` or `not`",
                        '{' | '}' => "a block needs no braces: close it with `end`",
                        _ => "remove it, or put `#` before a comment",
                    };
                    return Err(refusal(format!("{letter:?} means nothing in a script"), help));
                }
            },
        };
        let (word, after) = rest.split_at(length);
        if class.is_some() && text.len() - after.len() > MAX_LINE_BYTES {
            let problem = format!("the line is longer than {MAX_LINE_BYTES} bytes");
            return Err(refusal(problem, "work out a part with `let`"));
        }
        let text = word.trim_matches('"').to_ascii_lowercase();
        words.extend(class.map(|class| Word { class, text, line, column }));
        (rest, column) = (after, column + word.chars().count());
    }
    if words.len() > first {
        words.push(Word { class: Class::LineEnd, text: String::new(), line, column });
    }
    Ok(())
}
