//! The cartridge's saves as a player meets them, starting from the sample.

use pockstep::Game;
use pockstep::input::{Buttons, Input};
use pockstep::math::Random;
use pockstep::save::SavedGame;
use pockstep::target::STORAGE_BYTES;
use pockstep_desktop::AnyMachine;

use crate::sample::words::{ENGLISH, PORTUGUESE, cartridge, shows};
use crate::sample::{Key, SAMPLE, SETTINGS, Save};

/// In the order of the shelf.
const GAMES: [&str; 4] = ["shooter", "adventure", "rts", "tilezero"];
const MESSAGES: [&str; 3] = ["save_damaged", "save_newer", "save_failed"];

const RECORDS: [Key; 14] = [
    SETTINGS,
    ("shooter", "high scores", 0),
    ("shooter", "options", 0),
    ("shooter", "Hat_0.data", 0),
    ("adventure", "adventure", 0),
    ("adventure", "adventure", 1),
    ("adventure", "adventure", 2),
    ("rts", "progress", 0),
    ("rts", "battle", 0),
    ("rts", "map1", 0),
    ("tilezero", "lineup", 0),
    ("tilezero", "match", 0),
    ("tilezero", "Hat_0.data", 0),
    ("tilezero", "Statistics_0.data", 0),
];

/// A game, or the launcher, on the screen where it speaks of saves.
struct Visit {
    game: &'static str,
    is_launched: bool,
    machine: Box<dyn AnyMachine>,
}

impl Visit {
    fn new(game: &'static str, is_launched: bool, storage: &[u8]) -> Self {
        let booted = cartridge(if is_launched { "collection" } else { game });
        let machine = booted.machine(booted.pack().unwrap(), storage);
        let mut visit = Self { game, is_launched, machine };
        visit.tap(Buttons::NONE);
        if is_launched {
            GAMES.iter().take_while(|&&it| it != game).for_each(|_| visit.tap(Buttons::RIGHT));
            visit.tap(Buttons::A);
            visit.tap(Buttons::NONE);
        }
        if game == "adventure" {
            visit.tap(Buttons::A);
        }
        visit
    }

    /// The launcher, and each game both by itself and from the launcher.
    fn all(storage: &[u8]) -> impl Iterator<Item = Self> {
        let games = GAMES.into_iter().flat_map(|game| [(game, false), (game, true)]);
        games.chain([("collection", false)]).map(|(game, way)| Self::new(game, way, storage))
    }

    /// Those that must speak for `key`. The settings are the concern of whatever is booted.
    fn of((game, ..): Key, storage: &[u8]) -> Vec<Self> {
        if game.is_empty() {
            let booted = GAMES.into_iter().chain(["collection"]);
            return booted.map(|game| Self::new(game, false, storage)).collect();
        }
        [false, true].map(|is_launched| Self::new(game, is_launched, storage)).into()
    }

    fn tap(&mut self, buttons: Buttons) {
        self.machine.step(&buttons.into());
        (0..30).for_each(|_| self.machine.step(&Input::default()));
    }

    #[track_caller]
    fn assert_says(&mut self, message: &str, language: [u8; 2], case: impl std::fmt::Debug) {
        let Self { game, is_launched, machine } = self;
        let is_shown = shows(machine.picture(), game, message, language);
        assert!(is_shown, "{game}, launched: {is_launched}, {language:?}, {case:?}: {message}");
    }

    #[track_caller]
    fn assert_is_content(&mut self, language: [u8; 2]) {
        let Self { game, machine, .. } = self;
        for message in MESSAGES {
            assert!(!shows(machine.picture(), game, message, language), "{game}: {message}");
        }
    }

    /// Presses at random, which soon saves something.
    fn mash(&mut self) {
        let mut random = Random::new(3);
        let buttons = [Buttons::A, Buttons::A, Buttons::DOWN, Buttons::LEFT, Buttons::START];
        for _ in 0..300 {
            self.machine.step(&buttons[random.below(5) as usize].into());
            self.machine.step(&Input::default());
        }
        _ = self.machine.finish_saving();
    }
}

/// What is in each record is checked by its game's own tests.
#[test]
fn the_sample_holds_every_record_and_every_game_opens_it_without_a_word() {
    let sample = Save(SAMPLE.to_vec());
    let heads = SAMPLE.chunks(128).filter(|block| block[127] == b'H' && block[74..78] != [0xFF; 4]);
    assert_eq!(heads.count(), RECORDS.iter().map(|&key| sample.heads(key).len()).sum::<usize>());
    let versions = RECORDS.map(|key| sample.record(key).0);
    assert_eq!(versions, [2, 2, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 0, 0]);
    for mut visit in Visit::all(SAMPLE) {
        visit.assert_is_content(PORTUGUESE);
        let settings = visit.machine.settings();
        assert_eq!((settings.music_volume, settings.shake), (6, false));
        assert!(visit.machine.storage() == SAMPLE, "{} wrote to it", visit.game);
    }
}

#[test]
fn damage_to_any_record_is_told_in_both_languages() {
    for (language, key) in [ENGLISH, PORTUGUESE].into_iter().flat_map(|it| RECORDS.map(|k| (it, k)))
    {
        for mut visit in Visit::of(key, &Save::in_language(language).damaged(key).0) {
            visit.assert_says("save_damaged", language, key);
        }
    }
}

