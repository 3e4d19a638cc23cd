//! Reduces a sound to the pitch and loudness that a buzzer can follow.

use pockstep::audio::SAMPLE_RATE_HZ;
use pockstep::audio::format::{BUZZ_WORDS, Buzz};

const BLOCK: usize = BUZZ_WORDS * 4;
/// The longest period that is looked for: 91 Hz, which is already below what a buzzer can play.
const MAX_PERIOD: usize = 200;
/// A period counts if the sound differs from itself by less than this share of the usual.
const ALIKE: f64 = 0.3;

/// A [`Buzz`] for each block of `samples`.
pub(crate) fn track(samples: &[f64]) -> Vec<Buzz> {
    let level = |block: &[f64]| libm::sqrt(block.iter().map(|s| s * s).sum::<f64>() / BLOCK as f64);
    let levels: Vec<f64> = samples.chunks(BLOCK).map(level).collect();
    let loudest = super::peak(&levels).max(f64::MIN_POSITIVE);
    let buzz = |(index, level): (usize, &f64)| {
        let start = (index * BLOCK).min(samples.len().saturating_sub(BLOCK + MAX_PERIOD));
        let around = &samples[start..samples.len().min(start + BLOCK + MAX_PERIOD)];
        let cycles_per_sample = period(around).map_or_else(|| crossing_rate(around), f64::recip);
        Buzz {
            hz: libm::round(cycles_per_sample * f64::from(SAMPLE_RATE_HZ)) as u16,
            loudness: libm::round(255.0 * level / loudest) as u16,
        }
    };
    levels.iter().enumerate().map(buzz).collect()
}

/// The shortest shift at which `samples` are much like themselves, as in the YIN method.
pub(crate) fn period(samples: &[f64]) -> Option<f64> {
    let difference = |shift: usize| -> f64 {
        let pairs = samples.iter().zip(samples.iter().skip(shift)).take(BLOCK);
        pairs.map(|(a, b)| (a - b) * (a - b)).sum()
    };
    let (mut before, mut here) = (0.0, difference(1));
    let mut total = 0.0;
    for shift in 1..MAX_PERIOD.min(samples.len() / 2) {
        let after = difference(shift + 1);
        total += here;
        if here < before && here <= after && here * (shift as f64) < ALIKE * total {
            // The lowest point of the parabola through the three.
            return Some(shift as f64 + (before - after) / (2.0 * (before - 2.0 * here + after)));
        }
        (before, here) = (here, after);
    }
    None
}

/// Noise has no pitch, but how often it crosses zero tells a hiss from a rumble. That also wavers
/// from block to block, which a buzzer turns back into a kind of noise.
fn crossing_rate(samples: &[f64]) -> f64 {
    let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    rises.max(1) as f64 / samples.len() as f64
}
