//! Turns a recording into a sound: mono, 8 bits, at the mixer's rate.

pub(crate) mod buzz;
mod compressed;
#[cfg(test)]
pub(crate) mod compressed_tests;
pub(crate) mod listen;
#[cfg(test)]
pub(crate) mod measure;
pub(crate) mod recording;
pub(crate) mod resample;
#[cfg(test)]
mod tests;
mod wav;

use std::path::Path;

use pockstep::audio::SAMPLE_RATE_HZ;
use pockstep::audio::format::{FULL_GAIN, Sound, WINDOW_WORDS};
use pockstep_index::{Error, read_bytes};

use recording::{Purpose, Recording};
use resample::resample;

/// The mixer starts a loop over at most once a tick, so a shorter one is stored several times.
const MIN_LOOP_SAMPLES: usize = WINDOW_WORDS * 4;

/// The words of the sound in the file at `path`.
pub(crate) fn convert(path: &Path) -> Result<Vec<u32>, Error> {
    Ok(encode(&Recording::read(path, &read_bytes(path)?, Purpose::Effect)?))
}

fn encode(recording: &Recording) -> Vec<u32> {
    let Recording { samples: source, rate_hz, .. } = recording;
    let stretch = f64::from(SAMPLE_RATE_HZ) / f64::from(*rate_hz);
    // The mixer reads whole words. Stretching by up to two samples fills the last one, where
    // padding would put a gap in a loop.
    let whole_words = |length: usize| (libm::round(length as f64 * stretch / 4.0) as usize).max(1);
    let once_words = whole_words(source.len());
    let stride = source.len() as f64 / (once_words * 4) as f64;
    let held_at_the_ends = |at: isize| source[at.clamp(0, source.len() as isize - 1) as usize];
    let mut samples = resample(held_at_the_ends, 0.0, stride, once_words * 4);

    let (mut intro_words, mut loop_at) = (0, 0);
    if recording.repeat.is_some() || samples.len() < MIN_LOOP_SAMPLES {
        let repeat = recording.repeat.clone().unwrap_or(0..source.len());
        let laps = libm::ceil(MIN_LOOP_SAMPLES as f64 / (repeat.len() as f64 * stretch)) as usize;
        let count = whole_words(repeat.len() * laps) * 4;
        intro_words = (libm::ceil(repeat.start as f64 / stride / 4.0) as usize).min(once_words);
        loop_at = once_words;
        let into_loop = (intro_words * 4) as f64 * stride - repeat.start as f64;
        let lap = &source[repeat];
        let going_round = |at: isize| lap[at.rem_euclid(lap.len() as isize) as usize];
        samples.extend(resample(
            going_round,
            into_loop,
            (lap.len() * laps) as f64 / count as f64,
            count,
        ));
    }

    // A file that passes full scale is turned down to fit.
    let full = f64::from(FULL_GAIN);
    let peak = peak(&samples);
    let gain = libm::ceil(peak * full).clamp(1.0, full);
    let header = Sound {
        words: samples.len() as u32 / 4,
        once_words: once_words as u32,
        intro_words: intro_words as u32,
        loop_at: loop_at as u32,
        gain: gain as u32,
    };
    let mut words = bytemuck::cast_slice(&[header]).to_vec();
    words.extend(quantize(&samples, peak.max(gain / full)));
    words.extend(buzz::track(&samples).into_iter().map(bytemuck::cast::<_, u32>));
    words
}

/// The size of the largest sample.
pub(crate) fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Packs samples as the mixer reads them, with `full_scale` at the edge of the range.
pub(crate) fn quantize(samples: &[f64], full_scale: f64) -> impl Iterator<Item = u32> {
    let byte = move |sample: f64| (libm::round(sample / full_scale * 128.0) + 128.0) as u8;
    samples.as_chunks().0.iter().map(move |four: &[f64; 4]| u32::from_le_bytes(four.map(byte)))
}
