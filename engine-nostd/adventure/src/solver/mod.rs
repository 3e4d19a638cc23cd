//! A proof that no order of play gets stuck. It runs on the host, in a test.
//!
//! It finds which flags and items open anything, from the maps and scripts. Then it tries every
//! order of getting and spending them, by acting each room out with the kit's own rules, and checks
//! that the script which says `finish` can be reached from every situation.
//! docs/adventure.md lists what it assumes.

mod blocks;
mod locks;
mod reach;
mod rehearsal;
mod room;
mod scripts;

use std::boxed::Box;
use std::collections::HashMap;
use std::string::String;
use std::vec::Vec;
use std::{fmt, format, vec};

use pockstep::prelude::*;
use pockstep::table::Name;

use crate::grid::Facing;
use crate::tables::Rules;
use locks::Locks;
use rehearsal::Rehearsal;
use room::Outcome;

/// The most situations that it will look at.
pub const MAX_SITUATIONS: usize = 8_000_000;

/// That a game can always be finished.
#[derive(Clone, Debug)]
pub struct Proof {
    /// How many different ways there are to be entering a room, with what has been done so far.
    pub situations: usize,
    /// One way to finish, which goes through the fewest rooms.
    pub plan: Vec<String>,
}

/// Why there is no proof.
#[derive(Clone, Debug)]
pub struct Stuck {
    /// What is wrong.
    pub problem: String,
    /// What a player does to get there.
    pub steps: Vec<String>,
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problem)?;
        self.steps.iter().try_for_each(|step| write!(f, "\n  {step}"))
    }
}

impl std::error::Error for Stuck {}

/// Proves that the game whose `game.toml` is `rules` can be finished, whatever the player does.
/// `content` and `words` are what `pockstep_content::build_with_words` gives.
pub fn solve(
    content: &Pack,
    rules: TableId<Rules>,
    words: &HashMap<Name, String>,
) -> Result<Proof, Stuck> {
    let words = words.clone();
    rehearsal::with_tick(*content, move |tick| {
        let locks = Locks::derive(tick.content(), rules);
        let mut search = Search::new(Rehearsal::new(tick, rules, &locks), &locks, &words);
        search.explore()?;
        search.judge()
    })
}

/// Where a room is entered, or how a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Spot {
    NewGame,
    Door {
        map: Name,
        place: Name,
    },
    Cell {
        map: Name,
        cell: Point,
        way: Facing,
    },
    Won,
    /// In a room that there is no way out of.
    Trapped {
        map: Name,
        cell: Point,
    },
}

/// How many the hero has of some of the flags and items that matter.
type Counts = Box<[u16]>;

/// A spot, with the outcomes of entering there for each state of what its room knows of.
struct Entrance {
    spot: Spot,
    facts: Vec<usize>,
    outcomes: HashMap<Counts, Vec<(u32, Outcome)>>,
}

#[derive(Clone, Copy)]
struct Situation {
    entrance: u32,
    counts: u32,
    /// The situation before it on the shortest way there, and which outcome of that it is.
    parent: (u32, u32),
}

struct Search<'a, 't> {
    rehearsal: Rehearsal<'a, 't>,
    locks: &'a Locks,
    words: &'a HashMap<Name, String>,
    entrances: Vec<Entrance>,
    spots: HashMap<Spot, u32>,
    counts: Vec<Counts>,
    count_numbers: HashMap<Counts, u32>,
    situations: Vec<Situation>,
    /// For each set of counts, the number of the situation at each entrance, or 0.
    numbers: Vec<Vec<u32>>,
    /// Pairs of a situation and one that leads to it.
    ways: Vec<(u32, u32)>,
}

impl<'a, 't> Search<'a, 't> {
    fn new(
        rehearsal: Rehearsal<'a, 't>,
        locks: &'a Locks,
        words: &'a HashMap<Name, String>,
    ) -> Self {
        let (entrances, spots, counts, count_numbers, numbers, ways) = Default::default();
        let situations = vec![Situation { entrance: 0, counts: 0, parent: (0, 0) }];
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
            ways,
        };
        search.entrance(Spot::NewGame);
        search.number_counts(vec![0; locks.facts.len()].into());
        search
    }

    /// Finds every situation, the nearest first.
    fn explore(&mut self) -> Result<(), Stuck> {
        let (mut number, mut known, mut next) = (0, Vec::new(), Vec::new());
        while let Some(&Situation { entrance, counts, .. }) = self.situations.get(number as usize) {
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
            next.extend(outcomes[&*known].iter().map(|(to, outcome)| {
                let changed = (*outcome.counts != *known).then(|| {
                    let mut all = self.counts[counts as usize].clone();
                    facts.iter().zip(&outcome.counts).for_each(|(&fact, &count)| all[fact] = count);
                    all
                });
                (*to, changed)
            }));
            for (which, (entrance, changed)) in (0..).zip(next.drain(..)) {
                let counts = changed.map_or(counts, |it| self.number_counts(it));
                self.note(Situation { entrance, counts, parent: (number, which) });
            }
            number += 1;
        }
        Ok(())
    }

    /// Acts a room out, unless that has been done with these counts.
    fn rehearse(&mut self, entrance: usize, known: &[u16]) -> Result<(), Stuck> {
        let Entrance { spot, facts, outcomes } = &self.entrances[entrance];
        if !outcomes.contains_key(known) {
            let outcomes =
                room::explore(&mut self.rehearsal, *spot, facts, known).ok_or_else(|| Stuck {
                    problem: format!("the room {} has too many states to try", self.place(*spot)),
                    steps: Vec::new(),
                })?;
            let outcomes = outcomes.into_iter().map(|it| (self.entrance(it.spot), it)).collect();
            self.entrances[entrance].outcomes.insert(known.into(), outcomes);
        }
        Ok(())
    }

    fn entrance(&mut self, spot: Spot) -> u32 {
        *self.spots.entry(spot).or_insert_with(|| {
            let facts = self.locks.facts_at(spot);
            self.entrances.push(Entrance { spot, facts, outcomes: HashMap::new() });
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

    fn note(&mut self, situation: Situation) {
        let numbers = &mut self.numbers[situation.counts as usize];
        numbers.resize(self.entrances.len(), 0);
        let number = &mut numbers[situation.entrance as usize];
        if *number == 0 {
            *number = self.situations.len() as u32;
            self.situations.push(situation);
        }
        self.ways.push((*number, situation.parent.0));
    }

    /// Works back from the endings, and sees whether that reaches every situation.
    fn judge(&mut self) -> Result<Proof, Stuck> {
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
            for deed in outcomes[&known][which as usize].1.deeds.iter().rev() {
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
            Spot::NewGame | Spot::Won => "at the start".into(),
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
