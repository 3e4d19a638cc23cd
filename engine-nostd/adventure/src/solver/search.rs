//! Every situation that a player can get into, and whether each leads to the ending.

use std::collections::HashMap;
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use pockstep::table::Name;

use super::locks::Locks;
use super::rehearsal::Rehearsal;
use super::room::{self, Outcome};
use super::{Counts, MAX_SITUATIONS, Proof, Spot, Stuck};

/// A spot, with the outcomes of entering there for each state of what its room knows of.
struct Entrance {
    spot: Spot,
    facts: Vec<usize>,
    /// With each, the numbers of its spot and its door.
    outcomes: HashMap<Counts, Vec<(u32, Option<u32>, Outcome)>>,
    /// The last doors with which it has been reached, each with its column of `Search::numbers`.
    columns: Vec<(u32, usize)>,
}

#[derive(Clone, Copy)]
struct Situation {
    entrance: u32,
    /// The entrance that a fall leads back to.
    door: u32,
    counts: u32,
    /// The situation before it on the shortest way there, and which outcome of that it is.
    parent: (u32, u32),
}

pub(super) struct Search<'a, 't> {
    rehearsal: Rehearsal<'a, 't>,
    locks: &'a Locks,
    words: &'a HashMap<Name, String>,
    entrances: Vec<Entrance>,
    spots: HashMap<Spot, u32>,
    counts: Vec<Counts>,
    count_numbers: HashMap<Counts, u32>,
    situations: Vec<Situation>,
    /// For each set of counts, the number of the situation in each column, or 0.
    numbers: Vec<Vec<u32>>,
    column_count: usize,
    /// Pairs of a situation and one that leads to it.
    ways: Vec<(u32, u32)>,
}

impl<'a, 't> Search<'a, 't> {
    pub(super) fn new(
        rehearsal: Rehearsal<'a, 't>,
        locks: &'a Locks,
        words: &'a HashMap<Name, String>,
    ) -> Self {
        let (entrances, spots, counts, count_numbers, numbers, ways) = Default::default();
        let situations = vec![Situation { entrance: 0, door: 0, counts: 0, parent: (0, 0) }];
        let mut search = Self {
            rehearsal,
            locks,
            words,
            entrances,
            spots,
            counts,
            count_numbers,
            situations,
            numbers,
            column_count: 0,
            ways,
        };
        search.entrance(Spot::NewGame);
        search.number_counts(vec![0; locks.facts.len()].into());
        search
    }

    /// Finds every situation, the nearest first.
    pub(super) fn explore(&mut self) -> Result<(), Stuck> {
        let (mut number, mut known, mut next) = (0, Vec::new(), Vec::new());
        while let Some(&Situation { entrance, door, counts, .. }) =
            self.situations.get(number as usize)
        {
            if self.situations.len() > MAX_SITUATIONS {
                let problem = format!(
                    "the game has over {MAX_SITUATIONS} situations; keep fewer gates open for good"
                );
                return Err(Stuck { problem, steps: Vec::new() });
            }
            known.clear();
            known.extend(
                self.entrances[entrance as usize]
                    .facts
                    .iter()
                    .map(|&it| self.counts[counts as usize][it]),
            );
            self.rehearse(entrance as usize, &known)?;
            let Entrance { facts, outcomes, .. } = &self.entrances[entrance as usize];
            next.extend(outcomes[&*known].iter().map(|(to, new_door, outcome)| {
                let changed = (*outcome.counts != *known).then(|| {
                    let mut all = self.counts[counts as usize].clone();
                    facts.iter().zip(&outcome.counts).for_each(|(&fact, &count)| all[fact] = count);
                    all
                });
                let (door, is_fall) = (new_door.unwrap_or(door), outcome.spot == Spot::Fallen);
                (if is_fall { door } else { *to }, door, is_fall, changed)
            }));
            for (which, (entrance, door, is_fall, changed)) in (0..).zip(next.drain(..)) {
                let counts = changed.map_or(counts, |it| self.number_counts(it));
                let to = self.note(Situation { entrance, door, counts, parent: (number, which) });
                // A fall must do no harm, but no one should need one to get on.
                if !is_fall {
                    self.ways.push((to, number));
                }
            }
            number += 1;
        }
        Ok(())
    }

    /// Acts a room out, unless that has been done with these counts.
    fn rehearse(&mut self, entrance: usize, known: &[u16]) -> Result<(), Stuck> {
        let Entrance { spot, facts, outcomes, .. } = &self.entrances[entrance];
        if !outcomes.contains_key(known) {
            let outcomes =
                room::explore(&mut self.rehearsal, *spot, facts, known).ok_or_else(|| Stuck {
                    problem: format!("the room {} has too many states to try", self.place(*spot)),
                    steps: Vec::new(),
                })?;
            let numbered =
                |it: Outcome| (self.entrance(it.spot), it.door.map(|door| self.entrance(door)), it);
            let outcomes = outcomes.into_iter().map(numbered).collect();
            self.entrances[entrance].outcomes.insert(known.into(), outcomes);
        }
        Ok(())
    }

