use core::borrow::Borrow;

use pockstep_strategy::Owner;
use pockstep_test::Tester;
use rts::MoonGate;

use crate::{CONTENT, Skirmish};

#[test]
fn it_builds_up_a_colony_in_skirmish() {
    let mut skirmish = Tester::<Skirmish>::power_on(&CONTENT);
    skirmish.play(include_str!("../replays/tour.replay"));
    skirmish.step(60 * 60);
    let game: &MoonGate = skirmish.game().borrow();
    let rival = game.war().battle.player(Owner::PLAYERS[1]);
    assert!(rival.buildings() > 1 && rival.units() > 4);
}
