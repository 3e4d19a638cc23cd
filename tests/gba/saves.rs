//! The cartridge's SRAM.

use std::ops::ControlFlow;

use pockstep::input::Buttons;
use pockstep_emulators::Plan;
use pockstep_emulators::mgba::{self, Rig};
use pockstep_fixtures::gba::Mischief;

use super::cartridge::{Cartridge, holding, plan};

#[test]
fn a_record_survives_each_restart() {
    let (cartridge, inputs) = (Cartridge::<Mischief>::fixture(), holding(&[(30, Mischief::SAVE)]));
    let (mut storage, mut log) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        let report =
            cartridge.compare(&Plan { storage: &storage, ..plan(&inputs) }, Rig::default());
        assert_eq!(report.lag_frames, [0; 30]);
        storage = report.outcome.storage;
        log.extend(report.outcome.log);
    }
    assert_eq!(log, ["warn: the count is 1", "warn: the count is 2"]);
}

#[test]
fn without_sram_the_game_is_told_that_its_save_failed() {
    let (cartridge, rig) =
        (Cartridge::<Mischief>::fixture(), Rig { lacks_sram: true, ..Rig::default() });
    let inputs = holding(&[(1, Mischief::SAVE), (30, Buttons::NONE)]);
    let outcome =
        mgba::play_with(&cartridge.image, &plan(&inputs), rig, &mut |_| ControlFlow::Continue(()));
    let mut log = outcome.unwrap().log;
    log.retain(|line| !line.starts_with("mgba: "));
    assert_eq!(log, ["error: the save failed"]);
}
