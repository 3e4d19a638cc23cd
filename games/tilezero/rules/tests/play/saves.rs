use pockstep::math::Random;

use super::*;

#[test]
fn a_match_goes_on_from_its_save_at_any_tile() {
    play_out(dealt(4, Length::Full, 3), Opponent::Easy, |game| {
        let mut game = game.clone();
        for step in plan(Opponent::Easy, &game) {
            let saved = written(&game);
            let mut resumed: Match = read(&saved).unwrap();
            assert!(saved.len() <= Match::MAX_BYTES);
            assert!(Tile::all().all(|tile| game.legal_cells(tile).eq(resumed.legal_cells(tile))));
            assert_eq!(resumed.apply(step), game.apply(step));
            assert_eq!(written(&resumed), written(&game));
        }
    });
}

#[test]
fn a_damaged_save_is_refused_or_can_be_played() {
    let (mut random, mut refused, mut played) = (Random::new(0), 0, 0);
    play_out(dealt(2, Length::Quick, 4), Opponent::Easy, |game| {
        let saved = written(game);
        assert!(read::<Match>(&saved[..saved.len() - 1]).is_err());
        for at in 0..saved.len() {
            let mut damaged = saved.clone();
            damaged[at] ^= 1 << random.below(8);
            let Ok(mut game) = read::<Match>(&damaged) else {
                refused += 1;
                continue;
            };
            for step in plan(Opponent::MediumShape, &game) {
                played += u32::from(game.apply(step).is_ok());
            }
            game.end_turn();
        }
    });
    assert!(refused > 0 && played > 0);
}

#[test]
fn a_thinker_goes_on_from_a_snapshot_of_any_tick() {
    let mut game = dealt(2, Length::Quick, 6);
    for opponent in Opponent::ALL {
        let (mut thinker, whole) = (Thinker::BLANK, plan(opponent, &game));
        thinker.start(opponent, game.view(), game.turns().into());
        while thinker.think().is_none() {
            thinker = read(&written(&thinker)).unwrap();
        }
        assert_eq!(*thinker.finish(), whole);
        whole.iter().for_each(|step| _ = game.apply(*step).unwrap());
        game.end_turn();
    }
}
