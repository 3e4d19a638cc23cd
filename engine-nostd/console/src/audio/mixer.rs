//! Adds voices up into samples.
//!
//! A sum holds the left channel in its high half and the right in its low half, and so does a pair
//! of gains: one multiplication serves both channels. Each half has room for twice the output's
//! range. Gains that together could pass that are turned down, and what lies between is clipped.

use super::Samples;
use super::format::FULL_GAIN;

/// How many low bits of a phase lie between two samples. The ten above them span a window.
pub const FRACTION_BITS: u32 = 22;
/// The step at which a voice reads one sample for each that it adds.
pub const UNIT_STEP: u32 = 1 << FRACTION_BITS;
/// The most that the gains of one channel add up to.
const MAX_TOTAL_GAIN: u32 = 2 * FULL_GAIN - 1;
/// Half a step of the output in each channel, which makes it round to the nearest.
const ROUNDING: u32 = FULL_GAIN / 2 * 0x1_0001;

/// What one voice adds to one tick.
#[derive(Clone, Copy, Debug)]
pub struct Strand {
    /// Its samples. With `then`, they hold every one that the phase reaches, and at most a window.
    pub first: &'static [u32],
    /// The samples after those: the start of a loop, or silence.
    pub then: &'static [u32],
    /// Where it starts. It wraps at the end of a window, which is how a waveform repeats.
    pub phase: u32,
    /// What each sample adds to the phase.
    pub step: u32,
    /// The left and the right gain, each at most 255.
    pub gains: u32,
}

/// Packs `gain`, which has eight extra bits of fraction, with each side's share out of 256.
pub(super) fn gains(gain: u32, [left, right]: [u32; 2]) -> u32 {
    let side = |share: u32| ((gain * share + 0x8000) >> 16).min(255);
    side(left) << 16 | side(right)
}

/// Mixes up to [`VOICES`](super::VOICES) strands.
pub(super) fn mix(strands: &mut [Strand], samples: &mut Samples) {
    if strands.is_empty() {
        samples.left.fill(0);
        return samples.right.fill(0);
    }
    let mut total: u32 = strands.iter().map(|strand| strand.gains).sum();
    let loudest = (total >> 16).max(total & 0xFFFF);
    if loudest > MAX_TOTAL_GAIN {
        let share = share_that_fits(loudest);
        total = 0;
        for strand in strands.iter_mut() {
            strand.gains = (strand.gains * share) >> 8 & 0x00FF_00FF;
            total += strand.gains;
        }
    }
    // Samples are unsigned, so every sum starts as far below zero as silence would raise it.
    render(strands, ROUNDING.wrapping_sub(total * 128), samples);
}

/// The largest share of `total`, out of 256, that is allowed. Found bit by bit: a handheld has no
/// divider.
fn share_that_fits(total: u32) -> u32 {
    let fits = |share| total * share <= MAX_TOTAL_GAIN << 8;
    (0..8).rev().fold(0, |share, bit| if fits(share | 1 << bit) { share | 1 << bit } else { share })
}

#[cfg(pockstep_gba)]
unsafe extern "Rust" {
    /// The twin in targets/gba, whose loops are assembly.
    #[link_name = "__pockstep_render_sound"]
    safe fn render(strands: &[Strand], start: u32, samples: &mut Samples);
}

/// Adds `strands` to sums that begin at `start`, and clips those into `samples`.
#[cfg(not(pockstep_gba))]
#[crate::hot]
fn render(strands: &[Strand], start: u32, samples: &mut Samples) {
    let mut sums = [start; super::SAMPLES_PER_TICK];
    for strand in strands {
        let first: &[u8] = bytemuck::cast_slice(strand.first);
        let then: &[u8] = bytemuck::cast_slice(strand.then);
        let mut phase = strand.phase;
        for sum in &mut sums {
            let at = (phase >> FRACTION_BITS) as usize;
            let sample = if at < first.len() { first[at] } else { then[at - first.len()] };
            *sum = sum.wrapping_add(u32::from(sample) * strand.gains);
            phase = phase.wrapping_add(strand.step);
        }
    }
    for (at, &sum) in sums.iter().enumerate() {
        samples.left[at] = clip(sum);
        samples.right[at] = clip(sum << 16);
    }
}

/// The sample for the high half of `sum`.
#[cfg(not(pockstep_gba))]
#[inline(always)]
fn clip(sum: u32) -> i8 {
    ((sum as i32).saturating_add(sum as i32) >> 24) as i8
}
