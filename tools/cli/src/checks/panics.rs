//! Mashing the buttons never panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use pockstep_desktop::AnyMachine;
use pockstep_desktop::replay::Replay;

use super::promises::PowerOn;
use super::{Script, mash};
use crate::output::Output;

/// From how many places along a script the buttons are mashed.
const DETOURS: usize = 12;
const DETOUR_TICKS: usize = 600;

/// Plays `script`, with detours of mashing from snapshots along it. What leads to a panic is
/// written to `evidence`, as a replay from power-on.
pub(super) fn search(
    power_on: PowerOn<'_>,
    script: &Script,
    seed: u32,
    evidence: &Path,
) -> Result<()> {
    // Each input is noted before it is played, so this ends with the one that panics.
    let mut history = Replay::new(script.header.clone());
    let Ok(result) =
        catch_unwind(AssertUnwindSafe(|| explore(power_on, script, seed, &mut history)))
    else {
        Output::create(evidence)?.write(history.to_string().as_bytes())?;
        bail!(
            "the game panics at tick {}\nhelp: see it again with `pockstep run {} --replay {}`",
            history.ticks(),
            script.header.game.as_deref().unwrap_or_default(),
            evidence.display()
        );
    };
    result
}

fn explore(power_on: PowerOn<'_>, script: &Script, seed: u32, history: &mut Replay) -> Result<()> {
    let play = |machine: &mut dyn AnyMachine, history: &mut Replay, input| {
        history.push(&input, 1);
        machine.step(&input);
    };
    let (mut main, mut mashing) = (power_on(), mash::inputs(seed));
    for leg in script.inputs.chunks(script.inputs.len().div_ceil(DETOURS).max(1)) {
        leg.iter().for_each(|&input| play(main.as_mut(), history, input));
        let (mut detour, so_far) = (power_on(), history.clone());
        let unreadable = |_| anyhow!("the snapshot of tick {} cannot be read", main.now());
        detour.restore(&main.snapshot()).map_err(unreadable)?;
        mashing.by_ref().take(DETOUR_TICKS).for_each(|input| play(detour.as_mut(), history, input));
        *history = so_far;
    }
    Ok(())
}
