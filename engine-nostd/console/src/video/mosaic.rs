//! Layers that the world chooses piece by piece, of which only what changed is written again.

use embedded_graphics::geometry::Point;

use super::layer::Shown;
use super::layer_memory::{SCREEN_WORDS, WIDE_SCREEN};
use super::stream::Window;
use super::{Frame, Layer, Port};
use crate::pack::{MapId, format};
use crate::target::COLUMN_CELLS;

/// A screen holds this many pieces each way, and wraps round.
const SIDE: usize = 16;
/// The rows of pieces that can show.
pub(super) const ROWS: usize = 11;
/// Past this many new columns, writing every row is quicker.
const MAX_COLUMNS: u32 = 3;

/// Chooses the pieces of a [`Frame::mosaic`].
pub trait Mosaic {
    /// Sets a key for each row from `y` down: a number that differs whenever its pieces do, such as
    /// a checksum of what they are chosen from.
    fn keys(&self, y: i32, keys: &mut [u32; 11]);

    /// Sets `pieces` to those from `first` to the right.
    fn row(&self, first: Point, pieces: &mut [u16; 16]);

    /// Sets `pieces` to those from `first` down.
    fn column(&self, first: Point, pieces: &mut [u16; 11]);
}

impl Frame<'_> {
    /// Shows on `layer` a grid of 16-pixel pieces that starts at the world's origin and has no end.
    /// `sheet` is a map 16 pixels wide, with the pieces one under the other. One past the last is
    /// clear.
    ///
    /// Unlike a [`grid`](Self::grid), it asks only for the pieces that scrolling uncovers and the
    /// rows whose key has changed, so it suits ground that covers the screen.
    pub fn mosaic(&mut self, layer: Layer, sheet: MapId, mosaic: &dyn Mosaic) {
        _ = self.try_mosaic(layer.number(), sheet, mosaic);
    }

    fn try_mosaic(&mut self, number: usize, sheet: MapId, mosaic: &dyn Mosaic) -> Option<()> {
        let words = self.content.item(sheet.0);
        self.layers.shown[number] = Shown::Nothing;
        let placement = self.place_map(words, format::head(words)?)?;
        let map = Some(placement.map).filter(|map| map.width_cells == 2)?;
        let cells = words.get(map.cells_at as usize..)?.get(..map.height_cells.into())?;
        placement.load_animated_tiles(self);
        let screen = WIDE_SCREEN + 2 + number;
        self.show_layer(number, placement.bank, screen, self.camera);

        let first_cell = placement.bank.cell(placement.first_tile, placement.first_slot);
        let corner = Point::new(self.camera.x >> 4, self.camera.y >> 4);
        // No map is at the address of its cells, so this is never taken for a streamed one.
        let source = (cells.as_ptr().addr(), first_cell, [false; 2]);
        let old = self.caches.layers.windows[number].replace(Window { source, corner });
        let moved = old.filter(|old| old.source == source).map(|old| corner - old.corner);
        let was_shown = moved.is_some();
        if !was_shown {
            self.caches.layers.patches.retain(|patch| !patch.is_on(number));
        }
        let moved = moved.filter(|by| by.x.unsigned_abs() <= MAX_COLUMNS);
        let moved = moved.unwrap_or(Point::new(0, ROWS as i32));

        let (sheet, first_cells) = (cells.as_chunks().0, u32::from(first_cell) * 0x1_0001);
        let writer = Writer { mosaic, sheet, first_cells, corner, at: screen * SCREEN_WORDS };
        let mut keys = [0; ROWS];
        mosaic.keys(corner.y, &mut keys);
        let old_keys = &mut self.caches.rows[number];
        let mut has_kept_a_row = false;
        // SAFETY: if the layer showed this mosaic last, its keys were set then.
        let old = if was_shown { unsafe { old_keys.assume_init_ref() } } else { &keys };
        if moved == Point::zero()
            && old.iter().zip(&keys).fold(0, |bits, (a, b)| bits | (a ^ b)) == 0
        {
            return Some(());
        }
        for (row, &key) in keys.iter().enumerate() {
            let old_row = row.wrapping_add(moved.y as usize);
            if old.get(old_row) == Some(&key) {
                has_kept_a_row = true;
            } else {
                writer.row(corner.y + row as i32, &mut self.port);
            }
        }
        old_keys.write(keys);
        if has_kept_a_row {
            let first = if moved.x < 0 { corner.x } else { corner.x + SIDE as i32 - moved.x };
            (first..first + moved.x.abs()).for_each(|x| writer.column(x, &mut self.port));
        }
        Some(())
    }
}

struct Writer<'a> {
    mosaic: &'a dyn Mosaic,
    /// Each piece's upper and lower cells, two to a word.
    sheet: &'static [[u32; 2]],
    /// Twice the cell that shows the sheet's blank tile, which also moves any cell to its place.
    first_cells: u32,
    corner: Point,
    /// The screen's first word.
    at: usize,
}

impl Writer<'_> {
    #[inline(never)]
    fn row(&self, y: i32, port: &mut Port) {
        let mut pieces = [0; SIDE];
        self.mosaic.row(Point::new(self.corner.x, y), &mut pieces);
        let words = port.stage(self.at + y as usize % SIDE * 2 * SIDE, 2 * SIDE);
        if let Some(words) = words.first_chunk_mut() {
            self.look_up(&pieces, self.corner.x as usize, words);
        }
    }

    #[inline(never)]
    fn column(&self, x: i32, port: &mut Port) {
        let (mut pieces, mut words) = ([0; ROWS], [0; 2 * SIDE]);
        self.mosaic.column(Point::new(x, self.corner.y), &mut pieces);
        self.look_up(&pieces, 0, &mut words);
        let (mut left, mut right) = ([0; COLUMN_CELLS], [0; COLUMN_CELLS]);
        for cell in 0..COLUMN_CELLS {
            let word = words[cell % 2 * SIDE + cell / 2];
            (left[cell], right[cell]) = (word as u16, (word >> 16) as u16);
        }
        let (x, top) = (x as usize % SIDE, self.corner.y as usize % SIDE * 2);
        port.column(self.at, 2 * x, top, &left);
        port.column(self.at, 2 * x + 1, top, &right);
        // A column of video memory is one cell short of the rows that can show.
        let lowest = (top + COLUMN_CELLS) % (2 * SIDE) * SIDE + x;
        port.stage(self.at + lowest, 1)[0] = words[SIDE + ROWS - 1];
    }

    /// Puts the pieces' upper cells in the first half of `words` and their lower ones in the
    /// second, from `place` on and wrapping round.
    #[crate::hot]
    fn look_up(&self, mut pieces: &[u16], mut place: usize, words: &mut [u32; 2 * SIDE]) {
        let (sheet, first_cells) = (self.sheet, self.first_cells);
        // Fog and relief come in runs, which spare reading the sheet.
        let (mut last, mut cells) = (usize::MAX, [0; 2]);
        while let [piece, rest @ ..] = pieces {
            if *piece as usize != last {
                last = *piece as usize;
                let [upper, lower] = if last < sheet.len() { sheet[last] } else { [0; 2] };
                cells = [upper.wrapping_add(first_cells), lower.wrapping_add(first_cells)];
            }
            [words[place % SIDE], words[place % SIDE + SIDE]] = cells;
            (pieces, place) = (rest, place.wrapping_add(1));
        }
    }
}
