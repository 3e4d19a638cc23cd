//! Converts the files of one game.

use std::path::Path;

use pockstep::pack::Manifest;
use pockstep_index::Kind;

use crate::assemble::Assembler;
use crate::names::{self, Named, Names};
use crate::settings::Settings;
use crate::sheet::{self, Numbering};
use crate::texts::{Letters, Texts};
use crate::{Error, font, map, music, sound, table};

/// One game's directory, as it is filled.
#[derive(Clone)]
pub(crate) struct Shelf {
    pub(crate) directory: Vec<u32>,
    numbering: Numbering,
    letters: Letters,
}

impl Shelf {
    /// A shelf with only the blank id, whose place is past the end of any pack.
    pub(crate) fn new() -> Self {
        Self {
            directory: vec![u32::MAX],
            numbering: Numbering::default(),
            letters: Letters::default(),
        }
    }

    pub(crate) fn add(
        &mut self,
        manifest: &Manifest,
        folder: &Path,
        assembler: &mut Assembler,
    ) -> Result<Names, Error> {
        let names = names::number(manifest, folder, self.directory.len())?;
        let settings = Settings::read(folder, &names)?;
        let texts = Texts::read(folder, &names)?;

        // The tags of one file are converted together, so that it is read once.
        let same_sheet =
            |a: &Named, b: &Named| a.entry.kind == Kind::Sprite && a.entry.file == b.entry.file;
        for run in names.chunk_by(same_sheet) {
            let Named { entry, shape, .. } = &run[0];
            let (path, settings) = (&folder.join(&entry.file), &settings.of(entry));
            let item = match (entry.kind, shape) {
                (Kind::Level, _) => crate::tiled::convert(path, settings, *shape, &names)?.item,
                (Kind::Script, _) => crate::script::convert(folder, entry, &names)?,
                (_, Some(shape)) => table::convert(path, shape, &names)?,
                (Kind::Sprite, _) => {
                    let tags: Vec<_> = run.iter().map(|named| named.entry.tag()).collect();
                    let sheets = sheet::convert(path, &tags, settings, &mut self.numbering)?;
                    self.directory.extend(sheets.into_iter().map(|it| assembler.add_item(it)));
                    continue;
                }
                (Kind::Palette, _) => sheet::convert_palette(path, &mut self.numbering)?,
                (Kind::Map, _) => map::convert(path, settings)?,
                (Kind::Font, _) => font::convert(path, settings)?,
                (Kind::Sound, _) => sound::convert(path)?,
                (Kind::Music, _) => music::convert(path)?,
                (Kind::Text | Kind::Table | Kind::Emitter, None) => texts.item(&entry.name),
            };
            if entry.kind == Kind::Font {
                self.letters.add_font(&item);
            }
            self.directory.push(assembler.add_item(item));
        }
        texts.check_letters(&self.letters).map(|()| names)
    }
}
