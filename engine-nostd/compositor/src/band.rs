//! Painting one band: the order of layers and sprites, and what is blended with what.

use bytemuck::{Pod, Zeroable};
use pockstep::heapless::Vec;
use pockstep::hot;
use pockstep::target::{HEIGHT, Screen, WIDTH};

use crate::brush::{Blend, Line};
use crate::colour::{self, Palette, Weights};
use crate::roster::{self, Entry};
use crate::sprite::Sprite;
use crate::{Compositor, Memory, layer, pinned};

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

    #[hot]
    fn fill(&mut self, colour: u16) {
        let pair = u32::from(colour) * 0x1_0001;
        for words in self.chunks() {
            *pinned(words) = [pair; 16];
        }
    }

    /// Twice as fast as the compiler's general copy, which is not in fast RAM either.
    #[hot]
    fn copy_to(&mut self, other: &mut Self) {
        for (words, place) in self.chunks().iter().zip(other.chunks()) {
            *pinned(place) = *words;
        }
    }

    #[inline(always)]
    fn chunks(&mut self) -> &mut [[u32; 16]; WIDTH * BAND_LINES / 32] {
        bytemuck::must_cast_mut(self)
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
    fn can_blend(&self) -> bool {
        self.screen.blend & 0x3F00 != 0
    }

    #[inline(always)]
    fn blends(&self, sprite: Sprite) -> bool {
        sprite.is_semi_transparent() && self.can_blend()
    }

    /// Paints layer `number`, if it is on, into the band that starts at line `top`.
    #[hot]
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
    sprites: &'a [Entry],
    scenery: &'a mut Band,
}

impl<'a> Painter<'a> {
    pub(crate) fn new(compositor: &'a mut Compositor, screen: &'a Screen) -> Self {
        let Compositor { memory, palettes, sprites, scenery } = compositor;
        colour::convert(&screen.palettes, palettes);
        let scene = Scene { screen, memory, palettes, weights: Weights::new(screen.weights) };
        Self { sprites: roster::enter(&scene, sprites), scene, scenery }
    }

    /// Paints band `number`, counted from 0 at the top.
    ///
    /// # Panics
    /// If `number` is not below [`BANDS`].
    #[hot]
    pub fn paint(&mut self, number: usize, band: &mut Band) {
        assert!(number < BANDS, "there is no such band");
        let (scene, top) = (&self.scene, number * BAND_LINES);
        let mut parts = Vec::new();
        roster::find(self.sprites, number, &mut parts);
        let mut blended_left = parts.iter().filter(|part| scene.blends(part.sprite(scene))).count();
        let (mut parts, mut has_scenery) = (parts.as_slice(), false);

        band.fill(scene.palettes[0][0]);
        for priority in (0..4).rev() {
            scene.paint_layer(priority, top, &mut band.lines);
            // A semi-transparent sprite mixes with layers and never with a sprite. So while one is
            // still to come, a copy of the band is kept that sprites do not touch.
            if has_scenery && blended_left > 0 {
                scene.paint_layer(priority, top, &mut self.scenery.lines);
            }
            while let [rest @ .., part] = parts
                && usize::from(part.sprite(scene).priority()) >= priority
            {
                if !has_scenery && blended_left > 0 {
                    band.copy_to(self.scenery);
                    has_scenery = true;
                }
                let is_blended = scene.blends(part.sprite(scene));
                part.paint(scene, band, is_blended.then_some(self.scenery));
                (parts, blended_left) = (rest, blended_left - usize::from(is_blended));
            }
        }
    }
}
