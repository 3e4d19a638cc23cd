//! Words over the picture. They need no pack, so they can tell of a broken one.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_5X8;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use pockstep::target::{HEIGHT, Picture, WIDTH};

const MARGIN_PIXELS: usize = 2;
const LINE_PIXELS: usize = 9;
const COLUMNS: usize = (WIDTH - 2 * MARGIN_PIXELS) / FONT_5X8.character_size.width as usize;
const MAX_LINES: usize = (HEIGHT - 2 * MARGIN_PIXELS) / LINE_PIXELS;
const MAX_ROWS: usize = 11;
const ROW_COLUMNS: usize = 36;
const WHITE: u16 = 0x7FFF;
const DARK_RED: u16 = 12;
const DARK_GREY: u16 = 3 << 10 | 3 << 5 | 3;

/// Draws `text` along the top.
pub(crate) fn draw_error(picture: &mut Picture, text: &str) {
    draw(picture, &wrap(text, COLUMNS), 0, DARK_RED);
}

/// Draws `text` along the bottom.
pub(crate) fn draw_note(picture: &mut Picture, text: &str) {
    let lines = wrap(text, COLUMNS);
    draw(picture, &lines, HEIGHT - height_pixels(&lines), DARK_GREY);
}

/// A menu of up to [`MAX_ROWS`] rows.
pub(crate) struct Page {
    pub title: String,
    pub rows: Vec<String>,
    pub chosen: Option<usize>,
    pub footer: String,
}

/// Darkens the picture, and draws `page` over all of it.
pub(crate) fn draw_page(picture: &mut Picture, page: &Page) {
    const ROW_PIXELS: usize = 11;
    const BLUE: u16 = 20 << 10 | 9 << 5 | 4;
    // An eighth of each level.
    picture.iter_mut().for_each(|pixel| *pixel = *pixel >> 3 & 0x0C63);
    draw(picture, std::slice::from_ref(&page.title), 0, DARK_GREY);
    let rows = &page.rows[..page.rows.len().min(MAX_ROWS)];
    let top = (HEIGHT - rows.len() * ROW_PIXELS) / 2;
    for (row, words) in rows.iter().enumerate() {
        let y = top + row * ROW_PIXELS;
        if Some(row) == page.chosen {
            picture[y * WIDTH..][..ROW_PIXELS * WIDTH].fill(BLUE);
        }
        draw_line(picture, words, 32, y + 2);
    }
    draw_note(picture, &page.footer);
}

fn height_pixels(lines: &[String]) -> usize {
    lines.len() * LINE_PIXELS + 2 * MARGIN_PIXELS
}

fn draw(picture: &mut Picture, lines: &[String], top: usize, ground: u16) {
    picture[top * WIDTH..][..height_pixels(lines) * WIDTH].fill(ground);
    for (row, line) in lines.iter().enumerate() {
        draw_line(picture, line, MARGIN_PIXELS, top + MARGIN_PIXELS + row * LINE_PIXELS);
    }
}

fn draw_line(picture: &mut Picture, line: &str, x: usize, y: usize) {
    let (style, at) =
        (MonoTextStyle::new(&FONT_5X8, BinaryColor::On), Point::new(x as i32, y as i32));
    let Ok(_) = Text::with_baseline(line, at, style, Baseline::Top).draw(&mut Ink(picture));
}

/// `text` as rows of a [`Page`].
pub(crate) fn wrap_row(text: &str) -> Vec<String> {
    wrap(text, ROW_COLUMNS)
}

/// The lines that fit the screen, broken at spaces where there are any.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let letters: Vec<char> = paragraph.chars().collect();
        let mut rest = letters.as_slice();
        while !rest.is_empty() && lines.len() < MAX_LINES {
            let end = rest.get(..=columns).map_or(rest.len(), |line| {
                line.iter().rposition(|&letter| letter == ' ').map_or(columns, |space| space + 1)
            });
            lines.push(rest[..end].iter().collect());
            rest = &rest[end..];
        }
    }
    lines
}

struct Ink<'a>(&'a mut Picture);

impl OriginDimensions for Ink<'_> {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Ink<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(at, colour) in pixels {
            if colour.is_on() && self.bounding_box().contains(at) {
                self.0[at.y as usize * WIDTH + at.x as usize] = WHITE;
            }
        }
        Ok(())
    }
}
