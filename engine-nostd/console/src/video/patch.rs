//! Panels and canvases: rectangles of cells on a layer that does not scroll.

use core::hash::Hash;

use embedded_graphics::geometry::Point;

use super::format::Map;
use super::layer::Shown;
use super::layer_memory::{Bank, SCREEN_WORDS, WIDE_SCREEN};
use super::{Canvas, Frame, Key, Layer, Limit, TILE_WORDS};
use crate::engine::system;
use crate::pack::{PaletteId, format};

pub(super) const MAX_PATCHES: usize = 12;
const COLUMNS: u8 = 30;
const ROWS: u8 = 20;

/// A rectangle on the screen's grid of 30x20 cells, which are 8x8 pixels each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells {
    x: u8,
    y: u8,
    width: u8,
    height: u8,
}

impl Cells {
    /// The rectangle whose top left cell is (`x`, `y`), cut to the screen.
    pub const fn new(x: u8, y: u8, width: u8, height: u8) -> Self {
        const fn least(a: u8, b: u8) -> u8 {
            if a < b { a } else { b }
        }
        let (x, y) = (least(x, COLUMNS), least(y, ROWS));
        Self { x, y, width: least(width, COLUMNS - x), height: least(height, ROWS - y) }
    }

    /// A rectangle in the middle of the screen.
    pub const fn centred(width: u8, height: u8) -> Self {
        Self::new(COLUMNS.saturating_sub(width) / 2, ROWS.saturating_sub(height) / 2, width, height)
    }

    /// Its top left corner, in pixels.
    pub const fn corner(self) -> Point {
        Point::new(self.x as i32 * 8, self.y as i32 * 8)
    }

    /// Its width and height, in pixels.
    pub const fn size(self) -> Point {
        Point::new(self.width as i32 * 8, self.height as i32 * 8)
    }
}

/// A layer that shows patches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Board {
    bank: Bank,
    blank_cell: u16,
    /// What moves the window frame's cells to their place, once a panel has loaded it.
    window_cell: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Patch {
    area: Cells,
    layer: u8,
    is_panel: bool,
    first_cell: u16,
    blank_cell: u16,
}

impl Frame<'_> {
    /// Draws the window frame over `area` of the [`Layer::Front`]. Text goes on top of it.
    pub fn panel(&mut self, area: Cells) {
        _ = self.try_panel(area);
    }

    /// Shows on `area` of `layer` what `paint` draws with embedded-graphics, in the colours of
    /// `palette`. The canvas starts clear, and is painted again only when `inputs` change, which
    /// is why `paint` can see nothing else.
    pub fn canvas<T: Hash + ?Sized>(
        &mut self,
        layer: Layer,
        area: Cells,
        palette: PaletteId,
        inputs: &T,
        paint: fn(&mut Canvas, &T),
    ) {
        let mut key = Key::NEW.and(paint as usize as u32).and(area.width.into());
        inputs.hash(&mut key);
        if let Some(mut canvas) = self.open_canvas(layer.number(), area, palette, key) {
            paint(&mut canvas, inputs);
        }
    }

    fn try_panel(&mut self, area: Cells) -> Option<()> {
        let (number, words) = (Layer::Front.number(), self.content.item(system::WINDOW.0));
        let map: &Map = format::head(words)?;
        let mut board = self.board(number, map.still_tiles)?;
        if board.window_cell.is_none() {
            let slot = self.lease_palettes(self.content.item(system::UI.0).get(1..)?, true)?;
            let tile = self.lease_still_tiles(board.bank, words, map)?;
            board.window_cell = Some(board.bank.cell(tile, slot));
            self.layers.shown[number] = Shown::Patches(board);
        }
        self.add_patch(number, board, area, true, board.window_cell?);
        Some(())
    }

    /// Places a canvas, and gives it if it needs painting.
    pub(super) fn open_canvas(
        &mut self,
        number: usize,
        area: Cells,
        palette: PaletteId,
        key: Key,
    ) -> Option<Canvas<'_>> {
        let count = Some(u16::from(area.width) * u16::from(area.height)).filter(|&n| n > 0)?;
        let board = self.board(number, count)?;
        let colours = self.content.item(palette.0).get(1..)?;
        let slot = self.lease_palettes(colours, palette == system::UI)?;
        let lease = self.lease_tiles(board.bank, key, count)?;
        self.add_patch(number, board, area, false, board.bank.cell(lease.first, slot));
        let (at, length) = (usize::from(lease.first) * TILE_WORDS, usize::from(count) * TILE_WORDS);
        lease.is_new.then(|| Canvas::new(self.port.stage(at, length), area.width, area.height))
    }

    /// The board of a layer, which is opened with room for `tiles` if it has none yet.
    fn board(&mut self, number: usize, tiles: u16) -> Option<Board> {
        if let Shown::Patches(board) = self.layers.shown[number] {
            return Some(board);
        }
        let bank = self.layers.room.open_bank(1 + tiles);
        let blank = self.lease_tiles(bank, Key::NEW, 1)?;
        if blank.is_new {
            self.port.copy(usize::from(blank.first) * TILE_WORDS, &[0; TILE_WORDS]);
        }
        let board = Board { bank, blank_cell: bank.cell(blank.first, 0), window_cell: None };
        self.layers.patches.retain(|patch| usize::from(patch.layer) != number);
        self.layers.shown[number] = Shown::Patches(board);
        self.layers.finish_patches = Some(finish_patches);
        Some(board)
    }

    fn add_patch(
        &mut self,
        number: usize,
        on: Board,
        area: Cells,
        is_panel: bool,
        first_cell: u16,
    ) {
        let (layer, blank_cell) = (number as u8, on.blank_cell);
        if self
            .layers
            .patches
            .push(Patch { area, layer, is_panel, first_cell, blank_cell })
            .is_err()
        {
            self.limits.add(Limit::LayerMemory);
        }
    }
}

