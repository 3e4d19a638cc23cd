//! A game on the desktop, beside mGBA playing its ROM.
//!
//! These are times on one core of this machine, so no goal is held against them.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use pockstep::target::Input;
use pockstep_emulators::{Plan, mgba};
use pockstep_images::Image;

use crate::Row;

/// The mean tick of `plan` in microseconds, as `step` plays it and as mGBA plays `rom`. Each call of
/// `step` must make the tick's picture and sound.
pub fn beside_mgba(
    name: &'static str,
    plan: &Plan,
    rom: &Image,
    step: impl FnMut(&Input),
) -> Result<Row> {
    let a_tick = |time: Duration| (time / plan.inputs.len().max(1) as u32).as_micros() as u32;
    let start = ThreadTime::now();
    plan.inputs.iter().for_each(step);
    let ours = a_tick(start.elapsed());

    // The harness's first tick loads the emulator, and its last hashes the world.
    let (mut start, mut elapsed) = (None, Duration::ZERO);
    mgba::play(rom, plan, &mut |seen| {
        if seen.world_hash.is_none() {
            elapsed = start.get_or_insert_with(ThreadTime::now).elapsed();
        }
        ControlFlow::Continue(())
    })?;
    Ok(Row { name, ours, peer: Some(a_tick(elapsed)), unit: "us", goal: None })
}
