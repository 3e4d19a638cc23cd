//! Builds games, and plays them in mGBA beside the desktop.

use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::path::Path;

use pockstep::input::Buttons;
use pockstep::pack::Manifest;
use pockstep::target::{Input, Picture, Samples, WIDTH};
use pockstep::{Game, Pack};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_emulators::mgba::{self, Crash, Rig};
use pockstep_emulators::{Outcome, Plan};
use pockstep_images::{GameCrate, Handheld, Image, Options};

/// A ROM of game `G`.
pub struct Cartridge<G> {
    pub image: Image,
    pack: Pack,
    game: PhantomData<G>,
}

/// What each tick of a run cost and sounded like, and what the run left.
#[derive(Default)]
pub struct Report {
    pub busy_cycles: Vec<u32>,
    pub lag_frames: Vec<u32>,
    pub samples: Vec<Samples>,
    pub outcome: Outcome,
}

/// The crate of a game of tests/fixtures or games/examples, by its public path.
pub fn game_crate(type_path: &str) -> GameCrate {
    let package = type_path.split("::").next().unwrap().replace('_', "-");
    let folder = if package == "pockstep-fixtures" { "tests/fixtures" } else { "games/examples" };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    GameCrate { package, folder, type_path: type_path.into() }
}

impl<G: Game + 'static> Cartridge<G> {
    pub fn build(type_path: &str, content: &Manifest) -> Self {
        let pack = pockstep_content::build(content, None).unwrap();
        let (game, options) = (game_crate(type_path), Options::default());
        let image = pockstep_images::build(Handheld::Gba, &game, &pack, &options, |_| {});
        Self { image: image.unwrap_or_else(|error| panic!("{error:#}")), pack, game: PhantomData }
    }

    /// A game of `pockstep_fixtures::gba`.
    pub fn fixture() -> Self {
        let name = std::any::type_name::<G>().rsplit("::").next().unwrap();
        Self::build(&format!("pockstep_fixtures::gba::{name}"), &pockstep_fixtures::gba::CONTENT)
    }

    pub fn desktop(&self, storage: &[u8]) -> Machine<G> {
        Machine::power_on(self.pack, Box::new(MemoryStorage::new(storage)))
    }

    /// Plays `plan`, and checks each tick's picture, samples and world against the desktop's.
    pub fn compare(&self, plan: &Plan, rig: Rig) -> Report {
        let (mut desktop, mut report) = (self.desktop(plan.storage), Report::default());
        plan.start.inspect(|snapshot| desktop.restore(snapshot).unwrap());
        let outcome = mgba::play_with(&self.image, plan, rig, &mut |seen| {
            let tick = seen.tick;
            desktop.step(&plan.inputs[tick - 1]);
            if let Some(hash) = seen.world_hash {
                assert_eq!(hash, desktop.world_hash(), "the worlds differ at tick {tick}");
            }
            assert_same_picture(seen.picture, desktop.picture(), tick);
            assert!(seen.samples == desktop.samples(), "the samples differ at tick {tick}");
            report.busy_cycles.push(seen.busy_cycles);
            report.lag_frames.push(seen.lag_frames);
            report.samples.push(seen.samples.clone());
            ControlFlow::Continue(())
        });
        report.outcome = outcome.unwrap();
        assert_eq!(report.samples.len(), plan.inputs.len());
        assert!(report.outcome.storage == desktop.storage(), "the saves differ");
        let complaint = report.outcome.log.iter().find(|line| line.starts_with("mgba: "));
        assert_eq!(complaint, None);
        report
    }

    /// Plays `plan`, which must end in a crash.
    pub fn crash(&self, plan: &Plan, rig: Rig) -> Crash {
        let outcome = mgba::play_with(&self.image, plan, rig, &mut |_| ControlFlow::Continue(()));
        outcome.map(|outcome| outcome.log).unwrap_err().downcast().unwrap()
    }
}

/// Pad 0 holds each set of buttons for that many ticks.
pub fn holding(steps: &[(usize, Buttons)]) -> Vec<Input> {
    steps.iter().flat_map(|&(ticks, buttons)| vec![Input::from(buttons); ticks]).collect()
}

/// From power-on with blank storage, hashing every world.
pub fn plan(inputs: &[Input]) -> Plan<'_> {
    Plan { storage: &[], start: None, inputs, hash_every_ticks: 1 }
}

pub fn assert_same_picture(shown: &Picture, expected: &Picture, tick: usize) {
    let mut wrong = (0..shown.len()).filter(|&at| shown[at] != expected[at]);
    if let Some(at) = wrong.next() {
        let (x, y, more) = (at % WIDTH, at / WIDTH, wrong.count());
        let (shown, expected) = (shown[at], expected[at]);
        panic!(
            "tick {tick}: ({x}, {y}) is {shown:04x}, not {expected:04x}, and {more} more differ"
        );
    }
}
