//! A small roster, and maps typed as rows of characters.

use pockstep::State;
use pockstep::table::Name;
use pockstep_strategy::path::FlowFields;
use pockstep_strategy::terrain::{Land, Tile, blocks};
use pockstep_strategy::*;

const BLOCKS: usize = blocks(64);
pub type Small = Battle<Land<BLOCKS>, FlowFields<BLOCKS, 12, 200>, StandingOrders, 256, 32, BLOCKS>;

pub const RED: Owner = Owner::player(0);
pub const BLUE: Owner = Owner::player(1);
pub const PINK: Owner = Owner::player(2);

pub const SCOUT: Kind = Kind(0);
pub const TANK: Kind = Kind(1);
pub const GIANT: Kind = Kind(2);
pub const FLIER: Kind = Kind(3);
pub const MORTAR: Kind = Kind(4);
pub const WORKER: Kind = Kind(5);
pub const BASE: Kind = Kind(6);
pub const WORKS: Kind = Kind(7);
pub const ORE: Kind = Kind(8);
pub const GATE: Kind = Kind(9);
pub const PLATING: Kind = Kind(10);

const GROUND: [Category; 3] = [Category::Light, Category::Heavy, Category::Building];

fn gun(attacks: &[Category], damage: u8, range_px: u8) -> Gun {
    let attacks = attacks.iter().copied().collect();
    Gun { attacks, damage, range_px, reload_strides: 6, turn: 32, bullet_speed: 32, ..Gun::BLANK }
}

fn mover(category: Category, speed: u8, radius_px: u8, guns: &[Gun]) -> Stats {
    let guns = guns.iter().copied().collect();
    let basics = Stats {
        health: 100,
        turn: 48,
        sight_cells: 5,
        size: 1,
        cost: 50,
        build_strides: 10,
        ..Stats::BLANK
    };
    Stats { category, speed, radius_px, guns, ..basics }
}

fn fixed(role: Role, size: u8, makes: &[Kind]) -> Stats {
    let makes = makes.iter().copied().collect();
    Stats {
        role,
        size,
        makes,
        health: 400,
        cost: 100,
        build_strides: 20,
        ..mover(Category::Building, 0, 0, &[])
    }
}

fn roster() -> [Stats; 11] {
    let flak = Gun { mount: [-6, 0], ..gun(&[Category::Air], 10, 64) };
    let shell = Gun { flight: Flight::Shell, splash_px: 20, turn: 0, ..gun(&GROUND, 20, 110) };
    let needs_works = [WORKS].into_iter().collect();
    [
        mover(Category::Light, 60, 5, &[gun(&GROUND, 6, 48)]),
        Stats {
            armour: 2,
            requires: needs_works,
            ..mover(Category::Heavy, 32, 7, &[gun(&GROUND, 12, 56)])
        },
        Stats {
            size: 2,
            turn: 24,
            health: 500,
            ..mover(Category::Heavy, 24, 12, &[gun(&GROUND, 20, 64), flak])
        },
        mover(Category::Air, 70, 6, &[gun(&Category::ALL, 5, 48)]),
        mover(Category::Light, 24, 6, &[shell]),
        Stats {
            role: Role::Worker,
            ore: 10,
            work_strides: 8,
            makes: [BASE, WORKS].into_iter().collect(),
            ..mover(Category::Light, 48, 4, &[])
        },
        fixed(Role::Depot, 3, &[WORKER, TANK, GIANT]),
        fixed(Role::Structure, 2, &[PLATING]),
        Stats { ore: 2, health: 95, ..fixed(Role::Resource, 1, &[]) },
        Stats { ore: 5, work_strides: 15, ..fixed(Role::Outpost, 2, &[]) },
        Stats {
            boost: Boost { armour: 3, ..Boost::BLANK },
            boosts: [Category::Heavy].into_iter().collect(),
            ..fixed(Role::Upgrade, 1, &[])
        },
    ]
}

/// A battle on `rows`, where `#` is a chasm and the rest of the map is open. Red and pink are allies.
pub fn battle(rows: &[&str]) -> Box<Small> {
    let mut battle = Box::new(Small::BLANK);
    for (kind, stats) in (0..).zip(roster()) {
        battle
            .referee()
            .define(Kind(kind), Stats { name: Name::of("kind").part(kind.into()), ..stats });
    }
    battle.terrain.close_ground(1);
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()) {
            battle
                .terrain
                .set_tile(Cell::new(x, y), Tile { ground: (letter == '#').into(), height: 0 });
        }
    }
    battle.terrain.survey_rows(0..64);
    for (player, team) in [(RED, 0), (BLUE, 1), (PINK, 0)] {
        battle.referee().join(player, team);
        battle.referee().set_unit_limit(player, 60);
        battle.referee().set_ore(player, 1000);
    }
    battle
}

pub fn cell(x: i32, y: i32) -> Spot {
    Cell::new(x, y).centre()
}

/// What tests do to a battle.
pub trait Play {
    fn put(&mut self, kind: Kind, owner: Owner, x: i32, y: i32) -> UnitId;
    fn run(&mut self, ticks: u32);
    /// Runs until `is_done`, and gives the ticks that it took.
    fn run_until(&mut self, most_ticks: u32, is_done: impl Fn(&Self) -> bool) -> u32;
    fn unit(&self, id: UnitId) -> Seen<'_>;
    fn is_gone(&self, id: UnitId) -> bool;
}

impl Play for Small {
    fn put(&mut self, kind: Kind, owner: Owner, x: i32, y: i32) -> UnitId {
        let size = self.kinds().stats(kind).size;
        self.referee().spawn(kind, owner, Area::new(Cell::new(x, y), size.into()).centre()).unwrap()
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.advance());
    }

    #[track_caller]
    fn run_until(&mut self, most_ticks: u32, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..most_ticks {
            if is_done(self) {
                return ticks;
            }
            self.advance();
        }
        let describe =
            |it: Seen| format!("{:?} at {:?}: {:?}\n", it.kind(), it.point(), it.order());
        panic!(
            "not done in {most_ticks} ticks\n{}",
            self.sight(Owner::NOBODY).units().map(describe).collect::<String>()
        );
    }

    #[track_caller]
    fn unit(&self, id: UnitId) -> Seen<'_> {
        self.sight(Owner::NOBODY).unit(id).unwrap()
    }

    fn is_gone(&self, id: UnitId) -> bool {
        self.sight(Owner::NOBODY).unit(id).is_none()
    }
}
