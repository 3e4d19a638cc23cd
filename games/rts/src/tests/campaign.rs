use super::*;
use crate::play::Outcome;

/// How a mission ends with no button pressed, if it does within ten minutes.
fn idle(mission: u8) -> Option<Outcome> {
    let mut rig = Rig::in_mission(mission);
    (0..600).find_map(|_| {
        rig.wait(60);
        if let Phase::Over { outcome, .. } = rig.phase() { Some(outcome) } else { None }
    })
}

#[test]
fn an_idle_player_loses_every_mission_but_the_tutorial() {
    let missions = PACK.table(crate::art::CAMPAIGN).missions.len() as u8;
    let outcomes: Vec<_> = (0..missions).map(idle).collect();
    assert_eq!((outcomes[0], &outcomes[1..]), (None, &[Some(Outcome::Defeat); 5][..]));
}

#[test]
fn the_full_replay_wins_every_mission_and_that_is_kept() {
    let (mut rig, mut screens) = (Rig::new(), Vec::new());
    for input in replay("full.replay").inputs() {
        rig.step(&input);
        screens.push(rig.screen());
    }
    screens.dedup();
    assert_eq!(screens[screens.len() - 3..], [Screen::Results, Screen::Ending, Screen::Title]);
    let mut rig = rig.restarted();
    assert_eq!(rig.game().progress.won, 6);
    assert!((0..6).all(|mission| rig.game().progress.best(mission).is_some()));
}

#[test]
fn a_lost_mission_starts_again_within_two_seconds() {
    let mut rig = Rig::in_mission(5);
    rig.game().play.war.mission.board.winner = Some(1);
    rig.reach(Screen::Results);
    rig.tap(&[A]);
    let ticks = rig.reach(Screen::Battle);
    assert!(ticks <= 120, "{ticks}");
    assert_eq!((rig.phase(), rig.game().progress.won), (Phase::Running, 5));
}

#[test]
fn an_ally_comes_to_a_ping() {
    let (mut rig, place) = (Rig::in_mission(4), cell(27, 31));
    let arrived = |rig: &Rig| {
        let tanks = rig.all(Owner::PLAYERS[2], "tank");
        tanks.iter().filter(|tank| tank.at().distance(place.into()) < 64).count()
    };
    rig.wait(600);
    assert_eq!(arrived(&rig), 0);
    rig.wheel(DOWN);
    rig.tap(&[A]);
    rig.point_at(place);
    rig.tap(&[A]);
    rig.wait(900);
    assert!(arrived(&rig) >= 3, "{} came", arrived(&rig));
}

#[test]
fn the_tutorial_goes_on_however_the_troopers_are_selected() {
    let mut rig = Rig::in_mission(0);
    rig.tap(&[R]);
    rig.wait(2);
    assert_eq!(rig.game().play.war.mission.board.objective, crate::art::text::GOAL_RIDGE);
}