fn finish_patches(frame: &mut Frame) {
    let shown = &frame.layers.shown;
    frame
        .layers
        .patches
        .retain(|patch| matches!(shown[usize::from(patch.layer)], Shown::Patches(_)));
    let is_unchanged = frame.caches.layers.patches[..] == frame.layers.patches[..];
    for number in 0..4 {
        let Shown::Patches(board) = frame.layers.shown[number] else { continue };
        if !frame.layers.patches.iter().any(|patch| usize::from(patch.layer) == number) {
            continue;
        }
        let screen = WIDE_SCREEN + 2 + number;
        frame.show_layer(number, board.bank, screen, Point::zero());
        if !is_unchanged {
            frame.caches.layers.windows[number] = None;
            let window = frame.content.item(system::WINDOW.0);
            let words = frame.port.stage(screen * SCREEN_WORDS, usize::from(ROWS) * 16);
            words.fill(u32::from(board.blank_cell) * 0x1_0001);
            for patch in frame.layers.patches.iter().filter(|p| usize::from(p.layer) == number) {
                patch.write(bytemuck::cast_slice_mut(words), window);
            }
        }
    }
    if !is_unchanged {
        frame.layers.patches.copy_to(&mut frame.caches.layers.patches);
    }
}

impl Patch {
    pub(super) fn is_on(&self, number: usize) -> bool {
        usize::from(self.layer) == number
    }

    fn write(&self, screen: &mut [u16], window: &[u32]) {
        let [x, y, width, height] =
            [self.area.x, self.area.y, self.area.width, self.area.height].map(usize::from);
        let slices = format::head::<Map>(window)
            .and_then(|map| format::at::<[u16; 10]>(window, map.cells_at as usize))
            .unwrap_or(&[0; 10]);
        for row in 0..height {
            let cells = &mut screen[(y + row) * 32 + x..][..width];
            if !self.is_panel {
                let first = self.first_cell + (row * width) as u16;
                cells.iter_mut().zip(first..).for_each(|(cell, tile)| *cell = tile);
                continue;
            }
            // The window frame is a map of 3x3 cells: its corners, edges and middle.
            let band = if row == 0 { 0 } else { 3 + 3 * usize::from(row + 1 == height) };
            cells.fill(slices[band + 1] + self.first_cell);
            if let [left, .., right] = cells {
                (*left, *right) =
                    (slices[band] + self.first_cell, slices[band + 2] + self.first_cell);
            }
        }
    }
}
