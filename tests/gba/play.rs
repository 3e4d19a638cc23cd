//! Worlds and pictures equal the desktop's, in time or late.

use std::ops::ControlFlow;

use pockstep::State;
use pockstep::input::{Buttons, Pointer};
use pockstep::math::Random;
use pockstep::target::{Input, Picture};
use pockstep_desktop::AnyMachine;
use pockstep_emulators::Plan;
use pockstep_emulators::mgba::{self, FRAME_CYCLES, Rig};
use pockstep_examples::{gallery, moth};
use pockstep_fixtures::gba::confetti::{self, Confetti};
use pockstep_fixtures::gba::{Idle, Mischief, Routines, Strain};

use super::cartridge::{Cartridge, holding, plan};

const NONE: Buttons = Buttons::NONE;

/// Any buttons, opposite ones too, changing every few ticks.
fn mashing(ticks: usize) -> Vec<Input> {
    let mut random = Random::new(7);
    let steps: Vec<_> =
        (0..ticks / 5).map(|_| (5, Buttons::from_bits(random.bits() as u16))).collect();
    holding(&steps)
}

#[test]
fn the_moth_plays_as_on_the_desktop_with_no_lag() {
    let moth = Cartridge::<moth::Moth>::build("pockstep_examples::moth::Moth", &moth::CONTENT);
    let report = moth.compare(&plan(&mashing(120)), Rig::default());
    assert_eq!(report.lag_frames, [0; 120]);
    assert!((500..8192).contains(&report.outcome.stack_bytes), "{}", report.outcome.stack_bytes);
}

#[test]
fn every_page_of_the_gallery_looks_and_sounds_as_on_the_desktop() {
    let path = "pockstep_examples::gallery::Gallery";
    let gallery = Cartridge::<gallery::Gallery>::build(path, &gallery::CONTENT);
    let page = [
        (40, Buttons::RIGHT | Buttons::DOWN),
        (10, Buttons::A),
        (50, Buttons::LEFT | Buttons::UP),
        (10, Buttons::START),
        (2, NONE),
        (10, Buttons::START),
        (40, Buttons::R),
    ];
    let report = gallery.compare(&plan(&holding(&page.repeat(7))), Rig::default());
    let (ticks, worst) = (report.busy_cycles.len(), report.busy_cycles.iter().max().unwrap());
    let mean = report.busy_cycles.iter().sum::<u32>() as usize / ticks;
    let late = (1..).zip(&report.lag_frames).filter(|(_, frames)| **frames > 0);
    println!("gallery: mean {mean}, worst {worst} cycles; late: {:?}", Vec::from_iter(late));
    println!("gallery: stack {} bytes, {:?}", report.outcome.stack_bytes, gallery.image.regions);
}

#[test]
fn an_empty_frame_is_cheap() {
    let report =
        Cartridge::<Idle>::fixture().compare(&plan(&holding(&[(20, NONE)])), Rig::default());
    println!("an empty frame takes {:?} cycles", report.busy_cycles);
    assert!(report.busy_cycles.iter().all(|cycles| (500..6000).contains(cycles)));
}

#[test]
fn the_assembly_routines_equal_the_hosts() {
    Cartridge::<Routines>::fixture().compare(&plan(&holding(&[(200, NONE)])), Rig::default());
}

#[test]
fn the_assembly_loop_places_sprites_as_the_portable_one_does() {
    let path = "pockstep_fixtures::gba::confetti::Confetti";
    let cartridge = Cartridge::<Confetti>::build(path, &confetti::CONTENT);
    cartridge.compare(&plan(&holding(&[(600, NONE)])), Rig::default());
}

#[test]
fn what_the_keys_cannot_carry_arrives_by_mail() {
    let mut inputs = vec![Input::BLANK; 5];
    inputs[0].typed = Some('é');
    inputs[1].pads = [Mischief::SAVE, Buttons::A, Buttons::B, Buttons::L];
    inputs[3].pointers[3] = Some(Pointer { at: (-3, 200).into(), primary: true, secondary: false });
    inputs[4].save_failed = true;
    let report = Cartridge::<Mischief>::fixture().compare(&plan(&inputs), Rig::default());
    assert_eq!(report.outcome.log, ["error: the save failed"]);
}

