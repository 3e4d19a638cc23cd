//! Where the hero can walk in a room as it stands, and what they can hit or beat from there.

use std::collections::BTreeSet;
use std::vec::Vec;

use pockstep::prelude::*;
use pockstep::table::Name;

use super::rehearsal::Rehearsal;
use crate::floor::Cell;
use crate::grid::{Facing, Span};
use crate::tables::{Attack, Enemy, Gait, NORMAL};

/// How many changes of stance, or of kind, a fight can take.
const MAX_CHANGES: u8 = 8;

/// A room's floor, with the cells at which walking has to stop.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) room: Span,
    cells: Vec<Cell>,
    /// Warps, and triggers that matter.
    stops: Vec<bool>,
}

/// The cells that can be walked to.
pub(super) struct Region {
    room: Span,
    has: Vec<bool>,
    pub(super) cells: Vec<Point>,
    /// The stops that can be stepped onto, each with the way of that step.
    pub(super) stops: Vec<(Point, Facing)>,
}

impl Region {
    pub(super) fn contains(&self, cell: Point) -> bool {
        index(self.room, cell).is_some_and(|index| self.has[index])
    }

    /// The same cell for any start in it.
    pub(super) fn first(&self) -> usize {
        self.has.iter().position(|&has| has).unwrap_or(0)
    }
}

fn index(room: Span, cell: Point) -> Option<usize> {
    let Point { x, y } = cell - room.corner;
    room.contains(cell).then(|| (y * room.size.x + x) as usize)
}

impl Plan {
    pub(super) fn of(rehearsal: &Rehearsal) -> Self {
        let (world, room) = (&rehearsal.world, rehearsal.world.room.cells());
        let cells: Vec<_> = room.iter().map(|cell| world.room.floor.cell(cell)).collect();
        let mut plan = Self { room, stops: cells.iter().map(|_| false).collect(), cells };
        for person in world.room.people().filter(|it| !it.has_round) {
            plan.set(person.body.cell(), plan.cell(person.body.cell()).and(Cell::PIT));
        }
        let map = rehearsal.content.level(world.map());
        for zone in world.room.zones.iter().filter(|it| world.is_armed(&map, it)) {
            let trigger = map.trigger.get(zone.index.into());
            let matters = trigger.is_some_and(|it| rehearsal.locks.matters(world.map_name, it.id));
            if zone.is_warp || matters && !zone.has_hero {
                zone.span
                    .iter()
                    .filter_map(|cell| index(room, cell))
                    .for_each(|it| plan.stops[it] = true);
            }
        }
        plan
    }

    pub(super) fn cell(&self, cell: Point) -> Cell {
        index(self.room, cell).map_or(Cell::WALL, |index| self.cells[index])
    }

    pub(super) fn set(&mut self, cell: Point, what: Cell) {
        index(self.room, cell).into_iter().for_each(|index| self.cells[index] = what);
    }

    pub(super) fn flood(&self, start: Point) -> Region {
        let has = self.cells.iter().map(|_| false).collect();
        let mut region = Region { room: self.room, has, cells: Vec::new(), stops: Vec::new() };
        if let Some(index) = index(self.room, start) {
            region.has[index] = true;
            region.cells.push(start);
        }
        let mut done = 0;
        while let Some(&from) = region.cells.get(done) {
            done += 1;
            for way in Facing::ALL {
                let cell = from + way.step();
                match index(self.room, cell).filter(|&it| self.cells[it].allows(Gait::Walk)) {
                    Some(index) if self.stops[index] => region.stops.push((cell, way)),
                    Some(index) if !region.has[index] => {
                        region.has[index] = true;
                        region.cells.push(cell);
                    }
                    _ => {}
                }
            }
        }
        region
    }

    /// The nearest cell of `region` from which something going `way` for up to `reach` cells gets
    /// to `target`.
    pub(super) fn vantage(
        &self,
        region: &Region,
        target: Span,
        way: Facing,
        reach: i32,
    ) -> Option<Point> {
        target.iter().find_map(|cell| {
            let mut back = (1..=reach).map(|distance| cell - way.step() * distance);
            back.find(|&it| region.contains(it) || !self.cell(it).allows(Gait::Fly))
                .filter(|&it| region.contains(it))
        })
    }
}

/// Whether `attacks` are enough to beat an enemy of `kind`.
pub(super) fn can_beat(content: &Pack, kind: &Enemy, attacks: &[&Attack]) -> bool {
    let (mut kinds, mut changes) = (Vec::from([kind]), 0);
    while let Some(kind) = kinds.pop().filter(|_| changes < MAX_CHANGES) {
        changes += 1;
        let damage =
            |element| attacks.iter().filter(|it| it.element == element).map(|it| it.damage).max();
        if !kind.needs.iter().all(|&it| damage(it).is_some()) {
            continue;
        }
        // A stance that no row leads to is its brain's to take.
        let is_led_to = |stance| stance != NORMAL && kind.takes.iter().any(|it| it.then == stance);
        let mut stances = BTreeSet::from([Name::BLANK]);
        stances.extend(kind.takes.iter().map(|it| it.stance).filter(|&it| !is_led_to(it)));
        let usable = |stances: &BTreeSet<Name>| -> Vec<_> {
            kind.takes
                .iter()
                .filter(|it| stances.contains(&it.stance) && damage(it.element).is_some())
                .collect()
        };
        for _ in 0..MAX_CHANGES {
            stances.extend(usable(&stances).iter().map(|it| it.then));
        }
        if usable(&stances).iter().any(|it| it.damage > 0 && damage(it.element) > Some(0)) {
            return true;
        }
        kinds.extend(usable(&stances).iter().filter_map(|it| content.try_table(it.becomes)));
    }
    false
}
