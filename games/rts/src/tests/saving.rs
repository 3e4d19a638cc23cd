use pockstep::save::SavedGame;
use pockstep::state::{Malformed, Sink, Source};
use pockstep_strategy::ai::Skill;
use pockstep_strategy::mission::{MAX_PLACES, Packer, Unpacker};
use pockstep_strategy::{Light, Role};

use super::*;
use crate::art::{self, text};
use crate::play::Keeper;
use crate::progress::Progress;

/// Four whole armies, three of them AIs'.
fn melee() -> Rig {
    Rig::in_skirmish(&[DOWN, RIGHT, DOWN, A, DOWN, DOWN, LEFT, DOWN, LEFT, DOWN, LEFT, DOWN, DOWN])
}

fn save(rig: &mut Rig) {
    rig.tap(&[START, DOWN, DOWN, A]);
    rig.wait(200);
    let play = &rig.game().play;
    assert!(play.keeper.is_saved(&play.war) && !play.keeper.is_busy());
}

fn packed(rig: &mut Rig) -> Vec<u8> {
    let (war, mut bytes, mut packer) = (&mut rig.game().play.war, Vec::new(), Packer::BLANK);
    let sink: &mut dyn Sink = &mut |part: &[u8]| bytes.extend(part);
    while !packer.advance(
        &PACK.table(art::NAMES).strings,
        &war.battle.referee(),
        &war.mission,
        sink,
    ) {}
    bytes
}

/// All that a player could tell about a battle.
fn account(rig: &Rig) -> Vec<String> {
    let battle = &rig.console.game().play.war.battle;
    let units = rig.sight().units().filter(Seen::is_visible).map(|it| {
        let work = it.progress().filter(|_| it.role() != Role::Resource);
        format!(
            "{:?}",
            (it.kind(), it.owner(), it.at(), it.health(), it.queue(), work, it.is_loaded())
        )
    });
    let players = Owner::PLAYERS.map(|owner| {
        let (player, sight) = (battle.player(owner), battle.sight(owner));
        let seen =
            (0..64 * 64).filter(|at| sight.light(Cell::new(at % 64, at / 64)) != Light::Unseen);
        let counts = (player.units(), player.buildings(), seen.count());
        format!(
            "{:?}",
            (player.team(), player.ore(), player.has(), player.tally(), counts, sight.now())
        )
    });
    units.chain(players).collect()
}

#[test]
fn a_battle_comes_back_after_a_power_cut_as_it_was_saved() {
    let mut rig = melee();
    rig.wait(25 * 60);
    save(&mut rig);
    let before = account(&rig);
    let mut rig = rig.restarted();
    rig.choose(&[A]);
    while rig.phase() != Phase::Seating {
        assert_eq!(rig.screen(), Screen::Loading);
        rig.wait(1);
    }
    assert_eq!(account(&rig), before);
    rig.reach(Screen::Battle);
    assert_eq!(rig.game().play.war.commander(Owner::PLAYERS[3]).unwrap().skill(), Skill::Hard);
    let mined = |rig: &mut Rig| rig.game().play.war.battle.player(Owner::PLAYERS[3]).tally().ore;
    let before = mined(&mut rig);
    rig.wait(15 * 60);
    assert!(mined(&mut rig) > before);
}

#[test]
fn a_battle_with_every_slot_taken_and_twenty_full_queues_fits() {
    let mut rig = melee();
    let [barracks, trooper] = ["barracks", "trooper"].map(|name| rig.kind(name));
    let mut referee = rig.game().play.war.battle.referee();
    referee.set_ore(ME, u16::MAX);
    referee.set_unit_limit(ME, 200);
    for number in 0.. {
        let at = Cell::new(2 + number % 20 * 3, 20 + number / 20 * 3).centre();
        let Some(building) = referee.spawn(barracks, ME, at) else { break };
        while number < 20 && referee.seat(ME).make(building, trooper).is_ok() {}
    }
    let army: Vec<_> = referee.sight().units().map(|unit| unit.id()).collect();
    for player in Owner::PLAYERS {
        referee.seat(player).order(&army, pockstep_strategy::Order::Move(cell(9, 9).into()));
    }
    // What it lacks of the very fullest: units in place of its ore, more places and deeds, the
    // queues of four players, the names of more kinds, and the heading.
    let ore = rig.sight().units().filter(|unit| unit.role() == Role::Resource).count();
    let most = packed(&mut rig).len() + 7 * ore + 7 * MAX_PLACES + 3 * 16 + 4 * 44 + 3 * 12 + 64;
    assert!(most <= Keeper::SAVE_BYTES, "{most}");
    save(&mut rig);
}

