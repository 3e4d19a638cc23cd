//! A sound effect that is playing.

use super::format::{BUZZ_WORDS, Buzz, SILENT_WORD, Sound, WINDOW_WORDS};
use super::mixer::{self, FRACTION_BITS, Strand};
use super::requests::Request;
use super::{SAMPLES_PER_TICK, Tone};
use crate::Pack;
use crate::math::Vec2;
use crate::pack::format::{head, split};

/// A placed sound is at full volume this close, which is anywhere on a screen around the listener.
const NEAR_PIXELS: u32 = 160;
/// How many low bits of a phase lie inside one word of samples.
const WORD_BITS: u32 = FRACTION_BITS + 2;

static SILENCE: [u32; WINDOW_WORDS] = [SILENT_WORD; WINDOW_WORDS];

/// How effects are heard.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ear {
    pub(super) at: Vec2,
    /// Out of 256.
    pub(super) volume: u32,
}

impl Ear {
    /// How much of a sound at `place` reaches the left and the right, out of 256.
    fn sides(self, place: Vec2) -> [u32; 2] {
        let (across, down) =
            (place.x.floor() - self.at.x.floor(), place.y.floor() - self.at.y.floor());
        let (wide, tall) = (across.unsigned_abs(), down.unsigned_abs());
        // Within 7% of the true distance, with no square root.
        let distance = wide.max(tall) + wide.min(tall) * 3 / 8;
        let near_side = 256_u32.saturating_sub(distance.saturating_sub(NEAR_PIXELS));
        // The far side keeps a quarter: a sound in one ear alone is tiring on headphones.
        let far_side = (near_side * (256 - (wide * 3 / 2).min(192))) >> 8;
        if across < 0 { [near_side, far_side] } else { [far_side, near_side] }
    }
}

/// One voice.
pub(super) struct Effect {
    pub(super) request: Request,
    header: &'static Sound,
    /// The samples, then the buzzes.
    words: &'static [u32],
    /// The samples left before the end, or before the loop starts over.
    ahead: &'static [u32],
    /// What follows those: the loop, or silence.
    then: &'static [u32],
    /// How far into the first word of `ahead` it is.
    phase: u32,
    gains: u32,
    /// What a buzzer's loudness is scaled by, out of 256.
    presence: u32,
}

impl Effect {
    pub(super) fn start(request: Request, pack: &Pack, ear: Ear) -> Option<Self> {
        let (header, words) = split::<Sound>(request.sound.words(pack))?;
        let (ahead, then) = if request.looped {
            (header.intro_words, words.get(header.loop_at as usize..header.words as usize)?)
        } else {
            (header.once_words, &SILENCE[..])
        };
        let ahead = words.get(..ahead as usize)?;
        let mut effect =
            Self { request, header, words, ahead, then, phase: 0, gains: 0, presence: 0 };
        effect.place(ear);
        Some(effect)
    }

    /// Works out how loud it is. Call it when the request or the ear has changed.
    pub(super) fn place(&mut self, ear: Ear) {
        let sides = self.request.at.map_or([256; 2], |place| ear.sides(place));
        let volume = ((self.request.volume.to_bits() as u32 >> 8) * ear.volume) >> 8;
        self.gains = mixer::gains(self.header.gain * volume, sides);
        self.presence = (volume * sides[0].max(sides[1])) >> 8;
    }

    pub(super) fn is_audible(&self) -> bool {
        self.gains != 0
    }

    pub(super) fn is_over(&self) -> bool {
        self.ahead.is_empty() && !self.request.looped
    }

    /// Moves on a tick, and returns what it played.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Strand {
        let step = (self.request.speed.to_bits() as u32) << (FRACTION_BITS - 16);
        let (phase, end) = (self.phase, self.phase + step * SAMPLES_PER_TICK as u32);
        let passed = (end >> WORD_BITS) as usize;
        self.phase = end & ((1 << WORD_BITS) - 1);
        let (first, then) = if passed < self.ahead.len() {
            let first = &self.ahead[..=passed];
            self.ahead = &self.ahead[passed..];
            (first, &[][..])
        } else {
            let (first, beyond) = (self.ahead, passed - self.ahead.len());
            self.ahead = if self.request.looped { &self.then[beyond..] } else { &[] };
            (first, &self.then[..=beyond])
        };
        Strand { first, then, phase, step, gains: self.gains }
    }

    /// Where it is, for [`tone`](Self::tone).
    pub(super) fn word(&self) -> usize {
        let next = if self.ahead.is_empty() { self.then } else { self.ahead };
        (next.as_ptr().addr().wrapping_sub(self.words.as_ptr().addr())) / 4
    }

    /// What a buzzer plays for the samples from `word` on.
    pub(super) fn tone(&self, word: usize) -> Option<Tone> {
        let buzz: &Buzz = head(self.words.get(self.header.words as usize + word / BUZZ_WORDS..)?)?;
        let hz = (u32::from(buzz.hz) * (self.request.speed.to_bits() as u32 >> 4)) >> 12;
        let volume = ((u32::from(buzz.loudness) * self.presence) >> 8).min(255);
        (volume != 0).then_some(Tone { hz: hz.max(1) as u16, volume: volume as u8 })
    }
}
