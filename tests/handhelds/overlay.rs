//! The frame overlay and the shell, as each target shows them.

use pockstep::bot::Goal;
use pockstep_cli::verify::Survey;
use pockstep_desktop::replay::Replay;

use crate::program::{Folder, decode_png};

/// The overlay's bar, in pixels that are full, and its frames a second as the rows of two glyphs.
fn read(png: &[u8]) -> (usize, [[u8; 5]; 2]) {
    let (width, _, pixels) = decode_png(png);
    let is_lit = |x: usize, y: usize| pixels[(144 + y) * width as usize + x][1] > 100;
    let row =
        |x: usize, y| (0..3).fold(0, |bits, column| bits << 1 | u8::from(is_lit(x + column, y)));
    let rate = [6, 10].map(|x| std::array::from_fn(|y| row(x, 3 + y)));
    ((2..44).filter(|&x| is_lit(x, 9)).count(), rate)
}

#[test]
fn the_chord_opens_it_with_the_rate_and_the_load_and_closes_it() {
    const SIXTY: [[u8; 5]; 2] = [[7, 4, 7, 5, 7], [7, 5, 5, 5, 7]];
    let folder = Folder::new();
    folder.write("chord.replay", "1 b left\n60 r start\n69 -\n60 r start\n");
    folder.write("plain.replay", "1 b left\n");
    let plain = folder.json("run moth --replay plain.replay --ticks 190");
    for target in ["gba", "picosystem"] {
        let run = format!("run moth --on {target} --replay chord.replay");
        folder.json(&format!("{run} --ticks 130 --screenshot open.png"));
        let (bar_px, rate) = read(&folder.read("open.png"));
        assert_eq!(rate, SIXTY, "on {target}");
        assert!((1..10).contains(&bar_px), "a moth fills {bar_px} of 42 pixels on {target}");
        assert_eq!(folder.json(&run)["picture_hash"], plain["picture_hash"]);
    }
}

#[test]
fn the_chord_does_nothing_until_it_is_turned_on() {
    let folder = Folder::new();
    folder.write("chord.replay", "70 r start\n");
    let plain = folder.json("run moth --ticks 70");
    for target in ["desktop", "gba", "picosystem"] {
        let held = folder.json(&format!("run moth --on {target} --replay chord.replay"));
        assert_eq!(held["picture_hash"], plain["picture_hash"], "on {target}");
    }
}

#[test]
fn the_shell_is_alike_on_both_handhelds_by_pad_and_by_typing() {
    let game = crate::game("asteroids");
    let path = game.replay_path(Goal::Full).with_file_name("shell.replay");
    for target in crate::HANDHELDS {
        let cost = crate::verify(&game, &Replay::read(&path).unwrap(), target, Survey::whole);
        assert_eq!(cost.first_lag_tick, None, "on {target}");
    }
}
