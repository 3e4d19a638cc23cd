//! Pitches, counted in semitones as MIDI counts them, and keys.

use std::ops::RangeInclusive;

use pockstep_index::Error;

use super::words::{Word, Words};

/// From c1 to b7.
pub(super) const PLAYABLE: RangeInclusive<i32> = 24..=107;
const NAMES: [&str; 12] = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"];
const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// Each is the major scale, started on its next note.
const MODES: [&str; 7] =
    ["major", "dorian", "phrygian", "lydian", "mixolydian", "minor", "locrian"];

/// The frequency of a pitch, in equal temperament with a4 at 440 Hz.
pub(super) fn hz(pitch: f64) -> f64 {
    440.0 * libm::exp2((pitch - 69.0) / 12.0)
}

/// Reads a note such as `c4`, `f#5` or `bb3`.
pub(super) fn parse(text: &str) -> Option<i32> {
    let octave = text.chars().last()?.to_digit(10)? as i32;
    Some(12 * (octave + 1) + above_c(&text[..text.len() - 1])?)
}

fn above_c(text: &str) -> Option<i32> {
    let (letter, accidental) = text.split_at_checked(1)?;
    let natural = NAMES.iter().position(|&name| name == letter)? as i32;
    match accidental {
        "" => Some(natural),
        "#" | "♯" => Some(natural + 1),
        "b" | "♭" => Some(natural - 1),
        _ => None,
    }
}

fn class(pitch: i32) -> usize {
    pitch.rem_euclid(12) as usize
}

/// Which of the twelve notes a tune means to use. Any other is taken for a slip.
#[derive(Clone, Copy)]
pub(super) struct Key([bool; 12]);

impl Key {
    pub(super) const ANY: Self = Self([true; 12]);

    /// Reads a tonic, a mode, and any notes borrowed from outside it.
    pub(super) fn parse(words: &mut Words) -> Result<Self, Error> {
        let note = |word: Word| above_c(&word.text).ok_or_else(|| word.unknown("a note", &NAMES));
        let tonic = note(words.expect("the key's note")?)?;
        let mode = words.expect("the key's mode")?;
        let degree = MODES.iter().position(|&name| name == mode.text);
        let degree = degree.ok_or_else(|| mode.unknown("a mode", &MODES))?;
        let mut notes = [false; 12];
        MAJOR.iter().for_each(|step| notes[class(tonic + step - MAJOR[degree])] = true);
        while let Some(borrowed) = words.more() {
            notes[class(note(borrowed)?)] = true;
        }
        Ok(Self(notes))
    }

    /// Refuses a pitch that `word` asks for, if it is out of range or out of key.
    pub(super) fn check(self, pitch: i32, word: &Word) -> Result<(), Error> {
        let (name, octave) = (NAMES[class(pitch)], pitch.div_euclid(12) - 1);
        let refuse = |why, help| {
            Err(word.error(format!("`{}` plays {name}{octave}, {why}", word.text), help))
        };
        if !PLAYABLE.contains(&pitch) {
            return refuse("which is out of range", "keep between c1 and b7".into());
        }
        if !self.0[class(pitch)] {
            return refuse(
                "which is not in the key",
                format!("correct it, or add `{name}` to `key`"),
            );
        }
        Ok(())
    }
}
