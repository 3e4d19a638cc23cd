//! Reads what one voice plays in one pattern.

use pockstep_index::Error;

use super::pitch;
use super::score::Score;
use super::words::{STATEMENTS, Word, Words};

const MAX_STEPS: usize = 4096;
const MAX_ARPEGGIO: usize = 5;

/// A note, a drum hit or a rest.
#[derive(Clone)]
pub(super) struct Event {
    pub(super) sound: Sound,
    pub(super) steps: usize,
    /// A share of the instrument's or the drum's volume.
    pub(super) level: f64,
}

/// What an event sounds like. Instruments and drums are indices into the score's.
#[derive(Clone)]
pub(super) enum Sound {
    Rest,
    Drum(usize),
    /// With several pitches it is an arpeggio. One that slides goes on from the note before.
    Note {
        instrument: usize,
        pitches: Vec<i32>,
        slides: bool,
    },
}

impl Event {
    pub(super) fn pitches_mut(&mut self) -> &mut [i32] {
        match &mut self.sound {
            Sound::Note { pitches, .. } => pitches,
            _ => &mut [],
        }
    }
}

/// How long `events` are.
pub(super) fn steps(events: &[Event]) -> usize {
    events.iter().map(|event| event.steps).sum()
}

/// Reads the words after `voice:`, up to the next voice or statement.
pub(super) fn parse(words: &mut Words, score: &Score, voice: usize) -> Result<Vec<Event>, Error> {
    let mut part = Part {
        score,
        instrument: score.voices.values[voice].instrument,
        level: 1.0,
        events: Vec::new(),
        steps: 0,
        closed_steps: 0,
    };
    while let Some(word) = words.next_if(|text| !text.ends_with(':') && !STATEMENTS.contains(&text))
    {
        part.read(&word)?;
        if part.steps > MAX_STEPS {
            let problem = format!("the part passes {MAX_STEPS} steps here");
            return Err(word.error(problem, "split the pattern into shorter ones"));
        }
    }
    if part.events.is_empty() {
        return Err(words.last.error("this part is empty", "write its notes, or `.` for silence"));
    }
    // A part with no bar lines may be of any length.
    if part.closed_steps > 0 {
        part.close_bar(&words.last)?;
    }
    Ok(part.events)
}

struct Part<'a> {
    score: &'a Score,
    instrument: Option<usize>,
    level: f64,
    events: Vec<Event>,
    steps: usize,
    /// How long the part was at the last bar line.
    closed_steps: usize,
}

impl Part<'_> {
    fn read(&mut self, word: &Word) -> Result<(), Error> {
        let text = word.text.as_str();
        if text == "|" {
            self.close_bar(word)?;
        } else if let Some(name) = text.strip_prefix('@') {
            self.instrument = Some(self.score.instruments.find(word, name)?);
        } else if let Some(percent) = text.strip_prefix('*') {
            self.level = word.number(percent, "a level", 0.0..=200.0)? / 100.0;
        } else if let Some(shift) = text.strip_prefix('%') {
            self.repeat_bar(word, transposition(word, shift)?)?;
        } else {
            let (name, length) = text.split_once(':').unwrap_or((text, "1"));
            let steps = word.number(length, "a length in steps", 1..=1024)?;
            match self.events.last_mut() {
                Some(last) if name == "-" => last.steps += steps,
                _ => self.events.push(Event {
                    sound: self.sound(word, name)?,
                    steps,
                    level: self.level,
                }),
            }
            self.steps += steps;
        }
        Ok(())
    }

    fn sound(&self, word: &Word, name: &str) -> Result<Sound, Error> {
        if name == "." {
            return Ok(Sound::Rest);
        }
        if name == "-" {
            return Err(word.error("`-` has nothing to hold", "start the part with a note or `.`"));
        }
        if let Some(drum) = self.score.drums.position(name) {
            return Ok(Sound::Drum(drum));
        }
        let mut pieces = name.strip_prefix('~').unwrap_or(name).split('/');
        let Some(root) = pieces.next().and_then(pitch::parse) else {
            let help =
                "write a note with its octave (`c4`, `f#5`, `bb3`), a drum's name, `.` or `-`";
            return Err(word.error(format!("`{name}` is not a note or a drum"), help));
        };
        let mut pitches = vec![root];
        for interval in pieces {
            if pitches.len() == MAX_ARPEGGIO {
                return Err(word.error(
                    format!("an arpeggio has at most {MAX_ARPEGGIO} notes"),
                    "remove the rest",
                ));
            }
            pitches.push(root + word.number(interval, "an interval in semitones", -36..=36)?);
        }
        pitches.iter().try_for_each(|&pitch| self.score.key.check(pitch, word))?;
        let instrument = self.instrument.ok_or_else(|| {
            word.error(
                "this voice has no instrument",
                "name one after the voice, or write `@name` here",
            )
        })?;
        Ok(Sound::Note { instrument, pitches, slides: name.starts_with('~') })
    }

    fn close_bar(&mut self, word: &Word) -> Result<(), Error> {
        let (found, wanted) = (self.steps - self.closed_steps, self.score.bar_steps());
        if !found.is_multiple_of(wanted) {
            let problem = format!("the bar that ends here has {found} steps, not {wanted}");
            return Err(word.error(problem, "correct its lengths, or change `beats` or `steps`"));
        }
        self.closed_steps = self.steps;
        Ok(())
    }

    /// Plays the last bar's worth of steps again, `shift` semitones higher.
    fn repeat_bar(&mut self, word: &Word, shift: i32) -> Result<(), Error> {
        let (wanted, mut found, mut start) = (self.score.bar_steps(), 0, self.events.len());
        while found < wanted && start > 0 {
            start -= 1;
            found += self.events[start].steps;
        }
        if found != wanted {
            let help = "put it after a whole bar that starts with a note or a rest of its own";
            return Err(word.error("`%` has no bar to repeat", help));
        }
        let mut bar = self.events[start..].to_vec();
        for pitch in bar.iter_mut().flat_map(Event::pitches_mut) {
            *pitch += shift;
            self.score.key.check(*pitch, word)?;
        }
        self.events.extend(bar);
        self.steps += wanted;
        Ok(())
    }
}

/// Reads the `+5` or `-2` at the end of `word`, which may be left out.
pub(super) fn transposition(word: &Word, text: &str) -> Result<i32, Error> {
    if text.is_empty() {
        Ok(0)
    } else {
        word.number(text, "a transposition in semitones", -48..=48)
    }
}
