//! Free drawing with embedded-graphics, into tiles.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::raw::RawU4;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::TILE_WORDS;

/// An index into a canvas's palette, from 0 to 15. Index 0 is clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pen(pub u8);

impl PixelColor for Pen {
    type Raw = RawU4;
}

/// What [`Frame::canvas`](super::Frame::canvas) paints on: a [`DrawTarget`] that cannot fail,
/// whose origin is its own top left corner. Filled rectangles go eight pixels at a time.
pub struct Canvas<'a> {
    pub(super) tiles: &'a mut [u32],
    columns: usize,
    size: Size,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(tiles: &'a mut [u32], columns: u8, rows: u8) -> Self {
        tiles.fill(0);
        Self { tiles, columns: columns.into(), size: Size::new(columns.into(), rows.into()) * 8 }
    }

    /// Fills the rectangle whose top left corner is (`x`, `y`).
    #[inline(never)]
    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, pen: Pen) {
        let span = |start: i32, length: i32, limit: u32| {
            [start, start.saturating_add(length)].map(|edge| limit.min(edge.max(0) as u32) as usize)
        };
        let [left, right] = span(x, width, self.size.width);
        let [top, bottom] = span(y, height, self.size.height);
        let (pixels, row_words) = (u32::from(pen.0 & 15) * 0x1111_1111, self.columns * TILE_WORDS);
        for column in left / 8..right.div_ceil(8) {
            let from_left = u32::MAX << (4 * left.saturating_sub(column * 8));
            let from_right = u32::MAX >> (4 * (column * 8 + 8).saturating_sub(right));
            let mask = from_left & from_right;
            let (mut y, mut tile) = (top, top / 8 * row_words + column * TILE_WORDS);
            // The rows of one tile lie together.
            while y < bottom {
                let count = (bottom - y).min(8 - y % 8);
                for row in &mut self.tiles[tile + y % 8..][..count] {
                    *row = (*row & !mask) | (pixels & mask);
                }
                (y, tile) = (y + count, tile + row_words);
            }
        }
    }

    /// Copies in a picture of 8x8 tiles, which go across and then down. A tile is a word for each
    /// row, with four bits a pixel and the leftmost lowest.
    #[inline]
    pub fn copy_tiles(&mut self, tiles: &[[u32; TILE_WORDS]]) {
        let length = self.tiles.len().min(tiles.len() * TILE_WORDS);
        self.tiles[..length].copy_from_slice(&tiles.as_flattened()[..length]);
    }

    #[inline(always)]
    fn write(&mut self, column: usize, y: usize, mask: u32, pen: Pen) {
        let row = &mut self.tiles[(y / 8 * self.columns + column) * TILE_WORDS + y % 8];
        *row = (*row & !mask) | ((u32::from(pen.0 & 15) * 0x1111_1111) & mask);
    }
}

impl OriginDimensions for Canvas<'_> {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = Pen;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Pen>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, pen) in pixels {
            if (x as u32) < self.size.width && (y as u32) < self.size.height {
                self.write(x as usize / 8, y as usize, 15 << (x % 8 * 4), pen);
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, pen: Pen) -> Result<(), Infallible> {
        let Rectangle { top_left, size } = area.intersection(&self.bounding_box());
        self.fill(top_left.x, top_left.y, size.width as i32, size.height as i32, pen);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    #[test]
    fn fast_fills_equal_single_pixels() {
        let mut random = Random::new(2);
        let (mut fast, mut slow) = ([0; 48], [0; 48]);
        let mut canvases = [Canvas::new(&mut fast, 3, 2), Canvas::new(&mut slow, 3, 2)];
        for _ in 0..500 {
            let corner = Point::new(random.range(-9..=30), random.range(-9..=20));
            let area = Rectangle::new(corner, Size::new(random.below(30), random.below(20)));
            let pen = Pen(random.below(16) as u8);
            let Ok(()) = canvases[0].fill_solid(&area, pen);
            let Ok(()) = canvases[1].draw_iter(area.points().map(|at| Pixel(at, pen)));
            assert_eq!(canvases[0].tiles, canvases[1].tiles, "{area:?}");
        }
    }
}
