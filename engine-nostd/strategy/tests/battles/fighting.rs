//! Guns, bullets and the orders that lead to them.

use pockstep_strategy::*;

use crate::fixture::*;

#[test]
fn each_turret_of_a_hull_aims_at_its_own_target() {
    let mut battle = battle(&[]);
    let giant = battle.put(GIANT, RED, 20, 20);
    let foes = [battle.put(WORKER, BLUE, 24, 20), battle.put(FLIER, BLUE, 17, 20)];
    battle.seat(BLUE).order(&foes, Order::Stop);
    battle.run(160);
    let aims = [0, 1].map(|gun| battle.unit(giant).gun(gun).unwrap().0.nearest_of(4));
    assert_eq!(aims, [0, 2]);
    assert!(foes.iter().all(|&id| battle.unit(id).health() < 100));
    assert_eq!(battle.unit(giant).heading(), Heading(64), "the hull has not turned");
}

#[test]
fn armour_and_its_upgrade_come_off_each_hit_but_one_point_gets_through() {
    for (is_plated, loss) in [(false, 4), (true, 1)] {
        let mut battle = battle(&[]);
        let (scout, tank) = (battle.put(SCOUT, RED, 20, 20), battle.put(TANK, BLUE, 22, 20));
        if is_plated {
            battle.referee().grant(BLUE, PLATING);
        }
        battle.run_until(300, |battle| battle.unit(tank).health() < 100);
        assert_eq!(battle.unit(tank).health(), 100 - loss);
        battle.run_until(1000, |battle| battle.is_gone(scout));
        assert_eq!(
            (battle.player(RED).tally().lost, battle.player(BLUE).tally().destroyed),
            (1, 1)
        );
    }
}

#[test]
fn a_shell_hurts_the_enemies_round_it_by_half_and_no_friend_or_flier() {
    let mut battle = battle(&[]);
    battle.put(MORTAR, RED, 14, 20);
    let target = battle.put(WORKER, BLUE, 20, 20);
    let others = [(WORKER, BLUE, 21, 20), (WORKER, PINK, 20, 21), (WORKER, BLUE, 23, 20)];
    let others = others.map(|(kind, owner, x, y)| battle.put(kind, owner, x, y));
    battle.run_until(400, |battle| battle.unit(target).health() < 100);
    assert_eq!(battle.unit(target).health(), 80);
    assert_eq!(others.map(|id| battle.unit(id).health()), [90, 100, 100]);
}

#[test]
fn an_attack_move_stops_to_fight_and_a_move_does_not() {
    for (order, is_killed) in
        [(Order::Move(cell(40, 20)), false), (Order::AttackMove(cell(40, 20)), true)]
    {
        let mut battle = battle(&[]);
        let (scout, worker) = (battle.put(SCOUT, RED, 10, 20), battle.put(WORKER, BLUE, 25, 22));
        battle.seat(RED).order(&[scout], order);
        battle.run_until(3000, |battle| battle.unit(scout).order() == Some(Order::Idle));
        assert!(battle.unit(scout).at().distance(cell(40, 20)) <= 2);
        assert_eq!(battle.is_gone(worker), is_killed);
        assert!(is_killed || battle.unit(worker).health() < 100, "its turret fires in passing");
    }
}

#[test]
fn a_guard_chases_to_the_end_of_its_leash_and_comes_back_and_a_stopped_unit_stays() {
    let mut battle = battle(&[]);
    let (guard, still) = (battle.put(SCOUT, RED, 20, 20), battle.put(SCOUT, RED, 20, 22));
    battle.seat(RED).order(&[still], Order::Stop);
    let bait = battle.put(WORKER, BLUE, 24, 21);
    battle.run(60);
    battle.seat(BLUE).order(&[bait], Order::Move(cell(50, 21)));
    let mut farthest = 0;
    for _ in 0..900 {
        battle.advance();
        farthest = farthest.max(battle.unit(guard).at().distance(cell(20, 20)));
    }
    assert!((60..100).contains(&farthest), "{farthest}");
    assert!(battle.unit(guard).at().distance(cell(20, 20)) <= 16);
    assert_eq!(battle.unit(still).at(), cell(20, 22));
}

#[test]
fn an_escort_follows_and_an_attacker_goes_round_a_wall() {
    let mut battle = battle(&["..........#"; 30]);
    let (tank, escort) = (battle.put(TANK, RED, 5, 5), battle.put(SCOUT, RED, 3, 3));
    let base = battle.put(BASE, BLUE, 18, 4);
    battle.put(WORKER, PINK, 22, 5);
    battle.run(40);
    assert_eq!(battle.seat(RED).order(&[tank], Order::Attack(base)), 1);
    battle.seat(RED).order(&[escort], Order::Guard(tank));
    battle.run_until(6000, |battle| battle.is_gone(base));
    battle.run(200);
    assert!(battle.unit(escort).gap_from(battle.unit(tank).at()) < 32);
}

#[test]
fn a_unit_that_is_shelled_from_the_dark_goes_for_the_gun() {
    let mut battle = battle(&[]);
    let (tank, mortar) = (battle.put(GIANT, BLUE, 20, 20), battle.put(MORTAR, RED, 28, 20));
    let spotter = battle.put(FLIER, RED, 20, 26);
    battle.seat(RED).order(&[spotter, mortar], Order::Stop);
    battle.referee().relocate(mortar, cell(27, 20));
    battle.referee().relocate(spotter, cell(23, 25));
    battle.run_until(2000, |battle| battle.is_gone(mortar) || battle.is_gone(spotter));
    assert!(battle.unit(tank).health() < 500 && battle.player(BLUE).alarm().is_some());
}
