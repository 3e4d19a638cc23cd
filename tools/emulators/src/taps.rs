//! What a profiler takes from an emulator.

use anyhow::Result;
use pockstep::bytemuck::pod_read_unaligned;
use pockstep::profile::{self, Ledger};
use pockstep_images::Image;

/// The processor at one moment. Taking it changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    /// The tick that is running, so 1 for the first.
    pub tick: usize,
    /// The busy cycles since the last sample.
    pub cycles: u32,
    /// `r0` to `r15`, the last of which is the address of the next instruction.
    pub registers: [u32; 16],
    /// From the stack pointer to the top of the stack, or empty if it points elsewhere.
    pub stack: &'a [u8],
}

/// What one tick cost.
#[derive(Clone, Copy, Debug)]
pub struct Lap<'a> {
    /// How many of the plan's inputs have been played. Lap 0 is the moment before the first.
    pub tick: usize,
    /// The cycles for which the processor was not asleep.
    pub busy_cycles: u32,
    /// How many extra frames of the display it took.
    pub lag_frames: u32,
    /// The totals of the scopes, if the image has any.
    pub ledger: Option<&'a Ledger>,
}

/// Where a profiled run's findings go.
pub struct Taps<'a> {
    /// Is shown every lap in order.
    pub laps: &'a mut dyn FnMut(&Lap<'_>),
    /// Is shown samples, if any are wanted.
    pub samples: Option<&'a mut dyn FnMut(&Sample<'_>)>,
}

impl Taps<'_> {
    /// Ends a lap of `image`, whose RAM `read` reads by address and length.
    pub(crate) fn finish_lap(
        &mut self,
        image: &Image,
        (tick, busy_cycles, lag_frames): (usize, u32, u32),
        read: impl FnOnce(u32, usize) -> Result<Vec<u8>>,
    ) -> Result<()> {
        let symbol = image.symbols.iter().find(|symbol| symbol.name == profile::SYMBOL);
        let bytes = symbol.map(|symbol| read(symbol.address, size_of::<Ledger>())).transpose()?;
        let ledger = bytes.map(|bytes| pod_read_unaligned(&bytes));
        (self.laps)(&Lap { tick, busy_cycles, lag_frames, ledger: ledger.as_ref() });
        Ok(())
    }
}
