//! Very large sets of counts, as list decision diagrams.
//!
//! A set is a tree with a level for each fact, in which equal branches are kept once. So side quests
//! that have nothing to do with one another add to its size, where they multiply its members.

use std::cmp::Ordering;
use std::vec;
use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::Counts;

/// A set, by the number of its first node. Equal sets have equal numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Set(u32);

impl Set {
    pub(super) const EMPTY: Self = Self(0);
    /// What is below the last level.
    const END: Self = Self(1);
}

/// The members whose `fact` has `count` and that go on as in `below`, and then those of `others`,
/// in which that count is higher.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Node {
    fact: u16,
    count: u16,
    below: Set,
    others: Set,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    Union,
    Minus,
    Project,
    Apply,
}

pub(super) struct Sets {
    nodes: Vec<Node>,
    numbers: FxHashMap<Node, Set>,
    results: FxHashMap<(Operation, Set, Set), Set>,
}

impl Sets {
    pub(super) fn new() -> Self {
        let (numbers, results) = Default::default();
        Self { nodes: vec![Node::default(); 2], numbers, results }
    }

    /// How much it holds, which is a measure of its memory.
    pub(super) fn size(&self) -> usize {
        self.nodes.len() + self.results.len()
    }

    /// The set of one member, given as each fact in rising order with its count.
    pub(super) fn single(&mut self, member: impl DoubleEndedIterator<Item = (usize, u16)>) -> Set {
        member.rfold(Set::END, |below, (fact, count)| {
            self.make(Node { fact: fact as u16, count, below, others: Set::EMPTY })
        })
    }

    /// The change of `facts` from one set of counts to another. Changes can be united.
    pub(super) fn change(&mut self, facts: &[usize], from: &[u16], to: &[u16]) -> Set {
        self.single((0..facts.len()).flat_map(|it| [(facts[it], from[it]), (facts[it], to[it])]))
    }

    pub(super) fn union(&mut self, one: Set, other: Set) -> Set {
        if one == other || one == Set::EMPTY || other == Set::EMPTY {
            return Set(one.0.max(other.0));
        }
        self.remembered(Operation::Union, one, other, |sets, a, b| {
            let (first, below, others) = match a.count.cmp(&b.count) {
                Ordering::Less => (a, a.below, sets.union(a.others, other)),
                Ordering::Greater => (b, b.below, sets.union(one, b.others)),
                Ordering::Equal => {
                    (a, sets.union(a.below, b.below), sets.union(a.others, b.others))
                }
            };
            sets.make(Node { below, others, ..first })
        })
    }

    pub(super) fn minus(&mut self, one: Set, other: Set) -> Set {
        if one == other || one == Set::EMPTY {
            return Set::EMPTY;
        } else if other == Set::EMPTY {
            return one;
        }
        self.remembered(Operation::Minus, one, other, |sets, a, b| {
            let (below, others) = match a.count.cmp(&b.count) {
                Ordering::Less => (a.below, sets.minus(a.others, other)),
                Ordering::Greater => return sets.minus(one, b.others),
                Ordering::Equal => (sets.minus(a.below, b.below), sets.minus(a.others, b.others)),
            };
            sets.make(Node { below, others, ..a })
        })
    }

    pub(super) fn common(&mut self, one: Set, other: Set) -> Set {
        let only = self.minus(one, other);
        self.minus(one, only)
    }

    /// The members of `set`, cut down to the facts of the one member of `facts`.
    pub(super) fn project(&mut self, set: Set, facts: Set) -> Set {
        if set == Set::EMPTY || facts == Set::END {
            return Set(set.0.min(Set::END.0));
        }
        self.remembered(Operation::Project, set, facts, |sets, node, wanted| {
            let others = sets.project(node.others, facts);
            if node.fact < wanted.fact {
                let below = sets.project(node.below, facts);
                return sets.union(below, others);
            }
            let below = sets.project(node.below, wanted.below);
            sets.make(Node { below, others, ..node })
        })
    }

    /// All that `changes` make of the members of `set`.
    pub(super) fn apply(&mut self, set: Set, changes: Set) -> Set {
        if set == Set::EMPTY || changes == Set::EMPTY {
            return Set::EMPTY;
        } else if changes == Set::END {
            return set;
        }
        self.remembered(Operation::Apply, set, changes, |sets, node, from| {
            if node.fact < from.fact {
                let (below, others) =
                    (sets.apply(node.below, changes), sets.apply(node.others, changes));
                return sets.make(Node { below, others, ..node });
            } else if node.count < from.count {
                return sets.apply(node.others, changes);
            } else if node.count > from.count {
                return sets.apply(set, from.others);
            }
            let (mut all, mut rest) = (sets.apply(node.others, from.others), from.below);
            while rest != Set::EMPTY {
                let to = sets.node(rest);
                let below = sets.apply(node.below, to.below);
                let changed = sets.make(Node { below, others: Set::EMPTY, ..to });
                (all, rest) = (sets.union(all, changed), to.others);
            }
            all
        })
    }

