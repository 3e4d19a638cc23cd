//! What a player can and cannot know.

use pockstep_strategy::*;

use crate::fixture::*;

#[test]
fn units_are_seen_only_in_the_light_and_buildings_are_remembered_until_seen_gone() {
    let mut battle = battle(&[]);
    let (base, worker) = (battle.put(BASE, BLUE, 30, 30), battle.put(WORKER, BLUE, 33, 30));
    let spy = battle.put(WORKER, RED, 5, 5);
    let knows =
        |battle: &Small, player| [base, worker].map(|id| battle.sight(player).unit(id).is_some());
    battle.run(64);
    assert_eq!(
        (knows(&battle, RED), battle.sight(RED).light(Cell::new(31, 31))),
        ([false; 2], Light::Unseen)
    );
    assert_eq!(battle.seat(RED).order(&[spy], Order::Attack(base)), 0);

    battle.referee().relocate(spy, cell(32, 28));
    battle.run(64);
    assert_eq!([RED, PINK].map(|player| knows(&battle, player)), [[true; 2]; 2]);
    assert_eq!(battle.sight(RED).unit(worker).unwrap().order(), None);

    battle.referee().relocate(spy, cell(5, 5));
    battle.run(64);
    battle.referee().set_health(base, 7);
    assert_eq!(battle.sight(RED).unit(base).unwrap().health(), 400);
    battle.referee().destroy(base);
    battle.run(64);
    assert_eq!(
        (knows(&battle, RED), battle.sight(RED).light(Cell::new(31, 31))),
        ([true, false], Light::Remembered)
    );
    assert_eq!(knows(&battle, BLUE), [false, true]);

    battle.referee().relocate(spy, cell(32, 28));
    battle.run(64);
    assert_eq!(knows(&battle, RED), [false, true]);
}

#[test]
fn a_row_of_lights_equals_its_cells_even_past_the_edges() {
    let mut battle = battle(&[]);
    let scouts = [(2, 3), (31, 4), (61, 2)].map(|(x, y)| battle.put(SCOUT, RED, x, y));
    battle.seat(RED).order(&scouts, Order::Move(cell(40, 9)));
    battle.run(200);
    let sight = battle.sight(RED);
    for first in Area::new(Cell::new(-34, -2), 100).cells().filter(|cell| cell.y < 12) {
        let bits = |least| {
            (0..32).map(|x| u32::from(sight.light(first.step(x, 0)) >= least) << x).sum::<u32>()
        };
        assert_eq!(sight.lights(first), [Light::Remembered, Light::Visible].map(bits), "{first:?}");
    }
}

#[test]
fn only_allies_hear_a_ping() {
    let mut battle = battle(&[]);
    battle.seat(RED).ping(cell(9, 9));
    let heard = [RED, BLUE, PINK].map(|player| battle.player(player).ping().map(|ping| ping.at));
    assert_eq!(heard, [None, None, Some(cell(9, 9))]);
}
