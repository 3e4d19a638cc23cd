//! Every situation that a player can get into, and whether each leads to the ending.
//!
//! A situation is an entrance, the door that a fall leads back to, and the counts of all the facts.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use pockstep::table::Name;

use super::locks::Locks;
use super::rehearsal::Rehearsal;
use super::room::{self, Outcome};
use super::sets::{Set, Sets};
use super::{Counts, Proof, Spot, Stuck};

/// About a gigabyte.
const MAX_SETS_SIZE: usize = 24_000_000;

/// The entrance that a visit ends at, and the door that was passed on the way, if one was.
type Exit = (usize, Option<usize>);

/// A spot, and what comes of entering there.
struct Entrance {
    spot: Spot,
    /// The facts that its room knows of.
    facts: Vec<usize>,
    /// The counts of those with which it has been acted out.
    rehearsed: Set,
    outcomes: Vec<(Counts, Exit, Outcome)>,
    /// What those outcomes change, and the same backwards.
    changes: BTreeMap<Exit, [Set; 2]>,
}

/// An entrance and a door, with all the counts that a player can have there.
struct Station {
    entrance: usize,
    door: usize,
    reached: Set,
}

/// That `station` came to have `reached`, by `exit` from the station `from`, which had `source`.
struct Growth {
    station: usize,
    reached: Set,
    from: usize,
    source: Set,
    exit: Exit,
}

pub(super) struct Search<'a, 't> {
    rehearsal: Rehearsal<'a, 't>,
    locks: &'a Locks,
    words: &'a HashMap<Name, String>,
    sets: Sets,
    entrances: Vec<Entrance>,
    spots: HashMap<Spot, usize>,
    stations: Vec<Station>,
    history: Vec<Growth>,
}

impl<'a, 't> Search<'a, 't> {
    pub(super) fn new(
        rehearsal: Rehearsal<'a, 't>,
        locks: &'a Locks,
        words: &'a HashMap<Name, String>,
    ) -> Self {
        let (mut sets, (entrances, spots, history)) = (Sets::new(), Default::default());
        let reached = sets.single((0..locks.facts.len()).map(|fact| (fact, 0)));
        let stations = vec![Station { entrance: 0, door: 0, reached }];
        let mut search =
            Self { rehearsal, locks, words, sets, entrances, spots, stations, history };
        search.entrance(Spot::NewGame);
        search
    }

    /// Finds every situation.
    pub(super) fn explore(&mut self) -> Result<(), Stuck> {
        let (mut open, mut numbers) = (BTreeSet::from([0]), BTreeMap::new());
        // Finishing the earliest first keeps the sets alike, and so small.
        while let Some(from) = open.pop_first() {
            let Station { entrance, door, reached: source } = self.stations[from];
            self.rehearse(entrance, source)?;
            for (&exit, &[changes, _]) in &self.entrances[entrance].changes {
                let door = exit.1.unwrap_or(door);
                let entrance =
                    if self.entrances[exit.0].spot == Spot::Fallen { door } else { exit.0 };
                let station = *numbers.entry((entrance, door)).or_insert_with(|| {
                    self.stations.push(Station { entrance, door, reached: Set::EMPTY });
                    self.stations.len() - 1
                });
                let arriving = self.sets.apply(source, changes);
                let reached = self.sets.union(self.stations[station].reached, arriving);
                if std::mem::replace(&mut self.stations[station].reached, reached) != reached {
                    self.history.push(Growth { station, reached, from, source, exit });
                    open.insert(station);
                }
            }
        }
        Ok(())
    }

    /// Works back from the endings, and sees whether that reaches every situation.
    pub(super) fn judge(&mut self) -> Result<Proof, Stuck> {
        let Some(ending) = self.history.iter().find(|it| self.spot(it.station) == Spot::Won) else {
            let lasts = self.stations.iter().enumerate().filter(|it| it.1.reached != Set::EMPTY);
            let lasts =
                lasts.map(|(station, it)| (station, self.sets.bounds(it.reached)[1].clone()));
            let furthest = lasts.max_by_key(|it| it.1.iter().filter(|&&count| count > 0).count());
            let steps = furthest.map(|(station, counts)| self.steps_to(station, counts));
            let problem = "the game cannot be finished. A player gets this far:".into();
            return Err(Stuck { problem, steps: steps.unwrap_or_default() });
        };
        let [least, _] = self.sets.bounds(ending.reached);
        let (plan, winning) = (self.steps_to(ending.station, least), self.winning());
        for &Growth { station, reached, .. } in &self.history {
            let lost = self.sets.minus(reached, winning[self.stations[station].entrance]);
            if lost != Set::EMPTY {
                let ([least, _], place) = (self.sets.bounds(lost), self.place(self.spot(station)));
                let problem = format!("a player {place} can no longer finish, after this:");
                return Err(Stuck { problem, steps: self.steps_to(station, least) });
            }
        }
        Ok(Proof { situations: self.sets.total(self.stations.iter().map(|it| it.reached)), plan })
    }

