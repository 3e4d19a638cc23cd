//! Random play with a person's rhythms.

use std::iter;

use pockstep::input::{Buttons, Pointer};
use pockstep::math::Random;
use pockstep::prelude::Point;
use pockstep::target::Input;

use crate::checks::mash;

const DIRECTIONS: [Buttons; 4] = [Buttons::UP, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT];

/// Endless input, the same for the same seed. One seed in three has a second player.
pub(super) fn inputs(seed: u32) -> impl Iterator<Item = Input> {
    let mut random = Random::new(seed);
    // Start leads to menus that end a game, so half of the players seldom touch it.
    let start_percent = if random.chance(50) { 0 } else { random.below(12) };
    let first = Person { random: Random::new(random.bits()), start_percent }.inputs();
    let second = Person { random: Random::new(random.bits()), start_percent: 0 }.inputs();
    let has_company = random.chance(33);
    first.zip(second).map(move |(mut input, other)| {
        if has_company {
            (input.pads[1], input.pointers[1]) = (other.pads[0], other.pointers[0]);
        }
        input
    })
}

/// Endless presses of the first pad, by one who wants to be elsewhere. There is no L or Select,
/// which the PicoSystem lacks.
pub(super) fn seeker(seed: u32) -> impl Iterator<Item = Input> {
    const TAPS: [Buttons; 5] = [Buttons::A, Buttons::A, Buttons::B, Buttons::START, Buttons::R];
    let mut random = Random::new(seed);
    let presses = iter::repeat_with(move || {
        let choices = if random.chance(50) { &TAPS[..] } else { &DIRECTIONS };
        let button = one_of(&mut random, choices);
        let ticks = if random.chance(1) { random.below(120) as usize } else { 1 };
        iter::repeat_n(button, ticks).chain([Buttons::NONE]).map(Input::from)
    });
    presses.flatten()
}

fn one_of(random: &mut Random, buttons: &[Buttons]) -> Buttons {
    random.pick(buttons).copied().unwrap_or_default()
}

struct Person {
    random: Random,
    /// How many of a hundred taps are on Start.
    start_percent: u32,
}

impl Person {
    fn inputs(mut self) -> impl Iterator<Item = Input> {
        iter::repeat_with(move || self.spell()).flatten()
    }

    /// Some seconds in one mood.
    fn spell(&mut self) -> Vec<Input> {
        let ticks = self.ticks(60, 600);
        let gesture = match self.random.below(100) {
            0..45 => Self::roam,
            45..70 => Self::tap,
            70..78 => Self::chord,
            78..90 => Self::point,
            90..98 => return self.mash(ticks),
            // Long enough, at times, for a title to start its show.
            _ => return vec![Input::default(); self.ticks(60, 2400)],
        };
        let mut spell = Vec::new();
        while spell.len() < ticks {
            gesture(self, &mut spell);
        }
        spell
    }

    /// Holds a direction, with A held, drummed or left alone.
    fn roam(&mut self, spell: &mut Vec<Input>) {
        let mut way = one_of(&mut self.random, &DIRECTIONS);
        if self.random.chance(40) {
            way |= one_of(&mut self.random, &DIRECTIONS[2..]);
        }
        if self.random.chance(12) {
            way |= one_of(&mut self.random, &[Buttons::B, Buttons::B, Buttons::R]);
        }
        let (beat_ticks, style) = (self.ticks(4, 12), self.random.below(3));
        spell.extend((0..self.ticks(4, 90)).map(|tick| {
            let has_a = style == 0 || style == 1 && (tick / beat_ticks).is_multiple_of(2);
            Input::from(if has_a { way | Buttons::A } else { way })
        }));
    }

    /// Presses one button, as in a menu.
    fn tap(&mut self, spell: &mut Vec<Input>) {
        let button = match self.random.below(100) {
            roll if roll < self.start_percent => Buttons::START,
            0..40 => Buttons::A,
            40..80 => one_of(&mut self.random, &DIRECTIONS),
            80..88 => Buttons::B,
            88..96 => Buttons::R,
            _ => one_of(&mut self.random, &[Buttons::L, Buttons::SELECT]),
        };
        spell.extend(iter::repeat_n(Input::from(button), self.ticks(1, 8)));
        spell.extend(iter::repeat_n(Input::default(), self.ticks(1, 16)));
    }

    /// Holds a button, adds a direction, and then answers whatever that has opened.
    fn chord(&mut self, spell: &mut Vec<Input>) {
        let held = one_of(&mut self.random, &[Buttons::R, Buttons::R, Buttons::A, Buttons::B]);
        for buttons in [held, held | one_of(&mut self.random, &DIRECTIONS), Buttons::NONE] {
            spell.extend(iter::repeat_n(Input::from(buttons), self.ticks(2, 24)));
        }
        (0..self.random.below(5)).for_each(|_| self.tap(spell));
    }

    /// Sweeps the pointer somewhere, perhaps dragging, and clicks.
    fn point(&mut self, spell: &mut Vec<Input>) {
        let to = mash::pointer(&mut self.random).at;
        let from = spell.last().and_then(|input| input.pointers[0]).map_or(to, |it| it.at);
        let (is_drag, is_primary) = (self.random.chance(20), self.random.chance(80));
        let pointing = |at: Point, primary, secondary| {
            let mut input = Input::default();
            input.pointers[0] = Some(Pointer { at, primary, secondary });
            input
        };
        let steps = self.ticks(2, 30) as i32;
        spell.extend((1..=steps).map(|n| pointing(from + (to - from) * n / steps, is_drag, false)));
        spell.extend(iter::repeat_n(pointing(to, is_primary, !is_primary), self.ticks(1, 8)));
        spell.push(pointing(to, false, false));
    }

    /// Everything at once: all four pads, typing and failed saves too.
    fn mash(&mut self, ticks: usize) -> Vec<Input> {
        let mut spell = Vec::from_iter(mash::inputs(self.random.bits()).take(ticks));
        if self.start_percent == 0 && self.random.chance(90) {
            for pad in spell.iter_mut().flat_map(|input| &mut input.pads) {
                *pad = Buttons::from_bits(pad.bits() & !Buttons::START.bits());
            }
        }
        spell
    }

    fn ticks(&mut self, least: i32, most: i32) -> usize {
        self.random.range(least..=most) as usize
    }
}
