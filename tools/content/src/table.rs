//! Checks a table file against the game's type, and lays it out as that type.

use std::path::Path;

use pockstep::table::{Field, Form, Shape};
use pockstep_index::{Kind, normalise};

use crate::Error;
use crate::assemble::Words;
use crate::names::{Named, Names, suggest};
use crate::tree::{self, Node, Value, same_key};

type Range = Option<(i64, i64)>;

pub(crate) fn convert(path: &Path, shape: &Shape, names: &Names) -> Result<Vec<u32>, Error> {
    let mut bytes = vec![0; shape.size];
    Filler { path, names }.fill(&tree::read(path)?, "the table", shape, None, &mut bytes)?;
    let mut item = Words::default();
    item.add(&bytes);
    Ok(item.0)
}

pub(crate) struct Filler<'a> {
    pub(crate) path: &'a Path,
    pub(crate) names: &'a Names,
}

impl Filler<'_> {
    /// Writes `node`, which messages call `what`, at the start of `out`.
    pub(crate) fn fill(
        &self,
        node: &Node,
        what: &str,
        shape: &Shape,
        range: Range,
        out: &mut [u8],
    ) -> Result<(), Error> {
        match (&shape.form, &node.value) {
            (Form::Record(fields), Value::Record(given) | Value::Element(given)) => {
                self.record(node, what, fields, given, out)
            }
            (Form::Record(fields), Value::Word(word)) if word.is_empty() => {
                self.record(node, what, fields, &[], out)
            }
            (Form::Record(fields), _) => {
                let keys: Vec<_> = fields.iter().map(|field| field.key).collect();
                let help = format!("give it the keys `{}`", keys.join("`, `"));
                Err(self.error(node, format!("{what} must be a section of keys"), help))
            }
            (&Form::Array { item, length }, _) => {
                self.items(node, what, item, length..=length, range, out).map(drop)
            }
            (&Form::List { item, capacity }, _) => {
                let (length, rows) = out.split_at_mut(4);
                let count = self.items(node, what, item, 0..=capacity, range, rows)?;
                length.copy_from_slice(&(count as u32).to_le_bytes());
                Ok(())
            }
            (_, Value::Word(word)) => {
                let bits = self.word(word.trim(), shape, range).map_err(|(problem, help)| {
                    self.error(node, format!("{what} is `{word}`, {problem}"), help)
                })?;
                out[..shape.size].copy_from_slice(&bits.to_le_bytes()[..shape.size]);
                Ok(())
            }
            _ => Err(self.error(node, format!("{what} must be one value"), "remove the others")),
        }
    }

    fn record(
        &self,
        node: &Node,
        what: &str,
        fields: &[Field],
        given: &[(String, Node)],
        out: &mut [u8],
    ) -> Result<(), Error> {
        let mut lines = vec![None; fields.len()];
        for (key, value) in given {
            let fits = |field: &Field| is_written(field) && same_key(field.key, key);
            let Some(index) = fields.iter().position(fits) else {
                let keys = fields.iter().filter(|field| is_written(field)).map(|field| field.key);
                let help = suggest(key, keys);
                return Err(self.error(value, format!("`{key}` is not a key of {what}"), help));
            };
            if let Some(line) = lines[index].replace(value.line) {
                let problem = format!("`{key}` is already on line {line}");
                return Err(self.error(value, problem, "remove one of the two"));
            }
            let Field { offset, shape, range, .. } = fields[index];
            self.fill(value, &format!("`{key}`"), shape, range, &mut out[offset..])?;
        }
        fields.iter().try_for_each(|field| self.catalogue(field, &mut out[field.offset..]))?;
        let is_needed = |field: &Field| is_written(field) && !field.optional;
        match fields.iter().zip(lines).find(|(field, line)| is_needed(field) && line.is_none()) {
            Some((Field { key, .. }, _)) => Err(self.error(
                node,
                format!("{what} has no `{key}`"),
                format!("add `{key}` to it"),
            )),
            None => Ok(()),
        }
    }

    /// Fills `field`, if it is a catalogue.
    fn catalogue(&self, field: &Field, out: &mut [u8]) -> Result<(), Error> {
        let Form::Catalogue { id, row_size, capacity } = field.shape.form else { return Ok(()) };
        let files: Vec<_> = self.names.iter().filter(|named| is_id_of(id, named)).collect();
        if files.len() > capacity {
            let problem =
                format!("the game has {} {}; it can have {capacity}", files.len(), field.key);
            return Err(Error::new(self.path, problem, "remove some"));
        }
        out[..4].copy_from_slice(&(files.len() as u32).to_le_bytes());
        for (named, row) in files.into_iter().zip(out[4..].chunks_mut(row_size)) {
            let name = self.names.spell(short(named)).map_err(|(problem, help)| {
                Error::new(self.path, format!("lists `{}`, {problem}", short(named)), help)
            })?;
            row[..4].copy_from_slice(&name.bits().to_le_bytes());
            row[4..6].copy_from_slice(&named.id.to_le_bytes());
        }
        Ok(())
    }

    /// Fills an array or a list, and counts its items.
    fn items(
        &self,
        node: &Node,
        what: &str,
        shape: &Shape,
        counts: std::ops::RangeInclusive<usize>,
        range: Range,
        out: &mut [u8],
    ) -> Result<usize, Error> {
        let words: Vec<Node>;
        let items: Vec<&Node> = match &node.value {
            Value::List(items) => items.iter().collect(),
            Value::Element(children) => {
                let mut children: Vec<_> = children.iter().collect();
                // The attributes of `<at y="2" x="1"/>` have no order, but their names do.
                if children.iter().all(|(key, _)| same_key(key, "x") || same_key(key, "y")) {
                    children.sort_by_key(|(key, _)| key.to_lowercase());
                }
                children.into_iter().map(|(_, child)| child).collect()
            }
            Value::Word(text) => {
                let parts = text.split([',', ' ', '\t', '\n']).filter(|part| !part.is_empty());
                words =
                    parts.map(|p| Node { line: node.line, value: Value::Word(p.into()) }).collect();
                words.iter().collect()
            }
            Value::Record(_) => {
                let help = "write `[1, 2]`, or start each row with the name in double brackets";
                return Err(self.error(node, format!("{what} must be a list"), help));
            }
        };
        if !counts.contains(&items.len()) {
            let wanted = if counts.start() == counts.end() { "exactly" } else { "at most" };
            let problem = format!("{what} has {} items", items.len());
            return Err(self.error(node, problem, format!("give it {wanted} {}", counts.end())));
        }
        for (index, item) in items.iter().enumerate() {
            let what = format!("item {} of {what}", index + 1);
            self.fill(item, &what, shape, range, &mut out[index * shape.size..])?;
        }
        Ok(items.len())
    }

    /// The bits of a single value, or what is wrong with it and the remedy.
    pub(crate) fn word(
        &self,
        word: &str,
        shape: &Shape,
        range: Range,
    ) -> Result<i64, (String, String)> {
        match shape.form {
            Form::Integer { low, high } => whole(number(word, range, (low, high))?),
            Form::Number => {
                let bits = libm::round(number(word, range, (-32768, 32767))? * 65536.0);
                Ok(bits as i64)
            }
            Form::Degrees => {
                let turns = number(word, range, (-3600, 3600))? / 360.0;
                Ok(libm::round(turns * 65536.0) as i64)
            }
            Form::Ticks => {
                let seconds = word.strip_suffix(['s', 'S']).and_then(|s| s.trim().parse().ok());
                let ticks = seconds.map(|seconds: f64| libm::round(seconds * 60.0).to_string());
                whole(number(ticks.as_deref().unwrap_or(word), range, (0, u32::MAX.into()))?)
            }
            Form::Bool => choose(word, &["false", "true"]),
            Form::Choice(choices) => choose(word, choices),
            Form::Name => self.names.spell(word).map(|name| name.bits().into()),
            Form::TableId(name) => self.id(word, name(), shape),
            _ => self.id(word, shape.name, shape),
        }
    }

    /// The id of type `shape` that `word` names.
    fn find(&self, word: &str, shape: &Shape) -> Option<i64> {
        let name = normalise(word);
        let mut both = [format!("text.{name}"), name].into_iter();
        let found = both.find_map(|name| self.names.named(&name).filter(|it| is_id_of(shape, it)));
        found.map(|named| named.id.into())
    }

    /// Whether `word` is none of the files or strings that an id of type `shape` can name. Unlike
    /// [`word`](Self::word), this does not search them all for a suggestion.
    pub(crate) fn lacks(&self, word: &str, shape: &Shape) -> bool {
        matches!(shape.form, Form::Id | Form::TableId(_)) && self.find(word, shape).is_none()
    }

    fn id(&self, word: &str, kind: &str, shape: &Shape) -> Result<i64, (String, String)> {
        self.find(word, shape).ok_or_else(|| {
            let choices = self.names.iter().filter(|it| is_id_of(shape, it));
            let problem = format!("but no {} has that name", kind.to_lowercase());
            (problem, suggest(word, choices.map(short)))
        })
    }

    fn error(&self, node: &Node, problem: String, help: impl Into<String>) -> Error {
        Error::new(self.path, problem, help).on_line(node.line)
    }
}

