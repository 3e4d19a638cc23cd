//! Plays a game in a unit test, with no window.
//!
//! A [`Tester`] powers a game on and presses its buttons. The test then looks at the world, or
//! compares the picture with rows of characters or with a PNG file. Every failure is a panic.
//!
//! ```
//! use pockstep::prelude::*;
//! use pockstep_examples::moth::{CONTENT, Moth};
//! use pockstep_test::Tester;
//!
//! let mut moth = Tester::<Moth>::power_on(&CONTENT);
//! moth.step(1);
//! let before = *moth.picture();
//! moth.hold(Buttons::RIGHT, 10);
//! assert!(*moth.picture() != before);
//! ```

mod ascii;
mod image;

use std::path::Path;

use pockstep::input::{Buttons, Input};
use pockstep::pack::Manifest;
use pockstep::target::Picture;
use pockstep::{Game, Pack};
use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

/// Game `G`, on a console that runs only when it is told to.
pub struct Tester<G> {
    machine: Machine<G>,
}

impl<G: Game + 'static> Tester<G> {
    /// Converts `content`, which is the `CONTENT` that `content!` makes, and starts the game with
    /// nothing saved.
    #[track_caller]
    pub fn power_on(content: &'static Manifest) -> Self {
        match pockstep_content::build(content, None) {
            Ok(pack) => Self::with_pack(pack),
            Err(error) => panic!("{error}"),
        }
    }

    fn with_pack(pack: Pack) -> Self {
        Self { machine: Machine::power_on(pack, Box::new(MemoryStorage::new(&[]))) }
    }

    /// The world as it is.
    pub fn game(&self) -> &G {
        self.machine.game()
    }

    /// Runs `ticks` ticks with `buttons` held on the first pad.
    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        (0..ticks).for_each(|_| self.machine.step(&buttons.into()));
    }

    /// Runs `ticks` ticks with no button held.
    pub fn step(&mut self, ticks: u32) {
        self.hold(Buttons::NONE, ticks);
    }

    /// Runs two ticks: one with `buttons` down, and one with them up again.
    pub fn press(&mut self, buttons: Buttons) {
        self.hold(buttons, 1);
        self.step(1);
    }

    /// Runs a tick for each character of `text`, with that typed. ``"`lives 9\n`"`` opens a game's
    /// shell, sets a value, and closes it.
    pub fn type_in(&mut self, text: &str) {
        let mut input = Input::default();
        for letter in text.chars() {
            input.typed = Some(letter);
            self.machine.step(&input);
        }
    }

    /// Plays the text of a replay, such as `"30 right\n2 a"`, from where the game is now. Only its
    /// input is used: not its saved data, nor its hashes.
    #[track_caller]
    pub fn play(&mut self, replay: &str) {
        match Replay::parse(replay, Path::new("replay")) {
            Ok(replay) => replay.inputs().for_each(|input| self.machine.step(&input)),
            Err(error) => panic!("{error}"),
        }
    }

    /// The picture as it is: 240x160 pixels of RGB555, row by row.
    pub fn picture(&mut self) -> &Picture {
        self.machine.picture()
    }

    /// Asserts that the part of the picture whose top left is at `corner` looks like `rows`, which
    /// have a character for each pixel. `legend` gives each character's colour as `0xRRGGBB`, of
    /// which the console keeps five bits a part. Any other colour is a `?`.
    #[track_caller]
    pub fn assert_ascii(&mut self, corner: (usize, usize), legend: &[(char, u32)], rows: &[&str]) {
        if let Err(failure) = ascii::compare(self.machine.picture(), corner, legend, rows) {
            panic!("{failure}");
        }
    }

    /// Asserts that the picture is the one in the file `NAME.png`. If it is not, or there is no such
    /// file, the picture is written to `NAME.actual.png`: rename that to accept it.
    #[track_caller]
    pub fn assert_png(&mut self, path: impl AsRef<Path>) {
        if let Err(failure) = image::compare(self.machine.picture(), path.as_ref()) {
            panic!("{failure}");
        }
    }
}

/// The console's colour for red, green and blue of eight bits.
fn narrow(channels: [u8; 3]) -> u16 {
    let [red, green, blue] = channels.map(|level| u16::from(level >> 3));
    red | green << 5 | blue << 10
}
