//! MoonGate's editor: its maps outlast a restart, and it never lags.

use pockstep::bot::Goal;
use pockstep::math::Random;
use pockstep_cli::verify::Stretch;
use pockstep_cli::{Cartridge, Target};
use pockstep_desktop::replay::Replay;

use crate::program::Folder;
use crate::{game, verify};

fn path(rts: &Cartridge, name: &str) -> std::path::PathBuf {
    rts.replay_path(Goal::Full).with_file_name(name)
}

#[test]
fn edits_in_all_three_modes_are_there_after_a_restart_on_every_target() {
    let (folder, rts) = (Folder::new(), game("rts"));
    for name in ["editor.replay", "edited.replay"] {
        folder.write(name, std::fs::read(path(&rts, name)).unwrap());
    }
    let run = |replay: &str, more: &str| folder.json(&format!("run rts --replay {replay} {more}"));
    let [desktop, gba, picosystem] = Target::ALL.map(|target| {
        let own = format!("--on {target} --save {target}.sav");
        [run("editor.replay", &own), run("edited.replay", &own)]
    });
    assert_eq!([&gba, &picosystem], [&desktop; 2]);

    // With blank storage the same buttons start another map. The game's own test says what is on this one.
    assert_ne!(desktop[1]["picture_hash"], run("edited.replay", "")["picture_hash"]);
}

/// Opens the editor in the largest battle, and tries its tools at random, with rests to save in.
#[test]
fn editing_the_busiest_battle_has_no_lag_frame_on_the_gba() {
    let (rts, mut random) = (game("rts"), Random::new(1));
    let busiest = std::fs::read_to_string(rts.replay_path(Goal::Busiest)).unwrap();
    let presses = busiest.lines().filter(|line| !line.starts_with('@'));
    let mut text: String = presses.map(|line| format!("{line}\n")).collect();
    let taps =
        |buttons: &str| String::from_iter(buttons.split(' ').map(|it| format!("1 {it}\n1 -\n")));
    text += &format!("2 -\n{}12 -\n", taps("start down down down a"));
    for round in 0..36 {
        let mut any = || ["up", "down", "left", "right"][random.below(4) as usize];
        text += &taps(&["r", any(), any(), any(), any(), any(), "a"].join(" "));
        // Round a square, so that the crowd stays on the screen.
        let [first, second] = [["up", "left"], ["down", "right"]][round % 2];
        text += &format!("14 {first}\n1 -\n14 a {second}\n1 -\n{}", taps("a"));
        text += &[taps("b"), String::new(), "100 -\n".into()][(round % 6).max(3) - 3];
    }
    text += &format!("{}90 -\n", taps("start a"));
    let replay = Replay::parse(&text, "busy.replay".as_ref()).unwrap();
    let first_tick = crate::replay(&rts, Goal::Busiest).inputs().count() as u32;
    let cost = verify(&rts, &replay, Target::Gba, |survey| {
        let (_, last_save) = survey.save_ticks.unwrap();
        assert!(last_save as usize + 200 > replay.inputs().count(), "the map has not been saved");
        vec![Stretch { first_tick, ..survey.whole().remove(0) }]
    });
    assert_eq!(cost.first_lag_tick, None);
}
