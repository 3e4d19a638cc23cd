//! Instruments: a waveform, and how a note's loudness and pitch move.

use std::f64::consts::{PI, TAU};

use pockstep::audio::format::WINDOW_WORDS;
use pockstep_index::Error;

use super::words::Words;

/// How many harmonics a waveform has at most.
pub(super) const HARMONICS: usize = 48;
const SETTINGS: [&str; 12] = [
    "sine",
    "triangle",
    "square",
    "saw",
    "pulse",
    "harmonics",
    "volume",
    "envelope",
    "vibrato",
    "slide",
    "arpeggio",
    "echo",
];

/// How a pitched note sounds.
pub(super) struct Instrument {
    /// The strength and the phase of each harmonic, from the first.
    spectrum: Vec<(f64, f64)>,
    pub(super) volume: f64,
    pub(super) envelope: Envelope,
    pub(super) vibrato: Vibrato,
    pub(super) slide_ticks: usize,
    pub(super) arpeggio_ticks: usize,
    pub(super) echo_steps: usize,
    pub(super) echo_share: f64,
}

impl Instrument {
    /// Reads the settings that follow an instrument's name.
    pub(super) fn parse(words: &mut Words) -> Result<Self, Error> {
        let mut new = Self {
            spectrum: pulse(0.5),
            volume: 0.2,
            envelope: Envelope { attack_ticks: 0, decay_ticks: 12, sustain: 0.7, release_ticks: 4 },
            vibrato: Vibrato { delay_ticks: 0, semitones: 0.0, hz: 0.0 },
            slide_ticks: 4,
            arpeggio_ticks: 3,
            echo_steps: 0,
            echo_share: 0.0,
        };
        while let Some(word) = words.more() {
            match word.text.as_str() {
                "sine" => new.spectrum = vec![(1.0, 0.0)],
                "triangle" => new.spectrum = spectrum(|n| (libm::sin(n * PI / 2.0) / (n * n), 0.0)),
                "saw" => new.spectrum = spectrum(|n| (1.0 / n, 0.0)),
                "square" => new.spectrum = pulse(0.5),
                "pulse" => {
                    new.spectrum = pulse(words.number("a pulse's width", 5.0..=95.0)? / 100.0)
                }
                "harmonics" => new.spectrum = harmonics(words)?,
                "volume" => new.volume = words.percent("a volume")?,
                "envelope" => new.envelope = Envelope::parse(words)?,
                "vibrato" => new.vibrato = Vibrato::parse(words)?,
                "slide" => new.slide_ticks = words.number("a slide's ticks", 1..=600)?,
                "arpeggio" => new.arpeggio_ticks = words.number("an arpeggio's ticks", 1..=60)?,
                "echo" => {
                    new.echo_steps = words.number("an echo's delay in steps", 1..=64)?;
                    new.echo_share = words.number("an echo's volume", 0.0..=80.0)? / 100.0;
                }
                _ => return Err(word.unknown("a setting of an instrument", &SETTINGS)),
            }
        }
        Ok(new)
    }

    /// How many harmonics its waveform has.
    pub(super) fn harmonics(&self) -> usize {
        self.spectrum.len()
    }

    /// One cycle, made of only the first `harmonics`: a high note has no room for the rest.
    pub(super) fn cycle(&self, harmonics: usize) -> Vec<f64> {
        let length = WINDOW_WORDS * 4;
        let sample = |at: usize| {
            let angle = TAU * at as f64 / length as f64;
            let partials = (1..).zip(&self.spectrum).take(harmonics);
            partials
                .map(|(n, (strength, phase))| strength * libm::sin(f64::from(n) * angle + phase))
                .sum()
        };
        (0..length).map(sample).collect()
    }
}

fn spectrum(harmonic: impl Fn(f64) -> (f64, f64)) -> Vec<(f64, f64)> {
    (1..=HARMONICS).map(|n| harmonic(n as f64)).collect()
}

fn pulse(width: f64) -> Vec<(f64, f64)> {
    spectrum(|n| (libm::sin(n * PI * width) / n, PI / 2.0 - n * PI * width))
}

fn harmonics(words: &mut Words) -> Result<Vec<(f64, f64)>, Error> {
    let mut spectrum = vec![(words.number("the first harmonic", 1.0..=100.0)?, 0.0)];
    while let Some(word) = words.next_if(|text| !text.starts_with(char::is_alphabetic)) {
        if spectrum.len() == HARMONICS {
            return Err(word.error(
                format!("a waveform has at most {HARMONICS} harmonics"),
                "remove the rest",
            ));
        }
        spectrum.push((word.number(&word.text, "a harmonic", 0.0..=100.0)?, 0.0));
    }
    Ok(spectrum)
}

/// How a note's loudness moves.
pub(super) struct Envelope {
    attack_ticks: usize,
    decay_ticks: usize,
    sustain: f64,
    release_ticks: usize,
}

impl Envelope {
    fn parse(words: &mut Words) -> Result<Self, Error> {
        Ok(Self {
            attack_ticks: words.number("an attack's ticks", 0..=600)?,
            decay_ticks: words.number("a decay's ticks", 0..=600)?,
            sustain: words.percent("a sustain's level")?,
            release_ticks: words.number("a release's ticks", 0..=600)?,
        })
    }

    /// The level, from 0 to 1, `age` ticks into a note that is held for `held_ticks`.
    pub(super) fn level(&self, age: usize, held_ticks: usize) -> f64 {
        // Falls are quick at first and then slow, as a struck or plucked thing's are.
        let left = |age: usize, ticks: usize| {
            let share = ticks.saturating_sub(age) as f64 / ticks.max(1) as f64;
            share * share
        };
        if age >= held_ticks {
            let released_at = self.level(held_ticks - 1, held_ticks);
            released_at * left(age + 1 - held_ticks, self.release_ticks + 1)
        } else if age <= self.attack_ticks {
            (age + 1) as f64 / (self.attack_ticks + 1) as f64
        } else {
            self.sustain + (1.0 - self.sustain) * left(age - self.attack_ticks, self.decay_ticks)
        }
    }
}

/// A waver in pitch that sets in once a note has been held for a while.
pub(super) struct Vibrato {
    delay_ticks: usize,
    semitones: f64,
    hz: f64,
}

impl Vibrato {
    fn parse(words: &mut Words) -> Result<Self, Error> {
        Ok(Self {
            delay_ticks: words.number("a vibrato's delay in ticks", 0..=600)?,
            semitones: words.number("a vibrato's depth in cents", 0.0..=200.0)? / 100.0,
            hz: words.number("a vibrato's rate in hertz", 0.5..=15.0)?,
        })
    }

    /// How far off the pitch is `age` ticks into a note. It reaches its depth in one cycle.
    pub(super) fn offset(&self, age: usize) -> f64 {
        let cycles = age.saturating_sub(self.delay_ticks) as f64 / 60.0 * self.hz;
        self.semitones * cycles.min(1.0) * libm::sin(TAU * cycles)
    }
}
