//! `lab tilezero-ratings`: every opponent against every other, and the ratings that fit.

use serde_json::json;
use tilezero_rules::{Length, Opponent};

use crate::series::{Series, Tally};

const COUNT: usize = Opponent::ALL.len();
/// What HAT scores a win as, when it takes a quarter of the time limit.
const WIN: f64 = 0.75;
/// Only differences count. This puts `easy` where a new player, rated 0, is sent.
const EASY: f64 = -1.1;
/// `very-easy` wins nothing, which shows only that it is lowest. With a wider gap than this, HAT
/// would keep people on it who beat it nine times in ten.
const VERY_EASY: f64 = EASY - 1.1;

/// The arguments of `lab tilezero-ratings`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    series: Series,
}

/// Each opponent's results against each other one.
pub(super) type Table = [[Option<Tally>; COUNT]; COUNT];

pub(super) fn report(Args { series }: &Args) -> String {
    let table = round_robin(series);
    let (names, ratings) = (Opponent::ALL.map(Opponent::name), fit(&table));
    let won = table.map(|row| row.map(|tally| tally.map(|it| 100.0 * it.won())));
    if series.json {
        return format!("{}\n", json!({"opponents": names, "won": won, "ratings": ratings}));
    }
    let mut rows = format!("opponent,{},rating\n", names.join(","));
    for ((name, won), rating) in names.iter().zip(won).zip(ratings) {
        let won = won.map(|share| share.map_or(String::new(), |share| format!("{share:.1}")));
        rows += &format!("{name},{},{rating:.3}\n", won.join(","));
    }
    rows
}

pub(super) fn round_robin(series: &Series) -> Table {
    let mut table = Table::default();
    for (a, b) in (0..COUNT).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let pair = [Opponent::ALL[a], Opponent::ALL[b]];
        let tally = series.play(pair, |seed, seats| super::duel(Length::Quick, seed, seats));
        (table[a][b], table[b][a]) = (Some(tally), Some(tally.reversed()));
    }
    table
}

/// The ratings at which HAT's updates would cancel out, if the opponents played each other for
/// ever. Pairs that are far apart say little about how far, so they count for less.
pub(super) fn fit(table: &Table) -> [f64; COUNT] {
    let mut ratings = [0.0; COUNT];
    for _ in 0..10_000 {
        ratings = std::array::from_fn(|a| {
            let surprises = table[a].iter().zip(ratings).filter_map(|(tally, other)| {
                let (score, lead) = (tally.as_ref()?.score(), ratings[a] - other);
                Some((WIN * (2.0 * score - 1.0) - expected(lead)) / (1.0 + lead * lead).powi(2))
            });
            ratings[a] + 0.1 * surprises.sum::<f64>()
        });
    }
    let shift = EASY - ratings[usize::from(Opponent::Easy.index())];
    Opponent::ALL.map(|opponent| match opponent {
        Opponent::VeryEasy => VERY_EASY,
        _ => ratings[usize::from(opponent.index())] + shift,
    })
}

/// The score that HAT expects of a player who is rated that much higher.
fn expected(lead: f64) -> f64 {
    if lead.abs() < 1e-4 { lead / 3.0 } else { 1.0 / lead.tanh() - 1.0 / lead }
}
