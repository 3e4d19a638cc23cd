//! Tiled's JSON, turned into the elements that its XML would have.

use std::path::Path;
use std::rc::Rc;

use serde_json::{Map, Value};

use super::element::{Element, SAVE_AGAIN};
use crate::Error;

/// A file that does not say what it is, as old ones do not, is taken to be `expected`.
pub(super) fn read(file: &Rc<Path>, text: &str, expected: &str) -> Result<Element, Error> {
    let root: Value = serde_json::from_str(text).map_err(|error| {
        Error::new(file, format!("is not JSON: {error}"), SAVE_AGAIN).on_line(error.line())
    })?;
    let tag = root["type"].as_str().unwrap_or(expected).to_owned();
    Ok(element(file, &tag, root))
}

/// Values are moved, since a copy at each level would multiply the size of the file by its depth.
fn element(file: &Rc<Path>, tag: &str, json: Value) -> Element {
    let (mut attributes, mut children, mut text) = (Vec::new(), Vec::new(), String::new());
    let mut add = |tag: &str, json: Value| children.push(Rc::new(element(file, tag, json)));
    let members = if let Value::Object(members) = json { members } else { Map::new() };
    let clear = members.get("transparentcolor").filter(|colour| colour.is_string()).cloned();
    for (key, value) in members {
        match (key.as_str(), value) {
            ("layers", Value::Array(layers)) => {
                for layer in layers {
                    let tag = layer["type"].as_str().filter(|&tag| tag != "tilelayer");
                    let tag = tag.unwrap_or("layer").to_owned();
                    add(&tag, layer);
                }
            }
            (
                "tilesets" | "objects" | "tiles" | "chunks" | "frames" | "items",
                Value::Array(all),
            ) => {
                all.into_iter().for_each(|one| add(&key[..key.len() - 1], one));
            }
            ("property", Value::Array(all)) => all.into_iter().for_each(|one| add(&key, one)),
            ("animation", frames) => add(&key, object([("frames", frames)])),
            ("properties", all @ Value::Array(_)) => add(&key, object([("property", all)])),
            ("value", items @ Value::Array(_)) => add("list", object([("items", items)])),
            // The members of a class, and all properties before Tiled 1.2.
            ("properties" | "value", Value::Object(members)) => {
                let all = members.into_iter();
                let all =
                    all.map(|(name, value)| object([("name", name.into()), ("value", value)]));
                add("properties", object([("property", all.collect())]));
            }
            ("tiles" | "tileproperties", Value::Object(tiles)) => {
                for (id, tile) in tiles.into_iter().filter(|(_, tile)| tile.is_object()) {
                    let mut tile =
                        if key == "tiles" { tile } else { object([("properties", tile)]) };
                    tile["id"] = id.into();
                    add("tile", tile);
                }
            }
            ("polygon" | "polyline", Value::Array(points)) => {
                let points: Vec<_> = points
                    .iter()
                    .map(|at| format!("{},{}", word(&at["x"]), word(&at["y"])))
                    .collect();
                add(&key, object([("points", points.join(" ").into())]));
            }
            ("image", source) => {
                add(&key, object([("source", source), ("trans", clear.clone().into())]));
            }
            ("data", Value::String(data)) => text = data,
            ("data", Value::Array(gids)) => text = gids.iter().map(|gid| word(gid) + ",").collect(),
            (_, value @ Value::Object(_)) => add(&key, value),
            (_, value @ (Value::String(_) | Value::Number(_) | Value::Bool(_))) => {
                attributes.push((key, word(&value)));
            }
            _ => {}
        }
    }
    Element { file: file.clone(), line: None, tag: tag.into(), attributes, children, text }
}

fn object<const N: usize>(members: [(&str, Value); N]) -> Value {
    members.into_iter().collect()
}

/// A value as XML would have it. Scripts that make maps write `16.0` and `"16"` for 16.
fn word(value: &Value) -> String {
    match value {
        Value::String(word) => word.clone(),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
