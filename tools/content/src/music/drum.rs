//! Drums: a falling tone and a burst of noise that die away together.

use std::f64::consts::TAU;

use pockstep::audio::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK};
use pockstep::math::Random;
use pockstep_index::Error;

use super::words::Words;

const SETTINGS: [&str; 5] = ["pitch", "noise", "hiss", "length", "volume"];
const KINDS: [(&str, Drum); 5] = [
    ("kick", Drum { hz: [220.0, 52.0], noise: 0.04, hiss: 0.2, length_ticks: 10, volume: 0.26 }),
    ("snare", Drum { hz: [300.0, 170.0], noise: 0.65, hiss: 0.5, length_ticks: 11, volume: 0.24 }),
    ("tom", Drum { hz: [260.0, 120.0], noise: 0.08, hiss: 0.2, length_ticks: 13, volume: 0.22 }),
    ("hat", Drum { hz: [900.0, 900.0], noise: 1.0, hiss: 1.0, length_ticks: 3, volume: 0.09 }),
    ("cymbal", Drum { hz: [900.0, 900.0], noise: 1.0, hiss: 0.85, length_ticks: 36, volume: 0.15 }),
];

/// The recipe of a drum.
#[derive(Clone, Copy)]
pub(super) struct Drum {
    /// Where the tone starts, and where it settles.
    hz: [f64; 2],
    /// The share that is noise.
    noise: f64,
    /// From a rumble at 0, through white noise, to only the top of it at 1.
    hiss: f64,
    pub(super) length_ticks: usize,
    pub(super) volume: f64,
}

impl Drum {
    /// Reads the kind and the settings that follow a drum's name.
    pub(super) fn parse(words: &mut Words) -> Result<Self, Error> {
        let kind = words.expect("the drum's kind")?;
        let known = KINDS.iter().find(|(name, _)| *name == kind.text);
        let mut new =
            known.ok_or_else(|| kind.unknown("a kind of drum", &KINDS.map(|(name, _)| name)))?.1;
        while let Some(word) = words.more() {
            match word.text.as_str() {
                "pitch" => {
                    for hz in &mut new.hz {
                        *hz = words.number("a pitch in hertz", 20.0..=8000.0)?;
                    }
                }
                "noise" => new.noise = words.percent("a share of noise")?,
                "hiss" => new.hiss = words.percent("a hiss")?,
                "length" => new.length_ticks = words.number("a drum's ticks", 1..=120)?,
                "volume" => new.volume = words.percent("a volume")?,
                _ => return Err(word.unknown("a setting of a drum", &SETTINGS)),
            }
        }
        Ok(new)
    }

    /// One hit, a whole number of ticks long.
    pub(super) fn samples(&self) -> Vec<f64> {
        let length = self.length_ticks * SAMPLES_PER_TICK;
        let (mut random, mut angle, mut rumble) = (Random::new(1), 0.0, 0.0);
        let sample = |at: usize| {
            let through = at as f64 / length as f64;
            let hz = self.hz[1] + (self.hz[0] - self.hz[1]) * libm::exp(-9.0 * through);
            angle += TAU * hz / f64::from(SAMPLE_RATE_HZ);
            let white = f64::from(random.bits() as i32) / f64::from(i32::MAX);
            rumble += 0.4 * (white - rumble);
            let noise = 2.0 * (rumble * (1.0 - self.hiss) + (white - rumble) * self.hiss);
            let level = (1.0 - through) * libm::exp(-2.0 * through);
            level * (libm::sin(angle) * (1.0 - self.noise) + noise * self.noise)
        };
        (0..length).map(sample).collect()
    }
}
