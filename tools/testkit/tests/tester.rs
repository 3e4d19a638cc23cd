//! The kit, on a game that lights the screen while A is held.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pockstep::prelude::*;
use pockstep_examples::moth::CONTENT;
use pockstep_test::Tester;

const LEGEND: &[(char, u32)] = &[('.', 0x00_0000), ('#', 0xFF_8010)];

#[derive(State)]
struct Lamp {
    is_lit: bool,
    presses: u32,
    ticks: u32,
}

impl Game for Lamp {
    fn update(&mut self, tick: &mut Tick) {
        self.is_lit = tick.pad(0).held(Buttons::A);
        self.presses += u32::from(tick.pad(0).pressed(Buttons::A));
        self.ticks += 1;
    }

    fn draw(&self, frame: &mut Frame) {
        frame.backdrop(if self.is_lit { Colour::rgb(0xFF_8010) } else { Colour::BLACK });
    }
}

#[track_caller]
fn assert_fails(with: &str, act: impl FnOnce()) {
    let panic = catch_unwind(AssertUnwindSafe(act)).unwrap_err();
    let message = panic.downcast::<String>().unwrap();
    assert!(message.contains(with), "{message}");
}

#[test]
fn buttons_and_replay_text_reach_the_world() {
    let mut lamp = Tester::<Lamp>::power_on(&CONTENT);
    lamp.step(3);
    lamp.press(Buttons::A);
    lamp.press(Buttons::A);
    lamp.play("5 a\n1 -\n2 a\n");
    assert_eq!((lamp.game().presses, lamp.game().ticks), (4, 15));
    assert_fails("replay:2", || lamp.play("1 a\n1 jump\n"));
}

#[test]
fn wrong_rows_are_shown_beside_the_actual_ones() {
    let mut lamp = Tester::<Lamp>::power_on(&CONTENT);
    lamp.hold(Buttons::A, 1);
    lamp.assert_ascii((237, 158), LEGEND, &["###", "###"]);
    assert_fails("  8 |#.#|###| ^ |", || lamp.assert_ascii((4, 7), LEGEND, &["###", "#.#"]));
    assert_fails("|#|?|^|", || lamp.assert_ascii((0, 0), &[], &["#"]));
    assert_fails("outside", || lamp.assert_ascii((238, 0), LEGEND, &["###"]));
    assert_fails("one length", || lamp.assert_ascii((0, 0), LEGEND, &[]));
}

#[test]
fn a_wrong_or_missing_png_gets_the_actual_one_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let [expected, actual] = ["lit.png", "lit.actual.png"].map(|name| folder.path().join(name));
    let mut lamp = Tester::<Lamp>::power_on(&CONTENT);
    lamp.hold(Buttons::A, 1);
    assert_fails("lit.actual.png", || lamp.assert_png(&expected));
    fs::rename(&actual, &expected).unwrap();

    lamp.step(1);
    assert_fails("38400 of its pixels, first at (0, 0)", || lamp.assert_png(&expected));
    assert!(actual.exists());
    lamp.hold(Buttons::A, 1);
    lamp.assert_png(&expected);
    assert!(!actual.exists());
}
