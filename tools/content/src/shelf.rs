//! Converts the files of one game.

use std::collections::HashMap;
use std::path::Path;

use pockstep::pack::Manifest;
use pockstep_index::{Kind, strings};

use crate::assemble::{Assembler, Words};
use crate::names::{self, Named};
use crate::settings::Settings;
use crate::sheet::{self, Numbering};
use crate::{Error, font, map, music, sound, table};

/// One game's directory, as it is filled.
#[derive(Clone)]
pub(crate) struct Shelf {
    pub(crate) directory: Vec<u32>,
    numbering: Numbering,
}

impl Shelf {
    /// A shelf with only the blank id, whose place is past the end of any pack.
    pub(crate) fn new() -> Self {
        Self { directory: vec![u32::MAX], numbering: Numbering::default() }
    }

    pub(crate) fn add(
        &mut self,
        manifest: &Manifest,
        folder: &Path,
        assembler: &mut Assembler,
    ) -> Result<(), Error> {
        let names = names::number(manifest, folder, self.directory.len())?;
        let settings = Settings::read(folder, &names)?;
        let texts = match names.iter().find(|named| named.entry.kind == Kind::Text) {
            Some(named) => strings::read(&folder.join(&named.entry.file))?,
            None => Vec::new(),
        };
        let texts: HashMap<_, _> =
            texts.into_iter().map(|text| (format!("text.{}", text.key), text.text)).collect();

        for Named { entry, shape, .. } in &names {
            let (path, settings) = (&folder.join(&entry.file), &settings.of(entry));
            let item = match (entry.kind, shape) {
                (_, Some(shape)) => table::convert(path, shape, &names)?,
                (Kind::Sprite, _) => sheet::convert(path, settings, &mut self.numbering)?,
                (Kind::Palette, _) => sheet::convert_palette(path, &mut self.numbering)?,
                (Kind::Map, _) => map::convert(path, settings)?,
                (Kind::Font, _) => font::convert(path, settings)?,
                (Kind::Sound, _) => sound::convert(path)?,
                (Kind::Music, _) => music::convert(path)?,
                (Kind::Text | Kind::Table | Kind::Emitter, None) => {
                    text_item(texts.get(&entry.name).map_or("", String::as_str))
                }
            };
            self.directory.push(assembler.add_item(item));
        }
        Ok(())
    }
}

fn text_item(text: &str) -> Vec<u32> {
    let mut item = Words(vec![text.len() as u32]);
    item.add(text.as_bytes());
    item.0
}
