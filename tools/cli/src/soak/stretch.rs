//! One stretch of random play from a snapshot, and what goes wrong in it.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Result;
use pockstep::math::Random;
use pockstep::target::Input;
use pockstep_emulators::Plan;
use pockstep_emulators::mgba::Crash;
use serde::Serialize;

use super::exits::{self, Screen};
use super::player;
use crate::rig;
use crate::verify::{Cost, HASH_EVERY_TICKS, Moment, Trial};

/// Even a short soak has this many stretches, so that it covers the replay.
const MIN_STRETCHES: u64 = 24;
/// The most snapshots that are kept.
const MAX_STARTS: usize = 500;

pub(super) struct Stretch {
    /// How many ticks of the replay come before it.
    pub(super) start: usize,
    pub(super) ticks: usize,
    pub(super) seed: u32,
}

/// Shares `ticks` among stretches that start evenly along a replay of `replay_ticks`.
pub(super) fn share_out(ticks: u64, seed: u32, replay_ticks: usize) -> Vec<Stretch> {
    let (mut random, mut left, mut lengths) = (Random::new(seed), ticks, Vec::new());
    while left > 0 {
        // Most last about a minute. A few last ten, for what takes long to fill or to overflow.
        let length = if random.chance(2) { 36_000 } else { random.range(600..=6000) as u64 };
        let length = length.min(ticks.div_ceil(MIN_STRETCHES)).min(left);
        lengths.push(length as usize);
        left -= length;
    }
    let (count, starts) = (lengths.len(), lengths.len().min(MAX_STARTS));
    let stretch = |(number, ticks)| {
        let start = number * starts / count * replay_ticks / (starts - 1).max(1);
        Stretch { start, ticks, seed: random.bits() }
    };
    lengths.into_iter().enumerate().map(stretch).collect()
}

/// What can go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Panic,
    Limit,
    Stuck,
    Difference,
    Lag,
}

pub(super) struct Fault {
    pub(super) kind: Kind,
    pub(super) problem: String,
    /// What leads to it, from the stretch's start.
    pub(super) inputs: Vec<Input>,
}

#[derive(Default)]
pub(super) struct Ending {
    pub(super) played_ticks: u64,
    pub(super) screens: BTreeMap<Screen, u64>,
    pub(super) faults: Vec<Fault>,
    pub(super) cost: Cost,
}

impl Stretch {
    /// Plays on the desktop, and then on the trial's handheld, if it has one. `known` are the
    /// screens that the replay shows.
    pub(super) fn play(
        &self,
        trial: &Trial<'_>,
        from: &Moment,
        known: &BTreeSet<Screen>,
    ) -> Result<Ending> {
        let inputs = Vec::from_iter(player::inputs(self.seed).take(self.ticks));
        let plan = Plan {
            storage: &from.storage,
            start: (self.start > 0).then_some(&*from.snapshot),
            inputs: &inputs,
            hash_every_ticks: HASH_EVERY_TICKS,
        };
        let mut machine = rig::start(trial.cartridge, trial.pack, &plan)?;
        // Each input is noted before it is played, so this ends with one that panics.
        let (mut ending, mut history) = (Ending::default(), Vec::new());
        let result = catch_unwind(AssertUnwindSafe(|| {
            if plan.start.is_some() {
                // Filling the caches after a restore is no lag of the game's.
                machine.picture();
            }
            for input in &inputs {
                history.push(*input);
                machine.step(input);
                ending.played_ticks += 1;
                *ending.screens.entry(exits::screen(machine.as_ref())).or_default() += 1;
            }
            exits::search(machine.as_mut(), known, !self.seed, &mut history)
        }));

        let up_to = |tick: u32| inputs[..tick as usize - self.start].to_vec();
        let mut fail = |kind, problem, inputs| ending.faults.push(Fault { kind, problem, inputs });
        for notice in machine.notices() {
            fail(Kind::Limit, notice.trouble.to_string(), up_to(notice.tick));
        }
        let has_panicked = result.is_err();
        match result {
            Ok(None) => {}
            Ok(Some(problem)) => fail(Kind::Stuck, problem, history),
            Err(cause) => {
                fail(Kind::Panic, format!("the game panics: {}", words(&*cause)), history)
            }
        }
        if trial.rig.image().is_none() || has_panicked {
            trial.bar.inc(self.ticks as u64);
            return Ok(ending);
        }

        let target = trial.rig.target();
        match trial.play(&plan).map_err(anyhow::Error::downcast::<Crash>) {
            Ok((difference, cost)) => {
                if let Some(difference) = difference {
                    let problem = format!("on {target}, {difference}");
                    fail(Kind::Difference, problem, up_to(difference.tick));
                }
                if let Some(tick) = cost.first_lag_tick {
                    fail(Kind::Lag, format!("a lag frame on {target}"), up_to(tick));
                }
                ending.cost = cost;
            }
            Err(Ok(Crash { tick, message, .. })) => {
                let problem = format!("the game stops on {target}: {message}");
                fail(Kind::Panic, problem, inputs[..tick].to_vec());
            }
            Err(Err(error)) => return Err(error),
        }
        Ok(ending)
    }
}

fn words(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it left no message")
}
