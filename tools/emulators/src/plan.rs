//! What every emulator is asked to do, and what it tells.

use std::ops::ControlFlow;

use pockstep::target::{Input, Picture, Samples};

/// A run from power-on.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    /// What storage holds at power-on, as in a `.sav` file. Empty means blank.
    pub storage: &'a [u8],
    /// A snapshot to restore before the first tick.
    pub start: Option<&'a [u8]>,
    /// One input for each tick.
    pub inputs: &'a [Input],
    /// The world is hashed, off the clock, after every this many ticks and after the last.
    pub hash_every_ticks: usize,
}

/// One tick as the emulated hardware presented it.
#[derive(Clone, Copy, Debug)]
pub struct Observation<'a> {
    /// How many of the plan's inputs have been played, so 1 for the first.
    pub tick: usize,
    /// The picture drawn from the world after this tick.
    pub picture: &'a Picture,
    /// The samples mixed for this tick.
    pub samples: &'a Samples,
    /// The world's hash, on the ticks that the plan asks for it.
    pub world_hash: Option<u64>,
    /// The cycles for which the processor was not asleep.
    pub busy_cycles: u32,
    /// How many extra frames of the display this tick took.
    pub lag_frames: u32,
}

/// Is shown every tick in order, and can end the run early.
pub type Observer<'a> = &'a mut dyn FnMut(&Observation<'_>) -> ControlFlow<()>;

/// What a run left behind.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// What storage holds, as in a `.sav` file.
    pub storage: Vec<u8>,
    /// The lines of the emulator's log.
    pub log: Vec<String>,
    /// The most stack that was in use.
    pub stack_bytes: usize,
}
