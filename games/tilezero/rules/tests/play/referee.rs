use tilezero_rules::{Board, Ending, Illegal, OUT_BONUS};

use super::*;

/// The rule book, word for word: what `tile` scores at (x, y), if it may go there.
fn by_the_book(board: &Board, tile: Tile, x: i32, y: i32) -> Option<u8> {
    let line_points = |dx: i32, dy: i32| {
        let side =
            |sign| (1..).map_while(move |n| board.tile_at(x + sign * n * dx, y + sign * n * dy));
        let line: Vec<_> = side(-1).chain([tile]).chain(side(1)).collect();
        let is_alike = line.iter().all(|it| it.colour() == tile.colour())
            || line.iter().all(|it| it.shape() == tile.shape());
        let has_twins = (0..line.len()).any(|at| line[..at].contains(&line[at]));
        (is_alike && !has_twins).then(|| [0, 0, 2, 3, 4, 5, 12][line.len()])
    };
    let points = line_points(1, 0)? + line_points(0, 1)?;
    (board.tile_at(x, y).is_none() && points > 0).then_some(points)
}

#[test]
fn every_cell_is_judged_as_the_rule_book_says() {
    for (seed, length) in [(0, Length::Quick), (1, Length::Quick), (2, Length::Full)] {
        // Easy lays towards the top left, and so meets the edges.
        play_out(dealt(2, length, seed), Opponent::Easy, |game| {
            let (board, side) = (game.board(), length.side());
            for &tile in game.hand(game.seat()) {
                let mut legal = Vec::new();
                for (x, y) in (0..side * side).map(|at| (at % side, at / side)) {
                    let points = board.check(tile, cell(x, y)).ok().map(|it| it.total());
                    assert_eq!(points, by_the_book(board, tile, x, y), "{tile:?} at {x},{y}");
                    legal.extend(points.map(|_| cell(x, y)));
                }
                assert_eq!(game.legal_cells(tile).collect::<Vec<_>>(), legal);
            }
        });
    }
}

#[test]
fn the_start_tiles_make_a_legal_line() {
    for seed in 0..300 {
        let game = dealt(2 + seed as u8 % 3, Length::Quick, seed);
        let [first, second, third] = *game.board().laid() else { panic!("seed {seed}") };
        let board = Board::new(15, &[first, second]).unwrap();
        assert_eq!(by_the_book(&board, third.tile, 8, 7), Some(3), "seed {seed}");
    }
}

#[test]
fn each_tile_scores_as_it_is_laid_and_a_line_of_six_doubles() {
    let mut game = holding("03 04 05 11 22 55");
    let points = [9, 10, 5].map(|x| game.lay(0, cell(x, 7)).unwrap().total());
    assert_eq!((points, game.turn_points(), game.score(0)), ([4, 5, 12], 21, 21));
    game.end_turn();
    assert_eq!((game.seat(), game.hand(0).len(), game.tiles_left()), (1, 6, 54 - 15 - 3));
}

#[test]
fn a_refusal_gives_its_reason_and_changes_nothing() {
    let mut game = holding("03 00 11 04 22 55");
    game.lay(0, cell(9, 7)).unwrap();
    let before = written(&game);
    for (slot, x, y, why) in [
        (0, 15, 7, Illegal::OffBoard),
        (0, 7, 7, Illegal::Taken),
        (0, 0, 0, Illegal::Alone),
        (0, 10, 7, Illegal::Repeat),
        (1, 7, 8, Illegal::Unrelated),
        (5, 10, 7, Illegal::NotInHand),
    ] {
        assert_eq!(game.lay(slot, cell(x, y)), Err(why));
    }
    assert_eq!(game.swap(0), Err(Illegal::AfterLay));
    assert_eq!(game.board().check(Tile::new(1, 1), cell(10, 7)), Err(Illegal::Mismatch));
    assert_eq!(written(&game), before);
}

#[test]
fn taking_a_turn_back_leaves_the_match_as_it_was() {
    play_out(dealt(3, Length::Quick, 5), Opponent::Easy, |before| {
        let (mut game, steps) = (before.clone(), plan(Opponent::VeryHard, before));
        if steps.iter().all(|step| game.apply(*step).unwrap().is_some()) {
            while game.take_back().is_some() {}
            assert_eq!(written(&game), written(before));
            assert!(Tile::all().all(|tile| game.legal_cells(tile).eq(before.legal_cells(tile))));
        }
    });
}

#[test]
fn each_tile_is_swapped_at_most_once_and_for_a_different_one() {
    let mut game = holding("03 03 03 11 22 55");
    for old in game.hand(0).to_vec() {
        assert_ne!(game.swap(0), Ok(old));
    }
    assert_eq!(game.swap(0), Err(Illegal::JustDrawn));
    assert_eq!(game.lay(0, cell(9, 7)), Err(Illegal::AfterSwap));
    assert_eq!((game.swapped(), game.tiles_left()), (6, 54 - 15));
}

#[test]
fn the_first_empty_hand_ends_a_match_and_every_tile_and_point_is_accounted_for() {
    for seed in 0..60 {
        let (length, mut scores) = ([Length::Quick, Length::Full][seed as usize % 2], [0; 4]);
        let start = dealt(2 + seed as u8 % 3, length, seed);
        let game = play_out(start.clone(), Opponent::Easy, |game| {
            let points = plan(Opponent::Easy, game)
                .into_iter()
                .scan(game.clone(), |game, step| game.apply(step).unwrap());
            scores[usize::from(game.seat())] += points.map(|it| u16::from(it.total())).sum::<u16>();
        });
        let held: Vec<_> = (0..game.players()).flat_map(|seat| game.hand(seat)).collect();
        let drawn = usize::from(length.tiles() - game.tiles_left());
        assert_eq!(held.len() + game.board().laid().len(), drawn);
        let seat = game.seat();
        assert_eq!(game.ending(), Some(Ending::Out(seat)));
        assert!(game.hand(seat).is_empty() && game.tiles_left() == 0);
        scores[usize::from(seat)] += OUT_BONUS;
        assert_eq!([0, 1, 2, 3].map(|seat| game.score(seat)), scores);
        assert_eq!(game.may_swap(0), Err(Illegal::Over));
    }
}

#[test]
fn a_square_of_all_36_tiles_blocks_the_match_and_ends_it() {
    // The seats draw the tiles in the order in which they will lay them, one a turn.
    let all: Vec<_> = Tile::all().collect();
    let hands = [3, 4].map(|first| all[first..15].iter().step_by(2)).into_iter().flatten();
    let top: Vec<_> = hands.chain(&all[..3]).chain(&all[15..]).copied().collect();
    let mut game = Match::BLANK;
    game.deal_from(Setup { players: 2, length: Length::Quick, first: 0, seed: 0 }, &top);
    for tile in &all[3..] {
        assert_eq!(game.ending(), None);
        game.lay(0, cell(6 + i32::from(tile.shape()), 7 + i32::from(tile.colour()))).unwrap();
        game.end_turn();
    }
    assert_eq!(game.ending(), Some(Ending::Blocked));
    assert!(game.tiles_left() > 0 && game.winner().is_some());
}
