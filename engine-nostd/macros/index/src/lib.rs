//! Lists the ids that a Pockstep content folder defines.
//!
//! This crate is internal: a game does not use it, and any release may change it.
//!
//! The `content!` macro and the pack builder both go through [`scan`], so they cannot disagree
//! about what a file is or what it is called.

pub mod aseprite;
mod binary;
mod error;
pub mod source;
pub mod strings;
pub mod tiled;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use binary::{Reader, read_bytes};
pub use error::{Error, read_text};

/// The optional file of per-file settings.
pub const SETTINGS_FILE: &str = "content.toml";
/// How deep folders may nest. It also stops a loop of links.
const MAX_DEPTH: usize = 8;
/// How many files and folders are looked at. A few links can make them any number.
const MAX_FILES: usize = 100_000;

/// What a file becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A picture anywhere but in the folders below.
    Sprite,
    /// A picture in `maps/`.
    Map,
    /// A Tiled map, anywhere.
    Level,
    /// A picture in `palettes/`.
    Palette,
    /// A picture in `fonts/`, or a `.ttf`, `.otf`, `.bdf` or `.mono` file.
    Font,
    /// A `.wav`, `.ogg` or `.flac` file anywhere but in `music/`.
    Sound,
    /// A `.tune`, `.xm` or `.mod` file, or a recording in `music/`.
    Music,
    /// A `.toml` or `.xml` file in `particles/`.
    Emitter,
    /// A `.toml` or `.xml` file anywhere else.
    Table,
    /// A `.script` file.
    Script,
    /// One key of `strings/en.txt`.
    Text,
}

/// One id.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it is.
    pub kind: Kind,
    /// Its name in tables, in lower case. A string's name is `text.` and its key.
    pub name: String,
    /// Its file, inside the content folder, with `/` between the parts.
    pub file: String,
}

impl Entry {
    /// The name of the Aseprite tag that it is, unless it is a whole file.
    pub fn tag(&self) -> Option<&str> {
        let stem = normalise(Path::new(&self.file).file_stem()?.to_str()?);
        self.name.strip_prefix(&stem)?.strip_prefix('_')
    }

    /// The type that a map or a table takes from its neighbours, if it is newer than the game.
    /// `typed` is the compiled entries, each with its type and that type's name.
    ///
    /// A map takes that of a map beside it. A table must be in a folder whose tables all agree.
    pub fn inherited<'a, T>(
        &self,
        typed: impl Iterator<Item = (&'a Entry, &'a str, T)>,
    ) -> Option<T> {
        let folder = Path::new(&self.file).parent()?;
        let is_beside = |it: &Entry| Path::new(&it.file).parent() == Some(folder);
        let mut beside = typed.filter(|(it, ..)| it.kind == self.kind && is_beside(it));
        match self.kind {
            Kind::Level => beside.last().map(|it| it.2),
            Kind::Table if folder != Path::new("") => {
                let (_, name, first) = beside.next()?;
                beside.all(|it| it.1 == name).then_some(first)
            }
            _ => None,
        }
    }
}

/// Lists the ids of `folder` in the order of their names. A missing folder has none.
pub fn scan(folder: &Path) -> Result<Vec<Entry>, Error> {
    let mut files = Vec::new();
    if folder.exists() {
        walk(folder, "", 0, &mut 0, &mut files)?;
    }
    files.sort();
    let mut entries = BTreeMap::<String, Entry>::new();
    let tilesets = tiled::pictures(folder, &files);
    for file in files {
        let Some(kind) = classify(&file) else { continue };
        let path = folder.join(&file);
        let is_other_json =
            file.to_ascii_lowercase().ends_with(".json") && !tiled::is_json_map(&path);
        if is_other_json || path.canonicalize().is_ok_and(|path| tilesets.contains(&path)) {
            continue;
        }
        for name in names(kind, &path)? {
            let entry = Entry { kind, name: name.clone(), file: file.clone() };
            if let Some(other) = entries.insert(name.clone(), entry) {
                let problem = format!("its id `{name}` is also the id of {}", other.file);
                return Err(Error::new(&path, problem, "rename one of the two files"));
            }
        }
    }
    Ok(entries.into_values().collect())
}

/// Turns a file stem or a key into a name: lower case, with `_` between words.
pub fn normalise(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace([' ', '-', '.'], "_")
}

/// Whether a normalised name can be a Rust constant.
fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn names(kind: Kind, path: &Path) -> Result<Vec<String>, Error> {
    if kind == Kind::Text {
        return Ok(strings::read(path)?.iter().map(|text| format!("text.{}", text.key)).collect());
    }
    let name = normalise(&path.file_stem().unwrap_or_default().to_string_lossy());
    if !is_name(&name) {
        let help = "start the name with a letter, and use only a-z, digits, `_`, `-` and spaces";
        return Err(Error::new(path, "its name cannot become an id", help));
    }
    let [tags, _] = if kind == Kind::Sprite { aseprite::names(path)? } else { Default::default() };
    Ok(tags.iter().map(|tag| format!("{name}_{tag}")).chain([name.clone()]).collect())
}

fn classify(file: &str) -> Option<Kind> {
    let file = file.to_ascii_lowercase();
    let folder = file.split_once('/').map_or("", |(folder, _)| folder);
    Some(match (folder, file.rsplit_once('.')?.1) {
        _ if file == SETTINGS_FILE => return None,
        _ if file == strings::DEFAULT_FILE => Kind::Text,
        (_, "ttf" | "otf" | "bdf" | "mono") => Kind::Font,
        (_, "png" | "bmp" | "jpg" | "jpeg" | "aseprite" | "ase") => match folder {
            "maps" => Kind::Map,
            "palettes" => Kind::Palette,
            "fonts" => Kind::Font,
            _ => Kind::Sprite,
        },
        ("music", "wav" | "ogg" | "flac") | (_, "tune" | "xm" | "mod") => Kind::Music,
        (_, "wav" | "ogg" | "flac") => Kind::Sound,
        (_, "tmx" | "tmj" | "json") => Kind::Level,
        (_, "script") => Kind::Script,
        ("particles", "toml" | "xml") => Kind::Emitter,
        (_, "toml" | "xml") => Kind::Table,
        _ => return None,
    })
}

fn walk(
    folder: &Path,
    prefix: &str,
    depth: usize,
    seen: &mut usize,
    files: &mut Vec<String>,
) -> Result<(), Error> {
    if depth > MAX_DEPTH {
        let problem = format!("folders nest more than {MAX_DEPTH} deep");
        return Err(Error::new(folder, problem, "move the files up, or remove a looping link"));
    }
    let unreadable = |error| Error::unreadable(folder, &error);
    for entry in folder.read_dir().map_err(unreadable)? {
        let path: PathBuf = entry.map_err(unreadable)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        *seen += 1;
        if *seen > MAX_FILES {
            let problem = format!("brings the content past {MAX_FILES} files and folders");
            return Err(Error::new(
                folder,
                problem,
                "move out what is not content, or remove links",
            ));
        }
        // Editors and file managers leave hidden files behind.
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            walk(&path, &format!("{prefix}{name}/"), depth + 1, seen, files)?;
        } else {
            files.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}
