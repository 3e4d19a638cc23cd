//! Draws glyphs into sprite tiles, a whole row of a glyph at a time.
#![allow(clippy::needless_range_loop, reason = "iterators are not inlined into the GBA's ARM code")]

use super::Style;
use super::font::Font;
use super::layout::Lines;
use super::memory::{Block, END, Piece, first_tile};
use crate::target::SPRITE_TILES_AT;
use crate::video::{Frame, Key, Limit, TILE_WORDS};

/// A line's pixels: 16 rows for each 8 across, with room for a glyph to spill past the last.
type Strip = [[u32; 16]; 33];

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
    let mut strip: Strip = [[0; 16]; 33];
    let (mut last, mut y) = (END, 0i16);
    for line in Lines::new(&font, text, style.wrap_px.into()) {
        draw_line(&font, line.text, &mut strip);
        let left = -((line.width_px * usize::from(style.halves_left) / 2) as i16);
        for column in (0..line.width_px.div_ceil(8)).step_by(4) {
            let columns = (line.width_px.div_ceil(8) - column).min(4).next_power_of_two();
            let piece =
                Piece { x: left + column as i16 * 8, y, columns: columns as u8, next: last };
            let Some(slot) = frame.caches.text.add_piece(piece) else {
                return Some(frame.caches.text.add_text(key, last, false));
            };
            let at = SPRITE_TILES_AT + first_tile(slot) * TILE_WORDS;
            let tiles = frame.port.stage(at, 2 * columns * TILE_WORDS);
            move_out(&mut strip[column..][..columns], style.ink as u32 * 0x1111_1111, tiles);
            last = slot;
        }
        y = y.saturating_add(font.line_px as i16);
    }
    Some(frame.caches.text.add_text(key, last, true))
}

#[crate::hot]
fn draw_line(font: &Font, text: &[u8], strip: &mut Strip) {
    let (mut index, mut x) = (0, 0);
    while index < text.len() {
        let glyph;
        (glyph, index) = font.glyph_at(text, index);
        let (end, shift) = (x + glyph.width_px(), x as u32 % 8 * 4);
        let (mut column, mut at) = (x / 8 % 32, glyph.pixels_at());
        while x < end {
            for row in glyph.top()..glyph.top() + glyph.rows() {
                let pixels = font.words[at];
                strip[column][row % 16] |= pixels << shift;
                // In two steps, since a shift of all 32 bits must give nothing.
                strip[column + 1][row % 16] |= pixels >> 1 >> (31 - shift);
                at += 1;
            }
            (x, column) = (x + 8, (column + 1) % 32);
        }
        x = end;
    }
}

/// Empties some columns of a strip into a sprite's tiles: the upper ones, then the lower.
#[crate::hot]
fn move_out(columns: &mut [[u32; 16]], ink: u32, tiles: &mut [u32]) {
    let count = columns.len();
    for index in 0..2 * count {
        let (column, top) = if index < count { (index, 0) } else { (index - count, 8) };
        let tile = &mut tiles[index * TILE_WORDS..index * TILE_WORDS + TILE_WORDS];
        for row in 0..TILE_WORDS {
            tile[row] = columns[column][top + row] & ink;
            columns[column][top + row] = 0;
        }
    }
}
