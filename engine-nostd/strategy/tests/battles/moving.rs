//! Groups, gaps and dead ends.

use pockstep_strategy::terrain::Terrain;
use pockstep_strategy::*;

use crate::fixture::*;

/// A pocket that opens away from the goal, and then a wall with a gap two cells wide.
fn trap() -> Box<Small> {
    let rows: Vec<String> = (0..64)
        .map(|y| {
            let is_wall = |x: i32| {
                let pocket = (6..=20).contains(&x) && (y == 10 || y == 24)
                    || x == 20 && (10..=24).contains(&y);
                pocket || (32..35).contains(&x) && !(40..42).contains(&y)
            };
            (0..64).map(|x| if is_wall(x) { '#' } else { '.' }).collect()
        })
        .collect();
    battle(&rows.iter().map(String::as_str).collect::<Vec<_>>())
}

fn crowd(battle: &mut Small, owner: Owner, x: i32, y: i32) -> Vec<UnitId> {
    let kinds = [SCOUT, TANK, GIANT, MORTAR, TANK].into_iter().cycle();
    (0..40)
        .zip(kinds)
        .map(|(n, kind)| battle.put(kind, owner, x + n % 6 * 3 / 2, y + n / 6 * 3 / 2))
        .collect()
}

fn are_idle(battle: &Small, units: &[UnitId]) -> bool {
    units.iter().all(|&id| battle.unit(id).order() == Some(Order::Idle))
}

fn all_fit(battle: &Small) -> bool {
    battle.sight(Owner::NOBODY).units().filter(|it| it.role().is_mobile()).all(|it| {
        let size = it.stats().size;
        battle.terrain.room().fits(Area::around(it.at(), size).corner, size)
    })
}

#[test]
fn forty_of_mixed_sizes_leave_a_dead_end_pass_a_gap_of_two_and_spread_out() {
    let (mut battle, goal) = (trap(), cell(50, 16));
    let units = crowd(&mut battle, RED, 10, 12);
    battle.seat(RED).order(&units, Order::Move(goal));
    let ticks = battle.run_until(6000, |battle| {
        assert!(all_fit(battle));
        are_idle(battle, &units)
    });
    // The slowest needs about 3,500 ticks for the route alone.
    assert!(ticks < 4500, "{ticks}");
    battle.run(600);
    for &id in &units {
        let unit = battle.unit(id);
        assert!(unit.at().distance(goal) < 80, "{:?}", unit.point());
        for other in units.iter().filter(|&&other| other != id).map(|&other| battle.unit(other)) {
            assert!(other.gap_from(unit.at()) >= i32::from(unit.stats().radius_px) - 4);
        }
    }
    let places = |battle: &Small| units.iter().map(|&id| battle.unit(id).at()).collect::<Vec<_>>();
    let before = places(&battle);
    battle.run(120);
    assert_eq!(before, places(&battle), "the crowd has come to rest");
}

#[test]
fn two_crowds_pass_each_other_in_one_gap() {
    let mut battle = trap();
    let (west, east) = (crowd(&mut battle, RED, 18, 36), crowd(&mut battle, PINK, 40, 36));
    battle.seat(RED).order(&west, Order::Move(cell(52, 41)));
    battle.seat(PINK).order(&east, Order::Move(cell(14, 41)));
    battle.run_until(4000, |battle| are_idle(battle, &west) && are_idle(battle, &east));
    assert!(west.iter().all(|&id| battle.unit(id).at().distance(cell(52, 41)) < 90));
    assert!(east.iter().all(|&id| battle.unit(id).at().distance(cell(14, 41)) < 90));
}

#[test]
fn a_large_unit_goes_round_a_gap_that_a_small_one_takes_and_a_flier_goes_over() {
    let mut rows = vec!["..........#"; 30];
    rows[5] = "";
    let mut battle = battle(&rows);
    let units = [SCOUT, GIANT, FLIER].map(|kind| battle.put(kind, RED, 5, 10));
    battle.seat(RED).order(&units, Order::Move(cell(16, 10)));
    let mut spans = [(i32::MAX, 0); 3];
    while !are_idle(&battle, &units) && battle.now().0 < 4000 {
        battle.advance();
        for (span, id) in spans.iter_mut().zip(units) {
            let y = battle.unit(id).at().cell().y;
            *span = (span.0.min(y), span.1.max(y));
        }
    }
    assert!(units.iter().all(|&id| battle.unit(id).at().distance(cell(16, 10)) < 24));
    assert!(spans[0].0 == 5 && spans[1].1 >= 30 && spans[2] == (10, 10), "{spans:?}");
}

#[test]
fn an_order_shows_within_a_stride_even_while_its_route_is_unknown() {
    let mut battle = trap();
    let units = crowd(&mut battle, RED, 10, 12);
    battle.run(600);
    let poses = |battle: &Small| {
        units
            .iter()
            .map(|&id| battle.unit(id))
            .map(|it| (it.point(), it.heading()))
            .collect::<Vec<_>>()
    };
    let before = poses(&battle);
    battle.seat(RED).order(&units, Order::Move(cell(60, 60)));
    battle.run(STRIDE_TICKS + 3);
    assert!(before.iter().zip(poses(&battle)).all(|(before, after)| *before != after));
}

#[test]
fn a_goal_that_cannot_be_reached_ends_the_order_as_near_as_can_be() {
    let mut battle = battle(&["", "", "..#####", "..#...#", "..#...#", "..#####"]);
    for goal in [cell(4, 3), cell(6, 5), Spot::px(-50, 5000)] {
        let scout = battle.put(SCOUT, RED, 20, 20);
        battle.seat(RED).order(&[scout], Order::Move(goal));
        battle.run_until(3000, |battle| are_idle(battle, &[scout]));
        let goal = Spot::px(goal.point().x, goal.point().y.min(1023));
        assert!(battle.unit(scout).at().distance(goal) < 48, "{:?}", battle.unit(scout).point());
    }
}

#[test]
fn units_go_round_what_is_built_in_their_way_and_leave_what_is_built_on_them() {
    let mut rows = vec!["....................#"; 50];
    rows[10..13].fill("");
    let mut battle = battle(&rows);
    let units = [battle.put(TANK, RED, 4, 11), battle.put(SCOUT, RED, 8, 30)];
    battle.seat(RED).order(&units, Order::Move(cell(30, 20)));
    battle.run(100);
    battle.put(BASE, RED, 19, 10);
    let under = battle.unit(units[0]).at();
    battle.referee().spawn(BASE, RED, under).unwrap();
    battle.run_until(5000, |battle| are_idle(battle, &units));
    assert!(units.iter().all(|&id| battle.unit(id).at().distance(cell(30, 20)) < 24));
}

#[test]
fn more_goals_than_fields_are_all_reached() {
    let mut battle = trap();
    let trips: Vec<_> = (0..30)
        .map(|n| {
            (battle.put(SCOUT, RED, 8 + n % 10, 12 + n / 10), cell(38 + n % 5 * 5, 4 + n / 5 * 10))
        })
        .collect();
    for (unit, goal) in &trips {
        battle.seat(RED).order(&[*unit], Order::Move(*goal));
    }
    battle.run_until(8000, |battle| {
        trips.iter().all(|(unit, goal)| battle.unit(*unit).at().distance(*goal) < 24)
    });
}
