//! From text to a replay.

use std::num::IntErrorKind;
use std::path::Path;

use pockstep::embedded_graphics::geometry::Point;
use pockstep::input::{Buttons, Pointer, SEATS};
use pockstep::outside::Reply;
use pockstep::peers::Peers;
use pockstep::target::{Input, STORAGE_BYTES};

use super::words::{self, Mistake, mistake, quoted};
use super::{Error, MAX_LINE_BYTES, MAX_TICKS, Replay};
use crate::memory::BLANK_BYTE;

/// Each `@` line, with an example of what follows its name.
const DIRECTIVES: [(&str, &str); 10] = [
    ("@game", " shooter"),
    ("@content", " 0123456789abcdef"),
    ("@storage", " 64 00ff7f"),
    ("@pointer", " 0 120 80 primary"),
    ("@type", " a"),
    ("@save-failed", ""),
    ("@day", " 20800"),
    ("@reply", " 72 200"),
    ("@peers", " 0 1"),
    ("@world", " 0123456789abcdef"),
];

pub(super) fn parse(text: &str, path: &Path) -> Result<Replay, Error> {
    let mut parser = Parser::default();
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let Err(Mistake { problem, help }) = parser.line(line) else { continue };
        // A crash can tear the end off a recording. Only the tool writes `@content`, so a slip in
        // the last line of a typed file is still reported.
        if line.ends_with('\n') || parser.replay.header.content_hash.is_none() {
            return Err(Error::new(path, problem, help).on_line(number));
        }
        parser.replay.torn_line = Some(number);
    }
    Ok(parser.replay)
}

#[derive(Default)]
struct Parser {
    replay: Replay,
    /// What `@` lines have said about the next tick.
    next: Input,
}

impl Parser {
    fn line(&mut self, line: &str) -> Result<(), Mistake> {
        let line = line.split('#').next().unwrap_or_default().trim();
        if line.len() > MAX_LINE_BYTES {
            let problem = format!("the line is longer than {MAX_LINE_BYTES} bytes");
            return Err(mistake(problem, "give each count of ticks a line of its own"));
        }
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match first.chars().next() {
            None => Ok(()),
            Some('@') => self.directive(first, &rest.split_whitespace().collect::<Vec<_>>()),
            Some(_) => self.ticks(first, rest),
        }
    }

    fn ticks(&mut self, count: &str, pads: &str) -> Result<(), Mistake> {
        let too_long = || {
            let problem = format!("the replay is longer than {MAX_TICKS} ticks");
            mistake(problem, "shorten it: a tick is 1/60 s")
        };
        let ticks: u32 = count.parse().map_err(|error: std::num::ParseIntError| {
            if *error.kind() == IntErrorKind::PosOverflow {
                return too_long();
            }
            let help = "start the line with a whole number, as in `90 right a`, or with `#`";
            mistake(format!("{} is not a count of ticks", quoted(count)), help)
        })?;
        if ticks > MAX_TICKS - self.replay.ticks() {
            return Err(too_long());
        }
        if pads.is_empty() {
            let help = format!("name the buttons, or write `{ticks} -` for none");
            return Err(mistake("no buttons follow the count", help));
        }
        self.next.pads = [Buttons::NONE; SEATS];
        for (seat, text) in pads.split('|').enumerate() {
            let too_many = || mistake(format!("there are more than {SEATS} pads"), "remove a `|`");
            *self.next.pads.get_mut(seat).ok_or_else(too_many)? = words::pad(text)?;
        }
        if ticks > 0 {
            self.replay.push(&self.next, 1);
            (self.next.typed, self.next.save_failed) = (None, false);
            self.next.reply = None;
            self.replay.push(&self.next, ticks - 1);
        }
        Ok(())
    }

