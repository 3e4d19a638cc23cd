//! The Glyph Bitmap Distribution Format.

use std::collections::HashMap;
use std::path::Path;

use super::typeface::Shape;
use crate::Error;

/// The most ink that a whole file can have.
const MAX_INK_PIXELS: usize = 16 << 20;

/// The glyphs, with y down from the baseline.
pub(super) fn parse(path: &Path, text: &str) -> Result<HashMap<char, Shape>, Error> {
    let fail = |line, problem: &str| {
        Error::new(path, problem, "export the font again as a BDF").on_line(line)
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, text)| !text.is_empty());
    let (mut shapes, mut ink_pixels, mut is_unicode) = (HashMap::new(), 0, true);
    let (mut code, mut advance_px, mut bounds) = (-1, 0, [0; 4]);
    while let Some((line, text)) = lines.next() {
        let (key, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let number = |nth: usize| {
            let number = rest.split_whitespace().nth(nth).and_then(|word| word.parse::<i32>().ok());
            number.ok_or_else(|| fail(line, &format!("`{key}` lacks a whole number")))
        };
        let word = || rest.trim().trim_matches('"').to_ascii_uppercase();
        match key.to_ascii_uppercase().as_str() {
            // In any other character set, only ASCII has the numbers that Unicode gives it.
            "CHARSET_REGISTRY" => is_unicode &= matches!(&*word(), "ISO10646" | "ISO8859" | ""),
            "CHARSET_ENCODING" => is_unicode &= matches!(&*word(), "1" | ""),
            "STARTCHAR" => code = -1,
            "ENCODING" => code = number(0)?,
            "DWIDTH" => advance_px = number(0)?,
            "BBX" => {
                bounds = [number(0)?, number(1)?, number(2)?, number(3)?];
                if bounds.iter().any(|side| side.unsigned_abs() > 256) {
                    return Err(fail(line, "this glyph passes the limit of 256 pixels a side"));
                }
            }
            "BITMAP" => {
                let ([width, height, left, bottom], mut ink) = (bounds, Vec::new());
                for y in -bottom - height..-bottom {
                    let (line, row) = lines.next().unwrap_or((line, ""));
                    let row = if row.chars().all(|c| c.is_ascii_hexdigit()) { row } else { "" };
                    for x in 0..width {
                        let digit = row.as_bytes().get(x as usize / 4);
                        let digit = digit.and_then(|&digit| char::from(digit).to_digit(16));
                        let digit = digit.ok_or_else(|| fail(line, "a glyph lacks a whole row"))?;
                        ink.extend((digit << (x % 4) & 8 != 0).then_some((left + x, y)));
                    }
                }
                ink_pixels += ink.len();
                if ink_pixels > MAX_INK_PIXELS {
                    return Err(fail(line, "the glyphs pass the limit of 16 million pixels"));
                }
                let letter = char::from_u32(code as u32).filter(|c| is_unicode || c.is_ascii());
                shapes.extend(letter.map(|letter| (letter, Shape { ink, advance_px })));
            }
            "ENDFONT" => return Ok(shapes),
            _ => {}
        }
    }
    Err(fail(text.lines().count(), "the font stops before `ENDFONT`"))
}
