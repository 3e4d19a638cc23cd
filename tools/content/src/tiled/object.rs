//! Objects, with all that they take from their templates and tiles.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::data::Row;
use super::document::{Document, Layer};
use super::element::{Element, SAVE_AGAIN};
use super::encoding::Gid;
use super::properties::{Properties, node, word};
use super::tileset::{Files, Tileset, Tilesets};
use crate::Error;
use crate::tree::Value;

/// Each object copies what it takes from its template and its tile, so the copies are counted.
const MAX_OBJECTS: usize = 16_384;
const MAX_DETAILS: usize = 1 << 18;

/// An object of a map.
pub(super) struct Object<'a> {
    pub(super) layer: &'a Layer,
    pub(super) class: Option<String>,
    pub(super) row: Row,
    /// How many properties and points it has.
    details: usize,
}

/// Every object, hidden or not, in the order of the file.
pub(super) fn all(document: &Document) -> Result<Vec<Object<'_>>, Error> {
    let mut templates = HashMap::<PathBuf, (Rc<Element>, Tilesets)>::new();
    let (mut objects, mut files, mut details) = (Vec::new(), Files::new(), 0);
    for layer in &document.layers {
        for element in layer.element.all("object") {
            let mut sources = vec![(element, &document.tilesets)];
            if let Some((key, path)) = element.keyed_path("template")? {
                if !templates.contains_key(&key) {
                    let file = Element::read(&path, "template")?;
                    let object = file
                        .child("object")
                        .ok_or_else(|| file.error("has no object", SAVE_AGAIN))?;
                    let tilesets = Tilesets::read(&file, &mut files)?;
                    templates.insert(key.clone(), (object.clone(), tilesets));
                }
                let (object, tilesets) = &templates[&key];
                sources.push((object, tilesets));
            }
            let object = Sources(sources).object(document, layer)?;
            details += object.details;
            if objects.len() == MAX_OBJECTS || details > MAX_DETAILS {
                let problem = format!(
                    "is past the limit of {MAX_OBJECTS} objects, with {MAX_DETAILS} properties and points"
                );
                return Err(element.error(problem, "split the map"));
            }
            objects.push(object);
        }
    }
    Ok(objects)
}

/// An object and then its template, each with the tilesets that its tile is counted in.
struct Sources<'a>(Vec<(&'a Rc<Element>, &'a Tilesets)>);

impl Sources<'_> {
    fn object<'a>(&self, document: &Document, layer: &'a Layer) -> Result<Object<'a>, Error> {
        let own = self.0[0].0;
        let (holder, tilesets) = self.with("gid");
        let gid = Gid(holder.number("gid", 0..=u32::MAX)?.unwrap_or(0));
        let tile = (gid.number() != 0).then(|| tilesets.find(gid, holder)).transpose()?;
        let class = self.0.iter().find_map(|(element, _)| element.class());
        let class = class.or(tile.and_then(|(set, id)| set.class(id))).map(str::to_owned);
        let inherited = tile.map_or_else(Properties::default, |(set, id)| set.properties(id));
        let properties = self.0.iter().rev().fold(inherited, |all, (element, _)| all.and(element));

        let distance = |key| self.with(key).0.distance(key);
        let (mut size, degrees) =
            ([distance("width")?, distance("height")?], distance("rotation")?);
        let mut corner = [0.0; 2];
        if let Some((set, _)) = tile {
            if size == [0.0; 2] {
                size = [set.element.distance("tilewidth")?, set.element.distance("tileheight")?];
            }
            let (anchor, offset) = (anchor(set), set.offset()?);
            corner = [0, 1].map(|axis| f64::from(offset[axis]) - anchor[axis] * size[axis]);
        }
        let (place, origin) = ([own.distance("x")?, own.distance("y")?], document.origin_px());
        let [x, y] = [0, 1].map(|axis| place[axis] + layer.offset[axis] - f64::from(origin[axis]));
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let placed = |[across, down]: [f64; 2]| {
            [x + across * cos - down * sin, y + across * sin + down * cos]
        };
        let half = size.map(|side| side / 2.0);
        let at = placed([corner[0] + half[0], corner[1] + half[1]]);
        let edge = |way: f64| pair([at[0] + way * half[0], at[1] + way * half[1]]);

        let points = self.points()?.into_iter().map(|point| node(pair(placed(point))));
        let details = properties.0.len() + points.len();
        let area = [("min".into(), node(edge(-1.0))), ("max".into(), node(edge(1.0)))];
        let mut facts = vec![
            ("at", pair(at)),
            ("feet", pair([at[0], at[1] + half[1]])),
            ("size", pair(size)),
            ("area", Value::Record(area.into())),
            ("angle", word(degrees % 360.0)),
            ("points", Value::List(points.collect())),
            ("flip_x", word(gid.flips_x())),
            ("flip_y", word(gid.flips_y())),
        ];
        let words = [
            ("id", own.word("id")),
            ("name", self.with("name").0.word("name")),
            ("class", class.as_deref()),
        ];
        facts.extend(words.into_iter().filter_map(|(key, value)| Some((key, word(value?)))));
        Ok(Object {
            layer,
            class,
            details,
            row: Row { source: own.clone(), under: Vec::new(), properties, facts },
        })
    }

    /// The first that has the attribute `key`.
    fn with(&self, key: &str) -> (&Rc<Element>, &Tilesets) {
        *self.0.iter().find(|(element, _)| element.word(key).is_some()).unwrap_or(&self.0[0])
    }

    /// The corners of a polygon or a line, from the object's place.
    fn points(&self) -> Result<Vec<[f64; 2]>, Error> {
        let mut shapes =
            self.0.iter().filter_map(|(e, _)| e.child("polygon").or(e.child("polyline")));
        let Some(shape) = shapes.next() else { return Ok(Vec::new()) };
        let text = shape.word("points").ok_or_else(|| shape.error("has no points", SAVE_AGAIN))?;
        let point = |text: &str| {
            let (x, y) = text.split_once(',')?;
            Some([x.parse().ok()?, y.parse().ok()?])
        };
        let points: Option<_> = text.split_whitespace().map(point).collect();
        points.ok_or_else(|| self.0[0].0.error("has a point that is not two numbers", SAVE_AGAIN))
    }
}

/// Where a tile object's place is in its picture, as shares of its width and height.
fn anchor(set: &Tileset) -> [f64; 2] {
    let word = set.element.word("objectalignment").filter(|&word| word != "unspecified");
    let word = word.unwrap_or("bottomleft");
    [("left", "right"), ("top", "bottom")].map(|(low, high)| match word {
        _ if word.contains(low) => 0.0,
        _ if word.contains(high) => 1.0,
        _ => 0.5,
    })
}

fn pair([x, y]: [f64; 2]) -> Value {
    word(format!("{x}, {y}"))
}
