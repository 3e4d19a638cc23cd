//! Playing a target and the desktop in step.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use pockstep::Pack;
use pockstep::target::Input;
use pockstep_desktop::AnyMachine;
use pockstep_desktop::replay::Replay;
use pockstep_emulators::{Observation, Outcome, Plan};

use super::{Cost, Difference, Part, Stretch, Verdict};
use crate::{Cartridge, Rig, rig, terminal};

/// Hashing the world takes an emulator as long as several ticks.
pub(crate) const HASH_EVERY_TICKS: usize = 60;

/// Plays `stretches` of `replay` on `rig` and on the desktop with `pack`, a stretch to a core.
/// Both sides start each from the same desktop snapshot.
pub fn compare(
    cartridge: &Cartridge,
    pack: Pack,
    replay: &Replay,
    rig: &Rig<'_>,
    stretches: Vec<Stretch>,
) -> Result<Verdict> {
    let inputs: Vec<Input> = replay.inputs().collect();
    let ticks = stretches.iter().map(|stretch| stretch.places().len() as u64).sum();
    let bar = terminal::progress(format!("Verifying on {}", rig.target()), ticks);
    let trial = Trial { cartridge, pack, rig, bar };
    let storage = replay.header.storage();
    let whole = Plan { storage, start: None, inputs: &inputs, hash_every_ticks: HASH_EVERY_TICKS };
    let moments = trial.moments(&whole, stretches.iter().map(|it| it.places().start).collect())?;
    let results = on_all_cores(&stretches, |stretch| {
        let (places, mut plan) = (stretch.places(), whole);
        if places.start > 0 {
            let moment = &moments[&places.start];
            (plan.start, plan.storage) = (Some(&*moment.snapshot), &*moment.storage);
        }
        plan.inputs = &inputs[places];
        trial.play(&plan)
    });

    let (mut difference, mut cost) = (None, Cost::default());
    for result in results {
        let (found, spent) = result?;
        difference = difference.or(found);
        cost.add(&spent);
    }
    let cost = rig.target().budget_cycles().map(|budget_cycles| Cost { budget_cycles, ..cost });
    Ok(Verdict { target: rig.target(), stretches, difference, cost })
}

/// A target, and the desktop to hold it against.
pub(crate) struct Trial<'a> {
    pub(crate) cartridge: &'a Cartridge,
    pub(crate) pack: Pack,
    pub(crate) rig: &'a Rig<'a>,
    pub(crate) bar: ProgressBar,
}

/// All that a run can be taken up from.
pub(crate) struct Moment {
    pub(crate) snapshot: Vec<u8>,
    pub(crate) storage: Vec<u8>,
}

/// The desktop, where a run in step left it.
struct Ending {
    desktop: Box<dyn AnyMachine>,
    played_ticks: usize,
    difference: Option<Difference>,
    outcome: Outcome,
}

impl Trial<'_> {
    /// The first difference in `plan`, and what the ticks up to it cost.
    pub(crate) fn play(&self, plan: &Plan<'_>) -> Result<(Option<Difference>, Cost)> {
        let mut cost = Cost::default();
        let mut end = self.in_step(plan, |desktop, seen| {
            self.bar.inc(1);
            // A restore empties the caches, and refilling them is no cost of the game's.
            if plan.start.is_none() || seen.tick > 1 {
                cost.count(desktop.now(), seen);
            }
            Part::between(desktop, seen)
        })?;
        cost.stack_bytes = end.outcome.stack_bytes;
        let difference = match end.difference {
            Some(difference) => Some(self.trace(plan, end.played_ticks, difference)?),
            None if end.desktop.is_saving() => None,
            None => Part::in_storage(&end.desktop.storage(), &end.outcome.storage)
                .map(|part| Difference { tick: end.desktop.now(), part }),
        };
        Ok((difference, cost))
    }

    /// Finds the tick at which the worlds parted, if they did before `difference` showed.
    fn trace(
        &self,
        plan: &Plan<'_>,
        played_ticks: usize,
        difference: Difference,
    ) -> Result<Difference> {
        // One run that hashes every tick since the last equal hash costs less than halving would.
        let equal_ticks = (played_ticks - 1) / HASH_EVERY_TICKS * HASH_EVERY_TICKS;
        let suspect = &plan.inputs[equal_ticks..played_ticks];
        let moment = &self.moments(plan, [equal_ticks].into())?[&equal_ticks];
        let (storage, start) = (&moment.storage, Some(&*moment.snapshot));
        let near = Plan { storage, start, inputs: suspect, hash_every_ticks: 1 };
        let in_world =
            |desktop: &mut dyn AnyMachine, seen: &Observation<'_>| Part::in_world(desktop, seen);
        let mut parting = None;
        if equal_ticks > 0 {
            parting = self.in_step(&near, in_world)?.difference;
        }
        // A cause that no snapshot holds shows only in a run from the beginning.
        if equal_ticks == 0 || (parting.is_none() && matches!(difference.part, Part::World { .. }))
        {
            let far = Plan { inputs: &plan.inputs[..played_ticks], hash_every_ticks: 1, ..*plan };
            parting = self.in_step(&far, in_world)?.difference;
        }
        Ok(parting.unwrap_or(difference))
    }

    /// Plays `plan` on both sides until `judge` finds a difference.
    fn in_step(
        &self,
        plan: &Plan<'_>,
        mut judge: impl FnMut(&mut dyn AnyMachine, &Observation<'_>) -> Option<Part>,
    ) -> Result<Ending> {
        let mut desktop = rig::start(self.cartridge, self.pack, plan)?;
        let (mut played_ticks, mut difference) = (0, None);
        let outcome = self.rig.play(plan, &mut |seen| {
            desktop.step(&plan.inputs[played_ticks]);
            played_ticks += 1;
            let part = judge(desktop.as_mut(), seen);
            difference = part.map(|part| Difference { tick: desktop.now(), part });
            if difference.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let is_over = difference.is_some() || played_ticks == plan.inputs.len();
        ensure!(is_over, "{} stopped after tick {}", self.rig.target(), desktop.now());
        Ok(Ending { desktop, played_ticks, difference, outcome })
    }

    /// Where the desktop is after each of these counts of `plan`'s ticks.
    pub(crate) fn moments(
        &self,
        plan: &Plan<'_>,
        ticks: BTreeSet<usize>,
    ) -> Result<BTreeMap<usize, Moment>> {
        let (mut desktop, mut played) = (rig::start(self.cartridge, self.pack, plan)?, 0);
        let reach = |tick| {
            plan.inputs[played..tick].iter().for_each(|input| desktop.step(input));
            played = tick;
            (tick, Moment { snapshot: desktop.snapshot(), storage: desktop.storage() })
        };
        Ok(ticks.into_iter().map(reach).collect())
    }
}

/// The result of `work` for each of `jobs`, in their order.
pub(crate) fn on_all_cores<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.map_while(|number| Some((number, work(jobs.get(number)?)))).collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from).min(jobs.len());
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        let done = workers.into_iter().map(|worker| worker.join());
        done.flat_map(|done| done.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
