//! Makes a font from a grid of glyphs, or from a typeface.

mod bdf;
mod typeface;

use std::collections::BTreeMap;
use std::path::Path;

use pockstep::text::format::{Header, INK, SHADOW, glyph};
use unicode_normalization::UnicodeNormalization;

use crate::Error;
use crate::assemble::Words;
use crate::picture::Picture;
use crate::picture::bitmap::Bitmap;
use crate::settings::Section;

/// With its shadow, a glyph must fit a sprite that is 16 high.
const MAX_CELL_PX: i64 = 15;
/// As many as the word that describes a glyph can point at.
const MAX_GLYPHS: usize = 7000;

/// The glyphs of a font, whatever its file's format.
pub(crate) struct Face {
    pub(crate) cells: Vec<Cell>,
    pub(crate) height_px: i32,
    space_px: i32,
}

pub(crate) struct Cell {
    pub(crate) letter: char,
    picture: Picture,
    /// The least that the pen moves. It always clears the ink and its shadow.
    advance_px: i32,
}

impl Face {
    pub(crate) fn read(path: &Path, settings: &Section<'_>) -> Result<Self, Error> {
        let bytes = pockstep_index::read_bytes(path)?;
        match typeface::read(path, &bytes, settings)? {
            Some(face) => Ok(face),
            None => grid(path, &Picture::keyed(Bitmap::decode(path, &bytes)?, settings)?, settings),
        }
    }
}

pub(crate) fn convert(path: &Path, settings: &Section<'_>) -> Result<Vec<u32>, Error> {
    encode(&Face::read(path, settings)?, settings)
}

fn grid(path: &Path, picture: &Picture, settings: &Section<'_>) -> Result<Face, Error> {
    let (Some([width, height]), Some(letters)) =
        (settings.get::<[i32; 2]>("frame", 1, MAX_CELL_PX)?, settings.text("glyphs"))
    else {
        let help = "give it `frame = [WIDTH, HEIGHT]` and `glyphs = \"ABC...\"` in content.toml";
        return Err(Error::new(path, "is a font with no cell size or no list of glyphs", help));
    };
    let letters: Vec<char> = letters.nfc().filter(|&letter| letter != '\n').collect();
    let cells: Vec<_> = picture.whole().grid(width, height).take(MAX_GLYPHS).collect();
    if letters.len() > cells.len() {
        let problem = format!("has {} usable cells for {} glyphs", cells.len(), letters.len());
        let help =
            format!("correct `frame` or `glyphs` in content.toml; a font holds {MAX_GLYPHS}");
        return Err(Error::new(path, problem, help));
    }
    let cell = |(letter, area)| Cell { letter, picture: picture.crop(area), advance_px: 1 };
    let cells = letters.into_iter().zip(cells).map(cell).collect();
    Ok(Face { cells, height_px: height, space_px: width / 3 + 1 })
}

pub(crate) fn encode(face: &Face, settings: &Section<'_>) -> Result<Vec<u32>, Error> {
    let letters: Vec<char> = face.cells.iter().map(|cell| cell.letter).collect();
    // Pixels come after the glyphs' table, whose length depends on which letters there are.
    let mut indices: BTreeMap<char, usize> = letters.iter().copied().zip(0..).collect();
    for (index, letter) in letters.iter().enumerate() {
        if let [small] = letter.to_lowercase().collect::<Vec<_>>()[..] {
            indices.entry(small).or_insert(index);
        }
    }
    let count = indices.range('\u{100}'..).count();
    let mut item = Words::default();
    item.reserve::<Header>(1);
    let others_at = item.reserve::<[u32; 2]>(count);
    let drawn: Vec<u32> = face.cells.iter().map(|cell| draw(cell, &mut item)).collect();

    let space = glyph(settings.get("space", 1, 16)?.unwrap_or(face.space_px as u32), 0, 0, 0);
    let find = |letter: char| indices.get(&letter).map(|&index| drawn[index]);
    let missing = find('?').unwrap_or(space);
    let latin = std::array::from_fn(|code| match code as u8 as char {
        ' ' | '\t' | '\u{a0}' => space,
        letter => find(letter).unwrap_or(if letter.is_control() { 0 } else { missing }),
    });
    let others = indices.range('\u{100}'..).map(|(&letter, &index)| [letter as u32, drawn[index]]);
    item.set(others_at, &others.collect::<Vec<_>>());
    let line_px = settings.get("line", 1, 64)?.unwrap_or(face.height_px as u32 + 1);
    item.set(0, &[Header { line_px, others: count as u32, missing, latin }]);
    Ok(item.0)
}

/// Adds a glyph's pixels, with a shadow below and to the right, and describes it.
fn draw(&Cell { picture: ref cell, advance_px, .. }: &Cell, item: &mut Words) -> u32 {
    let Some(ink) = cell.bounds(cell.whole()) else { return glyph(advance_px as u32, 0, 0, 0) };
    let (width, rows) = (advance_px.max(ink.x + ink.width + 1), ink.y..ink.y + ink.height + 1);
    let pixel = |x, y| match (cell.at(x, y), cell.at(x - 1, y - 1).or(cell.at(x, y - 1))) {
        (Some(_), _) => INK,
        (None, Some(_)) => SHADOW,
        (None, None) => 0,
    };
    let row = |left: i32, y| (0..8).map(|x| pixel(left + x, y) << (4 * x)).sum::<u32>();
    let words = (0..width).step_by(8).flat_map(|left| rows.clone().map(move |y| row(left, y)));
    glyph(width as u32, ink.y as u32, rows.len() as u32, item.add(&words.collect::<Vec<_>>()))
}
