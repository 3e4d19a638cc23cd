//! A picture of one bit a pixel that fills the screen, and lives in the world.

use bytemuck::{Pod, Zeroable};
use embedded_graphics::geometry::Point;

use super::{Cells, Frame, HEIGHT, Key, Layer, TILE_WORDS, WIDTH};
use crate::State;
use crate::collision::Mask;
use crate::math::Vec2;
use crate::pack::PaletteId;

const ROWS: usize = HEIGHT as usize;
const ROW_WORDS: usize = WIDTH as usize / 16;
const COLUMNS: usize = WIDTH as usize / 8;

/// 16 pixels to a word, with the leftmost lowest.
type Row = [u16; ROW_WORDS];

/// 240x160 pixels that are on or off. Its opposite edges are joined.
#[derive(Clone, Copy, Pod, Zeroable, State)]
#[repr(C, align(4))]
pub struct Bitmap {
    pub(crate) rows: [Row; ROWS],
}

impl Bitmap {
    /// Whether the pixel `at` is on.
    pub fn get(&self, at: Point) -> bool {
        let (row, word, bit) = locate(at);
        self.rows[row][word] & bit != 0
    }

    /// Turns the pixel `at` on if it is off, and off if it is on.
    pub fn flip(&mut self, at: Point) {
        let (row, word, bit) = locate(at);
        self.rows[row][word] ^= bit;
    }

    /// How many pixels are on.
    pub fn count(&self) -> u32 {
        self.rows.as_flattened().iter().map(|word| word.count_ones()).sum()
    }

    /// Flips the pixels where `mask` is solid.
    pub fn flip_mask(&mut self, mask: Mask) {
        let (low, high) = (mask.bounds().min.floor(), mask.bounds().max.floor());
        for y in low.y..high.y {
            for x in (low.x..high.x).filter(|&x| mask.contains(Vec2::px(x, y))) {
                self.flip(Point::new(x, y));
            }
        }
    }
}

fn locate(at: Point) -> (usize, usize, u16) {
    let (x, y) = (at.x.rem_euclid(WIDTH) as usize, at.y.rem_euclid(HEIGHT) as usize);
    (y, x / 16, 1 << (x % 16))
}

impl Frame<'_> {
    /// Shows on `layer` the pixels of `bitmap` that are on, in colour 1 of `palette`. It takes 600
    /// tiles, and any change repaints them all, which is much of a GBA frame.
    pub fn bitmap(&mut self, layer: Layer, bitmap: &Bitmap, palette: PaletteId) {
        let [low, high] = digest(bytemuck::cast_slice(core::slice::from_ref(bitmap)));
        let (key, screen) = (Key::NEW.and(low).and(high), Cells::new(0, 0, u8::MAX, u8::MAX));
        if let Some(canvas) = self.open_canvas(layer.number(), screen, palette, key) {
            paint(canvas.tiles, bitmap);
        }
    }
}

// These two use plain loops, because iterators are not inlined into the GBA's ARM code.

#[crate::hot]
fn digest(words: &[u32]) -> [u32; 2] {
    let (mut hash, mut sum, mut rest) = (1u32, 0, words);
    while let [word, others @ ..] = rest {
        hash = (hash ^ *word).wrapping_mul(0x9E37_79B1);
        hash ^= hash >> 15;
        (sum, rest) = (hash.wrapping_add(sum), others);
    }
    [hash, sum]
}

/// Paints on tiles that are clear.
#[crate::hot]
fn paint(tiles: &mut [u32], bitmap: &Bitmap) {
    #[inline(always)]
    fn spread(byte: u32) -> u32 {
        let halves = (byte | byte << 12) & 0x000F_000F;
        let pairs = (halves | halves << 6) & 0x0303_0303;
        (pairs | pairs << 3) & 0x1111_1111
    }
    let mut y = 0;
    while y < ROWS {
        let (mut at, mut rest) = (y / 8 * COLUMNS * TILE_WORDS + y % 8, &bitmap.rows[y] as &[u16]);
        while let [word, others @ ..] = rest {
            if *word != 0 {
                tiles[at + TILE_WORDS] = spread(*word as u32 >> 8);
                tiles[at] = spread(*word as u32 & 0xFF);
            }
            (at, rest) = (at + 2 * TILE_WORDS, others);
        }
        y += 1;
    }
}
