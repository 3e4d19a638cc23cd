//! The effects that act on one channel, and an XM's volume column.

use std::f64::consts::TAU;

use super::channel::{Bend, Channel};
use super::song::{Cell, Rules, Song};

/// What a channel's effects carry from row to row.
#[derive(Default)]
pub(super) struct Memory {
    /// The last value that was not zero, by effect. See [`Memory::recall`].
    values: std::collections::BTreeMap<[u8; 2], u8>,
    pub(super) goal_period: f64,
    vibrato: Wave,
    tremolo: Wave,
    retrigger_ticks: u8,
    tremor_ticks: u8,
}

impl Memory {
    /// `value`, or if that is zero the last one given to `effect`: a letter and a part of it.
    pub(super) fn recall(&mut self, effect: [u8; 2], value: u8) -> u8 {
        let kept = self.values.entry(effect).or_default();
        if value != 0 {
            *kept = value;
        }
        *kept
    }

    /// Gives the sample at which the note of `cell` starts.
    pub(super) fn start_note(&mut self, cell: Cell) -> usize {
        self.vibrato.restart();
        self.tremolo.restart();
        if cell.effect == b'9' { usize::from(self.recall(*b"9 ", cell.value)) << 8 } else { 0 }
    }

    pub(super) fn start_instrument(&mut self) {
        (self.retrigger_ticks, self.tremor_ticks) = (0, 0);
    }
}

/// The swing of a vibrato or a tremolo.
#[derive(Default)]
struct Wave {
    shape: u8,
    speed: u8,
    depth: u8,
    /// Out of 64.
    phase: u8,
    /// Where the last swing left it.
    height: f64,
}

impl Wave {
    fn set(&mut self, speed: u8, depth: u8) {
        self.speed = if speed == 0 { self.speed } else { speed };
        self.depth = if depth == 0 { self.depth } else { depth };
    }

    fn restart(&mut self) {
        self.height = 0.0;
        if self.shape & 4 == 0 {
            self.phase = 0;
        }
    }

    /// Up to four times the depth, either way. It stands still on a row's first tick.
    fn swing(&mut self, rules: Rules, tick: u8) -> f64 {
        if tick == 0 {
            return if rules == Rules::Mod { 0.0 } else { self.height };
        }
        let turn = f64::from(self.phase) / 64.0;
        self.phase = (self.phase + self.speed) % 64;
        let height = match self.shape & 3 {
            0 => libm::sin(TAU * turn),
            1 => 2.0 * libm::fmod(turn + 0.5, 1.0) - 1.0,
            _ => -libm::copysign(1.0, turn - 0.5),
        };
        self.height = height * f64::from(self.depth) * 4.0;
        self.height
    }
}

/// How far a slide's `value` moves: up by its high digit, or else down by its low one.
pub(super) fn slide(value: u8) -> i32 {
    if value >> 4 == 0 { -i32::from(value) } else { i32::from(value >> 4) }
}

impl<'a> Channel<'a> {
    /// Plays `tick` of a row that lasts `speed` ticks.
    pub(super) fn play(&mut self, song: &'a Song, cell: Cell, tick: u8, speed: u8) -> Bend {
        let is_delayed = cell.effect == b'E' && cell.value >> 4 == 0xD;
        let is_start = tick == if is_delayed { cell.value & 15 } else { 0 };
        if is_start {
            self.strike(song, cell);
            if is_delayed && tick > 0 && song.rules != Rules::Mod && !cell.key_off {
                self.restart(song, 0);
                self.press();
            }
        }
        let mut bend = Bend::default();
        self.volume_column(song.rules, cell.volume, is_start, tick, &mut bend);
        self.effect(song, cell, tick, speed, &mut bend);
        (self.volume, self.pan) = (self.volume.clamp(0, 64), self.pan.clamp(0, 255));
        bend
    }

    fn volume_column(&mut self, rules: Rules, byte: u8, is_start: bool, tick: u8, bend: &mut Bend) {
        let (low, amount) = (byte & 15, i32::from(byte & 15));
        match byte >> 4 {
            1..=5 if is_start => self.volume = i32::from(byte) - 0x10,
            6 if tick > 0 => self.volume -= amount,
            7 if tick > 0 => self.volume += amount,
            8 if is_start => self.volume -= amount,
            9 if is_start => self.volume += amount,
            0xA => self.memory.vibrato.set(low, 0),
            0xB => self.vibrate(rules, low, tick, bend),
            0xC if is_start => self.pan = amount << 4,
            0xD if tick > 0 => self.pan -= amount,
            0xE if tick > 0 => self.pan += amount,
            0xF => self.glide(low << 4, tick),
            _ => {}
        }
    }

