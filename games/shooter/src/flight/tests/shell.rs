//! The shell's commands.

use super::*;

impl Rig {
    /// Opens the shell, runs each line, and closes it.
    fn command(&mut self, lines: &[&str]) {
        for typed in format!("`{}\n`", lines.join("\n")).chars() {
            let mut input = Input::default();
            input.typed = Some(typed);
            self.0.update(&input);
            let answer = self.0.game().shell.last_answer().unwrap_or_default();
            assert!(!answer.starts_with('?'), "{lines:?}: {answer}");
        }
    }
}

#[test]
fn the_shell_sets_up_a_fight_with_any_boss() {
    let mut rig = Rig::power_on(0);
    rig.command(&["warp 7", "boss", "protect 60s", "set_heat 5.5"]);
    rig.hold(Buttons::NONE, 30);
    rig.command(&["give seeker", "give power"]);
    rig.hold(Buttons::NONE, 20 * 60);
    assert_eq!(rig.flight().sector.stage(&PACK).to_string(), "2-3");
    assert!(rig.sky().boss.as_ref().is_some_and(|boss| boss.kind == art::HIVE_QUEEN));
    assert!(rig.zeus().gun.weapon == art::SEEKER);
    assert_eq!((rig.zeus().gun.level, rig.zeus().health), (1, 100));
    rig.command(&["heat"]);
    assert!(rig.0.game().shell.last_answer().unwrap().ends_with("5.5"));
}

#[test]
fn a_flight_in_which_the_shell_was_open_earns_no_high_score_and_no_rating() {
    let [honest, tampered] = [false, true].map(|opens_shell| {
        let mut rig = Rig::flying(0, Difficulty::Adaptive, None);
        let rating = rig.0.game().adaptive.rating();
        if opens_shell {
            rig.command(&["give power"]);
        }
        rig.flight().score.tally.score = 9_999_999;
        rig.flight().spare_ships = 0;
        rig.wreck(0);
        rig.hold(Buttons::NONE, 120);
        rig.tap(&[Buttons::A; 3]);
        let game = rig.0.game();
        (game.scores.best() == 9_999_999, game.adaptive.rating() < rating)
    });
    assert_eq!([honest, tampered], [(true, true), (false, false)]);
}
