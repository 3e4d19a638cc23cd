//! From the game's samples to a sound card's, whose rate differs and whose clock drifts.

use std::array;
use std::collections::VecDeque;

use pockstep::target::{SAMPLES_PER_TICK, Samples};

use super::pace::TICKS_PER_SECOND;

const GAME_RATE_HZ: f64 = SAMPLES_PER_TICK as f64 * TICKS_PER_SECOND as f64;
/// How much sound is kept in hand, so that a late tick is not heard.
const CUSHION_SAMPLES: usize = 3 * SAMPLES_PER_TICK;
/// A backlog of more than this is skipped instead of being played fast.
const MAX_BACKLOG_SAMPLES: usize = 4 * SAMPLES_PER_TICK;
/// The most that speed changes to follow the card's clock: under a tenth of a semitone.
const MAX_BEND: f64 = 0.005;
/// Sound arrives a tick at a time, so the backlog is averaged over this long.
const AVERAGING_SECONDS: f64 = 0.5;
/// How quickly a jump in the signal is smoothed away.
const GLIDE_SECONDS: f32 = 0.003;
/// The largest level that every integer format can hold.
const MAX_LEVEL: f32 = 32767.0 / 32768.0;

type Pair = [f32; 2];

/// Takes ticks of sound on one clock, and gives stereo samples on another.
pub(super) struct Resampler {
    card_rate_hz: f64,
    queue: VecDeque<Pair>,
    /// How far the next output lies from the queue's second sample towards its third.
    phase: f64,
    /// The average of how many more samples are queued than should be.
    backlog_samples: f64,
    /// While it is false, the cushion is filling and the signal is silence.
    is_playing: bool,
    last: Pair,
    /// What is added to the signal so that it goes on from `last` after a jump. It dies away.
    glide: Pair,
    glide_decay: f32,
}

impl Resampler {
    pub fn new(card_rate_hz: u32) -> Self {
        Self {
            card_rate_hz: card_rate_hz.into(),
            // A second's room, so that the card's thread does not allocate.
            queue: VecDeque::with_capacity(GAME_RATE_HZ as usize),
            phase: 0.0,
            backlog_samples: 0.0,
            is_playing: false,
            last: [0.0; 2],
            glide: [0.0; 2],
            glide_decay: (-1.0 / (GLIDE_SECONDS * card_rate_hz as f32)).exp(),
        }
    }

    pub fn push(&mut self, samples: &Samples) {
        let pairs = samples.left.iter().zip(&samples.right);
        self.queue.extend(pairs.map(|(&l, &r)| [l, r].map(|level| f32::from(level) / 128.0)));
    }

    /// The card's next `count` samples, left and right, from -1 to 1.
    pub fn pull(&mut self, count: usize) -> impl Iterator<Item = Pair> {
        let seconds = count as f64 / self.card_rate_hz;
        let wanted = CUSHION_SAMPLES + (seconds * GAME_RATE_HZ) as usize;
        let slack = if self.is_playing { MAX_BACKLOG_SAMPLES } else { 0 };
        if self.queue.len() >= wanted + slack {
            self.queue.drain(..self.queue.len() - wanted);
            self.backlog_samples = 0.0;
            self.jump(true);
        }
        let backlog = self.queue.len() as f64 - wanted as f64;
        self.backlog_samples +=
            (backlog - self.backlog_samples) * (seconds / AVERAGING_SECONDS).min(1.0);
        let bend = (self.backlog_samples / SAMPLES_PER_TICK as f64).clamp(-1.0, 1.0) * MAX_BEND;
        let step = GAME_RATE_HZ / self.card_rate_hz * (1.0 + bend);
        (0..count).map(move |_| self.next(step))
    }

    fn next(&mut self, step: f64) -> Pair {
        if self.is_playing {
            self.phase += step;
            self.queue.drain(..(self.phase as usize).min(self.queue.len()));
            self.phase = self.phase.fract();
            if self.queue.len() < 4 {
                self.jump(false);
            }
        }
        // Letting it shrink for ever would end in denormal numbers, which are slow.
        let fade = |glide: f32| if glide.abs() < 1e-6 { 0.0 } else { glide * self.glide_decay };
        self.glide = self.glide.map(fade);
        let signal = self.signal();
        self.last = array::from_fn(|side| (signal[side] + self.glide[side]).clamp(-1.0, MAX_LEVEL));
        self.last
    }

