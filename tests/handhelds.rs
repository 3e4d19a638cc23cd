//! The bundled games on the images that ship, in mGBA and rp2040js, beside the desktop.

mod baseline;
mod handhelds {
    pub mod budgets;
    pub mod commands;
    pub mod editor;
    pub mod link;
    pub mod overlay;
    pub mod profile;
    pub mod saves;
    pub mod shooter;
}
mod program;
#[allow(dead_code, reason = "each test program uses a part")]
mod sample;
mod scripts;

use pockstep::bot::Goal;
use pockstep_bundled::cartridges;
use pockstep_cli::verify::{Cost, Stretch, Survey, compare};
use pockstep_cli::{Cartridge, Rig, Target};
use pockstep_desktop::replay::Replay;
use pockstep_images::Finding;

const HANDHELDS: [Target; 2] = [Target::Gba, Target::PicoSystem];

/// A world of up to 80 KiB leaves 16 KiB. MoonGate's is larger, and so is the launcher's that holds it.
fn picosystem_spare_bytes(game: &Cartridge) -> usize {
    if matches!(game.name(), "rts" | "collection") { 6 << 10 } else { 16 << 10 }
}

fn game(name: &str) -> Cartridge {
    cartridges().into_iter().find(|game| game.name() == name).unwrap()
}

fn replay(game: &Cartridge, goal: Goal) -> Replay {
    Replay::read(&game.replay_path(goal)).unwrap()
}

/// Plays the stretches that `choose` picks, which must equal the desktop's, and gives their cost.
/// On the PicoSystem, RAM must be left over.
fn verify(
    game: &Cartridge,
    replay: &Replay,
    on: Target,
    choose: impl Fn(&Survey) -> Vec<Stretch>,
) -> Cost {
    let pack = game.pack().unwrap();
    let (rig, survey) = (Rig::new(game, pack, on).unwrap(), Survey::of(game, pack, replay));
    let verdict = compare(game, pack, replay, &rig, choose(&survey)).unwrap();
    println!("{}\n{verdict}", game.name());
    assert_eq!(verdict.difference, None);
    let cost = verdict.cost.unwrap();
    assert!(cost.worst_cycles > 0 && cost.stack_bytes > 0, "nothing was played");
    if on == Target::PicoSystem {
        let ram = rig.image().unwrap().regions.iter().find(|it| it.name == "RAM").unwrap();
        let spare_bytes = ram.size_bytes - ram.used_bytes - cost.stack_bytes;
        assert!(
            spare_bytes >= picosystem_spare_bytes(game),
            "{spare_bytes} bytes of RAM are spare"
        );
    }
    cost
}

#[test]
fn every_full_replay_is_the_same_on_the_gba_with_no_lag_frame() {
    for game in cartridges().iter().filter(|game| game.has_bot()) {
        let cost = verify(game, &replay(game, Goal::Full), Target::Gba, Survey::whole);
        assert_eq!((cost.lag_frames, cost.first_lag_tick), (0, None), "{}", game.name());
    }
}

#[test]
fn every_full_replay_is_the_same_on_the_picosystem_in_stretches() {
    for game in cartridges().iter().filter(|game| game.has_bot()) {
        verify(game, &replay(game, Goal::Full), Target::PicoSystem, |survey| {
            assert!(survey.save_ticks.is_some() && survey.scene_change_tick.is_some());
            survey.highlights(60)
        });
    }
}

#[test]
fn the_tours_of_the_launcher_and_the_gallery_are_alike_on_both_handhelds() {
    for game in ["collection", "gallery"].map(game) {
        let tour = game.replay_path(Goal::Full).with_file_name("tour.replay");
        for target in HANDHELDS {
            let cost = verify(&game, &Replay::read(&tour).unwrap(), target, Survey::whole);
            assert_eq!(cost.first_lag_tick, None, "{} on {target}", game.name());
        }
    }
}

#[test]
fn no_image_holds_an_allocator_or_a_float_routine() {
    for game in cartridges().iter().filter(|game| game.has_bot() || game.name() == "collection") {
        for target in HANDHELDS {
            let rig = Rig::new(game, game.pack().unwrap(), target).unwrap();
            let image = rig.image().unwrap();
            assert!(image.symbols.iter().any(|symbol| symbol.name.contains("pockstep::")));
            let mut findings = image.audit();
            findings.retain(|it| matches!(it, Finding::Allocator(_) | Finding::Float(_)));
            assert_eq!(findings, [], "{} on {target}", game.name());
        }
    }
}
