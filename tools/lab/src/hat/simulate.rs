//! `lab hat-simulate`: players of a known skill, against scenarios of a known difficulty.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use pockstep::math::Random;
use pockstep_components::settings::Configurable;
use pockstep_hat::{Attempt, Hat, Num};

use crate::text;

const MAX_SCENARIOS: usize = 64;

/// The arguments of `lab hat-simulate`.
#[derive(clap::Args)]
pub struct Args {
    /// How many players there are; each meets the scenarios afresh
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    players: u32,
    /// How many matches each plays
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    matches: u32,
    /// The same seed gives the same matches
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The players' true skill at the first match
    #[arg(long, default_value = "1", allow_negative_numbers = true)]
    skill: Num,
    /// Their true skill at the last, to which it moves evenly [default: it does not move]
    #[arg(long, allow_negative_numbers = true)]
    final_skill: Option<Num>,
    /// The scenarios' true difficulties, at which their ratings start
    #[arg(
        long,
        default_value = "-2,-1,0,1,2,3",
        value_delimiter = ',',
        allow_hyphen_values = true
    )]
    scenarios: Vec<Num>,
    /// A file of HAT's settings, a `name = value` a line
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<String> {
    let help = format!("give at most {MAX_SCENARIOS}");
    ensure!(args.scenarios.len() <= MAX_SCENARIOS, "there are too many scenarios\nhelp: {help}");
    let mut fresh = Hat::<1, MAX_SCENARIOS, 0>::new();
    if let Some(file) = &args.settings {
        let read = fresh.read_settings(text::read(file)?.as_bytes());
        read.map_err(|mistake| anyhow!("{}: {mistake}", file.display()))?;
    }
    fresh.set_player(0, "");
    for (slot, &difficulty) in (0..).zip(&args.scenarios) {
        fresh.set_scenario(slot, "", difficulty);
    }

    let (mut random, limit_ms) = (Random::new(args.seed), fresh.settings().time_limit_ms);
    let growth = args.final_skill.map_or(Num::ZERO, |last| last - args.skill);
    let mut rows = String::from("player,match,skill,scenario,difficulty,won,time_ms,rating\n");
    for player in 1..=args.players {
        let mut hat = fresh.clone();
        for number in 1..=args.matches as i32 {
            let skill =
                args.skill + growth * Num::ratio(number - 1, (args.matches as i32 - 1).max(1));
            let scenario = hat.select(0, &mut || random.bits()).expect("there is a scenario");
            let difficulty = args.scenarios[usize::from(scenario)];
            let score = draw_score(skill - difficulty, &mut random);
            let time_ms = (((1.0 - score.abs()) * f64::from(limit_ms)) as u32).max(1);
            hat.update(0, scenario, &Attempt::new(score > 0.0, time_ms), None)?;
            let (won, rating) = (u8::from(score > 0.0), hat.player(0).expect("set").rating.value);
            rows += &format!("{player},{number},{skill:.4},{scenario},{difficulty},");
            rows += &format!("{won},{time_ms},{rating:.4}\n");
        }
    }
    Ok(rows)
}

/// A score from -1 to 1 whose density grows as e^(lead × score). That is the player whom CAP
/// assumes, and the chance that it is a win is the one that Elo assumes.
fn draw_score(lead: Num, random: &mut Random) -> f64 {
    let lead = lead.to_bits() as f64 / 2_f64.powi(32);
    let steepness = lead.abs().max(1e-6);
    let share = f64::from(random.bits()) / 2_f64.powi(32);
    lead.signum() * (1.0 + (share * (-2.0 * steepness).exp_m1()).ln_1p() / steepness)
}
