//! Panics, overflows, hangs and the log.

use std::convert::Infallible;
use std::ops::ControlFlow;

use pockstep::embedded_graphics::pixelcolor::Bgr555;
use pockstep::embedded_graphics::prelude::*;
use pockstep::input::Buttons;
use pockstep::target::{HEIGHT, Picture, WIDTH, panic};
use pockstep_emulators::mgba::{self, Crash, Rig};
use pockstep_fixtures::gba::Mischief;

use super::cartridge::{Cartridge, assert_same_picture, holding, plan};

struct Paper(Box<Picture>);

impl OriginDimensions for Paper {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Paper {
    type Color = Bgr555;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Bgr555>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            self.0[at.y as usize * WIDTH + at.x as usize] = colour.into_storage();
        }
        Ok(())
    }
}

fn assert_shows(crash: &Crash, message: &str, place: Option<(&str, u32)>) {
    let mut paper = Paper(Box::new([0; WIDTH * HEIGHT]));
    panic::draw_message(&mut paper, &message, place);
    assert_same_picture(&crash.screen, &paper.0, crash.tick);
}

fn crash_by(button: Buttons, rig: Rig) -> Crash {
    let inputs = holding(&[(4, Mischief::HUM), (3, button)]);
    let crash = Cartridge::<Mischief>::fixture().crash(&plan(&inputs), rig);
    assert_eq!(crash.tick, 5);
    crash
}

#[test]
fn a_panic_stops_the_sound_and_shows_its_message_and_line() {
    let mut sound = Vec::new();
    let crash = crash_by(Mischief::PANIC, Rig { speaker: Some(&mut sound), ..Rig::default() });
    let source = include_str!("../fixtures/src/gba/mischief.rs");
    let line = 1 + source.lines().position(|line| line.contains("into lamp")).unwrap() as u32;
    let (file, message) = crash.message.split_once(&format!(":{line}: ")).expect(&crash.message);
    assert!(file.ends_with("mischief.rs"), "{file}");
    assert_eq!(message, "the moth flew into lamp 5");
    assert_shows(&crash, message, Some((file, line)));

    let quiet = sound.iter().rev().take_while(|&&pair| pair == [0, 0]).count();
    assert!(quiet > 2000 && quiet < sound.len(), "{quiet} of {}", sound.len());
}

#[test]
fn a_message_longer_than_a_line_of_the_log_arrives_whole() {
    let message = crash_by(Mischief::RANT, Rig::default()).message;
    assert!(message.contains("mischief.rs") && message.ends_with(&"é".repeat(400)), "{message}");
}

#[test]
fn a_stack_overflow_is_reported_whether_or_not_it_returns() {
    for button in [Mischief::RECURSE, Mischief::DIVE] {
        let crash = crash_by(button, Rig::default());
        assert!(crash.message.starts_with("The stack overflowed."), "{crash}");
        assert_shows(&crash, &crash.message, None);
    }
}

#[test]
fn a_hang_is_an_error_that_names_the_function() {
    let message = crash_by(Mischief::HANG, Rig::default()).message;
    assert!(
        message.starts_with("it hung for ten seconds") && message.contains("pockstep"),
        "{message}"
    );
}

#[test]
fn each_level_of_the_log_goes_where_the_game_routes_it() {
    let inputs = holding(&[(1, Buttons::NONE), (1, Mischief::CHATTER), (190, Buttons::NONE)]);
    let mut written_on = Vec::new();
    let outcome =
        mgba::play(&Cartridge::<Mischief>::fixture().image, &plan(&inputs), &mut |seen| {
            if seen.picture.iter().any(|&pixel| pixel != seen.picture[WIDTH * HEIGHT / 2]) {
                written_on.push(seen.tick);
            }
            ControlFlow::Continue(())
        });
    assert_eq!(outcome.unwrap().log, ["error: olá at ERROR", "warn: olá at WARN"]);
    assert_eq!(written_on, Vec::from_iter(2..182));
}
