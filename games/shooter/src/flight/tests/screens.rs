//! Sectors, spare ships, the second player, practice, pausing and the attract replay.

use std::fmt::Write;

use super::*;

const A: Buttons = Buttons::A;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const NONE: Buttons = Buttons::NONE;

impl Rig {
    /// Skips the waves, beats the boss, and waits for what comes next.
    fn win_sector(&mut self) {
        self.flight().sector.waves = Script::BLANK;
        self.until(NONE, |flight| flight.sky.boss.is_some());
        self.sky().boss.as_mut().unwrap().craft.health = Total::new(0);
        self.until(NONE, |flight| flight.sector.is_over(&PACK));
        self.hold(NONE, 40);
    }
}

#[test]
fn after_four_sectors_come_the_ending_and_a_hotter_lap() {
    let mut rig = Rig::flying(0, Difficulty::Pilot, None);
    for lap in 1..=2 {
        for place in 1..=4 {
            assert_eq!(rig.screen(), Screen::Flight);
            assert_eq!(rig.flight().sector.stage(&PACK).to_string(), format!("{lap}-{place}"));
            assert_eq!(rig.sky().fleet.heat.level.floor(), lap);
            rig.win_sector();
        }
        assert_eq!(rig.screen(), Screen::Ending);
        rig.until(NONE, |flight| flight.sector.number.is_multiple_of(4));
    }
}

#[test]
fn a_wreck_costs_a_spare_ship_and_a_level_and_the_last_ends_the_flight() {
    let mut rig = Rig::alone();
    assert!(rig.offer(Gift::Power) && rig.offer(Gift::Life));
    for spare_ships in [2, 1, 0] {
        rig.wreck(0);
        rig.hold(NONE, 90);
        assert_eq!((rig.flight().spare_ships, rig.zeus().health), (spare_ships, 100));
        assert_eq!(rig.zeus().gun.level, 0);
    }
    rig.wreck(0);
    rig.hold(NONE, 90);
    assert_eq!(rig.screen(), Screen::GameOver);
}

#[test]
fn a_second_player_joins_at_any_time_and_flies_on_alone() {
    for (mut rig, button) in [(Rig::alone(), A), (Rig::with_boss(0), Buttons::START)] {
        assert!(!rig.sky().ships[1].has_joined());
        rig.hold_both([NONE, button], 30);
        assert!(!rig.flight().is_paused());
        let before = rig.sky().ships.each_ref().map(|ship| ship.at.get().y);
        rig.hold_both([UP, DOWN | A], 10);
        let after = rig.sky().ships.each_ref().map(|ship| ship.at.get().y);
        assert_eq!(after, [before[0] - Fx::int(20), before[1] + Fx::int(20)]);
        assert!(!rig.sky().shots.0.is_empty());

        rig.flight().spare_ships = 0;
        rig.wreck(0);
        rig.hold(NONE, 100);
        assert_eq!((rig.screen(), rig.zeus().is_flying()), (Screen::Flight, false));
        rig.wreck(1);
        rig.hold_both([NONE, A], 100);
        assert_eq!(rig.screen(), Screen::GameOver);
    }
}

#[test]
fn no_ship_can_fly_behind_the_second_players_panel() {
    let mut rig = Rig::alone();
    rig.hold(DOWN, 60);
    assert_eq!(rig.zeus().at.get().y, Fx::int(152));
    rig.hold_both([DOWN, DOWN | A], 60);
    assert_eq!(rig.sky().ships.each_ref().map(|ship| ship.at.get().y), [Fx::int(140); 2]);
}

#[test]
fn a_player_who_is_out_of_ships_returns_in_the_next_sector() {
    let mut rig = Rig::flying(0, Difficulty::Pilot, None);
    rig.hold_both([NONE, A], 30);
    rig.flight().spare_ships = 0;
    rig.wreck(1);
    rig.win_sector();
    assert!(rig.sky().ships[1].is_flying());
}

#[test]
fn either_player_pauses_the_flight() {
    for seat in 0..2 {
        let mut rig = Rig::alone();
        let only = |buttons| if seat == 0 { [buttons, NONE] } else { [NONE, buttons] };
        rig.hold_both([A, A], 200);
        let clock = rig.flight().clock;
        rig.hold_both(only(Buttons::START), 100);
        assert_eq!(rig.flight().clock, clock);
        rig.hold_both(only(Buttons::B), 11);
        assert_eq!((rig.flight().clock, rig.sky().ships[seat].bombs), (clock + Ticks(10), 2));
    }
}

