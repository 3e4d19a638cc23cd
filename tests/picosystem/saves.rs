//! Saves in flash.

use pockstep::input::Buttons;
use pockstep::target::{FlashStorage, MemoryFlash, STORAGE_BYTES, Storage};
use pockstep_emulators::Plan;
use pockstep_emulators::rp2040js::{Bench, Device, Report};
use pockstep_fixtures::gba::Mischief;
use pockstep_fixtures::picosystem::Trial;

use super::firmware::{MISCHIEF, TRIAL, hold, holding, plan};

const REGION_BYTES: usize = 256 << 10;

#[test]
fn a_record_survives_each_restart() {
    let (inputs, mut storage, mut log) = (holding(&[(12, Mischief::SAVE)]), Vec::new(), Vec::new());
    for _ in 0..3 {
        let outcome = MISCHIEF.compare(&Plan { storage: &storage, ..plan(&inputs) });
        storage = outcome.storage;
        log.extend(outcome.log);
    }
    assert_eq!(log, ["warn: the count is 1", "warn: the count is 2"]);
}

#[test]
fn worn_flash_is_reported_to_the_game() {
    let mut device = MISCHIEF.power_on(&Bench { is_flash_worn: true, ..Bench::default() });
    hold(&mut device, 12, Mischief::SAVE);
    assert_eq!(device.finish().unwrap().log, ["error: the save failed"]);
}

#[test]
fn another_programs_data_is_erased_at_power_on() {
    let mut device = Device::new(&MISCHIEF.image, &Bench::default()).unwrap();
    device.set_save_region(&vec![0x5A; REGION_BYTES]).unwrap();
    assert!(device.power_on().unwrap().erased_sectors > 0);
    assert_eq!(erased_sectors(&hold(&mut device, 12, Mischief::SAVE)), 0);
    let outcome = device.finish().unwrap();
    assert!(outcome.log.is_empty() && outcome.storage != [0xFF; STORAGE_BYTES]);
}

#[test]
fn in_play_flash_is_erased_only_behind_a_total_fade() {
    let mut region = vec![0xFF; REGION_BYTES];
    let mut used = FlashStorage::new(MemoryFlash(&mut region)).unwrap();
    while !used.needs_tidy() {
        [0, 0xFF].into_iter().for_each(|byte| used.write(0, &[byte]).unwrap());
    }
    let mut device = Device::new(&TRIAL.image, &Bench::default()).unwrap();
    device.set_save_region(&region).unwrap();
    device.power_on().unwrap();

    let saving = hold(&mut device, 100, Trial::SAVE);
    assert!(saving.iter().all(|report| (report.erased_sectors, report.lag_frames) == (0, 0)));
    assert!(erased_sectors(&hold(&mut device, 3, Trial::FADE)) > 0);
    assert_eq!(hold(&mut device, 3, Buttons::NONE)[2].lag_frames, 0);
}

fn erased_sectors(reports: &[Report]) -> u32 {
    reports.iter().map(|report| report.erased_sectors).sum()
}
