//! What `busiest.replay` must contain, for its frames to be worth measuring.

use pockstep_desktop::{AnyMachine, Machine};
use pockstep_strategy::{Light, Order};

use super::*;

/// One tick's figures.
#[derive(Debug)]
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
        if std::env::var("V").is_ok() && machine.now() % 20 == 0 {
            println!("{} {count:?} {}", machine.now(), machine.usage().sprites);
        }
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
fn each_of_its_orders_shows_in_every_unit_within_15_ticks() {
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

#[test]
#[ignore]
fn sweep() {
    use crate::bot::plans::{Step::*, Until};
    use pockstep::bot::{Bot, Goal};
    for line in std::fs::read_to_string("/tmp/rg/plans.txt").unwrap().lines() {
        let plan: Vec<_> = line
            .split(';')
            .map(|s| {
                let mut w = s.split_whitespace();
                let k = w.next().unwrap();
                let n: Vec<i32> = w.map(|x| x.parse().unwrap()).collect();
                match k {
                    "box" => Box((n[0], n[1]), (n[2], n[3])),
                    "order" => Order((n[0], n[1])),
                    "drive" => Drive((n[0], n[1])),
                    "look" => Look((n[0], n[1])),
                    "wait" => Wait(n[0] as u32),
                    "watch" => Watch(n[0] as u32),
                    "hit" => Await(Until::Hit),
                    _ => Army,
                }
            })
            .collect();
        let (mut rig, mut bot) = (Rig::new(), crate::General::new(Goal::Busiest));
        bot.clash = plan.leak();
        let mut replay = Replay::new(pockstep_desktop::replay::Header {
            game: None,
            content_hash: None,
            storage: None,
        });
        let (mut busy, mut best, mut first, mut shown, mut act) = (0, 0, 0, 0, 0);
        while let Some(buttons) = bot.press(rig.console.game(), &PACK) {
            rig.step(&buttons.into());
            replay.push(&buttons.into(), 1);
            if rig.screen() != Screen::Battle {
                continue;
            }
            let c = count(rig.console.game());
            let cam = rig.desk().cursor.camera;
            let on = rig
                .console
                .game()
                .play
                .war
                .battle
                .sight(ME)
                .units()
                .filter(|u| {
                    let p = u.point() - cam;
                    (-8..248).contains(&p.x) && (-8..168).contains(&p.y)
                })
                .count();
            if std::env::var("V").is_ok() && rig.console.now().every(20) {
                println!("{} {c:?} on {on} {cam:?}", rig.console.now().0);
            }
            if c.living >= 128 {
                best = best.max(c.aiming);
            }
            if c.living >= 128 && c.aiming >= 48 && 2 * c.active >= c.living {
                busy += 1;
                if first == 0 {
                    first = rig.console.now().0;
                }
            }
            if busy <= 60 {
                shown = shown.max(on);
                act = act.max(c.active);
            }
        }
        std::fs::write("/tmp/rg/sweep.replay", replay.to_string()).unwrap();
        println!(
            "busy {busy} best {best} first {first} shown {shown} active {act} end {} : {line}",
            rig.console.now().0
        );
    }
}
