//! How sounds and tunes lie in a pack, shared with the tool that converts them.
//!
//! Samples are unsigned bytes at the mixer's rate, four to a word, with silence at 128.

use bytemuck::{Pod, Zeroable};

/// The gain that leaves a sample as it is.
pub const FULL_GAIN: u32 = 128;
/// The most words that a voice reads in a tick. One cycle of a waveform is exactly this long.
pub const WINDOW_WORDS: usize = 256;
/// Four silent samples.
pub const SILENT_WORD: u32 = 0x8080_8080;
/// How many words of samples one [`Buzz`] describes: a little less than a tick's.
pub const BUZZ_WORDS: usize = 64;
/// The most voices that a tune has.
pub const TUNE_VOICES: usize = 4;
/// How far to shift a [`Moment`]'s step and phase left, to count 2^32 to a window.
pub const MOMENT_SHIFT: u32 = 15;
/// The step of a [`Moment`] that plays a drum: one sample for each sample.
pub const DRUM_STEP: u16 = 128;

/// The start of a sound. Its samples follow, then a [`Buzz`] for every [`BUZZ_WORDS`] of them.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sound {
    /// How many words of samples there are.
    pub words: u32,
    /// Played once, the sound ends at this word.
    pub once_words: u32,
    /// Looped, it plays up to this word and then goes to `loop_at`.
    pub intro_words: u32,
    /// The loop runs from this word to the last, and is at least a window long.
    pub loop_at: u32,
    /// Samples are stored at full scale. This gain gives back the file's own level.
    pub gain: u32,
}

/// A stretch of a sound as a buzzer plays it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Buzz {
    /// The pitch.
    pub hz: u16,
    /// From 0 to 255.
    pub loudness: u16,
}

/// The start of a tune. Places count words from here.
///
/// The tool has already performed it: envelopes, vibrato and echo are all in the moments.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Tune {
    /// How long it is.
    pub length_ticks: u32,
    /// Where it goes on from after its end; `length_ticks` if it plays once.
    pub loop_tick: u32,
    /// Where its [`Moment`]s start.
    pub moments_at: u32,
    /// Where its waveforms and drums start.
    pub samples_at: u32,
    /// How many of `parts` are in use.
    pub voices: u16,
    /// 1 for a module or a stream. It has [`Run`]s of [`Grain`]s in place of notes and moments, and
    /// a [`Buzz`] for each tick straight after this header.
    pub sampled: u16,
    /// What each voice plays. The first is the lead.
    pub parts: [Part; TUNE_VOICES],
}

/// What one voice of a tune plays.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Part {
    /// Where its [`Note`]s start. They are in order and never overlap.
    pub notes_at: u32,
    /// How many there are.
    pub notes: u32,
    /// Its share of the left and the right channel, out of 256.
    pub sides: [u16; 2],
}

/// A run of moments. Notes that sound alike share theirs.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Note {
    /// When it starts.
    pub start_tick: u16,
    /// How many moments it has.
    pub length_ticks: u16,
    /// The index of the first.
    pub first_moment: u16,
    /// Added to each one's, so that the wave goes on from where the last note left it.
    pub half_phase: u16,
}

/// One tick of one voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Moment {
    /// The word of the tune's samples at which the waveform, or this tick of the drum, starts.
    pub word: u16,
    /// How far the phase moves with each sample.
    pub step: u16,
    /// The phase at the start of the tick. It is always even, and is halved so that it fits.
    pub half_phase: u16,
    /// Out of [`FULL_GAIN`].
    pub gain: u8,
    /// How loud a buzzer plays it.
    pub loudness: u8,
}

/// How many low bits of a [`Grain`]'s position lie between two samples.
pub const GRAIN_POSITION_BITS: u32 = 8;
/// How many low bits of a [`Grain`]'s step lie between two samples.
pub const GRAIN_STEP_BITS: u32 = 15;

/// Grains that follow each other. Runs that sound alike share theirs.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Run {
    /// When it starts.
    pub start_tick: u16,
    /// How many grains it has.
    pub length_ticks: u16,
    /// The index of the first.
    pub first_grain: u32,
}

/// One tick of one voice of a module or a stream. It reads straight on: the tool has stored what
/// follows the end of each sample, be that its loop or silence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Grain {
    /// Where it starts among the tune's samples.
    pub position: u32,
    /// How far it moves for each sample that it adds.
    pub step: u16,
    /// The left and the right gain, out of [`FULL_GAIN`].
    pub gains: [u8; 2],
}
