//! Reads a tune. What it sounds like depends only on the position, so seeking costs nothing.

mod sampled;

use super::format::{self, DRUM_STEP, MOMENT_SHIFT, Moment, Note, Part, WINDOW_WORDS};
use super::mixer::{self, Strand};
use super::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK, Tone};
use crate::math::Ticks;
use crate::pack::format::{head, list};

/// A tune at one tick.
pub(super) struct Tune {
    header: &'static format::Tune,
    words: &'static [u32],
    tick: u32,
    /// Out of 256.
    volume: u32,
}

impl Tune {
    pub(super) fn new(words: &'static [u32], position: Ticks, volume: u32) -> Option<Self> {
        Some(Self { header: head(words)?, words, tick: position.0, volume })
    }

    /// What each voice plays, the lead first.
    pub(super) fn parts(&self) -> &'static [Part] {
        self.header.parts.get(..self.header.voices as usize).unwrap_or_default()
    }

    /// What `part` adds to this tick, unless it rests.
    pub(super) fn strand(&self, part: &Part) -> Option<Strand> {
        if self.header.sampled != 0 {
            return self.sampled_strand(part);
        }
        let (note, moment) = self.moment(part)?;
        let gains = mixer::gains(u32::from(moment.gain) * self.volume, part.sides.map(u32::from));
        let length = if moment.step == DRUM_STEP { SAMPLES_PER_TICK / 4 } else { WINDOW_WORDS };
        let at = self.header.samples_at as usize + usize::from(moment.word);
        (gains != 0).then_some(Strand {
            first: self.words.get(at..)?.get(..length)?,
            then: &[],
            phase: u32::from(note.half_phase.wrapping_add(moment.half_phase)) << (MOMENT_SHIFT + 1),
            step: u32::from(moment.step) << MOMENT_SHIFT,
            gains,
        })
    }

    /// The lead, for a buzzer.
    pub(super) fn tone(&self) -> Option<Tone> {
        if self.header.sampled != 0 {
            return self.sampled_tone();
        }
        let (_, moment) = self.moment(self.parts().first()?)?;
        let cycle_bits = 32 - MOMENT_SHIFT;
        let hz = (u32::from(moment.step) * SAMPLE_RATE_HZ + (1 << (cycle_bits - 1))) >> cycle_bits;
        let volume = (u32::from(moment.loudness) * self.volume) >> 8;
        (volume != 0).then_some(Tone { hz: hz as u16, volume: volume as u8 })
    }

    fn moment(&self, part: &Part) -> Option<(&'static Note, &'static Moment)> {
        let notes: &[Note] = list(self.words.get(part.notes_at as usize..)?, part.notes as usize)?;
        let started = notes.partition_point(|note| u32::from(note.start_tick) <= self.tick);
        let note = notes.get(started.checked_sub(1)?)?;
        let age = self.tick - u32::from(note.start_tick);
        if age >= u32::from(note.length_ticks) {
            return None;
        }
        let index = usize::from(note.first_moment) + age as usize;
        let at = self.header.moments_at as usize + index * (size_of::<Moment>() / 4);
        Some((note, head(self.words.get(at..)?)?))
    }
}
