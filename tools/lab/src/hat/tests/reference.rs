//! Against what the original programs computed.

use std::collections::BTreeMap;
use std::path::Path;

use pockstep::math::Random;
use pockstep_hat::{Attempt, Hat, Num, Rating, Settings, Window};

use super::super::updates::{self, Row, rows};

/// Ratings are asked to be within 2e-5 after one update, and 5e-4 after a chain.
const TOLERANCE: f64 = 1e-6;

fn source(name: &str) -> Option<String> {
    Some(crate::text::read(&super::reference()?.join(name)).unwrap())
}

fn table(source: &str) -> Vec<Row<'static>> {
    rows(Path::new("reference"), source).unwrap()
}

/// How far `ours` is from what `row` has in `column`.
fn error(ours: Num, row: &Row<'_>, column: &str) -> f64 {
    (ours.to_bits() as f64 / 2_f64.powi(32) - row.get::<f64>(column).unwrap()).abs()
}

fn assert_small(what: &str, errors: Vec<f64>, count: usize) {
    let worst = errors.iter().copied().fold(0.0, f64::max);
    println!("{what}: the worst error is {worst:.1e}");
    assert!(worst < TOLERANCE, "{what}: {worst}");
    assert_eq!(errors.len(), count);
}

#[test]
fn single_updates_match() {
    let Some(source) = source("hat_updates.csv") else { return };
    let results = updates::run(Path::new("reference"), &source).unwrap();
    let (columns, mut errors) = (results.lines().next().unwrap().split(','), Vec::new());
    for (ours, theirs) in table(&results).iter().zip(&table(&source)) {
        // The original lets a date in the future lower uncertainty.
        if theirs.text("kind").unwrap() == "future_date" {
            continue;
        }
        let errors_of_row = columns.clone().map(|column| match ours.get(column) {
            Ok(number) => error(number, theirs, column),
            Err(_) => f64::from(theirs.text(column).unwrap().len() as u32),
        });
        errors.push(errors_of_row.fold(0.0, f64::max));
    }
    assert_small("one update", errors, 392);
}

#[test]
fn chains_of_200_updates_match() {
    let Some(source) = source("hat_chains.csv") else { return };
    let (mut players, mut scenarios, mut errors) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for row in table(&source) {
        let [chain, number]: [u32; 2] = ["chain", "scenario"].map(|it| row.get(it).unwrap());
        let (player, player_days) = row.side(["theta", "p_count", "p_u", "p_days"]).unwrap();
        let (scenario, scenario_days) = row.side(["beta", "s_count", "s_u", "s_days"]).unwrap();
        let player = players.entry(chain).or_insert(player);
        let scenario = scenarios.entry((chain, number)).or_insert(scenario);
        let (settings, attempt) = (row.settings().unwrap(), row.attempt().unwrap());
        settings.update((player, player_days), (scenario, scenario_days), &attempt).unwrap();
        errors.extend([
            error(player.value, &row, "theta_out"),
            error(scenario.value, &row, "beta_out"),
        ]);
        errors.push(error(player.uncertainty, &row, "p_u_out"));
        errors.push(error(scenario.uncertainty, &row, "s_u_out"));
    }
    assert_small("chains", errors, 4 * 2000);
}

#[test]
fn the_first_31_matches_of_the_authors_log_match() {
    let Some(source) = source("hat_human_log.csv") else { return };
    let (mut hat, mut errors) = (Hat::<1, 6, 0>::new(), Vec::new());
    let uncalibrated =
        Settings { player_calibration: 0, scenario_calibration: 0, ..Settings::DEFAULT };
    hat.configure(Settings { start_rating: Num::ZERO, time_limit_ms: 900_000, ..uncalibrated })
        .unwrap();
    // Everyone was last played long before the day of the log.
    hat.set_player(0, "");
    hat.player_mut(0).unwrap().last_day = Some(1);
    let names = ["Very Easy", "Easy", "Medium Color", "Medium Shape", "Hard", "Very Hard"];
    for (slot, (name, tenths)) in (0..).zip(names.iter().zip([7, 10, 13, 13, 16, 19])) {
        hat.set_scenario(slot, &format!("{name} AI"), Num::ratio(tenths, 10));
        hat.scenario_mut(slot).unwrap().last_day = Some(1);
    }
    for row in &table(&source)[..31] {
        let (slot, _) =
            hat.scenarios().find(|(_, it)| it.name == row.text("opponent").unwrap()).unwrap();
        let attempt = Attempt::new(row.text("won").unwrap() == "1", row.get("rt_ms").unwrap());
        hat.update(0, slot, &attempt, Some(200)).unwrap();
        errors.push(error(hat.player(0).unwrap().rating.value, row, "theta_out"));
        errors.push(error(hat.scenario(slot).unwrap().rating.value, row, "beta_out"));
    }
    assert_small("the log", errors, 2 * 31);
}

