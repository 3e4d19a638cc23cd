//! What holds whatever the reference data says. The lab's tests compare with that.

use pockstep_components::settings::{Configurable, Settings as _};
use pockstep_components::{Blank, Data, Facts, MATCH_ENDED, MatchEnded, Outcome, Registry};
use pockstep_hat::{Adapter, Attempt, Hat, Num, Refusal, Settings};

type Small = Hat<2, 3, 6>;

fn small() -> Small {
    let mut hat = Small::new();
    assert!(hat.set_player(0, "Ana") && hat.set_player(1, "Bo") && !hat.set_player(2, "Cy"));
    for (slot, difficulty) in [(0, -1), (1, 0), (2, 2)] {
        hat.set_scenario(slot, "level", Num::from_int(difficulty));
    }
    hat
}

fn xorshift(mut bits: u32) -> impl FnMut() -> u32 {
    move || {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        bits
    }
}

fn float(number: Num) -> f64 {
    number.to_bits() as f64 / 2_f64.powi(32)
}

fn written(data: &impl Data) -> Vec<u8> {
    let mut bytes = Vec::new();
    data.write(&mut |part| bytes.extend(part));
    bytes
}

#[test]
fn expected_scores_follow_their_formulas_near_zero_and_far_from_it() {
    let elo = Settings { adapter: Adapter::Elo, ..Settings::DEFAULT };
    let leads = (-900..900).map(|n| Num::ratio(2 * n + 1, 200)).chain([Num::from_int(356)]);
    for (lead, d) in leads.map(|lead| (lead, float(lead))) {
        assert!(
            (float(Settings::DEFAULT.expected(lead)) - (1.0 / d.tanh() - 1.0 / d)).abs() < 1e-8
        );
        assert!(
            (float(elo.expected(lead)) - 1.0 / (1.0 + 10_f64.powf(-d / 2.302573))).abs() < 1e-8
        );
    }
    assert_eq!(Settings::DEFAULT.expected(Num::from_bits(42)), Num::from_bits(14));
}

#[test]
fn a_refused_update_or_setting_changes_nothing() {
    let (mut hat, win) = (small(), Attempt::new(true, 1000));
    assert_eq!(hat.update(2, 0, &win, None), Err(Refusal::Nobody));
    assert_eq!(hat.update(0, 0, &Attempt::new(true, 0), None), Err(Refusal::Time));
    let half = Attempt { accuracy: Num::ratio(1, 2), ..win };
    assert_eq!(hat.update(0, 0, &half, None), Err(Refusal::Accuracy));
    assert!(hat.read_settings(b"k = 1\ntarget_mean = 0.4").is_err());
    assert_eq!(hat, small());
}

#[test]
fn days_away_raise_uncertainty_but_no_clock_or_one_set_back_does_not() {
    let uncertainty = |days: [Option<u16>; 2]| {
        let mut hat = small();
        hat.player_mut(0).unwrap().rating.uncertainty = Num::lit("0.5");
        for day in days {
            hat.update(0, 0, &Attempt::new(true, 1), day).unwrap();
        }
        hat.player(0).unwrap().rating.uncertainty.scaled(1000)
    };
    assert_eq!(uncertainty([Some(100), Some(106)]), 650);
    assert_eq!([[None, None], [None, Some(100)], [Some(100), Some(50)]].map(uncertainty), [450; 3]);
}

#[test]
fn a_large_k_down_does_not_make_a_win_lower_a_rating() {
    let (mut hat, k_down) = (small(), Num::from_int(50));
    hat.configure(Settings { k_down, player_calibration: 0, ..Settings::DEFAULT }).unwrap();
    hat.update(0, 2, &Attempt::new(true, 1), None).unwrap();
    assert_eq!(hat.player(0).unwrap().rating.value, Settings::DEFAULT.start_rating);
}

#[test]
fn the_target_limits_bound_the_core() {
    let (target_low, target_high) = (Num::lit("0.7"), Num::lit("0.8"));
    let (settings, mut random) =
        (Settings { target_low, target_high, ..Settings::DEFAULT }, xorshift(1));
    for _ in 0..500 {
        let window = settings.window(Num::ZERO, &mut random);
        assert!([window.support[0], window.core[0], window.core[1], window.support[1]].is_sorted());
        assert!(
            [Num::lit("-1.3863"), window.core[0], window.core[1], Num::lit("-0.8472")].is_sorted()
        );
    }
}

#[test]
fn a_stuck_random_source_still_gives_a_choice() {
    for bits in [0, 1, 1 << 31, u32::MAX] {
        assert!(small().select(0, &mut || bits).is_some());
    }
}

#[test]
fn a_full_log_drops_the_keenest_players_oldest_match() {
    let mut hat = small();
    for (time_ms, player) in (1..).zip([1, 1, 0, 0, 0, 0, 0, 0]) {
        hat.update(player, 0, &Attempt::new(true, time_ms), None).unwrap();
    }
    assert!(hat.log().iter().map(|entry| entry.time_ms).eq([1, 2, 5, 6, 7, 8]));
    let shorter = Hat::<2, 3, 4>::take(&mut &written(&hat)[..]).unwrap();
    assert!(shorter.log().iter().map(|entry| entry.time_ms).eq([1, 2, 7, 8]));
    hat.set_player(1, "a name that is far too lôooong");
    assert_eq!((hat.log().len(), hat.player(1).unwrap().name.len()), (4, 24));
}

#[test]
fn a_published_draw_is_a_loss_and_an_unrated_match_is_nothing() {
    let (mut told, mut direct) = (small(), small());
    let mut registry = Registry::new(Facts::new("test"));
    registry.register(&mut told).unwrap();
    for is_rated in [true, false] {
        let (outcome, time_ms, limit_ms) = (Outcome::Draw, 2000, Some(8000));
        let ended =
            MatchEnded { player: 1, scenario: 2, outcome, time_ms, limit_ms, score: 0, is_rated };
        registry.publish(&MATCH_ENDED, &ended);
    }
    drop(registry);
    let step =
        direct.update(1, 2, &Attempt { limit_ms: Some(8000), ..Attempt::new(false, 2000) }, None);
    assert_eq!((step.unwrap().actual, told), (Num::lit("-0.75"), direct));
}

#[test]
fn settings_read_back_from_their_text() {
    let (settings, mut text) =
        (Settings { adapter: Adapter::Elo, ..Settings::DEFAULT }, String::new());
    settings.write_text(&mut text).unwrap();
    assert_eq!(Settings::parse(text.as_bytes()), Ok(settings));
}

#[test]
fn damaged_data_is_refused_or_plays_on_without_a_panic() {
    let (mut hat, mut random) = (small(), xorshift(7));
    hat.configure(Settings::DEFAULT).unwrap();
    (0..6).for_each(|day| _ = hat.update(0, 1, &Attempt::new(true, 5), Some(day)));
    let bytes = written(&hat);
    assert_eq!(Small::take(&mut &bytes[..]), Ok(hat));
    assert!((0..bytes.len()).all(|length| Small::take(&mut &bytes[..length]).is_err()));
    for _ in 0..3000 {
        let mut damaged = bytes.clone();
        (0..4).for_each(|_| damaged[random() as usize % bytes.len()] = random() as u8);
        if let Ok(mut hat) = Small::take(&mut &damaged[..])
            && let Some(scenario) = hat.select(0, &mut random)
            && hat.update(0, scenario, &Attempt::new(false, random()), Some(9)).is_ok()
        {
            assert!((Num::ZERO..=Num::ONE).contains(&hat.player(0).unwrap().rating.uncertainty));
        }
    }
}
