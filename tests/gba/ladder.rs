//! HAT on the GBA.

use pockstep::input::Buttons;
use pockstep_emulators::mgba::Rig;
use pockstep_fixtures::ladder::Ladder;
use pockstep_fixtures::planted::CONTENT;

use super::cartridge::{Cartridge, holding, plan};

#[test]
fn hat_gives_the_desktops_bits_and_each_call_fits_its_share_of_a_frame() {
    const FRAME_CYCLES: u32 = 280_896;
    // Choosing, rating, saving and loading, with the journal's steps and an empty draw besides.
    let calls = [(Buttons::A, 25), (Buttons::B, 20), (Buttons::R, 55), (Buttons::L, 35)];
    let mut inputs = holding(&calls.map(|(buttons, _)| (1, buttons))).repeat(80);
    (200..).zip(&mut inputs[200..]).for_each(|(day, input)| input.day = day);
    inputs.extend(holding(&[(60, Buttons::NONE)]));

    let cartridge = Cartridge::<Ladder>::build("pockstep_fixtures::ladder::Ladder", &CONTENT);
    let report = cartridge.compare(&plan(&inputs), Rig::default());
    for (cycles, (buttons, percent)) in report.busy_cycles.iter().zip(calls.iter().cycle()) {
        assert!(*cycles < FRAME_CYCLES * percent / 100, "{buttons:?} took {cycles} cycles");
    }
}
