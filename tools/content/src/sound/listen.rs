//! Plays a converted sound or tune on a real console, for previews and tests.

use std::mem::MaybeUninit;

use pockstep::audio::{Samples, Tone};
use pockstep::prelude::*;
use pockstep::target::{Console, Input, STORAGE_BYTES};

use crate::assemble::Assembler;

/// The button that makes a [`Player`] play its item once as a sound.
pub(crate) const ONCE: Buttons = Buttons::A;
pub(crate) const LOOPED: Buttons = Buttons::B;
pub(crate) const MUSIC: Buttons = Buttons::START;

#[derive(State)]
struct Player;

impl Game for Player {
    fn update(&mut self, tick: &mut Tick) {
        let pad = tick.pad(0);
        if pad.pressed(ONCE) {
            tick.play(SoundId::from_index(1));
        } else if pad.pressed(LOOPED) {
            tick.play(SoundId::from_index(1)).looped();
        } else if pad.pressed(MUSIC) {
            tick.music().play(MusicId::from_index(1));
        }
    }

    fn draw(&self, _: &mut Frame) {}
}

/// What came out.
#[derive(Default)]
pub(crate) struct Heard {
    pub(crate) left: Vec<i8>,
    pub(crate) right: Vec<i8>,
    /// One for each tick.
    pub(crate) tones: Vec<Option<Tone>>,
}

/// Plays `item` in the way that `button` stands for.
pub(crate) fn listen(item: &[u32], button: Buttons, ticks: usize) -> Heard {
    let mut assembler = Assembler::default();
    let directory = vec![u32::MAX, assembler.add_item(item.to_vec())];
    assembler.add_shelf("player", directory);
    let pack = Pack::new(assembler.finish().leak()).unwrap();
    let mut place = Box::new(MaybeUninit::uninit());
    let console = Console::<Player>::power_on(&mut place, pack, &mut [0xFF; STORAGE_BYTES]);
    let (mut heard, mut samples) = (Heard::default(), Samples::SILENT);
    let mut input = Input::BLANK;
    input.pads[0] = button;
    for _ in 0..ticks {
        console.update(&input);
        console.mix(0, &mut samples);
        heard.left.extend(samples.left);
        heard.right.extend(samples.right);
        heard.tones.push(console.tone());
    }
    heard
}
