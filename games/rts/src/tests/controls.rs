use pockstep_strategy::Order;

use super::*;
use crate::desk::{Mode, Verb};

/// The tutorial, with time for its lists to be taken.
fn valley() -> Rig {
    let mut rig = Rig::in_mission(0);
    rig.wait(30);
    rig
}

fn orders(rig: &Rig, name: &str) -> Vec<Order> {
    rig.all(ME, name).iter().filter_map(Seen::order).collect()
}

#[test]
fn a_tap_selects_one_a_second_all_of_its_kind_and_b_lets_go() {
    let mut rig = valley();
    rig.point_at(rig.all(ME, "trooper")[0].point());
    let counts = [A, A, B].map(|button| {
        rig.tap(&[button]);
        rig.desk().selection.ids().len()
    });
    assert_eq!(counts, [1, 3, 0]);
}

#[test]
fn a_box_takes_the_soldiers_and_leaves_the_miners() {
    let mut rig = valley();
    rig.point_at(cell(10, 42));
    rig.hold(A | RIGHT | DOWN, 58);
    rig.wait(1);
    let troopers: Vec<_> = rig.all(ME, "trooper").iter().map(Seen::id).collect();
    assert_eq!(rig.desk().selection.ids().len(), 3);
    assert!(troopers.iter().all(|id| rig.desk().selection.ids().contains(id)));
}

#[test]
fn a_tap_on_the_move_is_an_order_and_not_a_box() {
    let mut rig = valley();
    rig.tap(&[R]);
    rig.hold(RIGHT, 30);
    rig.hold(RIGHT | A, 6);
    rig.wait(1);
    assert!(matches!(orders(&rig, "trooper")[..], [Order::AttackMove(_), Order::AttackMove(_), _]));
}

#[test]
fn the_cursor_speeds_up_and_settles_on_a_unit() {
    let mut rig = valley();
    let mut travel = || {
        let before = rig.desk().cursor.at.x;
        rig.hold(RIGHT, 15);
        rig.desk().cursor.at.x - before
    };
    assert!(travel() < travel());
    let trooper = rig.all(ME, "trooper")[0].point();
    rig.point_at(trooper - Point::new(9, 0));
    rig.hold(RIGHT, 3);
    rig.wait(12);
    assert_eq!(rig.desk().cursor.at, trooper);
}

#[test]
fn the_verb_follows_the_selection_and_what_is_pointed_at() {
    let mut rig = valley();
    let (miner, seam) =
        (rig.all(ME, "miner")[0].point(), rig.all(Owner::NOBODY, "crystal")[3].id());
    rig.point_at(cell(22, 50));
    assert_eq!(rig.desk().verb, Verb::Nothing);
    rig.point_at(miner);
    rig.tap(&[A]);
    rig.point_at(rig.unit(seam).point() + Point::new(-4, 4));
    assert_eq!(rig.desk().verb, Verb::Order(Order::Gather(seam)));
    let base = rig.all(ME, "base")[0].id();
    rig.point_at(rig.unit(base).point());
    assert_eq!(rig.desk().verb, Verb::Select(base));
    rig.game().play.war.battle.referee().set_health(base, 100);
    rig.wait(4);
    assert_eq!(rig.desk().verb, Verb::Order(Order::Work(base)));
}

#[test]
fn three_presses_build_and_a_bad_site_costs_nothing() {
    let mut rig = valley();
    rig.wheel(UP);
    rig.tap(&[A]);
    rig.point_at(rig.all(ME, "base")[0].point());
    let ore = rig.ore();
    rig.tap(&[A]);
    assert!(rig.ore() >= ore && rig.desk().mode == Mode::Placing(rig.kind("barracks")));
    rig.point_at(cell(19, 43));
    rig.tap(&[A]);
    rig.wait(20 * 60);
    assert!(rig.all(ME, "barracks")[0].is_finished());
}

#[test]
fn training_queues_takes_back_and_follows_the_rally_point() {
    let mut rig = Rig::in_mission(2);
    rig.wait(30);
    let (ore, rally) = (rig.ore(), cell(18, 50));
    rig.wheel(RIGHT);
    rig.tap(&[A, A, A, DOWN]);
    assert_eq!(rig.ore(), ore - 100);
    assert!(rig.all(ME, "barracks").iter().all(|barracks| barracks.queue().len() == 1));
    rig.tap(&[LEFT, A]);
    rig.point_at(rally);
    rig.tap(&[A]);
    rig.wait(14 * 60);
    let troopers = rig.all(ME, "trooper");
    assert!(troopers.len() == 2 && troopers.iter().all(|it| it.at().distance(rally.into()) < 32));
}

#[test]
fn orders_are_taken_while_the_battle_stands_still() {
    let mut rig = valley();
    rig.tap(&[START, DOWN, A]);
    let now = rig.sight().now();
    rig.tap(&[R]);
    rig.point_at(cell(25, 45));
    rig.tap(&[A]);
    rig.wait(60);
    assert_eq!(rig.sight().now(), now);
    assert_eq!(orders(&rig, "trooper"), [Order::AttackMove(cell(25, 45).into()); 3]);
    rig.tap(&[START]);
    rig.wait(15);
    assert!(rig.all(ME, "trooper").iter().all(Seen::is_moving));
}

#[test]
fn the_large_map_sends_the_army_or_moves_the_camera() {
    let mut rig = valley();
    rig.tap(&[R]);
    let start = rig.desk().cursor.at;
    rig.wheel(LEFT);
    rig.hold(RIGHT, 20);
    rig.tap(&[R]);
    assert!(
        matches!(orders(&rig, "trooper")[0], Order::AttackMove(to) if to.point().x > start.x + 200)
    );
    rig.wheel(LEFT);
    rig.hold(UP, 20);
    rig.tap(&[A]);
    assert!(rig.desk().cursor.at.y < start.y - 200);
}

#[test]
fn a_mouse_drags_to_select_and_right_clicks_to_order() {
    let mut rig = valley();
    rig.mouse(cell(19, 44), false, false);
    rig.mouse(cell(19, 44), true, false);
    rig.mouse(cell(22, 48), true, false);
    rig.mouse(cell(22, 48), false, false);
    assert_eq!(rig.desk().selection.ids().len(), 3);
    rig.mouse(cell(23, 43), false, true);
    assert_eq!(orders(&rig, "trooper"), [Order::AttackMove(cell(23, 43).into()); 3]);
    rig.mouse(cell(18, 43), true, false);
    rig.mouse(cell(18, 43), false, false);
    assert!(rig.desk().selection.ids().is_empty());
}

#[test]
fn a_spectator_goes_round_the_sides_and_gives_no_order() {
    let mut rig = Rig::in_skirmish(&[DOWN, DOWN, DOWN, RIGHT, DOWN, DOWN]);
    let owners = [0; 3].map(|_| {
        rig.tap(&[R, A]);
        rig.desk().owner
    });
    assert_eq!(owners, [ME, Owner::PLAYERS[1], Owner::NOBODY]);
    assert!(rig.desk().selection.ids().is_empty() && rig.game().play.war.commander(ME).is_some());
}
