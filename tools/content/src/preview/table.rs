//! Tables and strings as JSON.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value as Json;

use crate::Error;
use crate::tree::{self, Node, Value};

/// The values of a TOML or XML table. Elements that repeat a name make a list.
pub fn table(path: &Path) -> Result<String, Error> {
    Ok(format!("{:#}\n", json(&tree::read(path)?)))
}

/// The strings of one language, by key.
pub fn strings(path: &Path) -> Result<String, Error> {
    let texts = pockstep_index::strings::read(path)?;
    Ok(format!("{:#}\n", texts.into_iter().map(|text| (text.key, text.text)).collect::<Json>()))
}

fn json(node: &Node) -> Json {
    match &node.value {
        Value::Word(word) => match serde_json::from_str(word.strip_prefix('+').unwrap_or(word)) {
            Ok(value @ (Json::Number(_) | Json::Bool(_))) => value,
            _ => word.as_str().into(),
        },
        Value::List(items) => items.iter().map(json).collect(),
        Value::Record(fields) | Value::Element(fields) => {
            let mut named = BTreeMap::<&str, Vec<Json>>::new();
            for (key, node) in fields {
                named.entry(key).or_default().push(json(node));
            }
            let value =
                |mut all: Vec<Json>| if all.len() == 1 { all.remove(0) } else { all.into() };
            named.into_iter().map(|(key, all)| (key, value(all))).collect()
        }
    }
}
