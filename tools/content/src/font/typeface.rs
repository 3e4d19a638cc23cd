//! Fonts that are not pictures: TrueType and OpenType, BDF, and embedded-graphics' own.

use std::collections::BTreeSet;
use std::path::Path;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use embedded_graphics::geometry::{OriginDimensions, Point};
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, iso_8859_1};
use unicode_normalization::UnicodeNormalization;

use super::{Cell, Face, MAX_CELL_PX, MAX_GLYPHS, bdf};
use crate::Error;
use crate::names::suggest;
use crate::picture::Picture;
use crate::settings::Section;

const DEFAULT_SIZE_PX: u8 = 12;
/// A pixel with this much of it covered is drawn. Less than half keeps thin strokes whole.
const INK_COVERAGE: f32 = 0.42;

macro_rules! named {
    ($($name:ident)*) => { &[$((stringify!($name), &iso_8859_1::$name)),*] };
}

/// Those of embedded-graphics' fonts that fit a cell.
const MONO_FONTS: &[(&str, &MonoFont<'_>)] = named!(
    FONT_4X6 FONT_5X7 FONT_5X8 FONT_6X9 FONT_6X10 FONT_6X12 FONT_6X13 FONT_6X13_BOLD
    FONT_6X13_ITALIC FONT_7X13 FONT_7X13_BOLD FONT_7X13_ITALIC FONT_7X14 FONT_7X14_BOLD FONT_8X13
    FONT_8X13_BOLD FONT_8X13_ITALIC FONT_9X15 FONT_9X15_BOLD
);

/// One letter's ink, with x from the pen and y down from a line that all letters share.
#[derive(Clone, Default)]
pub(super) struct Shape {
    pub(super) ink: Vec<(i32, i32)>,
    pub(super) advance_px: i32,
}

/// Reads a font, unless `bytes` are of none of these formats.
pub(super) fn read(
    path: &Path,
    bytes: &[u8],
    settings: &Section<'_>,
) -> Result<Option<Face>, Error> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(256)]).to_ascii_uppercase();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let face = if let Some(b"\0\x01\0\0" | b"true" | b"OTTO" | b"ttcf") = bytes.first_chunk() {
        let problem = "is not a TrueType or OpenType font that can be read";
        let font = FontRef::try_from_slice(bytes)
            .map_err(|_| Error::new(path, problem, "export it again as a TTF"))?;
        let size_px = settings.get("size", 4, 32)?.unwrap_or(DEFAULT_SIZE_PX);
        gather(path, settings, |letter| outline(&font, size_px, letter))
    } else if start.trim_start_matches('\u{feff}').trim_start().starts_with("STARTFONT") {
        let shapes = bdf::parse(path, &String::from_utf8_lossy(bytes))?;
        gather(path, settings, |letter| shapes.get(&letter).cloned())
    } else if extension == "mono" {
        let text = pockstep_index::read_text(path)?;
        let found = MONO_FONTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let (_, font) = found.ok_or_else(|| {
            let help = suggest(text.trim(), MONO_FONTS.iter().map(|&(name, _)| name));
            Error::new(path, "names no embedded-graphics font of up to 15 pixels", help)
        })?;
        gather(path, settings, |letter| mono(font, letter))
    } else if ["ttf", "otf", "bdf"].contains(&extension.as_str()) {
        let problem = "is not a TrueType, OpenType or BDF font";
        return Err(Error::new(path, problem, "export it again as one of those"));
    } else {
        return Ok(None);
    };
    face.map(Some)
}

