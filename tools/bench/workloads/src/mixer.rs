//! Eight looping tones, at their own speed and in the centre.

use pockstep::prelude::*;

pockstep::content!(mod art in "content/mixer");

const TONES: [SoundId; 8] = [
    art::TONE_1,
    art::TONE_2,
    art::TONE_3,
    art::TONE_4,
    art::TONE_5,
    art::TONE_6,
    art::TONE_7,
    art::TONE_8,
];

/// The world.
#[derive(State)]
pub struct Mixer;

impl Game for Mixer {
    fn update(&mut self, tick: &mut Tick) {
        if tick.now() == Ticks(1) {
            for tone in TONES {
                tick.play(tone).looped();
            }
        }
    }

    fn draw(&self, _: &mut Frame) {}
}
