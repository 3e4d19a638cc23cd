//! Matches across machines.

use pockstep::peers::Peers;

use super::*;
use crate::Challenger;

/// Has the people of `peers` play until `is_done`.
fn play(rig: &mut Rig, peers: Peers, is_done: impl Fn(&Rig) -> bool) {
    let mut people =
        [0, 1].map(|_| <Challenger as pockstep::bot::Bot<_>>::new(pockstep::bot::Goal::Full));
    let mut input = Input::BLANK;
    input.peers = peers;
    while !is_done(rig) {
        assert!(rig.console.now() < Ticks(40_000), "stuck at {:?}", rig.phase());
        input.pads.fill(Buttons::NONE);
        for seat in peers.iter() {
            input.pads[seat] = people[seat].press_together(seat, rig.game()).unwrap_or_default();
        }
        rig.step(input);
    }
}

#[test]
fn each_sees_their_own_hand_and_an_opponent_finishes_for_one_who_leaves_in_mid_turn() {
    let mut rig = Rig::new(0);
    play(&mut rig, Peers::first(2), |rig| {
        rig.play().pad() == 1 && !rig.table().this_turn().is_empty()
    });
    assert!(rig.play().sitting.players().eq([Who::Profile(0), Who::Peer(1)]));
    assert_eq!([0, 1].map(|viewer| rig.play().seen_by(viewer)), [Some(0), Some(1)]);
    assert_ne!(rig.picture(0), rig.picture(1));

    play(&mut rig, Peers::first(1), |rig| rig.screen() == Screen::Verdict);
    assert!(!rig.play().sitting.at(1).who.is_person() && rig.table().score(1) > 20);
}
