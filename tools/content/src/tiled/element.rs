//! A Tiled file as a tree of elements, in the shape of its XML form.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::str::FromStr;

use crate::{Error, tree};

pub(super) const SAVE_AGAIN: &str = "open it in Tiled, correct it and save it again";
/// Each is compared with the others, to find the one that it replaces.
const MAX_PROPERTIES: usize = 256;

pub(super) struct Element {
    pub(super) file: Rc<Path>,
    /// Only XML tells it.
    pub(super) line: Option<usize>,
    pub(super) tag: String,
    pub(super) attributes: Vec<(String, String)>,
    pub(super) children: Vec<Rc<Element>>,
    pub(super) text: String,
}

impl Element {
    /// Reads XML or JSON, whatever the file is called. It must be a `tag`.
    pub(super) fn read(path: &Path, tag: &str) -> Result<Rc<Self>, Error> {
        let (text, file) = (pockstep_index::read_text(path)?, Rc::from(path));
        let root = match text.trim_start().starts_with('{') {
            true => super::json::read(&file, &text, tag)?,
            false => Self::read_xml(&file, &text)?,
        };
        if root.tag != tag {
            let problem = format!("holds a {}, not a Tiled {tag}", root.tag);
            return Err(Error::new(path, problem, format!("name a {tag} that Tiled saved")));
        }
        root.check_limits()?;
        Ok(Rc::new(root))
    }

    fn check_limits(&self) -> Result<(), Error> {
        let properties = self.all("properties").flat_map(|all| all.all("property")).count();
        for (count, most, what) in [
            (properties, MAX_PROPERTIES, "properties"),
            (self.attributes.len(), tree::MAX_ATTRIBUTES, "attributes"),
        ] {
            if count > most {
                let problem = format!("has {count} {what}; it can have {most}");
                return Err(self.error(problem, "remove some, or move them to a table"));
            }
        }
        self.children.iter().try_for_each(|child| child.check_limits())
    }

    fn read_xml(file: &Rc<Path>, text: &str) -> Result<Self, Error> {
        let line_ends = tree::check_xml(file, text)?;
        let start = text.len() - text.trim_start().len();
        let line = |byte| 1 + line_ends.partition_point(|&end| end < start + byte);
        // Old versions of Tiled name a DTD.
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(&text[start..], options);
        let document = document.map_err(|error| {
            let line = line(0) + error.pos().row as usize - 1;
            Error::new(file, format!("is not XML: {error}"), SAVE_AGAIN).on_line(line)
        })?;
        Ok(Self::from_xml(file, document.root_element(), &line))
    }

    fn from_xml(
        file: &Rc<Path>,
        node: roxmltree::Node<'_, '_>,
        line: &dyn Fn(usize) -> usize,
    ) -> Self {
        let children = node.children().filter(roxmltree::Node::is_element);
        let texts = node.children().filter(roxmltree::Node::is_text);
        Self {
            file: file.clone(),
            line: Some(line(node.range().start)),
            tag: node.tag_name().name().into(),
            attributes: node.attributes().map(|a| (a.name().into(), a.value().into())).collect(),
            children: children.map(|child| Rc::new(Self::from_xml(file, child, line))).collect(),
            text: texts.filter_map(|text| text.text()).collect(),
        }
    }

    pub(super) fn all(&self, tag: &str) -> impl Iterator<Item = &Rc<Self>> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub(super) fn child(&self, tag: &str) -> Option<&Rc<Self>> {
        self.children.iter().find(|child| child.tag == tag)
    }

    /// An attribute, unless it is missing or empty.
    pub(super) fn word(&self, key: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(name, _)| name == key)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    pub(super) fn name(&self) -> &str {
        self.word("name").unwrap_or_default()
    }

    /// Tiled has called it both.
    pub(super) fn class(&self) -> Option<&str> {
        self.word("class").or(self.word("type"))
    }

    pub(super) fn flag(&self, key: &str) -> Option<bool> {
        self.word(key).map(|word| !matches!(word, "0" | "false"))
    }

    pub(super) fn number<T: FromStr + PartialOrd + Display>(
        &self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Error> {
        let Some(word) = self.word(key) else { return Ok(None) };
        word.parse().ok().filter(|number| range.contains(number)).map(Some).ok_or_else(|| {
            let (low, high) = (range.start(), range.end());
            self.error(format!("has `{key}` {word}; it must be from {low} to {high}"), SAVE_AGAIN)
        })
    }

    pub(super) fn required<T: FromStr + PartialOrd + Display>(
        &self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Error> {
        self.number(key, range)?.ok_or_else(|| self.error(format!("has no `{key}`"), SAVE_AGAIN))
    }

    /// A distance in pixels, which is 0 if it is left out.
    pub(super) fn distance(&self, key: &str) -> Result<f64, Error> {
        Ok(self.number(key, -1e6..=1e6)?.unwrap_or(0.0))
    }

    /// Red, green, blue and alpha, from `#rrggbb` or `#aarrggbb`.
    pub(super) fn colour(&self, key: &str) -> Result<Option<[u8; 4]>, Error> {
        let Some(word) = self.word(key) else { return Ok(None) };
        let digits = word.trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => Ok(Some((rgb << 8 | 255).to_be_bytes())),
            (8, Ok(argb)) => Ok(Some(argb.rotate_left(8).to_be_bytes())),
            _ => Err(self.error(format!("has `{key}` {word}, which is not a colour"), SAVE_AGAIN)),
        }
    }

    /// The file that an attribute names, which must exist.
    pub(super) fn path(&self, key: &str) -> Result<Option<PathBuf>, Error> {
        let Some(name) = self.word(key) else { return Ok(None) };
        let found = pockstep_index::tiled::locate(&self.file, name);
        let help = "put the file there, or open the map in Tiled and locate it";
        found.map(Some).ok_or_else(|| self.error(format!("needs {name}, which is missing"), help))
    }

    /// Like [`path`](Self::path), with what is the same however the file is named, to read it once.
    pub(super) fn keyed_path(&self, key: &str) -> Result<Option<(PathBuf, PathBuf)>, Error> {
        Ok(self.path(key)?.map(|path| (path.canonicalize().unwrap_or(path.clone()), path)))
    }

    /// What messages call it.
    pub(super) fn title(&self) -> String {
        let tag = match self.tag.as_str() {
            "imagelayer" | "objectgroup" => "layer",
            tag => tag,
        };
        match (self.word("id").filter(|_| tag != "layer" && tag != "group"), self.word("name")) {
            (Some(id), Some(name)) => format!("{tag} {id} \"{name}\""),
            (Some(id), None) => format!("{tag} {id}"),
            (None, Some(name)) => format!("{tag} \"{name}\""),
            (None, None) => format!("the {tag}"),
        }
    }

    /// An error whose problem follows this element's title.
    pub(super) fn error(&self, problem: impl Display, help: impl Into<String>) -> Error {
        let problem = format!("{} {problem}", self.title());
        Error { line: self.line, ..Error::new(&self.file, problem, help) }
    }
}
