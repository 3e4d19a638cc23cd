//! Skirmishes across machines.

use pockstep::peers::Peers;

use super::*;
use crate::Comrade;
use crate::play::Outcome;

const RED: Owner = Owner::PLAYERS[1];

fn input(peers: Peers, seat: usize, buttons: Buttons) -> Input {
    let mut input = Input::default();
    (input.peers, input.pads[seat]) = (peers, buttons);
    input
}

impl Rig {
    /// Has `people` play until `is_done`.
    fn together(people: usize, is_done: impl Fn(&Self) -> bool) -> Self {
        let (mut rig, mut input) = (Self::new(), input(Peers::first(people), 0, Buttons::NONE));
        let mut comrades: Vec<_> = (0..people).map(|seat| Comrade::new(seat, people)).collect();
        while !is_done(&rig) {
            assert!(rig.console.now() < Ticks(30_000), "stuck at {:?}", rig.screen());
            for (pad, comrade) in input.pads.iter_mut().zip(&mut comrades) {
                *pad = comrade.press(rig.console.game()).unwrap_or_default();
            }
            rig.step(&input);
        }
        rig
    }

    fn two_in_battle() -> Self {
        Self::together(2, |rig| rig.screen() == Screen::Battle && rig.sight().now() > Ticks(60))
    }

    fn tap_as(&mut self, peers: Peers, seat: usize, buttons: Buttons) {
        for buttons in [buttons, Buttons::NONE, Buttons::NONE] {
            self.step(&input(peers, seat, buttons));
        }
    }
}

#[test]
fn each_person_has_a_colony_a_camera_and_a_mouse() {
    let mut rig = Rig::two_in_battle();
    let play = &rig.game().play;
    assert_eq!(play.plan.sides.map(|side| side.unwrap().team), [0, 0, 1, 1]);
    assert!(play.desks.iter().map(|desk| desk.owner).eq([ME, RED]));
    let (first, camera) = (play.desks[0].cursor.at, play.desks[1].cursor.camera);
    assert_ne!(play.desks[0].cursor.camera, camera);

    let base = &rig.all(RED, "base")[0];
    let (id, at) = (base.id(), base.at().point() - camera);
    for primary in [false, true, false] {
        let mut input = input(Peers::first(2), 1, Buttons::NONE);
        input.pointers[1] = Some(Pointer { at, primary, secondary: false });
        rig.step(&input);
    }
    assert_eq!(rig.game().play.desks[1].selection.ids(), [id]);
    assert!(rig.desk().selection.ids().is_empty() && rig.desk().cursor.at == first);
}

#[test]
fn an_ai_takes_the_seat_of_a_host_who_leaves_and_the_pause_menu_still_works() {
    let (mut rig, alone) = (Rig::two_in_battle(), Peers::from_bits(0b10));
    rig.tap_as(Peers::first(2), 0, START);
    rig.tap_as(Peers::first(2), 1, A);
    assert_eq!(rig.phase(), Phase::Paused);
    rig.tap_as(alone, 1, A);
    (0..3600).for_each(|_| rig.step(&input(alone, 1, Buttons::NONE)));
    assert!(rig.all(ME, "miner").len() > 4 && rig.all(RED, "miner").len() == 4);
    assert!(rig.game().play.war.commander(RED).is_none());
}

#[test]
fn each_is_told_their_own_result_and_nothing_is_saved() {
    let mut rig = Rig::together(4, |rig| rig.screen() == Screen::Results);
    let outcomes = [0, 1, 2, 3].map(|seat| rig.game().play.outcome_for(seat).unwrap());
    assert_eq!(outcomes, [Outcome::Defeat, Outcome::Victory, Outcome::Victory, Outcome::Victory]);
    let mut stored = [0; pockstep::target::STORAGE_BYTES];
    pockstep::target::Storage::read(&mut rig.storage, 0, &mut stored);
    assert!(stored.iter().all(|&byte| byte == 0xFF));
}
