//! Reads a tune that is made of recorded samples: a module or a stream.

use super::Tune;
use crate::audio::format::{self, Buzz, GRAIN_POSITION_BITS, GRAIN_STEP_BITS, Grain, Part, Run};
use crate::audio::mixer::{self, FRACTION_BITS, Strand};
use crate::audio::{SAMPLES_PER_TICK, Tone};
use crate::pack::format::{head, list};

impl Tune {
    /// Kept out of line, so that a written tune pays nothing for it.
    #[inline(never)]
    pub(super) fn sampled_strand(&self, part: &Part) -> Option<Strand> {
        let grain = self.grain(part)?;
        let gains = mixer::gains(self.volume << 8, grain.gains.map(u32::from));
        let word_bits = GRAIN_POSITION_BITS + 2;
        let at = self.header.samples_at + (grain.position >> word_bits);
        let into_word = grain.position & ((1 << word_bits) - 1);
        let phase = into_word << (FRACTION_BITS - GRAIN_POSITION_BITS);
        let step = u32::from(grain.step) << (FRACTION_BITS - GRAIN_STEP_BITS);
        let last_word = (phase + step * (SAMPLES_PER_TICK as u32 - 1)) >> (FRACTION_BITS + 2);
        let first = self.words.get(at as usize..)?.get(..=last_word as usize)?;
        (gains != 0).then_some(Strand { first, then: &[], phase, step, gains })
    }

    pub(super) fn sampled_tone(&self) -> Option<Tone> {
        let at = size_of::<format::Tune>() / 4 + self.tick as usize;
        let buzz: &Buzz = head(self.words.get(at..)?)?;
        let volume = (u32::from(buzz.loudness) * self.volume) >> 8;
        (volume != 0).then_some(Tone { hz: buzz.hz.max(1), volume: volume as u8 })
    }

    fn grain(&self, part: &Part) -> Option<&'static Grain> {
        let runs: &[Run] = list(self.words.get(part.notes_at as usize..)?, part.notes as usize)?;
        let started = runs.partition_point(|run| u32::from(run.start_tick) <= self.tick);
        let run = runs.get(started.checked_sub(1)?)?;
        let age = self.tick - u32::from(run.start_tick);
        if age >= u32::from(run.length_ticks) {
            return None;
        }
        let index = (run.first_grain + age) as usize;
        head(self.words.get(self.header.moments_at as usize + index * (size_of::<Grain>() / 4)..)?)
    }
}
