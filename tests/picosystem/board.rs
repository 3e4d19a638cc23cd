//! The backlight, the letterbox and the buzzer.

use std::fs::File;
use std::path::Path;

use pockstep::input::Buttons;
use pockstep::target::{Console, STORAGE_BYTES, Samples};
use pockstep_emulators::rp2040js::{Bench, Device, PANEL_SIDE};
use pockstep_fixtures::gba::Mischief;

use super::firmware::{GALLERY, MISCHIEF, MOTH, hold};

const NONE: Buttons = Buttons::NONE;

/// A part of the panel, with `#` for each pixel that is bright.
fn sketch(device: &Device, left: usize, top: usize, width: usize, height: usize) -> String {
    let rows = device.panel().chunks(PANEL_SIDE).skip(top).take(height);
    let dot = |&pixel: &u16| if pixel >> 11 > 8 { '#' } else { '.' };
    rows.flat_map(|row| row[left..][..width].iter().map(dot).chain(['\n'])).collect()
}

fn battery(device: &Device) -> String {
    sketch(device, 172, 15, 60, 9)
}

/// Leaves the panel in the build folder, for a person to look at.
fn photograph(device: &Device, name: &str) {
    let file = File::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)).unwrap();
    let mut encoder = png::Encoder::new(file, PANEL_SIDE as u32, PANEL_SIDE as u32);
    encoder.set_color(png::ColorType::Rgb);
    let widen =
        |&pixel: &u16| [pixel >> 8 & 0xF8, pixel >> 3 & 0xFC, pixel << 3].map(|part| part as u8);
    let bytes: Vec<_> = device.panel().iter().flat_map(widen).collect();
    encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
}

#[test]
fn the_backlight_comes_on_with_the_first_picture() {
    let mut device = Device::new(&MOTH.image, &Bench::default()).unwrap();
    assert!(!device.power_on().unwrap().is_lit);
    assert!(hold(&mut device, 1, NONE)[0].is_lit);
}

#[test]
fn the_letterbox_shows_the_battery_and_the_legend() {
    let mut device = GALLERY.power_on(&Bench::default());
    hold(&mut device, 2, NONE);
    photograph(&device, "picosystem.png");
    let shown = [battery(&device), sketch(&device, 70, 215, 100, 9)].join("\n");
    assert!(shown == include_str!("letterbox.txt").replace('\r', ""), "it shows\n{shown}");
}

#[test]
fn the_battery_is_redrawn_only_when_it_changes_and_never_late() {
    let mut device = MOTH.power_on(&Bench::default());
    hold(&mut device, 2, NONE);
    let (quiet_cycles, mut shown) = (hold(&mut device, 1, NONE)[0].busy_cycles, battery(&device));
    let mut changes = 0;
    device.set_battery(2900, true).unwrap();
    for _ in 0..20 {
        let report = hold(&mut device, 1, NONE)[0];
        let has_changed = std::mem::replace(&mut shown, battery(&device)) != shown;
        assert_eq!(
            (report.busy_cycles > quiet_cycles + 20_000, report.lag_frames),
            (has_changed, 0)
        );
        assert!(report.elapsed_us < 16_700);
        changes += usize::from(has_changed);
    }
    photograph(&device, "picosystem-charging.png");
    assert_eq!(changes, 4, "the charger, then three steps down");
}

#[test]
fn the_buzzer_sounds_the_consoles_tone() {
    let (mut storage, mut place) = ([0xFF; STORAGE_BYTES], Box::new_uninit());
    let console = Console::<Mischief>::power_on(&mut place, MISCHIEF.pack, &mut storage);
    let (mut device, mut samples) = (MISCHIEF.power_on(&Bench::default()), Samples::SILENT);
    let mut sounded = 0;
    for tick in 0..12 {
        let buttons = if tick < 3 { NONE } else { Mischief::HUM };
        console.update(&buttons.into());
        console.mix(0, &mut samples);
        let heard = hold(&mut device, 1, buttons)[0].piezo_hz;
        if let Some(tone) = console.tone() {
            assert!(
                (heard.unwrap() / f64::from(tone.hz) - 1.0).abs() < 0.002,
                "{heard:?}, {tone:?}"
            );
            sounded += 1;
        } else if sounded == 0 {
            assert_eq!(heard, None);
        }
    }
    assert!(sounded > 3);
}