    pub(super) fn contains(&self, set: Set, member: &[u16]) -> bool {
        let step = |set, &count| self.choices(set).find(|it| it.count == count).map(|it| it.below);
        member.iter().try_fold(set, step) == Some(Set::END)
    }

    /// Every member of a small set.
    pub(super) fn members(&self, set: Set) -> Vec<Counts> {
        if set == Set::END {
            return vec![Counts::default()];
        }
        let joined = |node: Node| {
            self.members(node.below)
                .into_iter()
                .map(move |rest| [&[node.count], &*rest].concat().into())
        };
        self.choices(set).flat_map(joined).collect()
    }

    /// The first and the last member of a set that is not empty.
    pub(super) fn bounds(&self, set: Set) -> [Counts; 2] {
        [true, false].map(|is_first| {
            let pick =
                |set| if is_first { self.choices(set).next() } else { self.choices(set).last() };
            std::iter::successors(pick(set), |node| pick(node.below)).map(|it| it.count).collect()
        })
    }

    /// How many members `all` have between them.
    pub(super) fn total(&self, all: impl Iterator<Item = Set>) -> u64 {
        // A node is made after those that it leads to.
        let mut sizes = vec![0u64, 1];
        for node in &self.nodes[2..] {
            sizes.push(sizes[node.below.0 as usize].saturating_add(sizes[node.others.0 as usize]));
        }
        all.fold(0, |total, set| total.saturating_add(sizes[set.0 as usize]))
    }

    fn node(&self, set: Set) -> Node {
        self.nodes[set.0 as usize]
    }

    /// The nodes of the first level of `set`.
    fn choices(&self, set: Set) -> impl Iterator<Item = Node> {
        let first = |set: Set| (set.0 > Set::END.0).then(|| self.node(set));
        std::iter::successors(first(set), move |node| first(node.others))
    }

    fn make(&mut self, node: Node) -> Set {
        if node.below == Set::EMPTY {
            return node.others;
        }
        *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            Set(self.nodes.len() as u32 - 1)
        })
    }

    fn remembered(
        &mut self,
        operation: Operation,
        one: Set,
        other: Set,
        work: impl FnOnce(&mut Self, Node, Node) -> Set,
    ) -> Set {
        if let Some(&known) = self.results.get(&(operation, one, other)) {
            return known;
        }
        let result = work(self, self.node(one), self.node(other));
        self.results.insert((operation, one, other), result);
        result
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    type Plain = BTreeSet<Counts>;

    #[test]
    fn every_operation_agrees_with_plain_sets() {
        let (mut sets, mut seed) = (Sets::new(), 1u32);
        let mut random = |length| -> Plain {
            let mut count = || {
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                (seed >> 16) as u16 % 3
            };
            (0..count() * 15).map(|_| (0..length).map(|_| count()).collect()).collect()
        };
        for _ in 0..200 {
            let (one, other, changes) = (random(4), random(4), random(4));
            let [a, b] = [&one, &other].map(|plain| {
                plain.iter().fold(Set::EMPTY, |all, it| {
                    let single = sets.single(it.iter().copied().enumerate());
                    sets.union(all, single)
                })
            });
            let c = changes.iter().fold(Set::EMPTY, |all, it| {
                let change = sets.change(&[1, 3], &it[..2], &it[2..]);
                sets.union(all, change)
            });
            let facts = sets.single([(1, 0), (2, 0)].into_iter());
            let pairs = one.iter().flat_map(|it| changes.iter().map(move |change| (it, change)));
            let applied = pairs.filter(|(it, change)| [it[1], it[3]] == change[..2]);
            for (set, plain) in [
                (sets.union(a, b), &one | &other),
                (sets.minus(a, b), &one - &other),
                (sets.common(a, b), &one & &other),
                (sets.project(a, facts), one.iter().map(|it| it[1..3].into()).collect()),
                (
                    sets.apply(a, c),
                    applied.map(|(it, to)| [it[0], to[2], it[2], to[3]].into()).collect(),
                ),
            ] {
                assert!(sets.members(set).iter().eq(&plain));
                assert_eq!(sets.total([set].into_iter()), plain.len() as u64);
                assert!(other.iter().all(|it| sets.contains(set, it) == plain.contains(it)));
                let bounds = sets.bounds(set);
                assert!(
                    plain.first().into_iter().chain(plain.last()).zip(&bounds).all(|(a, b)| a == b)
                );
            }
        }
    }
}
