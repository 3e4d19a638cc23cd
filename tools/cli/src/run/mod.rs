//! `run`.

mod sheet;
mod take;
mod together;
mod wav;

use std::fmt;
use std::iter;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use clap::value_parser;
use pockstep::target::{Input, Storage};
use pockstep_desktop::replay::MAX_TICKS;
use pockstep_desktop::save_file::SaveFile;
use pockstep_desktop::{logger, online};
use serde::Serialize;

use crate::output::Output;
use crate::terminal::{self, Hex};
use crate::{Cartridge, Misuse, Rig, Target, replays};
pub(crate) use sheet::screenshot;
use take::Take;
use wav::Wav;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game
    game: Option<String>,
    /// Where to run it
    #[arg(long, value_name = "TARGET", default_value = "desktop", ignore_case = true)]
    on: Target,
    /// The buttons to press; past its end none is held
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Stop after this many ticks [default: the replay's length]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    ticks: Option<u32>,
    /// Read storage from this file, and write it back [default: blank, and thrown away]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Use this content folder instead of the game's own
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Write the picture after the last tick
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Make the screenshot a contact sheet of every Nth tick and the last
    #[arg(long, value_name = "N", requires = "screenshot", value_parser = value_parser!(u32).range(1..))]
    every: Option<u32>,
    /// Write all the sound
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    #[command(flatten)]
    online: crate::online::Args,
    /// How long to wait for a match to start
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    wait: u32,
    /// Write the replay of a match, with every seat's buttons
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    ticks: u32,
    world_hash: Hex,
    picture_hash: Hex,
    audio_hash: Hex,
    #[serde(flatten)]
    together: Option<together::Summary>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ticks, world_hash, picture_hash, audio_hash, .. } = self;
        write!(f, "ticks   {ticks}\nworld   {world_hash}\n")?;
        write!(f, "picture {picture_hash}\naudio   {audio_hash}")
    }
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let cartridge = crate::choose(cartridges, args.game.as_deref())?;
    let mut replay = args.replay.as_deref().map(replays::read).transpose()?.unwrap_or_default();
    let (mut ticks, venture) = (args.ticks.unwrap_or(replay.ticks()), args.online.venture());
    check_company(&args, venture.is_some())?;
    check_lengths(&args, ticks)?;
    let screenshot = args.screenshot.as_deref().map(Output::create).transpose()?;
    let wav = args.wav.as_deref().map(Wav::create).transpose()?;
    let mut save = args.save.as_deref().map(SaveFile::open).transpose()?;
    if let Some(refusal) = save.as_ref().filter(|_| venture.is_none()).and_then(SaveFile::refusal) {
        bail!("{refusal}");
    }
    let pack =
        args.content.as_deref().map_or_else(|| cartridge.pack(), |it| cartridge.pack_from(it))?;
    match &args.replay {
        Some(path) => replays::warn_if_foreign(&replay, path, cartridge, &pack),
        None if args.ticks.is_none() && venture.is_none() => {
            terminal::warn("with no --ticks or --replay, no tick is run")
        }
        None => {}
    }
    logger::install(cartridge.log, None);

    // A match is played first, and its confirmed ticks are then run like any replay.
    let mut summary = None;
    if let Some(venture) = &venture {
        let save = save.take();
        let mut local =
            cartridge.machine(pack, replays::starting_storage(save.as_ref(), Some(&replay)));
        let (record, patience) = (args.record.clone(), Duration::from_secs(args.wait.into()));
        let options =
            online::Options { ticks: Some(ticks), record, ..args.online.options(cartridge) };
        let (played, outcome) =
            together::play(local.as_mut(), venture, options, patience, &replay)?;
        (ticks, replay, summary) = (played.ticks(), played, Some(outcome));
        check_lengths(&args, ticks)?;
    }

    let storage = replays::starting_storage(save.as_ref(), Some(&replay));
    let inputs = replay.inputs().chain(iter::repeat(Input::default())).take(ticks as usize);
    let mut desktop = cartridge.machine(pack, storage);
    desktop.set_viewer(summary.as_ref().map(|it| it.seat).or(args.online.seat).unwrap_or(0));
    let handheld = (args.on != Target::Desktop).then(|| Rig::new(cartridge, pack, args.on));
    let handheld = handheld.transpose()?;
    let mut take = Take::new(ticks, args.every, wav);
    let storage = match handheld {
        Some(rig) if ticks > 0 => {
            let mut inputs: Vec<Input> = inputs.collect();
            if save.is_some() {
                take::extend_until_saved(desktop.as_mut(), &mut inputs);
            }
            take.on_handheld(&rig, storage, &inputs)?
        }
        Some(_) => {
            terminal::warn("a handheld draws nothing before its first tick; this is the desktop's");
            take.on_desktop(desktop.as_mut(), inputs)?
        }
        None => take.on_desktop(desktop.as_mut(), inputs)?,
    };

    if let Some(save) = &mut save {
        save.write(0, &storage).map_err(|_| anyhow!("{} left storage of a wrong size", args.on))?;
        save.finish()?;
    }
    terminal::report(&Report { together: summary, ..take.finish(screenshot)? }, args.json)
}

fn check_company(args: &Args, is_match: bool) -> Result<()> {
    ensure!(
        args.on == Target::Desktop || !is_match && args.online.seat.is_none(),
        Misuse(
            "only the desktop plays online, or from another seat\nhelp: leave out `--on`".into()
        )
    );
    ensure!(
        is_match || args.record.is_none(),
        Misuse(
            "`run` records only a match\nhelp: add `--host` or `--join`, or use `play --record`"
                .into()
        )
    );
    Ok(())
}

fn check_lengths(args: &Args, ticks: u32) -> Result<()> {
    let least_every = ticks.div_ceil(sheet::MAX_PICTURES);
    ensure!(
        args.every.is_none_or(|every| every >= least_every),
        Misuse(format!(
            "a contact sheet holds {} pictures\nhelp: use `--every {least_every}` or more",
            sheet::MAX_PICTURES
        ))
    );
    ensure!(
        args.wav.is_none() || ticks <= wav::MAX_TICKS,
        Misuse(format!("a WAV file holds {} ticks\nhelp: use a lower --ticks", wav::MAX_TICKS))
    );
    Ok(())
}
