//! Layers whose pieces the world chooses, such as a board.

use embedded_graphics::geometry::Point;

use super::layer::Shown;
use super::layer_memory::{SCREEN_WORDS, WIDE_SCREEN};
use super::{Cells, Frame, Layer};
use crate::pack::{MapId, format};

const ROW_WORDS: usize = 16;
/// The rows of cells that can show, when a layer is scrolled by less than a piece.
const ROWS: usize = 22;

impl Frame<'_> {
    /// Shows on `layer` a grid of square pieces, which starts at the world's origin and goes on
    /// every way. `sheet` is a map 8 or 16 pixels wide, with the pieces one under the other.
    /// `piece_at` is asked for the column and row of each that touches `area` of the screen, and
    /// gives its number in the sheet, from 0. Any other number is clear, as is the rest of the layer.
    ///
    /// Nothing is kept from frame to frame, so the cost is the same whatever has changed.
    pub fn grid(
        &mut self,
        layer: Layer,
        sheet: MapId,
        area: Cells,
        mut piece_at: impl FnMut(i32, i32) -> usize,
    ) {
        let camera = self.camera;
        let Some(Grid { screen, pieces, first_cell, shift }) = self.open_grid(layer, sheet) else {
            return;
        };
        let (low, high) = (camera + area.corner(), camera + area.corner() + area.size());
        let (left, top) = (camera.x >> shift, camera.y >> shift);
        let columns = (low.x >> shift)..((high.x - 1) >> shift) + 1;
        let skipped = (columns.start - left) as usize;
        for y in (low.y >> shift)..((high.y - 1) >> shift) + 1 {
            let row = &mut screen[((y - top) as usize * ROW_WORDS) << (shift - 3)..];
            if shift == 3 {
                let pieces: &[u16] = bytemuck::cast_slice(pieces);
                let cells: &mut [u16] = bytemuck::cast_slice_mut(row);
                for (cell, x) in cells[skipped..].iter_mut().zip(columns.clone()) {
                    if let Some(piece) = pieces.get(piece_at(x, y)) {
                        *cell = piece.wrapping_add(first_cell);
                    }
                }
            } else {
                let (pieces, first_cells) =
                    (pieces.as_chunks().0, u32::from(first_cell) * 0x1_0001);
                let (uppers, lowers) = row[skipped..].split_at_mut(ROW_WORDS);
                for ((upper, lower), x) in uppers.iter_mut().zip(lowers).zip(columns.clone()) {
                    if let Some([above, below]) = pieces.get(piece_at(x, y)) {
                        *upper = above.wrapping_add(first_cells);
                        *lower = below.wrapping_add(first_cells);
                    }
                }
            }
        }
    }

    /// Loads the sheet, switches the layer on, and gives its screen, which is clear.
    fn open_grid(&mut self, layer: Layer, sheet: MapId) -> Option<Grid<'_>> {
        let (number, words) = (layer.number(), self.content.item(sheet.0));
        self.layers.shown[number] = Shown::Nothing;
        let placement = self.place_map(words, format::head(words)?)?;
        let map = placement.map;
        let shift = matches!(map.width_cells, 1 | 2).then_some(2 + u32::from(map.width_cells))?;
        let length = usize::from(map.width_cells) * usize::from(map.height_cells);
        let pieces = words.get(map.cells_at as usize..)?.get(..length.div_ceil(2))?;
        placement.load_animated_tiles(self);

        // Whatever is shown here next must write the whole screen again.
        self.caches.layers.windows[number] = None;
        self.caches.layers.patches.retain(|patch| !patch.is_on(number));
        let (screen, within) = (WIDE_SCREEN + 2 + number, (1 << shift) - 1);
        let scroll = Point::new(self.camera.x & within, self.camera.y & within);
        self.show_layer(number, placement.bank, screen, scroll);
        let first_cell = placement.bank.cell(placement.first_tile, placement.first_slot);
        let screen = self.port.stage(screen * SCREEN_WORDS, ROWS * ROW_WORDS);
        screen.fill(u32::from(first_cell) * 0x1_0001);
        Some(Grid { screen, pieces, first_cell, shift })
    }
}

struct Grid<'a> {
    screen: &'a mut [u32],
    /// The sheet's cells, two to a word.
    pieces: &'static [u32],
    /// The cell that shows the sheet's blank tile, which is also what moves any cell to its place.
    first_cell: u16,
    /// A piece is two to the power of this wide.
    shift: u32,
}
