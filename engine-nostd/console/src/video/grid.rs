//! Layers whose pieces the world chooses, such as those on a board.

use embedded_graphics::geometry::Point;

use super::layer::Shown;
use super::layer_memory::{SCREEN_WORDS, WIDE_SCREEN};
use super::{Frame, Layer};
use crate::pack::{MapId, format};

const ROW_WORDS: usize = 16;
/// The rows of cells that can show, when a layer is scrolled by less than a piece.
const ROWS: usize = 22;

impl Frame<'_> {
    /// Clears `layer`, to [put](Grid::put) square pieces on a grid that starts at the world's
    /// origin. `sheet` is a map 8 or 16 pixels wide, with the pieces one under the other.
    ///
    /// They take no sprites, and nothing is kept from frame to frame.
    pub fn grid(&mut self, layer: Layer, sheet: MapId) -> Grid<'_> {
        let none = Grid {
            screen: None,
            sheet: &[],
            first_cells: 0,
            corner: Point::zero(),
            is_large: false,
        };
        self.open_grid(layer, sheet).unwrap_or(none)
    }

    fn open_grid(&mut self, layer: Layer, sheet: MapId) -> Option<Grid<'_>> {
        let (number, words) = (layer.number(), self.content.item(sheet.0));
        self.layers.shown[number] = Shown::Nothing;
        let placement = self.place_map(words, format::head(words)?)?;
        let map = placement.map;
        let shift = matches!(map.width_cells, 1 | 2).then(|| 2 + u32::from(map.width_cells))?;
        let length = usize::from(map.width_cells) * usize::from(map.height_cells);
        let sheet = words.get(map.cells_at as usize..)?.get(..length.div_ceil(2))?;
        placement.load_animated_tiles(self);

        // Whatever is shown here next must write the whole screen again.
        self.caches.layers.windows[number] = None;
        self.caches.layers.patches.retain(|patch| !patch.is_on(number));
        let (screen, Point { x, y }, within) =
            (WIDE_SCREEN + 2 + number, self.camera, (1 << shift) - 1);
        self.show_layer(number, placement.bank, screen, Point::new(x & within, y & within));
        let first_cell = placement.bank.cell(placement.first_tile, placement.first_slot);
        let first_cells = u32::from(first_cell) * 0x1_0001;
        let screen = self.port.stage(screen * SCREEN_WORDS, ROWS * ROW_WORDS);
        screen.as_chunks_mut::<8>().0.iter_mut().for_each(|words| *words = [first_cells; 8]);
        let corner = Point::new(x >> shift, y >> shift);
        Some(Grid {
            screen: screen.try_into().ok(),
            sheet,
            first_cells,
            corner,
            is_large: shift == 4,
        })
    }
}

/// A layer that [`Frame::grid`] has cleared.
pub struct Grid<'a> {
    screen: Option<&'a mut [u32; ROWS * ROW_WORDS]>,
    /// Its cells, two to a word.
    sheet: &'static [u32],
    /// Twice the cell that shows the sheet's blank tile, which also moves any cell to its place.
    first_cells: u32,
    /// The column and row at the screen's corner.
    corner: Point,
    is_large: bool,
}

impl Grid<'_> {
    /// Shows the sheet's `piece`, from 0, in column `x` and row `y`. Past the last it does nothing.
    #[inline(always)]
    pub fn put(&mut self, x: i32, y: i32, piece: usize) {
        let Some(screen) = &mut self.screen else { return };
        let (x, y) =
            (x.wrapping_sub(self.corner.x) as usize, y.wrapping_sub(self.corner.y) as usize);
        if self.is_large {
            if x < ROW_WORDS
                && y < ROWS / 2
                && let Some([upper, lower]) = self.sheet.as_chunks().0.get(piece)
            {
                screen[2 * y * ROW_WORDS + x] = upper.wrapping_add(self.first_cells);
                screen[(2 * y + 1) * ROW_WORDS + x] = lower.wrapping_add(self.first_cells);
            }
        } else if x < 2 * ROW_WORDS
            && y < ROWS
            && let Some(cell) = bytemuck::cast_slice::<_, u16>(self.sheet).get(piece)
        {
            let cells: &mut [u16] = bytemuck::cast_slice_mut(&mut screen[..]);
            cells[2 * y * ROW_WORDS + x] = cell.wrapping_add(self.first_cells as u16);
        }
    }
}
