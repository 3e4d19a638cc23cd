//! The rules and the opponents, through whole matches.

mod opponents;
mod referee;
mod saves;

use pockstep::State;
use pockstep::state::{Malformed, Source};
use tilezero_rules::{Cell, Length, Match, Opponent, Plan, Setup, Thinker, Tile};

/// Tiles as pairs of digits, colour first.
fn tiles(words: &str) -> Vec<Tile> {
    let tile = |word: &str| Tile::new(word.as_bytes()[0] - b'0', word.as_bytes()[1] - b'0');
    words.split(' ').map(tile).collect()
}

fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y).unwrap()
}

fn dealt(players: u8, length: Length, seed: u32) -> Match {
    let mut game = Match::BLANK;
    game.deal(Setup { players, length, first: 0, seed });
    game
}

/// A quick match in which seat 0 holds `hand`, and 00 01 02 lie from (6, 7) to (8, 7).
fn holding(hand: &str) -> Match {
    let (mut game, setup) =
        (Match::BLANK, Setup { players: 2, length: Length::Quick, first: 0, seed: 1 });
    game.deal_from(setup, &tiles(&format!("{hand} 33 34 35 43 44 45 00 01 02")));
    game
}

fn plan(opponent: Opponent, game: &Match) -> Plan {
    let mut thinker = Thinker::BLANK;
    thinker.start(opponent, game.view(), game.turns().into());
    thinker.finish().clone()
}

/// Has `opponent` play every seat to the end, and shows `visit` the match before each turn.
fn play_out(mut game: Match, opponent: Opponent, mut visit: impl FnMut(&Match)) -> Match {
    while game.ending().is_none() {
        assert!(game.turns() < 1000, "the match does not end");
        visit(&game);
        for step in plan(opponent, &game) {
            game.apply(step).unwrap();
        }
        game.end_turn();
    }
    game
}

fn written(value: &impl State) -> Vec<u8> {
    let mut all = Vec::new();
    value.write(&mut |bytes: &[u8]| all.extend(bytes));
    all
}

fn read<T: State>(bytes: &[u8]) -> Result<T, Malformed> {
    Source::new(bytes).take()
}
