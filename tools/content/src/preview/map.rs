//! A Tiled map.

use std::path::Path;

use pockstep::level::format::{Header, Plane, Rhythm};
use pockstep::math::Ticks;

use super::image::read;
use super::{Image, Options};
use crate::picture::{Area, Tile};
use crate::settings::Alone;
use crate::{Error, tiled};

const MAX_PIXELS: i64 = 8192 * 8192;

/// The visible tile and image layers of a whole map, without parallax. The frame is the tick at
/// which its animated tiles are shown.
pub fn map(path: &Path, options: &Options) -> Result<Image, Error> {
    let alone = Alone::read(path)?;
    let level = tiled::convert(path, &alone.section(options.quantize), None, &Default::default())?;
    let (item, canvas @ Area { width, height, .. }) = (&level.item, level.canvas);
    if i64::from(width) * i64::from(height) > MAX_PIXELS {
        let problem =
            format!("is {width}x{height}; a preview can have 8192x8192 pixels, or as many");
        return Err(Error::new(path, problem, "split the map, or look at it in the game"));
    }
    let (header, mut image) = (read::<Header>(item, 0, 0), Image::clear(width, height));
    for index in 0..header.planes.into() {
        let Plane { map, corner, repeats, .. } = read(item, size_of::<Header>() as u32 / 4, index);
        let mut tiles: Vec<Tile> =
            (0..map.still_tiles.into()).map(|n| read(item, map.tiles_at, n)).collect();
        for index in 0..header.rhythms.into() {
            let rhythm: Rhythm = read(item, header.rhythms_at, index);
            let words = rhythm.tiles(item, Ticks(options.frame as u32)).unwrap_or_default();
            tiles.extend(words.as_chunks().0);
        }
        let [x, y] = [corner[0] - canvas.x, corner[1] - canvas.y];
        // Each place on the canvas where a cell starts, with that cell's column or row.
        let places = |corner: i32, length: i32, cells: u16, repeats: u8| {
            let starts = (corner.rem_euclid(8) - 8..length).step_by(8);
            starts.filter_map(move |start| {
                let (cell, cells) = ((start - corner) >> 3, i32::from(cells));
                (repeats != 0 || (0..cells).contains(&cell))
                    .then(|| (start, cell.rem_euclid(cells) as usize))
            })
        };
        let cells: &[u16] = bytemuck::cast_slice(&item[map.cells_at as usize..]);
        for (top, row) in places(y, height, map.height_cells, repeats[1]) {
            for (left, column) in places(x, width, map.width_cells, repeats[0]) {
                let cell = usize::from(cells[row * usize::from(map.width_cells) + column]);
                if cell & 0x3FF != 0 {
                    let (area, colours) = (
                        Area { x: left, y: top, width: 8, height: 8 },
                        read(item, map.palettes_at, cell >> 12),
                    );
                    image.draw_tile(area, tiles[cell & 0x3FF], colours, cell as u16 >> 10 & 3);
                }
            }
        }
    }
    Ok(image)
}
