//! What stands behind and falls in front of the screens.

use pockstep::prelude::*;
use tilezero_rules::Opponent;

use crate::art;
use crate::cast::{Mood, Who};

/// The cloth that drifts behind every menu.
pub(crate) fn wallpaper(frame: &mut Frame) {
    let drift = (frame.now().0 / 4) as i32;
    frame.layer(Layer::Far, art::WALLPAPER).repeat().scroll((drift, drift));
}

/// The same between curtains, for the screens on which the cast takes a bow.
pub(crate) fn stage(frame: &mut Frame, age: Ticks) {
    wallpaper(frame);
    // The first two frames, which are all but black, have the faces and the words to load.
    if age > Ticks(1) {
        frame.layer(Layer::Middle, art::CURTAINS);
    }
}

/// The table's edge, with its top at `y`.
pub(crate) fn ledge(frame: &mut Frame, y: i32) {
    frame.layer(Layer::Near, art::LEDGE).repeat().scroll((0, 146 - y));
}

/// The seven opponents, who come up one by one from behind the foot of the screen.
pub(crate) fn line_of_opponents(frame: &mut Frame, age: Ticks, mood: Mood) {
    ledge(frame, 154);
    for (index, opponent) in (0..).zip(Opponent::ALL) {
        let hidden_px = (40 + 8 * index - 2 * age.0.min(99) as i32).clamp(0, 34);
        let is_bobbing = mood == Mood::Glad && (age + Ticks(5 * index as u32)).blink(16);
        let at = (21 + 33 * index, 138 + hidden_px + 2 * i32::from(is_bobbing));
        Who::Ai(opponent).draw(frame, at, mood).behind(Layer::Near);
    }
}

/// A shower of paper, which is falling from the first. Each flake's path follows from its number.
pub(crate) fn confetti(frame: &mut Frame, age: Ticks) {
    let (mut random, time) = (Random::BLANK, (age.0 & 0xFF_FFFF) as i32);
    // They join one a tick, since a screen's first frames have its art and its words to load.
    for flake in 0..time.min(36) {
        let bits = random.bits() as i32;
        let fallen_px = time * (5 + (bits & 3)) / 8 + (bits >> 2 & 255);
        let sway = (Angle(700) * (time + flake * 9)).sin() * 5;
        let at = (flake * 27 / 4 + sway.floor(), (fallen_px & 255) - 8);
        let look = (random_colour(bits) * 4 + ((time / 8 + flake) & 3)) as u16;
        frame.sprite(art::CONFETTI, at).frame(look);
    }
}

fn random_colour(bits: i32) -> i32 {
    ((bits >> 10 & 255) * 6) >> 8
}
