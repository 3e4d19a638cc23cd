//! What `busiest.replay` must contain, for its frames to be worth measuring.

use pockstep_desktop::{AnyMachine, Machine};
use pockstep_strategy::{Light, Order};

use super::*;

/// One tick's figures.
struct Count {
    living: usize,
    active: usize,
    /// On the screen, with a turret that has a target.
    aiming: usize,
    bullets: usize,
}

fn count(game: &MoonGate) -> Count {
    let (battle, camera) = (&game.play.war.battle, game.play.desks[0].cursor.camera);
    let units = || battle.sight(Owner::NOBODY).units().filter(|unit| unit.role().is_mobile());
    let is_aiming = |unit: &Seen| {
        let at = unit.point() - camera;
        let is_shown = (0..WIDTH).contains(&at.x) && (0..HEIGHT).contains(&at.y);
        is_shown && unit.is_fighting() && unit.stats().guns.iter().any(|gun| gun.turn > 0)
    };
    Count {
        living: units().count(),
        active: units().filter(|unit| unit.is_moving() || unit.is_fighting()).count(),
        aiming: battle.sight(ME).units().filter(is_aiming).count(),
        bullets: battle.sight(ME).bullets().count(),
    }
}

#[test]
fn it_has_128_units_of_which_half_are_active_and_48_aim_on_the_screen() {
    let mut machine = Machine::<MoonGate>::power_on(*PACK, Box::new(MemoryStorage::new(&[])));
    let mut busy_ticks = 0;
    for input in replay("busiest.replay").inputs() {
        machine.step(&input);
        let count = count(machine.game());

        let is_busy = count.living >= 128 && 2 * count.active >= count.living && count.aiming >= 48;
        busy_ticks += u32::from(is_busy && count.bullets > 0);
    }
    assert!(busy_ticks >= 60, "only {busy_ticks} ticks are busy");
    // The view leaves no hull out, so a unit can vanish only at one of the console's limits.
    assert!(machine.notices().is_empty(), "{}", machine.notices()[0]);
    let war = &machine.game().play.war;
    assert!(war.commander(Owner::PLAYERS[1]).is_some());
    assert_eq!(war.battle.sight(ME).light(Cell::new(60, 2)), Light::Unseen);
}

#[test]
fn its_order_shows_in_every_unit_within_15_ticks() {
    let mut rig = Rig::new();
    let (mut orders, mut pressed_at, mut was_down) = (0, 0, false);
    // The goal, and each unit that has not yet stirred, with its place and heading.
    let (mut goal, mut waiting) = (None, Vec::new());
    for (now, input) in replay("busiest.replay").inputs().enumerate() {
        rig.step(&input);
        let is_down = input.pads[0].any_of(A);
        if is_down && !was_down {
            pressed_at = now;
        }
        was_down = is_down;
        let sight = rig.sight();
        let selected = || rig.desk().selection.ids().iter().filter_map(|&id| sight.unit(id));
        let order = selected().next().and_then(|unit| unit.order());
        if now <= pressed_at + 2 && order != goal && matches!(order, Some(Order::Move(_))) {
            (goal, orders) = (order, orders + 1);
            waiting = selected().map(|unit| (unit.id(), unit.point(), unit.heading())).collect();
        }
        waiting.retain(|&(id, at, heading)| {
            sight
                .unit(id)
                .is_some_and(|it| it.point() == at && it.heading() == heading && !it.is_fighting())
        });
        assert!(waiting.is_empty() || now < pressed_at + 15, "tick {now}: {waiting:?}");
    }
    assert!(orders >= 1, "{orders}");
}
