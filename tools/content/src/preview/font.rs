//! The glyphs of a font.

use std::path::Path;

use pockstep::pack::format;
use pockstep::text::format::{Header, INK, SHADOW};

use super::image::{Image, read};
use super::picture::check_frame;
use crate::Error;
use crate::font::{self, Face};
use crate::settings::{Alone, Section};

const COLUMNS: usize = 16;
const INK_COLOUR: u16 = 0x7FFF;
const SHADOW_COLOUR: u16 = 0x1084;

/// A font's glyphs, 16 to a row, in white with their shadows.
pub fn font(path: &Path, options: &super::Options) -> Result<Image, Error> {
    glyphs(path, &Alone::read(path)?.section(false), options.frame)
}

pub(super) fn glyphs(path: &Path, settings: &Section<'_>, frame: usize) -> Result<Image, Error> {
    check_frame(path, frame, 1)?;
    let face = Face::read(path, settings)?;
    let item = font::encode(&face, settings)?;
    let header: Header = read(&item, 0, 0);
    let others = format::list::<[u32; 2]>(&item[size_of::<Header>() / 4..], header.others as usize);
    let glyph = |letter: usize| {
        let other = || others?.iter().find(|pair| pair[0] as usize == letter).map(|pair| pair[1]);
        header.latin.get(letter).copied().or_else(other).unwrap_or(header.missing) as usize
    };
    let glyphs: Vec<usize> = face.cells.iter().map(|cell| glyph(cell.letter as usize)).collect();
    let across = glyphs.iter().map(|glyph| glyph & 31).fold(1, usize::max) + 1;
    let (down, lines) = (face.height_px as usize + 2, glyphs.len().div_ceil(COLUMNS).max(1));
    let mut image = Image::clear((COLUMNS * across) as i32, (lines * down) as i32);
    for (nth, glyph) in glyphs.into_iter().enumerate() {
        let (width, top, rows, at) = (glyph & 31, glyph >> 5 & 15, glyph >> 9 & 31, glyph >> 14);
        let (left, top) = (nth % COLUMNS * across, nth / COLUMNS * down + top);
        for (x, y) in (0..rows).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let colour = match item[at + x / 8 * rows + y] >> (x % 8 * 4) & 15 {
                INK => INK_COLOUR,
                SHADOW => SHADOW_COLOUR,
                _ => continue,
            };
            image.set((left + x) as i32, (top + y) as i32, colour);
        }
    }
    Ok(image)
}
