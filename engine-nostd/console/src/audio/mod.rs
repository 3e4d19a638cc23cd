//! Sound effects and music.

use crate::{Pack, Settings, State};

/// The mixer's rate on the GBA, whose frames are a little longer than 1/60 s.
pub const SAMPLE_RATE_HZ: u32 = 18_157;
/// How many stereo samples a tick has.
pub const SAMPLES_PER_TICK: usize = 304;

/// One tick of sound, as the GBA's two channels take it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(4))]
pub struct Samples {
    /// The left channel.
    pub left: [i8; SAMPLES_PER_TICK],
    /// The right channel.
    pub right: [i8; SAMPLES_PER_TICK],
}

impl Samples {
    /// No sound.
    pub const SILENT: Self = Self { left: [0; SAMPLES_PER_TICK], right: [0; SAMPLES_PER_TICK] };
}

/// One voice, reduced to what a buzzer can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// Its pitch.
    pub hz: u16,
    /// Its loudness, from 1 to 255.
    pub volume: u8,
}

#[derive(State)]
pub(crate) struct Jukebox;
impl Jukebox {
    pub(crate) fn advance(&mut self) {}
}
pub(crate) struct Requests;
impl Requests {
    pub(crate) const NEW: Self = Self;
    pub(crate) fn clear(&mut self) {}
}
pub(crate) struct Speaker;
impl Speaker {
    pub(crate) const NEW: Self = Self;
    pub(crate) fn mix(
        &mut self,
        _: &Pack,
        _: &Jukebox,
        _: &Requests,
        _: &Settings,
        _listener: u8,
        _: &mut Samples,
    ) {
    }
    pub(crate) fn tone(&self) -> Option<Tone> {
        None
    }
    pub(crate) fn silence(&mut self) {}
}
