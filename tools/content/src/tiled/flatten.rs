//! Flattens a stack of layers into 8x8 cells.
//!
//! A cell is first only a recipe: which looks lie on it, and where. A large map has few different
//! recipes, and only those are painted.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::document::{Document, Layer, MAX_SIDE_PX};
use super::element::Element;
use super::encoding::Gid;
use super::stack::Stack;
use super::tileset::{Images, Look, MAX_FRAMES, MAX_LOOK_PIXELS};
use crate::Error;
use crate::picture::bitmap::Rgba;
use crate::picture::{Area, Picture};

/// The most 8x8 cells that a layer can have.
const MAX_CELLS: i64 = 1 << 20;
/// How often the tiles of a map may cover a cell in all, and in how many different ways.
const MAX_COVERS: usize = 16 << 20;
const MAX_RECIPES: usize = 1 << 18;

/// A flattened stack.
pub(super) struct Flat {
    pub(super) corner: [i32; 2],
    pub(super) size_cells: [i32; 2],
    /// The number of each cell's recipe, row by row. 0 is clear.
    pub(super) recipes: Vec<u32>,
}

/// One look, with its top left corner `at` a place in the cell, over the recipe `under`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Recipe {
    under: u32,
    look: usize,
    at: [i32; 2],
}

/// Eight rows of eight RGB555 colours.
pub(super) type Pixels = [Option<u16>; 64];

/// A painted cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    pub(super) frames: Vec<Pixels>,
    /// The tick at which each frame ends. Empty if it is still.
    pub(super) ends: Vec<u32>,
}

pub(super) struct Flattener<'a> {
    document: &'a Document,
    images: Images,
    looks: Vec<Look>,
    look_pixels: usize,
    tile_looks: HashMap<(Gid, Rgba), usize>,
    /// Numbered from 1, each with the layer that first had it and the pixel where.
    recipes: Vec<(Recipe, Rc<Element>, [i32; 2])>,
    numbers: HashMap<Recipe, u32>,
    covers: usize,
}

