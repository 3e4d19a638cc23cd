//! TileZero in the lab: recorded games, opponent against opponent, and simulated players.

mod ladder;
mod ratings;
mod record;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pockstep::State;
use pockstep::math::Random;
use tilezero_rules::{Length, Match, Opponent, Setup, Thinker};

use crate::series::Series;
use crate::text;

/// The experiments on TileZero, besides `lab match`.
#[derive(clap::Subcommand)]
pub enum Experiment {
    /// Score each turn of recorded TileZero games
    Score {
        /// A file of GAME, START and TURN lines
        file: PathBuf,
    },
    /// Play every pair of TileZero's opponents, and rate them
    TilezeroRatings(ratings::Args),
    /// Play simulated people against the TileZero opponents that HAT picks, and print CSV
    TilezeroLadder(ladder::Args),
}

pub(crate) fn execute(experiment: Experiment) -> Result<()> {
    text::print(&match experiment {
        Experiment::Score { file } => {
            let mut scores = String::new();
            record::replay(&file, &text::read(&file)?, |turn| {
                scores += &format!("{}\n", turn.score)
            })?;
            scores
        }
        Experiment::TilezeroRatings(args) => ratings::report(&args),
        Experiment::TilezeroLadder(args) => ladder::report(&args),
    })
}

/// The arguments of `lab match tilezero`.
#[derive(clap::Args)]
pub struct Pairing {
    /// One opponent
    #[arg(value_parser = opponents(), ignore_case = true)]
    a: Opponent,
    /// The other
    #[arg(value_parser = opponents(), ignore_case = true)]
    b: Opponent,
    /// Play with all 108 tiles, not 54
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    series: Series,
}

fn opponents() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(Opponent::ALL.map(Opponent::name)).try_map(|name| {
        let named = Opponent::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
        named.ok_or("there is no such opponent")
    })
}

impl Pairing {
    pub(crate) fn report(&self) -> String {
        let length = if self.full { Length::Full } else { Length::Quick };
        let tally = self.series.play([self.a, self.b], |seed, seats| duel(length, seed, seats));
        self.series.report([self.a.name(), self.b.name()], tally)
    }
}

fn duel(length: Length, seed: u32, seats: [Opponent; 2]) -> Ordering {
    let game = play(length, seed, |seat| seats[usize::from(seat)]);
    game.score(0).cmp(&game.score(1))
}

/// Plays a match of two to its end, seat 0 first. `strategy` says how a seat plays its next turn.
fn play(length: Length, seed: u32, mut strategy: impl FnMut(u8) -> Opponent) -> Match {
    let (mut game, mut thinker, mut ties) = (Match::BLANK, Thinker::BLANK, Random::new(!seed));
    game.deal(Setup { players: 2, length, first: 0, seed });
    while game.ending().is_none() {
        thinker.start(strategy(game.seat()), game.view(), ties.bits());
        for step in thinker.finish() {
            game.apply(*step).expect("an opponent's moves are legal");
        }
        game.end_turn();
    }
    game
}
