//! A map with its groups undone, and with its top left corner at the origin.

use std::path::Path;
use std::rc::Rc;

use super::element::Element;
use super::encoding::{self, MAX_TILES, Placed};
use super::properties::Properties;
use super::tileset::{Files, Tilesets, multiply};
use crate::Error;
use crate::picture::bitmap::Rgba;

/// The longest side, which is as far as a position can reach.
pub(super) const MAX_SIDE_PX: i32 = 32_760;
const MAX_LAYERS: usize = 64;
/// The most tiles in all the layers together.
const MAX_PLACED: usize = 4 * MAX_TILES;
/// Tiled sizes an infinite map in squares of this many tiles.
const CHUNK_TILES: i32 = 16;

pub(super) struct Document {
    pub(super) element: Rc<Element>,
    pub(super) tilesets: Tilesets,
    /// Back to front.
    pub(super) layers: Vec<Layer>,
    pub(super) size_tiles: [i32; 2],
    pub(super) tile_px: [i32; 2],
    /// Where the top left corner is in Tiled, which is not at 0 for an infinite map.
    pub(super) origin_tiles: [i32; 2],
}

/// A layer of tiles, an image or objects, with all that it takes from its groups.
#[derive(Clone)]
pub(super) struct Layer {
    pub(super) element: Rc<Element>,
    pub(super) is_visible: bool,
    pub(super) offset: [f64; 2],
    pub(super) parallax: [f64; 2],
    pub(super) opacity: f64,
    pub(super) tint: Rgba,
    pub(super) properties: Properties,
    pub(super) tiles: Vec<Placed>,
}

impl Document {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let map = Element::read(path, "map")?;
        if let Some(other) = map.word("orientation").filter(|&word| word != "orthogonal") {
            let other = if other == "staggered" { "isometric (staggered)" } else { other };
            let problem = format!("is {other}; the console shows only orthogonal maps");
            return Err(map.error(problem, "make a map whose Orientation is Orthogonal"));
        }
        let tile_px = [map.required("tilewidth", 1..=1024)?, map.required("tileheight", 1..=1024)?];
        let mut layers = Vec::new();
        Layer::root(&map).gather(&mut layers)?;

        let (mut origin_tiles, mut size_tiles) = ([0i32; 2], [1i32; 2]);
        for (axis, key) in ["width", "height"].into_iter().enumerate() {
            let places = layers.iter().flat_map(|layer| &layer.tiles).map(|tile| tile.cell[axis]);
            if map.flag("infinite") != Some(true) {
                size_tiles[axis] = map.required(key, 1..=1_000_000)?;
            } else if let Some((low, high)) = places.clone().min().zip(places.max()) {
                origin_tiles[axis] = low & -CHUNK_TILES;
                size_tiles[axis] = (high & -CHUNK_TILES) + CHUNK_TILES - origin_tiles[axis];
            }
        }
        let [columns, rows] = size_tiles.map(i64::from);
        let (width, height) = (columns * i64::from(tile_px[0]), rows * i64::from(tile_px[1]));
        if width.max(height) > i64::from(MAX_SIDE_PX) || columns * rows > MAX_TILES as i64 {
            let problem = format!(
                "is {columns}x{rows} tiles and {width}x{height} pixels; \
                 a map can have {MAX_TILES} tiles, and {MAX_SIDE_PX} pixels a side"
            );
            return Err(map.error(problem, "split it into smaller maps"));
        }
        for layer in &mut layers {
            layer.tiles.retain_mut(|tile| {
                tile.cell = [0, 1].map(|axis| tile.cell[axis] - origin_tiles[axis]);
                (0..2).all(|axis| (0..size_tiles[axis]).contains(&tile.cell[axis]))
            });
        }
        let tilesets = Tilesets::read(&map, &mut Files::new())?;
        Ok(Self { element: map, tilesets, layers, size_tiles, tile_px, origin_tiles })
    }

    pub(super) fn size_px(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.size_tiles[axis] * self.tile_px[axis])
    }

    pub(super) fn origin_px(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.origin_tiles[axis] * self.tile_px[axis])
    }
}

impl Layer {
    fn root(map: &Rc<Element>) -> Self {
        Self {
            element: map.clone(),
            is_visible: true,
            offset: [0.0; 2],
            parallax: [1.0; 2],
            opacity: 1.0,
            tint: [255; 4],
            properties: Properties::default(),
            tiles: Vec::new(),
        }
    }

    /// Adds the layers inside this group to `layers`.
    fn gather(&self, layers: &mut Vec<Self>) -> Result<(), Error> {
        for child in &self.element.children {
            match child.tag.as_str() {
                "group" => self.inner(child)?.gather(layers)?,
                "layer" => {
                    layers.push(Self { tiles: encoding::tiles(child)?, ..self.inner(child)? })
                }
                "imagelayer" | "objectgroup" => layers.push(self.inner(child)?),
                _ => {}
            }
            let tiles: usize = layers.iter().map(|layer| layer.tiles.len()).sum();
            if tiles > MAX_PLACED {
                let problem = format!("brings the map to {tiles} tiles; it can have {MAX_PLACED}");
                return Err(child.error(problem, "split the map"));
            }
            if layers.len() > MAX_LAYERS {
                let problem = format!("is layer {}; a map can have {MAX_LAYERS}", layers.len());
                return Err(child.error(problem, "merge some layers"));
            }
        }
        Ok(())
    }

    fn inner(&self, element: &Rc<Element>) -> Result<Self, Error> {
        let factor = |key| element.number(key, -100.0..=100.0).map(|factor| factor.unwrap_or(1.0));
        // Tiled ignores a tint that has no `#`.
        let is_tinted = element.word("tintcolor").is_some_and(|word| word.starts_with('#'));
        let tint = if is_tinted { element.colour("tintcolor")? } else { None };
        // In old files, an image layer had a place instead of an offset.
        let is_old = element.tag == "imagelayer"
            && element.word("offsetx").or(element.word("offsety")).is_none();
        let [key_x, key_y] = if is_old { ["x", "y"] } else { ["offsetx", "offsety"] };
        let ([x, y], [across, down]) = (self.offset, self.parallax);
        Ok(Self {
            element: element.clone(),
            is_visible: self.is_visible && element.flag("visible") != Some(false),
            offset: [x + element.distance(key_x)?, y + element.distance(key_y)?],
            parallax: [across * factor("parallaxx")?, down * factor("parallaxy")?],
            opacity: self.opacity * factor("opacity")?,
            tint: tint.map_or(self.tint, |tint| multiply(tint, self.tint)),
            properties: self.properties.clone().and(element),
            tiles: Vec::new(),
        })
    }

    /// Its offset in whole pixels.
    pub(super) fn offset_px(&self) -> [i32; 2] {
        self.offset.map(|distance| libm::floor(distance + 0.5) as i32)
    }
}