    /// Starts, stops or skips without a click.
    fn jump(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
        let signal = self.signal();
        self.glide = array::from_fn(|side| self.last[side] - signal[side]);
    }

    /// The Catmull-Rom curve through the queue's first four samples.
    fn signal(&self) -> Pair {
        if !self.is_playing {
            return [0.0; 2];
        }
        let t = self.phase as f32;
        array::from_fn(|side| {
            let [a, b, c, d] = array::from_fn(|at| self.queue[at][side]);
            let (square, cube) = (2.0 * a - 5.0 * b + 4.0 * c - d, 3.0 * (b - c) + d - a);
            b + 0.5 * t * (c - a + t * (square + t * cube))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    const TONE_HZ: f64 = 240.0;

    /// A tone on the left, and a steady level on the right that shows any gap.
    fn tone() -> Samples {
        let wave = |at| (100.0 * (TAU * TONE_HZ * at as f64 / GAME_RATE_HZ).sin()).round() as i8;
        Samples { left: array::from_fn(wave), right: [64; SAMPLES_PER_TICK] }
    }

    /// What a card hears in `seconds` of its own time, taking `count` samples at once, when the
    /// game has run `ticks_by(time)` ticks.
    fn listen(rate_hz: u32, count: usize, seconds: u32, ticks_by: fn(f64) -> f64) -> Vec<Pair> {
        let (mut resampler, mut heard, mut ticks) = (Resampler::new(rate_hz), Vec::new(), 0.0);
        while heard.len() < (rate_hz * seconds) as usize {
            while ticks <= ticks_by(heard.len() as f64 / f64::from(rate_hz)) {
                resampler.push(&tone());
                ticks += 1.0;
            }
            heard.extend(resampler.pull(count));
        }
        heard
    }

    /// A skip shows as a wave of the wrong length, and a gap as a dip on the right.
    fn assert_steady(heard: &[Pair], rate_hz: u32) {
        let heard = &heard[rate_hz as usize / 2..];
        assert!(heard.iter().all(|[_, right]| (right - 0.5).abs() < 1e-4), "a gap at {rate_hz} Hz");
        let rises = (1..heard.len()).filter(|&at| heard[at - 1][0] < 0.0 && heard[at][0] >= 0.0);
        for pair in rises.collect::<Vec<_>>().windows(2) {
            let hz = f64::from(rate_hz) / (pair[1] - pair[0]) as f64;
            assert!((hz / TONE_HZ - 1.0).abs() < 0.012, "{hz} Hz at {rate_hz} Hz");
        }
        let peak = heard.iter().fold(0.0, |peak, [left, _]| left.max(peak));
        assert!((peak * 128.0 - 100.0).abs() < 1.0, "a peak of {peak}");
    }

    #[test]
    fn every_card_plays_the_same_pitch_without_a_gap() {
        for (rate_hz, count) in [(44_100, 735), (48_000, 4800), (96_000, 64), (192_000, 3200)] {
            assert_steady(&listen(rate_hz, count, 3, |time| time * 60.0), rate_hz);
        }
    }

    #[test]
    fn a_drifting_clock_is_followed() {
        // Left alone, these would be 10 ticks out by the end.
        assert_steady(&listen(44_100, 512, 60, |time| time * 60.18), 44_100);
        assert_steady(&listen(44_100, 512, 60, |time| time * 59.82), 44_100);
    }

    #[test]
    fn a_stall_fades_out_and_back_in_without_a_click() {
        let stalling = |time: f64| if (1.0..1.25).contains(&time) { 60.0 } else { time * 60.0 };
        let heard = listen(48_000, 800, 3, stalling);
        assert_eq!(heard[59_000], [0.0; 2]);
        assert_steady(&heard[48_000..], 48_000);
        // The tone itself moves by up to 0.025 a sample.
        let is_smooth = |two: &[Pair]| (0..2).all(|s| (two[0][s] - two[1][s]).abs() < 0.04);
        assert!(heard.windows(2).all(is_smooth));
    }

    #[test]
    fn a_backlog_is_skipped_so_that_sound_is_never_late() {
        let mut resampler = Resampler::new(48_000);
        for ticks in [5, 30] {
            (0..ticks).for_each(|_| resampler.push(&tone()));
            assert_eq!(resampler.pull(800).count(), 800);
            assert!(resampler.queue.len().abs_diff(CUSHION_SAMPLES) < 4);
        }
    }
}
