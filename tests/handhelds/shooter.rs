//! Space Adventures: its busiest scene, and its high score.

use std::ops::ControlFlow;

use pockstep::Settings;
use pockstep::bot::Goal;
use pockstep::prelude::*;
use pockstep::target::{Input, Samples};
use pockstep_cli::verify::Survey;
use pockstep_cli::{Cartridge, Rig, Target};
use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_emulators::Plan;

use crate::program::Folder;
use crate::{game, replay};

/// Holds fire until the first boss, flies into it until no ship is left, and signs the high scores.
const A_SHORT_GAME: &str = "30 -\n2 a\n5400 a\n1500 right a\n1 -\n1 a\n1 -\n1 a\n1 -\n1 a\n90 -\n";
/// From power-on to the table of high scores.
const TO_THE_TABLE: &str = "30 -\n2 down\n2 a\n70 -\n";

/// Saves settings with the music or the effects turned off.
#[derive(State)]
struct Mute<const MUSIC: bool>;

impl<const MUSIC: bool> Game for Mute<MUSIC> {
    fn update(&mut self, tick: &mut Tick) {
        let mut settings = Settings::DEFAULT;
        *(if MUSIC { &mut settings.music_volume } else { &mut settings.effects_volume }) = 0;
        tick.save_settings(&settings).unwrap();
    }

    fn draw(&self, _: &mut Frame) {}
}

fn a_short_game() -> Replay {
    Replay::parse(A_SHORT_GAME, "short.replay".as_ref()).unwrap()
}

fn storage_left_by<G: Game + 'static>(pack: Pack) -> Vec<u8> {
    let mut machine = Machine::<G>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    machine.step(&Input::default());
    machine.finish_saving().unwrap();
    machine.storage()
}

#[test]
fn the_busiest_replay_shows_a_hundred_sprites_while_music_and_effects_sound() {
    let shooter = game("shooter");
    let (pack, busiest) = (shooter.pack().unwrap(), replay(&shooter, Goal::Busiest));
    let muted = [storage_left_by::<Mute<true>>(pack), storage_left_by::<Mute<false>>(pack)];
    let mut machines = muted.map(|storage| shooter.machine(pack, &storage));
    let is_busy = |input| {
        machines.iter_mut().for_each(|machine| machine.step(&input));
        let [effects, music] = machines.each_ref().map(|machine| machine.samples());
        let both_sound = effects != music && ![effects, music].contains(&&Samples::SILENT);
        both_sound && machines[0].usage().sprites >= 100
    };
    assert!(busiest.inputs().any(is_busy));
}

/// What the PicoSystem's flash holds after a short game. rp2040js is too slow for
/// all of it, so it takes over from the desktop just before the save.
fn storage_left_on_the_picosystem(shooter: &Cartridge) -> Vec<u8> {
    let (pack, short) = (shooter.pack().unwrap(), a_short_game());
    let (first, last) = Survey::of(shooter, pack, &short).save_ticks.unwrap();
    let inputs: Vec<Input> = short.inputs().take(last as usize + 5).collect();
    let (before, inputs) = inputs.split_at(first as usize - 10);
    let mut desktop = shooter.machine(pack, &[]);
    before.iter().for_each(|input| desktop.step(input));
    let (storage, snapshot) = (&desktop.storage(), desktop.snapshot());
    let plan = Plan { storage, start: Some(&snapshot), inputs, hash_every_ticks: inputs.len() };
    let rig = Rig::new(shooter, pack, Target::PicoSystem).unwrap();
    rig.play(&plan, &mut |_| ControlFlow::Continue(())).unwrap().storage
}

#[test]
fn a_high_score_survives_a_restart_on_every_target() {
    let (folder, shooter) = (Folder::new(), game("shooter"));
    folder.write("short.replay", A_SHORT_GAME);
    for target in [Target::Desktop, Target::Gba] {
        folder
            .json(&format!("run shooter --on {target} --replay short.replay --save {target}.sav"));
    }
    folder.write("picosystem.sav", storage_left_on_the_picosystem(&shooter));

    folder.write("table.replay", TO_THE_TABLE);
    let table = |more: &str| folder.json(&format!("run shooter --replay table.replay {more}"));
    let [desktop, gba, picosystem] =
        Target::ALL.map(|target| table(&format!("--on {target} --save {target}.sav")));
    assert_ne!(desktop["picture_hash"], table("")["picture_hash"]);
    assert_eq!([&gba, &picosystem], [&desktop; 2]);
}

#[test]
fn run_finishes_a_save_that_is_in_progress() {
    let (folder, shooter) = (Folder::new(), game("shooter"));
    let short = a_short_game();
    let (first, last) = Survey::of(&shooter, shooter.pack().unwrap(), &short).save_ticks.unwrap();
    assert!(first < last, "the save takes several ticks");
    folder.write("short.replay", A_SHORT_GAME);
    let [whole, desktop, gba] =
        [("desktop", last), ("desktop", first), ("gba", first)].map(|(on, ticks)| {
            let save = format!("{on}-{ticks}.sav");
            folder.json(&format!(
                "run shooter --replay short.replay --on {on} --ticks {ticks} --save {save}"
            ));
            folder.read(&save)
        });
    assert!(desktop == whole && gba == whole);
}
