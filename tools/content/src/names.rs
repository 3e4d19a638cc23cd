//! The ids of one folder, for tables to name.

use std::collections::HashMap;
use std::path::Path;

use pockstep::Table;
use pockstep::pack::Manifest;
use pockstep::particles::Emitter;
use pockstep::table::Shape;
use pockstep_index::{Entry, Kind};

use crate::Error;

/// A file, or a string, with its id.
pub(crate) struct Named {
    pub(crate) entry: Entry,
    pub(crate) id: u16,
    /// The type of a table.
    pub(crate) shape: Option<&'static Shape>,
}

/// The entries of `folder`, numbered from `first`: those that the game was compiled with in their
/// order, and then any new ones.
pub(crate) fn number(
    manifest: &Manifest,
    folder: &Path,
    first: usize,
) -> Result<Vec<Named>, Error> {
    let mut entries = pockstep_index::scan(folder)?;
    let known: HashMap<_, _> =
        manifest.ids.iter().enumerate().map(|(i, id)| (id.name, i)).collect();
    let place = |entry: &Entry| known.get(entry.name.as_str()).copied();
    // The game has no type for a new table, so it cannot read one.
    entries.retain(|entry| entry.kind != Kind::Table || place(entry).is_some());
    entries.sort_by_key(|entry| place(entry).unwrap_or(usize::MAX));

    for (index, id) in manifest.ids.iter().enumerate() {
        let fits = |entry: &&Entry| entry.name == id.name && format!("{:?}", entry.kind) == id.kind;
        if entries.get(index).filter(fits).is_none() {
            let (kind, name) = (id.kind.to_lowercase(), id.name);
            let problem = format!("has no {kind} `{name}`, which the game was compiled with");
            return Err(Error::new(folder, problem, "put it back, or compile the game again"));
        }
    }
    if first + entries.len() > usize::from(u16::MAX) {
        let problem = format!("defines {} ids; a game can have 65,000", entries.len());
        return Err(Error::new(folder, problem, "remove some files or strings"));
    }
    // A new level has the type of the known ones beside it, so a map needs no compiler.
    let beside = |entry: &Entry| Path::new(&entry.file).parent().map(Path::to_owned);
    let levels = entries.iter().zip(manifest.ids).filter(|(entry, _)| entry.kind == Kind::Level);
    let levels: HashMap<_, _> = levels.map(|(entry, id)| (beside(entry), id.shape)).collect();
    let named = entries.into_iter().enumerate().map(|(index, entry)| Named {
        id: (first + index) as u16,
        shape: match entry.kind {
            Kind::Emitter => Some(&Emitter::SHAPE),
            Kind::Level if place(&entry).is_none() => {
                levels.get(&beside(&entry)).copied().flatten()
            }
            _ => manifest.ids.get(index).and_then(|id| id.shape),
        },
        entry,
    });
    Ok(named.collect())
}

/// The remedy for a word that is none of `choices`: the nearest of them, or else a list.
pub(crate) fn suggest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices: Vec<&str> = choices.into_iter().collect();
    // Comparing costs the product of the lengths, and no name is this long.
    let word: String = word.to_lowercase().chars().take(64).collect();
    let distance = |choice: &&str| strsim::osa_distance(&word, &choice.to_lowercase());
    match choices.iter().copied().min_by_key(distance) {
        Some(nearest) if distance(&nearest) <= 1 + nearest.len() / 4 => {
            format!("did you mean `{nearest}`?")
        }
        Some(_) if choices.len() <= 24 => format!("use one of `{}`", choices.join("`, `")),
        _ => "check the spelling, or remove it".into(),
    }
}
