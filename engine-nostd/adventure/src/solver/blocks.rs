//! Where a block is worth pushing to: onto a plate, off one, or out of the way.
//!
//! Blocks go back when a room is left, so the other places that it could be pushed to are no risk.

use std::collections::HashSet;
use std::vec::Vec;

use pockstep::prelude::*;
use pockstep::table::Name;

use super::reach::Plan;
use super::rehearsal::Rehearsal;
use crate::floor::Cell;
use crate::grid::{Facing, Span, cell_of};
use crate::tables::{Gait, HAND, lists};

/// Where the hero stands, which way they push, and with what.
pub(super) type Push = (Point, Facing, Name);

/// The series of pushes that take thing `number` to each place that is worth it.
pub(super) fn journeys(rehearsal: &Rehearsal, plan: &Plan, number: usize) -> Vec<Vec<Push>> {
    let room = &rehearsal.world.room;
    let (start, kind) =
        (room.things[number].span, rehearsal.content.table(room.things[number].kind));
    let attacks = rehearsal.attacks().into_iter().map(|it| (it.1.element, it.1.reach_cells()));
    let means: Vec<_> = attacks.chain([(HAND, 1)]).filter(|it| lists(&kind.pushed, it.0)).collect();
    let plate_under = |span: Span| room.things().position(|it| it.is_plate && it.span.meets(&span));
    let mut bare = plan.clone();
    start.iter().for_each(|cell| bare.set(cell, Cell::FLOOR));

    let hero = rehearsal.world.hero.body.cell();
    let region = plan.flood(hero);
    let mut reached: HashSet<Point> =
        region.cells.into_iter().chain(region.stops.iter().map(|it| it.0)).collect();
    // The cells that it leaves are news only if there is something on them, or beyond.
    let is_edge =
        |cell: Point| Facing::ALL.iter().any(|way| !plan.room.contains(cell + way.step()));
    let has_find = |cell| {
        room.items().any(|it| cell_of(it.at) == cell)
            || room.zones.iter().any(|it| it.span.contains(cell))
    };
    let is_bare = |cell| {
        !is_edge(cell)
            && !has_find(cell)
            && !room.things().any(|it| it.is_usable && is_beside(it.span, cell))
    };
    reached.extend(start.iter().filter(|&cell| is_bare(cell)));

    let (mut open, mut seen) = (Vec::from([(start, hero, Vec::new())]), HashSet::new());
    let (mut plates, mut journeys, mut done) = (HashSet::from([plate_under(start)]), Vec::new(), 0);
    while let Some((span, hero, pushes)) = open.get(done).cloned() {
        done += 1;
        let mut now = bare.clone();
        span.iter().for_each(|cell| now.set(cell, Cell::WALL));
        let region = now.flood(hero);
        if !seen.insert((span, region.first())) {
            continue;
        }
        let known = reached.len();
        reached.extend(region.cells.iter().copied().chain(region.stops.iter().map(|it| it.0)));
        if plates.insert(plate_under(span)) | (reached.len() > known) {
            journeys.push(pushes.clone());
        }
        for (way, &(element, reach)) in
            Facing::ALL.iter().flat_map(|&way| means.iter().map(move |it| (way, it)))
        {
            let to = Span { corner: span.corner + way.step(), ..span };
            let is_free = to.iter().all(|cell| bare.cell(cell).allows(Gait::Walk));
            if let Some(stand) = now.vantage(&region, span, way, reach).filter(|_| is_free) {
                open.push((to, stand, [&pushes[..], &[(stand, way, element)]].concat()));
            }
        }
    }
    journeys
}

fn is_beside(span: Span, cell: Point) -> bool {
    Facing::ALL.iter().any(|way| span.contains(cell + way.step()))
}
