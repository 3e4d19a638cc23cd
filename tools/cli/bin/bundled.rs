//! The games that come with Pockstep.

use std::path::Path;

use collection::Collection;
use pockstep_cli::{Cartridge, Code};
use pockstep_examples::gallery::{self, Gallery};
use pockstep_examples::moth::{self, Moth};
use shooter::{Pilot, Shooter};

/// Every game, the default first.
pub fn cartridges() -> Vec<Cartridge> {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("games");
    let code = |folder, package, type_path| Code { folder: games.join(folder), package, type_path };
    let launcher = code("collection", "collection", "collection::Collection");
    let shooter = code("shooter", "shooter", "shooter::Shooter");
    let moth = code("examples", "pockstep-examples", "pockstep_examples::moth::Moth");
    let gallery = code("examples", "pockstep-examples", "pockstep_examples::gallery::Gallery");
    vec![
        Cartridge::new::<Collection>("collection", "Pockstep", &collection::CONTENT, launcher),
        Cartridge::new::<Shooter>("shooter", "Space Adventures", &shooter::CONTENT, shooter)
            .with_bot::<Shooter, Pilot>(),
        Cartridge::new::<Moth>("moth", "Moth", &moth::CONTENT, moth)
            .with_replays_in("replays/moth"),
        Cartridge::new::<Gallery>("gallery", "Gallery", &gallery::CONTENT, gallery)
            .with_replays_in("replays/gallery"),
    ]
}
