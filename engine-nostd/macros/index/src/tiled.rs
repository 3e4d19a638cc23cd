//! Tells Tiled's maps from other files, and finds the pictures that they use.
//!
//! This runs inside the compiler, so it only searches the text. The pack builder parses it, and
//! reports what is wrong with it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::read_text;

/// Whether a `.json` file is a map, and not a tileset, a template or another tool's.
pub fn is_json_map(path: &Path) -> bool {
    let has = |text: &str, key| text.contains(&format!("\"{key}\""));
    read_text(path).is_ok_and(|text| has(&text, "tilewidth") && has(&text, "layers"))
}

/// The file that `name` means inside the file `from`. Paths that were written on Windows may have
/// `\` and any letter case.
pub fn locate(from: &Path, name: &str) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let mut path = from.parent()?.join(".");
    for part in Path::new(&name) {
        path = Some(path.join(part)).filter(|exact| exact.exists()).or_else(|| {
            let files = path.read_dir().ok()?.flatten();
            files.filter(|file| file.file_name().eq_ignore_ascii_case(part)).map(|f| f.path()).min()
        })?;
    }
    path.is_file().then(|| path.components().collect())
}

/// The pictures that the maps and tilesets among `files` use, by their canonical paths.
pub(crate) fn pictures(folder: &Path, files: &[String]) -> BTreeSet<PathBuf> {
    let mut pictures = BTreeSet::new();
    for path in files.iter().map(|file| folder.join(file)) {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if !["tmx", "tsx", "tmj", "tsj", "json"].iter().any(|known| extension == *known) {
            continue;
        }
        let text = read_text(&path).unwrap_or_default();
        let names = match text.trim_start().starts_with('{') {
            true if text.contains("\"tilewidth\"") => in_json(&text),
            true => Vec::new(),
            false => in_xml(&text),
        };
        pictures.extend(names.iter().filter_map(|name| locate(&path, name)?.canonicalize().ok()));
    }
    pictures
}

fn in_json(text: &str) -> Vec<String> {
    let name = |after: &str| {
        let value = after.trim_start().strip_prefix(':')?.trim_start().strip_prefix('"')?;
        Some(value.split('"').next()?.replace("\\/", "/").replace("\\\\", "/"))
    };
    text.split("\"image\"").skip(1).filter_map(name).collect()
}

fn in_xml(text: &str) -> Vec<String> {
    let name = |after: &str| {
        let tag = after.strip_prefix(char::is_whitespace)?.split('<').next()?;
        let value = tag.split_once("source")?.1.trim_start().strip_prefix('=')?.trim_start();
        let quote = value.chars().next()?;
        let name = value.split(quote).nth(1)?;
        Some(name.replace("&apos;", "'").replace("&amp;", "&"))
    };
    text.split("<image").skip(1).filter_map(name).collect()
}