    fn effect(&mut self, song: &Song, cell: Cell, tick: u8, speed: u8, bend: &mut Bend) {
        let (rules, value, high, low) = (song.rules, cell.value, cell.value >> 4, cell.value & 15);
        match cell.effect {
            b'0' if tick > 0 => {
                // FastTracker counts a row's ticks downwards.
                let count = if rules == Rules::Mod { tick } else { speed.saturating_sub(tick) };
                bend.semitones = [0, high, low][usize::from(count % 3)];
            }
            b'1' if tick > 0 => self.bend_by(rules, *b"1 ", value, -4.0),
            b'2' if tick > 0 => self.bend_by(rules, *b"2 ", value, 4.0),
            b'3' => self.glide(value, tick),
            b'4' => self.vibrate(rules, value, tick, bend),
            b'5' => self.glide(0, tick),
            b'6' => self.vibrate(rules, 0, tick, bend),
            b'7' => {
                self.memory.tremolo.set(high, low);
                bend.volume = self.memory.tremolo.swing(rules, tick);
            }
            b'8' if tick == 0 => self.pan = value.into(),
            b'C' if tick == 0 => self.volume = value.into(),
            b'E' => self.extended_effect(song, cell, tick),
            b'K' if tick == value => self.release(),
            b'L' if tick == 0 => self.envelope_ticks = [value.into(); 2],
            b'P' if tick > 0 => self.pan += slide(self.memory.recall(*b"P ", value)),
            b'R' => self.retrigger(cell, tick),
            b'T' => {
                let value = self.memory.recall(*b"T ", value);
                let (on, off) = ((value >> 4) + 1, (value & 15) + 1);
                let count = &mut self.memory.tremor_ticks;
                *count = if tick > 0 { *count % (on + off) + 1 } else { *count };
                bend.volume = if *count > on { -64.0 } else { 0.0 };
            }
            b'X' if tick == 0 && high == 1 => self.bend_by(rules, *b"X1", low, -1.0),
            b'X' if tick == 0 && high == 2 => self.bend_by(rules, *b"X2", low, 1.0),
            _ => {}
        }
        if matches!(cell.effect, b'5' | b'6' | b'A') && tick > 0 {
            self.volume += slide(self.amount(rules, *b"A ", value));
        }
    }

    fn extended_effect(&mut self, song: &Song, cell: Cell, tick: u8) {
        let (rules, low) = (song.rules, cell.value & 15);
        match cell.value >> 4 {
            1 if tick == 0 => self.bend_by(rules, *b"E1", low, -4.0),
            2 if tick == 0 => self.bend_by(rules, *b"E2", low, 4.0),
            4 => self.memory.vibrato.shape = low,
            7 => self.memory.tremolo.shape = low,
            8 if tick == 0 => self.pan = i32::from(low) * 17,
            9 if low > 0 && tick.is_multiple_of(low) && (tick > 0 || rules == Rules::Mod) => {
                self.is_retriggered = true;
                self.press();
            }
            0xA if tick == 0 => self.volume += i32::from(self.amount(rules, *b"EA", low)),
            0xB if tick == 0 => self.volume -= i32::from(self.amount(rules, *b"EB", low)),
            0xC if tick == low => self.volume = 0,
            _ => {}
        }
    }

    /// The amount of a slide. Only an XM remembers the last.
    fn amount(&mut self, rules: Rules, effect: [u8; 2], value: u8) -> u8 {
        if rules == Rules::Mod { value } else { self.memory.recall(effect, value) }
    }

    fn bend_by(&mut self, rules: Rules, effect: [u8; 2], value: u8, unit: f64) {
        // ProTracker's slides stop at the ends of its three octaves.
        let (least, most) = if rules == Rules::Mod { (452.0, 3424.0) } else { (1.0, 31_999.0) };
        let is_inside = (least - 1.0..=most + 1.0).contains(&self.period);
        let (least, most) = if is_inside { (least, most) } else { (1.0, 31_999.0) };
        let change = unit * f64::from(self.amount(rules, effect, value));
        self.period = (self.period + change).clamp(least, most);
    }

    fn glide(&mut self, value: u8, tick: u8) {
        let most = 4.0 * f64::from(self.memory.recall(*b"3 ", value));
        if tick > 0 {
            self.period += (self.memory.goal_period - self.period).clamp(-most, most);
        }
    }

    fn vibrate(&mut self, rules: Rules, value: u8, tick: u8, bend: &mut Bend) {
        self.memory.vibrato.set(value >> 4, value & 15);
        bend.period = 2.0 * self.memory.vibrato.swing(rules, tick);
    }

    fn retrigger(&mut self, cell: Cell, tick: u8) {
        let change = self.memory.recall(*b"Rx", cell.value >> 4);
        let every_ticks = self.memory.recall(*b"Ry", cell.value & 15);
        if tick == 0 && cell.volume != 0 {
            return;
        }
        self.memory.retrigger_ticks += 1;
        if self.memory.retrigger_ticks >= every_ticks {
            self.memory.retrigger_ticks = 0;
            self.volume = match change {
                1..=5 => self.volume - (1 << (change - 1)),
                6 => self.volume * 2 / 3,
                7 => self.volume / 2,
                9..=13 => self.volume + (1 << (change - 9)),
                14 => self.volume * 3 / 2,
                15 => self.volume * 2,
                _ => self.volume,
            };
            self.is_retriggered = true;
        }
    }
}
