//! The tiles and palettes that all the layers of a map share.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use pockstep::level::format::{MAX_RHYTHMS, Rhythm};
use pockstep::video::format::{MAX_MAP_TILES, Map};

use super::flatten::{Cell, Flat, Flattener};
use crate::assemble::Words;
use crate::map::{TileSet, pack_palettes};
use crate::picture::{OR_QUANTIZE, Paints, Picture, Tile};
use crate::{Error, quantize};

/// Past this many different cells, no merging of mirror images or colours would make them fit.
const MAX_CELLS: usize = 16 * MAX_MAP_TILES;
/// A map whose colours are being reduced anyway leaves two palettes for panels and canvases.
const QUANTIZED_PALETTES: usize = 14;

pub(super) struct Bank {
    /// All but the size and the cells of each plane.
    pub(super) map: Map,
    pub(super) rhythms: Vec<Rhythm>,
    /// What the hardware is given for each recipe: tile, flips and palette.
    pub(super) cells: Vec<u16>,
}

/// Writes the tiles and palettes of `flats` into `item`.
pub(super) fn write(
    path: &Path,
    flattener: &Flattener<'_>,
    flats: &[Flat],
    may_quantize: bool,
    item: &mut Words,
) -> Result<Bank, Error> {
    let too_many = |count: String| {
        let problem = format!("has {count} different 8x8 tiles; a map can have {MAX_MAP_TILES}");
        Error::new(path, problem, "use fewer different tiles, or split the map")
    };
    // Each different cell with the first recipe for it, and which of them each recipe makes.
    let (mut cells, mut firsts, mut known) = (Vec::new(), Vec::new(), HashMap::new());
    let mut made =
        vec![None; 1 + flats.iter().flat_map(|f| &f.recipes).max().map_or(0, |&n| n as usize)];
    for &recipe in flats.iter().flat_map(|flat| &flat.recipes) {
        if made[recipe as usize].is_none() {
            made[recipe as usize] =
                Some(*known.entry(flattener.paint(recipe)?).or_insert_with_key(|cell| {
                    cells.push(cell.clone());
                    firsts.push(recipe);
                    cells.len() - 1
                }));
            if cells.len() > MAX_CELLS {
                return Err(too_many(format!("over {MAX_CELLS}")));
            }
        }
    }
    let palettes = match palettes(path, flattener, &cells, &firsts) {
        Err(_) if may_quantize => reduce(&mut cells),
        packed => packed?,
    };

    // The still tiles have no ends, so they come first.
    let mut sets = BTreeMap::<&[u32], TileSet>::new();
    sets.entry(&[]).or_default().add(vec![Tile::default()]);
    let placed = cells.iter().map(|cell| {
        let need = colours(cell);
        let slot =
            palettes.iter().position(|paints| need.iter().all(|c| paints.contains(c))).unwrap_or(0);
        let pictures = cell.frames.iter().map(|pixels| Picture::from_colours(8, 8, pixels.into()));
        let tiles = pictures.map(|picture| picture.tile(picture.whole(), &palettes[slot]));
        let (index, flips) = sets.entry(&cell.ends).or_default().add(tiles.collect());
        (index as u16, flips | (slot as u16) << 12)
    });
    let placed: Vec<_> = placed.collect();
    let total: usize = sets.values().map(|set| set.tiles.len()).sum();
    if total > MAX_MAP_TILES {
        return Err(too_many(total.to_string()));
    }
    if sets.len() - 1 > MAX_RHYTHMS {
        let problem = format!(
            "has {} different timings of animated tiles; a map can have {MAX_RHYTHMS}",
            sets.len() - 1
        );
        return Err(Error::new(path, problem, "give more of them the same frame times"));
    }

    let (mut first_tiles, mut rhythms, mut first_tile) = (HashMap::new(), Vec::new(), 0);
    let still = &sets[[].as_slice()].tiles;
    let tiles_at = item.add(&still.concat());
    for (&ends, TileSet { tiles, .. }) in &sets {
        if !ends.is_empty() {
            let frames =
                (0..ends.len()).flat_map(|frame| tiles.iter().map(move |tile| tile[frame]));
            let (ends_at, tiles_at) = (item.add(ends), item.add(&frames.collect::<Vec<_>>()));
            let (tiles, frames) = (tiles.len() as u16, ends.len() as u32);
            rhythms.push(Rhythm { first_tile, tiles, frames, ends_at, tiles_at });
        }
        first_tiles.insert(ends, first_tile);
        first_tile += tiles.len() as u16;
    }
    let hardware = |paints: &Paints| {
        std::array::from_fn(|i| i.checked_sub(1).and_then(|i| paints.get(i)).copied().unwrap_or(0))
    };
    let map = Map {
        still_tiles: still.len() as u16,
        animated_tiles: (total - still.len()) as u16,
        palettes: palettes.len() as u32,
        tiles_at,
        palettes_at: item.add(&palettes.iter().map(hardware).collect::<Vec<[u16; 16]>>()),
        ..bytemuck::Zeroable::zeroed()
    };
    let bits =
        |cell: usize| (first_tiles[cells[cell].ends.as_slice()] + placed[cell].0) | placed[cell].1;
    Ok(Bank { map, rhythms, cells: made.into_iter().map(|cell| cell.map_or(0, bits)).collect() })
}

fn colours(cell: &Cell) -> BTreeSet<u16> {
    cell.frames.iter().flatten().flatten().copied().collect()
}

fn palettes(
    path: &Path,
    flattener: &Flattener<'_>,
    cells: &[Cell],
    recipes: &[u32],
) -> Result<Vec<Paints>, Error> {
    let needs: Vec<_> = cells.iter().map(colours).collect();
    if let Some((need, &recipe)) = needs.iter().zip(recipes).find(|(need, _)| need.len() > 15) {
        let problem = format!("uses {} colours in 8x8 pixels; a tile can have 15", need.len());
        let help = format!("remove {} colours from that tile, {OR_QUANTIZE}", need.len() - 15);
        return Err(flattener.error(recipe, &problem, help));
    }
    pack_palettes(path, &needs)
}

/// Recolours `cells` to fit, as a background that is one column of them.
fn reduce(cells: &mut [Cell]) -> Vec<Paints> {
    let count = cells.iter().map(|cell| cell.frames.len()).max().unwrap_or(1);
    let column = |frame: usize| {
        let pixels =
            cells.iter().flat_map(|cell| cell.frames.get(frame).copied().unwrap_or([None; 64]));
        Picture::from_colours(8, 8 * cells.len() as i32, pixels.collect())
    };
    let mut columns: Vec<Picture> = (0..count).map(column).collect();
    let palettes = quantize::background(&mut columns, QUANTIZED_PALETTES);
    for (row, cell) in (0..).zip(cells) {
        for (pixels, column) in cell.frames.iter_mut().zip(&columns) {
            *pixels = std::array::from_fn(|index| {
                column.at(index as i32 % 8, 8 * row + index as i32 / 8)
            });
        }
    }
    palettes
}
