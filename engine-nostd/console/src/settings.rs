//! The player's settings.

use crate::State;
use crate::pack::Language;

/// How the console presents a game. No setting changes a game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
#[non_exhaustive]
// Aligned, so that the GBA copies it by the word.
#[repr(align(4))]
pub struct Settings {
    /// How loud music is, from 0 to [`Self::MAX_VOLUME`].
    pub music_volume: u8,
    /// How loud effects are, from 0 to [`Self::MAX_VOLUME`].
    pub effects_volume: u8,
    /// Whether the screen and sprites may flash.
    pub flashing: bool,
    /// Whether the screen may shake.
    pub shake: bool,
    /// The language that strings are shown in.
    pub language: Language,
    /// Whether held buttons can open the frame overlay and a game's [`shell`](mod@crate::shell).
    pub debug_chords: bool,
}

impl Settings {
    /// Full volume.
    pub const MAX_VOLUME: u8 = 8;
    /// The settings until the player changes one.
    pub const DEFAULT: Self = Self {
        music_volume: Self::MAX_VOLUME,
        effects_volume: Self::MAX_VOLUME,
        flashing: true,
        shake: true,
        language: Language::ENGLISH,
        debug_chords: false,
    };
}
