//! Custom properties, and how they fill a game's type.

use std::path::Path;
use std::rc::Rc;

use bytemuck::Pod;
use pockstep::Table;
use pockstep::table::Shape;

use super::element::Element;
use crate::Error;
use crate::names::{Names, suggest};
use crate::table::Filler;
use crate::tree::{Node, Value, same_key};

/// The properties of something, each of which remembers where it was written.
#[derive(Clone, Default)]
pub(super) struct Properties(pub(super) Vec<Rc<Element>>);

impl Properties {
    /// These, with those of `owner` added or in their place.
    pub(super) fn and(self, owner: &Element) -> Self {
        self.with(owner.all("properties").flat_map(|all| all.all("property")))
    }

    pub(super) fn with<'a>(mut self, others: impl IntoIterator<Item = &'a Rc<Element>>) -> Self {
        for property in others {
            self.0.retain(|old| !same_key(old.name(), property.name()));
            self.0.push(property.clone());
        }
        self
    }

    pub(super) fn get(&self, key: &str) -> Option<&Rc<Element>> {
        self.0.iter().find(|property| same_key(property.name(), key))
    }

    /// Which of `choices` the property `key` is.
    pub(super) fn choice(&self, key: &str, choices: &[&str]) -> Result<Option<usize>, Error> {
        let Some(property) = self.get(key) else { return Ok(None) };
        let word = property.word("value").unwrap_or_default();
        choices.iter().position(|choice| same_key(choice, word)).map(Some).ok_or_else(|| {
            let help = suggest(word, choices.iter().copied());
            property.error(format!("is `{word}`, which is not a choice"), help)
        })
    }

    /// The numbers of the property `key`, each from 0 to `most`.
    pub(super) fn numbers<T: Table + Pod>(&self, key: &str, most: i64) -> Result<Option<T>, Error> {
        let Some(property) = self.get(key) else { return Ok(None) };
        let mut value = T::zeroed();
        let slot = Slot {
            shape: &T::SHAPE,
            range: Some((0, most)),
            out: bytemuck::bytes_of_mut(&mut value),
        };
        slot.fill(property, value_of(property), &property.title(), &Names::default())?;
        Ok(Some(value))
    }
}

/// A place in a game's type.
pub(super) struct Slot<'a> {
    pub(super) shape: &'a Shape,
    pub(super) range: Option<(i64, i64)>,
    pub(super) out: &'a mut [u8],
}

impl Slot<'_> {
    /// Writes a value that came from `source`, and that messages call `what`.
    pub(super) fn fill(
        self,
        source: &Element,
        value: Value,
        what: &str,
        names: &Names,
    ) -> Result<(), Error> {
        let filled = Filler { path: &source.file, names }.fill(
            &node(value),
            what,
            self.shape,
            self.range,
            self.out,
        );
        filled.map_err(|error| Error { line: source.line, ..error })
    }
}

/// Whether a property is a file, or a text, that has been left empty.
pub(super) fn is_blank(property: &Element) -> bool {
    matches!(value_of(property), Value::Word(word) if word.is_empty())
}

pub(super) fn value_of(property: &Element) -> Value {
    if property.child("properties").is_some() {
        let members = Properties::default().and(property).0;
        return Value::Record(
            members.iter().map(|m| (m.name().into(), node(value_of(m)))).collect(),
        );
    }
    let list = property.child("list").map_or(property, |list| list);
    if list.child("item").is_some() {
        return Value::List(list.all("item").map(|item| node(value_of(item))).collect());
    }
    let word = property.word("value").unwrap_or(property.text.trim());
    Value::Word(match property.word("type") {
        // A file's id is its stem.
        Some("file") => Path::new(word).file_stem().unwrap_or_default().to_string_lossy().into(),
        _ => word.into(),
    })
}

pub(super) fn word(value: impl ToString) -> Value {
    Value::Word(value.to_string())
}

/// Its line does not matter, since [`Slot::fill`] places the errors.
pub(super) fn node(value: Value) -> Node {
    Node { line: 0, value }
}
