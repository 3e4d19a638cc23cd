//! What the fuzz targets need: a build that is quick, and that leaks no pack.

use std::path::Path;

use pockstep::pack::Manifest;

use crate::Error;
use crate::assemble::Assembler;
use crate::shelf::Shelf;

thread_local! {
    static ENGINE: (Shelf, Assembler) = {
        let (mut shelf, mut assembler) = (Shelf::new(), Assembler::default());
        let manifest = &pockstep::engine::CONTENT;
        shelf.add(manifest, manifest.folder.as_ref(), &mut assembler).expect("it is sound");
        (shelf, assembler)
    };
}

/// The words of the pack of one game, whose files are in `folder`.
pub fn build(manifest: &Manifest, folder: &Path) -> Result<Vec<u32>, Error> {
    let (mut shelf, mut assembler) = ENGINE.with(Clone::clone);
    shelf.add(manifest, folder, &mut assembler)?;
    assembler.add_shelf(manifest.name, shelf.directory);
    Ok(assembler.finish())
}
