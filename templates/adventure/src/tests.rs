use pockstep_adventure::{Mode, solver};
use pockstep_test::Tester;

use crate::{CONTENT, Quest, art};

#[test]
fn no_order_of_play_gets_stuck() {
    let (content, words) = pockstep_content::build_with_words(&CONTENT, None).unwrap();
    if let Err(stuck) = solver::solve(&content, art::GAME, &words) {
        panic!("{stuck}");
    }
}

#[test]
fn the_tour_brings_the_bell_home() {
    let mut quest = Tester::<Quest>::power_on(&CONTENT);
    quest.play(include_str!("../replays/tour.replay"));
    assert_eq!(quest.game().mode(), Mode::Won);
}
