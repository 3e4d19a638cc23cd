use pockstep::math::Random;
use tilezero_rules::Opponent::*;
use tilezero_rules::{MAX_THINKING_TICKS, Step};

use super::*;

fn total(opponent: Opponent, game: &Match) -> u16 {
    let steps = plan(opponent, game);
    let mut game = game.clone();
    steps.iter().for_each(|step| _ = game.apply(*step).unwrap());
    game.turn_points()
}

/// The highest total of a turn, by trying every order and cell of the tiles that `is_kin` groups.
fn best_total(game: &mut Match, is_kin: fn(Tile, Tile) -> bool) -> u16 {
    let mut best = game.turn_points();
    for (slot, tile) in game.hand(game.seat()).to_vec().into_iter().enumerate() {
        if game.this_turn().iter().all(|laid| is_kin(laid.tile, tile)) {
            for cell in game.legal_cells(tile).collect::<Vec<_>>() {
                game.lay(slot, cell).unwrap();
                best = best.max(best_total(game, is_kin));
                game.take_back();
            }
        }
    }
    best
}

#[test]
fn the_greedy_opponents_find_the_highest_total_of_their_groups() {
    for seed in 0..6 {
        play_out(dealt(2, Length::Quick, seed), VeryHard, |game| {
            let by_colour = best_total(&mut game.clone(), |a, b| a.colour() == b.colour());
            let by_shape = best_total(&mut game.clone(), |a, b| a.shape() == b.shape());
            let totals = [MediumColour, MediumShape, VeryHard].map(|it| total(it, game));
            assert_eq!(totals, [by_colour, by_shape, by_colour.max(by_shape)], "seed {seed}");
        });
    }
}

#[test]
fn hard_plays_the_second_highest_total_if_there_is_one() {
    // Only the first tile fits: 03 scores 4 at an end of the line and 2 beside it, and 11 always 2.
    for (hand, totals) in [("03 54 55 24 25 14", [4, 2]), ("11 54 55 24 25 53", [2, 2])] {
        assert_eq!([VeryHard, Hard].map(|it| total(it, &holding(hand))), totals);
    }
}

#[test]
fn with_nothing_to_lay_every_opponent_swaps() {
    let game = holding("13 14 15 23 24 25");
    for opponent in Opponent::ALL {
        let steps = plan(opponent, &game);
        assert!(steps.iter().all(|step| matches!(step, Step::Swap(_))));
        assert!(steps.len() == 1 || opponent == Master && !steps.is_empty());
    }
}

/// The same match, with all the tiles that the seat to move cannot see dealt again.
fn with_other_hidden_tiles(game: &Match, random: &mut Random) -> Match {
    // A save ends with the hands and the bag at a byte a tile, and then the board at two.
    let (mut saved, laid) = (written(game), game.board().laid().len());
    let end = saved.len() - 2 * laid;
    let start = end - (108 - laid);
    let own = start + (0..game.seat()).map(|seat| game.hand(seat).len()).sum::<usize>();
    let hidden: Vec<_> = (start..own).chain(own + game.hand(game.seat()).len()..end).collect();
    for (count, &at) in (1..).zip(&hidden) {
        saved.swap(at, hidden[random.below(count) as usize]);
    }
    read(&saved).unwrap()
}

#[test]
fn no_opponent_sees_another_hand_or_the_bag() {
    let (mut random, mut changed) = (Random::new(0), 0);
    for (players, length) in [(2, Length::Quick), (2, Length::Full), (4, Length::Quick)] {
        play_out(dealt(players, length, 7), Master, |game| {
            let (other, next) =
                (with_other_hidden_tiles(game, &mut random), (game.seat() + 1) % players);
            changed += u32::from(other.hand(next) != game.hand(next));
            for opponent in Opponent::ALL {
                assert_eq!(plan(opponent, &other), plan(opponent, game), "{opponent:?}");
            }
        });
    }
    assert!(changed > 60, "only {changed} hands changed");
}

#[test]
fn thinking_is_cut_short_when_a_hand_has_too_many_moves() {
    let mut game = Match::BLANK;
    let setup = Setup { players: 2, length: Length::Full, first: 0, seed: 0 };
    game.deal_from(setup, &tiles("00 01 02 03 04 05 33 34 35 43 44 45 00 01 02"));
    for opponent in [Hard, VeryHard, Master] {
        let (mut thinker, mut game) = (Thinker::BLANK, game.clone());
        thinker.start(opponent, game.view(), 0);
        thinker.finish().iter().for_each(|step| _ = game.apply(*step).unwrap());
        assert_eq!(thinker.ticks(), MAX_THINKING_TICKS, "{opponent:?}");
        assert!(game.turn_points() > 4 + 5 + 12, "{opponent:?}");
    }
}

#[test]
fn an_opponent_can_finish_a_turn_that_a_person_began() {
    let mut game = holding("03 04 05 11 21 51");
    game.lay(0, cell(9, 7)).unwrap();
    assert_eq!(total(VeryHard, &game), 4 + 5 + 12);
    for opponent in Opponent::ALL {
        // `total` fails on a step that the turn so far forbids.
        assert!(total(opponent, &game) > 4, "{opponent:?}");
    }
}

#[test]
fn the_master_gives_up_points_and_swaps_by_choice_but_never_misses_a_win() {
    let (mut sacrifices, mut swaps, mut wins) = (0, 0, 0);
    for seed in 0..40 {
        play_out(dealt(2, Length::Quick, seed), Master, |game| {
            let [greedy, own] = [VeryHard, Master].map(|opponent| {
                let mut after = game.clone();
                plan(opponent, game).iter().for_each(|step| _ = after.apply(*step).unwrap());
                after
            });
            sacrifices += u32::from(own.turn_points() < greedy.turn_points());
            swaps += u32::from(own.swapped() > 0 && greedy.swapped() == 0);
            let has_won = |mut after: Match| {
                after.end_turn();
                after.ending().is_some() && after.winner() == Some(game.seat())
            };
            if has_won(greedy) {
                assert!(has_won(own), "seed {seed}");
                wins += 1;
            }
        });
    }
    assert!(sacrifices > 0 && swaps > 0 && wins > 0, "{sacrifices}, {swaps}, {wins}");
}
