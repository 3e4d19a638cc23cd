//! Draws glyphs into sprite tiles, a whole row of a glyph at a time.

use core::mem::MaybeUninit;

use super::Style;
use super::font::Font;
use super::layout::Lines;
use super::memory::{Block, END, Piece, first_tile};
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
    let mut room = [const { MaybeUninit::<Column>::uninit() }; MAX_COLUMNS];
    let (mut last, mut y) = (END, 0i16);
    for line in Lines::new(&font, text, style.wrap_px.into()) {
        let inked = line.width_px.div_ceil(8);
        let strip = cleared(&mut room[..MAX_COLUMNS.min(inked.next_multiple_of(4) + 1)]);
        draw_line(&font, line.text, style.ink as u32 * 0x1111_1111, strip);

        let left = -((line.width_px * usize::from(style.halves_left) / 2) as i16);
        for column in (0..inked).step_by(4) {
            // A sprite is one, two or four tiles wide.
            let columns = if inked - column > 2 { 4 } else { inked - column };
            let x = left + column as i16 * 8;
            let piece = Piece { x, y, columns: columns as u8, next: last };
            let Some(slot) = frame.caches.text.add_piece(piece) else {
                return Some(frame.caches.text.add_text(key, last, false));
            };
            let words = frame.stage_text(first_tile(slot), 2 * columns * TILE_WORDS);
            let (upper, lower) = words.as_chunks_mut().0.split_at_mut(columns);
            split_columns(&strip[column..], upper, lower);
            last = slot;
        }
        y = y.saturating_add(font.line_px as i16);
    }
    Some(frame.caches.text.add_text(key, last, true))
}

fn cleared(room: &mut [MaybeUninit<Column>]) -> &mut [Column] {
    // SAFETY: zeros are a column, and all of the room is set to them.
    unsafe {
        room.as_mut_ptr().write_bytes(0, room.len());
        room.assume_init_mut()
    }
}

/// It runs only for new text, which is not worth a kilobyte of the PicoSystem's RAM.
#[cfg_attr(pockstep_gba, crate::hot)]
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
            if shift == 0 || end <= (x | 7) + 1 {
                while let ([row, p @ ..], [near, l @ ..]) = (pixels, left) {
                    *near |= (*row & ink) << shift;
                    (pixels, left) = (p, l);
                }
            } else {
                // It spills into the next column, where nothing has been drawn yet.
                let mut right = &mut right.as_flattened_mut()[top..top + rows];
                while let ([row, p @ ..], [near, l @ ..], [far, r @ ..]) = (pixels, left, right) {
                    *near |= (*row & ink) << shift;
                    *far = (*row & ink) >> (32 - shift);
                    (pixels, left, right) = (p, l, r);
                }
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
