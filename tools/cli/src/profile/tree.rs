//! Cycles by the way that they were reached.

use std::collections::BTreeMap;

/// A function or a scope, and what it called.
#[derive(Default)]
pub(super) struct Tree {
    /// Its own and its children's.
    pub cycles: u64,
    pub children: BTreeMap<String, Tree>,
}

impl Tree {
    /// Adds `cycles` to everything along `path`.
    pub(super) fn add(&mut self, path: &[impl AsRef<str>], cycles: u64) {
        self.cycles += cycles;
        if let Some((name, rest)) = path.split_first() {
            self.children.entry(name.as_ref().into()).or_default().add(rest, cycles);
        }
    }

    /// Its children, the costliest first.
    pub(super) fn ranked(&self) -> Vec<(&String, &Self)> {
        let mut children: Vec<_> = self.children.iter().collect();
        children.sort_by_key(|(_, child)| std::cmp::Reverse(child.cycles));
        children
    }
}
