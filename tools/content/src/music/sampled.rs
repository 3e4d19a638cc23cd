//! Stores music that is made of recorded samples: a module or a stream.

use std::collections::HashMap;

use bytemuck::Zeroable;
use pockstep::audio::format::{
    Buzz, FULL_GAIN, GRAIN_POSITION_BITS, GRAIN_STEP_BITS, Grain, Part, Run, SILENT_WORD, Tune,
};
use pockstep::audio::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK};

use crate::assemble::Words;
use crate::sound::{peak, quantize};

/// How many ticks the mixer makes of a second of sound.
pub(super) const TICKS_PER_SECOND: f64 = SAMPLE_RATE_HZ as f64 / SAMPLES_PER_TICK as f64;
/// As far as a grain's position can count.
pub(super) const MAX_SAMPLE_BYTES: usize = 1 << (32 - GRAIN_POSITION_BITS);

/// Music, tick by tick.
pub(super) struct Sampled {
    /// What each voice plays at each tick, and whether a note starts there.
    pub(super) voices: Vec<Vec<Option<(Grain, bool)>>>,
    pub(super) samples: Vec<u32>,
    /// One for each tick.
    pub(super) buzzes: Vec<Buzz>,
    pub(super) loop_tick: usize,
}

impl Sampled {
    /// A voice for the left side and one for the right, or one for both if they are the same.
    /// The sides are whole ticks at the mixer's rate.
    pub(super) fn stream(sides: &[Vec<f64>; 2], buzzes: Vec<Buzz>, loop_tick: usize) -> Self {
        let shares: &[[u8; 2]] = if sides[0] == sides[1] { &[[1, 1]] } else { &[[1, 0], [0, 1]] };
        let full = f64::from(FULL_GAIN);
        let peak = peak(&sides[0]).max(peak(&sides[1]));
        let gain = libm::ceil(peak * full).clamp(1.0, full);
        let (mut voices, mut samples) = (Vec::new(), Vec::new());
        for (side, shares) in sides.iter().zip(shares) {
            let ticks = side.chunks(SAMPLES_PER_TICK).map(|tick| {
                let words: Vec<u32> = quantize(tick, peak.max(gain / full)).collect();
                words.iter().any(|&word| word != SILENT_WORD).then(|| {
                    let position = (samples.len() as u32 * 4) << GRAIN_POSITION_BITS;
                    samples.extend(words);
                    let gains = shares.map(|share| share * gain as u8);
                    (Grain { position, step: 1 << GRAIN_STEP_BITS, gains }, false)
                })
            });
            voices.push(ticks.collect());
        }
        Self { voices, samples, buzzes, loop_tick }
    }

    /// Its words, with each different note once.
    pub(super) fn encode(&self) -> Vec<u32> {
        let mut header = Tune {
            length_ticks: self.buzzes.len() as u32,
            loop_tick: self.loop_tick as u32,
            voices: self.voices.len() as u16,
            sampled: 1,
            ..Tune::zeroed()
        };
        let mut words = Words::default();
        words.reserve::<Tune>(1);
        words.add(&self.buzzes);
        let (mut grains, mut places) = (Vec::<Grain>::new(), HashMap::new());
        for (part, ticks) in header.parts.iter_mut().zip(&self.voices) {
            let (mut runs, mut start_tick) = (Vec::new(), 0);
            for run in ticks.chunk_by(|a, b| a.is_some() && matches!(b, Some((_, false)))) {
                let length_ticks = run.len() as u16;
                let own: Vec<Grain> = run.iter().flatten().map(|&(grain, _)| grain).collect();
                if !own.is_empty() {
                    let first_grain = *places.entry(own).or_insert_with_key(|own| {
                        grains.extend(own);
                        (grains.len() - own.len()) as u32
                    });
                    runs.push(Run { start_tick, length_ticks, first_grain });
                }
                start_tick += length_ticks;
            }
            *part = Part { notes_at: words.add(&runs), notes: runs.len() as u32, sides: [256; 2] };
        }
        header.moments_at = words.add(&grains);
        header.samples_at = words.add(&self.samples);
        words.set(0, &[header]);
        words.0
    }
}
