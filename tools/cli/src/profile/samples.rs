//! Turns samples into a tree of calls and a list of functions.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use pockstep_emulators::Sample;
use serde::Serialize;

use super::program::Program;
use super::spikes::{self, Spike};
use super::tree::Tree;
use super::unwind::{CallStack, Unwinder};
use super::{APART_TICKS, FrameTime, Profile};

/// Stands in for the callers of an interrupt, and of assembly that hides its return address.
const NO_CALLER: &str = "(caller unknown)";
const MAX_SPIKES: usize = 12;

/// A function's share of the mean tick, as sampled.
#[derive(Clone, Debug, Serialize)]
pub struct Function {
    /// Its path in the source.
    pub name: String,
    /// The cycles in its own code.
    pub self_cycles: u32,
    /// Those, and the cycles in all that it calls.
    pub total_cycles: u32,
}

pub(super) struct Sampler<'a> {
    program: &'a Program<'a>,
    unwinder: Unwinder,
    cycles: HashMap<CallStack, u64>,
    /// The samples of the tick in progress, and of the worst that were over budget.
    tick: Vec<(CallStack, u64)>,
    spikes: Vec<(FrameTime, Vec<(CallStack, u64)>)>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(program: &'a Program<'a>) -> Result<Self> {
        let unwinder = Unwinder::new(program.unwind_tables())?;
        Ok(Self { program, unwinder, cycles: HashMap::new(), tick: Vec::new(), spikes: Vec::new() })
    }

    pub(super) fn add(&mut self, sample: &Sample<'_>) {
        self.tick.push((self.unwinder.unwind(sample), sample.cycles.into()));
    }

    /// Ends the tick that the samples since the last call were of.
    pub(super) fn finish(&mut self, frame: FrameTime, budget_cycles: u32) {
        let rivals = |(other, _): &(FrameTime, _)| other.tick.abs_diff(frame.tick) < APART_TICKS;
        let is_beaten =
            |other: &(FrameTime, _)| rivals(other) && other.0.busy_cycles >= frame.busy_cycles;
        if frame.busy_cycles > budget_cycles && !self.spikes.iter().any(is_beaten) {
            self.spikes.retain(|other| !rivals(other));
            self.spikes.push((frame, self.tick.clone()));
            self.spikes.sort_by_key(|(frame, _)| Reverse(frame.busy_cycles));
            self.spikes.truncate(MAX_SPIKES);
        }
        for (stack, cycles) in self.tick.drain(..) {
            *self.cycles.entry(stack).or_default() += cycles;
        }
    }

    /// Gives `profile` its calls, its functions and its spikes.
    pub(super) fn report(self, profile: &mut Profile) {
        let addresses = self.cycles.keys().flat_map(|stack| stack.addresses.iter().copied());
        let addresses = addresses.collect::<BTreeSet<_>>().into_iter();
        let names: HashMap<_, _> =
            addresses.map(|at| (at, self.program.functions_at(at))).collect();

        let path_of = |stack: &CallStack| {
            let path = stack.addresses.iter().rev().flat_map(|at| &names[at]).map(String::as_str);
            let mut path: Vec<&str> = path.collect();
            // A closure has the name of the function that it is in.
            path.dedup();
            if !stack.is_whole {
                path.insert(0, NO_CALLER);
            }
            path
        };

        let mut totals = BTreeMap::<&str, (u64, u64)>::new();
        for (stack, &cycles) in &self.cycles {
            let path = path_of(stack);
            for &name in path.iter().filter(|&&name| name != NO_CALLER).collect::<BTreeSet<_>>() {
                let (own, total) = totals.entry(name).or_default();
                *own += if path.last() == Some(&name) { cycles } else { 0 };
                *total += cycles;
            }
            profile.calls.add(&path, cycles);
        }
        for (frame, samples) in &self.spikes {
            let mut calls = Tree::default();
            samples.iter().for_each(|(stack, cycles)| calls.add(&path_of(stack), *cycles));
            let causes = spikes::causes(&calls, &profile.calls, profile.ticks);
            profile.spikes.push(Spike { tick: frame.tick, cycles: frame.busy_cycles, causes });
        }

        let mean = |cycles| (cycles / u64::from(profile.ticks)) as u32;
        let functions = totals.into_iter().map(|(name, (own, total))| Function {
            name: name.into(),
            self_cycles: mean(own),
            total_cycles: mean(total),
        });
        profile.functions = functions.filter(|function| function.total_cycles > 0).collect();
        profile.functions.sort_by_key(|function| Reverse(function.self_cycles));
    }
}
