//! Three layers of space, which slide past at their own speeds on every screen.

use pockstep::prelude::*;

use crate::art;

const LAYERS: [(Layer, MapId, Fx); 3] = [
    (Layer::Far, art::NEBULA, Fx::ratio(1, 8)),
    (Layer::Middle, art::PLANETS, Fx::ratio(1, 4)),
    (Layer::Near, art::WRECKS, Fx::ONE),
];

#[derive(State)]
pub(crate) struct Backdrop {
    travelled: Ticks,
}

impl Backdrop {
    pub(crate) fn update(&mut self) {
        self.travelled.count_up();
    }

    /// Draws the layers through the frame's camera. The farthest ripples by `warp_px` either way.
    pub(crate) fn draw(&self, frame: &mut Frame, warp_px: i32) {
        for (layer, map, speed) in LAYERS {
            let along_px = (i64::from(self.travelled.0) * i64::from(speed.to_bits())) >> 16;
            let shown = frame.layer(layer, map).parallax(speed).repeat().animate(self.travelled);
            let shown = shown.scroll((along_px as i32, 0));
            if layer == Layer::Far && warp_px > 0 {
                // One wave is worked out, and used all the way down.
                let wave: [i8; 32] = core::array::from_fn(|line| {
                    let phase = Angle(2048) * (line as i32 + self.travelled.0 as i32);
                    (phase.sin() * warp_px).round() as i8
                });
                shown.scroll_lines(|y| wave[y as usize % wave.len()]);
            }
        }
    }
}
