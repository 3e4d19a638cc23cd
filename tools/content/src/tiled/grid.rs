//! What is at each place of a map: how it blocks, and its tiles' properties.

use std::collections::HashMap;
use std::rc::Rc;

use pockstep::level::format::{BLOCKS, Kind};
use pockstep::table::{Field, Form, Shape};

use super::data::{self, Row, TILES};
use super::document::{Document, Layer};
use super::element::Element;
use super::encoding::Gid;
use super::properties::{Properties, value_of, word};
use crate::Error;
use crate::tree::{Value, same_key};

/// The properties that the console reads itself.
const COLLISION: &str = "collision";
const HEIGHTS: &str = "heights";
/// How many different piles of tiles with properties a map can have.
const MAX_PILES: usize = 1 << 16;
const SOLID: u8 = 1;
const SLOPE: u8 = 4;

pub(super) struct Grid {
    /// The number of each place's kind, row by row.
    pub(super) places: Vec<u8>,
    pub(super) kinds: Vec<Kind>,
    pub(super) rows: Vec<Row>,
}

/// What the tiles at one place add up to. An upper layer's word counts over a lower one's.
#[derive(Clone, Default)]
struct Pile {
    kind: Kind,
    properties: Properties,
    class: Option<String>,
    /// Those that have a property or a class, bottom first.
    tiles: Vec<Rc<Element>>,
}

impl Grid {
    /// Reads every tile layer, hidden or not. Properties are kept if `shape` has a field for them.
    pub(super) fn read(document: &Document, shape: Option<&Shape>) -> Result<Self, Error> {
        let fields = tile_fields(document, shape)?;
        let [width, height] = document.size_tiles;
        let mut places = vec![0; (width * height) as usize];
        let mut piles = vec![Pile::default()];
        for layer in &document.layers {
            // A layer that is offset counts at the nearest place.
            let shift = [0, 1]
                .map(|i| libm::round(layer.offset[i] / f64::from(document.tile_px[i])) as i32);
            let mut sums = HashMap::new();
            for tile in &layer.tiles {
                let [x, y] = [0, 1].map(|axis| tile.cell[axis] + shift[axis]);
                if !(0..width).contains(&x) || !(0..height).contains(&y) {
                    continue;
                }
                let place = &mut places[(y * width + x) as usize];
                let key = (*place, tile.gid);
                if let Some(&sum) = sums.get(&key) {
                    *place = sum;
                    continue;
                }
                if let Some(pile) = piles[*place].and(document, layer, tile.gid, fields)? {
                    *place = piles.len();
                    piles.push(pile);
                }
                sums.insert(key, *place);
                if piles.len() > MAX_PILES {
                    let problem =
                        format!("piles up tiles with properties in over {MAX_PILES} ways");
                    return Err(layer.element.error(problem, "give fewer tiles properties"));
                }
            }
        }
        Self::number(&document.element, &places, &piles)
    }

    /// Gives equal piles one number.
    fn number(map: &Element, places: &[usize], piles: &[Pile]) -> Result<Self, Error> {
        let mut grid = Self { places: Vec::new(), kinds: Vec::new(), rows: Vec::new() };
        let (mut numbers, mut rows) = (vec![None; piles.len()], HashMap::new());
        for &place in places {
            let Pile { kind, properties, class, tiles } = &piles[place];
            let number = *numbers[place].get_or_insert_with(|| {
                let row = tiles.split_last().map_or(0, |(tile, under)| {
                    let mut words: Vec<_> =
                        properties.0.iter().map(|p| (p.name(), spelt(&value_of(p)))).collect();
                    words.sort();
                    *rows.entry((words, class)).or_insert_with(|| {
                        let facts = class.iter().map(|class| ("class", word(class))).collect();
                        grid.rows.push(Row {
                            source: tile.clone(),
                            under: under.into(),
                            properties: properties.clone(),
                            facts,
                        });
                        grid.rows.len()
                    })
                });
                let kind = Kind { row: row as u8, ..*kind };
                grid.kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                    grid.kinds.push(kind);
                    grid.kinds.len() - 1
                })
            });
            if grid.kinds.len().max(grid.rows.len()) > 255 {
                let problem =
                    "has 256 or more different sets of tile properties; a map can have 255";
                return Err(map.error(problem, "make some of those tiles objects"));
            }
            grid.places.push(number as u8);
        }
        Ok(grid)
    }
}

