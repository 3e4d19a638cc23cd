//! Each check fails for a game with its fault.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use pockstep::engine;
use pockstep::prelude::*;
use pockstep::state::{Malformed, Sink, Source};
use pockstep::video::{Canvas, Cells, Layer, Pen};
use pockstep_desktop::replay::Replay;

use super::*;
use crate::testing::cartridge;

thread_local! {
    /// What a faulty game keeps outside its world.
    static OUTSIDE: Cell<u32> = const { Cell::new(0) };
}

/// The checks that `G` fails, each with its message.
fn failures<G: Game + 'static>(folder: &Path) -> Vec<String> {
    let output = Some(folder.join("panic.replay"));
    let args = Args { game: None, seed: 1, ticks: 300, output, json: false };
    let findings = examine(&cartridge::<G>(folder), &args).unwrap();
    findings.into_iter().filter_map(|it| Some(format!("{}: {}", it.check, it.failure?))).collect()
}

fn assert_fails<G: Game + 'static>(check: &str, words: &str) {
    let failures = failures::<G>(tempfile::tempdir().unwrap().path());
    assert!(failures.iter().any(|it| it.starts_with(check) && it.contains(words)), "{failures:#?}");
}

fn draw_bar(frame: &mut Frame, inputs: &u32, paint: fn(&mut Canvas, &u32)) {
    frame.canvas(Layer::Front, Cells::new(0, 0, 8, 1), engine::system::UI, inputs, paint);
}

#[derive(State)]
struct Sound(u32);

impl Game for Sound {
    fn update(&mut self, tick: &mut Tick) {
        self.0 = tick.random().below(64);
    }

    fn draw(&self, frame: &mut Frame) {
        draw_bar(frame, &self.0, |canvas, &width| canvas.fill(0, 0, width as i32, 8, Pen(1)));
    }
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(failures::<Sound>(tempfile::tempdir().unwrap().path()), [""; 0]);
}

#[derive(State)]
struct CountsOutside(u32);

impl Game for CountsOutside {
    fn update(&mut self, _: &mut Tick) {
        self.0 = OUTSIDE.replace(OUTSIDE.get() + 1);
    }

    fn draw(&self, _: &mut Frame) {}
}

#[test]
fn a_static_fails_rewinding() {
    assert_fails::<CountsOutside>("rewinding", "the world of tick 1 differs after rewinding");
}

/// Its speed is set once and never written, which only a new machine can show.
struct ForgetsAField {
    place: u32,
    speed: u32,
}

impl State for ForgetsAField {
    const BLANK: Self = Self { place: 0, speed: 0 };

    fn write(&self, sink: &mut dyn Sink) {
        self.place.write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.place.read(source)
    }
}

impl Game for ForgetsAField {
    fn update(&mut self, tick: &mut Tick) {
        self.speed = if tick.now() == Ticks(1) { 2 } else { self.speed };
        self.place += self.speed;
    }

    fn draw(&self, _: &mut Frame) {}
}

#[test]
fn a_field_that_is_not_written_fails_a_restart() {
    assert_fails::<ForgetsAField>("rewinding", "the world of tick 98 differs after a restart");
}

#[derive(State)]
struct PaintsPastItsKey;

impl Game for PaintsPastItsKey {
    fn update(&mut self, tick: &mut Tick) {
        OUTSIDE.set(tick.now().0);
    }

    fn draw(&self, frame: &mut Frame) {
        draw_bar(frame, &0, |canvas, _| canvas.fill(0, 0, OUTSIDE.get() as i32, 8, Pen(1)));
    }
}

#[test]
fn a_stale_canvas_fails_the_cold_cache() {
    assert_fails::<PaintsPastItsKey>("a cold cache", "pixel (1, 0) of tick 7");
}

#[derive(State)]
struct ReadsItsViewer(u32);

impl Game for ReadsItsViewer {
    fn update(&mut self, _: &mut Tick) {
        self.0 = OUTSIDE.get();
    }

    fn draw(&self, frame: &mut Frame) {
        OUTSIDE.set(frame.viewer() as u32);
    }
}

#[test]
fn drawing_that_reaches_the_world_fails_two_viewers() {
    assert_fails::<ReadsItsViewer>("two viewers", "the world of tick 2 differs");
}

/// Holding Select for ten seconds opens a room in which B panics.
#[derive(State)]
struct HasADeepTrap {
    held_ticks: u32,
}

impl Game for HasADeepTrap {
    fn update(&mut self, tick: &mut Tick) {
        if self.held_ticks < 600 {
            self.held_ticks =
                if tick.pad(0).held(Buttons::SELECT) { self.held_ticks + 1 } else { 0 };
        } else {
            assert!(!tick.pad(0).pressed(Buttons::B), "the trap");
        }
    }

    fn draw(&self, _: &mut Frame) {}
}

#[test]
fn mashing_along_a_replay_finds_a_deep_panic_and_leaves_a_replay_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(failures::<HasADeepTrap>(folder), [""; 0], "mashing alone never gets there");
    fs::create_dir(folder.join("replays")).unwrap();
    fs::write(folder.join("replays/full.replay"), "600 select\n60 -\n").unwrap();
    let [failure] = &failures::<HasADeepTrap>(folder)[..] else { panic!("one check should fail") };

    let replay = Replay::read(&folder.join("panic.replay")).unwrap();
    assert!(failure.contains(&format!("panics at tick {}", replay.ticks())), "{failure}");
    let (game, inputs) = (cartridge::<HasADeepTrap>(folder), Vec::from_iter(replay.inputs()));
    let (last, earlier) = inputs.split_last().unwrap();
    let mut machine = game.machine(game.pack().unwrap(), &[]);
    earlier.iter().for_each(|input| machine.step(input));
    assert!(catch_unwind(AssertUnwindSafe(|| machine.step(last))).is_err());
}
