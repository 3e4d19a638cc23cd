//! The three AIs, on MoonGate's units and maps.

use pockstep::prelude::*;
use pockstep::table::Name;
use pockstep_strategy::ai::{Lessons, Skill};
use pockstep_strategy::{CELL_PX, Cell, Light, Order, Owner, Role, Spot};
use rts::{War, art};

use crate::arena::{finish, play};

const FIRST: Owner = Owner::player(0);
const SECOND: Owner = Owner::player(1);

fn home(war: &War, number: u8) -> Spot {
    war.mission.board.place(Name::of(&format!("start{number}"))).unwrap()
}

/// `lab match rts` plays the long series that docs/strategy-ai.md reports.
#[test]
fn each_skill_beats_the_one_below_it() {
    for pair in [[Skill::Hard, Skill::Normal], [Skill::Normal, Skill::Easy]] {
        let wins = (0..16).filter(|&seed| {
            let (seat, stage) = (seed % 2, [art::TWIN_RIMS, art::FOUR_WINDS][seed / 2 % 2]);
            let skills = [Some(pair[seat]), Some(pair[1 - seat])];
            let whole = |war: &mut War, tick: &mut Tick| finish(war, tick, 20, |_| {});
            play(stage, &skills, seed as u32, Lessons::BLANK, whole) == Some(seat as u8)
        });
        let wins = wins.count();
        assert!(wins * 10 >= 16 * 7, "{pair:?}: {wins} of 16");
    }
}

/// Plays hard against ten troopers who come at 50 s. Gives what it lost, and what it learnt.
fn rush(seed: u32, lessons: Lessons) -> (u16, Lessons) {
    play(art::TWIN_RIMS, &[Some(Skill::Hard), None], seed, lessons, |war, tick| {
        finish(war, tick, 3, |war| {
            if war.battle.now() == Ticks(50 * 60) {
                let (from, to) = (home(war, 2), home(war, 1));
                let trooper = war.battle.kinds().named(Name::of("trooper")).unwrap();
                let spawn = |_| war.battle.referee().spawn(trooper, SECOND, from.toward(to, 200));
                let squad: Vec<_> = (0..10).filter_map(spawn).collect();
                war.battle.seat(SECOND).order(&squad, Order::AttackMove(to));
            }
        });
        (war.battle.player(FIRST).tally().lost, war.commander(FIRST).unwrap().lessons())
    })
}

#[test]
fn hard_adapts_to_a_repeated_rush() {
    let mut losses = [0; 4];
    for seed in 0..4 {
        let mut lessons = Lessons::BLANK;
        for total in &mut losses {
            let (lost, learnt) = rush(seed, lessons);
            (*total, lessons) = (*total + lost, learnt);
        }
        assert_eq!(lessons, Lessons { wariness: 3, attacker: Name::of("trooper") });
    }
    assert!(losses[3] * 2 <= losses[0], "it lost {losses:?}");
}

#[test]
fn hard_grows_bold_again_when_it_is_left_alone() {
    let wary = Lessons { wariness: 2, attacker: Name::of("trooper") };
    let lessons = play(art::TWIN_RIMS, &[Some(Skill::Hard), None], 0, wary, |war, tick| {
        finish(war, tick, 4, |_| {});
        war.commander(FIRST).unwrap().lessons()
    });
    assert_eq!(lessons.wariness, 1);
}

#[test]
fn an_ally_of_any_skill_answers_a_ping() {
    let place = Cell::new(12, 34).centre();
    let comers = |skill, is_pinged: bool| {
        play(art::FOUR_WINDS, &[Some(skill), None, None], 0, Lessons::BLANK, move |war, tick| {
            war.battle.referee().join(SECOND, 0);
            finish(war, tick, 2, |war| {
                if is_pinged && war.battle.now() == Ticks(95 * 60) {
                    war.battle.seat(SECOND).ping(place);
                }
            });
            let soldiers = war.battle.sight(FIRST).units().filter(|it| it.role() == Role::Soldier);
            soldiers.filter(|it| it.at().distance(place) < 4 * CELL_PX).count()
        })
    };
    for skill in Skill::ALL {
        let [unasked, asked] = [false, true].map(|is_pinged| comers(skill, is_pinged));
        assert!(unasked <= 1 && asked >= 3, "{skill:?}: {unasked} came unasked, and {asked} asked");
    }
}

#[test]
fn every_skill_scouts_and_expands() {
    for skill in Skill::ALL {
        play(art::TWIN_RIMS, &[Some(skill), None], 1, Lessons::BLANK, move |war, tick| {
            // Nobody can win, so that the colony has time to grow.
            war.mission.reset();
            war.mission.board.commanders[0] = Some(skill);
            let [base, miner] =
                ["base", "miner"].map(|it| war.battle.kinds().named(Name::of(it)).unwrap());
            for kind in [base, miner, miner] {
                war.battle.referee().spawn(kind, FIRST, Cell::new(10, 10).centre());
            }
            finish(war, tick, 20, |_| {});
            let sight = war.battle.sight(FIRST);
            assert_ne!(sight.light(Cell::new(53, 53)), Light::Unseen, "{skill:?}");
            assert!(war.battle.player(FIRST).count(base) >= 2, "{skill:?}");
        });
    }
}
