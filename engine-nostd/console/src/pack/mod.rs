//! The pack: a game's content as one read-only block, looked up by typed id.
//!
//! [`content!`](crate::content) declares the ids, the tool builds the pack, and a game reaches it
//! through [`Tick::content`](crate::Tick::content) and [`Frame::content`](crate::Frame::content).
//!
//! ```
//! use pockstep::prelude::*;
//!
//! pockstep::content!(mod art);
//!
//! /// Whether an animation that began `age` ago has been played through.
//! fn is_over(content: &Pack, sheet: SpriteId, age: Ticks) -> bool {
//!     age >= content.duration(sheet)
//! }
//!
//! # fn main() {
//! // An id is plain data, so a world can hold one.
//! let (cursor, label): (SpriteId, TextId) = (art::CURSOR, art::text::PAUSED);
//! assert!(cursor != SpriteId::BLANK && label != art::text::RESUME);
//! # }
//! ```

#[doc(hidden)]
pub mod format;
mod ids;
mod language;

pub use ids::{FontId, MapId, MusicId, PaletteId, ScriptId, SoundId, SpriteId, TableId, TextId};
pub use language::Language;

use crate::table::{self, Shape};
use crate::{Table, engine};
use format::{Header, Shelf};

/// The id that follows the engine's own.
#[doc(hidden)]
pub const FIRST_GAME_ID: u16 = 1 + engine::CONTENT.ids.len() as u16;

/// What `content!` knows of a content folder. The tool builds a pack from it.
#[derive(Debug)]
pub struct Manifest {
    /// The game's name, under which its saves are kept: its crate's, or its folder's.
    pub name: &'static str,
    #[doc(hidden)]
    pub folder: &'static str,
    #[doc(hidden)]
    pub ids: &'static [Listed],
    #[doc(hidden)]
    pub games: &'static [&'static Manifest],
    /// A hash of the Rust files of the crate.
    #[doc(hidden)]
    pub source_hash: u64,
}

impl Manifest {
    /// A hash of the source of the game, of the games that it launches, and of the console.
    #[doc(hidden)]
    pub fn code_hash(&self) -> u64 {
        let games = self.games.iter().map(|game| game.code_hash());
        let own = self.source_hash ^ engine::CONTENT.source_hash.rotate_left(1);
        games.fold(own, |hash, game| hash.rotate_left(7) ^ game)
    }
}

/// One id of a [`Manifest`].
#[doc(hidden)]
#[derive(Debug)]
pub struct Listed {
    pub kind: &'static str,
    pub name: &'static str,
    pub shape: Option<&'static Shape>,
}

/// One game's content.
#[derive(Clone, Copy)]
pub struct Pack {
    words: &'static [u32],
    directory: &'static [u32],
    /// A number, not a reference: a pack is copied often, and the GBA calls out to copy a longer one.
    shelf: u8,
    language: Language,
}

impl Pack {
    /// The table `id`. The look-up costs a few dozen cycles, so hoist it out of hot loops.
    ///
    /// # Panics
    /// If the id is blank, or another game's.
    #[inline]
    pub fn table<T: Table>(&self, id: TableId<T>) -> &'static T {
        self.try_table(id).expect("this id names no table of its type")
    }

    /// The table `id`, unless the id is blank, as one that a file left out is.
    #[inline]
    pub fn try_table<T: Table>(&self, id: TableId<T>) -> Option<&'static T> {
        table::view(bytemuck::cast_slice(self.item(id.0)))
    }

    /// Opens a pack that the tool built. Words past its end are ignored.
    #[doc(hidden)]
    pub fn new(words: &'static [u32]) -> Option<Self> {
        let header: &Header = format::head(words)?;
        let words = words.get(..header.length_words as usize)?;
        (header.magic == format::MAGIC).then(|| Self::on_shelf(words, 0))?
    }

    /// A hash of everything in the pack.
    #[doc(hidden)]
    pub fn hash(&self) -> u64 {
        format::head::<Header>(self.words).map_or(0, |header| bytemuck::cast(header.hash))
    }

    /// The whole pack, which is what a handheld image carries.
    #[doc(hidden)]
    pub fn words(&self) -> &'static [u32] {
        self.words
    }

    /// The place of each item's length in [`words`](Self::words).
    #[cfg(pockstep_gba)]
    pub(crate) fn directory(&self) -> &'static [u32] {
        self.directory
    }

    /// Which game's content this is: 0 for the cartridge's own, then the games in its slot.
    pub(crate) fn shelf(&self) -> u8 {
        self.shelf
    }

    /// The content on another shelf of the same pack.
    #[doc(hidden)]
    pub fn other_shelf(&self, number: u8) -> Option<Self> {
        Some(Self::on_shelf(self.words, number)?.in_language(self.language))
    }

    /// A hash of the game's name.
    pub(crate) fn game(&self) -> u32 {
        find_shelf(self.words, self.shelf).map_or(0, |shelf| shelf.name_hash)
    }

    /// The words of the item with this index; none for a blank or unknown one.
    #[inline(always)]
    pub(crate) fn item(&self, index: u16) -> &'static [u32] {
        let Some(&at) = self.directory.get(usize::from(index)) else { return &[] };
        match self.words.get(at as usize..) {
            Some([length, rest @ ..]) => rest.get(..*length as usize).unwrap_or(&[]),
            _ => &[],
        }
    }

    fn on_shelf(words: &'static [u32], number: u8) -> Option<Self> {
        let shelf = find_shelf(words, number)?;
        let directory = words.get(shelf.directory_at as usize..)?.get(..shelf.ids as usize)?;
        Some(Self { words, directory, shelf: number, language: Language::ENGLISH })
    }
}

fn find_shelf(words: &[u32], number: u8) -> Option<&Shelf> {
    let (header, shelves) = format::split::<Header>(words)?;
    format::list(shelves, header.shelves as usize)?.get(usize::from(number))
}