fn tile_fields(
    document: &Document,
    shape: Option<&Shape>,
) -> Result<Option<&'static [Field]>, Error> {
    let Some(shape) = shape else { return Ok(None) };
    let map = &document.element;
    match data::fields(shape, map)?.iter().find(|field| field.key == TILES).map(|f| &f.shape.form) {
        Some(Form::List { item, .. }) => data::fields(item, map).map(Some),
        Some(_) => Err(map.error("cannot fill `tiles`", "make that field a `List` of structs")),
        None => Ok(None),
    }
}

/// A value as text, to compare it by.
fn spelt(value: &Value) -> String {
    match value {
        Value::Word(word) => format!("{word:?}"),
        Value::List(items) => {
            format!("{:?}", items.iter().map(|item| spelt(&item.value)).collect::<Vec<_>>())
        }
        Value::Record(keys) | Value::Element(keys) => {
            keys.iter().map(|(key, item)| format!("{key:?}({})", spelt(&item.value))).collect()
        }
    }
}

impl Pile {
    /// This with one more tile on top, unless that adds nothing.
    fn and(
        &self,
        document: &Document,
        layer: &Layer,
        gid: Gid,
        fields: Option<&[Field]>,
    ) -> Result<Option<Self>, Error> {
        let (set, id) = document.tilesets.find(gid, &layer.element)?;
        let mut own = set.properties(id);
        let kind = block(&layer.properties.clone().with(&own.0), gid, document.tile_px[1])?;
        let takes = |key: &str| fields.is_some_and(|all| all.iter().any(|f| same_key(f.key, key)));
        let is_built_in = |key: &str| same_key(key, COLLISION) || same_key(key, HEIGHTS);
        own.0.retain(|p| fields.is_some() && (takes(p.name()) || !is_built_in(p.name())));
        let class = set.class(id).filter(|_| takes("class"));
        let tile = set.described(id).next().filter(|_| class.is_some() || !own.0.is_empty());
        Ok((kind.is_some() || tile.is_some()).then(|| Self {
            kind: kind.unwrap_or(self.kind),
            properties: self.properties.clone().with(&own.0),
            class: class.map(str::to_owned).or(self.class.clone()),
            tiles: self.tiles.iter().chain(tile).cloned().collect(),
        }))
    }
}

/// How a tile blocks, if its properties say.
fn block(properties: &Properties, gid: Gid, height_px: i32) -> Result<Option<Kind>, Error> {
    let (Some(block), Some(property)) =
        (properties.choice(COLLISION, &BLOCKS)?, properties.get(COLLISION))
    else {
        return Ok(None);
    };
    let plain = |block| Ok(Some(Kind { block, ..Kind::default() }));
    if block as u8 != SLOPE {
        return plain(block as u8);
    }
    let mut heights_px: [u8; 2] =
        properties.numbers(HEIGHTS, height_px.into())?.ok_or_else(|| {
            let help =
                format!("add the heights of its left and right sides, such as `0, {height_px}`");
            property.error("is `slope`, but the tile has no `heights`", help)
        })?;
    // A slope is a floor. Turned into a wall or a ceiling, it is solid.
    if gid.flips_y() || gid.is_transposed() {
        return plain(SOLID);
    }
    if gid.flips_x() {
        heights_px.reverse();
    }
    Ok(Some(Kind { block: SLOPE, heights_px, row: 0 }))
}
