//! What XM and MOD files have in common, once they are read.

/// The most channels that a module has.
pub(super) const MAX_CHANNELS: usize = 32;
/// The note at which an untuned sample plays at the format's base rate: C-4.
pub(super) const MIDDLE_C: f64 = 48.0;
/// How many notes an instrument maps to samples.
pub(super) const NOTES: usize = 96;

/// Whose rules of playing apply.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rules {
    /// ProTracker's.
    Mod,
    /// FastTracker's, with slides that move the Amiga's periods.
    XmAmiga,
    /// FastTracker's, with slides that move in equal parts of a semitone.
    XmLinear,
}

/// A module.
pub(super) struct Song {
    pub(super) rules: Rules,
    pub(super) channels: usize,
    /// Indices of patterns. There is at least one.
    pub(super) orders: Vec<u8>,
    /// The index in `orders` that follows the last.
    pub(super) restart: usize,
    /// The cells of each, row after row. Every order has one, of at least a row.
    pub(super) patterns: Vec<Vec<Cell>>,
    pub(super) instruments: Vec<Instrument>,
    pub(super) samples: Vec<Sample>,
    /// How many of the module's ticks a row lasts at first.
    pub(super) speed: u8,
    pub(super) bpm: u16,
}

/// What one channel is told in one row.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// Semitones above C-0.
    pub(super) note: Option<f32>,
    pub(super) key_off: bool,
    /// From 1; 0 is none.
    pub(super) instrument: u8,
    /// An XM's volume column.
    pub(super) volume: u8,
    /// The effect's letter as trackers show it, in ASCII.
    pub(super) effect: u8,
    pub(super) value: u8,
}

/// The letter of effect `number`.
pub(super) fn effect_letter(number: u8) -> u8 {
    char::from_digit(number.into(), 36).map_or(b'?', |digit| digit.to_ascii_uppercase() as u8)
}

/// Samples, and how their notes change over time.
#[derive(Default)]
pub(super) struct Instrument {
    /// For each note, an index into the song's samples.
    pub(super) samples: Vec<Option<usize>>,
    pub(super) volume: Option<Envelope>,
    pub(super) pan: Option<Envelope>,
    /// The share of the volume that goes in each tick after the key is let go.
    pub(super) fade: f64,
    /// Its own vibrato: the shape, the ticks that it takes to swell, the depth and the rate.
    pub(super) vibrato: [u8; 4],
}

/// A level from 0 to 64, by ticks since the note began.
pub(super) struct Envelope {
    /// Ticks and levels. There is at least one.
    pub(super) points: Vec<(u16, u16)>,
    pub(super) sustain_tick: Option<u16>,
    pub(super) loop_ticks: Option<(u16, u16)>,
}

impl Envelope {
    pub(super) fn level(&self, tick: u16) -> f64 {
        let next = self.points.iter().position(|point| point.0 > tick);
        let level = match next {
            None => self.points[self.points.len() - 1].1.into(),
            Some(0) => self.points[0].1.into(),
            Some(next) => {
                let (from, to) = (self.points[next - 1], self.points[next]);
                let share = f64::from(tick - from.0) / f64::from(to.0 - from.0);
                f64::from(from.1) + (f64::from(to.1) - f64::from(from.1)) * share
            }
        };
        level.min(64.0)
    }

    /// The tick that follows `tick`.
    pub(super) fn after(&self, tick: u16, is_held: bool) -> u16 {
        if is_held && self.sustain_tick == Some(tick) {
            return tick;
        }
        let next = tick.saturating_add(1);
        match self.loop_ticks {
            // A loop that ends at the sustain point lasts only while the key is held.
            Some((_, end)) if !is_held && self.sustain_tick == Some(end) => next,
            Some((start, end)) if next == end || tick == end => start,
            _ => next,
        }
    }
}

/// A recording that notes play.
pub(super) struct Sample {
    /// Full scale is 1. A loop runs to their end, and always forwards.
    pub(super) values: Vec<f32>,
    pub(super) loop_start: Option<usize>,
    pub(super) volume: u8,
    pub(super) pan: Option<u8>,
    /// Semitones that are added to every note.
    pub(super) transpose: i8,
    /// The same, in 128ths.
    pub(super) finetune: i8,
}

impl Sample {
    /// Sets a loop, as far as it lies inside the sample. One that `bounces` is unfolded.
    pub(super) fn set_loop(&mut self, start: usize, length: usize, bounces: bool) {
        self.loop_start = (length > 0 && start < self.values.len()).then_some(start);
        if self.loop_start.is_some() {
            self.values.truncate(start.saturating_add(length));
            if bounces {
                let back: Vec<f32> = self.values[start..].iter().rev().copied().collect();
                self.values.extend(back);
            }
        }
    }

    /// The value that is reached `at` samples after the start, going round the loop.
    pub(super) fn value(&self, at: usize) -> f64 {
        let going_round = |start| self.values[start + (at - start) % (self.values.len() - start)];
        self.values
            .get(at)
            .copied()
            .or_else(|| self.loop_start.map(going_round))
            .unwrap_or(0.0)
            .into()
    }

    /// `position`, taken round the loop. None if the sample is over by then.
    pub(super) fn wrap(&self, position: f64) -> Option<f64> {
        let end = self.values.len() as f64;
        if position < end {
            return Some(position);
        }
        let start = self.loop_start? as f64;
        Some(start + libm::fmod(position - start, end - start))
    }
}
