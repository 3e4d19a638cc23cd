//! Turns a Tiled map into a level. docs/maps.md describes what is read.

mod bank;
mod data;
mod document;
mod element;
mod encoding;
mod flatten;
mod grid;
mod json;
mod object;
mod properties;
mod stack;
mod tileset;

use std::path::Path;

use pockstep::level::format::{Header, NO_BACKDROP, Plane};
use pockstep::table::Shape;
use pockstep::video::format::Map;
use pockstep::video::{HEIGHT, WIDTH};

use crate::Error;
use crate::assemble::Words;
use crate::names::Names;
use crate::picture::{Area, Picture};
use crate::settings::Section;
use document::Document;
use flatten::{Flat, Flattener};
use grid::Grid;
use stack::Stack;

/// A converted map.
pub(crate) struct Level {
    pub(crate) item: Vec<u32>,
    /// What Tiled's own picture of it covers: the map, and room for the offsets of its layers.
    pub(crate) canvas: Area,
}

/// Without a `shape` that has fields, the map's objects and properties are left unread.
pub(crate) fn convert(
    path: &Path,
    settings: &Section<'_>,
    shape: Option<&Shape>,
    names: &Names,
) -> Result<Level, Error> {
    let (document, shape) = (Document::read(path)?, shape.filter(|shape| shape.size > 0));
    let (stacks, mut flattener) = (stack::arrange(&document)?, Flattener::new(&document));
    let flats = stacks.iter().map(|stack| flattener.flatten(stack));
    let flats = flats.collect::<Result<Vec<_>, _>>()?;

    let mut item = Words::default();
    item.reserve::<Header>(1);
    let planes_at = item.reserve::<Plane>(flats.len());
    let bank = bank::write(path, &flattener, &flats, settings.flag("quantize")?, &mut item)?;
    let planes = stacks.iter().zip(&flats).map(|(stack, flat)| {
        let cells: Vec<u16> =
            flat.recipes.iter().map(|&recipe| bank.cells[recipe as usize]).collect();
        plane(&document, stack, flat, Map { cells_at: item.add(&cells), ..bank.map })
    });
    let planes = planes.collect::<Result<Vec<_>, _>>()?;
    item.set(planes_at, &planes);

    let grid = Grid::read(&document, shape)?;
    let data = shape.map(|shape| data::fill(&document, grid.rows, shape, names)).transpose()?;
    let backdrop = document.element.colour("backgroundcolor")?;
    let backdrop = backdrop.and_then(|colour| Picture::from_rgba(1, 1, &[colour]).at(0, 0));
    let header = Header {
        size_tiles: document.size_tiles.map(|tiles| tiles as u16),
        tile_size_px: document.tile_px.map(|side| side as u16),
        planes: planes.len() as u16,
        rhythms: bank.rhythms.len() as u16,
        backdrop: backdrop.map_or(NO_BACKDROP, u32::from),
        rhythms_at: item.add(&bank.rhythms),
        grid_at: item.add(&grid.places),
        kinds_at: item.add(&grid.kinds),
        data_at: item.add(&data.unwrap_or_default()),
    };
    item.set(0, &[header]);
    Ok(Level { item: item.0, canvas: canvas(&document) })
}

fn plane(document: &Document, stack: &Stack<'_>, flat: &Flat, map: Map) -> Result<Plane, Error> {
    let (layer, mut drift) = (stack.layers[0], [0; 2]);
    // As in Tiled, parallax moves nothing while the middle of the view is at the map's origin for it.
    for (axis, (key, view)) in
        [("parallaxoriginx", WIDTH), ("parallaxoriginy", HEIGHT)].into_iter().enumerate()
    {
        let origin = document.element.distance(key)? - f64::from(document.origin_px()[axis]);
        let moved = (1.0 - layer.parallax[axis]) * (f64::from(view / 2) - origin);
        drift[axis] = libm::round(moved).clamp(-1e8, 1e8) as i32;
    }
    let [width_cells, height_cells] = flat.size_cells.map(|cells| cells as u16);
    Ok(Plane {
        map: Map { width_cells, height_cells, ..map },
        layer: stack.place as u16,
        repeats: layer.repeats().map(u8::from),
        corner: flat.corner,
        parallax: layer.parallax.map(|factor| libm::round(factor * 65536.0) as i32),
        drift,
    })
}

fn canvas(document: &Document) -> Area {
    let margin = |axis: usize, way: f64| {
        let offsets = document.layers.iter().map(|layer| way * layer.offset[axis]);
        libm::ceil(offsets.fold(0.0, f64::max)) as i32
    };
    let [left, top] = [0, 1].map(|axis| margin(axis, -1.0));
    let [width, height] = document.size_px();
    Area {
        x: -left,
        y: -top,
        width: left + width + margin(0, 1.0),
        height: top + height + margin(1, 1.0),
    }
}
