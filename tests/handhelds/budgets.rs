//! Each game's busiest replay, against its share of a frame.

use std::sync::LazyLock;

use pockstep::bot::Goal;
use pockstep_bundled::cartridges;
use pockstep_cli::verify::{Cost, Stretch, Survey};
use pockstep_cli::{Cartridge, Target};

use crate::{baseline, replay, verify};

/// What all of each busiest replay costs the GBA. Both tests need it.
static ON_THE_GBA: LazyLock<Vec<(Cartridge, Cost)>> = LazyLock::new(|| {
    let play = |game| {
        let cost = verify(&game, &replay(&game, Goal::Busiest), Target::Gba, Survey::whole);
        (game, cost)
    };
    cartridges().into_iter().filter(Cartridge::has_bot).map(play).collect()
});

fn figures(game: &Cartridge, target: &str, cost: &Cost) -> [(String, u32); 2] {
    [("mean", cost.mean_cycles), ("worst", cost.worst_cycles)]
        .map(|(which, cycles)| (format!("{}.{target}.{which}", game.name()), cycles))
}

#[test]
fn the_busiest_frame_keeps_to_its_share_of_the_gba() {
    assert!(!ON_THE_GBA.is_empty());
    for (game, cost) in ON_THE_GBA.iter() {
        let percent = if game.name() == "rts" { 85 } else { 75 };
        let is_within = cost.worst_cycles <= 280_896 * percent / 100 && cost.lag_frames == 0;
        assert!(is_within, "{}: {cost}", game.name());
    }
    baseline::hold(ON_THE_GBA.iter().flat_map(|(game, cost)| figures(game, "gba", cost)));
}

#[test]
fn the_busiest_frame_takes_at_most_60_percent_of_the_picosystem() {
    let mut all = Vec::new();
    for (game, on_the_gba) in ON_THE_GBA.iter() {
        let cost = verify(game, &replay(game, Goal::Busiest), Target::PicoSystem, |survey| {
            let around = |tick: u32, ticks, show| Stretch {
                first_tick: tick.saturating_sub(ticks).max(1),
                last_tick: survey.ticks.min(tick + ticks),
                shows: vec![show],
            };
            vec![
                around(survey.busiest_tick, 120, "the most sprites"),
                around(on_the_gba.worst_tick, 30, "the GBA's worst frame"),
                around(survey.ticks, 180, "the end"),
            ]
        });
        assert!(cost.worst_cycles <= 4_166_667 * 60 / 100, "{}: {cost}", game.name());
        all.extend(figures(game, "picosystem", &cost));
    }
    baseline::hold(all);
}
