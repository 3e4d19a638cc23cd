//! The games that come with Pockstep.

use adventure::{LanternIsle, Wayfarer};
use collection::Collection;
use pockstep_cli::{Cartridge, Code};
use pockstep_examples::asteroids::{self, Asteroids};
use pockstep_examples::balls::{self, Balls};
use pockstep_examples::gallery::{self, Gallery};
use pockstep_examples::life::{self, Life};
use pockstep_examples::moth::{self, Moth};
use pockstep_examples::planets::{self, Planets};
use pockstep_examples::platformer::{self, Platformer};
use rts::{General, MoonGate};
use shooter::{Pilot, Shooter};
use tilezero::{Challenger, TileZero};

/// Every game, the default first.
pub fn cartridges() -> Vec<Cartridge> {
    let games = pockstep_index::source::engine_folder().join("games");
    let code = |folder, package, type_path| Code { folder: games.join(folder), package, type_path };
    let launcher = code("collection", "collection", "collection::Collection");
    let shooter = code("shooter", "shooter", "shooter::Shooter");
    let isle = code("adventure", "adventure", "adventure::LanternIsle");
    let moon = code("rts", "rts", "rts::MoonGate");
    let tiles = code("tilezero", "tilezero", "tilezero::TileZero");
    let moth = code("examples", "pockstep-examples", "pockstep_examples::moth::Moth");
    let gallery = code("examples", "pockstep-examples", "pockstep_examples::gallery::Gallery");
    let example = |type_path| code("examples", "pockstep-examples", type_path);
    let life = example("pockstep_examples::life::Life");
    let balls = example("pockstep_examples::balls::Balls");
    let asteroids = example("pockstep_examples::asteroids::Asteroids");
    let planets = example("pockstep_examples::planets::Planets");
    let platformer =
        code("examples", "pockstep-examples", "pockstep_examples::platformer::Platformer");
    vec![
        Cartridge::new::<Collection>("collection", "Pockstep", &collection::CONTENT, launcher),
        Cartridge::new::<Shooter>("shooter", "Space Adventures", &shooter::CONTENT, shooter)
            .with_bot::<Shooter, Pilot>(),
        Cartridge::new::<LanternIsle>("adventure", "Lantern Isle", &adventure::CONTENT, isle)
            .with_bot::<LanternIsle, Wayfarer>(),
        Cartridge::new::<MoonGate>("rts", "MoonGate", &rts::CONTENT, moon)
            .with_bot::<MoonGate, General>(),
        Cartridge::new::<TileZero>("tilezero", "TileZero", &tilezero::CONTENT, tiles)
            .with_bot::<TileZero, Challenger>(),
        Cartridge::new::<Moth>("moth", "Moth", &moth::CONTENT, moth)
            .with_replays_in("replays/moth"),
        Cartridge::new::<Gallery>("gallery", "Gallery", &gallery::CONTENT, gallery)
            .with_replays_in("replays/gallery"),
        Cartridge::new::<Platformer>("platformer", "Brookside", &platformer::CONTENT, platformer)
            .with_replays_in("replays/platformer"),
        Cartridge::new::<Life>("life", "Life", &life::CONTENT, life)
            .with_replays_in("replays/life"),
        Cartridge::new::<Balls>("balls", "Balls", &balls::CONTENT, balls)
            .with_replays_in("replays/balls"),
        Cartridge::new::<Asteroids>("asteroids", "Asteroids", &asteroids::CONTENT, asteroids)
            .with_replays_in("replays/asteroids"),
        Cartridge::new::<Planets>("planets", "Planets", &planets::CONTENT, planets)
            .with_replays_in("replays/planets"),
    ]
}
