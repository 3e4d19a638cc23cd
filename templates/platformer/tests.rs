use pockstep::prelude::*;
use pockstep_test::Tester;

use crate::{CONTENT, Platformer};

#[test]
fn the_chick_jumps_and_lands() {
    let mut level = Tester::<Platformer>::power_on(&CONTENT);
    level.step(10);
    level.hold(Buttons::A, 10);
    assert!(!level.game().chick.body.is_grounded());
    level.step(60);
    assert!(level.game().chick.body.is_grounded());
}

#[test]
fn the_tour_gets_home() {
    let mut level = Tester::<Platformer>::power_on(&CONTENT);
    level.play(include_str!("../replays/tour.replay"));
    assert!(level.game().is_home);
}
