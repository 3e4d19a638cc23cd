//! TOML and XML, read into one kind of tree that remembers its lines.

use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::Error;

/// How deep values may nest.
const MAX_DEPTH: usize = 32;
/// The XML parser compares each of an element's attributes, and each namespace, with the others.
pub(crate) const MAX_ATTRIBUTES: usize = 256;
const MAX_NAMESPACES: usize = 256;

pub(crate) struct Node {
    pub(crate) line: usize,
    pub(crate) value: Value,
}

pub(crate) enum Value {
    /// A number, a truth or a name. What it must be is up to the type that is being filled.
    Word(String),
    List(Vec<Node>),
    Record(Vec<(String, Node)>),
    /// An XML element with attributes or children, which can be a record or a list.
    Element(Vec<(String, Node)>),
}

/// Reads an `.xml` file, or else TOML.
pub(crate) fn read(path: &Path) -> Result<Node, Error> {
    let text = pockstep_index::read_text(path)?;
    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let file = File { path, line_ends };
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml")) {
        file.xml(&text)
    } else {
        file.toml(&text)
    }
}

/// Refuses XML that would cost too much to parse, and else gives the places of its line ends.
pub(crate) fn check_xml(path: &Path, text: &str) -> Result<Vec<usize>, Error> {
    let file = File { path, line_ends: text.match_indices('\n').map(|(at, _)| at).collect() };
    file.check_xml_limits(text)?;
    Ok(file.line_ends)
}

