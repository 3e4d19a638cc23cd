//! `soak`: hours of random play, in stretches that start from snapshots all through a replay.

mod exits;
mod player;
mod report;
mod stretch;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::value_parser;
use pockstep::bot::Goal;
use pockstep::target::Input;
use pockstep_desktop::replay::{Error, Header, Replay};
use pockstep_emulators::Plan;

use crate::output::Output;
use crate::verify::{Cost, Trial, on_all_cores};
use crate::{Cartridge, Misuse, Rig, Target, replays, terminal};
use exits::Screen;
use report::{Failure, Report};
use stretch::{Ending, Fault, Stretch};

const MAX_TICKS: u64 = 1_000_000_000;
const IS_CHECKED: bool = cfg!(feature = "checked");

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game [default: every game]
    game: Option<String>,
    /// How long each game is played for [default: 1000000, or 100000 on gba]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_TICKS))]
    ticks: Option<u64>,
    /// The replay along which random play starts [default: the game's full.replay]
    #[arg(long, value_name = "FILE", requires = "game")]
    replay: Option<PathBuf>,
    /// The seed of the random play
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Where to play: desktop, or gba in step with the desktop
    #[arg(long, value_name = "TARGET", ignore_case = true, default_value = "desktop")]
    #[arg(hide_possible_values = true)]
    on: Target,
    /// The folder for replays that fail, which are called GAME-soak-N.replay
    #[arg(short, long, value_name = "DIR", default_value = ".")]
    output: PathBuf,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let named =
        args.game.as_deref().map(|name| crate::choose(cartridges, Some(name))).transpose()?;
    let too_slow = "rp2040js is too slow to soak a game\nhelp: use `--on desktop` or `--on gba`";
    ensure!(args.on != Target::PicoSystem, Misuse(too_slow.into()));
    let help = "name a folder that exists";
    ensure!(args.output.is_dir(), Error::new(&args.output, "is not a folder", help));
    if !IS_CHECKED {
        terminal::say(
            "note: an `Fx` that overflows wraps; build with `--features checked` to trap it",
        );
    }
    let mut reports = Vec::new();
    for cartridge in named.map_or(cartridges, std::slice::from_ref) {
        let report = soak(cartridge, &args)?;
        if !args.json {
            terminal::print(&report)?;
        }
        reports.push(report);
    }
    if args.json {
        terminal::print_json(&reports)?;
    }
    let failures =
        Vec::from_iter(reports.iter().flat_map(|it| &it.failures).map(Failure::to_string));
    ensure!(
        failures.is_empty(),
        "{}\nhelp: each replay ends at its fault; see it with `pockstep play GAME --replay FILE`",
        failures.join("\nerror: ")
    );
    Ok(())
}

fn soak(cartridge: &Cartridge, args: &Args) -> Result<Report> {
    let (game, pack, guide) = (cartridge.name, cartridge.pack()?, guide(cartridge, args)?);
    let ticks = args.ticks.unwrap_or(if args.on == Target::Gba { 100_000 } else { 1_000_000 });
    let rig = Rig::new(cartridge, pack, args.on)?;
    let bar = terminal::progress(format!("Soaking {game}"), ticks);
    let trial = Trial { cartridge, pack, rig: &rig, bar };

    let (storage, inputs) = (guide.header.storage(), Vec::from_iter(guide.inputs()));
    let whole = Plan { storage, start: None, inputs: &inputs, hash_every_ticks: 1 };
    let stretches = stretch::share_out(ticks, args.seed, inputs.len());
    let moments = trial.moments(&whole, stretches.iter().map(|it| it.start).collect())?;
    let known = screens_of(&trial, &whole);
    let endings = on_all_cores(&stretches, |it| it.play(&trial, &moments[&it.start], &known));

    let (mut played, mut cost, mut screens) = (0, Cost::default(), BTreeMap::new());
    let mut faults = Vec::new();
    for (stretch, ending) in stretches.iter().zip(endings) {
        let ending: Ending = ending?;
        played += ending.played_ticks;
        cost.add(&ending.cost);
        for (screen, ticks) in ending.screens.iter().filter(|(screen, _)| !screen.is_empty()) {
            *screens.entry(exits::name(screen)).or_default() += ticks;
        }
        faults.extend(ending.faults.into_iter().map(|fault| (stretch, fault)));
    }
    let header =
        Header { game: Some(game.into()), content_hash: Some(pack.hash()), ..guide.header };
    Ok(Report {
        game,
        target: args.on,
        seed: args.seed,
        checked: IS_CHECKED,
        ticks: played,
        stretches: stretches.len(),
        screens,
        cost: args.on.budget_cycles().map(|budget_cycles| {
            cost.budget_cycles = budget_cycles;
            cost
        }),
        failures: write_down(faults, &header, &inputs, args)?,
    })
}

/// The replay along which stretches start: the one asked for, else `full.replay`, else the longest,
/// else an empty one.
fn guide(cartridge: &Cartridge, args: &Args) -> Result<Replay> {
    let full = Some(cartridge.replay_path(Goal::Full)).filter(|path| path.exists());
    let paths = match args.replay.clone().or(full) {
        Some(path) => vec![path],
        None => replays::of(cartridge)?,
    };
    let read = |path: PathBuf| Ok((replays::read(&path)?, path));
    let all = paths.into_iter().map(read).collect::<Result<Vec<_>>>()?;
    let Some((replay, path)) = all.into_iter().max_by_key(|(replay, _)| replay.ticks()) else {
        return Ok(Replay::default());
    };
    replays::warn_if_foreign(&replay, &path, cartridge, &cartridge.pack()?);
    Ok(replay)
}

fn screens_of(trial: &Trial<'_>, plan: &Plan<'_>) -> BTreeSet<Screen> {
    let mut machine = trial.cartridge.machine(trial.pack, plan.storage);
    let step = |input| {
        machine.guess(input);
        exits::screen(machine.as_ref())
    };
    plan.inputs.iter().map(step).collect()
}

/// Gathers the faults that are alike, and writes the first of each as a replay from power-on.
fn write_down(
    faults: Vec<(&Stretch, Fault)>,
    header: &Header,
    guide: &[Input],
    args: &Args,
) -> Result<Vec<Failure>> {
    // Indices, ticks and hashes differ from one case of a fault to the next.
    let gist = |problem: &str| problem.replace(|letter: char| letter.is_ascii_hexdigit(), "");
    let mut failures = Vec::<Failure>::new();
    for (stretch, Fault { kind, problem, inputs }) in faults {
        if let Some(like) = failures.iter_mut().find(|it| gist(&it.problem) == gist(&problem)) {
            like.stretches += 1;
            continue;
        }
        let mut replay = Replay::new(header.clone());
        guide[..stretch.start].iter().chain(&inputs).for_each(|input| replay.push(input, 1));
        let game = header.game.as_deref().unwrap_or_default();
        let path = args.output.join(format!("{game}-soak-{}.replay", failures.len() + 1));
        Output::create(&path)?.write(replay.to_string().as_bytes())?;
        let (replay, tick) = (terminal::shown(&path), replay.ticks());
        failures.push(Failure { kind, problem, stretches: 1, replay, tick });
    }
    Ok(failures)
}
