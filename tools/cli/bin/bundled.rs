//! The games that come with Pockstep.

use std::path::Path;

use pockstep_cli::{Cartridge, Code};
use pockstep_examples::moth;

/// Every game, the default first.
pub fn cartridges() -> Vec<Cartridge> {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("games");
    let examples = games.join("examples");
    let example = |type_path| Code { package: "pockstep-examples", folder: &examples, type_path };
    vec![
        Cartridge::new::<moth::Moth>(
            "moth",
            "Moth",
            &moth::CONTENT,
            example("pockstep_examples::moth::Moth"),
        )
        .with_replays_in("replays/moth"),
    ]
}
