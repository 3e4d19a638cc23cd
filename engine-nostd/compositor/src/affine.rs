//! Sprites that are rotated or scaled by a matrix.

use pockstep::hot;
use pockstep::target::WIDTH;

use crate::band::Scene;
use crate::brush::{Blend, Line};
use crate::sprite::{self, Sprite};

/// One coordinate in a sprite's image, in 256ths of a pixel, as a line of the screen crosses it.
#[derive(Clone, Copy)]
struct Axis {
    at: i32,
    step: i32,
    size: i32,
}

impl Axis {
    /// How many pixels of the line, up to 128, pass before the coordinate enters the image, and
    /// before it has left.
    #[inline(always)]
    fn span(self) -> (usize, usize) {
        let at = if self.step < 0 { self.size - 1 - self.at } else { self.at };
        (steps_to_cover(-at, self.step.abs()), steps_to_cover(self.size - at, self.step.abs()))
    }
}

/// The fewest steps that go `distance` or further, or 128. Small processors divide slowly.
#[inline(always)]
fn steps_to_cover(distance: i32, step: i32) -> usize {
    if distance <= 0 {
        return 0;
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
    blend: Option<&Blend>,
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
    let (tiles, palette) = (sprite::tiles(scene), &scene.palettes[sprite.palette()]);

    for (y, line) in lines.iter_mut().enumerate() {
        let ((u_in, u_out), (v_in, v_out)) = (u.span(), v.span());
        let (start, end) = (u_in.max(v_in), u_out.min(v_out).min((right - left) as usize));
        let beneath = blend.and_then(|blend| Some((blend.weights, blend.beneath?.get(y)?)));
        for n in start..end {
            let x = left as usize + n;
            let column = (u.at + n as i32 * u.step) as usize >> 8;
            let row = (v.at + n as i32 * v.step) as usize >> 8;
            let tile = &tiles[(sprite.first_tile() + row / 8 * (width / 8) + column / 8) % 1024];
            let index = tile[row % 8] >> (column % 8 * 4) & 15;
            if index != 0 {
                let colour = palette[index as usize];
                line[x] = beneath.map_or(colour, |(weights, line)| weights.mix(colour, line[x]));
            }
        }
        (u.at, v.at) = (u.at + part(1), v.at + part(3));
    }
}
