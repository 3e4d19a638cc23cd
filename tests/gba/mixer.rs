//! The assembly mixer gives the portable one's samples, within its share of a frame.

use pockstep::input::Buttons;
use pockstep_emulators::mgba::Rig;
use pockstep_fixtures::sound::band::{self, Band};
use pockstep_fixtures::sound::choir::{self, Choir};

use super::cartridge::{Cartridge, holding, plan};

const TICKS: usize = 200;
/// The part of a silent tick that is the mixer's, found by stepping through it in mGBA.
const SILENT_MIX_CYCLES: u32 = 870;

/// The mean and the worst cycles of a whole tick, once the first few are past.
fn cost(name: &str, busy_cycles: &[u32]) -> (u32, u32) {
    let steady = &busy_cycles[3..TICKS];
    let (mean, worst) =
        (steady.iter().sum::<u32>() / steady.len() as u32, *steady.iter().max().unwrap());
    println!("{name}: mean {mean}, worst {worst} cycles a tick");
    (mean, worst)
}

#[test]
fn eight_looping_voices_fit_their_budget() {
    let cartridge =
        Cartridge::<Choir>::build("pockstep_fixtures::sound::choir::Choir", &choir::CONTENT);
    let inputs =
        holding(&[Buttons::NONE, Choir::PLAIN, Choir::VARIED].map(|button| (TICKS, button)));
    let cycles = cartridge.compare(&plan(&inputs), Rig::default()).busy_cycles;
    let (silent, _) = cost("silent", &cycles);
    let (plain, _) = cost("plain", &cycles[TICKS..]);
    let (varied, _) = cost("varied", &cycles[2 * TICKS..]);
    assert!(plain - silent < 27_700 && varied - silent + SILENT_MIX_CYCLES < 33_000);
}

#[test]
fn tunes_and_clipped_effects_at_every_speed_are_the_desktops() {
    let cartridge =
        Cartridge::<Band>::build("pockstep_fixtures::sound::band::Band", &band::CONTENT);
    let inputs = holding(&[
        (TICKS, Buttons::NONE),
        (TICKS, Band::THEME),
        (TICKS, Band::HUM),
        (900, Band::RIOT),
    ]);
    let report = cartridge.compare(&plan(&inputs), Rig::default());
    let (silent, _) = cost("silent", &report.busy_cycles);
    let (theme, _) = cost("theme", &report.busy_cycles[TICKS..]);
    let (full, _) = cost("theme and four effects", &report.busy_cycles[2 * TICKS..]);
    assert!(theme - silent < 23_000 && full - silent < 35_000);
    for extreme in [i8::MIN, i8::MAX] {
        assert!(
            report
                .samples
                .iter()
                .any(|tick| tick.left.contains(&extreme) && tick.right.contains(&extreme))
        );
    }
}