/// Puts the wanted letters in cells that are just high enough for them all.
fn gather(
    path: &Path,
    settings: &Section<'_>,
    shape_of: impl Fn(char) -> Option<Shape>,
) -> Result<Face, Error> {
    let listed = settings.text("glyphs");
    let latin = || ('!'..='~').chain('¡'..='ÿ').collect();
    let letters: BTreeSet<char> = listed.map_or_else(latin, |text| text.nfc().collect());
    if letters.len() > MAX_GLYPHS {
        let problem = format!("has {} letters; a font holds {MAX_GLYPHS}", letters.len());
        return Err(settings.error("glyphs", &problem, "list only those that the game uses"));
    }
    let mut shapes = Vec::new();
    for letter in letters.into_iter().filter(|letter| !letter.is_whitespace()) {
        match shape_of(letter) {
            Some(shape) => shapes.push((letter, shape)),
            None if listed.is_none() => {}
            None => {
                let problem = format!("has {letter:?}, which the font lacks");
                return Err(settings.error("glyphs", &problem, "remove it, or use another font"));
            }
        }
    }
    let rows = || shapes.iter().flat_map(|(_, shape)| &shape.ink).map(|&(_, y)| y);
    let (Some(top), Some(bottom)) = (rows().min(), rows().max()) else {
        let help = "list letters that it has in `glyphs`, or use another font";
        return Err(Error::new(path, "draws none of the letters that are wanted", help));
    };
    let height = bottom - top + 1;
    let cells = shapes.iter().map(|&(letter, Shape { ref ink, advance_px })| {
        // Ink cannot hang over the letter before, so such a letter moves right.
        let left = ink.iter().map(|&(x, _)| x).fold(0, i32::min);
        let width = ink.iter().map(|&(x, _)| x - left + 1).fold(1, i32::max);
        if i64::from(width.max(height)) > MAX_CELL_PX {
            let problem = format!(
                "needs a cell of {width}x{height} for {letter:?}; a cell can be {MAX_CELL_PX} a side"
            );
            let help = "set a smaller `size`, or list fewer `glyphs`, for it in content.toml";
            return Err(Error::new(path, problem, help));
        }
        let mut pixels = vec![None; (width * height) as usize];
        ink.iter().for_each(|&(x, y)| pixels[((y - top) * width + x - left) as usize] = Some(0));
        let picture = Picture::from_colours(width, height, pixels);
        Ok(Cell { letter, picture, advance_px: advance_px.clamp(1, 16) })
    });
    let space_px = shape_of(' ').map_or(height / 3 + 1, |space| space.advance_px.clamp(1, 16));
    Ok(Face { cells: cells.collect::<Result<_, _>>()?, space_px, height_px: height })
}

/// Draws an outline `size_px` to the em, shifted to where its strokes best meet the pixels.
fn outline(font: &FontRef<'_>, size_px: u8, letter: char) -> Option<Shape> {
    let id = Some(font.glyph_id(letter)).filter(|id| id.0 != 0)?;
    let scale = f32::from(size_px) * font.height_unscaled() / font.units_per_em()?;
    let draw = |shift: f32| {
        let (mut ink, mut blur) = (Vec::new(), 0);
        let glyph = font.outline_glyph(id.with_scale_and_position(scale, point(shift, 0.0)));
        if let Some((bounds, glyph)) = glyph.map(|glyph| (glyph.px_bounds(), glyph)) {
            let corners = [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y];
            if !corners.iter().all(|corner| corner.abs() <= 256.0) {
                return None;
            }
            glyph.draw(|x, y, coverage| {
                let at = (bounds.min.x as i32 + x as i32, bounds.min.y as i32 + y as i32);
                ink.extend((coverage >= INK_COVERAGE).then_some(at));
                blur += (coverage * (1.0 - coverage) * 256.0).max(0.0) as i64;
            });
        }
        Some((blur, ink))
    };
    let tries = [0.0, -0.25, 0.25, -0.5].into_iter().filter_map(draw);
    let (_, ink) = tries.min_by_key(|&(blur, _)| blur)?;
    Some(Shape { ink, advance_px: font.as_scaled(scale).h_advance(id).round() as i32 })
}

fn mono(font: &MonoFont<'_>, letter: char) -> Option<Shape> {
    let index = font.glyph_mapping.index(letter) as i32;
    if letter != '?' && index == font.glyph_mapping.index('?') as i32 {
        return None;
    }
    let (width, height) = (font.character_size.width as i32, font.character_size.height as i32);
    let columns = font.image.size().width as i32 / width;
    let corner = Point::new(index % columns * width, index / columns * height);
    let is_ink =
        |&(x, y): &_| font.image.pixel(corner + Point::new(x, y)).is_some_and(|p| p.is_on());
    let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    Some(Shape { ink: points.filter(is_ink).collect(), advance_px: width })
}