    fn directive(&mut self, name: &str, values: &[&str]) -> Result<(), Mistake> {
        let known = DIRECTIVES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let Some(&(name, example)) = known else {
            return Err(words::unknown(
                "a known `@` line",
                name,
                &DIRECTIVES.map(|(name, _)| name),
            ));
        };
        let example = &format!("{name}{example}");
        let header = &mut self.replay.header;
        match (name, values) {
            ("@game", [game]) => set_once(&mut header.game, game.to_lowercase(), name)?,
            ("@content", [hash]) => set_once(&mut header.content_hash, words::hash(hash)?, name)?,
            ("@storage", [at, bytes]) => {
                self.storage(words::number(at, "a place", example)?, bytes)?
            }
            ("@pointer", [seat, state @ ..]) => self.pointer(seat, state, example)?,
            ("@type", [_]) if self.next.typed.is_some() => {
                let help = "put a line of ticks, such as `1 -`, between the two";
                return Err(mistake("two characters are typed in one tick", help));
            }
            ("@type", [letter]) => self.next.typed = Some(words::character(letter)?),
            ("@save-failed", []) => self.next.save_failed = true,
            ("@day", [day]) => self.next.day = words::number(day, "a count of days", example)?,
            ("@reply", [_, _]) if self.next.reply.is_some() => {
                let help = "put a line of ticks, such as `1 -`, between the two";
                return Err(mistake("two replies come in one tick", help));
            }
            ("@reply", [ticket, status]) => {
                let ticket = words::number(ticket, "a ticket", example)?;
                let status = words::number(status, "an HTTP status", example)?;
                self.next.reply = Some(Reply { ticket, status });
            }
            ("@peers", ["-"]) => self.next.peers = Peers::NONE,
            ("@peers", seats @ [_, ..]) => {
                let bits = seats.iter().try_fold(0, |bits, word| Ok(bits | 1 << seat(word)?))?;
                self.next.peers = Peers::from_bits(bits);
            }
            ("@world", [hash]) => self.replay.expect(words::hash(hash)?),
            _ => return Err(misshapen(example)),
        }
        Ok(())
    }

    fn storage(&mut self, at: usize, digits: &str) -> Result<(), Mistake> {
        if self.replay.ticks() > 0 {
            return Err(mistake("`@storage` comes after the first tick", "move it to the top"));
        }
        let help = "write two hexadecimal digits for each byte";
        let not_bytes = || mistake(format!("{} is not a row of bytes", quoted(digits)), help);
        let bytes = words::bytes(digits).ok_or_else(not_bytes)?;
        if at > STORAGE_BYTES - bytes.len() {
            let problem = format!("the bytes end beyond the {STORAGE_BYTES} of storage");
            return Err(mistake(problem, "check their place, which is in decimal"));
        }
        let storage = &mut self.replay.header.storage;
        let storage = storage.get_or_insert_with(|| vec![BLANK_BYTE; STORAGE_BYTES]);
        storage[at..][..bytes.len()].copy_from_slice(&bytes);
        Ok(())
    }

    fn pointer(&mut self, owner: &str, state: &[&str], example: &str) -> Result<(), Mistake> {
        let place = &mut self.next.pointers[seat(owner)?];
        *place = match state {
            ["-"] => None,
            [x, y, buttons @ ..] => {
                let pixels = |word| words::number(word, "a whole number of pixels", example);
                let mut pointer =
                    Pointer { at: Point::new(pixels(x)?, pixels(y)?), ..<_>::default() };
                for button in buttons {
                    match button.to_ascii_lowercase().as_str() {
                        "primary" => pointer.primary = true,
                        "secondary" => pointer.secondary = true,
                        _ => {
                            let known = ["primary", "secondary"];
                            return Err(words::unknown("a pointer's button", button, &known));
                        }
                    }
                }
                Some(pointer)
            }
            _ => return Err(misshapen(example)),
        };
        Ok(())
    }
}

fn seat(word: &str) -> Result<usize, Mistake> {
    let help = format!("seats count from 0 to {}", SEATS - 1);
    let seat = word.parse().ok().filter(|&seat| seat < SEATS);
    seat.ok_or_else(|| mistake(format!("{} is not a seat", quoted(word)), help))
}

fn misshapen(example: &str) -> Mistake {
    mistake("the line has too many or too few values", format!("write it like `{example}`"))
}

/// Sets a value that may be repeated, but not changed.
fn set_once<T: PartialEq>(place: &mut Option<T>, value: T, name: &str) -> Result<(), Mistake> {
    if place.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(mistake(
            format!("an earlier `{name}` says otherwise"),
            "delete one of the two",
        ));
    }
    *place = Some(value);
    Ok(())
}
