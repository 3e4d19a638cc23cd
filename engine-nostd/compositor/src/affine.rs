//! Sprites that are rotated or scaled by a matrix.

use pockstep::hot;
use pockstep::target::WIDTH;

use crate::band::Scene;
use crate::brush::{Blend, Line, Tile};
use crate::colour::{Palette, Weights};
use crate::sprite::{self, Sprite};

/// One coordinate in a sprite's image, in 256ths of a pixel, as a line of the screen crosses it.
#[derive(Clone, Copy)]
struct Axis {
    at: i32,
    step: i32,
    size: i32,
}

impl Axis {
    #[inline(always)]
    fn after(self, pixels: usize) -> Self {
        Self { at: self.at + pixels as i32 * self.step, ..self }
    }

    /// How many pixels of the line, up to 128, pass before the coordinate enters the image, and
    /// before it has left.
    #[inline(always)]
    fn span(self) -> (usize, usize) {
        let at = if self.step < 0 { self.size - 1 - self.at } else { self.at };
        (steps_to_cover(-at, self.step.abs()), steps_to_cover(self.size - at, self.step.abs()))
    }
}

/// The fewest steps that go `distance` or further, or 128. Small processors divide slowly.
#[hot]
fn steps_to_cover(distance: i32, step: i32) -> usize {
    if distance <= 0 {
        return 0;
    }
    if 127 * step < distance {
        return 128;
    }
    let mut too_few = 0;
    for more in [64, 32, 16, 8, 4, 2, 1] {
        if (too_few + more) * step < distance {
            too_few += more;
        }
    }
    too_few as usize + 1
}

/// Paints `sprite` on `lines`, of which the first shows row `row` of its box.
#[hot]
pub(crate) fn paint(
    scene: &Scene,
    sprite: Sprite,
    matrix: usize,
    row: usize,
    lines: &mut [Line],
    blend: Option<Blend>,
) {
    let part = |n: usize| scene.screen.sprites[matrix % 32 * 4 + n][1] as i32 >> 16;
    let ((width, height), (box_width, box_height)) = (sprite.size(), sprite.drawn_size());
    let (left, right) = (sprite.x().max(0), (sprite.x() + box_width as i32).min(WIDTH as i32));
    if left >= right {
        return;
    }
    // The matrix turns about the centre of the box, which shows the centre of the image.
    let (dx, dy) = (left - sprite.x() - box_width as i32 / 2, row as i32 - box_height as i32 / 2);
    let axis = |across: i32, down: i32, pixels: usize| {
        let size = pixels as i32 * 256;
        Axis { at: across * dx + down * dy + size / 2, step: across, size }
    };
    let (mut u, mut v) = (axis(part(0), part(1), width), axis(part(2), part(3), height));
    let image =
        Image { tiles: sprite::tiles(scene), first: sprite.first_tile(), across: width / 8 };
    let (palette, visible) = (&scene.palettes[sprite.palette()], (right - left) as usize);

    let (mut u_in, mut u_out) = (0, 0);
    for (y, line) in lines.iter_mut().enumerate() {
        // A sprite that is only scaled covers the same columns on every line.
        if y == 0 || part(1) != 0 {
            (u_in, u_out) = u.span();
        }
        let (v_in, v_out) = v.span();
        let (start, end) = (u_in.max(v_in), u_out.min(v_out).min(visible));
        if start < end {
            let span = left as usize + start..left as usize + end;
            let (u, v) = (u.after(start), v.after(start));
            let beneath = blend.as_ref().and_then(|blend| blend.beneath?.get(y)?.get(span.clone()));
            let ink = Ink { palette, weights: scene.weights, beneath: beneath.unwrap_or_default() };
            match (line.get_mut(span).unwrap_or_default(), beneath.is_some(), v.step == 0) {
                (pixels, false, false) => paint_turned::<false>(pixels, &image, &ink, u, v),
                (pixels, true, false) => paint_turned::<true>(pixels, &image, &ink, u, v),
                (pixels, _, true) => paint_level(pixels, &image, &ink, u, v),
            }
        }
        (u.at, v.at) = (u.at + part(1), v.at + part(3));
    }
}

/// A sprite's tiles.
struct Image<'a> {
    tiles: &'a [Tile; 1024],
    first: usize,
    across: usize,
}

impl Image<'_> {
    /// The eight pixels of row `row` that are in column `column` of its tiles.
    #[inline(always)]
    fn pixels(&self, column: usize, row: usize) -> u32 {
        self.tiles[(self.first + row / 8 * self.across + column) % 1024][row % 8]
    }
}

/// The colours of a span.
struct Ink<'a> {
    palette: &'a Palette,
    weights: Weights,
    /// What each pixel is mixed with, if the sprite is blended.
    beneath: &'a [u16],
}

impl Ink<'_> {
    /// Paints pixel `x` of a span with the palette index in the low bits of `index`. Without
    /// `BLENDS` it does not even look for something to mix with.
    #[inline(always)]
    fn put<const BLENDS: bool>(&self, pixel: &mut u16, x: usize, index: u32) {
        if index & 15 != 0 {
            let colour = self.palette[index as usize & 15];
            *pixel = match self.beneath.get(x) {
                Some(&bottom) if BLENDS => self.weights.mix(colour, bottom),
                _ => colour,
            };
        }
    }
}

/// Paints a span that lies wholly inside the image.
#[hot]
fn paint_turned<const BLENDS: bool>(span: &mut [u16], image: &Image, ink: &Ink, u: Axis, v: Axis) {
    // Inside the image both coordinates fit in 14 bits, so they can share a register.
    let pack = |u: i32, v: i32| (v << 16).wrapping_add(u) as u32;
    let (mut at, step) = (pack(u.at, v.at), pack(u.step, v.step));
    for (x, pixel) in span.iter_mut().enumerate() {
        let pixels = image.pixels(at as usize >> 11 & 7, at as usize >> 24);
        ink.put::<BLENDS>(pixel, x, pixels >> (at >> 6 & 28));
        at = at.wrapping_add(step);
    }
}

/// Paints a span that stays on one row of the image, as all do if a sprite is only scaled. Such
/// sprites can be large and mostly clear, so this hurries over clear pixels.
#[hot]
fn paint_level(span: &mut [u16], image: &Image, ink: &Ink, u: Axis, v: Axis) {
    let (mut at, mut x, step) = (u.at as u32, 0, u.step as u32);
    while x < span.len() {
        let pixels = image.pixels(at as usize >> 11, v.at as usize >> 8);
        let column = at >> 11;
        while at >> 11 == column && x < span.len() {
            let index = pixels >> (at >> 6 & 28);
            if index & 15 != 0 {
                ink.put::<true>(&mut span[x], x, index);
            } else if pixels == 0 || (index == 0 && u.step > 0) {
                // The rest of this tile's row is clear.
                for stride in [4, 1] {
                    let next = |at: u32| at.wrapping_add(step.wrapping_mul(stride));
                    while next(at) >> 11 == column && x < span.len() {
                        (at, x) = (next(at), x + stride as usize);
                    }
                }
            }
            (at, x) = (at.wrapping_add(step), x + 1);
        }
    }
}
