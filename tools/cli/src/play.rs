//! `play`.

use std::path::PathBuf;

use anyhow::Result;

use crate::Cartridge;

#[derive(Default, clap::Args)]
pub(crate) struct Args {
    /// The game
    game: Option<String>,
    /// Write a replay as play goes
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play this replay first; without --save, nothing is saved
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Keep saves in this file [default: GAME.sav in your data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Reload the content whenever a file of it is saved
    #[arg(long)]
    watch: bool,
    /// Build the pack from this folder instead of the game's own
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Turn the debug chords on, by holding B and Left for the first tick
    #[arg(long, conflicts_with = "replay")]
    debug: bool,
    /// Gamepad mappings in SDL's format [default: gamecontrollerdb.txt in your data folder]
    #[arg(long, value_name = "FILE")]
    mappings: Option<PathBuf>,
    /// Post match records to this http:// address [default: nothing is posted]
    #[arg(long, value_name = "ADDRESS")]
    post_to: Option<pockstep_desktop::session::Address>,
    #[command(flatten)]
    online: crate::online::Args,
}

#[cfg(feature = "window")]
pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    use pockstep::input::DEBUG_AT_POWER_ON;
    use pockstep_desktop::replay::Replay;
    use pockstep_desktop::save_file::SaveFile;
    use pockstep_desktop::watch::Watcher;
    use pockstep_desktop::{logger, window};

    use crate::replays;

    let cartridge = crate::choose(cartridges, args.game.as_deref())?;
    let name = cartridge.name;
    let (watcher, pack) = match args.content.as_deref() {
        folder if args.watch => {
            let (watcher, pack) =
                Watcher::start(cartridge.content, folder, pockstep_content::build)?;
            (Some(watcher), pack)
        }
        Some(folder) => (None, cartridge.pack_from(folder)?),
        None => (None, cartridge.pack()?),
    };
    let replay = args.replay.as_deref().map(replays::read).transpose()?;
    if let Some((replay, path)) = replay.as_ref().zip(args.replay.as_deref()) {
        replays::warn_if_foreign(replay, path, cartridge, &pack);
    }
    // A replay needs its own saved data, and watching one must not touch the player's.
    let save = match args.save {
        None if replay.is_none() => Some(SaveFile::default_path(name)?),
        path => path,
    };
    let save = save.as_deref().map(SaveFile::open).transpose()?;
    logger::install(cartridge.log, logger::default_path(name));

    let mut machine =
        cartridge.machine(pack, replays::starting_storage(save.as_ref(), replay.as_ref()));
    let replay = replay.or(args.debug.then(|| {
        let mut first_tick = Replay::default();
        first_tick.push(&DEBUG_AT_POWER_ON.into(), 1);
        first_tick
    }));
    // The window's title starts with this word in any case.
    let title = Some(cartridge.title).filter(|&title| title != "Pockstep").unwrap_or_default();
    let options = window::Options {
        game: name.into(),
        title: title.into(),
        replay,
        record: args.record,
        save,
        watcher,
        mappings: args.mappings,
        post_to: args.post_to,
        venture: args.online.venture(),
        online: args.online.options(cartridge),
    };
    window::play(machine.as_mut(), options)
}

#[cfg(not(feature = "window"))]
pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let name = crate::choose(cartridges, args.game.as_deref())?.name;
    anyhow::bail!(
        "this program was built without a window\n\
         help: build it with the `window` feature, or use `pockstep run {name} --ticks 600`"
    )
}
