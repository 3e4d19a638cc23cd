//! One channel of a module: its note, and what its instrument does to it.
//!
//! Pitches are periods in FastTracker's units, in which a slide of 1 moves 4.

use std::f64::consts::TAU;

use super::effects::Memory;
use super::song::{Cell, Instrument, MIDDLE_C, NOTES, Rules, Song};

const LINEAR_MIDDLE_C: f64 = 4608.0;
const AMIGA_MIDDLE_C: f64 = 1712.0;
/// The Amiga's periods from C-4 to C-5, which are up to four cents from equal steps.
const AMIGA_OCTAVE: [u16; 13] =
    [1712, 1616, 1524, 1440, 1356, 1280, 1208, 1140, 1076, 1016, 960, 907, 856];
const XM_BASE_HZ: f64 = 8363.0;
/// The clock of a European Amiga, for which most MODs were written.
const MOD_BASE_HZ: f64 = 3_546_895.0 / 428.0;

/// The state of a channel.
#[derive(Default)]
pub(super) struct Channel<'a> {
    instrument: Option<&'a Instrument>,
    /// The last instrument named, which the next note plays.
    named: u8,
    pub(super) sample: Option<usize>,
    /// Where it is in the sample, unless that is over.
    pub(super) position: Option<f64>,
    /// Set when the sample starts, for the listener to clear.
    pub(super) is_onset: bool,
    /// Set when an effect starts the sample over, for the player to clear.
    pub(super) is_retriggered: bool,
    pub(super) period: f64,
    /// From 0 to 64.
    pub(super) volume: i32,
    /// From 0 to 255.
    pub(super) pan: i32,
    pub(super) memory: Memory,
    is_held: bool,
    faded: f64,
    age_ticks: u32,
    pub(super) envelope_ticks: [u16; 2],
    /// What is heard during this tick.
    pub(super) output: Output,
}

/// How a channel plays its sample.
#[derive(Clone, Copy, Default)]
pub(super) struct Output {
    pub(super) rate_hz: f64,
    /// Left and right, from 0 to 1.
    pub(super) gains: [f64; 2],
}

/// What effects add for one tick only.
#[derive(Clone, Copy, Default)]
pub(super) struct Bend {
    pub(super) period: f64,
    pub(super) semitones: u8,
    pub(super) volume: f64,
}

impl<'a> Channel<'a> {
    /// Channel `index` before the first row. An Amiga's go left, right, right, left.
    pub(super) fn new(song: &Song, index: usize) -> Self {
        let pan = if song.rules == Rules::Mod { [64, 192, 192, 64][index % 4] } else { 128 };
        Self { pan, period: AMIGA_MIDDLE_C, ..Self::default() }
    }

    /// Takes the note and the instrument of `cell`.
    pub(super) fn strike(&mut self, song: &'a Song, cell: Cell) {
        if cell.instrument != 0 {
            self.named = cell.instrument;
        }
        let named = song.instruments.get(usize::from(self.named).wrapping_sub(1));
        if let Some(note) = cell.note {
            let glides = matches!(cell.effect, b'3' | b'5') || cell.volume >= 0xF0;
            if !glides || self.sample.is_none() {
                let key = (note as usize).min(NOTES - 1);
                self.instrument = named;
                self.sample = named.and_then(|instrument| instrument.samples[key]);
                self.period = self.period_of(song, note, cell);
                let offset = self.memory.start_note(cell);
                self.restart(song, offset);
            }
            self.memory.goal_period = self.period_of(song, note, cell);
        }
        if cell.instrument != 0 {
            // Without a note, a MOD takes the named sample's volume, and an XM the sounding one's.
            let own = named.and_then(|instrument| instrument.samples[0]);
            if let Some(index) = if song.rules == Rules::Mod { own } else { self.sample } {
                let sample = &song.samples[index];
                self.volume = sample.volume.into();
                self.pan = sample.pan.map_or(self.pan, i32::from);
            }
            if !cell.key_off {
                self.press();
            }
        }
        if cell.key_off {
            self.release();
        }
    }

    /// Plays the sample again, from `offset`.
    pub(super) fn restart(&mut self, song: &Song, offset: usize) {
        self.position = self.sample.and_then(|index| {
            let sample = &song.samples[index];
            let past_the_end = sample.loop_start.filter(|_| song.rules == Rules::Mod);
            Some(if offset < sample.values.len() { offset } else { past_the_end? } as f64)
        });
        self.is_onset = true;
    }

