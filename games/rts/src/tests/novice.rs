//! The campaign's difficulty, for a scripted player who is slow and clumsy.

use pockstep::bot::{Bot, Goal};

use super::*;
use crate::General;
use crate::play::Outcome;

const TRIES: u32 = 8;

/// Plays the bot's plan, but starts late, stops to think after each press, and now and then presses
/// a wrong button or lets the cursor run on. Tells whether it won.
fn attempt(mission: u8, seed: u32) -> bool {
    let (mut rig, mut random) = (Rig::new(), Random::new(seed));
    rig.wait(seed);
    rig.game().progress.won = mission;
    rig.choose(&[A, A]);
    rig.reach(Screen::Battle);
    rig.wait(random.range(5..=25) as u32 * 60);
    let (mut general, mut last) = (General::new(Goal::Full), Buttons::NONE);
    for _ in 0..60 * 60 * 15 {
        if let Phase::Over { outcome, .. } = rig.phase() {
            return outcome == Outcome::Victory;
        }
        let buttons = general.press(rig.console.game(), &PACK).unwrap();
        let has_let_go = buttons == Buttons::NONE && last != Buttons::NONE;
        let is_fighting = rig.screen() == Screen::Battle && rig.phase() == Phase::Running;
        if has_let_go && is_fighting {
            if [A, B, R].contains(&last) {
                rig.wait(random.range(45..=150) as u32);
                if random.chance(12) {
                    rig.tap(&[*random.pick(&[B, LEFT, RIGHT, UP]).unwrap()]);
                }
            } else {
                rig.hold(last, random.below(3) * u32::from(random.chance(30)));
                rig.wait(random.range(4..=20) as u32);
            }
        }
        if !matches!(rig.phase(), Phase::Over { .. }) {
            rig.step(&buttons.into());
        }
        last = buttons;
    }
    false
}

#[test]
fn a_slow_and_clumsy_player_wins_most_tries_at_every_mission() {
    let wins = [0, 1, 2, 3, 4, 5]
        .map(|mission| (0..TRIES).filter(|&seed| attempt(mission, seed)).count() as u32);
    println!("Wins of {TRIES}: {wins:?}");
    assert!(wins[0] == TRIES && wins.iter().all(|&wins| wins > TRIES / 2), "{wins:?}");
}

#[test]
fn a_player_who_throws_away_everything_at_the_first_gate_can_buy_another_army() {
    let mut rig = Rig::in_mission(2);
    rig.wheel(RIGHT);
    rig.tap(&[A; 8]);
    rig.tap(&[B]);
    assert_eq!(rig.ore(), 0);
    rig.wait(40 * 60);
    assert_eq!(rig.ore(), 0, "an army that stands needs no help");
    let army = rig.sight().units().filter(|it| it.owner() == ME && it.role().is_mobile());
    for id in army.map(|it| it.id()).collect::<Vec<_>>() {
        rig.game().play.war.battle.referee().remove(id);
    }
    rig.wait(12 * 60);
    assert_eq!(rig.ore(), 300);
}