#[test]
fn the_first_player_can_end_a_pause_that_the_second_has_walked_away_from() {
    let mut rig = Rig::alone();
    rig.hold_both([A, A], 200);
    rig.hold_both([NONE, Buttons::START], 1);
    rig.tap(&[NONE, A, A]);
    assert!(rig.flight().is_paused(), "firing does not end it");
    rig.tap(&[Buttons::START]);
    assert!(!rig.flight().is_paused());
}

#[test]
fn practice_flies_the_chosen_sector_alone_and_earns_no_high_score() {
    let mut rig = Rig::power_on(0);
    rig.tap(&[UP, A, Buttons::LEFT, DOWN, A, A, DOWN, DOWN, A]);
    let flight = rig.flight();
    assert_eq!((flight.sector.number, flight.plan.difficulty), (2, Difficulty::Cadet));
    rig.win_sector();
    assert!(rig.screen() == Screen::GameOver && rig.score() > 10_000);
    rig.tap(&[A]);
    assert_eq!((rig.screen(), rig.flight().sector.number), (Screen::Flight, 2));
}

#[test]
fn the_difficulty_is_saved() {
    let mut rig = Rig::power_on(0);
    rig.tap(&[UP, A, Buttons::RIGHT, Buttons::B]);
    let mut rig = rig.restarted();
    rig.tap(&[A]);
    assert_eq!((rig.screen(), rig.flight().plan.difficulty), (Screen::Flight, Difficulty::Ace));
}

#[test]
fn all_the_records_fit_the_quota_together() {
    let mut rig = Rig::power_on(0);
    rig.tap(&[UP, A, A, A, Buttons::B, DOWN, A]);
    assert_eq!(rig.flight().plan.difficulty, Difficulty::Adaptive);
    rig.flight().score.tally.score = 9_999_999;
    rig.flight().spare_ships = 0;
    rig.wreck(0);
    rig.hold(NONE, 120);
    rig.tap(&[A; 3]);
    let rig = rig.restarted();
    assert_eq!(rig.0.game().scores.best(), 9_999_999);
    assert_eq!(rig.0.game().options.difficulty(), Difficulty::Adaptive);
    let rating = |rig: &Rig| bytes_of(|sink| rig.0.game().adaptive.write(sink));
    assert!(rating(&rig) != rating(&Rig::power_on(0)));
}

#[test]
fn the_sample_save_has_its_scores_difficulty_and_rating() {
    let sample = include_bytes!("../../../../../tests/sample/0.1.0.sav");
    let rig = Rig::with_storage(0, Box::new(*sample));
    let Shooter { scores, options, adaptive, .. } = rig.0.game();
    assert_eq!([894_620, 894_621].map(|score| scores.place_for(score)), [Some(2), Some(1)]);
    assert_eq!(scores.last_initials(), "BAC");
    assert_eq!(options.difficulty(), Difficulty::Adaptive);
    assert_eq!((adaptive.rating() * 1000).round(), -215);
}

#[test]
fn the_attract_replay_always_plays_alike_and_well() {
    let [first, second] = [0, 7].map(|seed| {
        let mut rig = Rig::power_on(seed);
        rig.hold(NONE, 21 * 60);
        assert_eq!(rig.screen(), Screen::Attract);
        while rig.screen() == Screen::Attract {
            rig.hold(NONE, 1);
        }
        assert_eq!(rig.screen(), Screen::Title);
        (rig.flight().result().kills, rig.score(), rig.zeus().health, rig.flight().spare_ships)
    });
    assert_eq!(first, second);
    let stale = "record it again, as the top of content/attract.toml says";
    assert!(first.0 >= 40 && first.2 >= 70 && first.3 == 2, "{first:?}: {stale}");
}

#[test]
fn a_press_ends_the_attract_replay() {
    let mut rig = Rig::power_on(0);
    rig.hold(NONE, 22 * 60);
    rig.tap(&[A]);
    assert_eq!(rig.screen(), Screen::Title);
}

