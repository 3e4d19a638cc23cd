//! What the engine promises of every game, provided that the game keeps all it knows in its world.

use anyhow::{Result, anyhow, bail, ensure};
use pockstep::target::Input;
use pockstep_desktop::{AnyMachine, picture_hash};

use crate::verify::Part;

/// These are prime, so that they fall on every beat of a game's own rhythms in turn.
const REWIND_TICKS: usize = 97;
const COLD_EVERY_TICKS: usize = 7;

/// Makes a machine that has just been switched on.
pub(super) type PowerOn<'a> = &'a dyn Fn() -> Box<dyn AnyMachine>;

/// Going back to a snapshot and playing on gives the same hashes, in the same machine or a new one.
pub(super) fn rewinding(power_on: PowerOn<'_>, inputs: &[Input]) -> Result<()> {
    let help = "help: keep all that changes in the world, not in a static, and have `State` write \
                and read all of it";
    let mut machine = power_on();
    for inputs in inputs.chunks(REWIND_TICKS) {
        let (start, snapshot) = (machine.now(), machine.snapshot());
        let worlds = trail(machine.as_mut(), inputs);
        let picture = picture_hash(machine.picture());
        for (again, how) in [(machine.as_mut(), "rewinding"), (power_on().as_mut(), "a restart")] {
            let unreadable = |_| anyhow!("the snapshot of tick {start} cannot be read\n{help}");
            again.restore(&snapshot).map_err(unreadable)?;
            let cause = format!("after {how} from the snapshot of tick {start}\n{help}");
            if let Some(ticks) = parting(&worlds, &trail(again, inputs)) {
                bail!("the world of tick {} differs {cause}", start + ticks);
            }
            let is_same = picture_hash(again.picture()) == picture;
            ensure!(is_same, "the picture of tick {} differs {cause}", again.now());
        }
    }
    Ok(())
}

/// The picture is what empty caches would give.
pub(super) fn cold_cache(power_on: PowerOn<'_>, inputs: &[Input]) -> Result<()> {
    let (mut warm, mut cold) = (power_on(), power_on());
    for inputs in inputs.chunks(COLD_EVERY_TICKS) {
        for machine in [&mut warm, &mut cold] {
            inputs.iter().for_each(|input| machine.step(input));
        }
        cold.forget_pictures();
        if let Some(Part::Picture { x, y, .. }) = Part::in_picture(warm.picture(), cold.picture()) {
            bail!(
                "pixel ({x}, {y}) of tick {} depends on earlier frames\n\
                 help: draw from the world alone, and put all that a canvas shows into its key",
                warm.now()
            );
        }
    }
    Ok(())
}

/// Who is looking makes no difference to the world.
pub(super) fn two_viewers(power_on: PowerOn<'_>, inputs: &[Input]) -> Result<()> {
    let [first, second] = [0, 1].map(|seat| {
        let mut machine = power_on();
        machine.set_viewer(seat);
        trail(machine.as_mut(), inputs)
    });
    let Some(tick) = parting(&first, &second) else { return Ok(()) };
    bail!(
        "the world of tick {tick} differs between the viewers of seats 0 and 1\n\
         help: let `draw` change nothing, not even a `Cell` or a static"
    )
}

/// The world's hash after each of `inputs`.
fn trail(machine: &mut dyn AnyMachine, inputs: &[Input]) -> Vec<u64> {
    let step = |input| {
        machine.step(input);
        machine.world_hash()
    };
    inputs.iter().map(step).collect()
}

/// After how many ticks two trails first differ.
fn parting(one: &[u64], other: &[u64]) -> Option<u32> {
    (1..)
        .zip(one.iter().zip(other))
        .find_map(|(ticks, (one, other))| (one != other).then_some(ticks))
}
