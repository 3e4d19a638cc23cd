//! Gives a performed module to the console: a voice for each channel, or else mixed to a stream.

use std::collections::HashMap;

use pockstep::audio::format::{Buzz, FULL_GAIN, GRAIN_POSITION_BITS, GRAIN_STEP_BITS, Grain};
use pockstep::audio::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK};

use super::perform::{Instant, Performance};
use super::song::{Sample, Song};
use crate::music::sampled::{MAX_SAMPLE_BYTES, Sampled};
use crate::sound::{buzz, peak, quantize, resample::resample};

/// A module has no level of its own, so it is set to peak at this share of full scale.
const PEAK: f64 = 0.65;
/// A note that would step further plays a copy of its sample at half the rate, or a quarter. That
/// keeps both false tones and the mixer's cost down.
const MAX_STEP: f64 = 1.5;
/// How far a tick can read past the end of a sample.
const TAIL_SAMPLES: usize = (SAMPLES_PER_TICK as f64 * MAX_STEP) as usize + 4;
/// The period of a sample that is in tune, as trackers name notes.
const USUAL_PERIOD: f64 = 32.0;

/// The words of a module of few channels. None if its samples are too large.
pub(super) fn as_voices(song: &Song, performance: &Performance) -> Option<Vec<u32>> {
    let (mut store, mut placed) = (Store::default(), Vec::new());
    for channel in &performance.channels {
        let mut ticks = vec![None; channel.len()];
        for (tick, instant) in channel.iter().enumerate() {
            let Some(instant) = instant else { continue };
            ticks[tick] = Some(store.place(&song.samples[instant.sample], instant));
            if store.words.len() * 4 > MAX_SAMPLE_BYTES {
                return None;
            }
        }
        placed.push(ticks);
    }

    // The mixer turns down gains that add up to twice its range, so stay below that too.
    let total = |tick: usize, side: usize| -> f64 {
        placed.iter().filter_map(|ticks| ticks[tick]).map(|instant| instant.gains[side]).sum()
    };
    let totals = (0..performance.length_ticks).map(|tick| total(tick, 0).max(total(tick, 1)));
    let level = level(&mix(song, performance)).min(1.95 / totals.fold(f64::MIN_POSITIVE, f64::max));
    let grain = |instant: Instant| {
        let fixed = |value: f64, bits: u32| libm::round(value * f64::from(1 << bits));
        let grain = Grain {
            position: fixed(instant.position, GRAIN_POSITION_BITS) as u32,
            step: fixed(instant.step, GRAIN_STEP_BITS) as u16,
            gains: instant.gains.map(|gain| libm::round(gain * level * f64::from(FULL_GAIN)) as u8),
        };
        (grain.gains != [0; 2]).then_some((grain, instant.is_onset))
    };
    let voices = placed.iter().map(|ticks| ticks.iter().map(|tick| grain((*tick)?)).collect());
    let (buzzes, loop_tick) = (lead(song, performance), performance.loop_tick);
    Some(Sampled { voices: voices.collect(), samples: store.words, buzzes, loop_tick }.encode())
}

/// The words of a module of any number of channels.
pub(super) fn as_stream(song: &Song, performance: &Performance) -> Vec<u32> {
    let mut sides = mix(song, performance);
    let level = level(&sides);
    sides.iter_mut().flatten().for_each(|sample| *sample *= level);
    Sampled::stream(&sides, lead(song, performance), performance.loop_tick).encode()
}

/// The samples that are played. For each it keeps where it starts, and its full scale.
#[derive(Default)]
struct Store {
    words: Vec<u32>,
    /// By sample and stride.
    copies: HashMap<(usize, u32), (usize, f64)>,
    /// Ticks with a retrigger in them, by what they hold.
    splices: HashMap<Vec<u64>, (usize, f64)>,
}