#[test]
fn damaged_settings_fall_back_to_those_before_the_last_change() {
    let visit = Visit::new("collection", false, &Save(SAMPLE.to_vec()).damaged(SETTINGS).0);
    assert_eq!(visit.machine.settings().music_volume, 7);
}

#[test]
fn a_newer_record_is_told_in_both_languages_and_never_replaced() {
    for (language, key) in [ENGLISH, PORTUGUESE].into_iter().flat_map(|it| RECORDS.map(|k| (it, k)))
    {
        let save = Save::in_language(language).newer(key);
        for mut visit in Visit::of(key, &save.0) {
            // These two are read when Continue is chosen.
            if let "battle" | "match" = key.1 {
                visit.tap(Buttons::A);
            }
            let message = if key.1 == "battle" { "save_unreadable" } else { "save_newer" };
            visit.assert_says(message, if key == SETTINGS { ENGLISH } else { language }, key);
            if language == ENGLISH && !visit.is_launched {
                visit.mash();
                assert_eq!(Save(visit.machine.storage()).record(key), save.record(key), "{key:?}");
            }
        }
    }
}

#[test]
fn a_newer_format_is_told_and_never_written_to() {
    let save = Save(SAMPLE.to_vec()).in_the_next_format();
    for mut visit in Visit::all(&save.0) {
        // The language is among what cannot be read.
        visit.assert_says("save_newer", ENGLISH, "the format");
        visit.mash();
        assert!(visit.machine.storage() == save.0, "{} wrote to it", visit.game);
    }
}

#[test]
fn a_failed_write_is_told_in_both_languages() {
    let mut failure = Input::default();
    failure.save_failed = true;
    for language in [ENGLISH, PORTUGUESE] {
        for mut visit in Visit::all(&Save::in_language(language).0) {
            visit.machine.step(&failure);
            visit.tap(Buttons::NONE);
            visit.assert_says("save_failed", language, "a failure");
        }
    }
}

#[test]
fn blank_or_random_storage_starts_every_game_as_new() {
    let mut random = Random::new(1);
    let noise = Vec::from_iter((0..STORAGE_BYTES).map(|_| random.bits() as u8));
    let worlds = [&[0xFF; STORAGE_BYTES][..], &[0; STORAGE_BYTES], &noise].map(|storage| {
        Vec::from_iter(Visit::all(storage).map(|mut visit| {
            visit.assert_is_content(ENGLISH);
            visit.machine.snapshot()
        }))
    });
    assert!(worlds[0] == worlds[1] && worlds[0] == worlds[2]);
}

#[test]
fn settings_of_version_1_are_upgraded_and_the_next_change_saves_version_2() {
    let old = Save(SAMPLE.to_vec()).with(SETTINGS, 1, &[3, 5, 0, 1, b'p', b't']);
    let mut visit = Visit::new("collection", false, &old.0);
    visit.assert_is_content(PORTUGUESE);
    [Buttons::RIGHT; 5].into_iter().chain([Buttons::A, Buttons::LEFT]).for_each(|it| visit.tap(it));
    let upgraded = Save(visit.machine.storage()).record(SETTINGS);
    assert_eq!(upgraded, (2, vec![2, 5, 0, 1, b'p', b't', 0]));
}

/// Each game's own tests show that it keeps within its share.
#[test]
fn all_four_games_at_their_fullest_fit_and_can_go_on_saving() {
    use rts::library::{MAX_BYTES as MAP_BYTES, SLOTS as MAPS};
    let slot_bytes = adventure::LanternIsle::SAVE_BYTES / 3;
    // The bytes of each share, and how many records it can be split into.
    let shares = [
        (7, 1),
        (shooter::Shooter::SAVE_BYTES, 3),
        (slot_bytes, 1),
        (slot_bytes, 1),
        (slot_bytes, 1),
        (rts::MoonGate::SAVE_BYTES - MAP_BYTES, 2),
        (MAP_BYTES, MAPS),
        (tilezero::TileZero::SAVE_BYTES, 4),
    ];
    // The split that takes most blocks: 75 bytes need a second one.
    let split = |(bytes, count)| vec![75; count - 1].into_iter().chain([bytes - 75 * (count - 1)]);
    let lengths = Vec::from_iter(shares.into_iter().flat_map(split));
    let blocks = lengths.iter().map(|length: &usize| 1 + length.saturating_sub(74).div_ceil(126));
    let (spare, taken) = (blocks.clone().max().unwrap(), blocks.sum::<usize>());
    println!("{} bytes in {taken} blocks, and {spare} to spare", lengths.iter().sum::<usize>());

    let mut storage = [0xFF; STORAGE_BYTES];
    for round in 0..3 {
        let mut saved = SavedGame::open("all", &mut storage);
        for (name, &length) in lengths.iter().enumerate() {
            let name = name.to_string();
            assert!(round == 0 || saved.load_bytes(&name) == Some(&vec![round - 1; length]));
            saved.save_bytes(&name, &vec![round; length], &mut storage).unwrap();
        }
    }
}
