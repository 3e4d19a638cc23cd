//! Tries everything that can be done in one visit to a room.

use std::collections::{HashSet, VecDeque};
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use pockstep::prelude::*;
use pockstep::table::Name;

use super::blocks::{self, Push};
use super::locks::is_clutter;
use super::reach::{Plan, Region, can_beat};
use super::rehearsal::{Rehearsal, Rest};
use super::{Counts, Spot};
use crate::floor::Cell;
use crate::grid::{Facing, Span, cell_of};
use crate::tables::{Attack, Gait, HAND, Style, lists};
use crate::world::footprint;

const MAX_STATES: usize = 20_000;
/// How many questions in a row are answered every way.
const MAX_ANSWERS: usize = 6;

/// A way that a visit can end.
pub(super) struct Outcome {
    pub(super) spot: Spot,
    /// The door that the hero has come through since, if any.
    pub(super) door: Option<Spot>,
    pub(super) counts: Counts,
    pub(super) deeds: Vec<Deed>,
}

/// Something done that changed a flag or an item.
#[derive(Clone)]
pub(super) struct Deed {
    pub(super) map: Name,
    pub(super) what: String,
    pub(super) changes: Vec<(Name, i32)>,
}

/// Something to do. The numbers are places in the room's lists.
#[derive(Clone)]
enum Act {
    Arrive,
    Step(Point, Facing),
    /// Onto a plate and off again.
    Tread(Point, Facing),
    Use(Point, usize),
    Strike(Point, Facing, TableId<Attack>, usize),
    Push(usize, Vec<Push>),
    Talk(Point, usize),
    Take(Point, usize),
    Beat(Vec<usize>),
}

struct Stage {
    snapshot: Vec<u8>,
    counts: Counts,
    deeds: Vec<Deed>,
}

struct Visit<'r, 'a, 't> {
    rehearsal: &'r mut Rehearsal<'a, 't>,
    facts: &'r [usize],
    open: VecDeque<Stage>,
    seen: HashSet<(Counts, Vec<i32>)>,
    outcomes: Vec<Outcome>,
    /// The counts from which there is a way out, or a way to other counts.
    leavable: HashSet<Counts>,
}

/// Every way that a visit from `spot` can end, unless there are too many states on the way.
pub(super) fn explore(
    rehearsal: &mut Rehearsal,
    spot: Spot,
    facts: &[usize],
    counts: &[u16],
) -> Option<Vec<Outcome>> {
    if matches!(spot, Spot::Won | Spot::Fallen | Spot::Trapped { .. }) {
        return Some(Vec::new());
    }
    rehearsal.enter(spot, facts, counts);
    let start = Stage { snapshot: rehearsal.snapshot(), counts: counts.into(), deeds: Vec::new() };
    let (open, seen, outcomes, leavable) = Default::default();
    let (mut visit, mut traps) =
        (Visit { rehearsal, facts, open, seen, outcomes, leavable }, Vec::new());
    visit.attempt(&start, &Act::Arrive, &[]);
    while let Some(stage) = visit.open.pop_front() {
        visit.rehearsal.restore(&stage.snapshot);
        let (plan, trap) = (Plan::of(visit.rehearsal), visit.rehearsal.trap());
        let region = plan.flood(visit.rehearsal.world.hero.body.cell());
        visit
            .exits(&region)
            .into_iter()
            .for_each(|spot| visit.end(&stage, spot, stage.counts.clone(), &stage.deeds));
        let fall = Deed {
            map: visit.rehearsal.world.map_name,
            what: "fall or quit".into(),
            changes: Vec::new(),
        };
        visit.record(Spot::Fallen, stage.counts.clone(), &[&stage.deeds[..], &[fall]].concat());
        visit.acts(&plan, &region).iter().for_each(|act| visit.attempt(&stage, act, &[]));
        traps.push(Outcome { spot: trap, door: None, counts: stage.counts, deeds: stage.deeds });
        if visit.seen.len() > MAX_STATES {
            return None;
        }
    }
    traps.retain(|trap| visit.leavable.insert(trap.counts.clone()));
    visit.outcomes.extend(traps);
    Some(visit.outcomes)
}

