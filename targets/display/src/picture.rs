//! Puts a picture on a display, a band at a time.

use pockstep::embedded_graphics::pixelcolor::{Rgb565, raw::RawU16};
use pockstep::embedded_graphics::prelude::{DrawTarget, Size};
use pockstep::embedded_graphics::primitives::Rectangle;
use pockstep::target::{HEIGHT, WIDTH};
use pockstep_compositor::{BAND_LINES, BANDS, Band, Painter};

use crate::shrink::Shrinker;

const FULL_SIZE: Size = Size::new(WIDTH as u32, HEIGHT as u32);

/// Paints each band in `band`, and sends it with one call.
pub(crate) fn send<D: DrawTarget<Color = Rgb565>>(
    painter: &mut Painter,
    band: &mut Band,
    display: &mut D,
) -> Result<(), D::Error> {
    let Rectangle { mut top_left, size } = place(display.bounding_box());
    let mut shrinker = (size != FULL_SIZE).then(|| Shrinker::new(size));
    for number in 0..BANDS {
        painter.paint(number, band);
        let lines = shrinker.as_mut().map_or(BAND_LINES, |shrinker| shrinker.shrink(band));
        let pixels = &band.lines.as_flattened()[..lines * size.width as usize];
        if !pixels.is_empty() {
            let area = Rectangle::new(top_left, Size::new(size.width, lines as u32));
            display.fill_contiguous(&area, pixels.iter().map(|&raw| RawU16::new(raw).into()))?;
        }
        top_left.y += lines as i32;
    }
    Ok(())
}

/// Where the picture goes: in the middle of `bounds`, as large as fits, but never enlarged.
fn place(bounds: Rectangle) -> Rectangle {
    let room = bounds.size.component_min(FULL_SIZE);
    let size = room.component_min(Size::new(
        (room.height * FULL_SIZE.width + FULL_SIZE.height / 2) / FULL_SIZE.height,
        (room.width * FULL_SIZE.height + FULL_SIZE.width / 2) / FULL_SIZE.width,
    ));
    Rectangle::new(bounds.top_left + (bounds.size - size) / 2, size)
}
