use std::path::Path;

use pockstep::State;
use tilezero_rules::Opponent::{self, *};
use tilezero_rules::{Length, Step, Thinker, Tile, View};

use super::ladder::{self, Bout};
use super::record::{self, Turn, field};
use super::{duel, ratings};
use crate::series::Series;
use crate::text;

const GAME: &str = "GAME 0 size=15\nSTART 6,7,0,0 7,7,0,1 8,7,0,2\n\
    TURN 0 score=99 PLACE 9,7,0,3,1 10,7,0,4 5,7,0,5\nTURN 1 SWAP 11 22\n\n\
    turn 0 place 6,8,1,0 7,8,1,1 # Two lines at once.\nTURN 1 PASS\nEND out=0\n";

fn scores(source: &str) -> anyhow::Result<Vec<u32>> {
    let mut scores = Vec::new();
    record::replay(Path::new("a.txt"), source, |turn| scores.push(turn.score)).map(|()| scores)
}

#[test]
fn turns_are_scored_from_their_placements_alone() {
    assert_eq!(scores(GAME).unwrap(), [4 + 5 + 12, 0, 2 + 4, 0]);
}

#[test]
fn a_mistake_in_a_record_is_named_with_its_place() {
    for (from, to, start) in [
        (GAME, "\n", "a.txt has no game"),
        ("size=15", "size=32", "a.txt:1: this is no size"),
        ("size=15", "size=8", "a.txt:2: these tiles do not fit"),
        ("START", "BEGIN", "a.txt:2: this is no line"),
        ("START", "#", "a.txt:3: this game has not started"),
        ("10,7,0,4", "10,7,0,6", "a.txt:3: tile 2 cannot be read"),
        ("10,7,0,4", "11,7,0,4", "a.txt:3: tile 2 cannot go at 11,7: the cell touches no"),
        ("10,7,0,4", "7,6,1,1", "a.txt:3: tile 2 cannot go at 7,6: a turn's tiles must"),
        ("PASS", "PLACE", "a.txt:7: this is no turn"),
    ] {
        let error = scores(&GAME.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(start) && error.contains("\nhelp: "), "{error}");
    }
}

/// Shows each turn of the original's games to `check`, with the hand and the opponent.
fn recorded_turns(mut check: impl FnMut(&Turn<'_>, &[Tile], Opponent)) -> Option<()> {
    let Some(data) = std::env::var_os("POCKSTEP_TEST_DATA") else {
        println!("skipped: POCKSTEP_TEST_DATA is not set");
        return None;
    };
    let file = Path::new(&data).join("tilezero/games.txt");
    let visit = |turn: Turn<'_>| {
        let tile = |word: &str| Tile::new(word.as_bytes()[0] - b'0', word.as_bytes()[1] - b'0');
        let hand: Vec<_> = field(turn.line, "hand").unwrap().split(',').map(tile).collect();
        let name = field(turn.game, &format!("p{}", &turn.line[5..6])).unwrap();
        let is_named = |it: &Opponent| it.name().replace('-', "").replace("our", "or") == name;
        check(&turn, &hand, Opponent::ALL.into_iter().find(is_named).unwrap());
    };
    record::replay(&file, &text::read(&file).unwrap(), visit).unwrap();
    Some(())
}

#[test]
fn every_recorded_score_and_count_of_legal_moves_is_matched() {
    let mut turns = 0;
    let read = recorded_turns(|turn, hand, _| {
        let distinct = Tile::all().filter(|tile| hand.contains(tile));
        let legal: usize = distinct.map(|tile| turn.board.cells_for(tile).count()).sum();
        assert_eq!(field(turn.line, "legal"), Some(&*legal.to_string()), "{}", turn.line);
        assert_eq!(field(turn.line, "score"), Some(&*turn.score.to_string()), "{}", turn.line);
        turns += 1;
    });
    assert!(read.is_none() || turns == 1189);
}

