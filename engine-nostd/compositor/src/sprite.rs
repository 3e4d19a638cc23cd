//! The entries of the sprite table, and painting those that have no matrix.

use pockstep::hot;
use pockstep::target::{SPRITE_TILES_AT, WIDTH};

use crate::band::Scene;
use crate::brush::{Blend, Brush, Flips, Line, Tile};

/// An entry of the sprite table.
#[derive(Clone, Copy)]
pub(crate) struct Sprite(pub(crate) [u32; 2]);

impl Sprite {
    /// Its width and height in pixels, before any matrix.
    #[inline(always)]
    pub(crate) fn size(self) -> (usize, usize) {
        // Squares, then wide and tall shapes. The hardware has no fourth shape.
        const WIDTHS: u32 = packed([8, 16, 32, 64, 16, 32, 32, 64, 8, 8, 16, 32, 8, 8, 8, 8]);
        const HEIGHTS: u32 = packed([8, 16, 32, 64, 8, 8, 16, 32, 16, 32, 32, 64, 8, 8, 8, 8]);
        let kind = self.0[0] >> 12 & 12 | self.0[0] >> 30;
        (8 << (WIDTHS >> (2 * kind) & 3), 8 << (HEIGHTS >> (2 * kind) & 3))
    }

    /// The size of the box that it is drawn in.
    #[inline(always)]
    pub(crate) fn drawn_size(self) -> (usize, usize) {
        let ((width, height), doubled) = (self.size(), self.0[0] >> 9 & 1);
        (width << doubled, height << doubled)
    }

    #[inline(always)]
    pub(crate) fn x(self) -> i32 {
        (self.0[0] << 7) as i32 >> 23
    }

    #[inline(always)]
    pub(crate) fn first_tile(self) -> usize {
        self.0[1] as usize & 0x3FF
    }

    #[inline(always)]
    pub(crate) fn palette(self) -> usize {
        16 + (self.0[1] as usize >> 12 & 15)
    }

    #[inline(always)]
    pub(crate) fn matrix(self) -> Option<usize> {
        (self.0[0] & 0x100 != 0).then_some(self.0[0] as usize >> 25 & 31)
    }

    /// The line of its top row. The hardware compares lines modulo 256.
    #[inline(always)]
    pub(crate) fn y(self) -> u8 {
        self.0[0] as u8
    }

    #[inline(always)]
    pub(crate) fn priority(self) -> u8 {
        (self.0[1] >> 10 & 3) as u8
    }

    #[inline(always)]
    pub(crate) fn is_off(self) -> bool {
        self.0[0] & 0x300 == 0x200
    }

    #[inline(always)]
    pub(crate) fn is_semi_transparent(self) -> bool {
        self.0[0] >> 10 & 3 == 1
    }
}

/// Packs sizes into two bits each. A number stays with the code in fast RAM; an array would not.
const fn packed(sizes: [u32; 16]) -> u32 {
    let (mut table, mut kind) = (0, 0);
    while kind < 16 {
        table |= (sizes[kind] / 8).ilog2() << (2 * kind);
        kind += 1;
    }
    table
}

/// All the tiles that sprites can use. Tile numbers wrap around.
#[inline(always)]
pub(crate) fn tiles<'a>(scene: &Scene<'a>) -> &'a [Tile; 1024] {
    let tiles = scene.memory[SPRITE_TILES_AT..].as_chunks().0;
    tiles.try_into().expect("sprites have 32 KiB")
}

/// Paints a sprite that has no matrix on `lines`, of which the first shows row `row`.
#[hot]
pub(crate) fn paint(
    scene: &Scene,
    sprite: Sprite,
    mut row: usize,
    mut lines: &mut [Line],
    mut blend: Option<Blend>,
) {
    let ((width, height), flips) = (sprite.size(), Flips::new(sprite.0[0] >> 28));
    let (left, step) =
        if flips.x() { (sprite.x() + width as i32 - 8, -8) } else { (sprite.x(), 8) };
    let (tiles, palette) = (tiles(scene), &scene.palettes[sprite.palette()]);
    while !lines.is_empty() {
        let count = lines.len().min(8 - row % 8);
        let strip;
        (strip, lines) = lines.split_at_mut(count);
        let mut brush = Brush { lines: strip, first_row: row % 8, blend: blend.as_ref() };
        let tile_row = if flips.y() { height - 1 - row } else { row } / 8;
        let (first, mut x) = (sprite.first_tile() + tile_row * (width / 8), left);
        for number in first..first + width / 8 {
            if (-7..WIDTH as i32).contains(&x) {
                brush.paint(x, &tiles[number % 1024], flips, palette);
            }
            x += step;
        }
        row += count;
        if let Some(Blend { beneath: Some(beneath), .. }) = &mut blend {
            *beneath = beneath.get(count..).unwrap_or_default();
        }
    }
}
