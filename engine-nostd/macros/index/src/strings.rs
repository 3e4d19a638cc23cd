//! The strings format: `Key: text`, over one line or several, ended by `EOK`.

use std::collections::HashMap;
use std::path::Path;

use crate::{Error, is_name, normalise, read_text};

/// The file whose keys become ids.
pub const DEFAULT_FILE: &str = "strings/en.txt";

/// One string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// Its key, normalised.
    pub key: String,
    /// Its lines, trimmed and joined by `\n`.
    pub text: String,
    /// The line on which it starts.
    pub line: usize,
}

/// Reads a strings file.
pub fn read(path: &Path) -> Result<Vec<Text>, Error> {
    parse(path, &read_text(path)?)
}

fn parse(path: &Path, source: &str) -> Result<Vec<Text>, Error> {
    let mut texts = Vec::new();
    let mut first_lines = HashMap::new();
    let mut lines = (1..).zip(source.lines().map(str::trim));
    while let Some((line, start)) = lines.next() {
        if start.is_empty() || start.starts_with('#') {
            continue;
        }
        let fail = |problem: String, help: &str| Error::new(path, problem, help).on_line(line);
        let Some((key, mut rest)) = start.split_once(':').map(|(key, rest)| (normalise(key), rest))
        else {
            return Err(fail("this line has no key".into(), "write `Key: text EOK`"));
        };
        if !is_name(&key) {
            let help = "start a key with a letter, and use only a-z, digits and `_`";
            return Err(fail(format!("`{key}` cannot be a key"), help));
        }
        if let Some(first) = first_lines.insert(key.clone(), line) {
            return Err(fail(
                format!("`{key}` is already on line {first}"),
                "rename or remove one",
            ));
        }
        let mut text = String::new();
        let last = loop {
            let last = strip_end_mark(rest);
            // The string would otherwise swallow the next one.
            if last.unwrap_or(rest).split_whitespace().any(|word| word == "EOK") {
                let help = "move that before the `EOK`, or to a line of its own";
                return Err(fail(format!("`{key}` has more after its `EOK`"), help));
            } else if let Some(last) = last {
                break last;
            }
            text += rest;
            text.push('\n');
            let unended = || fail(format!("`{key}` never ends"), "put `EOK` after its text");
            rest = lines.next().ok_or_else(unended)?.1;
        };
        texts.push(Text { key, text: (text + last).trim().into(), line });
    }
    Ok(texts)
}

fn strip_end_mark(line: &str) -> Option<&str> {
    let (before, word) = line.rsplit_once(char::is_whitespace).unwrap_or(("", line));
    word.eq_ignore_ascii_case("EOK").then_some(before)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(source: &str) -> Result<Vec<(String, String)>, String> {
        let texts = parse(Path::new("en.txt"), source).map_err(|error| error.to_string())?;
        Ok(texts.into_iter().map(|text| (text.key, text.text)).collect())
    }

    #[test]
    fn reads_one_line_and_many() {
        let read = pairs("# Menu\nPlay: Go! EOK\n\nLong Story: one: 1\n\n  two\neok\n").unwrap();
        assert_eq!(read[0], ("play".into(), "Go!".into()));
        assert_eq!(read[1], ("long_story".into(), "one: 1\n\ntwo".into()));
    }

    #[test]
    fn a_word_that_ends_in_the_mark_is_text() {
        assert_eq!(pairs("Name: Seok\nEOK").unwrap()[0].1, "Seok");
    }

    #[test]
    fn nothing_follows_the_mark_on_its_line() {
        for source in ["A: x EOK # why\nB: y EOK", "A: x EOK B: y EOK", "A: x\nEOK y\nB: y EOK"] {
            assert!(pairs(source).unwrap_err().starts_with("en.txt:1: `a` has more after its"));
        }
    }

    #[test]
    fn a_message_has_nothing_that_a_terminal_would_obey() {
        let error = pairs("\u{1b}[2Ja: x EOK").unwrap_err();
        assert!(error.starts_with("en.txt:1: `\\u{1b}[2ja` cannot be a key\nhelp: "), "{error:?}");
    }

    #[test]
    fn mistakes_name_their_line() {
        assert!(pairs("A: x EOK\nB: y").unwrap_err().starts_with("en.txt:2: `b` never ends"));
        assert!(pairs("A: x EOK\na: y EOK").unwrap_err().contains("already on line 1"));
        assert!(pairs("\nwords").unwrap_err().starts_with("en.txt:2: this line has no key"));
    }
}