    fn entrance(&mut self, spot: Spot) -> u32 {
        *self.spots.entry(spot).or_insert_with(|| {
            let facts = self.locks.facts_at(spot);
            self.entrances.push(Entrance {
                spot,
                facts,
                outcomes: HashMap::new(),
                columns: Vec::new(),
            });
            self.entrances.len() as u32 - 1
        })
    }

    fn number_counts(&mut self, counts: Counts) -> u32 {
        *self.count_numbers.entry(counts).or_insert_with_key(|counts| {
            self.counts.push(counts.clone());
            self.numbers.push(Vec::new());
            self.counts.len() as u32 - 1
        })
    }

    /// The number of `situation`, which is added if it is new.
    fn note(&mut self, situation: Situation) -> u32 {
        let columns = &mut self.entrances[situation.entrance as usize].columns;
        let known = columns.iter().find(|it| it.0 == situation.door).map(|it| it.1);
        let column = known.unwrap_or(self.column_count);
        if known.is_none() {
            columns.push((situation.door, column));
            self.column_count += 1;
        }
        let numbers = &mut self.numbers[situation.counts as usize];
        numbers.resize(self.column_count, 0);
        let number = &mut numbers[column];
        if *number == 0 {
            *number = self.situations.len() as u32;
            self.situations.push(situation);
        }
        *number
    }

    /// Works back from the endings, and sees whether that reaches every situation.
    pub(super) fn judge(&mut self) -> Result<Proof, Stuck> {
        let all = 0..self.situations.len();
        let mut open: Vec<_> = all.clone().filter(|&it| self.spot(it) == Spot::Won).collect();
        let Some(&ending) = open.first() else {
            let done = |it: &usize| {
                self.counts[self.situations[*it].counts as usize]
                    .iter()
                    .filter(|&&it| it > 0)
                    .count()
            };
            let steps = self.steps_to(all.rev().max_by_key(done).unwrap_or(0));
            return Err(Stuck {
                problem: "the game cannot be finished. A player gets this far:".into(),
                steps,
            });
        };
        // The ways into each situation, as a list threaded through `before`.
        let (mut last, mut before) =
            (vec![u32::MAX; all.len()], Vec::with_capacity(self.ways.len()));
        for (way, &(to, _)) in (0..).zip(&self.ways) {
            before.push(std::mem::replace(&mut last[to as usize], way));
        }
        let mut can_win = vec![false; all.len()];
        open.iter().for_each(|&it| can_win[it] = true);
        while let Some(situation) = open.pop() {
            let mut way = last[situation] as usize;
            while let Some(&(_, from)) = self.ways.get(way) {
                if !std::mem::replace(&mut can_win[from as usize], true) {
                    open.push(from as usize);
                }
                way = before[way] as usize;
            }
        }
        match can_win.iter().position(|can| !can) {
            None => Ok(Proof { situations: all.len(), plan: self.steps_to(ending) }),
            Some(lost) => {
                let problem = format!(
                    "a player {} can no longer finish, after this:",
                    self.place(self.spot(lost))
                );
                Err(Stuck { problem, steps: self.steps_to(lost) })
            }
        }
    }

    fn spot(&self, situation: usize) -> Spot {
        self.entrances[self.situations[situation].entrance as usize].spot
    }

    /// What is done, on the shortest way to `situation`, that changes a flag or an item.
    fn steps_to(&self, mut situation: usize) -> Vec<String> {
        let mut steps = Vec::new();
        while situation > 0 {
            let (parent, which) = self.situations[situation].parent;
            let Situation { entrance, counts, .. } = self.situations[parent as usize];
            let Entrance { facts, outcomes, .. } = &self.entrances[entrance as usize];
            let known: Counts = facts.iter().map(|&it| self.counts[counts as usize][it]).collect();
            for deed in outcomes[&known][which as usize].2.deeds.iter().rev() {
                let named =
                    deed.changes.iter().filter_map(|(name, by)| Some((self.words.get(name)?, by)));
                let changes: String = named.map(|(word, by)| format!(", {word} {by:+}")).collect();
                steps.push(format!("{}: {}{changes}", self.word(deed.map), deed.what));
            }
            situation = parent as usize;
        }
        steps.reverse();
        steps
    }

    fn place(&self, spot: Spot) -> String {
        match spot {
            Spot::NewGame | Spot::Won | Spot::Fallen => "at the start".into(),
            Spot::Door { map, place } => {
                format!("at `{}` of `{}`", self.word(place), self.word(map))
            }
            Spot::Cell { map, cell, .. } | Spot::Trapped { map, cell } => {
                format!("at cell ({}, {}) of `{}`", cell.x, cell.y, self.word(map))
            }
        }
    }

    fn word(&self, name: Name) -> &str {
        self.words.get(&name).map_or("?", String::as_str)
    }
}
