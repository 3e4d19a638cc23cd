//! Painting one band: the order of layers and sprites, and what is blended with what.

use bytemuck::{Pod, Zeroable};
use pockstep::hot;
use pockstep::target::{HEIGHT, Screen, WIDTH};

use crate::brush::{Blend, Line};
use crate::colour::{Palette, Weights};
use crate::sprite::{self, Showing};
use crate::{Memory, layer};

/// How many lines a [`Band`] has.
pub const BAND_LINES: usize = 8;
/// How many bands make a picture.
pub const BANDS: usize = HEIGHT / BAND_LINES;

/// A few whole lines of a picture.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(4))]
pub struct Band {
    /// RGB565 with red in the high bits, from the top left.
    pub lines: [[u16; WIDTH]; BAND_LINES],
}

impl Band {
    /// All zero.
    pub const BLACK: Self = Self { lines: [[0; WIDTH]; BAND_LINES] };

    /// Paints every pixel.
    #[hot]
    pub fn fill(&mut self, colour: u16) {
        let pair = u32::from(colour) * 0x1_0001;
        for words in bytemuck::cast_slice_mut::<Self, [u32; 24]>(core::slice::from_mut(self)) {
            *words = [pair; 24];
        }
    }
}

/// Everything that a frame is painted from.
pub(crate) struct Scene<'a> {
    pub(crate) screen: &'a Screen,
    pub(crate) memory: &'a Memory,
    pub(crate) palettes: &'a [Palette; 32],
    pub(crate) weights: Weights,
}

impl Scene<'_> {
    /// Whether anything is there to be blended with.
    #[inline(always)]
    pub(crate) fn can_blend(&self) -> bool {
        self.screen.blend & 0x3F00 != 0
    }

    /// Paints layer `number`, if it is on, into the band that starts at line `top`.
    #[inline(always)]
    fn paint_layer(&self, number: usize, top: usize, lines: &mut [Line; BAND_LINES]) {
        const ALPHA_EFFECT: u16 = 1;
        let Screen { control, blend, .. } = *self.screen;
        if control & 0x100 << number != 0 {
            let blends =
                self.can_blend() && blend >> 6 & 3 == ALPHA_EFFECT && blend >> number & 1 != 0;
            // Only one layer is ever blended, so what lies beneath it is still unmixed.
            let blend = blends.then_some(Blend { weights: self.weights, beneath: None });
            layer::paint(self, number, top, lines, blend.as_ref());
        }
    }
}

/// Paints the bands of one frame, in any order.
pub struct Painter<'a> {
    scene: Scene<'a>,
    scenery: &'a mut Band,
}

impl<'a> Painter<'a> {
    pub(crate) fn new(
        screen: &'a Screen,
        memory: &'a Memory,
        palettes: &'a [Palette; 32],
        scenery: &'a mut Band,
    ) -> Self {
        let weights = Weights::new(screen.weights);
        Self { scene: Scene { screen, memory, palettes, weights }, scenery }
    }

    /// Paints band `number`, counted from 0 at the top.
    ///
    /// # Panics
    /// If `number` is not below [`BANDS`].
    #[hot]
    pub fn paint(&mut self, number: usize, band: &mut Band) {
        assert!(number < BANDS, "there is no such band");
        let (scene, top) = (&self.scene, number * BAND_LINES);
        let mut showing = Showing::new();
        let mut blended_left = sprite::find(scene, top, &mut showing);
        let mut has_scenery = false;

        band.fill(scene.palettes[0][0]);
        for priority in (0..4).rev() {
            scene.paint_layer(priority, top, &mut band.lines);
            // A semi-transparent sprite mixes with layers and never with a sprite. So while one is
            // still to come, a copy of the band is kept that sprites do not touch.
            if has_scenery && blended_left > 0 {
                scene.paint_layer(priority, top, &mut self.scenery.lines);
            }
            while let Some(part) = showing.pop_if(priority) {
                if !has_scenery && blended_left > 0 {
                    (*self.scenery, has_scenery) = (*band, true);
                }
                blended_left -= usize::from(part.is_blended);
                sprite::paint(scene, part, band, self.scenery);
            }
        }
    }
}
