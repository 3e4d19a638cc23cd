//! Armies of one kind each, at equal cost.

use pockstep::prelude::*;
use pockstep_strategy::ai::Lessons;
use pockstep_strategy::terrain::Tile;
use pockstep_strategy::*;
use rts::art;

use crate::arena::{PACK, play};

const BUDGET: u16 = 1800;

/// The share of its worth, in percent, that the first army has left more than the second.
fn duel(kinds: [Kind; 2]) -> i32 {
    play(art::TWIN_RIMS, &[None, None], 0, Lessons::BLANK, move |war, _| {
        let battle = &mut war.battle;
        let things: Vec<_> = battle.sight(Owner::NOBODY).units().map(|unit| unit.id()).collect();
        things.into_iter().for_each(|unit| battle.referee().remove(unit));
        for cell in Area::new(Cell::new(0, 0), 64).cells() {
            battle.terrain.set_tile(cell, Tile { ground: 0, height: 0 });
        }
        battle.terrain.survey_rows(0..64);
        let mut armies = [0, 1].map(|_| Vec::new());
        for (side, kind) in kinds.into_iter().enumerate() {
            let (owner, stats) = (Owner::PLAYERS[side], battle.kinds().stats(kind).clone());
            let pitch = 2 * i32::from(stats.radius_px) + 1;
            for number in 0..i32::from((BUDGET + stats.cost / 2) / stats.cost) {
                let x = 512 + (150 + number / 6 * pitch) * [-1, 1][side];
                armies[side].extend(battle.referee().spawn(
                    kind,
                    owner,
                    Spot::px(x, 470 + number % 6 * pitch),
                ));
            }
        }
        for _ in 0..30 {
            for side in 0..2 {
                let sight = battle.sight(Owner::NOBODY);
                let Some(enemy) = armies[1 - side].iter().find_map(|&id| sight.unit(id)) else {
                    break;
                };
                let order = Order::AttackMove(enemy.at());
                battle.seat(Owner::PLAYERS[side]).order(&armies[side], order);
            }
            (0..180).for_each(|_| battle.advance());
        }
        let [first, second] = armies.map(|army| {
            let alive = army.iter().filter_map(|&id| battle.sight(Owner::NOBODY).unit(id));
            alive
                .map(|unit| 100 * i32::from(unit.health()) / i32::from(unit.stats().health))
                .sum::<i32>()
                / army.len() as i32
        });
        first - second
    })
}

#[test]
fn every_army_of_one_kind_beats_another_and_loses_to_another() {
    let roster = PACK.table(art::ROSTER);
    let all = (0..).map_while(|number| Some((Kind(number), roster.stats(&PACK, Kind(number))?)));
    let soldiers: Vec<_> = all.filter(|(_, stats)| stats.role == Role::Soldier).collect();
    assert!(soldiers.len() >= 6);
    let results = soldiers.iter().map(|(kind, stats)| {
        let margins: Vec<_> = soldiers
            .iter()
            .map(|(other, _)| if other == kind { 0 } else { duel([*kind, *other]) })
            .collect();
        println!("{:>4} ore {:>4} health: {margins:4?}", stats.cost, stats.health);
        margins.iter().any(|&margin| margin >= 20) && margins.iter().any(|&margin| margin <= -20)
    });
    assert_eq!(results.collect::<Vec<_>>(), vec![true; soldiers.len()]);
}
