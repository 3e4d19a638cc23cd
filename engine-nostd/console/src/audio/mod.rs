//! Sound effects and music, mixed on eight stereo voices.
//!
//! ```
//! # use pockstep::prelude::*;
//! # fn update(tick: &mut Tick, theme: MusicId, blast: SoundId, wreck: Vec2) {
//! tick.music().play(theme);
//! tick.play(blast).at(wreck).priority(200);
//! # }
//! ```
//!
//! Music is part of the world, so a game can ask where it is. Effects are only requests: nothing
//! tells a game whether one is still sounding.

mod effect;
#[doc(hidden)]
pub mod format;
#[cfg(not(target_os = "none"))]
pub(crate) mod heard;
mod jukebox;
#[doc(hidden)]
pub mod mixer;
mod requests;
mod speaker;
#[cfg(test)]
mod tests;
mod tune;

pub(crate) use jukebox::Jukebox;
pub use jukebox::Music;
pub use requests::Play;
pub(crate) use requests::Requests;
pub(crate) use speaker::Speaker;

use crate::{State, Tick};

/// The mixer's rate on the GBA, whose frames are a little longer than 1/60 s.
pub const SAMPLE_RATE_HZ: u32 = 18_157;
/// How many stereo samples a tick has.
pub const SAMPLES_PER_TICK: usize = 304;
/// How many voices sound at once. A tune takes up to four of them.
pub const VOICES: usize = 8;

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

/// An id together with the game that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
struct Item {
    index: u16,
    shelf: u8,
}

impl Item {
    fn words(self, pack: &crate::Pack) -> &'static [u32] {
        if self.shelf == pack.shelf() {
            return pack.item(self.index);
        }
        pack.other_shelf(self.shelf).map_or(&[], |shelf| shelf.item(self.index))
    }
}

/// Leaves sound as it is at power-on, so that a game and its launcher hear nothing of each other.
pub(crate) fn hush(tick: &mut Tick) {
    tick.shared.jukebox.clear();
    tick.stop_effects();
}
