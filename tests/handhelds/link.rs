//! Two ROMs on a link cable, in mGBA.

use pockstep::bot::Goal;
use pockstep::prelude::*;
use pockstep::target::cable::{DELAY_TICKS, Page};
use pockstep::target::{Input, Picture};
use pockstep_cli::{Cartridge, Rig, Target};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_emulators::mgba::{Linked, Pair};
use rts::{Comrade, MoonGate};

use crate::scripts::script;
use crate::{game, replay};

const PAGES: [Page; 4] = [
    Page::Lobby { seat: 0, ready: [false; 2] },
    Page::Lobby { seat: 1, ready: [false; 2] },
    Page::Refused,
    Page::Unplugged,
];

/// Shows one of [`PAGES`] at each tick.
#[derive(State)]
struct Leaflet;

impl Game for Leaflet {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, frame: &mut Frame) {
        PAGES[frame.now().0 as usize].draw(frame);
    }
}

/// Which of [`PAGES`] each console shows.
fn pages(pair: &Pair) -> [Option<Page>; 2] {
    let mut machine = Machine::<Leaflet>::power_on(
        game("moth").pack().unwrap(),
        Box::new(MemoryStorage::new(&[])),
    );
    let pictures: [(Page, Box<Picture>); 4] = PAGES.map(|page| {
        let picture = Box::new(*machine.picture());
        machine.guess(&Input::default());
        (page, picture)
    });
    [0, 1].map(|seat| {
        pictures.iter().find(|it| *it.1 == *pair.console(seat).picture()).map(|it| it.0)
    })
}

/// Two consoles that have played alone for a second, and are then plugged together.
fn plug(games: [&Cartridge; 2], storages: [&[u8]; 2]) -> Pair {
    let consoles = [0, 1].map(|seat| {
        let rig = Rig::new(games[seat], games[seat].pack().unwrap(), Target::Gba).unwrap();
        Linked::power_on(rig.image().unwrap(), storages[seat]).unwrap()
    });
    let mut pair = Pair::new(consoles, 1_000_000).unwrap();
    hold(&mut pair, [Buttons::NONE; 2], 60);
    pair.set_plugged(true).unwrap();
    hold(&mut pair, [Buttons::NONE; 2], 60);
    pair
}

fn hold(pair: &mut Pair, keys: [Buttons; 2], frames: usize) {
    (0..2).for_each(|seat| pair.hold(seat, keys[seat]));
    (0..2 * frames).for_each(|_| _ = pair.next_read().unwrap());
}

/// Presses for as long as a person does, and then waits.
fn tap(pair: &mut Pair, keys: [Buttons; 2], frames: usize) {
    hold(pair, keys, 8);
    hold(pair, [Buttons::NONE; 2], frames);
}

/// Whether the desktop, given the ticks that a console has played, has its world and its picture.
fn agrees(pair: &mut Pair, seat: usize, game: &Cartridge, storage: &[u8]) -> bool {
    while pair.next_read().unwrap() != seat {}
    let mut desktop = game.machine(game.pack().unwrap(), storage);
    desktop.set_viewer(seat as u8);
    let (hash, played) = (pair.world_hash(seat).unwrap(), &pair.console(seat).played);
    let mut is_shown = false;
    for (left, input) in (0..played.len()).rev().zip(played) {
        desktop.guess(input);
        is_shown |= left < 3 && desktop.picture() == pair.console(seat).picture();
    }
    is_shown && desktop.world_hash() == hash
}

