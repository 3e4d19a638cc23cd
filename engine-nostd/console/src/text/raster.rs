//! Draws glyphs into sprite tiles, a whole row of a glyph at a time.

use super::Style;
use super::font::Font;
use super::layout::Lines;
use super::memory::{Block, END, Piece, first_tile};
use crate::target::SPRITE_TILES_AT;
use crate::video::{Frame, Key, Limit, TILE_WORDS};

/// Eight pixels across of a line: its upper tile, then its lower.
type Column = [Tile; 2];
type Tile = [u32; TILE_WORDS];

/// The widest line, rounded up to whole pieces, and a column for its last glyph to spill into.
const MAX_COLUMNS: usize = 33;

/// Draws `text` into free slots and remembers it under `key`.
#[inline(never)]
pub(super) fn draw(
    frame: &mut Frame,
    key: Key,
    text: &[u8],
    font: &'static [u32],
    style: &Style,
) -> Option<Block> {
    let font = Font::new(font)?;
    if !frame.caches.text.has_room_for_text() {
        frame.limits.add(Limit::Text);
        return None;
    }
    let mut strip = heapless::Vec::<Column, MAX_COLUMNS>::new();
    let (mut last, mut y) = (END, 0i16);
    for line in Lines::new(&font, text, style.wrap_px.into()) {
        let inked = line.width_px.div_ceil(8);
        strip.clear();
        _ = strip.resize_default(inked.next_multiple_of(4) + 1);
        draw_line(&font, line.text, style.ink as u32 * 0x1111_1111, &mut strip);

        let left = -((line.width_px * usize::from(style.halves_left) / 2) as i16);
        for column in (0..inked).step_by(4) {
            // A sprite is one, two or four tiles wide.
            let columns = if inked - column > 2 { 4 } else { inked - column };
            let x = left + column as i16 * 8;
            let piece = Piece { x, y, columns: columns as u8, next: last };
            let Some(slot) = frame.caches.text.add_piece(piece) else {
                return Some(frame.caches.text.add_text(key, last, false));
            };
            let at = SPRITE_TILES_AT + first_tile(slot) * TILE_WORDS;
            let (tiles, _) = frame.port.stage(at, 2 * columns * TILE_WORDS).as_chunks_mut();
            let (upper, lower) = tiles.split_at_mut(columns);
            split_columns(&strip[column..], upper, lower);
            last = slot;
        }
        y = y.saturating_add(font.line_px as i16);
    }
    Some(frame.caches.text.add_text(key, last, true))
}

#[crate::hot]
fn draw_line(font: &Font, text: &[u8], ink: u32, strip: &mut [Column]) {
    let (mut index, mut x) = (0, 0);
    while index < text.len() {
        let glyph;
        (glyph, index) = font.glyph_at(text, index);
        let (end, shift) = (x + glyph.width_px(), x as u32 % 8 * 4);
        let (top, rows, mut at) = (glyph.top(), glyph.rows(), glyph.pixels_at());
        while x < end {
            let [left, right, ..] = &mut strip[x / 8..] else { return };
            let mut pixels = &font.words[at..at + rows];
            let mut left = &mut left.as_flattened_mut()[top..top + rows];
            let mut right = &mut right.as_flattened_mut()[top..top + rows];
            while let ([row, p @ ..], [near, l @ ..], [far, r @ ..]) = (pixels, left, right) {
                *near |= (*row & ink) << shift;
                // In two steps, since a shift of all 32 bits must give nothing.
                *far |= (*row & ink) >> 1 >> (31 - shift);
                (pixels, left, right) = (p, l, r);
            }
            (x, at) = (x + 8, at + rows);
        }
        x = end;
    }
}

/// Copies columns into a sprite's two rows of tiles.
#[crate::hot]
fn split_columns(mut columns: &[Column], mut upper: &mut [Tile], mut lower: &mut [Tile]) {
    while let ([column, c @ ..], [top, u @ ..], [bottom, l @ ..]) = (columns, upper, lower) {
        [*top, *bottom] = *column;
        (columns, upper, lower) = (c, u, l);
    }
}
