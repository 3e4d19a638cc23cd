//! Panics, faults, overflows and hangs.

use pockstep::embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use pockstep::embedded_graphics::pixelcolor::Rgb565;
use pockstep::embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};
use pockstep::input::Buttons;
use pockstep::target::panic;
use pockstep_emulators::rp2040js::{Bench, Device};
use pockstep_fixtures::gba::Mischief;
use pockstep_fixtures::picosystem::Trial;

use super::firmware::{MISCHIEF, TRIAL, hold};

type Paper =
    Framebuffer<Rgb565, RawU16, LittleEndian, 240, 240, { buffer_size::<Rgb565>(240, 240) }>;

/// Presses `button` at the third tick, and returns the reason for the error.
fn crash(device: &mut Device, button: Buttons) -> String {
    hold(device, 2, Buttons::NONE);
    let error = device.tick(&button.into()).unwrap_err();
    assert_eq!(error.to_string(), "the PicoSystem stopped at tick 3");
    error.root_cause().to_string()
}

fn assert_shows(device: &Device, message: &str, place: Option<(&str, u32)>) {
    let mut paper = Box::new(Paper::new());
    panic::draw_message(&mut *paper, &message, place);
    assert!(device.panel().iter().flat_map(|pixel| pixel.to_le_bytes()).eq(*paper.data()));
}

#[test]
fn a_panic_shows_its_message_and_line() {
    let mut device = MISCHIEF.power_on(&Bench::default());
    let reason = crash(&mut device, Mischief::PANIC);
    let (place, message) = reason.strip_prefix("panicked at ").unwrap().split_once(": ").unwrap();
    let (file, line) = place.split_once(':').unwrap();
    let (source, line) = (include_str!("../fixtures/src/gba/mischief.rs"), line.parse().unwrap());
    assert!(source.lines().nth(line as usize - 1).unwrap().contains("flew into lamp"));
    assert!(file.ends_with("mischief.rs") && message == "the moth flew into lamp 3", "{reason}");
    assert_shows(&device, message, Some((file, line)));
}

#[test]
fn a_stack_that_overflows_stops_the_game_even_if_it_would_have_returned() {
    for button in [Mischief::RECURSE, Mischief::DIVE] {
        let mut device = MISCHIEF.power_on(&Bench::default());
        assert_eq!(crash(&mut device, button), "the stack overflowed");
        assert_shows(&device, "the stack overflowed", None);
    }
}

#[test]
fn a_hard_fault_shows_its_address() {
    let mut device = TRIAL.power_on(&Bench::default());
    let reason = crash(&mut device, Trial::FAULT);
    let address =
        u32::from_str_radix(reason.strip_prefix("hard fault at 0x").unwrap(), 16).unwrap();
    assert!(TRIAL.image.symbol_at(address).is_some());
    assert_shows(&device, &reason, None);
}

#[test]
fn a_hang_is_an_error() {
    let reason = crash(&mut MISCHIEF.power_on(&Bench::default()), Mischief::HANG);
    assert!(reason.starts_with("it hung for 500 ms, at 0x1"), "{reason}");
}