    /// Starts the envelopes.
    pub(super) fn press(&mut self) {
        (self.is_held, self.faded, self.age_ticks, self.envelope_ticks) = (true, 0.0, 0, [0; 2]);
        self.memory.start_instrument();
    }

    /// Lets the key go.
    pub(super) fn release(&mut self) {
        self.is_held = false;
        if self.instrument.is_none_or(|instrument| instrument.volume.is_none()) {
            self.volume = 0;
        }
    }

    /// Works out the output of this tick, and moves the envelopes on.
    pub(super) fn sound(&mut self, rules: Rules, bend: Bend, song_volume: f64) {
        let Some(instrument) = self.instrument else { return };
        let mut levels = [64.0, 32.0];
        for (index, envelope) in [&instrument.volume, &instrument.pan].into_iter().enumerate() {
            if let Some(envelope) = envelope {
                let tick = &mut self.envelope_ticks[index];
                levels[index] = envelope.level(*tick);
                *tick = envelope.after(*tick, self.is_held);
            }
        }
        if !self.is_held {
            self.faded = (self.faded + instrument.fade).min(1.0);
        }
        self.age_ticks += 1;

        let volume = (f64::from(self.volume) + bend.volume).clamp(0.0, 64.0) / 64.0;
        let volume = volume * levels[0] / 64.0 * (1.0 - self.faded) * song_volume;
        let pan = f64::from(self.pan) / 256.0;
        let pan = pan + (levels[1] / 32.0 - 1.0) * pan.min(1.0 - pan);
        // FastTracker keeps a note's power as it moves across.
        let share = |side: f64| if rules == Rules::Mod { side } else { libm::sqrt(side) };
        let period = (self.period + bend.period + self.own_vibrato(instrument)).max(1.0);
        let rate_hz = match rules {
            Rules::Mod => MOD_BASE_HZ * AMIGA_MIDDLE_C / period,
            Rules::XmAmiga => XM_BASE_HZ * AMIGA_MIDDLE_C / period,
            Rules::XmLinear => XM_BASE_HZ * libm::exp2((LINEAR_MIDDLE_C - period) / 768.0),
        };
        self.output = Output {
            rate_hz: rate_hz * libm::exp2(f64::from(bend.semitones) / 12.0),
            gains: [1.0 - pan, pan].map(|side| volume * share(side)),
        };
    }

    fn own_vibrato(&self, instrument: &Instrument) -> f64 {
        let [shape, swell_ticks, depth, rate] = instrument.vibrato;
        let turn = f64::from(self.age_ticks * u32::from(rate) % 256) / 256.0;
        let ramp = 2.0 * libm::fmod(turn + 0.5, 1.0) - 1.0;
        let height = match shape {
            1 => libm::copysign(1.0, turn - 0.5),
            2 => ramp,
            3 => -ramp,
            _ => -libm::sin(TAU * turn),
        };
        let swell = (f64::from(self.age_ticks) / f64::from(swell_ticks.max(1))).min(1.0);
        height * f64::from(depth) * swell
    }

    fn period_of(&self, song: &Song, note: f32, cell: Cell) -> f64 {
        let Some(sample) = self.sample.map(|index| &song.samples[index]) else {
            return self.period;
        };
        let finetune = match (cell.effect, cell.value >> 4, song.rules) {
            (b'E', 5, Rules::Mod) => (cell.value << 4) as i8,
            (b'E', 5, _) => (cell.value << 4 ^ 0x80) as i8,
            _ => sample.finetune,
        };
        let above = f64::from(note) + f64::from(sample.transpose) + f64::from(finetune) / 128.0;
        match song.rules {
            Rules::XmLinear => LINEAR_MIDDLE_C - 64.0 * (above - MIDDLE_C),
            // Its notes were read from periods, and go back to the same.
            Rules::Mod => AMIGA_MIDDLE_C * libm::exp2((MIDDLE_C - above) / 12.0),
            Rules::XmAmiga => {
                let (whole, share) = (libm::floor(above) as i32, above - libm::floor(above));
                let [from, to] =
                    [0, 1].map(|up| f64::from(AMIGA_OCTAVE[whole.rem_euclid(12) as usize + up]));
                libm::ldexp(from + (to - from) * share, 4 - whole.div_euclid(12))
            }
        }
    }
}
