//! The maps that a series is played on, and the content that holds them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, absolute};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use pockstep::level::LevelId;
use pockstep::pack::FIRST_GAME_ID;
use pockstep::prelude::*;
use pockstep::table::Name;
use pockstep_strategy::mission::Stage;
use quick_xml::escape::{escape, unescape};
use rts::{CONTENT, art};
use tempfile::TempDir;

use crate::text;

const SIDE_CELLS: i32 = 64;
pub(super) const SIDE_PX: i32 = SIDE_CELLS * 16;

/// One map, in its content.
#[derive(Clone)]
pub(super) struct Map {
    pub(super) name: String,
    pub(super) pack: Pack,
    /// How each name in the content is spelt.
    pub(super) words: Arc<HashMap<Name, String>>,
    /// Its place among the maps of skirmish.
    pub(super) arena: u8,
}

/// One map or more.
pub(crate) struct Maps {
    pub(crate) pack: Pack,
    maps: Vec<Map>,
    /// MoonGate's content, if it had to be changed.
    content: Option<TempDir>,
}

impl Maps {
    /// The map with this name, the one in this file, or else every skirmish map.
    pub(super) fn choose(choice: Option<&Path>) -> Result<Self> {
        let Some(choice) = choice else { return Self::shipped() };
        if choice.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx")) {
            let maps = Self::file(choice)?;
            maps.check(choice)?;
            return Ok(maps);
        }
        let mut maps = Self::shipped()?;
        let names = maps.maps.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ");
        let name = choice.to_string_lossy().replace(['-', ' '], "_");
        maps.maps.retain(|map| map.name.eq_ignore_ascii_case(&name));
        ensure!(
            !maps.maps.is_empty(),
            "there is no map {choice:?}\nhelp: name a .tmx file, or one of: {names}"
        );
        Ok(maps)
    }

    fn shipped() -> Result<Self> {
        Ok(Self::build(None)?)
    }

    /// A Tiled map, which takes the first skirmish map's place in a copy of the content.
    pub(crate) fn file(path: &Path) -> Result<Self> {
        let (text, content) = (anchored(&text::read(path)?, path)?, TempDir::new()?);
        copy_folder(&pockstep_index::source::locate(CONTENT.folder), content.path())?;
        let first = format!("stages/{}.tmx", Self::shipped()?.maps[0].name);
        fs::write(content.path().join(&first), text)?;
        let mut maps = Self::build(Some(content.path())).map_err(|mut error| {
            if error.file.ends_with(&first) {
                error.file = path.into();
            }
            error
        })?;
        maps.maps.truncate(1);
        maps.maps[0].name = path.display().to_string();
        Ok(Self { content: Some(content), ..maps })
    }

    fn build(folder: Option<&Path>) -> Result<Self, pockstep_content::Error> {
        let (pack, words) = pockstep_content::build_with_words(&CONTENT, folder)?;
        let words = Arc::new(words);
        let maps = (0..).zip(pack.table(art::CAMPAIGN).arenas.iter()).map(|(arena, &stage)| {
            let mut ids = (FIRST_GAME_ID..).zip(CONTENT.ids);
            let listed = ids.find(|&(index, _)| LevelId::from_index(index) == stage);
            let name = listed.map_or("", |(_, it)| it.name).into();
            Map { name, pack, words: words.clone(), arena }
        });
        Ok(Self { pack, maps: maps.collect(), content: None })
    }

    /// How a name in the content is spelt.
    pub(crate) fn word(&self, name: Name) -> Option<&str> {
        self.maps.first()?.words.get(&name).map(String::as_str)
    }

    /// The id of one of them.
    pub(crate) fn stage(&self, number: usize) -> LevelId<Stage> {
        let arenas = &self.pack.table(art::CAMPAIGN).arenas;
        *arenas.get(self.maps[number].arena.into()).expect("it was found there")
    }

    fn check(&self, path: &Path) -> Result<()> {
        let (stage, file) = (self.pack.level(self.stage(0)), path.display());
        if stage.size() != Point::new_equal(SIDE_PX) {
            let Point { x, y } = stage.size();
            bail!("{file} is {x}x{y} pixels\nhelp: make it {SIDE_CELLS}x{SIDE_CELLS} tiles of 16");
        }
        for home in ["start1", "start2"] {
            ensure!(
                stage.places.iter().any(|place| place.name == Name::of(home)),
                "{file} has no home `{home}`\nhelp: put a point of that name in the layer `places`"
            );
        }
        Ok(())
    }

    pub(super) fn in_turn(&self, turn: u32) -> Map {
        self.maps[turn as usize % self.maps.len()].clone()
    }

    /// Writes the content that the replays need, unless it is MoonGate's own.
    pub(super) fn keep_content(&self, folder: &Path) -> Result<()> {
        self.content.iter().try_for_each(|content| copy_folder(content.path(), folder))
    }
}

/// The text of the map at `path`, with a whole path for each file beside it that it names. Any
/// other is looked for among MoonGate's maps.
fn anchored(text: &str, path: &Path) -> Result<String> {
    let folder = absolute(path)?.with_file_name("");
    let (mut whole, mut is_path) = (String::new(), false);
    for piece in text.split_inclusive('"') {
        let value = piece.strip_suffix('"').filter(|_| is_path).and_then(|it| unescape(it).ok());
        match value.map(|it| folder.join(it.replace('\\', "/"))).filter(|it| it.is_file()) {
            Some(file) => whole += &format!("{}\"", escape(file.to_string_lossy())),
            None => whole += piece,
        }
        is_path = piece.ends_with("source=\"") || piece.ends_with("template=\"");
    }
    Ok(whole)
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    let failure = || format!("cannot copy {} to {}", from.display(), to.display());
    if !from.is_dir() {
        return fs::read(from).and_then(|bytes| fs::write(to, bytes)).with_context(failure);
    }
    fs::create_dir_all(to).and_then(|()| from.read_dir()).with_context(failure)?.try_for_each(
        |it| {
            let name = it.with_context(failure)?.file_name();
            copy_folder(&from.join(&name), &to.join(name))
        },
    )
}
