//! Two armies that meet along fronts, with rocks between them. The fallen are replaced.

use std::time::Duration;

use cpu_time::ThreadTime;
use pockstep::prelude::*;
use pockstep_strategy::path::FlowFields;
use pockstep_strategy::terrain::{Land, Tile, blocks};
use pockstep_strategy::{
    Battle, Category, Cell, Gun, Kind, Order, Owner, STRIDE_TICKS, StandingOrders, Stats, UnitId,
};

const BLOCKS: usize = blocks(512);
type Huge =
    Battle<Land<BLOCKS>, FlowFields<BLOCKS, 24, 16_384>, StandingOrders, 30_000, 8192, BLOCKS>;

/// The war is made of fronts that are alike, so that ten times the units is ten times the fighting.
const FRONT_UNITS: usize = 3000;
const FRONT_ROWS: i32 = 250;
/// The columns where fronts are. Each has one in the map's top half and one in its bottom half.
const COLUMNS: [i32; 5] = [256, 156, 356, 56, 456];
/// How many columns behind a front its armies start.
const DEPTH: i32 = 16;
/// The soldiers of this many rows share a goal.
const BAND_ROWS: i32 = 50;
const ROCK: u8 = 1;

pub(super) struct War {
    pub(super) battle: Box<Huge>,
    soldiers: Vec<UnitId>,
    random: Random,
}

impl War {
    pub(super) fn new(fronts: usize) -> Self {
        let (mut battle, mut random) = (Box::new(Huge::BLANK), Random::new(1));
        battle.terrain.close_ground(ROCK);
        for _ in 0..512 * 512 / 40 {
            let cell = Cell::new(random.range(0..=511), random.range(0..=511));
            battle.terrain.set_tile(cell, Tile { ground: ROCK, height: 0 });
        }
        battle.terrain.survey_rows(0..512);
        (0..).zip(kinds()).for_each(|(kind, stats)| battle.referee().define(Kind(kind), stats));
        (0..2).for_each(|side| battle.referee().join(Owner::player(side), side));
        let mut war = Self { battle, soldiers: Vec::new(), random };
        war.soldiers = (0..fronts * FRONT_UNITS).map(|number| war.enlist(number)).collect();
        war
    }

    pub(super) fn strength(&self) -> usize {
        self.soldiers.len()
    }

    /// Plays one stride and replaces the fallen. Gives the time that the battle took.
    pub(super) fn stride(&mut self) -> Duration {
        let start = ThreadTime::now();
        (0..STRIDE_TICKS).for_each(|_| self.battle.advance());
        let time = start.elapsed();
        for number in 0..self.soldiers.len() {
            if self.battle.sight(Owner::NOBODY).unit(self.soldiers[number]).is_none() {
                self.soldiers[number] = self.enlist(number);
            }
        }
        time
    }

    /// Puts a soldier behind its own line, and sends it to attack far behind the other's.
    fn enlist(&mut self, number: usize) -> UnitId {
        let (side, front) = (number % 2, number / FRONT_UNITS);
        let (owner, forward) = (Owner::player(side as u8), [1, -1][side]);
        let x = COLUMNS[front / 2] - forward * self.random.range(3..=DEPTH);
        let y = (number % (2 * FRONT_UNITS)) as i32 * FRONT_ROWS / FRONT_UNITS as i32;
        let at = Cell::new(x, 4 + y).centre();
        let goal = Cell::new(256 + forward * 250, 4 + y - y % BAND_ROWS + BAND_ROWS / 2).centre();
        let soldier = self.battle.referee().spawn(Kind((number / 2 % 3) as u8), owner, at);
        let soldier = soldier.expect("the battle has a slot for every soldier");
        self.battle.seat(owner).order(&[soldier], Order::AttackMove(goal));
        soldier
    }
}

/// A quick gunner, a tank whose shells splash, and a flier.
fn kinds() -> [Stats; 3] {
    let attacks = Category::ALL.into_iter().collect();
    let gun =
        Gun { attacks, damage: 5, reload_strides: 6, turn: 32, bullet_speed: 40, ..Gun::BLANK };
    let kind = |category, speed, radius_px, gun| {
        let (health, turn, sight_cells, size) = (120, 48, 6, 1);
        let body = Stats { category, speed, radius_px, health, turn, ..Stats::BLANK };
        Stats { guns: [gun].into_iter().collect(), sight_cells, size, ..body }
    };
    [
        kind(Category::Light, 48, 5, Gun { range_px: 56, ..gun }),
        kind(Category::Heavy, 36, 7, Gun { range_px: 80, splash_px: 10, ..gun }),
        kind(Category::Air, 60, 6, Gun { range_px: 56, ..gun }),
    ]
}
