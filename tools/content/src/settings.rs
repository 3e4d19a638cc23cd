//! `content.toml`: the optional settings of each picture.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bytemuck::Pod;
use pockstep::Table;
use pockstep_index::{Entry, Kind, SETTINGS_FILE};

use crate::Error;
use crate::names::{Named, suggest};
use crate::table::Filler;
use crate::tree::{self, Node, Value, same_key};

/// The settings of a folder, by the name of the id that they are for.
pub(crate) struct Settings {
    path: PathBuf,
    sections: HashMap<String, Vec<(String, Node)>>,
}

fn keys_of(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Sprite => &["frame", "ticks", "pivot"],
        Kind::Map => &["frames", "ticks"],
        Kind::Font => &["frame", "glyphs", "space", "line"],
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
            for (file, section) in given {
                let fail = |problem, help| Error::new(&path, problem, help).on_line(section.line);
                let is_named =
                    |entry: &&Entry| entry.file.eq_ignore_ascii_case(&file.replace('\\', "/"));
                let (Some(entry), Value::Record(keys)) =
                    (entries.clone().find(is_named), section.value)
                else {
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
                if sections.insert(entry.name.clone(), keys).is_some() {
                    return Err(fail(format!("{file} has two sections"), "merge them".into()));
                }
            }
        }
        Ok(Self { path, sections })
    }

    pub(crate) fn of(&self, entry: &Entry) -> Section<'_> {
        Section {
            path: &self.path,
            keys: self.sections.get(&entry.name).map_or(&[], Vec::as_slice),
        }
    }
}

/// The settings of one file.
pub(crate) struct Section<'a> {
    path: &'a Path,
    keys: &'a [(String, Node)],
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
        let (mut value, filler) = (T::zeroed(), Filler { path: self.path, names: &[] });
        let bytes = bytemuck::bytes_of_mut(&mut value);
        filler.fill(node, &format!("`{key}`"), &T::SHAPE, Some((low, high)), bytes)?;
        Ok(Some(value))
    }

    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        if let Value::Word(text) = &self.node(key)?.value { Some(text) } else { None }
    }

    fn node(&self, key: &str) -> Option<&Node> {
        self.keys.iter().find(|(given, _)| same_key(given, key)).map(|(_, node)| node)
    }
}