#[test]
fn damaged_bytes_are_refused_or_make_a_battle_that_runs() {
    let (mut rig, mut random) = (Rig::in_mission(4), Random::new(5));
    rig.wait(600);
    let (bytes, mut world, mut refused) = (packed(&mut rig), Vec::new(), 0);
    rig.console.snapshot(&mut |part: &[u8]| world.extend(part));
    for round in 0..150 {
        let mut bytes = bytes.clone();
        let place = random.below(bytes.len() as u32) as usize;
        if round % 10 == 0 {
            bytes.truncate(place);
        } else {
            bytes[place] = random.bits() as u8;
        }
        rig.console.restore(&world).unwrap();
        let (war, mut unpacker) = (&mut rig.game().play.war, Unpacker::BLANK);
        let content = (&*PACK, &PACK.table(art::NAMES).strings);
        let mut steps = std::iter::repeat_with(|| {
            unpacker.advance(content, &mut war.battle.referee(), &mut war.mission, &bytes)
        });
        match steps.find(|step| *step != Ok(false)).unwrap() {
            Ok(_) => rig.wait(40),
            Err(Malformed) => refused += 1,
        }
    }
    assert!(refused >= 15, "{refused}");
}

#[test]
fn a_battle_from_other_content_is_left_alone_and_the_title_says_so() {
    let mut rig = Rig::in_mission(1);
    rig.game().play.plan.venue = crate::Venue::Mission(7);
    save(&mut rig);
    let mut rig = rig.restarted();
    rig.choose(&[A]);
    assert_eq!((rig.screen(), rig.game().trouble), (Screen::Title, Some(text::SAVE_UNREADABLE)));
}

#[test]
fn winning_erases_that_battles_save_but_not_anothers() {
    let win = |rig: &mut Rig| {
        rig.game().play.war.mission.board.winner = Some(0);
        rig.reach(Screen::Results);
        rig.wait(60);
    };
    let mut rig = Rig::in_mission(0);
    save(&mut rig);
    let mut rig = rig.restarted();
    rig.choose(&[DOWN, A, A]);
    rig.reach(Screen::Battle);
    win(&mut rig);
    let mut rig = rig.restarted();
    rig.choose(&[A]);
    rig.reach(Screen::Battle);
    win(&mut rig);
    let mut rig = rig.restarted();
    rig.choose(&[A]);
    assert_eq!(rig.screen(), Screen::Briefing);
}

#[test]
fn the_hard_ai_remembers_a_rush_after_a_power_cut() {
    let mut rig = Rig::in_skirmish(&[UP, LEFT, DOWN]);
    let (tank, home) = (rig.kind("tank"), rig.all(Owner::PLAYERS[1], "base")[0].at());
    for _ in 0..12 {
        rig.game().play.war.battle.referee().spawn(tank, ME, home.toward(cell(32, 32).into(), 48));
    }
    rig.reach(Screen::Results);
    rig.wait(60);
    let mut rig = rig.restarted();
    let lessons = rig.game().progress.lessons;
    assert_eq!((lessons.wariness, lessons.attacker), (1, Name::of("tank")));
}

#[test]
fn progress_fits_its_share_and_any_set_up_makes_a_battle() {
    let mut rig = Rig::new();
    rig.game().progress.won = u8::MAX;
    rig.choose(&[DOWN, A, A]);
    let saved = SavedGame::open("rts", &mut rig.storage);
    assert!((50..=Progress::SAVE_BYTES).contains(&saved.load_bytes("progress").unwrap().len()));
    let setup: crate::screens::Setup = Source::new(&[200, 9, 9, 9, 9, 77, 1, 0]).take().unwrap();
    assert_eq!(
        crate::screens::Skirmish::BLANK.plan(&PACK, &setup).sides.iter().flatten().count(),
        2
    );
}