impl<'a> Flattener<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        Self {
            document,
            images: Images::default(),
            looks: Vec::new(),
            look_pixels: 0,
            tile_looks: HashMap::new(),
            recipes: Vec::new(),
            numbers: HashMap::new(),
            covers: 0,
        }
    }

    pub(super) fn flatten(&mut self, stack: &Stack<'_>) -> Result<Flat, Error> {
        let stamps = stack.layers.iter().map(|layer| self.stamps(layer));
        let stamps = stamps.collect::<Result<Vec<_>, _>>()?;
        let areas = || stamps.iter().flatten().map(|&(look, at)| self.area(look, at));
        let low = [areas().map(|a| a.x).min(), areas().map(|a| a.y).min()];
        let high = [areas().map(|a| a.x + a.width).max(), areas().map(|a| a.y + a.height).max()];
        // The cells line up with the lowest layer, so that an offset makes no new tiles.
        let (bottom, grid) = (stack.layers[0], self.corner(stack.layers[0]));
        let corner = [0, 1].map(|i| grid[i] + ((low[i].unwrap_or(grid[i]) - grid[i]) & !7));
        let size_cells = [0, 1].map(|i| (high[i].unwrap_or(corner[i]) - corner[i] + 7) >> 3);
        let [width, height] = size_cells.map(|cells| 8 * i64::from(cells));
        if width * height > 64 * MAX_CELLS || width.max(height) > 2 * i64::from(MAX_SIDE_PX) {
            let problem = format!(
                "covers {width}x{height} pixels; a layer can cover 8192x8192, or the same area"
            );
            return Err(bottom.element.error(problem, "split the map"));
        }
        let recipes = vec![0; (size_cells[0] * size_cells[1]) as usize];
        let mut flat = Flat { corner, size_cells, recipes };
        for (layer, stamps) in stack.layers.iter().zip(stamps) {
            stamps.into_iter().try_for_each(|(look, at)| self.stamp(&mut flat, layer, look, at))?;
        }
        Ok(flat)
    }

    fn corner(&self, layer: &Layer) -> [i32; 2] {
        let is_image = layer.element.tag == "imagelayer";
        let origin = if is_image { self.document.origin_px() } else { [0; 2] };
        [0, 1].map(|axis| layer.offset_px()[axis] - origin[axis])
    }

    /// The looks of a layer with their top left corners, in the order that they are drawn.
    fn stamps(&mut self, layer: &Layer) -> Result<Vec<(usize, [i32; 2])>, Error> {
        let [left, top] = self.corner(layer);
        if let Some(image) = layer.element.child("image") {
            let whole = self.images.whole(image)?;
            let frames = vec![self.images.cut(image, whole, Gid(0), layer.tint)?];
            let look = self.add(Look { frames, ends: vec![1], offset: [0; 2] }, layer)?;
            // The console repeats whole cells, so this many copies make one repeat.
            let copies =
                |repeats, side: i32| if repeats { 8 >> side.trailing_zeros().min(3) } else { 1 };
            let [across, down] = layer.repeats();
            let all = Area {
                x: 0,
                y: 0,
                width: copies(across, whole.width),
                height: copies(down, whole.height),
            };
            return Ok(all
                .points()
                .map(|(x, y)| (look, [left + x * whole.width, top + y * whole.height]))
                .collect());
        }
        let order = self.document.element.word("renderorder").unwrap_or_default();
        let way = |is_backward| if is_backward { -1 } else { 1 };
        let (across, down) = (way(order.starts_with("left")), way(order.ends_with("up")));
        let (mut tiles, [width, height]) = (layer.tiles.clone(), self.document.tile_px);
        tiles.sort_by_key(|tile| (down * tile.cell[1], across * tile.cell[0]));
        let stamps = tiles.into_iter().map(|tile| {
            let look = self.tile_look(tile.gid, layer)?;
            // A tile that is larger than the grid sticks out at the top and the right.
            let (Look { frames, offset, .. }, [x, y]) = (&self.looks[look], tile.cell);
            Ok((
                look,
                [
                    left + x * width + offset[0],
                    top + (y + 1) * height + offset[1] - frames[0].height,
                ],
            ))
        });
        stamps.collect()
    }

    fn tile_look(&mut self, gid: Gid, layer: &Layer) -> Result<usize, Error> {
        if let Some(&known) = self.tile_looks.get(&(gid, layer.tint)) {
            return Ok(known);
        }
        let (set, id) = self.document.tilesets.find(gid, &layer.element)?;
        let look = set.look(id, gid, layer.tint, self.document.tile_px, &self.images)?;
        let number = self.add(look, layer)?;
        self.tile_looks.insert((gid, layer.tint), number);
        Ok(number)
    }

    /// Gives the frames of `look` one size, with their bottom left corners together.
    fn add(&mut self, mut look: Look, layer: &Layer) -> Result<usize, Error> {
        let side = |of: fn(&Picture) -> i32| look.frames.iter().map(of).max().unwrap_or(0);
        let (width, height) = (side(|frame| frame.width), side(|frame| frame.height));
        self.look_pixels += (width * height) as usize * look.frames.len();
        if self.look_pixels > MAX_LOOK_PIXELS {
            let count = self.look_pixels;
            let problem =
                format!("brings the tiles to {count} pixels; a map can use {MAX_LOOK_PIXELS}");
            return Err(layer.element.error(problem, "use fewer tiles, or smaller ones"));
        }
        for frame in &mut look.frames {
            *frame = frame.crop(Area { x: 0, y: frame.height - height, width, height });
        }
        self.looks.push(look);
        Ok(self.looks.len() - 1)
    }

    fn area(&self, look: usize, [x, y]: [i32; 2]) -> Area {
        Area { x, y, ..self.looks[look].frames[0].whole() }
    }

    fn stamp(
        &mut self,
        flat: &mut Flat,
        layer: &Layer,
        look: usize,
        at: [i32; 2],
    ) -> Result<(), Error> {
        let area = self.area(look, [at[0] - flat.corner[0], at[1] - flat.corner[1]]);
        for y in area.y >> 3..=(area.y + area.height - 1) >> 3 {
            for x in area.x >> 3..=(area.x + area.width - 1) >> 3 {
                let cell = &mut flat.recipes[(y * flat.size_cells[0] + x) as usize];
                let recipe = Recipe { under: *cell, look, at: [area.x - 8 * x, area.y - 8 * y] };
                *cell = *self.numbers.entry(recipe).or_insert_with(|| {
                    let pixel = [flat.corner[0] + 8 * x, flat.corner[1] + 8 * y];
                    self.recipes.push((recipe, layer.element.clone(), pixel));
                    self.recipes.len() as u32
                });
                self.covers += 1;
            }
        }
        if self.covers > MAX_COVERS || self.recipes.len() > MAX_RECIPES {
            let (covers, ways) = (self.covers, self.recipes.len());
            let problem = format!(
                "brings the map to {covers} pieces of 8x8, overlapping in {ways} ways; \
                 it can have {MAX_COVERS} and {MAX_RECIPES}"
            );
            return Err(layer.element.error(problem, "use fewer large tiles, or split the map"));
        }
        Ok(())
    }

    /// Paints the recipe `number`, with a frame for each time that any of its looks changes.
    pub(super) fn paint(&self, number: u32) -> Result<Cell, Error> {
        let recipe = |number: u32| Some(self.recipes[number.checked_sub(1)? as usize].0);
        let mut parts = Vec::new();
        let mut hidden = [false; 64];
        // Looks that cannot be seen here are left out, so that their timing does not count.
        for part in std::iter::successors(recipe(number), |part| recipe(part.under)) {
            let look = &self.looks[part.look];
            let cut = |frame: &Picture| -> Pixels {
                let at = |i: usize| frame.at(i as i32 % 8 - part.at[0], i as i32 / 8 - part.at[1]);
                std::array::from_fn(|index| at(index).filter(|_| !hidden[index]))
            };
            let frames: Vec<Pixels> = look.frames.iter().map(cut).collect();
            (0..64).for_each(|index| {
                hidden[index] |= frames.iter().all(|frame| frame[index].is_some())
            });
            let is_still = frames.iter().all(|frame| *frame == frames[0]);
            parts.push((frames, if is_still { &[1] } else { look.ends.as_slice() }));
        }
        let timings: Vec<_> =
            parts.iter().map(|&(_, ends)| ends).filter(|ends| ends.len() > 1).collect();
        let ends = changes(&timings).ok_or_else(|| {
            let problem =
                format!("has animations that overlap, and need over {MAX_FRAMES} frames together");
            self.error(number, &problem, "give them the same length, or move them apart".into())
        })?;
        let paint = |time: u32| {
            let mut pixels = [None; 64];
            for (frames, ends) in &parts {
                let frame =
                    &frames[ends.partition_point(|&end| end <= time % ends[ends.len() - 1])];
                (0..64).for_each(|index| pixels[index] = pixels[index].or(frame[index]));
            }
            pixels
        };
        let starts = std::iter::once(0).chain(ends.iter().copied()).take(ends.len().max(1));
        Ok(Cell { frames: starts.map(paint).collect(), ends })
    }

    /// An error about the place where the recipe `number` is first used.
    pub(super) fn error(&self, number: u32, problem: &str, help: String) -> Error {
        let (_, layer, pixel) = &self.recipes[number as usize - 1];
        let Document { tile_px, origin_tiles, .. } = self.document;
        let [x, y] = [0, 1].map(|axis| pixel[axis].div_euclid(tile_px[axis]) + origin_tiles[axis]);
        let problem = format!("{}, tile at ({x}, {y}) {problem}", layer.title());
        Error { problem, ..layer.error("", help) }
    }
}

/// The times at which any of some animations changes, until they all start again together.
fn changes(timings: &[&[u32]]) -> Option<Vec<u32>> {
    let periods = || timings.iter().map(|ends| ends[ends.len() - 1]);
    let Some(longest) = periods().max() else { return Some(Vec::new()) };
    let mut multiples = (1..=MAX_FRAMES as u32).map(|times| times * longest);
    let whole = multiples.find(|whole| periods().all(|period| whole % period == 0))?;
    let mut changes = BTreeSet::new();
    for (ends, period) in timings.iter().zip(periods()) {
        let starts = (0..whole).step_by(period as usize).take(MAX_FRAMES + 1);
        changes.extend(starts.flat_map(|start| ends.iter().map(move |end| start + end)));
    }
    (changes.len() <= MAX_FRAMES).then(|| changes.into_iter().collect())
}
