//! Turns a long recording into music.

use std::path::Path;

use pockstep::audio::SAMPLES_PER_TICK;
use pockstep::audio::format::BUZZ_WORDS;
use pockstep_index::Error;

use super::sampled::{Sampled, TICKS_PER_SECOND};
use crate::sound::recording::{Purpose, Recording};
use crate::sound::{buzz, resample::resample};

/// The words of the recording in `bytes`, which came from `path`.
pub(super) fn convert(path: &Path, bytes: &[u8]) -> Result<Vec<u32>, Error> {
    let recording = Recording::read(path, bytes, Purpose::Stream)?;
    let repeat = recording.repeat.clone().unwrap_or(0..recording.samples.len());
    let lap_seconds = repeat.len() as f64 / f64::from(recording.rate_hz);
    if lap_seconds < 1.0 {
        let problem = format!("repeats after {lap_seconds:.3} s; a stream must take at least 1");
        return Err(Error::new(path, problem, "move it out of music/ and play it `.looped()`"));
    }
    // The loop is stretched to whole ticks, where padding would leave a gap.
    let lap_ticks = libm::round(lap_seconds * TICKS_PER_SECOND) as usize;
    let stride = repeat.len() as f64 / (lap_ticks * SAMPLES_PER_TICK) as f64;
    let loop_tick = libm::ceil(repeat.start as f64 / stride / SAMPLES_PER_TICK as f64) as usize;
    let length_ticks = loop_tick + lap_ticks;
    let convert = |source: &[f64]| {
        let (start, end) = (repeat.start as isize, repeat.end as isize);
        let going_round = |at: isize| match at {
            _ if (0..end).contains(&at) => source[at as usize],
            ..0 if start > 0 => 0.0,
            _ => source[(start + (at - start).rem_euclid(end - start)) as usize],
        };
        resample(going_round, 0.0, stride, length_ticks * SAMPLES_PER_TICK)
    };
    let middle = convert(&recording.samples);
    let mut sides = [middle.clone(), middle.clone()];
    if recording.side.iter().any(|&sample| sample != 0.0) {
        for (at, side) in convert(&recording.side).into_iter().enumerate() {
            sides[0][at] += side;
            sides[1][at] -= side;
        }
    }
    let track = buzz::track(&middle);
    let buzzes = (0..length_ticks).map(|tick| track[tick * SAMPLES_PER_TICK / (BUZZ_WORDS * 4)]);
    Ok(Sampled::stream(&sides, buzzes.collect(), loop_tick).encode())
}
