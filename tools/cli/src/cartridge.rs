//! What the tool needs to know of a game.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use pockstep::bot::{Bot, Goal};
use pockstep::logging::Routes;
use pockstep::pack::Manifest;
use pockstep::target::Storage;
use pockstep::{Game, Pack};
use pockstep_desktop::replay::{Error, Replay};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_images::GameCrate;

use crate::record;

/// Where a game's code is, so that the tool can compile it for a handheld.
#[derive(Clone, Debug)]
pub struct Code {
    /// The package's name, such as `pockstep-examples`.
    pub package: &'static str,
    /// The folder that holds its `Cargo.toml`.
    pub folder: PathBuf,
    /// A public path to the game's type, such as `pockstep_examples::moth::Moth`.
    pub type_path: &'static str,
}

/// Plays a game with its bot.
type Recording = fn(&Cartridge, Goal) -> Result<Replay>;

/// One game, with its type erased.
pub struct Cartridge {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) code: GameCrate,
    pub(crate) replays: PathBuf,
    pub(crate) log: Routes,
    pub(crate) bot: Option<Recording>,
    pub(crate) power_on: fn(Pack, Box<dyn Storage>) -> Box<dyn AnyMachine>,
    pub(crate) content: &'static Manifest,
    pack: OnceLock<Pack>,
}

impl Cartridge {
    /// Game `G`, which commands call `name` and players see as `title`. Its replays are in
    /// `replays/` beside its `Cargo.toml`.
    pub fn new<G: Game + 'static>(
        name: &'static str,
        title: &'static str,
        content: &'static Manifest,
        code: Code,
    ) -> Self {
        let Code { package, folder, type_path } = code;
        Self {
            name,
            title,
            code: GameCrate {
                package: package.into(),
                folder: folder.clone(),
                type_path: type_path.into(),
            },
            replays: folder.join("replays"),
            log: G::LOG,
            bot: None,
            power_on: |pack, storage| Box::new(Machine::<G>::power_on(pack, storage)),
            content,
            pack: OnceLock::new(),
        }
    }

    /// The same game, with `B` to record its replays.
    pub fn with_bot<G: Game + 'static, B: Bot<G>>(self) -> Self {
        Self { bot: Some(record::with_bot::<G, B>), ..self }
    }

    /// The same game, with its replays in `folder`, which is relative to its `Cargo.toml`.
    pub fn with_replays_in(self, folder: impl AsRef<Path>) -> Self {
        Self { replays: self.code.folder.join(folder), ..self }
    }

    /// The same game, with its content already built. `dist` makes programs so.
    #[doc(hidden)]
    pub fn with_pack(self, words: &'static [u8]) -> Self {
        let words = words.as_chunks().0.iter().copied().map(u32::from_le_bytes);
        let pack = Pack::new(words.collect::<Vec<_>>().leak()).expect("the tool wrote the pack");
        Self { pack: pack.into(), ..self }
    }

    /// What commands call it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether `record` can make its replays.
    pub fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// Where the replay for `goal` is kept.
    pub fn replay_path(&self, goal: Goal) -> PathBuf {
        self.replays.join(match goal {
            Goal::Full => "full.replay",
            Goal::Busiest => "busiest.replay",
        })
    }

    /// Its content, which is converted at the first call.
    pub fn pack(&self) -> Result<Pack> {
        if let Some(&pack) = self.pack.get() {
            return Ok(pack);
        }
        let pack = pockstep_content::build(self.content, None)?;
        Ok(*self.pack.get_or_init(|| pack))
    }

    /// Its content, converted from `folder` instead of its own.
    #[doc(hidden)]
    pub fn pack_from(&self, folder: &Path) -> Result<Pack> {
        let help = "name a copy of the game's content folder";
        ensure!(folder.is_dir(), Error::new(folder, "is not a folder", help));
        Ok(pockstep_content::build(self.content, Some(folder))?)
    }

    /// Starts it on the desktop, with a copy of `storage`, which is blank if it is empty.
    #[doc(hidden)]
    pub fn machine(&self, pack: Pack, storage: &[u8]) -> Box<dyn AnyMachine> {
        (self.power_on)(pack, Box::new(MemoryStorage::new(storage)))
    }
}
