//! Plays a module once through, and writes down what each channel does at the console's ticks.
//!
//! A module has ticks of its own, of 2.5 s over its BPM. Each takes effect at the console's tick
//! that is nearest to its exact time, so the tempo holds whichever of the two is the faster.

use std::collections::HashMap;

use pockstep::audio::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK};

use super::channel::Channel;
use super::effects::slide;
use super::song::{Cell, Song};
use crate::music::sampled::TICKS_PER_SECOND;

pub(super) const MAX_SECONDS: usize = 600;
/// A slide can run far past any note. It is held at this many samples for each of the mixer's.
const MAX_STEP: f64 = 48.0;

/// What a channel plays during one of the console's ticks.
#[derive(Clone, Copy)]
pub(super) struct Instant {
    pub(super) sample: usize,
    pub(super) position: f64,
    /// How far the position moves for each of the mixer's samples.
    pub(super) step: f64,
    pub(super) gains: [f64; 2],
    pub(super) is_onset: bool,
    /// The mixer's sample at which an effect starts the sample over. A fast roll is heard as a
    /// pitch, so it cannot wait for the nearest tick.
    pub(super) retrigger_at: Option<usize>,
}

impl Instant {
    /// Where it is in the sample, at the mixer's sample `index`.
    pub(super) fn place(&self, index: usize) -> f64 {
        match self.retrigger_at.and_then(|at| index.checked_sub(at)) {
            Some(since) => self.step * since as f64,
            None => self.position + self.step * index as f64,
        }
    }
}

/// A whole module, played.
pub(super) struct Performance {
    /// Every tick of each channel that is ever heard.
    pub(super) channels: Vec<Vec<Option<Instant>>>,
    pub(super) length_ticks: usize,
    pub(super) loop_tick: usize,
}

struct Player<'a> {
    song: &'a Song,
    channels: Vec<Channel<'a>>,
    heard: Vec<Vec<Option<Instant>>>,
    /// For each channel, the retrigger that falls in the next tick to be heard.
    retriggers: Vec<Option<usize>>,
    /// For each channel, the row where its pattern loop starts and the laps that are left.
    loops: Vec<(usize, u8)>,
    speed: u8,
    bpm: u16,
    /// From 0 to 64.
    volume: i32,
    /// In the console's ticks.
    time: f64,
}

/// Plays until a row comes round again, or the song stops. None if that takes too long.
pub(super) fn perform(song: &Song) -> Option<Performance> {
    let mut player = Player {
        song,
        channels: (0..song.channels).map(|index| Channel::new(song, index)).collect(),
        heard: vec![Vec::new(); song.channels],
        retriggers: vec![None; song.channels],
        loops: vec![(0, 0); song.channels],
        speed: song.speed,
        bpm: song.bpm,
        volume: 64,
        time: 0.0,
    };
    let (mut place, mut first_heard) = ((0, 0), HashMap::new());
    let loop_tick = loop {
        let now = player.heard[0].len();
        if player.loops.iter().all(|&(_, laps)| laps == 0)
            && let Some(then) = first_heard.insert(place, now)
        {
            break then;
        }
        let cells = player.rows(place.0).nth(place.1)?;
        if cells.iter().any(|cell| (cell.effect, cell.value) == (b'F', 0)) {
            break now;
        }
        player.play_row(cells);
        if player.time > MAX_SECONDS as f64 * TICKS_PER_SECOND {
            return None;
        }
        place = player.after(place, cells);
    };
    let length_ticks = player.heard[0].len();
    player.heard.retain(|ticks| ticks.iter().any(Option::is_some));
    Some(Performance { channels: player.heard, length_ticks, loop_tick })
}

