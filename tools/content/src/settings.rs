//! `content.toml`: the optional settings of each picture.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bytemuck::Pod;
use pockstep::Table;
use pockstep_index::{Entry, Kind, SETTINGS_FILE};

use crate::Error;
use crate::names::{Named, Names, suggest};
use crate::table::Filler;
use crate::tree::{self, Node, Value, same_key};

/// The settings of a folder, by the file that they are for.
pub(crate) struct Settings {
    path: PathBuf,
    sections: HashMap<String, Vec<(String, Node)>>,
}

fn keys_of(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Sprite => &["frame", "ticks", "pivot", "transparent", "quantize"],
        Kind::Map => &["frames", "ticks", "transparent", "quantize"],
        Kind::Level => &["quantize"],
        Kind::Font => &["frame", "glyphs", "space", "line", "size", "transparent"],
        _ => &[],
    }
}

impl Settings {
    pub(crate) fn read(folder: &Path, names: &[Named]) -> Result<Self, Error> {
        let files = folder.read_dir().into_iter().flatten().flatten();
        let mut found = files.filter(|file| file.file_name().eq_ignore_ascii_case(SETTINGS_FILE));
        let path = found.next().map_or_else(|| folder.join(SETTINGS_FILE), |file| file.path());
        let mut sections = HashMap::new();
        if path.exists()
            && let Value::Record(given) = tree::read(&path)?.value
        {
            let entries = names.iter().map(|named| &named.entry);
            let by_file: HashMap<_, _> =
                entries.clone().rev().map(|it| (it.file.to_ascii_lowercase(), it)).collect();
            for (file, section) in given {
                let fail = |problem, help| Error::new(&path, problem, help).on_line(section.line);
                let entry = by_file.get(&file.replace('\\', "/").to_ascii_lowercase());
                let (Some(entry), Value::Record(keys)) = (entry, section.value) else {
                    let help = suggest(&file, entries.clone().map(|entry| entry.file.as_str()));
                    let problem =
                        format!("`{file}` must be a file's path, as in [\"sprites/ship.png\"]");
                    return Err(fail(problem, help));
                };
                let known = keys_of(entry.kind);
                let is_known = |key: &str| known.iter().any(|known| same_key(known, key));
                if let Some((key, node)) = keys.iter().find(|(key, _)| !is_known(key)) {
                    let problem = format!("`{key}` is not a setting of {file}");
                    return Err(
                        fail(problem, suggest(key, known.iter().copied())).on_line(node.line)
                    );
                }
                if sections.insert(entry.file.clone(), keys).is_some() {
                    return Err(fail(format!("{file} has two sections"), "merge them".into()));
                }
            }
        }
        Ok(Self { path, sections })
    }

    pub(crate) fn of(&self, entry: &Entry) -> Section<'_> {
        Section {
            path: &self.path,
            keys: self.sections.get(&entry.file).map_or(&[], Vec::as_slice),
            is_quantized: false,
        }
    }
}

/// The kind and the settings of a file that is converted by itself.
#[derive(Default)]
pub(crate) struct Alone {
    /// What the file's place makes it, if it is in a content folder.
    pub(crate) kind: Option<Kind>,
    path: PathBuf,
    keys: Vec<(String, Node)>,
}

impl Alone {
    /// A content folder is the nearest that is called `content`, or that has settings.
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let path = path.canonicalize().map_err(|error| Error::unreadable(path, &error))?;
        let is_content = |at: &&Path| at.ends_with("content") || at.join(SETTINGS_FILE).exists();
        let Some(folder) = path.ancestors().find(is_content) else { return Ok(Self::default()) };
        let entries = pockstep_index::scan(folder)?.into_iter();
        let names: Vec<_> = entries.map(|entry| Named { entry, id: 0, shape: None }).collect();
        let Settings { path: settings_path, mut sections } = Settings::read(folder, &names)?;
        let entry = names.iter().map(|named| &named.entry).find(|e| folder.join(&e.file) == path);
        let keys = entry.and_then(|entry| sections.remove(&entry.file)).unwrap_or_default();
        Ok(Self { kind: entry.map(|entry| entry.kind), path: settings_path, keys })
    }

    /// Its settings, with `quantize` turned on if `is_quantized`.
    pub(crate) fn section(&self, is_quantized: bool) -> Section<'_> {
        Section { path: &self.path, keys: &self.keys, is_quantized }
    }
}

/// The settings of one file.
pub(crate) struct Section<'a> {
    path: &'a Path,
    keys: &'a [(String, Node)],
    /// Whether `preview --quantize` overrides the setting.
    is_quantized: bool,
}

impl Section<'_> {
    /// The number, or numbers, of `key`, which must be from `low` to `high`.
    pub(crate) fn get<T: Table + Pod>(
        &self,
        key: &str,
        low: i64,
        high: i64,
    ) -> Result<Option<T>, Error> {
        let Some(node) = self.node(key) else { return Ok(None) };
        let (mut value, filler) =
            (T::zeroed(), Filler { path: self.path, names: &Names::default() });
        let bytes = bytemuck::bytes_of_mut(&mut value);
        filler.fill(node, &format!("`{key}`"), &T::SHAPE, Some((low, high)), bytes)?;
        Ok(Some(value))
    }

    /// Whether `key` is set to `true`.
    pub(crate) fn flag(&self, key: &str) -> Result<bool, Error> {
        let (mut byte, filler) = ([0], Filler { path: self.path, names: &Names::default() });
        if let Some(node) = self.node(key) {
            filler.fill(node, &format!("`{key}`"), &bool::SHAPE, None, &mut byte)?;
        }
        Ok(byte == [1] || (key == "quantize" && self.is_quantized))
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.node(key).is_some()
    }

    /// An error on the line of `key`, whose problem follows the key's name.
    pub(crate) fn error(&self, key: &str, problem: &str, help: impl Into<String>) -> Error {
        let line = self.node(key).map(|node| node.line);
        Error { line, ..Error::new(self.path, format!("`{key}` {problem}"), help) }
    }

    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        if let Value::Word(text) = &self.node(key)?.value { Some(text) } else { None }
    }

    fn node(&self, key: &str) -> Option<&Node> {
        self.keys.iter().find(|(given, _)| same_key(given, key)).map(|(_, node)| node)
    }
}
