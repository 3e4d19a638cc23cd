//! Turns a content folder into a pack.
//!
//! The same files give the same bytes on every host. docs/content.md describes the files.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! pockstep::content!(mod art in "../../games/examples/content/moth");
//!
//! # fn main() {
//! let pack = pockstep_content::build(&CONTENT, None).unwrap();
//! assert!(pack.frames(art::MOTH) > 0);
//! # }
//! ```

mod animation;
mod aseprite;
mod assemble;
mod check;
mod font;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
mod map;
mod music;
mod names;
mod picture;
#[doc(hidden)]
pub mod preview;
mod quantize;
mod script;
mod settings;
mod sheet;
mod shelf;
mod sound;
mod table;
mod texts;
mod tiled;
mod tree;

use std::collections::HashMap;
use std::path::Path;

use pockstep::Pack;
use pockstep::pack::Manifest;
use pockstep::table::Name;
pub use pockstep_index::Error;
use pockstep_index::source::locate;

use assemble::Assembler;
use shelf::Shelf;

/// Builds the pack of a game, or of a launcher and its games. With `folder`, the game's own files
/// are read from there instead of from where it was compiled.
///
/// A console borrows its pack for good, so the pack is never freed: build it once.
pub fn build(manifest: &Manifest, folder: Option<&Path>) -> Result<Pack, Error> {
    build_with_words(manifest, folder).map(|(pack, _)| pack)
}

/// Like [`build`], with the word that each of the game's own [`Name`]s was written as.
pub fn build_with_words(
    manifest: &Manifest,
    folder: Option<&Path>,
) -> Result<(Pack, HashMap<Name, String>), Error> {
    if let Some(folder) = folder.filter(|folder| !folder.is_dir()) {
        return Err(Error::new(folder, "is not a folder", "name a game's content folder"));
    }
    let mut assembler = Assembler::default();
    let mut engine = Shelf::new();
    let engine_manifest = &pockstep::engine::CONTENT;
    engine.add(engine_manifest, &locate(engine_manifest.folder), &mut assembler)?;

    let own = (manifest, folder.map_or_else(|| locate(manifest.folder), Path::to_owned));
    let games = manifest.games.iter().map(|&game| (game, locate(game.folder)));
    let mut shelves = Vec::new();
    for (manifest, folder) in std::iter::once(own).chain(games) {
        let mut shelf = engine.clone();
        let names = shelf.add(manifest, &folder, &mut assembler)?;
        shelves.push((folder, names));
        assembler.add_shelf(manifest.name, shelf.directory);
    }
    let pack = Pack::new(assembler.finish().leak()).expect("the assembler writes a valid pack");
    for (content, (folder, names)) in (0..).map_while(|it| pack.other_shelf(it)).zip(&shelves) {
        check::run(&content, folder, names)?;
    }
    Ok((pack, shelves.swap_remove(0).1.spellings.into_inner()))
}