#[test]
fn the_opponents_play_as_in_the_recorded_games() {
    let (mut thinker, mut same_moves, mut same_totals) = (Thinker::BLANK, 0, 0);
    let read = recorded_turns(|turn, hand, opponent| {
        let view = View {
            board: turn.board,
            hand,
            this_turn: &[],
            has_swapped: false,
            bag_has_tiles: false,
            tiles_left: 0,
            next_hand: 6,
            last_turn: &[],
            players: 2,
            lead: 0,
        };
        thinker.start(opponent, view, 0);
        let laid = thinker.finish().iter().map(|step| match step {
            Step::Lay(placement) => *placement,
            Step::Swap(_) => panic!("the bag is empty"),
        });
        if opponent <= Easy {
            assert_eq!(laid.collect::<Vec<_>>(), turn.laid, "{}", turn.line);
            same_moves += 1;
        } else {
            let mut board = turn.board.clone();
            let total: u32 =
                laid.map(|it| u32::from(board.lay(it.tile, it.cell).unwrap().total())).sum();
            // The original tries only ten orders of a hand, so it sometimes misses the best.
            assert!(total >= turn.score || opponent == Hard, "{total} for {}", turn.line);
            same_totals += u32::from(total == turn.score);
        }
    });
    assert!(read.is_none() || (same_moves, same_totals) == (417, 758), "{same_totals}");
}

/// The per cent of 4,000 games that each of the original's opponents won against each later one.
const AUTHORS: [&[f64]; 5] = [
    &[0.0, 0.0, 0.0, 0.1, 0.0],
    &[12.8, 12.3, 15.7, 2.0],
    &[48.1, 48.2, 22.6],
    &[48.6, 23.2],
    &[22.6],
];

#[test]
fn the_six_win_within_five_points_of_the_authors_table() {
    for (a, row) in AUTHORS.into_iter().enumerate() {
        for (b, &theirs) in Opponent::ALL[a + 1..].iter().zip(row) {
            // A pair that is never close needs few games to show it.
            let series =
                Series { games: if theirs < 5.0 { 200 } else { 2000 }, seed: 0, json: false };
            let tally =
                series.play([Opponent::ALL[a], *b], |seed, it| duel(Length::Quick, seed, it));
            assert!((100.0 * tally.won() - theirs).abs() <= 5.0, "{a} against {b:?}: {tally:?}");
        }
    }
}

#[test]
fn master_beats_very_hard() {
    let series = Series { games: 400, seed: 0, json: false };
    let tally = series.play([Master, VeryHard], |seed, seats| duel(Length::Quick, seed, seats));
    assert!(tally.score() >= 0.56, "{tally:?}");
}

#[test]
fn the_starting_ratings_are_near_to_those_of_a_short_tournament() {
    let measured = ratings::fit(&ratings::round_robin(&Series { games: 60, seed: 0, json: false }));
    for (opponent, measured) in Opponent::ALL.into_iter().zip(measured) {
        let rating = f64::from(opponent.rating_thousandths()) / 1000.0;
        assert!((rating - measured).abs() < 0.75, "{opponent:?} measures {measured}");
    }
}

fn careers(skill: f64, final_skill: Option<f64>, players: u32, matches: u32) -> Vec<Vec<Bout>> {
    let (turn_seconds, seed) = (15, 0);
    ladder::careers(&ladder::Args { skill, final_skill, players, matches, turn_seconds, seed })
}

fn share<'a>(bouts: impl Iterator<Item = &'a Bout>, test: impl Fn(&Bout) -> bool) -> f64 {
    let results: Vec<_> = bouts.map(test).collect();
    results.iter().filter(|it| **it).count() as f64 / results.len() as f64
}

#[test]
fn people_inside_the_ladder_settle_at_65_to_85_percent_wins() {
    for skill in [0.5, 1.0, 2.0, 3.0] {
        let careers = careers(skill, None, 6, 100);
        let won = share(careers.iter().flat_map(|it| &it[40..]), |bout| bout.is_win);
        assert!((0.65..=0.85).contains(&won), "skill {skill} wins {won}");
    }
}

#[test]
fn a_learner_meets_easy_opponents_early_and_hard_ones_later() {
    let careers = careers(0.25, Some(4.0), 20, 200);
    let early = share(careers.iter().flat_map(|it| &it[..40]), |bout| bout.opponent <= Easy);
    let late = share(careers.iter().flat_map(|it| &it[160..]), |bout| bout.opponent >= Hard);
    assert!(early > 0.8 && late > 0.5, "{early} easy at first, {late} hard at last");
}
