//! The same ticks as the desktop's, at the right pace.

use pockstep::input::{Buttons, Pointer};
use pockstep_desktop::AnyMachine;
use pockstep_emulators::Plan;
use pockstep_emulators::rp2040js::{Bench, FRAME_CYCLES, Report};
use pockstep_fixtures::gba::Mischief;
use pockstep_fixtures::picosystem::Trial;

use super::firmware::{GALLERY, MISCHIEF, MOTH, TRIAL, hold, holding, plan};

const NONE: Buttons = Buttons::NONE;

#[test]
fn the_moth_flies_as_on_the_desktop() {
    let directions = [NONE, Buttons::LEFT, Buttons::UP, Buttons::RIGHT | Buttons::DOWN];
    MOTH.compare(&plan(&holding(&directions.map(|buttons| (5, buttons)))));
}

#[test]
fn the_gallery_looks_and_sounds_as_on_the_desktop() {
    let page = [(28, NONE), (6, Buttons::RIGHT | Buttons::DOWN), (5, Buttons::A), (1, Buttons::R)];
    GALLERY.compare(&plan(&holding(&page.repeat(6))));
}

#[test]
fn each_button_arrives_as_itself() {
    // A, which would fault, and B are seen to work elsewhere.
    let each: Vec<_> = (2..10).map(|bit| (1, Buttons::from_bits(1 << bit))).collect();
    TRIAL.compare(&plan(&holding(&each)));
}

#[test]
fn other_input_arrives_by_mail_and_the_log_follows_the_games_routes() {
    let mut inputs = holding(&[(3, NONE), (3, Mischief::CHATTER)]);
    inputs[0].typed = Some('é');
    inputs[1].pointers[3] = Some(Pointer { at: (-3, 200).into(), primary: true, secondary: false });
    let (mut device, mut desktop) = (MISCHIEF.power_on(&Bench::default()), MISCHIEF.desktop(&[]));
    for (tick, input) in inputs.iter().enumerate() {
        device.tick(input).unwrap();
        desktop.step(input);
        assert_eq!(device.world_hash().unwrap(), desktop.world_hash());
        // This desktop has no logger, so only the device draws the line that goes to the screen.
        assert_eq!(device.picture() == *desktop.picture(), tick < 3);
    }
    assert_eq!(device.finish().unwrap().log, ["error: olá at ERROR", "warn: olá at WARN"]);
}

#[test]
fn a_run_goes_on_from_a_snapshot_and_refuses_a_damaged_one() {
    let (mut desktop, inputs) = (MOTH.desktop(&[]), holding(&[(7, Buttons::UP)]));
    inputs.iter().for_each(|input| desktop.step(input));
    let snapshot = desktop.snapshot();
    MOTH.compare(&Plan { start: Some(&snapshot), ..plan(&inputs) });
    assert!(MOTH.power_on(&Bench::default()).restore(&snapshot[..9]).is_err());
}

#[test]
fn neither_the_decoding_cache_nor_hashing_changes_a_run() {
    let mut plain = GALLERY.power_on(&Bench { caches_decoding: false, ..Bench::default() });
    let mut cached = GALLERY.power_on(&Bench::default());
    for _ in 0..6 {
        let [a, b] = [&mut plain, &mut cached].map(|device| hold(device, 1, Buttons::RIGHT)[0]);
        cached.world_hash().unwrap();
        assert!(plain.panel() == cached.panel());
        // An interrupt can land a few instructions later, and so cost one more turn of a wait.
        assert!(a.busy_cycles.abs_diff(b.busy_cycles) < 200, "{a:?} {b:?}");
    }
    assert_eq!(plain.world_hash().unwrap(), cached.world_hash().unwrap());
}

#[test]
fn a_light_game_sleeps_most_of_each_frame_and_never_tears() {
    for report in hold(&mut MOTH.power_on(&Bench::default()), 5, NONE) {
        assert!(report.busy_cycles < FRAME_CYCLES / 10 && !report.is_torn, "{report:?}");
        assert!(report.elapsed_us.abs_diff(16_667) < 20, "{report:?}");
    }
}

/// The ticks' rate in hundredths of a hertz, and how many of them were drawn.
fn pace(reports: &[Report]) -> (usize, usize) {
    let elapsed_us: u32 = reports.iter().map(|report| report.elapsed_us).sum();
    let drawn = reports.iter().filter(|report| report.was_drawn).count();
    (reports.len() * 100_000_000 / elapsed_us as usize, drawn)
}

#[test]
fn a_panel_that_is_slow_fast_or_mute_changes_the_draws_but_not_the_ticks() {
    for (panel_hz, signals_frames, draws) in [(50, true, 50), (70, true, 60), (60, false, 30)] {
        let bench = Bench { panel_hz, signals_frames, draws_every_tick: false, ..Bench::default() };
        let (rate, drawn) = pace(&hold(&mut MOTH.power_on(&bench), 61, NONE)[1..]);
        assert!(
            rate.abs_diff(6000) < 150 && drawn.abs_diff(draws) <= 1,
            "{bench:?}: {rate}, {drawn}"
        );
    }
}

#[test]
fn a_slow_tick_is_counted_as_lag_and_made_up_by_skipping_a_draw() {
    let play = |bench: Bench| {
        let mut device = TRIAL.power_on(&bench);
        [(2, NONE), (1, Trial::DAWDLE), (9, NONE)]
            .map(|(ticks, held)| hold(&mut device, ticks, held))
    };
    let [before, slow, after] = play(Bench::default());
    assert!(slow[0].lag_frames > 0 && slow[0].busy_cycles > FRAME_CYCLES, "{slow:?}");
    assert!(before.iter().chain(&after).all(|report| report.was_drawn && report.lag_frames == 0));

    let (rate, drawn) = pace(&play(Bench { draws_every_tick: false, ..Bench::default() }).concat());
    assert!(rate.abs_diff(6000) < 10 && drawn < 12, "{rate}, {drawn}");
}
