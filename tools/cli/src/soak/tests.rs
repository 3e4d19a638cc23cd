//! A soak fails for a game with each fault, and leaves a replay of it.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use pockstep::prelude::*;
use pockstep::ui::Scenes;
use pockstep_desktop::AnyMachine;

use super::stretch::Kind;
use super::*;
use crate::testing::cartridge;

/// The desktop after all but the last tick of a failure's replay, and that tick's input.
type Brink = (Box<dyn AnyMachine>, Input);

/// A soak of `G` along the replay `full`, and where each failure's replay leads.
fn soaked<G: Game + 'static>(full: &str) -> (Report, Vec<Brink>) {
    let folder = tempfile::tempdir().unwrap();
    let (output, game) = (folder.path().to_owned(), cartridge::<G>(folder.path()));
    fs::create_dir(output.join("replays")).unwrap();
    fs::write(output.join("replays/full.replay"), full).unwrap();
    let args = Args {
        game: None,
        replay: None,
        ticks: Some(4800),
        seed: 1,
        on: Target::Desktop,
        output,
        json: false,
    };
    let report = soak(&game, &args).unwrap();
    let follow = |failure: &Failure| {
        let mut inputs = Vec::from_iter(Replay::read(Path::new(&failure.replay)).unwrap().inputs());
        let (mut machine, last) = (game.machine(game.pack().unwrap(), &[]), inputs.pop().unwrap());
        inputs.iter().for_each(|input| machine.step(input));
        (machine, last)
    };
    let ends = report.failures.iter().map(follow).collect();
    (report, ends)
}

