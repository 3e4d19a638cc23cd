//! Pixels read back from converted items.

use pockstep::pack::format;
use pockstep::video::format::{Map, Piece, Sheet};

use crate::picture::{Area, Tile};

/// What the console draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Its width in pixels.
    pub width: i32,
    /// Its height in pixels.
    pub height: i32,
    /// RGB555, row by row, with `None` where nothing is drawn.
    pub pixels: Vec<Option<u16>>,
}

impl Image {
    /// The image as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let widen = |bits: u16| ((bits & 31) << 3 | (bits & 31) >> 2) as u8;
        let rgba = |colour: u16| [widen(colour), widen(colour >> 5), widen(colour >> 10), 255];
        let pixels: Vec<u8> = self.pixels.iter().flat_map(|p| p.map_or([0; 4], rgba)).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut file| file.write_image_data(&pixels));
        written.expect("an image has pixels, as many as its size says");
        bytes
    }

    pub(crate) fn clear(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![None; (width * height) as usize] }
    }

    pub(crate) fn set(&mut self, x: i32, y: i32, colour: u16) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.pixels[(y * self.width + x) as usize] = Some(colour);
        }
    }

    /// Draws a frame of the sheet `item`, with its pivot at `at`.
    pub(crate) fn draw_sprite(&mut self, item: &[u32], frame: usize, at: [i32; 2]) {
        let piece = |index: usize| read::<Piece>(item, size_of::<Sheet>() as u32 / 4, index);
        let next = |last: &Piece| (last.next != 0).then(|| piece(last.next.into()));
        for piece in std::iter::successors(Some(piece(frame)), next) {
            let [x, y] = [0, 1].map(|axis| at[axis] + i32::from(piece.offset[axis]));
            let whole = Area { x, y, width: piece.width.into(), height: piece.height.into() };
            for (index, area) in whole.grid(8, 8).enumerate() {
                let colours = read(item, piece.colours_at, 0);
                self.draw_tile(area, read(item, piece.tiles_at, index), colours, 0);
            }
        }
    }

    /// Draws a frame of the background `item`, with its top left corner at `at`.
    pub(crate) fn draw_map(&mut self, item: &[u32], frame: usize, [x, y]: [i32; 2]) {
        let map: Map = read(item, 0, 0);
        let [width, height] = [map.width_cells, map.height_cells].map(|cells| 8 * i32::from(cells));
        let cells: &[u16] = bytemuck::cast_slice(&item[map.cells_at as usize..]);
        for (area, &cell) in (Area { x, y, width, height }).grid(8, 8).zip(cells) {
            let mut tile = usize::from(cell & 0x3FF);
            if tile >= usize::from(map.still_tiles) {
                tile += frame % usize::from(map.frames) * usize::from(map.animated_tiles);
            }
            if tile != 0 {
                let colours = read(item, map.palettes_at, usize::from(cell >> 12));
                self.draw_tile(area, read(item, map.tiles_at, tile), colours, cell >> 10 & 3);
            }
        }
    }

    pub(super) fn draw_tile(&mut self, area: Area, tile: Tile, colours: [u16; 16], flips: u16) {
        let (flip_x, flip_y) = (7 * i32::from(flips & 1), 7 * i32::from(flips >> 1));
        for (x, y) in area.points() {
            let index =
                tile[((y - area.y) ^ flip_y) as usize] >> (4 * ((x - area.x) ^ flip_x)) & 15;
            if index != 0 {
                self.set(x, y, colours[index as usize]);
            }
        }
    }
}

/// The `nth` value of the list that starts at word `at`.
pub(super) fn read<T: bytemuck::Pod>(item: &[u32], at: u32, nth: usize) -> T {
    let value = format::at(item, at as usize + nth * size_of::<T>() / 4);
    *value.expect("a converted item holds all that it points at")
}
