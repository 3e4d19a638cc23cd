//! The ids of one folder, for tables to name.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use pockstep::Table;
use pockstep::pack::Manifest;
use pockstep::particles::Emitter;
use pockstep::table::{Name, Shape, Site};
use pockstep_index::{Entry, Kind, normalise};

use crate::Error;

/// With the engine's own, they are numbered in 16 bits.
const MAX_IDS: usize = 65_000;

/// A file, or a string, with its id.
pub(crate) struct Named {
    pub(crate) entry: Entry,
    pub(crate) id: u16,
    /// The type of a table.
    pub(crate) shape: Option<&'static Shape>,
}

/// A command's place and name, and those of its arguments that are written out.
pub(crate) type Use = (Site, &'static str, Vec<Option<i32>>);

/// A folder's ids, and what its files have said so far.
#[derive(Default)]
pub(crate) struct Names {
    ids: Vec<Named>,
    /// Where each name is among them.
    places: HashMap<String, usize>,
    /// The commands of the first compiled script in each top folder.
    hosts: HashMap<Option<String>, &'static Shape>,
    pub(crate) spellings: RefCell<HashMap<Name, String>>,
    pub(crate) calls: RefCell<Vec<Use>>,
}

impl Names {
    fn new(ids: Vec<Named>) -> Self {
        let places = ids.iter().map(|named| named.entry.name.clone()).zip(0..).collect();
        let scripts = ids.iter().rev().filter(|named| named.entry.kind == Kind::Script);
        let hosts = scripts.filter_map(|it| Some((top_folder(&it.entry), it.shape?))).collect();
        Self { ids, places, hosts, ..Self::default() }
    }

    /// The file or the string whose entry has this name.
    pub(crate) fn named(&self, name: &str) -> Option<&Named> {
        self.places.get(name).map(|&place| &self.ids[place])
    }

    /// The commands of a script. One that is newer than the game has those of the scripts beside it.
    pub(crate) fn host(&self, script: &Entry) -> Option<&'static Shape> {
        self.named(&script.name)?.shape.or_else(|| self.hosts.get(&top_folder(script)).copied())
    }

    /// The name that `word` is, or what is wrong with it and the remedy.
    pub(crate) fn spell(&self, word: &str) -> Result<Name, (String, String)> {
        let (word, mut spellings) = (normalise(word), self.spellings.borrow_mut());
        if word.is_empty() || word.contains(',') {
            return Err(("which is not one name".into(), "write one word".into()));
        }
        match spellings.entry(Name::of(&word)).or_insert_with(|| word.clone()) {
            known if *known == word => Ok(Name::of(&word)),
            other => Err((format!("whose hash is that of `{other}`"), "rename one of them".into())),
        }
    }
}

impl std::ops::Deref for Names {
    type Target = [Named];

    fn deref(&self) -> &[Named] {
        &self.ids
    }
}

fn top_folder(entry: &Entry) -> Option<String> {
    entry.file.split_once('/').map(|(folder, _)| folder.into())
}

/// The name of the file at `path`.
pub(crate) fn stem(path: &Path) -> Name {
    Name::of(&normalise(&path.file_stem().unwrap_or_default().to_string_lossy()))
}

/// The entries of `folder`, numbered from `first`: those that the game was compiled with in their
/// order, and then any new ones.
pub(crate) fn number(manifest: &Manifest, folder: &Path, first: usize) -> Result<Names, Error> {
    let mut entries = pockstep_index::scan(folder)?;
    let known: HashMap<_, _> =
        manifest.ids.iter().enumerate().map(|(i, id)| (id.name, i)).collect();
    let place = |entry: &Entry| known.get(entry.name.as_str()).copied();
    let typed = entries.iter().filter_map(|it| Some((it, manifest.ids[place(it)?].shape?)));
    let typed: Vec<_> = typed.map(|(entry, shape)| (entry.clone(), shape)).collect();
    // All the new files of one kind in one folder get the same answer.
    let mut answers = HashMap::new();
    let mut inherited = |entry: &Entry| {
        let key = (entry.kind as u8, Path::new(&entry.file).parent().map(Path::to_owned));
        *answers.entry(key).or_insert_with(|| {
            entry.inherited(typed.iter().map(|(other, shape)| (other, shape.name, *shape)))
        })
    };
    // The game cannot read a new table that has no type.
    entries.retain(|it| it.kind != Kind::Table || place(it).is_some() || inherited(it).is_some());
    entries.sort_by_key(|entry| place(entry).unwrap_or(usize::MAX));

    for (index, id) in manifest.ids.iter().enumerate() {
        let fits = |entry: &&Entry| entry.name == id.name && format!("{:?}", entry.kind) == id.kind;
        if entries.get(index).filter(fits).is_none() {
            let (kind, name) = (id.kind.to_lowercase(), id.name);
            let problem = format!("has no {kind} `{name}`, which the game was compiled with");
            return Err(Error::new(folder, problem, "put it back, or compile the game again"));
        }
    }
    if entries.len() > MAX_IDS {
        let problem = format!("defines {} ids; a game can have 65,000", entries.len());
        return Err(Error::new(folder, problem, "remove some files or strings"));
    }
    let named = entries.into_iter().enumerate().map(|(index, entry)| Named {
        id: (first + index) as u16,
        shape: match entry.kind {
            Kind::Emitter => Some(&Emitter::SHAPE),
            Kind::Level | Kind::Table if place(&entry).is_none() => inherited(&entry),
            _ => manifest.ids.get(index).and_then(|id| id.shape),
        },
        entry,
    });
    Ok(Names::new(named.collect()))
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
