//! The recent past, for rewinding.

use std::collections::VecDeque;

use crate::AnyMachine;

const SNAPSHOT_EVERY_TICKS: u32 = 4;
const MAX_SNAPSHOTS: usize = 60 * 60 / SNAPSHOT_EVERY_TICKS as usize;
/// Over 30 seconds of a world that fills a handheld's memory.
const MAX_BYTES: usize = 128 << 20;

#[derive(Default)]
pub(super) struct History {
    snapshots: VecDeque<Vec<u8>>,
    size_bytes: usize,
}

impl History {
    /// Call it before each tick.
    pub fn remember(&mut self, machine: &dyn AnyMachine) {
        if !machine.now().is_multiple_of(SNAPSHOT_EVERY_TICKS) {
            return;
        }
        let mut snapshot = machine.snapshot();
        snapshot.shrink_to_fit();
        self.size_bytes += snapshot.len();
        self.snapshots.push_back(snapshot);
        while self.snapshots.len() > MAX_SNAPSHOTS || self.size_bytes > MAX_BYTES {
            self.size_bytes -= self.snapshots.pop_front().map_or(0, |oldest| oldest.len());
        }
    }

    pub fn take_newest(&mut self) -> Option<Vec<u8>> {
        self.snapshots.pop_back().inspect(|newest| self.size_bytes -= newest.len())
    }
}
