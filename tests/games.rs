//! What is asked of every bundled game, on the desktop.

mod games {
    pub mod saves;
}
mod sample;

use std::process::Command;

use pockstep_bundled::cartridges;

#[track_caller]
fn succeeds(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pockstep"));
    // A replay that panics is left there.
    let output = command.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR")).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "pockstep {}\n{stdout}{stderr}", arguments.join(" "));
    stdout + &stderr
}

#[test]
fn every_game_passes_the_four_checks_of_the_test_verb() {
    let results = succeeds(&["test"]);
    assert_eq!(results.matches(": ok\n").count(), 4 * cartridges().len(), "{results}");
}

#[test]
fn every_replay_is_what_its_bot_plays_now() {
    for game in cartridges().iter().filter(|game| game.has_bot()) {
        succeeds(&["record", game.name(), "--check"]);
    }
}

#[test]
fn every_replay_reaches_its_hashes_within_the_handhelds_limits() {
    let results = succeeds(&["verify", "--on", "desktop"]);
    assert!(results.contains("full.replay") && !results.contains("warning"), "{results}");
}

#[test]
fn every_game_survives_a_short_soak() {
    let results = succeeds(&["soak", "--ticks", "12000"]);
    assert_eq!(results.matches("12000 ticks in 24 stretches").count(), cartridges().len());
    assert_eq!(results.matches(": ok\n").count(), cartridges().len(), "{results}");
}

#[test]
fn a_soak_starts_along_the_replay_that_it_is_given() {
    let soak = |more: &[&str]| succeeds(&[&["soak", "rts", "--ticks", "2400"], more].concat());
    let editor = concat!(env!("CARGO_MANIFEST_DIR"), "/games/rts/replays/editor.replay");
    assert_ne!(soak(&["--replay", editor]), soak(&[]));
}