fn is_written(field: &Field) -> bool {
    !matches!(field.shape.form, Form::Catalogue { .. })
}

/// Whether an id of type `shape` can name `named`.
fn is_id_of(shape: &Shape, named: &Named) -> bool {
    match shape.form {
        Form::TableId(name) => {
            (named.entry.kind == Kind::Level) == (shape.name == "Level")
                && named.shape.is_some_and(|shape| shape.name == name())
        }
        _ => format!("{:?}", named.entry.kind) == shape.name,
    }
}

/// What a table calls it.
fn short(named: &Named) -> &str {
    &named.entry.name[if named.entry.kind == Kind::Text { "text.".len() } else { 0 }..]
}

fn number(word: &str, range: Range, (low, high): (i64, i64)) -> Result<f64, (String, String)> {
    let (low, high) = range.map_or((low, high), |range| (range.0.max(low), range.1.min(high)));
    let help = format!("write a number from {low} to {high}, with `.` before any decimals");
    match word.parse::<f64>() {
        Ok(number) if (low as f64..=high as f64).contains(&number) => Ok(number),
        Ok(_) => Err(("which is out of range".into(), help)),
        Err(_) => Err(("which is not a number".into(), help)),
    }
}

fn whole(number: f64) -> Result<i64, (String, String)> {
    if number.fract() == 0.0 {
        Ok(number as i64)
    } else {
        Err(("which is not a whole number".into(), "round it".into()))
    }
}

fn choose(word: &str, choices: &[&str]) -> Result<i64, (String, String)> {
    let index = choices.iter().position(|choice| same_key(choice, word));
    let unknown = || ("which is not a choice".into(), suggest(word, choices.iter().copied()));
    index.map(|index| index as i64).ok_or_else(unknown)
}