fn kinds(report: &Report) -> Vec<Kind> {
    report.failures.iter().map(|failure| failure.kind).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Room {
    Title,
    Hall,
    Cellar,
    Crypt,
}

const SOUND: u8 = 0;
const DEAD_END: u8 = 1;
const TWO_THAT_LOOP: u8 = 2;
const NEEDS_SELECT: u8 = 3;
const PANICS: u8 = 4;
const CROWDED: u8 = 5;
const TOUR: &str = "5 -\n1 a\n50 -\n";

/// Down leads from the hall to a cellar, which has the fault. Its cursor always answers the pad.
#[derive(State)]
struct House<const FAULT: u8> {
    rooms: Scenes<Room>,
    cursor: Vec2,
}

impl<const FAULT: u8> Game for House<FAULT> {
    fn update(&mut self, tick: &mut Tick) {
        let pad = tick.pad(0);
        self.cursor += pad.direction();
        let next = match (self.rooms.current(), FAULT) {
            (Room::Title, _) if pad.pressed(Buttons::A) => Room::Hall,
            (Room::Hall, _) if pad.pressed(Buttons::START) => Room::Title,
            (Room::Hall, _) if pad.pressed(Buttons::DOWN) => Room::Cellar,
            (Room::Cellar, SOUND | CROWDED) if pad.pressed(Buttons::B) => Room::Hall,
            (Room::Cellar, NEEDS_SELECT) if pad.pressed(Buttons::SELECT) => Room::Hall,
            (Room::Cellar, TWO_THAT_LOOP) if pad.pressed(Buttons::B) => Room::Crypt,
            (Room::Crypt, _) if pad.pressed(Buttons::A) => Room::Cellar,
            (Room::Cellar, PANICS) if pad.pressed(Buttons::B) => panic!("at {:?}", tick.now()),
            (room, _) => room,
        };
        self.rooms.cut_to(next);
    }

    fn draw(&self, frame: &mut Frame) {
        frame.text("cursor", self.cursor);
        if FAULT == CROWDED && self.rooms.current() == Room::Cellar {
            (0..70).for_each(|number| _ = frame.text(format_args!("{number}"), (0, number * 2)));
        }
    }
}

#[test]
fn a_sound_game_passes_and_is_played_on_every_screen() {
    let (report, _) = soaked::<House<SOUND>>(TOUR);
    assert_eq!((kinds(&report), report.ticks, report.stretches), (vec![], 4800, 24));
    assert_eq!(Vec::from_iter(report.screens.keys()), ["0", "1", "2"]);
}

#[test]
fn a_screen_with_no_way_out_is_found_though_it_answers_the_pad() {
    fn check<const FAULT: u8>() {
        let (report, mut ends) = soaked::<House<FAULT>>(TOUR);
        assert_eq!(kinds(&report), [Kind::Stuck], "fault {FAULT}");
        let (machine, last) = &mut ends[0];
        machine.step(last);
        let screen = exits::screen(machine.as_ref());
        assert!(screen[0] >= Room::Cellar as u8);
        assert!(report.failures[0].problem.ends_with(&format!("screen {}", screen[0])));
    }
    check::<DEAD_END>();
    check::<TWO_THAT_LOOP>();
    check::<NEEDS_SELECT>();
}

#[test]
fn panics_that_differ_only_in_their_numbers_leave_one_replay() {
    let (report, mut ends) = soaked::<House<PANICS>>(TOUR);
    assert_eq!(kinds(&report), [Kind::Panic]);
    assert!(report.failures[0].stretches > 1);
    let (machine, last) = &mut ends[0];
    assert!(catch_unwind(AssertUnwindSafe(|| machine.step(last))).is_err());
}

#[test]
fn a_limit_fails_at_the_last_tick_of_its_replay() {
    let (report, mut ends) = soaked::<House<CROWDED>>(TOUR);
    assert!(report.failures[0].problem.contains("64 texts"), "{:?}", report.failures);
    let (machine, last) = &mut ends[0];
    assert_eq!(machine.notices(), []);
    machine.step(last);
    assert_eq!(machine.notices()[0].tick, report.failures[0].tick);
}

/// It has no screens. Ten seconds of Select make it deaf, though its clock still shows.
#[derive(State)]
struct GoesDeaf {
    held_ticks: u32,
    presses: u32,
}

impl Game for GoesDeaf {
    fn update(&mut self, tick: &mut Tick) {
        if self.held_ticks < 600 {
            let is_held = tick.pad(0).held(Buttons::SELECT);
            self.held_ticks = if is_held { self.held_ticks + 1 } else { 0 };
            self.presses += u32::from(tick.pad(0).pressed(Buttons::A));
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.text(format_args!("{} {}", self.presses, frame.now().0), (0, 0));
    }
}

#[test]
fn a_game_with_no_screens_must_answer_the_pad_even_at_the_end_of_its_replay() {
    assert_eq!(kinds(&soaked::<GoesDeaf>("").0), []);
    assert_eq!(kinds(&soaked::<GoesDeaf>("600 select\n").0), [Kind::Stuck]);
}

#[derive(State)]
struct OnlyWatched {
    number: u32,
}

impl Game for OnlyWatched {
    fn update(&mut self, tick: &mut Tick) {
        self.number = tick.random().bits();
    }

    fn draw(&self, _: &mut Frame) {}
}

#[test]
fn a_game_that_never_reads_the_pad_is_not_stuck() {
    assert_eq!(kinds(&soaked::<OnlyWatched>("").0), []);
}

#[test]
fn stretches_add_up_and_start_all_through_the_replay() {
    for ticks in [1, 23, 4800, 100_000, 10_000_000] {
        let stretches = stretch::share_out(ticks, 7, 48_000);
        assert_eq!(stretches.iter().map(|it| it.ticks as u64).sum::<u64>(), ticks);
        let starts = Vec::from_iter(stretches.iter().map(|it| it.start));
        assert_eq!((starts[0], starts.last()), (0, Some(if ticks > 1 { &48_000 } else { &0 })));
        assert!(starts.windows(2).all(|pair| pair[1] - pair[0] <= 48_000 / 22 + 1));
    }
}

#[test]
fn random_play_is_seeded_and_has_taps_holds_a_second_pad_and_a_pointer_but_little_start() {
    let play = |seed| Vec::from_iter(player::inputs(seed).take(3000));
    assert!(play(1) == play(1) && play(1) != play(2));
    let inputs = Vec::from_iter((0..40).flat_map(play));
    let percent =
        |test: fn(&&Input) -> bool| inputs.iter().filter(test).count() * 100 / inputs.len();
    assert!(percent(|it| it.pads[0] != Buttons::NONE) > 50);
    assert!(percent(|it| it.pads[1] != Buttons::NONE) > 10);
    assert!(percent(|it| it.pointers[0].is_some()) > 5);
    assert!(percent(|it| it.pads[0].any_of(Buttons::START)) < 2);
    let holds = inputs.chunk_by(|one, next| one.pads[0] == next.pads[0]);
    let holds =
        BTreeSet::from_iter(holds.filter(|it| it[0].pads[0] != Buttons::NONE).map(<[_]>::len));
    assert!((1..=60).all(|ticks| holds.contains(&ticks)));
}
