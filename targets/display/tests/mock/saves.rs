//! Storage that works, that fails, and that is not there.

use pockstep::video::Colour;
use pockstep::{Frame, Settings, State, Tick};

use super::*;

/// A saves a setting. The screen is white if that is saved, and black for good once a save fails.
#[derive(State)]
struct Lamp {
    is_lit: bool,
    has_failed: bool,
}

impl Game for Lamp {
    fn update(&mut self, tick: &mut Tick) {
        if tick.pad(0).pressed(Buttons::A) {
            let mut settings = Settings::DEFAULT;
            settings.music_volume = 1;
            tick.save_settings(&settings).unwrap();
        }
        self.has_failed |= tick.save_failed();
        self.is_lit = tick.load_settings().music_volume == 1 && !self.has_failed;
    }

    fn draw(&self, frame: &mut Frame) {
        frame.backdrop(if self.is_lit { Colour::WHITE } else { Colour::BLACK });
    }
}

/// Whether the lamp is lit after `buttons` are held for a while, and then after a power cut.
fn is_lit_after(buttons: Buttons, chip: Option<Chip>) -> [bool; 2] {
    let (pack, mut memory) = (pack(&moth::CONTENT), Box::new(Memory::<Lamp>::NEW));
    let mut bench = Bench { chip, ..Bench::default() };
    let can_save = bench.chip.as_ref().is_some_and(|chip| !chip.is_worn_out);
    [buttons, Buttons::NONE].map(|buttons| {
        let mut runner = Runner::power_on(&mut memory, pack, &mut bench);
        let mut display = Display::new(3, 2);
        for _ in 0..10 {
            bench.due.extend([buttons; 10]);
            runner.frame(&mut display, &mut bench).unwrap();
        }
        assert!(!(can_save && runner.is_saving()));
        display.pixels[0] == Rgb565::WHITE
    })
}

#[test]
fn a_save_outlasts_a_power_cut() {
    assert_eq!(is_lit_after(Buttons::A, Some(Chip::blank())), [true, true]);
    assert_eq!(is_lit_after(Buttons::NONE, Some(Chip::blank())), [false, false]);
}

#[test]
fn without_storage_a_save_lasts_until_the_power_goes() {
    assert_eq!(is_lit_after(Buttons::A, None), [true, false]);
}

#[test]
fn the_game_hears_of_a_refused_write() {
    assert_eq!(
        is_lit_after(Buttons::A, Some(Chip { is_worn_out: true, ..Chip::blank() })),
        [false; 2]
    );
}
