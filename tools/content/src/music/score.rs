//! Reads the statements of a tune, and lays its patterns out in order.

use pockstep::audio::format::TUNE_VOICES;
use pockstep_index::Error;

use super::drum::Drum;
use super::instrument::Instrument;
use super::part::{self, Event, Sound};
use super::pitch::{self, Key};
use super::words::{Named, STATEMENTS, Word, Words};

const TICKS_PER_MINUTE: usize = 3600;
const MAX_MINUTES: usize = 10;

/// A whole tune.
pub(super) struct Score {
    beats_per_minute: f64,
    beats_per_bar: usize,
    steps_per_beat: usize,
    pub(super) key: Key,
    pub(super) instruments: Named<Instrument>,
    pub(super) drums: Named<Drum>,
    pub(super) voices: Named<Voice>,
    patterns: Named<Pattern>,
    pub(super) length_steps: usize,
    pub(super) loop_step: Option<usize>,
}

/// One of a tune's voices.
pub(super) struct Voice {
    pub(super) instrument: Option<usize>,
    /// From -1 at the left to 1 at the right.
    pub(super) pan: f64,
    /// All that it plays, from the start of the tune to the end.
    pub(super) events: Vec<Event>,
}

/// What each voice plays. A part that is shorter than the longest repeats; an empty one rests.
type Pattern = [Vec<Event>; TUNE_VOICES];

/// Reads a whole file.
pub(super) fn parse(mut words: Words) -> Result<Score, Error> {
    let mut score = Score {
        beats_per_minute: 120.0,
        beats_per_bar: 4,
        steps_per_beat: 4,
        key: Key::ANY,
        instruments: Named::new("an instrument", 32),
        drums: Named::new("a drum", 32),
        voices: Named::new("a voice", TUNE_VOICES),
        patterns: Named::new("a pattern", 128),
        length_steps: 0,
        loop_step: None,
    };
    while let Some(word) = words.next_if(|_| true) {
        score.statement(&word, &mut words)?;
    }
    if score.length_steps == 0 {
        return Err(words
            .last
            .error("the tune plays nothing", "end it with `order` and its patterns' names"));
    }
    if score.loop_step == Some(score.length_steps) {
        return Err(words
            .last
            .error("nothing follows `loop`", "put it before the first pattern that repeats"));
    }
    Ok(score)
}

impl Score {
    /// The tick at which `step` starts. Each is rounded on its own, so the tempo never drifts.
    pub(super) fn tick(&self, step: usize) -> usize {
        libm::round((step * TICKS_PER_MINUTE) as f64 / self.steps_per_minute()) as usize
    }

    /// Where the tune goes on from after its end, or its end if it plays once.
    pub(super) fn loop_tick(&self) -> usize {
        self.tick(self.loop_step.unwrap_or(self.length_steps))
    }

    pub(super) fn bar_steps(&self) -> usize {
        self.beats_per_bar * self.steps_per_beat
    }

    fn steps_per_minute(&self) -> f64 {
        self.beats_per_minute * self.steps_per_beat as f64
    }

    fn statement(&mut self, word: &Word, words: &mut Words) -> Result<(), Error> {
        match word.text.as_str() {
            "tempo" | "beats" | "steps" | "voice" if !self.patterns.names.is_empty() => {
                let problem = format!("`{}` holds for the whole tune", word.text);
                return Err(word.error(problem, "move it above the first pattern"));
            }
            "tempo" => self.beats_per_minute = words.number("a tempo", 20.0..=600.0)?,
            "beats" => self.beats_per_bar = words.number("the beats of a bar", 1..=16)?,
            "steps" => self.steps_per_beat = words.number("the steps of a beat", 1..=12)?,
            "key" => self.key = Key::parse(words)?,
            "instrument" => {
                self.instruments.add(&words.expect("a name")?, Instrument::parse(words)?)?
            }
            "drum" => self.drum(words)?,
            "voice" => self.voice(words)?,
            "pattern" => self.pattern(words)?,
            "order" => self.order(word, words)?,
            _ => return Err(word.unknown("a statement", &STATEMENTS)),
        }
        Ok(())
    }

    fn drum(&mut self, words: &mut Words) -> Result<(), Error> {
        let name = words.expect("a name")?;
        if pitch::parse(&name.text).is_some() {
            return Err(
                name.error(format!("`{}` is a note", name.text), "give the drum another name")
            );
        }
        self.drums.add(&name, Drum::parse(words)?)
    }

