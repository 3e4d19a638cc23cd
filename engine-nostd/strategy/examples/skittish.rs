//! Swaps one part of the kit, the units' behaviour, and leaves the others as they are.
//!
//! The battle has no screen, shell, minimap or AI: `cargo run -p pockstep-strategy --example skittish`.

use pockstep::State;
use pockstep_strategy::path::FlowFields;
use pockstep_strategy::terrain::{Land, blocks};
use pockstep_strategy::{
    Actor, Battle, Behaviour, Category, Cell, Gun, Kind, Order, Owner, StandingOrders, Stats,
};

/// Units that back away from an enemy who comes near, and otherwise do as they are told.
#[derive(State)]
struct Skittish(StandingOrders);

impl Behaviour for Skittish {
    fn think(&mut self, unit: &mut Actor<'_, '_>) {
        let foe = unit.foe().and_then(|foe| unit.look(foe)).map(|foe| foe.at());
        let range = unit.stats().guns.first().map_or(0, |gun| i32::from(gun.range_px));
        match foe.filter(|foe| foe.distance(unit.at()) < range * 3 / 4) {
            Some(foe) => _ = unit.go(unit.at().toward(foe, -24)),
            None => self.0.think(unit),
        }
    }
}

const BLOCKS: usize = blocks(64);
/// Only `B` differs between the two battles.
type Duel<B> = Battle<Land<BLOCKS>, FlowFields<BLOCKS, 2, 256>, B, 2, 8, BLOCKS>;

/// Sets a slow brute on a quick archer, and gives the health that the archer is left with.
fn duel<B: Behaviour + State>() -> u16 {
    let mut battle = Box::new(Duel::<B>::BLANK);
    battle.terrain.survey_rows(0..64);
    let [archer, brute] =
        [(0, 48, 80, 4, 20), (1, 24, 12, 25, 30)].map(|(side, speed, range_px, damage, x)| {
            let attacks = Category::ALL.into_iter().collect();
            let gun = Gun {
                attacks,
                range_px,
                damage,
                reload_strides: 4,
                turn: 64,
                bullet_speed: 48,
                ..Gun::BLANK
            };
            let body = Stats {
                health: 100,
                speed,
                turn: 64,
                sight_cells: 7,
                radius_px: 5,
                ..Stats::BLANK
            };
            let mut referee = battle.referee();
            referee.define(Kind(side), Stats { guns: [gun].into_iter().collect(), ..body });
            referee.join(Owner::player(side), side);
            referee
                .spawn(Kind(side), Owner::player(side), Cell::new(x + 20, 32).centre())
                .expect("a slot is free")
        });
    battle.seat(Owner::player(1)).order(&[brute], Order::AttackMove(Cell::new(2, 32).centre()));
    (0..3600).for_each(|_| battle.advance());
    battle.sight(Owner::NOBODY).unit(archer).map_or(0, |archer| archer.health())
}

fn main() {
    println!("An archer who stands is left with {} health.", duel::<StandingOrders>());
    println!("An archer who backs away is left with {}.", duel::<Skittish>());
}

#[test]
fn backing_away_spares_the_archer() {
    assert!(duel::<StandingOrders>() < 100);
    assert_eq!(duel::<Skittish>(), 100);
}
