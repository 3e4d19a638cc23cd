//! Pictures as PNG files.

use std::convert::Infallible;

use anyhow::Result;
use pockstep::embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use pockstep::embedded_graphics::pixelcolor::Rgb888;
use pockstep::embedded_graphics::prelude::*;
use pockstep::embedded_graphics::text::{Baseline, Text};
use pockstep::target::{HEIGHT, Picture, WIDTH};

/// How many pictures a contact sheet holds.
pub(super) const MAX_PICTURES: u32 = 400;
const COLUMNS: usize = 4;
const GAP_PIXELS: usize = 4;
const CAPTION_PIXELS: usize = 12;
const PAPER_GREY: u8 = 32;

/// One picture, at its own size.
pub(crate) fn screenshot(picture: &Picture) -> Result<Vec<u8>> {
    let mut sheet = Sheet::new(WIDTH, HEIGHT);
    sheet.paste(picture, 0, 0);
    sheet.encode()
}

/// Pictures in rows, each under the number of its tick.
pub(super) fn contact_sheet(pictures: &[(u32, Box<Picture>)]) -> Result<Vec<u8>> {
    let (cell_width, cell_height) = (WIDTH + GAP_PIXELS, HEIGHT + CAPTION_PIXELS);
    let (columns, rows) = (pictures.len().min(COLUMNS), pictures.len().div_ceil(COLUMNS));
    let mut sheet = Sheet::new(columns * cell_width - GAP_PIXELS, rows * cell_height);
    let style = MonoTextStyle::new(&FONT_6X10, Rgb888::WHITE);
    for (number, (tick, picture)) in pictures.iter().enumerate() {
        let (left, top) = (number % COLUMNS * cell_width, number / COLUMNS * cell_height);
        let corner = Point::new(left as i32 + 1, top as i32 + 2);
        Text::with_baseline(&tick.to_string(), corner, style, Baseline::Top).draw(&mut sheet)?;
        sheet.paste(picture, left, top + CAPTION_PIXELS);
    }
    sheet.encode()
}

struct Sheet {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Sheet {
    fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![[PAPER_GREY; 3]; width * height] }
    }

    fn paste(&mut self, picture: &Picture, left: usize, top: usize) {
        for (at, &colour) in picture.iter().enumerate() {
            // Repeating the top bits makes 31 into 255.
            let channels = [0, 5, 10].map(|shift| (colour >> shift & 31) as u8);
            self.pixels[(top + at / WIDTH) * self.width + left + at % WIDTH] =
                channels.map(|level| level << 3 | level >> 2);
        }
    }

    fn encode(&self) -> Result<Vec<u8>> {
        let (mut bytes, size) = (Vec::new(), self.size());
        let mut encoder = png::Encoder::new(&mut bytes, size.width, size.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

impl OriginDimensions for Sheet {
    fn size(&self) -> Size {
        Size::new(self.width as u32, (self.pixels.len() / self.width) as u32)
    }
}

impl DrawTarget for Sheet {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb888>>,
    {
        let area = self.bounding_box();
        for Pixel(at, colour) in pixels.into_iter().filter(|pixel| area.contains(pixel.0)) {
            self.pixels[at.y as usize * self.width + at.x as usize] =
                [colour.r(), colour.g(), colour.b()];
        }
        Ok(())
    }
}
