//! `lab match`: one AI against another, on all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::{cmp::Ordering, thread};

use anyhow::Result;
use indicatif::ProgressBar;
use pockstep::math::Random;
use serde_json::json;

use crate::{rts, text, tilezero};

/// The games whose AIs can meet.
#[derive(clap::Subcommand)]
pub enum Game {
    /// Two of TileZero's opponents
    Tilezero(tilezero::Pairing),
    /// Two of MoonGate's AIs, a project's own, or other programs
    Rts(Box<rts::Pairing>),
}

pub(crate) fn execute(game: Game, host: rts::Host) -> Result<()> {
    text::print(&match game {
        Game::Tilezero(pairing) => pairing.report(),
        Game::Rts(pairing) => pairing.report(host)?,
    })
}

/// What a series is told, whatever the game.
#[derive(clap::Args)]
pub(crate) struct Series {
    /// How many games to play; each start is played twice, with the seats swapped
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(crate) games: u32,
    /// The same seed gives the same games, on any number of cores
    #[arg(long, default_value_t = 0)]
    pub(crate) seed: u64,
    /// Print one JSON value
    #[arg(long)]
    pub(crate) json: bool,
}

/// The results of a series, for its first AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) losses: u32,
    pub(crate) draws: u32,
}

impl Series {
    /// `play` is given a seed and the order of two AIs, and compares the first seat's result with
    /// the second's.
    pub(crate) fn play<A: Copy + Sync>(
        &self,
        [a, b]: [A; 2],
        play: impl Fn(u32, [A; 2]) -> Ordering + Sync,
    ) -> Tally {
        let first_seed = fold(self.seed);
        let results = on_all_cores(self.games, |game| {
            let seed = first_seed.wrapping_add(game / 2);
            if game % 2 == 0 { play(seed, [a, b]) } else { play(seed, [b, a]).reverse() }
        });
        let count = |result| results.iter().filter(|it| **it == result).count() as u32;
        Tally {
            wins: count(Ordering::Greater),
            losses: count(Ordering::Less),
            draws: count(Ordering::Equal),
        }
    }

    pub(crate) fn report(&self, [a, b]: [&str; 2], tally: Tally) -> String {
        let Tally { wins, losses, draws } = tally;
        if self.json {
            return format!("{}\n", json!({"a_wins": wins, "b_wins": losses, "draws": draws}));
        }
        format!(
            "{a} won {wins}, {b} won {losses}, and {draws} were drawn\n\
             {a} scores {:.1}%, with a draw as half\n",
            100.0 * tally.score()
        )
    }
}

impl Tally {
    /// The share of the games that were won.
    pub(crate) fn won(self) -> f64 {
        f64::from(self.wins) / self.games()
    }

    /// The same, with a draw as half.
    pub(crate) fn score(self) -> f64 {
        self.won() + f64::from(self.draws) / 2.0 / self.games()
    }

    pub(crate) fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }

    fn games(self) -> f64 {
        (self.wins + self.losses + self.draws).into()
    }
}

/// The first of a run of seeds. Neighbouring numbers give runs that are far apart.
pub(crate) fn fold(seed: u64) -> u32 {
    Random::new(seed as u32 ^ Random::new((seed >> 32) as u32).bits()).bits()
}

/// The result of each of `count` jobs, in order.
pub(crate) fn on_all_cores<T: Send>(count: u32, job: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let (next, bar) = (AtomicU32::new(0), ProgressBar::new(count.into()));
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let done = taken.take_while(|at| *at < count).map(|at| (at, job(at)));
        done.inspect(|_| bar.inc(1)).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no job panics")).collect()
    });
    bar.finish_and_clear();
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

#[test]
fn seats_are_swapped_and_each_game_is_counted_once() {
    let series = Series { games: 101, seed: 3, json: true };
    let first_seat_wins = series.play([1, 2], |_, _| Ordering::Greater);
    assert_eq!(first_seat_wins, Tally { wins: 51, losses: 50, draws: 0 });
    let higher_wins = series.play([1, 2], |_, [a, b]| a.cmp(&b));
    let report = series.report(["a", "b"], higher_wins);
    assert_eq!(report, "{\"a_wins\":0,\"b_wins\":101,\"draws\":0}\n");
}