#[test]
#[ignore = "rewrites content/attract.toml"]
fn record_the_attract_replay() {
    #[derive(State)]
    struct Studio(crate::Attract, Flight);

    impl Game for Studio {
        fn start(&mut self, tick: &mut Tick) {
            self.0.start(tick, &mut self.1);
        }

        fn update(&mut self, tick: &mut Tick) {
            let bits = (0..10)
                .map(|bit| 1 << bit)
                .filter(|&bit| tick.pad(0).held(Buttons::from_bits(bit)));
            let buttons = Buttons::from_bits(bits.sum());
            self.0.fly(tick, &mut self.1, buttons);
        }

        fn draw(&self, _: &mut Frame) {}
    }

    let place = Box::leak(Box::new(MaybeUninit::uninit()));
    let studio = Console::<Studio>::power_on(place, *PACK, &mut [0xFF; STORAGE_BYTES]);
    let (mut held, mut presses) = (NONE, Vec::new());
    // Four ticks to a decision look more like a hand.
    for _ in 0..30 * 60 / 4 {
        let sky = &studio.game().1.sky;
        held = View::of(sky, &PACK, 0).answer(&sky.ships[0], &PACK, held);
        (0..4).for_each(|_| studio.update(&held.into()));
        presses.push(held.bits());
    }
    let runs =
        presses.chunk_by(|a, b| a == b).map(|run| format!("[{}, {}],", run[0], 4 * run.len()));
    let mut file = String::from(
        "# Recorded by `cargo test -p shooter record_the_attract_replay -- --ignored`.\n",
    );
    writeln!(file, "sector = {}\nsteps = [", PACK.table(art::ATTRACT).sector).unwrap();
    for line in runs.collect::<Vec<_>>().chunks(10) {
        writeln!(file, "    {}", line.join(" ")).unwrap();
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/content/attract.toml"), file + "]\n")
        .unwrap();
}

#[test]
fn the_ship_of_a_player_who_leaves_a_match_goes_and_costs_no_spare() {
    let mut rig = Rig::alone();
    rig.hold_both([Buttons::NONE, Buttons::A], 60);
    let (mut input, spare_ships) = (Input::default(), rig.flight().spare_ships);
    input.peers = pockstep::peers::Peers::from_bits(0b10);
    (0..300).for_each(|_| rig.0.update(&input));
    assert_eq!(rig.flight().sky.ships.each_ref().map(Ship::has_joined), [false, true]);
    assert_eq!(rig.flight().spare_ships, spare_ships);
}

#[test]
fn the_options_turn_off_flashing_and_shake_and_change_the_language_for_good() {
    /// Another game on the cartridge.
    #[derive(State)]
    struct Neighbour(bool, bool, bool);

    impl Game for Neighbour {
        fn update(&mut self, tick: &mut Tick) {
            let settings = tick.load_settings();
            let launch = PACK.in_language(settings.language).text(art::text::PLAY);
            *self = Self(settings.flashing, settings.shake, launch == "Launch");
        }

        fn draw(&self, _: &mut Frame) {}
    }

    for (presses, is_on) in [(&[UP, A][..], true), (&[UP, A, UP, UP, A, UP, A, UP, A], false)] {
        let mut rig = Rig::power_on(0);
        rig.tap(presses);
        let place = Box::leak(Box::new(MaybeUninit::uninit()));
        let neighbour = Console::<Neighbour>::power_on(place, *PACK, &mut *rig.restarted().1);
        neighbour.update(&Input::default());
        let &Neighbour(flashing, shake, is_english) = neighbour.game();
        assert_eq!([flashing, shake, is_english], [is_on; 3]);
    }
}

#[test]
fn every_line_fits_its_place_in_each_language() {
    use art::text::*;
    let help = [
        HELP_DOT,
        HELP_FOCUS,
        HELP_CHAIN,
        HELP_RAM,
        HELP_BOSS,
        HELP_JOIN,
        HELP_POWER,
        HELP_SPREAD,
        HELP_LANCE,
        HELP_SEEKER,
        HELP_BOMB,
        HELP_REPAIR,
        HELP_LIFE,
    ];
    let lines = [
        HINT_FIRE,
        HINT_COURIER,
        HINT_LETTERS,
        HINT_FOCUS,
        HINT_BOMB,
        HINT_DOT,
        HELP_KEYS,
        MOTHERSHIP_HERALD,
        RIG_HERALD,
        HIVE_QUEEN_HERALD,
        FORGE_CORE_HERALD,
    ];
    let notes = [GOT_POWER, GOT_SPREAD, GOT_LANCE, GOT_SEEKER, GOT_BOMB, GOT_REPAIR, GOT_LIFE];
    for (texts, room_px) in [(&help[..], 189), (&lines, 212), (&notes, 52)] {
        for (text, language) in
            texts.iter().flat_map(|&it| PACK.languages(it).map(move |to| (it, to)))
        {
            let pack = PACK.in_language(language);
            assert!(pack.measure(text, 1000).x <= room_px, "{}", pack.text(text));
        }
    }
}
