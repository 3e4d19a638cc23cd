//! Where the picture sits in a window, and what colour its pixels are there.

use pockstep::embedded_graphics::geometry::Point;
use pockstep::target::{HEIGHT, Picture, WIDTH};
use winit::dpi::{PhysicalPosition, PhysicalSize};

pub(super) const PICTURE_SIZE: PhysicalSize<u32> = PhysicalSize::new(WIDTH as u32, HEIGHT as u32);

/// The picture at the largest whole scale that fits, in the middle of a window. A window that is
/// too small for it shows its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub window: PhysicalSize<u32>,
    scale: i32,
    corner: Point,
}

impl Layout {
    pub fn new(window: PhysicalSize<u32>) -> Self {
        let (room, picture) = (window.cast::<i32>(), PICTURE_SIZE.cast::<i32>());
        let scale = (room.width / picture.width).min(room.height / picture.height).max(1);
        let spare =
            Point::new(room.width - picture.width * scale, room.height - picture.height * scale);
        Self { window, scale, corner: spare / 2 }
    }

    /// Whether the window has no pixels, as when it is minimised.
    pub fn is_empty(&self) -> bool {
        self.window.width == 0 || self.window.height == 0
    }

    /// Whether the whole picture shows, with opposite borders exactly alike.
    pub fn is_symmetric(&self) -> bool {
        let PhysicalSize { width, height } = self.window;
        let fits = width >= PICTURE_SIZE.width && height >= PICTURE_SIZE.height;
        fits && width.is_multiple_of(2) && height.is_multiple_of(2)
    }

    /// The pixel of the picture at a place in the window. In the border it is out of range.
    pub fn point_at(&self, place: PhysicalPosition<f64>) -> Point {
        Point::new(self.column_at(place.x.floor() as i32), self.row_at(place.y.floor() as i32))
    }

    /// Fills the window's `pixels`, row by row. `encode` makes one from red, green and blue.
    pub fn paint<P: Copy>(&self, picture: &Picture, pixels: &mut [P], encode: fn([u8; 3]) -> P) {
        let (width, black) = (self.window.width as usize, encode([0; 3]));
        let (rows, _) = picture.as_chunks::<WIDTH>();
        let index = |place: i32| usize::try_from(place).unwrap_or(usize::MAX);
        let columns: Vec<usize> = (0..width as i32).map(|x| index(self.column_at(x))).collect();
        for y in 0..self.window.height as i32 {
            let start = y as usize * width;
            if y > 0 && self.row_at(y) == self.row_at(y - 1) {
                pixels.copy_within(start - width..start, start);
                continue;
            }
            let row = rows.get(index(self.row_at(y)));
            let colours = row.map_or([black; WIDTH], |row| row.map(|pixel| encode(widen(pixel))));
            for (pixel, &column) in pixels[start..].iter_mut().zip(&columns) {
                *pixel = colours.get(column).copied().unwrap_or(black);
            }
        }
    }

    fn column_at(&self, x: i32) -> i32 {
        x.saturating_sub(self.corner.x).div_euclid(self.scale)
    }

    fn row_at(&self, y: i32) -> i32 {
        y.saturating_sub(self.corner.y).div_euclid(self.scale)
    }
}

/// RGB555 as three bytes. Repeating the top bits makes 31 into 255.
fn widen(colour: u16) -> [u8; 3] {
    [0, 5, 10].map(|shift| (colour >> shift & 31) as u8).map(|level| level << 3 | level >> 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A window's pixels, where the picture is white but for a red first pixel.
    fn painted(width: u32, height: u32) -> Vec<[u8; 3]> {
        let mut picture = Box::new([0x7FFF; WIDTH * HEIGHT]);
        picture[0] = 16;
        let mut pixels = vec![[1; 3]; (width * height) as usize];
        Layout::new(PhysicalSize::new(width, height)).paint(&picture, &mut pixels, |rgb| rgb);
        pixels
    }

    #[test]
    fn the_picture_is_scaled_whole_and_centred_on_black() {
        let pixels = painted(701, 500);
        let places = |colour| (0..pixels.len()).filter(|&at| pixels[at] == colour).collect();
        let [red, white, black]: [Vec<_>; 3] = [[132, 0, 0], [255; 3], [0; 3]].map(places);
        assert_eq!(red, [90 * 701 + 110, 90 * 701 + 111, 91 * 701 + 110, 91 * 701 + 111]);
        assert_eq!((white.len(), black.len()), (480 * 320 - 4, 701 * 500 - 480 * 320));
    }

    #[test]
    fn a_small_window_shows_the_middle() {
        assert_eq!(painted(100, 1), [[255; 3]; 100]);
        assert!(painted(0, 0).is_empty() && painted(0, 9).is_empty());
    }

    #[test]
    fn places_map_back_to_pixels() {
        let layout = Layout::new(PhysicalSize::new(740, 480));
        let at = |x, y| layout.point_at(PhysicalPosition::new(x, y));
        assert_eq!(at(9.9, 0.0), Point::new(-1, 0));
        assert_eq!(at(10.0, 2.9), Point::new(0, 0));
        assert_eq!(at(729.0, 479.0), Point::new(239, 159));
    }
}
