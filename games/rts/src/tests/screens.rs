use pockstep_desktop::{AnyMachine, Machine};

use super::*;
use crate::art;

#[test]
fn the_title_shows_a_battle_when_it_is_left_alone() {
    let mut rig = Rig::new();
    rig.reach(Screen::Parade);
    rig.wait(10 * 60);
    assert!(rig.sight().units().filter(Seen::is_fighting).count() >= 4);
    rig.choose(&[A]);
    assert_eq!(rig.screen(), Screen::Title);
}

#[test]
fn every_arena_starts_with_a_base_and_an_army_for_each_seat() {
    for arena in 0..PACK.table(art::CAMPAIGN).arenas.len() {
        let mut rig = Rig::new();
        let setup = [arena as u8, 0, 0, 1, 1, 0, 1, 0];
        rig.game().progress.setup = pockstep::state::Source::new(&setup).take().unwrap();
        rig.choose(&[DOWN, A, A]);
        rig.reach(Screen::Battle);
        let play = &rig.game().play;
        for (side, player) in play.plan.sides.iter().zip(Owner::PLAYERS) {
            let player = play.war.battle.player(player);
            assert_eq!(side.is_some(), player.buildings() > 0 && player.units() >= 39, "{arena}");
        }
    }
}

#[test]
fn the_skirmish_preview_shows_something_while_its_map_loads() {
    let mut machine = Machine::<MoonGate>::power_on(*PACK, Box::new(MemoryStorage::new(&[])));
    let start = Replay::parse("20 -\n2 down\n2 a\n24 -", Path::new("start")).unwrap();
    start.inputs().for_each(|it| machine.step(&it));
    assert!(!machine.game().play.war.is_ready());
    let picture = machine.picture();
    let row = &picture[72 * 240..][168..232];
    assert!(row.iter().filter(|&&it| it != row[0]).count() > 8);
}

#[test]
fn the_shell_funds_spawns_and_wins() {
    let mut rig = Rig::in_mission(0);
    for letter in "`fund 900\nspawn tank 1 3\nwin 1\n`".chars() {
        let mut input = Input::default();
        input.typed = Some(letter);
        rig.step(&input);
    }
    assert_eq!((rig.ore(), rig.all(ME, "tank").len()), (900, 3));
    rig.reach(Screen::Results);
}

#[test]
fn every_line_fits_its_panel_in_both_languages() {
    let source = include_str!("../../content/strings/en.txt");
    let translation = include_str!("../../content/strings/pt.txt");
    assert_eq!(source.matches(" EOK").count(), translation.matches(" EOK").count());
    let mut too_long = Vec::new();
    for line in source.lines().chain(translation.lines()) {
        let Some((key, words)) = line.strip_suffix(" EOK").and_then(|it| it.split_once(": "))
        else {
            continue;
        };
        let speech =
            ["Ada: ", "Tico: ", "Voss: ", "Sol: "].iter().find_map(|name| words.strip_prefix(name));
        let (width, rows) = match speech {
            Some(_) if key.ends_with("_Briefing") => (197, 5),
            Some(_) if key.starts_with("Ending_") => (197, 3),
            Some(_) => (201, 2),
            None if key.starts_with("Goal_") => (124, 1),
            None if key.starts_with("Help_") || key.ends_with("_About") => (205, 1),
            // The best time has the rest of that line.
            None if key == "Briefing_Keys" => (162, 1),
            None => continue,
        };
        if PACK.measure(speech.unwrap_or(words), width).y > 13 * rows {
            too_long.push(line);
        }
    }
    assert!(too_long.is_empty(), "{too_long:#?}");
}

#[test]
fn random_presses_and_clicks_break_nothing_and_meet_no_limit() {
    for (seed, start) in
        [(1, "20 -\n2 a\n30 -\n2 a\n200 -"), (2, "20 -\n2 down\n2 a\n30 -\n2 a\n200 -")]
    {
        let mut machine = Machine::<MoonGate>::power_on(*PACK, Box::new(MemoryStorage::new(&[])));
        Replay::parse(start, Path::new("start")).unwrap().inputs().for_each(|it| machine.step(&it));
        let mut random = Random::new(seed);
        for _ in 0..900 {
            let mut input = Input::from(Buttons::from_bits(
                (random.bits() & random.bits()) as u16 & !START.bits(),
            ));
            input.pads[0] |= if random.chance(2) { START } else { Buttons::NONE };
            let at = Point::new(random.range(0..=239), random.range(0..=159));
            let pointer = Pointer { at, primary: random.chance(40), secondary: random.chance(20) };
            input.pointers[0] = random.chance(20).then_some(pointer);
            (0..random.range(1..=12)).for_each(|_| machine.step(&input));
        }
        assert!(machine.notices().is_empty(), "{}", machine.notices()[0]);
    }
}