#[test]
fn a_run_from_a_snapshot_starts_with_no_lag() {
    let (strain, inputs) = (Cartridge::<Strain>::fixture(), holding(&[(30, NONE)]));
    let mut desktop = strain.desktop(&[]);
    inputs.iter().for_each(|input| desktop.step(input));
    let snapshot = desktop.snapshot();
    let report = strain.compare(&Plan { start: Some(&snapshot), ..plan(&inputs) }, Rig::default());
    assert_eq!(report.lag_frames, [0; 30]);

    let cut = Plan { start: Some(&snapshot[..9]), ..plan(&inputs) };
    let error = mgba::play(&strain.image, &cut, &mut |_| ControlFlow::Continue(())).unwrap_err();
    assert!(error.to_string().starts_with("the snapshot is not of this game"), "{error}");
}

#[test]
fn hashing_takes_no_cycles_and_an_observer_can_end_the_run() {
    let (strain, inputs) = (Cartridge::<Strain>::fixture(), holding(&[(20, NONE)]));
    let hashed = strain.compare(&plan(&inputs), Rig::default());
    let (sparse, mut seen) = (Plan { hash_every_ticks: 8, ..plan(&inputs) }, Vec::new());
    mgba::play(&strain.image, &sparse, &mut |tick| {
        assert_eq!(tick.world_hash.is_some(), tick.tick == 8);
        seen.push(tick.busy_cycles);
        if tick.tick == 12 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
    .unwrap();
    assert_eq!(seen, hashed.busy_cycles[..12]);
}

/// Plays `steps` of [`Strain`], and spells out the display's frames: the number of the tick whose
/// picture each is, without repeats, `-` for black, or `?` for a picture that no tick drew.
fn film(steps: &[(usize, Buttons)]) -> (String, Vec<u32>) {
    let (strain, inputs) = (Cartridge::<Strain>::fixture(), holding(steps));
    let mut desktop = strain.desktop(&[]);
    let mut drawn = vec![desktop.picture().to_vec()];
    for input in &inputs {
        desktop.step(input);
        drawn.push(desktop.picture().to_vec());
    }
    let mut frames = Vec::new();
    let mut camera = |shown: &Picture| {
        frames.push(match drawn.iter().position(|picture| picture == shown) {
            Some(tick) => tick.to_string(),
            None if shown.iter().all(|&pixel| pixel == 0) => "-".into(),
            None => "?".into(),
        });
    };
    let report =
        strain.compare(&plan(&inputs), Rig { camera: Some(&mut camera), ..Rig::default() });
    assert_eq!(frames.len(), 1 + inputs.len() + report.lag_frames.iter().sum::<u32>() as usize);
    for (&cycles, &lag_frames) in report.busy_cycles.iter().zip(&report.lag_frames) {
        assert!(cycles <= (lag_frames + 2) * FRAME_CYCLES);
    }
    frames.dedup();
    (frames.join(" "), report.lag_frames)
}

#[test]
fn a_slow_tick_repeats_the_last_picture_with_its_line_scroll() {
    let (frames, lag_frames) = film(&[(2, NONE), (1, Strain::DAWDLE), (2, NONE)]);
    assert_eq!((&*frames, lag_frames), ("0 1 2 3 4 5", vec![0, 0, 1, 0, 0]));
}

#[test]
fn too_much_copying_shows_black_and_never_a_wrong_picture() {
    assert_eq!(film(&[(1, NONE), (1, Strain::LATE), (1, NONE)]).0, "0 1 - 2 3");
    assert_eq!(film(&[(1, NONE), (1, Strain::FLOOD), (1, NONE)]).0, "0 1 - 2 3");
}

#[test]
fn behind_a_total_fade_any_copying_is_unseen() {
    let (late, flood) = (Strain::LATE | Strain::FADE, Strain::FLOOD | Strain::FADE);
    assert_eq!(
        film(&[(1, NONE), (1, late), (1, flood), (1, Strain::FADE), (1, NONE)]).0,
        "0 1 2 5"
    );
}
