//! Cuts a background into tiles, merges them, and packs their palettes.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use pockstep::video::format::{MAX_MAP_TILES, Map};

use crate::assemble::Words;
use crate::picture::{Area, OR_QUANTIZE, Paint, Paints, Picture, Tile};
use crate::settings::Section;
use crate::{Error, quantize};

const DEFAULT_FRAME_TICKS: u16 = 12;
const FLIP_X: u16 = 1 << 10;
const FLIP_Y: u16 = 1 << 11;

pub(crate) fn convert(path: &Path, settings: &Section<'_>) -> Result<Vec<u32>, Error> {
    let (frames, frame_ticks) = crate::animation::background(path, settings)?;
    encode(path, frames, frame_ticks, settings)
}

pub(crate) fn encode(
    path: &Path,
    mut frames: Vec<Picture>,
    frame_ticks: Option<u16>,
    settings: &Section<'_>,
) -> Result<Vec<u32>, Error> {
    let areas: Vec<Area> = frames[0].whole().grid(8, 8).collect();

    let needs_of = |frames: &[Picture]| {
        areas.iter().map(|&area| paints_of(path, frames, area)).collect::<Result<Vec<_>, _>>()
    };
    let may_quantize = settings.flag("quantize")?;
    let palettes = match needs_of(&frames).and_then(|needs| pack_palettes(path, &needs)) {
        Err(_) if may_quantize => quantize::background(&mut frames, 16),
        packed => packed?,
    };
    let needs = needs_of(&frames)?;

    let (mut still, mut animated) = (TileSet::default(), TileSet::default());
    still.add(vec![Tile::default()]);
    let cells = areas.iter().zip(&needs).map(|(&area, need)| {
        let has_all = |paints: &Paints| need.iter().all(|paint| paints.contains(paint));
        let slot = palettes.iter().position(has_all).unwrap_or(0);
        let mut tiles: Vec<Tile> = frames.iter().map(|f| f.tile(area, &palettes[slot])).collect();
        let is_still = tiles.iter().all(|tile| *tile == tiles[0]);
        tiles.truncate(if is_still { 1 } else { frames.len() });
        let (index, flips) = if is_still { still.add(tiles) } else { animated.add(tiles) };
        (is_still, index, flips | (slot as u16) << 12)
    });
    let cells: Vec<_> = cells.collect();
    let total = still.tiles.len() + animated.tiles.len();
    if total > MAX_MAP_TILES {
        // One tile is the blank.
        if may_quantize && quantize::merge_cells(&mut frames, MAX_MAP_TILES - 1) {
            return encode(path, frames, frame_ticks, settings);
        }
        let problem = format!("has {total} different tiles; a map can have {MAX_MAP_TILES}");
        let mut help = String::from("repeat more of it on the 8x8 grid, or make it smaller");
        if !may_quantize && total <= quantize::MAX_CELLS_TO_MERGE {
            help = format!("{help}, {OR_QUANTIZE}");
        }
        return Err(Error::new(path, problem, help));
    }

    let number = |(is_still, index, bits): (bool, usize, u16)| {
        (if is_still { index } else { still.tiles.len() + index }) as u16 | bits
    };
    let mut tiles: Vec<Tile> = still.tiles.concat();
    for frame in 0..frames.len() {
        tiles.extend(animated.tiles.iter().map(|versions| versions[frame]));
    }
    let colours: Vec<_> = palettes.iter().map(|paints| frames[0].palette(paints)).collect();
    let mut item = Words::default();
    item.reserve::<Map>(1);
    let map = Map {
        width_cells: (frames[0].width as u16).div_ceil(8),
        height_cells: (frames[0].height as u16).div_ceil(8),
        still_tiles: still.tiles.len() as u16,
        animated_tiles: animated.tiles.len() as u16,
        frames: frames.len() as u16,
        frame_ticks: settings.get("ticks", 1, 3600)?.or(frame_ticks).unwrap_or(DEFAULT_FRAME_TICKS),
        palettes: palettes.len() as u32,
        tiles_at: item.add(&tiles),
        palettes_at: item.add(&colours),
        cells_at: item.add(&cells.into_iter().map(number).collect::<Vec<_>>()),
    };
    item.set(0, &[map]);
    Ok(item.0)
}

/// The paints of one cell, in all its frames.
fn paints_of(path: &Path, frames: &[Picture], area: Area) -> Result<BTreeSet<Paint>, Error> {
    let paints: BTreeSet<Paint> = frames.iter().flat_map(|frame| frame.paints(area)).collect();
    if paints.len() > 15 {
        let (x, y, count) = (area.x / 8, area.y / 8, paints.len());
        let problem = format!("tile at ({x}, {y}) uses {count} colours; a tile can have 15");
        return Err(Error::new(
            path,
            problem,
            format!("remove {} colours from that tile, {OR_QUANTIZE}", count - 15),
        ));
    }
    Ok(paints)
}

/// Few palettes that between them serve every cell: the largest needs first, each into the palette
/// that it adds least to.
pub(crate) fn pack_palettes(path: &Path, needs: &[BTreeSet<Paint>]) -> Result<Vec<Paints>, Error> {
    let mut needs: Vec<_> = needs.iter().collect::<BTreeSet<_>>().into_iter().collect();
    needs.sort_by_key(|need| std::cmp::Reverse(need.len()));
    let mut palettes: Vec<BTreeSet<Paint>> = Vec::new();
    for need in needs {
        let with_room = palettes.iter_mut().filter(|palette| palette.union(need).count() <= 15);
        match with_room.min_by_key(|palette| need.difference(palette).count()) {
            Some(palette) => palette.extend(need),
            None => palettes.push(need.clone()),
        }
        if palettes.len() > 16 {
            let problem = "needs more than 16 palettes of 15 colours";
            return Err(Error::new(
                path,
                problem,
                format!("use fewer colours or fewer mixtures in a tile, {OR_QUANTIZE}"),
            ));
        }
    }
    Ok(palettes.into_iter().map(|palette| palette.into_iter().collect()).collect())
}

/// Distinct tiles, each with its frames. Mirror images count as one.
#[derive(Default)]
pub(crate) struct TileSet {
    pub(crate) tiles: Vec<Vec<Tile>>,
    known: HashMap<Vec<Tile>, (usize, u16)>,
}

impl TileSet {
    /// The index and the flips that show `frames`.
    pub(crate) fn add(&mut self, frames: Vec<Tile>) -> (usize, u16) {
        if let Some(&known) = self.known.get(&frames) {
            return known;
        }
        for flips in [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y] {
            let flipped = frames.iter().map(|&tile| flip(tile, flips)).collect();
            self.known.entry(flipped).or_insert((self.tiles.len(), flips));
        }
        self.tiles.push(frames);
        (self.tiles.len() - 1, 0)
    }
}

fn flip(mut tile: Tile, flips: u16) -> Tile {
    if flips & FLIP_Y != 0 {
        tile.reverse();
    }
    let mirror = |row: u32| ((row & 0x0F0F_0F0F) << 4 | (row >> 4 & 0x0F0F_0F0F)).swap_bytes();
    if flips & FLIP_X != 0 { tile.map(mirror) } else { tile }
}
