//! Gathering, building, making and researching.

use pockstep_strategy::*;

use crate::fixture::*;

#[test]
fn workers_gather_unasked_until_every_seam_is_spent_and_no_ore_is_lost() {
    let mut battle = battle(&[]);
    battle.put(BASE, RED, 20, 20);
    let seams = [(27, 19), (27, 20), (28, 23)].map(|(x, y)| battle.put(ORE, Owner::NOBODY, x, y));
    let workers = [0, 1, 2, 3, 4, 5].map(|y| battle.put(WORKER, RED, 24, 18 + y));
    let ticks = battle.run_until(9000, |battle| battle.player(RED).ore() == 1000 + 3 * 95);
    assert!(ticks < 2400, "{ticks}");
    assert!(seams.iter().all(|&id| battle.is_gone(id)));
    battle.run(600);
    assert!(workers.iter().all(|&id| battle.unit(id).order() == Some(Order::Idle)));
}

#[test]
fn a_building_opens_the_tech_tree_and_new_units_go_to_the_rally_point() {
    let mut battle = battle(&[]);
    let (base, worker) = (battle.put(BASE, RED, 20, 20), battle.put(WORKER, RED, 24, 20));
    battle.run(40);
    let mut seat = battle.seat(RED);
    assert_eq!(seat.make(base, TANK), Err(Refusal::Needs(WORKS)));
    assert_eq!(seat.build(worker, WORKS, cell(21, 21)), Err(Refusal::Blocked));
    assert_eq!(seat.build(worker, WORKS, cell(50, 50)), Err(Refusal::Dark));
    assert_eq!(seat.build(worker, TANK, cell(26, 22)), Err(Refusal::Unable));
    assert_eq!(seat.sight().player().ore(), 1000);
    let site = seat.build(worker, WORKS, cell(27, 22)).unwrap();
    assert_eq!(seat.make(site, PLATING), Err(Refusal::Unable));
    battle.run_until(600, |battle| battle.unit(site).is_finished());
    assert_eq!(battle.unit(site).health(), 400);

    let mut seat = battle.seat(RED);
    seat.order(&[base], Order::Move(cell(10, 10)));
    assert_eq!([TANK, GIANT].map(|kind| seat.make(base, kind)), [Ok(()); 2]);
    assert_eq!([PLATING; 2].map(|kind| seat.make(site, kind)), [Ok(()), Err(Refusal::Researched)]);
    battle.run(1200);
    let sight = battle.sight(RED);
    assert_eq!(sight.units().filter(|it| it.at().distance(cell(10, 10)) < 32).count(), 2);
    assert_eq!((sight.player().ore(), sight.player().boost(Category::Heavy).armour), (700, 3));
}

#[test]
fn a_queue_has_limits_and_gives_its_ore_back() {
    let mut battle = battle(&[]);
    let base = battle.put(BASE, RED, 20, 20);
    battle.referee().set_unit_limit(RED, 6);
    assert_eq!(battle.seat(BLUE).make(base, WORKER), Err(Refusal::Unable));
    let mut seat = battle.seat(RED);
    assert_eq!(
        [WORKER; 6].map(|kind| seat.make(base, kind))[4..],
        [Ok(()), Err(Refusal::QueueFull)]
    );
    battle.run(200);
    let mut seat = battle.seat(RED);
    assert_eq!([WORKER; 2].map(|kind| seat.make(base, kind)), [Ok(()), Err(Refusal::UnitLimit)]);
    seat.cancel(base).unwrap();
    assert_eq!(seat.sight().player().ore(), 750);
    battle.referee().destroy(base);
    assert_eq!((battle.player(RED).ore(), battle.player(RED).units()), (900, 2));
    let base = battle.put(BASE, RED, 20, 20);
    battle.referee().set_ore(RED, 49);
    assert_eq!(battle.seat(RED).make(base, WORKER), Err(Refusal::Ore));
}

#[test]
fn a_worker_repairs_an_allys_building() {
    let mut battle = battle(&[]);
    let (base, worker) = (battle.put(BASE, PINK, 20, 20), battle.put(WORKER, RED, 10, 12));
    battle.referee().set_health(base, 10);
    battle.seat(RED).order(&[worker], Order::Work(base));
    battle.run_until(1500, |battle| battle.unit(base).health() == 400);
}

#[test]
fn an_outpost_goes_to_a_team_that_is_alone_there_and_pays_it() {
    let mut battle = battle(&[]);
    let gate = battle.put(GATE, Owner::NOBODY, 20, 20);
    battle.put(WORKER, RED, 22, 20);
    let rival = battle.put(WORKER, BLUE, 19, 21);
    battle.run(600);
    assert_eq!(battle.unit(gate).owner(), Owner::NOBODY);
    battle.referee().remove(rival);
    battle.run_until(300, |battle| battle.unit(gate).owner() == RED);
    battle.run(1200);
    assert_eq!((battle.player(RED).ore(), battle.player(RED).buildings()), (1050, 0));
    battle.put(TANK, BLUE, 19, 21);
    battle.run_until(2000, |battle| battle.unit(gate).owner() == BLUE);
    assert_eq!(battle.unit(gate).health(), 400);
}
