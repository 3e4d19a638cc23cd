//! `test`: the checks that every game gets with no code of its own.

pub(crate) mod mash;
mod panics;
mod promises;
#[cfg(test)]
mod tests;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::value_parser;
use pockstep::target::Input;
use pockstep_desktop::replay::Header;
use serde::Serialize;

use crate::{Cartridge, replays, terminal};

/// How many runs of mashing start from power-on.
const MASHES: u32 = 2;
/// With its detour, the run that leads to a panic must fit in a replay.
const MAX_MASH_TICKS: i64 = 500_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game [default: every game]
    game: Option<String>,
    /// Where the random buttons start from
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How long each run of random buttons from power-on is
    #[arg(long, value_name = "N", default_value_t = 3000)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_MASH_TICKS))]
    ticks: u32,
    /// Where to write a replay that panics [default: GAME-panic.replay]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

/// Something to play: a replay of the game's, or mashing.
struct Script {
    name: String,
    header: Header,
    inputs: Vec<Input>,
}

#[derive(Serialize)]
struct Finding {
    game: &'static str,
    check: &'static str,
    failure: Option<String>,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = if self.failure.is_some() { "FAILED" } else { "ok" };
        write!(f, "{}: {}: {result}", self.game, self.check)
    }
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let named =
        args.game.as_deref().map(|name| crate::choose(cartridges, Some(name))).transpose()?;
    let mut findings = Vec::new();
    for cartridge in named.map_or(cartridges, std::slice::from_ref) {
        let found = examine(cartridge, &args)?;
        if !args.json {
            found.iter().try_for_each(terminal::print)?;
        }
        findings.extend(found);
    }
    if args.json {
        terminal::print_json(&findings)?;
    }
    let failure = |it: &Finding| Some(format!("{}: {}", it.game, it.failure.as_ref()?));
    let failures: Vec<_> = findings.iter().filter_map(failure).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\nerror: "));
    Ok(())
}

type Check<'a> = &'a dyn Fn(promises::PowerOn<'_>, &Script, u32) -> Result<()>;

fn examine(cartridge: &Cartridge, args: &Args) -> Result<Vec<Finding>> {
    let (game, pack) = (cartridge.name, cartridge.pack()?);
    let scripts = scripts(cartridge, args)?;
    let evidence = args.output.clone().unwrap_or(format!("{game}-panic.replay").into());
    let checks: [(_, Check<'_>); 4] = [
        ("mashing never panics", &|on, it, seed| panics::search(on, it, seed, &evidence)),
        ("rewinding gives the same hashes", &|on, it, _| promises::rewinding(on, &it.inputs)),
        ("a cold cache gives the same picture", &|on, it, _| promises::cold_cache(on, &it.inputs)),
        ("two viewers share one world", &|on, it, _| promises::two_viewers(on, &it.inputs)),
    ];
    let bar = terminal::progress(format!("Testing {game}"), (checks.len() * scripts.len()) as u64);
    let findings = checks.map(|(check, run)| {
        bar.set_message(check);
        let result = (0..).zip(&scripts).try_for_each(|(number, script)| {
            let power_on = || cartridge.machine(pack, script.header.storage());
            let seed = !args.seed.wrapping_add(number);
            let result = catch_unwind(AssertUnwindSafe(|| run(&power_on, script, seed)));
            bar.inc(1);
            result.unwrap_or_else(|_| Err(anyhow!("the game panics"))).context(script.name.clone())
        });
        Finding { game, check, failure: result.err().map(|error| format!("{error:#}")) }
    });
    Ok(findings.into())
}

fn scripts(cartridge: &Cartridge, args: &Args) -> Result<Vec<Script>> {
    let content_hash = Some(cartridge.pack()?.hash());
    let header = |storage| Header { game: Some(cartridge.name.into()), content_hash, storage };
    let mut scripts = Vec::new();
    for path in replays::of(cartridge)? {
        let replay = replays::read(&path)?;
        let (name, inputs) = (terminal::shown(&path), replay.inputs().collect());
        scripts.push(Script { name, inputs, header: header(replay.header.storage) });
    }
    for seed in (0..MASHES).map(|number| args.seed.wrapping_add(number)) {
        let inputs = mash::inputs(seed).take(args.ticks as usize).collect();
        scripts.push(Script {
            name: format!("mashing with seed {seed}"),
            inputs,
            header: header(None),
        });
    }
    Ok(scripts)
}
