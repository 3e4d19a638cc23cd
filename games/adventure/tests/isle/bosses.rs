//! No boss can be waited out, from any part of its room.

use pockstep::prelude::*;
use pockstep_adventure::{Facing, Mode};
use pockstep_desktop::AnyMachine;

use crate::voyage::{PACK, VOYAGE, power_on};

const PATIENCE: Ticks = Ticks::seconds(180);

/// Walks each of `ways` for a while, and then only presses `button` until someone falls. It tells
/// whether that was Wren, and what health the boss had left.
fn stand(snapshot: &[u8], ways: &[Facing], button: Buttons) -> (bool, u8) {
    let mut machine = power_on(&[]);
    machine.restore(snapshot).unwrap();
    let mut walk = ways.iter().flat_map(|way| [way.button(); 36]);
    let mut boss_health = 0;
    for tick in 0..PATIENCE.0 {
        let game = machine.game();
        let boss = game.world().room().enemies().find(|it| PACK.table(it.kind).boss);
        boss_health = boss.map_or(0, |it| it.health);
        if game.progress().health == 0 || boss_health == 0 {
            break;
        }
        let tap = |button| if tick % 8 == 0 { button } else { Buttons::NONE };
        let held = match game.mode() {
            Mode::Play => walk.next().unwrap_or(tap(button)),
            _ => tap(Buttons::A),
        };
        machine.step(&held.into());
    }
    (machine.game().progress().health == 0, boss_health)
}

#[test]
fn a_player_who_stands_still_loses_to_every_boss() {
    use Facing::{Left, Right, Up};
    let places: [&[Facing]; 5] =
        [&[], &[Up], &[Left, Left], &[Up, Right, Right, Right], &[Up, Up, Left, Left, Left]];
    for (boss, snapshot) in &VOYAGE.fights {
        for ways in places {
            let unhurt = PACK.table(*boss).health;
            assert_eq!(stand(snapshot, ways, Buttons::NONE), (true, unhurt), "{boss:?} {ways:?}");
        }
    }
}

#[test]
fn so_does_one_who_stands_and_hammers_a_button() {
    for (boss, snapshot) in &VOYAGE.fights {
        for button in [Buttons::A, Buttons::B] {
            assert!(stand(snapshot, &[Facing::Up], button).0, "{boss:?} {button:?}");
        }
    }
}