impl Visit<'_, '_, '_> {
    fn attempt(&mut self, from: &Stage, act: &Act, answers: &[u8]) {
        self.rehearsal.restore(&from.snapshot);
        let map = self.rehearsal.world.map_name;
        let (what, mut rest) = self.perform(act, answers);
        while matches!(rest, Rest::Playing) && self.clear_clutter() {
            rest = self.rehearsal.settle(&[]);
        }
        let (counts, mut deeds) = (self.rehearsal.counts(self.facts), from.deeds.clone());
        if counts != from.counts {
            let names = self.facts.iter().map(|&it| self.rehearsal.locks.facts[it]);
            let by =
                counts.iter().zip(&from.counts).map(|(&now, &was)| i32::from(now) - i32::from(was));
            let what = answers.iter().fold(what, |what, it| format!("{what}, answer {it}"));
            deeds.push(Deed { map, what, changes: names.zip(by).filter(|it| it.1 != 0).collect() });
        }
        match rest {
            Rest::Asking(count) if answers.len() < MAX_ANSWERS => {
                (1..=count)
                    .for_each(|answer| self.attempt(from, act, &[answers, &[answer]].concat()));
            }
            Rest::Asking(_) => {}
            Rest::Gone(spot) => self.end(from, spot, counts, &deeds),
            Rest::Playing => {
                if counts != from.counts {
                    self.leavable.insert(from.counts.clone());
                }
                if self.seen.insert((counts.clone(), self.key())) {
                    self.open.push_back(Stage {
                        snapshot: self.rehearsal.snapshot(),
                        counts,
                        deeds,
                    });
                }
            }
        }
    }

    fn end(&mut self, from: &Stage, spot: Spot, counts: Counts, deeds: &[Deed]) {
        self.leavable.insert(from.counts.clone());
        self.record(spot, counts, deeds);
    }

    fn record(&mut self, spot: Spot, counts: Counts, deeds: &[Deed]) {
        let door =
            if matches!(spot, Spot::Door { .. }) { Some(spot) } else { self.rehearsal.door() };
        if !self.outcomes.iter().any(|it| (it.spot, it.door) == (spot, door) && it.counts == counts)
        {
            self.outcomes.push(Outcome { spot, door, counts, deeds: deeds.into() });
        }
    }

    /// Does `act`, and says what it was.
    fn perform(&mut self, act: &Act, answers: &[u8]) -> (String, Rest) {
        let it = &mut *self.rehearsal;
        let thing = |it: &Rehearsal, number: usize| it.world.room.things[number].id;
        let what = match *act {
            Act::Arrive => "arrive".into(),
            Act::Step(cell, way) | Act::Tread(cell, way) => {
                // From outside, in case the hero arrived on it.
                it.world
                    .room
                    .zones
                    .iter_mut()
                    .for_each(|zone| zone.has_hero &= zone.span.contains(cell - way.step()));
                it.world.room.watched = None;
                it.stand(cell, way);
                format!("step on cell ({}, {})", cell.x, cell.y)
            }
            Act::Use(cell, number) => {
                it.stand(cell, Facing::Down);
                it.world.use_thing(it.tick, number);
                format!("use thing {}", thing(it, number))
            }
            Act::Strike(cell, way, attack, number) => {
                it.stand(cell, way);
                it.strike(attack);
                format!("hit thing {}", thing(it, number))
            }
            Act::Push(number, ref pushes) => {
                for &(cell, way, element) in pushes {
                    it.stand(cell, way);
                    it.world.push_thing(it.tick, number, element, way);
                    it.world.room.things[number].slide_ticks = 0;
                }
                format!("push thing {}", thing(it, number))
            }
            Act::Talk(cell, number) => {
                it.stand(cell, Facing::Down);
                it.world.talk_to(it.tick, number);
                format!("talk to person {}", it.world.room.people[number].id)
            }
            Act::Take(cell, number) => {
                it.stand(cell, Facing::Down);
                match it.world.room.pickups[number].price {
                    0 => it.world.pick_up(it.tick, number),
                    _ => it.world.offer(&it.content, number),
                }
                format!("take item {}", it.world.room.pickups[number].id)
            }
            Act::Beat(ref numbers) => {
                let ids: Vec<_> =
                    numbers.iter().map(|&number| it.world.room.enemies[number].id).collect();
                numbers.iter().rev().for_each(|&number| it.world.defeat(it.tick, number));
                format!("beat enemies {ids:?}")
            }
        };
        match (act, it.settle(answers)) {
            (&Act::Tread(cell, way), Rest::Playing) if it.world.hero.body.cell() == cell => {
                it.stand(cell - way.step(), way);
                (what, it.settle(&[]))
            }
            (_, rest) => (what, rest),
        }
    }

    /// Clears away the bushes and the like that are in reach, and tells whether there were any.
    fn clear_clutter(&mut self) -> bool {
        let it = &mut *self.rehearsal;
        let (plan, map) = (Plan::of(it), it.content.level(it.world.map()));
        let region = plan.flood(it.world.hero.body.cell());
        let attacks = it.attacks().into_iter().map(|it| (it.1.element, it.1.reach_cells()));
        let (means, mut has_cleared): (Vec<_>, _) = (attacks.chain([(HAND, 1)]).collect(), false);
        for number in 0..it.world.room.things.len() {
            let thing = &it.world.room.things[number];
            let (span, kind) = (thing.span, it.content.table(thing.kind));
            if !thing.blocks()
                || !map.thing.get(thing.index.into()).is_some_and(|it| is_clutter(it, kind))
            {
                continue;
            }
            let can_reach = |reach| {
                Facing::ALL.iter().any(|&way| plan.vantage(&region, span, way, reach).is_some())
            };
            if let Some(&(element, _)) =
                means.iter().find(|it| lists(&kind.on, it.0) && can_reach(it.1))
            {
                has_cleared |= it.world.strike_thing(it.tick, number, element, Facing::Down);
            }
        }
        has_cleared
    }

    /// What tells this state of the room from another.
    fn key(&self) -> Vec<i32> {
        let (world, locks) = (&self.rehearsal.world, self.rehearsal.locks);
        let (room, matters) = (&world.room, |id| locks.matters(world.map_name, id));
        let mut key = vec![Plan::of(self.rehearsal).flood(world.hero.body.cell()).first() as i32];
        for it in room.things().filter(|it| matters(it.id)) {
            key.extend([it.id.into(), it.is_on.into(), it.span.corner.x, it.span.corner.y]);
        }
        key.extend(room.people().flat_map(|it| [it.body.cell().x, it.body.cell().y]));
        key.extend(
            room.items().filter(|it| it.id > 0 && matters(it.id)).map(|it| i32::from(it.id)),
        );
        key.extend(
            room.flags.iter().filter(|it| locks.facts.contains(it)).map(|it| it.bits() as i32),
        );
        let mut enemies: Vec<_> = room.enemies().map(|it| -i32::from(it.id)).collect();
        enemies.sort_unstable();
        [key, enemies].concat()
    }

    /// The cells of other rooms that can be walked to. Of a row of them that are alike, the first.
    fn exits(&self, region: &Region) -> Vec<Spot> {
        let (world, content) = (&self.rehearsal.world, &self.rehearsal.content);
        let (map, room) = (content.level(world.map()), world.room.cells());
        let is_bare = |cell| {
            let zones =
                map.warp.iter().map(|it| it.area).chain(map.trigger.iter().map(|it| it.area));
            !zones.map(Span::touching).any(|it| it.contains(cell))
                && !map.thing.iter().any(|it| footprint(it, content.table(it.kind)).contains(cell))
                && !map.person.iter().any(|it| cell_of(it.at) == cell)
        };
        let leads = |from: Point, way: Facing| {
            let to = from + way.step();
            region.contains(from) && !room.contains(to) && Cell::of(&map, to).allows(Gait::Walk)
        };
        let mut exits = Vec::new();
        for (from, way) in region.cells.iter().flat_map(|&cell| Facing::ALL.map(|way| (cell, way)))
        {
            let (cell, back) =
                (from + way.step(), Point::new(way.step().y.abs(), way.step().x.abs()));
            if leads(from, way)
                && !(leads(from - back, way) && is_bare(cell) && is_bare(cell - back))
            {
                exits.push(Spot::Cell { map: world.map_name, cell, way });
            }
        }
        exits
    }

    fn acts(&self, plan: &Plan, region: &Region) -> Vec<Act> {
        let (it, attacks) = (&*self.rehearsal, self.rehearsal.attacks());
        let (room, matters) = (&it.world.room, |id| it.locks.matters(it.world.map_name, id));
        let one = |cell| Span { corner: cell, size: Point::new(1, 1) };
        let from = |span, reach| {
            Facing::ALL
                .into_iter()
                .filter_map(move |way| Some((plan.vantage(region, span, way, reach)?, way)))
        };
        let mut acts: Vec<_> =
            region.stops.iter().map(|&(cell, way)| Act::Step(cell, way)).collect();

        for (number, thing) in
            room.things.iter().enumerate().filter(|it| it.1.is_there && matters(it.1.id))
        {
            let (kind, span) = (it.content.table(thing.kind), thing.span);
            acts.extend(from(span, 1).filter(|_| thing.is_usable).map(|at| Act::Use(at.0, number)));
            let is_underfoot =
                |at: &(Point, Facing)| thing.is_plate && region.contains(at.0 + at.1.step());
            acts.extend(
                from(span, 1)
                    .filter(is_underfoot)
                    .map(|(cell, way)| Act::Tread(cell + way.step(), way)),
            );
            for &(id, attack) in &attacks {
                let pulls = kind.anchor && attack.style == Style::Tether;
                if pulls || lists(if thing.is_on { &kind.off } else { &kind.on }, attack.element) {
                    acts.extend(
                        from(span, attack.reach_cells())
                            .map(|(cell, way)| Act::Strike(cell, way, id, number)),
                    );
                }
            }
            if thing.is_block {
                acts.extend(
                    blocks::journeys(it, plan, number)
                        .into_iter()
                        .map(|pushes| Act::Push(number, pushes)),
                );
            }
        }
        for (number, person) in
            room.people.iter().enumerate().filter(|it| it.1.is_there && matters(it.1.id))
        {
            let cell = person.body.cell();
            let is_near = |&(at, way): &(Point, Facing)| {
                at + way.step() == cell || plan.cell(at + way.step()).is_counter()
            };
            acts.extend(from(one(cell), 2).find(is_near).map(|at| Act::Talk(at.0, number)));
        }
        let fetch = attacks
            .iter()
            .filter(|it| it.1.style != Style::Shot)
            .map(|it| it.1.reach_cells())
            .max();
        for (number, item) in room
            .pickups
            .iter()
            .enumerate()
            .filter(|it| it.1.is_there && it.1.id > 0 && matters(it.1.id))
        {
            let (cell, reach) =
                (cell_of(item.at), if item.price > 0 { 1 } else { fetch.unwrap_or(0) });
            let stand = region
                .contains(cell)
                .then_some(cell)
                .or_else(|| Some(from(one(cell), reach).next()?.0));
            acts.extend(stand.map(|cell| Act::Take(cell, number)));
        }

        let (map, attacks): (_, Vec<_>) =
            (it.content.level(it.world.map()), attacks.iter().map(|it| it.1).collect());
        let (mut rabble, enemies) = (Vec::new(), room.enemies.iter().enumerate());
        for (number, foe) in
            enemies.filter(|(_, foe)| can_beat(&it.content, it.content.table(foe.kind), &attacks))
        {
            let object = foe.index.and_then(|index| map.enemy.get(index.into()));
            if object.is_some_and(|it| {
                (it.flag, it.script, it.item) != (Name::BLANK, ScriptId::BLANK, TableId::BLANK)
            }) {
                acts.push(Act::Beat(vec![number]));
            } else {
                rabble.push(number);
            }
        }
        if !rabble.is_empty() && it.locks.wants_clearing(it.world.map_name, room.cells()) {
            acts.push(Act::Beat(rabble));
        }
        acts
    }
}