    fn voice(&mut self, words: &mut Words) -> Result<(), Error> {
        let name = words.expect("a name")?;
        let instrument = self.instruments.position(&name.text);
        let mut voice = Voice { instrument, pan: 0.0, events: Vec::new() };
        while let Some(word) = words.more() {
            match word.text.strip_prefix('@') {
                Some(name) => voice.instrument = Some(self.instruments.find(&word, name)?),
                None if word.text == "pan" => {
                    voice.pan = words.number("a pan", -100.0..=100.0)? / 100.0
                }
                None => return Err(word.unknown("a setting of a voice", &["@instrument", "pan"])),
            }
        }
        self.voices.add(&name, voice)
    }

    fn pattern(&mut self, words: &mut Words) -> Result<(), Error> {
        let name = words.expect("a name")?;
        let mut pattern = Pattern::default();
        if words.next_if(|text| text == "from").is_some() {
            let model = words.expect("a pattern's name")?;
            pattern = self.patterns.values[self.patterns.find(&model, &model.text)?].clone();
        }
        let mut written = [false; TUNE_VOICES];
        while let Some(label) = words.more() {
            let Some(voice) = label.text.strip_suffix(':') else {
                let problem = format!("`{}` belongs to no voice", label.text);
                return Err(label
                    .error(problem, "start each part with a voice's name, a colon and a space"));
            };
            let voice = self.voices.find(&label, voice)?;
            if std::mem::replace(&mut written[voice], true) {
                return Err(label.error(
                    "this voice has a part already",
                    "a part can go on over several lines",
                ));
            }
            pattern[voice] = part::parse(words, self, voice)?;
        }
        let length = pattern_steps(&pattern);
        if length == 0 {
            return Err(
                name.error("this pattern is empty", "give it a part, such as `lead: c4 e4 g4 .`")
            );
        }
        for (voice, steps) in
            self.voices.names.iter().zip(pattern.iter().map(|part| part::steps(part)))
        {
            if steps > 0 && !length.is_multiple_of(steps) {
                let problem = format!(
                    "the {steps} steps of `{voice}` do not go into this pattern's {length}"
                );
                return Err(name.error(
                    problem,
                    "make the parts equally long, or one a multiple of the other",
                ));
            }
        }
        self.patterns.add(&name, pattern)
    }

    fn order(&mut self, statement: &Word, words: &mut Words) -> Result<(), Error> {
        if self.steps_per_minute() > TICKS_PER_MINUTE as f64 {
            return Err(
                statement.error("a step is shorter than 1/60 s", "lower `tempo` or `steps`")
            );
        }
        while let Some(word) = words.more() {
            if word.text != "loop" {
                self.append(&word)?;
            } else if self.loop_step.replace(self.length_steps).is_some() {
                return Err(word.error("the tune has a `loop` already", "remove one of the two"));
            }
        }
        Ok(())
    }

    /// Adds the pattern that `word` names, and perhaps transposes, to every voice.
    fn append(&mut self, word: &Word) -> Result<(), Error> {
        let (name, shift) =
            word.text.split_at(word.text.find(['+', '-']).unwrap_or(word.text.len()));
        let pattern = &self.patterns.values[self.patterns.find(word, name)?];
        let (length, shift) = (pattern_steps(pattern), part::transposition(word, shift)?);
        self.length_steps += length;
        if self.tick(self.length_steps) > MAX_MINUTES * TICKS_PER_MINUTE {
            let problem = format!("the tune passes {MAX_MINUTES} minutes here");
            return Err(word.error(problem, "shorten it, and let it loop"));
        }
        for (voice, part) in self.voices.values.iter_mut().zip(pattern) {
            let mut part = part.clone();
            if part.is_empty() {
                part.push(Event { sound: Sound::Rest, steps: length, level: 0.0 });
            }
            // The key moves with the pattern, so only the range is left to check.
            for pitch in part.iter_mut().flat_map(Event::pitches_mut) {
                *pitch += shift;
                Key::ANY.check(*pitch, word)?;
            }
            (0..length / part::steps(&part)).for_each(|_| voice.events.extend_from_slice(&part));
        }
        Ok(())
    }
}

fn pattern_steps(pattern: &Pattern) -> usize {
    pattern.iter().map(|part| part::steps(part)).max().unwrap_or(0)
}
