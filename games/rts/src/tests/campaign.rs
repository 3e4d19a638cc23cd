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
#[ignore]
fn trace() {
    use pockstep::bot::{Bot, Goal};
    let goal = if std::env::var("BUSY").is_ok() { Goal::Busiest } else { Goal::Full };
    let (mut rig, mut bot, mut text) = (Rig::new(), crate::General::new(goal), Vec::new());
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        while let Some(buttons) = bot.press(rig.console.game(), &PACK) {
            rig.step(&buttons.into());
            text.push(buttons);
            let (game, now) = (rig.console.game(), rig.console.now().0);
            if now > 100_000 {
                break;
            }
            let b = &game.play.war.battle;
            if rig.screen() == Screen::Battle
                && (b.now().every(600) || matches!(rig.phase(), Phase::Over { age: Ticks(0), .. }))
            {
                print!(
                    "{now} {:?} {}s step {} {:?}",
                    game.play.plan.venue,
                    b.now().0 / 60,
                    bot.step,
                    rig.phase()
                );
                for p in Owner::PLAYERS.map(|p| b.player(p)).iter().filter(|p| p.team().is_some()) {
                    print!(" | ${} u{} b{} l{}", p.ore(), p.units(), p.buildings(), p.tally().lost);
                }
                println!();
            }
        }
    }));
    let mut replay = Replay::new(pockstep_desktop::replay::Header {
        game: None,
        content_hash: None,
        storage: None,
    });
    text.into_iter().for_each(|b| replay.push(&b.into(), 1));
    std::fs::write("/tmp/rg/trace.replay", replay.to_string()).unwrap();
    println!("{} {}", result.is_ok(), size_of::<MoonGate>());
    println!(
        "{:?}",
        [
            size_of::<crate::War>(),
            size_of::<Desk>(),
            size_of::<pockstep_strategy::view::View>(),
            size_of::<crate::war::Moon>()
        ]
    );
}
