//! The strategy kit on the desktop, with armies far larger than a handheld's.
//!
//! These are times on one core of this machine, so no goal is held against them.

mod quadtree;
mod war;

use std::hint::black_box;

use anyhow::{Result, anyhow, ensure};
use cpu_time::ThreadTime;
use pockstep::prelude::*;
use pockstep_strategy::{Owner, STRIDE_TICKS, Sight, Spot};

use crate::Row;
use quadtree::Quadtree;
use war::War;

/// Long enough for every flow field to be grown, and for the armies to meet.
const WARM_UP_STRIDES: u32 = 75;
const TIMED_STRIDES: usize = 75;
/// How far a query reaches each way: about a gun's range.
const QUERY_PX: i32 = 64;
/// A battle of this size is made on the stack, before it is boxed.
const STACK_BYTES: usize = 64 << 20;

pub(crate) fn measure() -> Result<Vec<Row>> {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
        let mut small = War::new(1);
        let mut rows = vec![tick("rts_3000", &mut small)?, tick("rts_30000", &mut War::new(10))?];
        rows.push(queries(&small.battle.sight(Owner::NOBODY))?);
        Ok(rows)
    });
    thread?.join().map_err(|_| anyhow!("the battle panicked"))?
}

/// A tick's processor time, in the median stride.
fn tick(name: &'static str, war: &mut War) -> Result<Row> {
    (0..WARM_UP_STRIDES).for_each(|_| _ = war.stride());
    let mut times = [(); TIMED_STRIDES].map(|()| war.stride());
    times.sort();
    let ours = (times[TIMED_STRIDES / 2] / STRIDE_TICKS).as_micros() as u32;

    let sight = war.battle.sight(Owner::NOBODY);
    let living = sight.units().count();
    let busy = sight.units().filter(|unit| unit.is_moving() || unit.is_fighting()).count();
    let fighting = sight.units().filter(|unit| unit.is_fighting()).count();
    ensure!(
        living == war.strength() && busy * 10 >= living * 9 && fighting * 10 >= living,
        "{name} is no battle: of {living} units, {busy} are busy and {fighting} are fighting"
    );
    Ok(Row { name, ours, peer: None, unit: "us", goal: None })
}

/// A range query around each unit, by the kit's grid and by a quadtree. Upkeep is left out of both.
fn queries(sight: &Sight) -> Result<Row> {
    let (tree, half) = (Quadtree::of(sight), Point::new_equal(QUERY_PX));
    let time = |query: &dyn Fn(Spot, &mut u32)| {
        let pass = |_| {
            let (start, mut found) = (ThreadTime::now(), 0);
            sight.units().for_each(|unit| query(black_box(unit.at()), &mut found));
            ((start.elapsed() / sight.slots().into()).as_nanos() as u32, found)
        };
        (0..20).map(pass).min().unwrap_or_default()
    };
    let (ours, found) = time(&|at, found| sight.within(at, half, |_| *found += 1));
    let (peer, expected) = time(&|at, found| tree.within(sight, at, half, &mut |_| *found += 1));
    // The grid knows places to a fraction of a pixel, so the two differ at a box's very edge.
    ensure!(
        found.abs_diff(expected) < found / 50,
        "the grid finds {found} units, and the quadtree {expected}"
    );
    Ok(Row { name: "rts_query", ours, peer: Some(peer), unit: "ns", goal: None })
}