    /// For each entrance, the counts with which the game can be finished from there. No one should
    /// need to fall to get on, so `Spot::Fallen` has none.
    fn winning(&mut self) -> Vec<Set> {
        let (sets, count) = (&mut self.sets, self.entrances.len());
        let (mut reached, mut winning, mut ways_in) =
            (vec![Set::EMPTY; count], vec![Set::EMPTY; count], vec![Vec::new(); count]);
        for station in &self.stations {
            reached[station.entrance] = sets.union(reached[station.entrance], station.reached);
        }
        for (from, entrance) in self.entrances.iter().enumerate() {
            entrance
                .changes
                .iter()
                .for_each(|(exit, changes)| ways_in[exit.0].push((from, changes[1])));
        }
        let won = self.spots[&Spot::Won];
        let mut open = BTreeSet::from([won]);
        winning[won] = reached[won];
        while let Some(to) = open.pop_last() {
            for &(from, changes) in &ways_in[to] {
                let before = sets.apply(winning[to], changes);
                let before = sets.common(before, reached[from]);
                let all = sets.union(winning[from], before);
                if std::mem::replace(&mut winning[from], all) != all {
                    open.insert(from);
                }
            }
        }
        winning
    }

    /// Acts a room out with each of `counts` that differs, in what it knows of, from those before.
    fn rehearse(&mut self, entrance: usize, counts: Set) -> Result<(), Stuck> {
        let Entrance { spot, ref facts, rehearsed, .. } = self.entrances[entrance];
        let (facts, refusal) = (facts.clone(), |problem| Stuck { problem, steps: Vec::new() });
        if self.sets.size() > MAX_SETS_SIZE {
            return Err(refusal(
                "the game has too many situations to try; keep fewer gates open for good".into(),
            ));
        }
        let wanted = self.sets.single(facts.iter().map(|&fact| (fact, 0)));
        let all = self.sets.project(counts, wanted);
        let new = self.sets.minus(all, rehearsed);
        self.entrances[entrance].rehearsed = self.sets.union(all, rehearsed);
        for known in self.sets.members(new) {
            let outcomes = room::explore(&mut self.rehearsal, spot, &facts, &known);
            let crowded =
                || refusal(format!("the room {} has too many states to try", self.place(spot)));
            for outcome in outcomes.ok_or_else(crowded)? {
                let exit = (self.entrance(outcome.spot), outcome.door.map(|it| self.entrance(it)));
                let Entrance { changes, outcomes, .. } = &mut self.entrances[entrance];
                let both = [(&known, &outcome.counts), (&outcome.counts, &known)];
                for (changes, (from, to)) in changes.entry(exit).or_default().iter_mut().zip(both) {
                    let change = self.sets.change(&facts, from, to);
                    *changes = self.sets.union(*changes, change);
                }
                outcomes.push((known.clone(), exit, outcome));
            }
        }
        Ok(())
    }

    fn entrance(&mut self, spot: Spot) -> usize {
        *self.spots.entry(spot).or_insert_with(|| {
            let (facts, (rehearsed, outcomes, changes)) =
                (self.locks.facts_at(spot), Default::default());
            self.entrances.push(Entrance { spot, facts, rehearsed, outcomes, changes });
            self.entrances.len() - 1
        })
    }

    fn spot(&self, station: usize) -> Spot {
        self.entrances[self.stations[station].entrance].spot
    }

    /// What is done, on the way by which `counts` first came to `station`, that changes a fact.
    fn steps_to(&self, mut station: usize, mut counts: Counts) -> Vec<String> {
        let mut steps = Vec::new();
        while let Some(growth) = (self.history.iter())
            .find(|it| it.station == station && self.sets.contains(it.reached, &counts))
        {
            let Entrance { facts, outcomes, .. } =
                &self.entrances[self.stations[growth.from].entrance];
            let mut ways = outcomes.iter().filter(|it| it.1 == growth.exit).filter_map(
                |(known, _, outcome)| {
                    let mut before = counts.clone();
                    facts.iter().zip(known).for_each(|(&fact, &count)| before[fact] = count);
                    let fits = facts.iter().map(|&fact| &counts[fact]).eq(&outcome.counts);
                    (fits && self.sets.contains(growth.source, &before))
                        .then_some((before, outcome))
                },
            );
            let (before, outcome) = ways.next().expect("an outcome made it grow");
            for deed in outcome.deeds.iter().rev() {
                let named =
                    deed.changes.iter().filter_map(|(name, by)| Some((self.words.get(name)?, by)));
                let changes: String = named.map(|(word, by)| format!(", {word} {by:+}")).collect();
                steps.push(format!("{}: {}{changes}", self.word(deed.map), deed.what));
            }
            (station, counts) = (growth.from, before);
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