impl<'a> Player<'a> {
    fn rows(&self, order: usize) -> std::slice::Chunks<'a, Cell> {
        self.song.patterns[usize::from(self.song.orders[order])].chunks(self.song.channels)
    }

    fn play_row(&mut self, cells: &[Cell]) {
        let mut repeats = 0;
        for cell in cells {
            match (cell.effect, cell.value) {
                (b'F', speed @ ..32) => self.speed = speed,
                (b'F', bpm) => self.bpm = bpm.into(),
                (b'G', volume) => self.volume = volume.min(64).into(),
                (b'E', value @ 0xE0..=0xEF) => repeats = value & 15,
                _ => {}
            }
        }
        for repeat in 0..=repeats {
            for tick in 0..self.speed {
                // A row that is held strikes no notes again.
                self.play_tick(cells, if repeat > 0 && tick == 0 { self.speed } else { tick });
                self.time += 2.5 / f64::from(self.bpm) * TICKS_PER_SECOND;
                while self.heard[0].len() as f64 + 0.5 < self.time {
                    self.listen();
                }
            }
        }
    }

    fn play_tick(&mut self, cells: &[Cell], tick: u8) {
        for (channel, &cell) in self.channels.iter_mut().zip(cells) {
            if cell.effect == b'H' && tick > 0 {
                let change = slide(channel.memory.recall(*b"H ", cell.value));
                self.volume = (self.volume + change).clamp(0, 64);
            }
            let bend = channel.play(self.song, cell, tick, self.speed);
            channel.sound(self.song.rules, bend, f64::from(self.volume) / 64.0);
        }
        for index in 0..self.channels.len() {
            if std::mem::take(&mut self.channels[index].is_retriggered) {
                self.retrigger(index);
            }
        }
    }

    /// Starts a channel's sample over at the exact time, which is within half a tick of the next
    /// one to be heard.
    fn retrigger(&mut self, index: usize) {
        let (channel, heard) = (&mut self.channels[index], &mut self.heard[index]);
        let ahead = libm::floor((self.time - heard.len() as f64) * SAMPLES_PER_TICK as f64);
        match heard.last_mut() {
            // A note that starts in this tick, or one that has run out, has nothing to cut into.
            _ if channel.is_onset || channel.position.is_none() => channel.restart(self.song, 0),
            _ if ahead >= 0.0 => self.retriggers[index] = Some(ahead as usize),
            Some(Some(last)) => {
                last.retrigger_at = Some(SAMPLES_PER_TICK - -ahead as usize);
                let sample = channel.sample.map(|sample| &self.song.samples[sample]);
                channel.position = sample.and_then(|sample| sample.wrap(last.step * -ahead));
            }
            _ => channel.restart(self.song, 0),
        }
    }

    /// Writes down one of the console's ticks.
    fn listen(&mut self) {
        for (index, (channel, heard)) in self.channels.iter_mut().zip(&mut self.heard).enumerate() {
            let retrigger_at = self.retriggers[index].take();
            let is_onset = std::mem::take(&mut channel.is_onset);
            let Some((sample, position)) = channel.sample.zip(channel.position) else {
                heard.push(None);
                continue;
            };
            let step = (channel.output.rate_hz / f64::from(SAMPLE_RATE_HZ)).min(MAX_STEP);
            let gains = channel.output.gains;
            let instant = Instant { sample, position, step, gains, is_onset, retrigger_at };
            heard.push((gains != [0.0; 2]).then_some(instant));
            channel.position = self.song.samples[sample].wrap(instant.place(SAMPLES_PER_TICK));
        }
    }

    /// The order and the row that follow those of `cells`.
    fn after(&mut self, (order, row): (usize, usize), cells: &[Cell]) -> (usize, usize) {
        let (mut to_order, mut to_row, mut back_to) = (None, None, None);
        for (cell, (start, laps)) in cells.iter().zip(&mut self.loops) {
            match (cell.effect, cell.value) {
                (b'B', order) => (to_order, to_row) = (Some(order.into()), None),
                (b'D', row) => to_row = Some(usize::from((row >> 4) * 10 + (row & 15))),
                (b'E', 0x60) => *start = row,
                (b'E', value @ 0x61..=0x6F) => {
                    *laps = laps.checked_sub(1).unwrap_or(value & 15);
                    back_to = (*laps > 0).then_some(*start).or(back_to);
                }
                _ => {}
            }
        }
        if to_order.is_none() && to_row.is_none() {
            let next = back_to.unwrap_or(row + 1);
            if next < self.rows(order).len() {
                return (order, next);
            }
        }
        self.loops.fill((0, 0));
        let order = to_order.unwrap_or(order + 1);
        let order = if order < self.song.orders.len() { order } else { self.song.restart };
        (order, to_row.filter(|&row| row < self.rows(order).len()).unwrap_or(0))
    }
}
