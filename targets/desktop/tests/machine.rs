//! What a machine does besides running its console.

use pockstep::engine::system;
use pockstep::pack::Manifest;
use pockstep::prelude::*;
use pockstep::target::{Input, Limit, Storage, StorageError};
use pockstep::{Settings, Slot};
use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage, Notice, Trouble};

// There is no such folder, so the pack holds only the engine's own content.
pockstep::content!(mod art in "no-content");

/// Saves when A is pressed, and draws ten more sprites at each tick of B.
#[derive(State)]
struct Toy {
    failures: u8,
    sprites: i32,
}

impl Game for Toy {
    fn update(&mut self, tick: &mut Tick) {
        if tick.pad(0).pressed(Buttons::A) {
            let mut settings = Settings::DEFAULT;
            settings.shake = false;
            tick.save_settings(&settings).unwrap();
        }
        self.failures += u8::from(tick.save_failed());
        self.sprites += 10 * i32::from(tick.pad(0).held(Buttons::B));
    }

    fn draw(&self, frame: &mut Frame) {
        for number in 0..self.sprites {
            frame.sprite(system::CURSOR, Vec2::px(20 + number % 20 * 10, 20 + number / 20 * 12));
        }
    }
}

/// Blank storage that takes no write.
struct Broken;

impl Storage for Broken {
    fn read(&mut self, _: usize, bytes: &mut [u8]) {
        bytes.fill(0xFF);
    }

    fn write(&mut self, _: usize, _: &[u8]) -> Result<(), StorageError> {
        Err(StorageError)
    }
}

fn power_on(storage: impl Storage + 'static) -> Machine<Toy> {
    Machine::power_on(pockstep_content::build(&CONTENT, None).unwrap(), Box::new(storage))
}

fn hold(machine: &mut Machine<Toy>, buttons: Buttons, ticks: u32) {
    (0..ticks).for_each(|_| machine.step(&buttons.into()));
}

#[test]
fn a_failed_save_reaches_the_game_and_the_recording() {
    let (file, mut machine) = (tempfile::NamedTempFile::new().unwrap(), power_on(Broken));
    machine.record(file.path(), "toy").unwrap();
    hold(&mut machine, Buttons::A, 600);
    assert!(machine.game().failures > 0);
    assert!(matches!(machine.notices(), [Notice { trouble: Trouble::SaveFailed, .. }]));

    let (replay, mut sound) =
        (Replay::read(file.path()).unwrap(), power_on(MemoryStorage::new(&[])));
    replay.inputs().for_each(|input| sound.step(&input));
    assert_eq!(sound.game().failures, machine.game().failures);
    assert_eq!(replay.expected()[0].world_hash, sound.world_hash());
}

#[test]
fn a_recording_starts_from_the_saved_data() {
    let (file, mut first) =
        (tempfile::NamedTempFile::new().unwrap(), power_on(MemoryStorage::new(&[])));
    first.step(&Input::from(Buttons::A));
    first.finish_saving().unwrap();
    power_on(MemoryStorage::new(&first.storage())).record(file.path(), "toy").unwrap();
    assert_eq!(Replay::read(file.path()).unwrap().header.storage, Some(first.storage()));
}

#[test]
fn a_limit_is_noted_once_at_its_first_tick() {
    let mut machine = power_on(MemoryStorage::new(&[]));
    hold(&mut machine, Buttons::B, 15);
    assert_eq!(machine.notices(), [Notice { tick: 13, trouble: Trouble::Limit(Limit::Sprites) }]);
    assert!(machine.notices()[0].to_string().starts_with("tick 13: more than 128"));
}

#[test]
fn a_launchers_game_hears_of_new_content() {
    /// Leaves once its content has changed.
    #[derive(State)]
    struct Guest(bool);

    impl Game for Guest {
        fn content_changed(&mut self) {
            self.0 = true;
        }

        fn update(&mut self, tick: &mut Tick) {
            if self.0 {
                tick.exit();
            }
        }

        fn draw(&self, _: &mut Frame) {}
    }

    #[derive(State)]
    struct Launcher(Slot<(Guest,)>);

    impl Game for Launcher {
        fn start(&mut self, tick: &mut Tick) {
            self.0.start(tick, 0);
        }

        fn content_changed(&mut self) {
            self.0.content_changed();
        }

        fn update(&mut self, tick: &mut Tick) {
            self.0.update(tick);
        }

        fn draw(&self, _: &mut Frame) {}
    }

    let manifest =
        Manifest { name: "launcher", folder: "", ids: &[], games: &[&CONTENT], source_hash: 0 };
    let pack = pockstep_content::build(&manifest, None).unwrap();
    let mut machine = Machine::<Launcher>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    machine.step(&Input::BLANK);
    assert_eq!(machine.game().0.running(), Some(0));
    machine.swap_pack(pack);
    machine.step(&Input::BLANK);
    assert_eq!(machine.game().0.running(), None);
}
