//! The link cable: whatever words come down it, the console goes on.

use std::mem::MaybeUninit;

use pockstep::prelude::*;
use pockstep::target::cable::{Meeting, Parcel, Port, Turn, Wire};
use pockstep::target::{Console, STORAGE_BYTES};

use crate::Target;
use crate::saves::{Diarist, empty_pack, write_diary};

const WORDS_A_FRAME: usize = 8;
const PARITY: u16 = 1 << 15;

/// A seat, and then the words that it hears. A word's top bit says that its parity is wrong.
pub const CABLE: Target = Target { run, samples };

struct Plug(Wire);

impl Port for Plug {
    fn with<T>(&mut self, work: impl FnOnce(&mut Wire) -> T) -> T {
        work(&mut self.0)
    }
}

/// One of the two consoles.
struct End<'a> {
    console: &'a mut Console<Diarist>,
    plug: Plug,
    meeting: Meeting,
    parcel: Box<Parcel>,
    words: usize,
    has_begun: bool,
    has_parted: bool,
}

impl<'a> End<'a> {
    fn new(place: &'a mut MaybeUninit<Console<Diarist>>, seat: u8, storage: &mut Parcel) -> Self {
        let (console, mut plug) =
            (Console::power_on(place, empty_pack(), storage), Plug(Wire::NEW));
        let (meeting, parcel) = (Meeting::new(seat, 7, &mut plug), Box::new([0; _]));
        Self { console, plug, meeting, parcel, words: 0, has_begun: false, has_parted: false }
    }

    fn exchange(&mut self, word: u16) -> u16 {
        self.words += 1;
        if self.words.is_multiple_of(WORDS_A_FRAME) && !self.has_parted {
            let is_pressed = self.words.is_multiple_of(2 * WORDS_A_FRAME);
            let buttons = if is_pressed { Buttons::START } else { Buttons::NONE };
            match self.meeting.advance(self.console, buttons, &mut self.plug, &mut self.parcel) {
                Turn::Play(input) => self.console.update(&input),
                Turn::Begin => self.has_begun = true,
                Turn::Decline | Turn::Part => self.has_parted = true,
                Turn::Show(_) | Turn::Wait => {}
            }
        }
        self.plug.0.exchange(word)
    }
}

/// Turns a word into its form in an input, and back.
fn flip_parity(word: u16) -> u16 {
    if (word & !PARITY).count_ones() % 2 == 1 { word } else { word ^ PARITY }
}

fn run(bytes: &[u8]) -> bool {
    let Some((&seat, words)) = bytes.split_first() else { return false };
    let mut place = Box::new_uninit();
    let mut end = End::new(&mut place, seat, &mut [0xFF; STORAGE_BYTES]);
    for &word in words.as_chunks().0 {
        end.exchange(flip_parity(u16::from_le_bytes(word)));
    }
    end.has_begun
}

/// What each of two consoles hears, with and without saved data to copy.
fn samples() -> Vec<Vec<u8>> {
    let listen = |seat: u8, storage: &mut Parcel| {
        let (mut first, mut second) = (Box::new_uninit(), Box::new_uninit());
        let mut own = End::new(&mut first, seat, &mut [0xFF; STORAGE_BYTES]);
        let mut other = End::new(&mut second, 1 - seat, storage);
        let (mut said, mut heard, mut sample) = (0, 0, vec![seat]);
        for _ in 0..500 {
            sample.extend(flip_parity(heard).to_le_bytes());
            (said, heard) = (own.exchange(heard), other.exchange(said));
        }
        sample
    };
    let mut storage = [0xFF; STORAGE_BYTES];
    let blank = [0, 1].map(|seat| listen(seat, &mut storage));
    write_diary(&mut storage);
    blank.into_iter().chain([listen(1, &mut storage)]).collect()
}
