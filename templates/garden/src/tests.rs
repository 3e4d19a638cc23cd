use pockstep::prelude::*;
use pockstep_test::Tester;

use crate::{CONTENT, Garden};

#[test]
fn the_moth_eats_the_berry_that_it_flies_to() {
    let mut garden = Tester::<Garden>::power_on(&CONTENT);
    garden.hold(Buttons::RIGHT, 30);
    assert_eq!(garden.game().eaten, 1);
    garden.assert_ascii((238, 0), &[('.', 0x10_2838)], &["..", ".."]);
}