/// Whether two keys are the same but for letter case and what is between their words, as
/// `MoveSpeed` and `move_speed` are.
pub(crate) fn same_key(a: &str, b: &str) -> bool {
    fn letters(key: &str) -> impl Iterator<Item = char> {
        key.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).map(|c| c.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

struct File<'a> {
    path: &'a Path,
    line_ends: Vec<usize>,
}

impl File<'_> {
    fn line(&self, byte: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < byte)
    }

    fn too_deep(&self, byte: usize) -> Error {
        let problem = format!("values nest more than {MAX_DEPTH} deep");
        Error::new(self.path, problem, "flatten them").on_line(self.line(byte))
    }

    fn toml(&self, text: &str) -> Result<Node, Error> {
        let table = DeTable::parse(text).map_err(|error| {
            let line = self.line(error.span().map_or(0, |span| span.start));
            let help = match text.lines().nth(line - 1).is_some_and(|it| it.contains('\u{a0}')) {
                true => "this line has a no-break space (U+00A0): type its spaces again",
                false => "write TOML: `key = 1`, `key = \"name\"`, `key = [1, 2]` or `[section]`",
            };
            Error::new(self.path, error.message(), help).on_line(line)
        })?;
        self.toml_node(&Spanned::new(0..0, DeValue::Table(table.into_inner())), 0)
    }

    fn toml_node(&self, value: &Spanned<DeValue<'_>>, depth: usize) -> Result<Node, Error> {
        if depth > MAX_DEPTH {
            return Err(self.too_deep(value.span().start));
        }
        let line = self.line(value.span().start);
        let value = match value.get_ref() {
            DeValue::String(text) => Value::Word(text.to_string()),
            DeValue::Integer(whole) => Value::Word(
                i64::from_str_radix(whole.as_str(), whole.radix())
                    .map_or_else(|_| whole.to_string(), |whole| whole.to_string()),
            ),
            DeValue::Float(number) => Value::Word(number.as_str().into()),
            DeValue::Boolean(truth) => Value::Word(truth.to_string()),
            DeValue::Datetime(date) => Value::Word(date.to_string()),
            DeValue::Array(items) => {
                let items = items.iter().map(|item| self.toml_node(item, depth + 1));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let fields = table.iter().map(|(key, value)| {
                    Ok((key.get_ref().to_string(), self.toml_node(value, depth + 1)?))
                });
                Value::Record(fields.collect::<Result<_, _>>()?)
            }
        };
        Ok(Node { line, value })
    }

    fn xml(&self, text: &str) -> Result<Node, Error> {
        self.check_xml_limits(text)?;
        // XML allows nothing before its declaration, but people leave blank lines there.
        let start = text.len() - text.trim_start().len();
        let document = roxmltree::Document::parse(&text[start..]).map_err(|error| {
            let line = self.line(start) + error.pos().row as usize - 1;
            let help = "close every tag, quote every attribute, and keep to one root element";
            Error::new(self.path, error.to_string(), help).on_line(line)
        })?;
        self.xml_node(document.root_element(), start)
    }

    /// The parser recurses, and expands entities, so its limits are checked before it starts.
    fn check_xml_limits(&self, text: &str) -> Result<(), Error> {
        let (mut depth, mut at, mut namespaces) = (0usize, 0, 0);
        let refuse = |at, problem: String, help| {
            Err(Error::new(self.path, problem, help).on_line(self.line(at)))
        };
        while let Some(start) = text[at..].find('<').map(|found| at + found) {
            let tag = &text[start..];
            let skipped = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
            if let Some((opening, end)) =
                skipped.iter().find(|(opening, _)| tag.starts_with(opening))
            {
                at = tag[opening.len()..]
                    .find(end)
                    .map_or(text.len(), |found| start + opening.len() + found);
                continue;
            }
            let (mut quote, mut attributes, mut has_subset) = (None, 0, false);
            let length = tag.find(|c| {
                attributes += usize::from(c == '=' && quote.is_none());
                has_subset |= c == '[' && quote.is_none();
                if matches!(c, '"' | '\'') && quote.is_none_or(|open| open == c) {
                    quote = quote.xor(Some(c));
                }
                c == '>' && quote.is_none()
            });
            let tag = &tag[..length.unwrap_or(tag.len())];
            namespaces += tag.matches("xmlns").count();
            if has_subset && tag.starts_with("<!") {
                let problem = "its DOCTYPE has declarations, which can expand to any size".into();
                return refuse(start, problem, "remove the DOCTYPE, and write its entities out");
            } else if attributes > MAX_ATTRIBUTES {
                let problem = format!("an element has more than {MAX_ATTRIBUTES} attributes");
                return refuse(start, problem, "remove some, or make them child elements");
            } else if namespaces > MAX_NAMESPACES {
                let problem = format!("declares more than {MAX_NAMESPACES} namespaces");
                return refuse(start, problem, "declare each once, on the root element");
            } else if tag.starts_with("</") {
                depth = depth.saturating_sub(1);
            } else if !tag.ends_with('/') {
                depth += 1;
            }
            if depth > MAX_DEPTH {
                return Err(self.too_deep(start));
            }
            at = start + tag.len();
        }
        Ok(())
    }

    fn xml_node(&self, element: roxmltree::Node<'_, '_>, start: usize) -> Result<Node, Error> {
        let line = self.line(start + element.range().start);
        // Attributes in a namespace, such as a schema's location, are for editors.
        let attributes = element.attributes().filter(|attribute| attribute.namespace().is_none());
        let mut fields: Vec<_> = attributes
            .map(|attribute| {
                let line = self.line(start + attribute.range().start);
                (
                    attribute.name().into(),
                    Node { line, value: Value::Word(attribute.value().into()) },
                )
            })
            .collect();
        for child in element.children().filter(roxmltree::Node::is_element) {
            fields.push((child.tag_name().name().into(), self.xml_node(child, start)?));
        }
        let texts = element.children().filter(roxmltree::Node::is_text);
        let text: String = texts.filter_map(|text| text.text()).collect();
        let value = match (fields.is_empty(), text.trim()) {
            (true, word) => Value::Word(word.into()),
            (false, "") => Value::Element(fields),
            (false, _) => {
                let problem = format!("<{}> has both text and fields", element.tag_name().name());
                return Err(Error::new(self.path, problem, "remove one or the other").on_line(line));
            }
        };
        Ok(Node { line, value })
    }
}
