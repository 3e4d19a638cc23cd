//! Tiled's JSON, turned into the elements that its XML would have.

use std::path::Path;
use std::rc::Rc;

use serde_json::{Value, json};

use super::element::{Element, SAVE_AGAIN};
use crate::Error;

/// A file that does not say what it is, as old ones do not, is taken to be `expected`.
pub(super) fn read(file: &Rc<Path>, text: &str, expected: &str) -> Result<Element, Error> {
    let root: Value = serde_json::from_str(text).map_err(|error| {
        Error::new(file, format!("is not JSON: {error}"), SAVE_AGAIN).on_line(error.line())
    })?;
    Ok(element(file, root["type"].as_str().unwrap_or(expected), &root))
}

fn element(file: &Rc<Path>, tag: &str, json: &Value) -> Element {
    let (mut attributes, mut children, mut text) = (Vec::new(), Vec::new(), String::new());
    let mut add = |tag: &str, json: &Value| children.push(Rc::new(element(file, tag, json)));
    for (key, value) in json.as_object().into_iter().flatten() {
        match (key.as_str(), value) {
            ("layers", Value::Array(layers)) => {
                for layer in layers {
                    add(
                        layer["type"].as_str().filter(|&t| t != "tilelayer").unwrap_or("layer"),
                        layer,
                    );
                }
            }
            (
                "tilesets" | "objects" | "tiles" | "chunks" | "frames" | "items",
                Value::Array(all),
            ) => {
                all.iter().for_each(|one| add(&key[..key.len() - 1], one));
            }
            ("property", Value::Array(all)) => all.iter().for_each(|one| add(key, one)),
            ("animation", frames) => add(key, &json!({ "frames": frames })),
            ("properties", Value::Array(all)) => add(key, &json!({ "property": all })),
            ("value", Value::Array(items)) => add("list", &json!({ "items": items })),
            // The members of a class, and all properties before Tiled 1.2.
            ("properties" | "value", Value::Object(members)) => {
                let all = members.iter().map(|(name, value)| json!({"name": name, "value": value}));
                add("properties", &json!({ "property": all.collect::<Vec<_>>() }));
            }
            ("tiles" | "tileproperties", Value::Object(tiles)) => {
                for (id, tile) in tiles.iter().filter(|(_, tile)| tile.is_object()) {
                    let mut tile =
                        if key == "tiles" { tile.clone() } else { json!({ "properties": tile }) };
                    tile["id"] = id.as_str().into();
                    add("tile", &tile);
                }
            }
            ("polygon" | "polyline", Value::Array(points)) => {
                let points: Vec<_> = points
                    .iter()
                    .map(|at| format!("{},{}", word(&at["x"]), word(&at["y"])))
                    .collect();
                add(key, &json!({ "points": points.join(" ") }));
            }
            ("image", source) => {
                add(key, &json!({"source": source, "trans": json["transparentcolor"]}))
            }
            ("data", Value::String(data)) => text.clone_from(data),
            ("data", Value::Array(gids)) => text = gids.iter().map(|gid| word(gid) + ",").collect(),
            (_, Value::Object(_)) => add(key, value),
            (_, Value::String(_) | Value::Number(_) | Value::Bool(_)) => {
                attributes.push((key.clone(), word(value)))
            }
            _ => {}
        }
    }
    Element { file: file.clone(), line: None, tag: tag.into(), attributes, children, text }
}

/// A value as XML would have it. Scripts that make maps write `16.0` and `"16"` for 16.
fn word(value: &Value) -> String {
    match value {
        Value::String(word) => word.clone(),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
