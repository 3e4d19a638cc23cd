//! Turns each tick's ledger into a table of scopes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pockstep::bytemuck::Zeroable;
use pockstep::profile::{Ledger, MAX_SCOPES};
use serde::Serialize;

use super::Profile;
use super::program::Program;

/// One scope, in one place among the others. Its cycles include those of the scopes inside it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Scope {
    /// What the source calls it.
    pub name: String,
    /// The names of the scopes around it, the outermost first, and then its own.
    pub path: Vec<String>,
    /// How often it was opened in all.
    pub calls: u64,
    /// Its cycles in the mean tick.
    pub mean_cycles: u32,
    /// Its cycles in the tick that is the worst of the image that ships.
    pub worst_frame_cycles: u32,
    /// The most cycles that it took in any tick.
    pub worst_cycles: u32,
    /// The first tick in which it took so many.
    pub worst_tick: u32,
}

/// What each account gained in each tick.
pub(super) struct History {
    ledger: Ledger,
    calls: [u64; MAX_SCOPES + 1],
    untimed_calls: u64,
    cycles: Vec<Vec<u32>>,
}

impl History {
    pub(super) fn new() -> Self {
        let (ledger, calls) = (Ledger::zeroed(), [0; _]);
        Self { ledger, calls, untimed_calls: 0, cycles: Vec::new() }
    }

    /// Takes the ledger as a tick left it.
    pub(super) fn add(&mut self, ledger: &Ledger, is_counted: bool) {
        let before = std::mem::replace(&mut self.ledger, *ledger);
        if is_counted {
            let pairs = ledger.accounts.iter().zip(&before.accounts).take(ledger.last as usize + 1);
            let gains = pairs.zip(&mut self.calls).map(|((now, then), calls)| {
                *calls += u64::from(now.calls.wrapping_sub(then.calls));
                now.cycles.wrapping_sub(then.cycles)
            });
            self.cycles.push(gains.collect());
            self.untimed_calls +=
                u64::from(ledger.untimed_calls.wrapping_sub(before.untimed_calls));
        }
    }

    /// Gives its scopes to `profile`, which knows its worst tick.
    pub(super) fn report(&self, program: &Program<'_>, profile: &mut Profile) {
        let mut paths = vec![Vec::new()];
        for account in self.ledger.accounts.iter().skip(1).take(self.ledger.last as usize) {
            let mut path = paths.get(usize::from(account.parent)).cloned().unwrap_or_default();
            path.push(program.text(account.name_at, account.name_bytes));
            paths.push(path);
        }
        // A name can be at several addresses, and so have several accounts.
        let first_of = |path: &[String]| paths.iter().position(|other| other == path);
        let firsts = paths.iter().enumerate().filter(|&(at, path)| first_of(path) == Some(at));
        let mut scopes: Vec<Scope> = (firsts.skip(1))
            .map(|(_, path)| {
                let accounts = (0..paths.len()).filter(|&at| paths[at] == *path);
                self.total(path, &accounts.collect::<Vec<_>>(), profile)
            })
            .filter(|scope| scope.calls > 0)
            .collect();
        let ranks = scopes.iter().map(|it| (it.path.clone(), Reverse(it.worst_frame_cycles)));
        let ranks: BTreeMap<_, _> = ranks.collect();
        scopes.sort_by_cached_key(|Scope { path, .. }| {
            let outer = (1..=path.len()).map(|depth| &path[..depth]);
            outer.map(|path| (ranks.get(path), first_of(path))).collect::<Vec<_>>()
        });
        (profile.scopes, profile.untimed_scope_calls) = (scopes, self.untimed_calls);
    }

    fn total(&self, path: &[String], accounts: &[usize], profile: &Profile) -> Scope {
        let name = path.last().cloned().unwrap_or_default();
        let calls = accounts.iter().map(|&at| self.calls[at]).sum();
        let mut scope = Scope { name, path: path.into(), calls, ..Scope::default() };
        let mut total_cycles = 0;
        for (tick, gains) in (profile.first_tick..).zip(&self.cycles) {
            let cycles: u32 = accounts.iter().filter_map(|&at| gains.get(at)).sum();
            total_cycles += u64::from(cycles);
            if cycles > scope.worst_cycles {
                (scope.worst_cycles, scope.worst_tick) = (cycles, tick);
            }
            if profile.worst_tick == Some(tick) {
                scope.worst_frame_cycles = cycles;
            }
        }
        Scope { mean_cycles: (total_cycles / u64::from(profile.ticks)) as u32, ..scope }
    }
}
