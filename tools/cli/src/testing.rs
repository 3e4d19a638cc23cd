//! What the unit tests share.

use std::path::Path;

use pockstep::Game;

use crate::{Cartridge, Code};

// There is no such folder, so the pack holds only the engine's own content.
pockstep::content!(mod art in "no-content");

/// A game that only the desktop can run, with its replays under `folder`.
pub(crate) fn cartridge<G: Game + 'static>(folder: &Path) -> Cartridge {
    Cartridge::new::<G>(
        "toy",
        "Toy",
        &CONTENT,
        Code { package: "", folder: folder.into(), type_path: "" },
    )
}