#[test]
fn two_roms_play_five_minutes_of_moongate_as_the_desktop_does() {
    // Its menus and loading take under 1,200 ticks, and the script would end with the battle.
    const TICKS: usize = 1200 + 5 * 60 * 60;
    let (game, mut people) = (game("rts"), [0, 1].map(|seat| Comrade::new(seat, 2)));
    let press = |seat: usize, game: &MoonGate| people[seat].press(game);
    let script = script(game.pack().unwrap(), 2, TICKS as u32, press);
    let inputs: Vec<_> = script.inputs().collect();
    assert_eq!(inputs.len(), TICKS);

    let mut pair = plug([&game; 2], [&[]; 2]);
    tap(&mut pair, [Buttons::A; 2], 0);
    let mut due = [0, 1].map(|_| script.expected()[1..].iter().peekable());
    while due.iter_mut().any(|hashes| hashes.peek().is_some()) {
        let seat = pair.next_read().unwrap();
        let now = pair.console(seat).played.len();
        assert!(pair.console(seat).frames < 2 * TICKS, "it is stuck at tick {now}");
        pair.hold(
            seat,
            inputs.get(now + 1 + DELAY_TICKS).map_or(Buttons::NONE, |it| it.pads[seat]),
        );
        if let Some(expected) = due[seat].next_if(|it| it.tick as usize == now) {
            let mut played = pair.console(seat).played.iter().zip(&inputs).enumerate();
            assert_eq!(played.find(|(_, (played, sent))| played != sent), None);
            assert_eq!(pair.world_hash(seat).unwrap(), expected.world_hash, "{seat} at {now}");
        }
    }
    for seat in [0, 1] {
        let Linked { played, frames, .. } = pair.console(seat);
        println!("console {seat}: {} ticks in {frames} frames", played.len());
        assert!(played[..TICKS] == inputs && *frames < TICKS * 101 / 100);
        assert!(agrees(&mut pair, seat, &game, &[]));
        assert!(pair.storage(seat).unwrap().iter().all(|&byte| byte == 0xFF));
    }
}

#[test]
fn a_match_starts_from_the_first_consoles_saves_and_waits_for_a_pulled_cable() {
    let game = game("tilezero");
    let mut veteran = game.machine(game.pack().unwrap(), &[]);
    replay(&game, Goal::Busiest).inputs().take(3000).for_each(|input| veteran.step(&input));
    veteran.finish_saving().unwrap();
    let saves = veteran.storage();
    assert!(saves.iter().any(|&byte| byte != 0xFF));

    let mut pair = plug([&game; 2], [&saves, &[]]);
    assert_eq!(pages(&pair), [Some(PAGES[0]), Some(PAGES[1])]);
    tap(&mut pair, [Buttons::A; 2], 200);
    assert!((0..2).all(|seat| agrees(&mut pair, seat, &game, &saves)));

    pair.set_plugged(false).unwrap();
    hold(&mut pair, [Buttons::NONE; 2], 60);
    assert_eq!(pages(&pair), [Some(Page::Unplugged); 2]);
    pair.set_plugged(true).unwrap();
    hold(&mut pair, [Buttons::DOWN, Buttons::B], 60);
    assert!((0..2).all(|seat| agrees(&mut pair, seat, &game, &saves)));
    assert_eq!(pair.console(0).played.last().unwrap().pads[..2], [Buttons::DOWN, Buttons::B]);

    pair.set_plugged(false).unwrap();
    hold(&mut pair, [Buttons::NONE; 2], 120);
    tap(&mut pair, [Buttons::NONE, Buttons::START], 60);
    assert_eq!(pages(&pair), [Some(Page::Unplugged), None]);
    assert!(
        pair.console(1).played.last().unwrap().peers.lacks(0)
            && agrees(&mut pair, 1, &game, &saves)
    );
    assert_eq!(pair.storage(0).unwrap(), saves);
}

#[test]
fn another_rom_is_refused_and_both_play_on_alone() {
    let mut pair = plug([&game("shooter"), &game("tilezero")], [&[]; 2]);
    assert_eq!(pages(&pair), [Some(Page::Refused); 2]);
    tap(&mut pair, [Buttons::B, Buttons::NONE], 60);
    assert_eq!(pages(&pair), [None; 2]);
    assert!((0..2).all(|seat| pair.console(seat).played.is_empty()));
}
