//! Three layers of space, which slide past at their own speeds on every screen.

use pockstep::prelude::*;

const LAYERS: [Layer; 3] = [Layer::Far, Layer::Middle, Layer::Near];

/// The farthest first.
pub(crate) type Scenery = List<Plane, { LAYERS.len() }>;

#[derive(Table)]
#[repr(C)]
pub(crate) struct Plane {
    map: MapId,
    #[table(range = 0..=4)]
    speed: Fx,
}

#[derive(State)]
pub(crate) struct Backdrop {
    travelled: Ticks,
}

impl Backdrop {
    pub(crate) fn update(&mut self) {
        self.travelled.count_up();
    }

    pub(crate) fn is_loading(&self) -> bool {
        (self.travelled.0 as usize) < LAYERS.len()
    }

    /// Draws the layers through the frame's camera. The farthest ripples by `warp_px` either way.
    pub(crate) fn draw(&self, frame: &mut Frame, scenery: &Scenery, warp_px: i32) {
        // After a reset they come in one a tick, in the dark, since loading them is a GBA's longest job.
        let planes = scenery.iter().take(self.travelled.0.max(1) as usize);
        for (layer, &Plane { map, speed }) in LAYERS.into_iter().zip(planes) {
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