impl Store {
    /// Stores what `instant` plays, and gives the instant that plays it from here.
    fn place(&mut self, sample: &Sample, instant: &Instant) -> Instant {
        let mut add = |values: &[f64]| {
            let (start, full_scale) = (self.words.len() * 4, peak(values).max(1e-6));
            self.words.extend(quantize(values, full_scale));
            (start, full_scale)
        };
        let ((start, full_scale), position, step) = if instant.retrigger_at.is_some() {
            let values = render(sample, instant);
            let bits = values.iter().map(|value| value.to_bits()).collect();
            (*self.splices.entry(bits).or_insert_with(|| add(&values)), 0.0, 1.0)
        } else {
            let mut stride = 1_u32;
            while instant.step > MAX_STEP * f64::from(stride) {
                stride *= 2;
            }
            let copy = self.copies.entry((instant.sample, stride)).or_insert_with(|| {
                let count = sample.values.len().div_ceil(stride as usize) + TAIL_SAMPLES;
                let source = |at: isize| usize::try_from(at).map_or(0.0, |at| sample.value(at));
                add(&resample(source, 0.0, stride.into(), count.next_multiple_of(4)))
            });
            (*copy, instant.position / f64::from(stride), instant.step / f64::from(stride))
        };
        let gains = instant.gains.map(|gain| gain * full_scale);
        Instant { position: start as f64 + position, step, gains, ..*instant }
    }
}

/// One tick of one channel, before its gains.
fn render(sample: &Sample, instant: &Instant) -> [f64; SAMPLES_PER_TICK] {
    std::array::from_fn(|index| {
        let place = instant.place(index);
        let (from, to) = (sample.value(place as usize), sample.value(place as usize + 1));
        from + (to - from) * (place - (place as usize) as f64)
    })
}

/// The left and the right side of all channels together.
fn mix(song: &Song, performance: &Performance) -> [Vec<f64>; 2] {
    let [mut left, mut right] =
        [(); 2].map(|()| vec![0.0; performance.length_ticks * SAMPLES_PER_TICK]);
    for (tick, instant) in performance.channels.iter().flat_map(|ticks| ticks.iter().enumerate()) {
        let Some(instant) = instant else { continue };
        for (index, value) in render(&song.samples[instant.sample], instant).iter().enumerate() {
            left[tick * SAMPLES_PER_TICK + index] += value * instant.gains[0];
            right[tick * SAMPLES_PER_TICK + index] += value * instant.gains[1];
        }
    }
    [left, right]
}

/// What brings `sides` to the usual peak.
fn level(sides: &[Vec<f64>; 2]) -> f64 {
    PEAK / peak(&sides[0]).max(peak(&sides[1])).max(1e-6)
}

/// What a buzzer plays: the channel with the most of loud, high notes that have a clear pitch.
fn lead(song: &Song, performance: &Performance) -> Vec<Buzz> {
    let period = |sample: &Sample| {
        // Past the attack, which is often noisy.
        let start = sample.loop_start.unwrap_or(sample.values.len() / 4);
        buzz::period(&Vec::from_iter((start..start + 512).map(|at| sample.value(at))))
    };
    let periods: Vec<Option<f64>> = song.samples.iter().map(period).collect();
    let volume = |instant: &Instant| libm::hypot(instant.gains[0], instant.gains[1]);
    let hz = |instant: &Instant| {
        instant.step * f64::from(SAMPLE_RATE_HZ) / periods[instant.sample].unwrap_or(USUAL_PERIOD)
    };
    let merit = |instant: &Instant| {
        let clarity = if periods[instant.sample].is_some() { 1.0 } else { 0.1 };
        clarity * volume(instant) * libm::sqrt(hz(instant))
    };
    let merits = |ticks: &&Vec<Option<Instant>>| ticks.iter().flatten().map(merit).sum::<f64>();
    let channels = performance.channels.iter().rev();
    let lead =
        channels.max_by(|a, b| merits(a).total_cmp(&merits(b))).map_or(&[][..], Vec::as_slice);
    let loudest = lead.iter().flatten().map(volume).fold(f64::MIN_POSITIVE, f64::max);
    let buzz = |tick: &Option<Instant>| Buzz {
        hz: tick.as_ref().map_or(0, |instant| libm::round(hz(instant)) as u16),
        loudness: tick.as_ref().map_or(0, |instant| (255.0 * (volume(instant) / loudest)) as u16),
    };
    lead.iter().map(buzz).collect()
}
