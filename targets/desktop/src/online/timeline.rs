//! A match's machine: the ticks that are confirmed, and the guesses that run ahead of them.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::Result;
use pockstep::state::{Hasher, Sink};

use super::moves::Moves;
use crate::AnyMachine;
use crate::replay::{EXPECT_EVERY_TICKS, Error, Header, Recorder, Replay};

/// The machine as it was after a tick.
struct Moment {
    moves: Moves,
    snapshot: Vec<u8>,
    world_bytes: usize,
}

impl Moment {
    fn of(machine: &dyn AnyMachine, moves: Moves) -> Self {
        let snapshot = machine.snapshot();
        Self { moves, world_bytes: snapshot.len() - machine.record_bytes(), snapshot }
    }

    fn world_hash(&self) -> u64 {
        let mut hasher = Hasher::EMPTY;
        hasher.put(&self.snapshot[..self.world_bytes]);
        hasher.finish()
    }
}

pub(super) struct Timeline {
    pub machine: Box<dyn AnyMachine>,
    header: Header,
    /// Those of the confirmed ticks, and the world's hash before the first and after each.
    pub moves: Vec<Moves>,
    pub hashes: Vec<u64>,
    /// The last confirmed one, and then the guesses.
    moments: VecDeque<Moment>,
    recorder: Option<Recorder>,
    /// Why the recording has stopped, until that is told.
    pub recording_error: Option<Error>,
    pub rollbacks: u32,
}

impl Timeline {
    pub fn new(
        machine: Box<dyn AnyMachine>,
        header: Header,
        record: Option<&Path>,
    ) -> Result<Self> {
        let recorder = record.map(|path| Recorder::create(path, &header)).transpose()?;
        let start = Moment::of(machine.as_ref(), Moves::default());
        Ok(Self {
            machine,
            header,
            moves: Vec::new(),
            hashes: vec![start.world_hash()],
            moments: [start].into(),
            recorder,
            recording_error: None,
            rollbacks: 0,
        })
    }

    pub fn confirmed(&self) -> u32 {
        self.moves.len() as u32
    }

    pub fn guess(&mut self, moves: Moves) {
        self.machine.guess(&moves.input());
        self.moments.push_back(Moment::of(self.machine.as_ref(), moves));
    }

    /// Takes back the guesses after `tick`.
    pub fn rewind(&mut self, tick: u32) {
        let kept = tick.saturating_sub(self.confirmed()) as usize;
        if kept + 1 < self.moments.len() {
            self.moments.truncate(kept + 1);
            let taken_back = self.machine.take_back(&self.moments[kept].snapshot);
            taken_back.expect("a machine reads its own snapshots");
            self.rollbacks += 1;
        }
    }

    /// Makes the guesses up to `tick` final.
    pub fn confirm(&mut self, tick: u32) {
        while self.confirmed() < tick && self.moments.len() > 1 {
            self.moments.pop_front();
            let (moves, hash) = (self.moments[0].moves, self.moments[0].world_hash());
            self.moves.push(moves);
            self.hashes.push(hash);
            let is_noted = self.confirmed().is_multiple_of(EXPECT_EVERY_TICKS);
            let write = |recorder: &mut Recorder| {
                recorder.push(&moves.input())?;
                if is_noted { recorder.expect(hash) } else { Ok(()) }
            };
            if let Some(Err(error)) = self.recorder.as_mut().map(write) {
                (self.recorder, self.recording_error) = (None, Some(error));
            }
        }
    }

    /// The first `ticks` of the confirmed ticks, with this machine's hashes.
    pub fn replay(&self, ticks: u32) -> Replay {
        let (mut replay, ticks) = (Replay::new(self.header.clone()), ticks.min(self.confirmed()));
        for (tick, moves) in (1..=ticks).zip(&self.moves) {
            replay.push(&moves.input(), 1);
            if tick == ticks || tick.is_multiple_of(EXPECT_EVERY_TICKS) {
                replay.expect(self.hashes[tick as usize]);
            }
        }
        replay
    }
}
