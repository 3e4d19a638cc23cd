//! Fills a game's type from a map's properties, objects and tiles.

use std::rc::Rc;

use pockstep::table::{Field, Form, Shape};

use super::document::Document;
use super::element::Element;
use super::object::{self, Object};
use super::properties::{Properties, Slot, is_blank, value_of};
use crate::Error;
use crate::names::{Names, suggest};
use crate::tree::{Value, same_key};

/// The field that takes the properties of tiles.
pub(super) const TILES: &str = "tiles";

/// What fills one struct: a map, an object or a tile.
pub(super) struct Row {
    pub(super) source: Rc<Element>,
    /// The tiles under `source`, from which some of the properties may come.
    pub(super) under: Vec<Rc<Element>>,
    /// The struct must have a field for each.
    pub(super) properties: Properties,
    /// What Tiled knows, such as an object's place. The struct takes those that it has fields for.
    pub(super) facts: Vec<(&'static str, Value)>,
}

/// The fields of a struct, which `source` is to fill.
pub(super) fn fields(shape: &Shape, source: &Element) -> Result<&'static [Field], Error> {
    let Form::Record(fields) = shape.form else {
        let problem = format!("cannot fill a `{}`", shape.name);
        return Err(source.error(problem, "give it a struct that derives `Table`"));
    };
    Ok(fields)
}

/// Fills the type `shape`, with `tiles` as the rows of its field of that name.
pub(super) fn fill(
    document: &Document,
    tiles: Vec<Row>,
    shape: &Shape,
    names: &Names,
) -> Result<Vec<u8>, Error> {
    let (map, mut bytes) = (&document.element, vec![0; shape.size]);
    let fields = fields(shape, map)?;
    let mut groups: Vec<Vec<Row>> = fields.iter().map(|_| Vec::new()).collect();
    let find = |key: &str| fields.iter().position(|field| same_key(field.key, key));
    for Object { layer, class, row, .. } in object::all(document)? {
        let layer = layer.element.name();
        let home = |key: &str| find(key).filter(|&index| fields[index].key != TILES);
        let Some(index) = class.as_deref().and_then(home).or(home(layer)) else {
            let (name, keys) = (shape.name, fields.iter().map(|field| field.key));
            let by_class =
                class.as_ref().map_or(String::new(), |class| format!("its class `{class}` or "));
            let problem =
                format!("has no place: `{name}` has no field for {by_class}its layer `{layer}`");
            return Err(row
                .source
                .error(problem, suggest(class.as_deref().unwrap_or(layer), keys)));
        };
        groups[index].push(row);
    }
    if let Some(index) = find(TILES) {
        groups[index] = tiles;
    }

    let (properties, mut filled) = (Properties::default().and(map), Vec::new());
    for (field, rows) in fields.iter().zip(groups) {
        // A list may be empty, but something that there must be one of may not be missing.
        if !rows.is_empty() || matches!(field.shape.form, Form::List { .. }) {
            filled.push(field.key);
            fill_rows(field, rows, names, &mut bytes[field.offset..])?;
        }
    }
    Row { source: map.clone(), under: Vec::new(), properties, facts: Vec::new() }
        .fill(shape, filled, names, &mut bytes)?;
    Ok(bytes)
}

fn fill_rows(
    field: &Field,
    rows: Vec<Row>,
    names: &Names,
    mut out: &mut [u8],
) -> Result<(), Error> {
    let (mut shape, mut room) = (field.shape, 1);
    if let Form::List { item, capacity } = shape.form {
        let (length, rest) = out.split_at_mut(4);
        length.copy_from_slice(&(rows.len() as u32).to_le_bytes());
        (shape, room, out) = (item, capacity, rest);
    }
    if let Some(extra) = rows.get(room) {
        let problem =
            format!("is one of {} for `{}`, which has room for {room}", rows.len(), field.key);
        return Err(extra.source.error(problem, "remove some, or make that field a longer `List`"));
    }
    let mut rows = rows.into_iter().enumerate();
    rows.try_for_each(|(index, row)| {
        row.fill(shape, Vec::new(), names, &mut out[index * shape.size..])
    })
}

impl Row {
    /// Fills a struct, whose fields called `filled` need nothing more.
    fn fill(
        self,
        shape: &Shape,
        mut filled: Vec<&str>,
        names: &Names,
        out: &mut [u8],
    ) -> Result<(), Error> {
        let fields = fields(shape, &self.source)?;
        let title_of = |property: &Element| {
            let has = |tile: &&Rc<Element>| {
                Properties::default().and(tile).0.iter().any(|own| std::ptr::eq(&**own, property))
            };
            self.under.iter().find(has).unwrap_or(&self.source).title()
        };
        let find = |key: &str| fields.iter().find(|field| same_key(field.key, key));
        let mut put = |field: &'static Field, source: &Element, value| {
            let slot =
                Slot { shape: field.shape, range: field.range, out: &mut out[field.offset..] };
            filled.push(field.key);
            slot.fill(source, value, &format!("`{}` of {}", field.key, title_of(source)), names)
        };
        for (key, value) in self.facts {
            if let Some(field) = find(key).filter(|_| self.properties.get(key).is_none()) {
                put(field, &self.source, value)?;
            }
        }
        for property in &self.properties.0 {
            let Some(field) = find(property.name()) else {
                let help = suggest(property.name(), fields.iter().map(|field| field.key));
                return Err(property.error(
                    format!("of {} is not a field of `{}`", title_of(property), shape.name),
                    help,
                ));
            };
            if !is_blank(property) {
                put(field, property, value_of(property))?;
            }
        }
        let Some(Field { key, .. }) =
            fields.iter().find(|f| !f.optional && !filled.contains(&f.key))
        else {
            return Ok(());
        };
        let or_object = if self.source.tag == "map" { " or an object of that class," } else { "" };
        let help =
            format!("give it that property,{or_object} or mark the field `#[table(optional)]`");
        Err(self.source.error(format!("has no `{key}`"), help))
    }
}
