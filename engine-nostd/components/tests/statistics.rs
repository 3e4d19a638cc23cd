//! The statistics component.

use pockstep_components::Outcome::{Draw, Loss, Win};
use pockstep_components::*;

fn played() -> Statistics<2, 2> {
    let mut statistics = Statistics::new();
    let mut registry = Registry::new(Facts::new("test"));
    registry.register(&mut statistics).unwrap();
    let matches = [
        (1, 0, Win, -9),
        (1, 1, Win, -4),
        (1, 1, Draw, -5),
        (1, 255, Win, -6),
        (0, 0, Loss, 3),
        (2, 0, Win, 0),
    ];
    for (player, scenario, outcome, score) in matches {
        let (time_ms, limit_ms, is_rated) = (1600, None, scenario == 0);
        let ended = MatchEnded { player, scenario, outcome, time_ms, limit_ms, score, is_rated };
        registry.publish(&MATCH_ENDED, &ended);
    }
    drop(registry);
    statistics
}

#[test]
fn every_match_counts_towards_its_own_player() {
    let (mut statistics, tally) = (played(), |wins, draws| Tally { wins, draws, losses: 0 });
    let (total, against) = (tally(3, 1), [tally(1, 0), tally(1, 1)]);
    let career = Career { total, against, streak: 1, best_streak: 2, best_score: -4, seconds: 8 };
    assert_eq!(statistics.of(1), Some(&career));
    statistics.forget(1);
    assert_eq!(
        [0, 1, 2].map(|slot| statistics.of(slot).map(|it| it.total.played())),
        [Some(1), Some(0), None]
    );
}

#[test]
fn a_build_with_more_room_reads_the_data_and_one_with_less_refuses_it() {
    let mut bytes = Vec::new();
    played().write(&mut |part| bytes.extend(part));
    let larger = Statistics::<3, 4>::take(&mut &bytes[..]).unwrap();
    assert_eq!(larger.of(1).unwrap().against.map(Tally::played), [1, 2, 0, 0]);
    assert_eq!(Statistics::<1, 4>::take(&mut &bytes[..]), Err(Malformed));
}
