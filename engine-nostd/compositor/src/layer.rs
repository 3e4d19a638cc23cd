//! Tile layers.

use pockstep::hot;
use pockstep::target::{HEIGHT, SPRITE_TILES_AT, WIDTH};

use crate::band::Scene;
use crate::brush::{Blend, Brush, Flips, Line, Tile, mirror, stamp_row};
use crate::colour::Palette;
use crate::{BAND_LINES, pinned};

/// The size of a screen of 32x32 cells.
pub(crate) const SCREEN_WORDS: usize = 512;
/// The step between the places at which a layer's tiles can start.
const TILE_BLOCK_WORDS: usize = 4096;

/// Paints layer `number` into the band that starts at line `top`.
#[hot]
pub(crate) fn paint(
    scene: &Scene,
    number: usize,
    top: usize,
    band: &mut [Line; BAND_LINES],
    blend: Option<&Blend>,
) {
    let screen = scene.screen;
    let (control, [scroll_x, scroll_y]) = (screen.layers[number % 4], screen.scroll[number % 4]);
    let by_line = screen.line_layer == Some(number as u8);
    let scroll_at = |y: usize| if by_line { screen.lines[y.min(HEIGHT - 1)] } else { scroll_x };

    // A strip is the lines that show the same row of cells at the same scroll.
    let (mut rest, mut y) = (&mut band[..], top);
    while !rest.is_empty() {
        let (left, source_y) = (scroll_at(y), y + usize::from(scroll_y));
        let most = rest.len().min(8 - source_y % 8);
        let count = if by_line { (1..most).find(|&n| scroll_at(y + n) != left) } else { None };
        let lines;
        (lines, rest) = rest.split_at_mut(count.unwrap_or(most));
        y += lines.len();
        let mut brush = Brush { lines, first_row: source_y % 8, blend };
        paint_strip(scene, control.into(), left.into(), source_y / 8 % 32, &mut brush);
    }
}

/// Paints row `row` of the cells of the layer with this `control` register, from pixel `left` on.
#[hot]
fn paint_strip(scene: &Scene, control: usize, left: usize, row: usize, brush: &mut Brush) {
    let layer_memory = &scene.memory[..SPRITE_TILES_AT];
    let tiles: &[Tile] = layer_memory[(control >> 2 & 3) * TILE_BLOCK_WORDS..].as_chunks().0;
    let (first_screen, is_wide) = (control >> 8 & 31, control >> 14 & 1);
    let (mut column, mut x) = (left / 8, -((left % 8) as i32));

    while x < WIDTH as i32 {
        let at = (first_screen + ((column / 32) & is_wide)) * SCREEN_WORDS + row % 32 * 16;
        let cells: &[u16] = bytemuck::must_cast_slice(&scene.memory[at..at + 16]);
        let cells = &cells[column % 32..];
        let whole_cells = cells.len().min((WIDTH as i32 - x) as usize / 8);
        let count = match brush {
            Brush { lines: [line], first_row, blend: None } if x >= 0 && whole_cells > 0 => {
                let places = &mut line[x as usize..].as_chunks_mut().0[..whole_cells];
                paint_line(places, cells, *first_row, tiles, scene.palettes);
                whole_cells
            }
            _ => {
                let visible_cells = cells.len().min((WIDTH as i32 + 7 - x) as usize / 8);
                let count = if x < 0 { 1 } else { visible_cells };
                paint_cells(brush, x, &cells[..count], tiles, scene.palettes);
                count
            }
        };
        (column, x) = (column + count, x + 8 * count as i32);
    }
}

#[hot]
fn paint_cells(
    brush: &mut Brush,
    mut x: i32,
    cells: &[u16],
    tiles: &[Tile],
    palettes: &[Palette; 32],
) {
    // Most cells of an upper layer are one and the same empty cell.
    let mut empty_cell = u32::MAX;
    for &cell in cells {
        let cell = u32::from(cell);
        if cell != empty_cell {
            match tiles.get(cell as usize & 0x3FF) {
                Some(tile) if tile.iter().any(|&row| row != 0) => {
                    brush.paint(x, tile, Flips::new(cell >> 10), &palettes[cell as usize >> 12]);
                }
                _ => empty_cell = cell,
            }
        }
        x += 8;
    }
}

/// Paints one row of each cell's tile. A layer that scrolls by line is made of little else, and a
/// [`Brush`] would take as long to start on each row as to paint it.
#[hot]
fn paint_line(
    places: &mut [[u16; 8]],
    cells: &[u16],
    row: usize,
    tiles: &[Tile],
    palettes: &[Palette; 32],
) {
    for (place, &cell) in places.iter_mut().zip(cells) {
        let (cell, flips) = (usize::from(cell), Flips::new(u32::from(cell) >> 10));
        let Some(tile) = tiles.get(cell & 0x3FF) else { continue };
        let pixels = tile[if flips.y() { !row } else { row } % 8];
        if pixels != 0 {
            let pixels = if flips.x() { mirror(pixels) } else { pixels };
            stamp_row(pinned(place), pixels, &palettes[cell >> 12]);
        }
    }
}
