//! A player with no plan.

use std::iter;

use pockstep::input::{Buttons, Pointer, SEATS};
use pockstep::math::Random;
use pockstep::prelude::Point;
use pockstep::target::{HEIGHT, Input, WIDTH};

const LETTERS: [char; 10] = ['a', 'Z', '0', ' ', '\n', '\u{8}', '\0', 'é', '語', '🦋'];

/// Endless input of every kind, the same for the same seed.
pub(crate) fn inputs(seed: u32) -> impl Iterator<Item = Input> {
    let (mut random, mut input) = (Random::new(seed), Input::default());
    let bursts = iter::repeat_with(move || {
        let random = &mut random;
        input.pads[0] = buttons(random);
        let seat = random.below(SEATS as u32) as usize;
        if random.chance(20) {
            input.pads[seat] = buttons(random);
        }
        if random.chance(20) {
            input.pointers[seat] = Some(pointer(random)).filter(|_| random.chance(80));
        }
        let mut first = input;
        first.typed = random.pick(&LETTERS).copied().filter(|_| random.chance(10));
        first.save_failed = random.chance(2);
        // Taps find slips in menus, and long holds reach the edges of a world.
        let longest_ticks = if random.chance(10) { 120 } else { 8 };
        iter::once(first).chain(iter::repeat_n(input, random.below(longest_ticks) as usize))
    });
    bursts.flatten()
}

fn buttons(random: &mut Random) -> Buttons {
    let mut bits = random.bits() & random.bits();
    // Start pauses most games, and a paused game shows few faults.
    if !random.chance(25) {
        bits &= !u32::from(Buttons::START.bits());
    }
    Buttons::from_bits(bits as u16)
}

pub(crate) fn pointer(random: &mut Random) -> Pointer {
    let [x, y] = [WIDTH, HEIGHT].map(|size| random.range(-8..=size as i32 + 8));
    Pointer { at: Point::new(x, y), primary: random.chance(40), secondary: random.chance(20) }
}
