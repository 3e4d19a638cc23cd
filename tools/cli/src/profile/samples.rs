//! Turns samples into a tree of calls and a list of functions.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use pockstep_emulators::Sample;
use serde::Serialize;

use super::Profile;
use super::program::Program;
use super::unwind::{CallStack, Unwinder};

/// Stands in for the callers of an interrupt, and of assembly that hides its return address.
const NO_CALLER: &str = "(caller unknown)";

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
}

impl<'a> Sampler<'a> {
    pub(super) fn new(program: &'a Program<'a>) -> Result<Self> {
        let unwinder = Unwinder::new(program.unwind_tables())?;
        Ok(Self { program, unwinder, cycles: HashMap::new() })
    }

    pub(super) fn add(&mut self, sample: &Sample<'_>) {
        *self.cycles.entry(self.unwinder.unwind(sample)).or_default() += u64::from(sample.cycles);
    }

    /// Gives `profile` its calls and its functions.
    pub(super) fn report(self, profile: &mut Profile) {
        let addresses = self.cycles.keys().flat_map(|stack| stack.addresses.iter().copied());
        let addresses = addresses.collect::<BTreeSet<_>>().into_iter();
        let names: HashMap<_, _> =
            addresses.map(|at| (at, self.program.functions_at(at))).collect();

        let mut totals = BTreeMap::<&str, (u64, u64)>::new();
        for (stack, &cycles) in &self.cycles {
            let path = stack.addresses.iter().rev().flat_map(|at| &names[at]).map(String::as_str);
            let mut path: Vec<&str> = path.collect();
            // A closure has the name of the function that it is in.
            path.dedup();
            for &name in path.iter().collect::<BTreeSet<_>>() {
                let (own, total) = totals.entry(name).or_default();
                *own += if path.last() == Some(&name) { cycles } else { 0 };
                *total += cycles;
            }
            if !stack.is_whole {
                path.insert(0, NO_CALLER);
            }
            profile.calls.add(&path, cycles);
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
