//! `verify`: does a target play a replay exactly as the desktop does, and at what cost?
//!
//! A `Survey` chooses what to play, and `compare` plays it on a `Rig`.

mod compare;
mod difference;
mod report;
mod survey;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::value_parser;
use pockstep_desktop::logger;
use pockstep_desktop::replay::{Error, Replay};

use crate::{Cartridge, Rig, Target, replays, terminal};
pub use compare::compare;
pub(crate) use compare::{HASH_EVERY_TICKS, Moment, Trial, on_all_cores};
pub use difference::{Difference, Part};
use report::Report;
pub use report::{Cost, Verdict};
pub use survey::{Missed, Stretch, Survey};

/// rp2040js takes a minute or two over this many ticks.
const LONG_REPLAY_TICKS: u32 = 600;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The replays [default: those of every game]
    #[arg(value_name = "REPLAY")]
    replays: Vec<PathBuf>,
    /// A target; repeat it for more [default: all]
    #[arg(long, value_name = "TARGET", ignore_case = true, value_delimiter = ',')]
    on: Vec<Target>,
    /// The game of replays that have no @game line; with no REPLAY, check only this game's
    #[arg(long)]
    game: Option<String>,
    /// On the PicoSystem, play only the start, the busiest scene, a scene change, a save and the end
    #[arg(long)]
    stretches: bool,
    /// About how long each of those stretches is
    #[arg(long, value_name = "N", default_value_t = 60, requires = "stretches")]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    stretch_ticks: u16,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let named =
        args.game.as_deref().map(|name| crate::choose(cartridges, Some(name))).transpose()?;
    let mut paths = args.replays.clone();
    if paths.is_empty() {
        for cartridge in named.map_or(cartridges, std::slice::from_ref) {
            paths.extend(replays::of(cartridge)?);
        }
        ensure!(
            !paths.is_empty(),
            "there are no replays\nhelp: name one, or run `pockstep record`"
        );
    }
    // Every file is read before any is played, so that a slip in the last costs no wait.
    let read = |path| {
        let replay = replays::read(path)?;
        Ok((path, game_of(&replay, path, named, cartridges)?, replay))
    };
    let jobs = paths.iter().map(PathBuf::as_path).map(read).collect::<Result<Vec<_>>>()?;

    let reports =
        jobs.iter().map(|(path, cartridge, replay)| check(&args, path, cartridge, replay));
    let reports = reports.collect::<Result<Vec<_>>>()?;
    if args.json {
        terminal::print_json(&reports)?;
    }
    let failures: Vec<_> = reports.iter().filter_map(failure).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\nerror: "));
    Ok(())
}

fn game_of<'a>(
    replay: &Replay,
    path: &Path,
    named: Option<&'a Cartridge>,
    cartridges: &'a [Cartridge],
) -> Result<&'a Cartridge> {
    let Some(game) = &replay.header.game else {
        let found = named.or_else(|| replays::owner(path, cartridges));
        return found.map_or_else(|| Ok(crate::choose(cartridges, None)?), Ok);
    };
    crate::choose(cartridges, Some(game)).map_err(|_| {
        let problem = format!("there is no game `{}`", game.escape_debug());
        let help = format!("change its `@game` line to one of: {}", crate::names(cartridges));
        Error::new(path, problem, help).into()
    })
}

/// Plays one replay. Without `--json`, each result is printed as it comes.
fn check(args: &Args, path: &Path, cartridge: &Cartridge, replay: &Replay) -> Result<Report> {
    let (name, pack) = (terminal::shown(path), cartridge.pack()?);
    logger::install(cartridge.log, None);
    replays::warn_if_foreign(replay, path, cartridge, &pack);
    let suits = replays::suits(replay, &pack);
    if !suits && !replay.expected().is_empty() {
        terminal::warn(format_args!("{name}: so its expected hashes are skipped"));
    }
    let survey = Survey::of(cartridge, pack, replay);
    survey.notices.iter().for_each(|notice| terminal::warn(format_args!("{name}: {notice}")));
    let hash_missed = survey.missed.filter(|_| suits);
    let mut report = Report {
        replay: name,
        game: cartridge.name,
        ok: hash_missed.is_none(),
        ticks: survey.ticks,
        most_sprites: survey.most_sprites,
        most_sprites_tick: survey.busiest_tick,
        hashes_checked: if suits { replay.expected().len() } else { 0 },
        hash_missed,
        targets: Vec::new(),
    };
    if !args.json {
        terminal::print(&report)?;
    }

    for target in Target::ALL.into_iter().filter(|it| args.on.is_empty() || args.on.contains(it)) {
        let is_slow = target == Target::PicoSystem;
        if is_slow && !args.stretches && survey.ticks > LONG_REPLAY_TICKS {
            terminal::say("note: rp2040js plays 5 to 60 ticks a second; --stretches is quicker");
        }
        let stretches = match is_slow && args.stretches {
            true => survey.highlights(args.stretch_ticks.into()),
            false => survey.whole(),
        };
        let rig = Rig::new(cartridge, pack, target)?;
        let verdict = compare(cartridge, pack, replay, &rig, stretches)?;
        if !args.json {
            terminal::print(&verdict)?;
        }
        report.ok &= verdict.difference.is_none();
        report.targets.push(verdict);
    }
    Ok(report)
}

fn failure(report: &Report) -> Option<String> {
    let Report { replay, game, .. } = report;
    let differs = |verdict: &Verdict| {
        let (target, difference) = (verdict.target, verdict.difference.as_ref()?);
        Some(format!(
            "{replay}: on {target}, {difference}\n\
             help: images are built from today's source, so rebuild this program if that has \
             changed; then try `pockstep test {game}`"
        ))
    };
    let missed = report.hash_missed.map(|Missed { tick, .. }| {
        format!(
            "{replay}: at tick {tick} the world differs from the recording\n\
             help: if the rules were meant to change, record it again (`pockstep record {game}`)"
        )
    });
    report.targets.iter().find_map(differs).or(missed)
}
