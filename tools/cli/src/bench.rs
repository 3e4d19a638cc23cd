//! `bench`.

use std::hint::black_box;

use anyhow::{Result, ensure};
use pockstep_bench::{Goal, Row};
use pockstep_emulators::Plan;
use pockstep_images::{Handheld, Options};
use serde_json::json;

use crate::{Cartridge, build, replays, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let bar = terminal::progress("Measuring".into(), pockstep_bench::STEPS as u64);
    let mut started = 0;
    let mut rows = pockstep_bench::run(&Options::default(), |step| {
        bar.set_position(started);
        bar.set_message(step.to_owned());
        started += 1;
    })?;
    drop(bar);
    for game in cartridges.iter().filter(|game| game.has_bot()) {
        rows.push(on_the_desktop(game)?);
    }

    if args.json {
        let value = |&Row { name, ours, peer, unit, .. }| json!({ "name": name, "ours": ours, "peer": peer, "unit": unit });
        terminal::print_json(&rows.iter().map(value).collect::<Vec<_>>())?;
    } else {
        terminal::print("                Pockstep      peer          ratio  at most")?;
        rows.iter().map(line).try_for_each(terminal::print)?;
    }
    let missed: Vec<_> = rows.iter().filter(|row| !row.is_met()).map(|row| row.name).collect();
    ensure!(missed.is_empty(), "these are over their goals: {}", missed.join(", "));
    Ok(())
}

/// A tick of the game's busiest replay, with its picture and sound.
fn on_the_desktop(game: &Cartridge) -> Result<Row> {
    let (pack, replay) =
        (game.pack()?, replays::read(&game.replay_path(pockstep::bot::Goal::Busiest))?);
    let rom = build::image(game, &pack, Handheld::Gba)?;
    let (storage, inputs): (_, Vec<_>) = (replay.header.storage(), replay.inputs().collect());
    let plan = Plan { storage, start: None, inputs: &inputs, hash_every_ticks: usize::MAX };
    let mut machine = game.machine(pack, storage);
    pockstep_bench::beside_mgba(game.name(), &plan, &rom, |input| {
        machine.step(input);
        black_box(machine.picture());
    })
}

fn line(row: &Row) -> String {
    let Row { name, ours, peer, unit, goal } = *row;
    let goal = match goal {
        Some(Goal::Percent(most)) => format!("{:.2}", f64::from(most) / 100.0),
        Some(Goal::Amount(most)) => format!("{most} {unit}"),
        None => "-".into(),
    };
    let Some(peer) = peer else { return format!("{name:14}{ours:10}{:>10} {unit}", "-") };
    let (ratio, verdict) =
        (f64::from(ours) / f64::from(peer), if row.is_met() { "" } else { "  missed" });
    format!("{name:14}{ours:10}{peer:10} {unit:6}{ratio:8.3}  {goal}{verdict}")
}
