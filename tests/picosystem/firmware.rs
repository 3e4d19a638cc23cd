//! Builds games, and plays them in rp2040js beside the desktop.

use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::LazyLock;

use pockstep::input::Buttons;
use pockstep::pack::Manifest;
use pockstep::target::{Input, WIDTH};
use pockstep::{Game, Pack};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_emulators::rp2040js::{self, Bench, Device, Report};
use pockstep_emulators::{Outcome, Plan};
use pockstep_examples::gallery::{self, Gallery};
use pockstep_examples::moth::{self, Moth};
use pockstep_fixtures::gba::{self, Mischief};
use pockstep_fixtures::picosystem::{self, Trial};
use pockstep_images::{GameCrate, Handheld, Image, Options};

pub static MOTH: LazyLock<Firmware<Moth>> =
    LazyLock::new(|| Firmware::build("pockstep_examples::moth::Moth", &moth::CONTENT));
pub static GALLERY: LazyLock<Firmware<Gallery>> =
    LazyLock::new(|| Firmware::build("pockstep_examples::gallery::Gallery", &gallery::CONTENT));
pub static MISCHIEF: LazyLock<Firmware<Mischief>> =
    LazyLock::new(|| Firmware::build("pockstep_fixtures::gba::Mischief", &gba::CONTENT));
pub static TRIAL: LazyLock<Firmware<Trial>> =
    LazyLock::new(|| Firmware::build("pockstep_fixtures::picosystem::Trial", &picosystem::CONTENT));

/// A UF2 of game `G`.
pub struct Firmware<G> {
    pub image: Image,
    pub pack: Pack,
    game: PhantomData<G>,
}

impl<G: Game + 'static> Firmware<G> {
    fn build(type_path: &str, content: &Manifest) -> Self {
        let package = type_path.split("::").next().unwrap().replace('_', "-");
        let folder =
            if package == "pockstep-fixtures" { "tests/fixtures" } else { "games/examples" };
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let game = GameCrate { package, folder, type_path: type_path.into() };
        let pack = pockstep_content::build(content, None).unwrap();
        let image =
            pockstep_images::build(Handheld::PicoSystem, &game, &pack, &Options::default(), |_| {});
        Self { image: image.unwrap_or_else(|error| panic!("{error:#}")), pack, game: PhantomData }
    }

    pub fn desktop(&self, storage: &[u8]) -> Machine<G> {
        Machine::power_on(self.pack, Box::new(MemoryStorage::new(storage)))
    }

    pub fn power_on(&self, bench: &Bench) -> Device<'_> {
        let mut device = Device::new(&self.image, bench).unwrap();
        device.power_on().unwrap();
        device
    }

    /// Plays `plan`, and checks that every tick is on time and equal to the desktop's.
    pub fn compare(&self, plan: &Plan) -> Outcome {
        let (mut desktop, mut ticks) = (self.desktop(plan.storage), 0);
        plan.start.inspect(|snapshot| desktop.restore(snapshot).unwrap());
        let outcome = rp2040js::play(&self.image, plan, &mut |seen| {
            desktop.step(&plan.inputs[ticks]);
            ticks += 1;
            assert_eq!((seen.tick, seen.lag_frames), (ticks, 0));
            if let Some(hash) = seen.world_hash {
                assert_eq!(hash, desktop.world_hash(), "the worlds differ at tick {ticks}");
            }
            let wrong = desktop.picture().iter().zip(seen.picture).position(|(a, b)| a != b);
            assert_eq!(wrong.map(|at| (at % WIDTH, at / WIDTH)), None, "a pixel of tick {ticks}");
            assert!(seen.samples == desktop.samples(), "the samples differ at tick {ticks}");
            ControlFlow::Continue(())
        });
        let outcome = outcome.unwrap();
        assert_eq!(ticks, plan.inputs.len());
        assert!(outcome.storage == desktop.storage(), "the saves differ");
        outcome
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

/// Plays `ticks` with `buttons` held.
pub fn hold(device: &mut Device, ticks: usize, buttons: Buttons) -> Vec<Report> {
    (0..ticks).map(|_| device.tick(&buttons.into()).unwrap()).collect()
}
