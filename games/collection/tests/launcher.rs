//! The launcher, played with buttons and judged by what it shows, plays and saves.

use collection::Collection;
use pockstep::Game;
use pockstep::pack::Manifest;
use pockstep::target::STORAGE_BYTES;
use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine};
use shooter::Shooter;

const START_THE_SHOOTER: &str = "20 -\n2 a\n60 -\n";
const OPEN_THE_SETTINGS: &str = "20 -\n100 right\n2 a\n2 -\n";
const OPEN_THE_SCORES: &str = "20 -\n2 down\n2 a\n60 -\n";

fn power_on<G: Game + 'static>(manifest: &Manifest, storage: &[u8]) -> Machine<G> {
    let storage = storage.try_into().unwrap_or([0xFF; STORAGE_BYTES]);
    Machine::power_on(pockstep_content::build(manifest, None).unwrap(), Box::new(storage))
}

fn cartridge(storage: &[u8]) -> Machine<Collection> {
    power_on(&collection::CONTENT, storage)
}

/// Plays `replay`, and tells whether its last tick made a sound.
fn play(machine: &mut impl AnyMachine, replay: &str) -> bool {
    let replay = Replay::parse(replay, "test.replay".as_ref()).unwrap();
    replay.inputs().for_each(|input| machine.step(&input));
    machine.samples().left.iter().any(|&sample| sample != 0)
}

/// The pixels of some rows, between two columns.
fn part(
    machine: &mut impl AnyMachine,
    rows: std::ops::Range<usize>,
    columns: [usize; 2],
) -> Vec<u16> {
    let picture = machine.picture();
    rows.flat_map(|y| picture[y * 240..][columns[0]..columns[1]].to_vec()).collect()
}

#[test]
fn the_pause_menu_and_the_title_both_lead_back_to_the_shelf() {
    let mut machine = cartridge(&[]);
    let caption = |machine: &mut Machine<_>| part(machine, 120..160, [0, 240]);
    play(&mut machine, "20 -");
    let shelf = caption(&mut machine);
    for leave in ["2 b\n", "2 a\n90 -\n2 start\n2 up\n2 a\n2 left\n2 a\n"] {
        play(&mut machine, START_THE_SHOOTER);
        assert!(caption(&mut machine) != shelf);
        assert!(play(&mut machine, &format!("{leave}40 -")), "the launcher's tune is playing");
        assert!(caption(&mut machine) == shelf);
    }
}

#[test]
fn a_volume_is_saved_and_holds_in_a_game() {
    let mut machine = cartridge(&[]);
    assert!(play(&mut machine, &format!("{OPEN_THE_SETTINGS}30 -")));
    assert!(!play(&mut machine, "100 left\n30 -"));
    machine.finish_saving().unwrap();
    assert!(!play(&mut cartridge(&machine.storage()), START_THE_SHOOTER));
    assert!(play(&mut cartridge(&[]), START_THE_SHOOTER));
}

#[test]
fn a_game_has_the_same_saves_alone_and_on_the_cartridge() {
    let table = |machine: &mut Machine<_>| part(machine, 30..138, [72, 184]);
    let mut alone = power_on::<Shooter>(&shooter::CONTENT, &[]);
    play(&mut alone, include_str!("../../shooter/replays/full.replay"));
    let storage = alone.storage();
    let mut alone = power_on::<Shooter>(&shooter::CONTENT, &storage);
    play(&mut alone, OPEN_THE_SCORES);

    let [saved, blank] = [&storage[..], &[]].map(|storage| {
        let mut machine = cartridge(storage);
        play(&mut machine, &format!("{START_THE_SHOOTER}{OPEN_THE_SCORES}"));
        table(&mut machine)
    });
    assert!(saved != blank && saved == part(&mut alone, 30..138, [72, 184]));
}

#[test]
fn the_debug_chords_work_in_a_game_once_the_setting_is_on() {
    const OPEN_ASTEROIDS: &str =
        "20 -\n100 right\n1 -\n1 left\n20 -\n1 a\n1 down\n1 -\n1 down\n1 -\n1 down\n1 a\n60 -\n";
    let mut settled = cartridge(&[]);
    play(&mut settled, &format!("{OPEN_THE_SETTINGS}1 up\n1 a\n"));
    settled.finish_saving().unwrap();
    for (storage, is_on) in [(vec![], false), (settled.storage(), true)] {
        let mut machine = cartridge(&storage);
        play(&mut machine, &format!("{OPEN_ASTEROIDS}60 a b r"));
        assert_eq!(machine.usage().wants_typing, is_on, "the shell");

        let mut machine = cartridge(&storage);
        play(&mut machine, &format!("{OPEN_THE_SETTINGS}1 b\n59 r start"));
        let corner = part(&mut machine, 146..160, [0, 30]);
        play(&mut machine, "1 r start");
        assert_eq!(corner != part(&mut machine, 146..160, [0, 30]), is_on, "the overlay");
    }
}
