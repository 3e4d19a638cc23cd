//! Fits the master's weights to its own matches against `very-hard`, and prints `weights.rs`.
//!
//! `cargo run --release -p tilezero-rules --example fit GAMES FIRST_SEED > new.rs`
//!
//! It first fits a forecast of the final margin, by least-squares temporal differences. That says
//! which positions are good, which is not quite which moves are. So at each turn it also plays
//! another move, with the same tiles to come, and fits the weights to the difference between the
//! two forecasts a turn later. The matches use the weights that are compiled in, so a few rounds
//! in a row make a better player than one.

use pockstep::State;
use tilezero_rules::{Length, Match, Opponent, Setup, Thinker, Traits};

const TRAITS: usize = Traits::NAMES.len();
const WEIGHTS: usize = TRAITS * Traits::STAGES;
/// How much of a surprise is put down to the move before.
const LAMBDA: f64 = 0.5;
/// Holds a weight that the matches say little about near to where it starts.
const RIDGE: f64 = 10.0;
/// How many points worse the other move may look.
const WHIM: u8 = 7;

/// The traits after one of the master's moves, spread out by stage, and then its lead. The end of
/// a match has no traits.
type Moment = Vec<f64>;
/// A sum of outer products: a row for each weight, and a column for each part of a [`Moment`].
type Sums = Vec<Vec<f64>>;

fn main() {
    let numbers: Vec<_> = std::env::args().skip(1).map(|word| word.parse::<u32>()).collect();
    let [Ok(games @ 1..), Ok(first_seed)] = numbers[..] else {
        eprintln!("usage: fit GAMES FIRST_SEED");
        std::process::exit(2);
    };
    let sums = || vec![vec![0.0; WEIGHTS + 1]; WEIGHTS];
    let mut lessons = Lessons { over_time: sums(), now: sums(), later: sums() };
    let margins: Vec<_> = (0..games).map(|at| lessons.play(first_seed.wrapping_add(at))).collect();
    let score: f64 =
        margins.iter().map(|it| if *it == 0.0 { 0.5 } else { f64::from(*it > 0.0) }).sum();
    let (score, margin) =
        (score / f64::from(games), margins.iter().sum::<f64>() / f64::from(games));
    eprintln!("the old weights scored {:.1}%, by {margin:.2} points", 100.0 * score);
    print(&lessons.weights());
}

struct Lessons {
    /// Of each moment against its change to the next.
    over_time: Sums,
    /// Of the difference between two moves against itself, and against what it is a turn later.
    now: Sums,
    later: Sums,
}

impl Lessons {
    /// Plays a match, and gives the master's margin.
    fn play(&mut self, seed: u32) -> f64 {
        let (mut game, mut trace) = (Match::BLANK, vec![0.0; WEIGHTS]);
        game.deal(Setup { players: 2, length: Length::Quick, first: seed as u8 & 1, seed });
        let mut before = game.clone();
        let mut now = next_moment(&mut game, seed, 0);
        while before.ending().is_none() {
            let other = next_moment(&mut before, seed, WHIM);
            let (upcoming, difference) = (game.clone(), minus(&now, &other));
            let next = next_moment(&mut game, seed, 0);
            trace.iter_mut().zip(&now).for_each(|(trace, value)| *trace = LAMBDA * *trace + value);
            add(&mut self.over_time, &trace, &minus(&now, &next));
            if difference.iter().any(|it| *it != 0.0) {
                add(&mut self.now, &difference, &difference);
                add(
                    &mut self.later,
                    &difference,
                    &minus(&next, &next_moment(&mut before, seed, 0)),
                );
            }
            (before, now) = (upcoming, next);
        }
        now[WEIGHTS]
    }

    fn weights(&self) -> Vec<f64> {
        let forecast = solve(&self.over_time, |at| -self.over_time[at][WEIGHTS]);
        solve(&self.now, |at| {
            let to_come: f64 = self.later[at].iter().zip(&forecast).map(|(a, b)| a * b).sum();
            to_come + self.later[at][WEIGHTS] - self.now[at][WEIGHTS] + RIDGE * forecast[at]
        })
    }
}

/// Plays on until the master, in seat 0, has moved.
fn next_moment(game: &mut Match, seed: u32, whim: u8) -> Moment {
    let (mut thinker, mut moment) = (Thinker::BLANK, vec![0.0; WEIGHTS + 1]);
    while game.ending().is_none() {
        let opponent = [Opponent::Master, Opponent::VeryHard][usize::from(game.seat())];
        thinker.start(opponent, game.view(), !seed ^ u32::from(game.turns()) << 24);
        thinker.add_whim(whim);
        for step in thinker.finish() {
            game.apply(*step).expect("an opponent's moves are legal");
        }
        game.end_turn();
        if opponent == Opponent::Master && game.ending().is_none() {
            let Traits { stage, values } = thinker.traits();
            for (to, value) in moment[usize::from(*stage) * TRAITS..].iter_mut().zip(values) {
                *to = f64::from(*value) / 16.0;
            }
            break;
        }
    }
    moment[WEIGHTS] = f64::from(game.score(0)) - f64::from(game.score(1));
    moment
}

fn minus(these: &[f64], those: &[f64]) -> Vec<f64> {
    these.iter().zip(those).map(|(this, that)| this - that).collect()
}

fn add(sums: &mut Sums, rows: &[f64], columns: &[f64]) {
    for (row, factor) in sums.iter_mut().zip(rows).filter(|it| *it.1 != 0.0) {
        row.iter_mut().zip(columns).for_each(|(sum, term)| *sum += factor * term);
    }
}

/// Gauss-Jordan elimination.
fn solve(left: &Sums, right: impl Fn(usize) -> f64) -> Vec<f64> {
    let mut rows = left.clone();
    for (at, row) in rows.iter_mut().enumerate() {
        (row[at], row[WEIGHTS]) = (row[at] + RIDGE, right(at));
    }
    for at in 0..WEIGHTS {
        let largest =
            (at..WEIGHTS).max_by(|&a, &b| rows[a][at].abs().total_cmp(&rows[b][at].abs()));
        rows.swap(at, largest.unwrap_or(at));
        let pivot: Vec<_> = rows[at].iter().map(|term| term / rows[at][at]).collect();
        for row in &mut rows {
            let factor = row[at];
            row.iter_mut().zip(&pivot).for_each(|(term, pivot)| *term -= factor * pivot);
        }
        rows[at] = pivot;
    }
    rows.iter().map(|row| row[WEIGHTS]).collect()
}

fn print(weights: &[f64]) {
    println!("//! Printed by `examples/fit.rs`.\n\nuse super::Traits;\n");
    println!("/// What one of each trait is worth at each stage, in 256ths of a point.");
    println!("#[rustfmt::skip]");
    println!("pub(super) static WEIGHTS: [[i16; Traits::STAGES]; Traits::NAMES.len()] = [");
    for (at, name) in Traits::NAMES.iter().enumerate() {
        let row = weights[at..].iter().step_by(TRAITS);
        let row: Vec<_> =
            row.map(|weight| format!("{:5}", (weight * 256.0).round() as i16)).collect();
        println!("    [{}], // {name}", row.join(", "));
    }
    println!("];");
}