#[test]
fn targets_match() {
    let Some(source) = source("hat_target.csv") else { return };
    let error_of = |row: &Row<'_>| {
        let settings = Settings { target_mean: row.get("mean").unwrap(), ..Settings::DEFAULT };
        error(settings.target(row.get("theta").unwrap()), row, "beta_target")
    };
    assert_small("targets", table(&source).iter().map(error_of).collect(), 60);
}

#[test]
fn the_originals_choice_from_a_window_is_among_our_equals() {
    let Some(source) = source("hat_select.csv") else { return };
    let (rows, mut random) = (table(&source), Random::new(1));
    for row in &rows {
        let [b0, b1, b2, b3] = ["b0", "b1", "b2", "b3"].map(|it| row.get(it).unwrap());
        let [values, counts] = ["ratings", "counts"].map(|it| row.text(it).unwrap().split(' '));
        let rating = |(value, count): (&str, &str)| Rating {
            count: count.parse().unwrap(),
            ..Settings::DEFAULT.new_rating(value.parse().unwrap())
        };
        let ratings: Vec<_> = values.zip(counts).map(rating).collect();
        let window = Window { core: [b1, b2], support: [b0, b3] };
        let mut pick = || window.pick(ratings.iter().enumerate(), &mut || random.bits()).unwrap();
        let (ours, theirs): (Vec<_>, usize) =
            ((0..200).map(|_| pick()).collect(), row.get("chosen").unwrap());
        assert!(ours.contains(&theirs), "{window:?} {ratings:?}");
        assert!(ours.iter().all(|&it| ratings[it].count == ratings[theirs].count));
    }
    assert_eq!(rows.len(), 200);
}

/// For each skill and scenario, how many of 20,000 choices were ours and how many the original's.
fn frequencies(source: &str, settings: Settings) -> Vec<[f64; 2]> {
    let columns: Vec<_> = source.lines().next().unwrap().split(',').skip(2).collect();
    let (mut hat, mut random, mut pairs) = (Hat::<1, 6, 0>::new(), Random::new(1), Vec::new());
    for (slot, column) in (0..).zip(&columns) {
        hat.set_scenario(slot, "", column.trim_start_matches("beta=").parse().unwrap());
    }
    for row in table(source) {
        hat.configure(Settings { start_rating: row.get("theta").unwrap(), ..settings }).unwrap();
        hat.set_player(0, "");
        let mut counts = [0.0; 6];
        for _ in 0..row.get::<u32>("draws").unwrap() {
            counts[usize::from(hat.select(0, &mut || random.bits()).unwrap())] += 1.0;
        }
        pairs.extend(counts.iter().zip(&columns).map(|(&ours, it)| [ours, row.get(it).unwrap()]));
    }
    assert_eq!(pairs.len(), 9 * 6);
    pairs
}

#[test]
fn choices_come_as_often_as_the_originals() {
    let Some(source) = source("hat_select_freq.csv") else { return };
    // The original ignores `target_low`. Without it, the two must differ only by chance.
    let pairs = frequencies(&source, Settings { target_low: Num::ZERO, ..Settings::DEFAULT });
    let chi_squared: f64 = pairs.iter().map(|[a, b]| (a - b).powi(2) / (a + b).max(1.0)).sum();
    let pairs = frequencies(&source, Settings::DEFAULT);
    let gap_points = pairs.iter().map(|[a, b]| (a - b).abs() / 200.0).fold(0.0, f64::max);
    println!(
        "choices: chi-squared is {chi_squared:.1}; with the limit, {gap_points:.2} points apart"
    );
    // With about 40 degrees of freedom, chance exceeds this once in a thousand times.
    assert!(chi_squared < 73.4, "{chi_squared}");
    assert!(gap_points < 1.5, "{gap_points}");
}
