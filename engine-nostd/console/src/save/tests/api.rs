//! Saves as a game sees them.

use super::*;
use crate::pack::format::MAGIC;
use crate::state::{Malformed, Source};
use crate::target::{Console, Input};
use crate::{Frame, Game, Pack, Settings, Tick};

#[derive(State, Debug, PartialEq)]
struct OldHero {
    coins: u8,
}

impl Record for OldHero {
    const NAME: &str = "hero";
    const VERSION: u16 = 1;
}

#[derive(State, Debug, PartialEq)]
struct Hero {
    coins: u32,
    lives: u8,
}

impl Record for Hero {
    const NAME: &str = "hero";
    const VERSION: u16 = 2;

    fn upgrade(&mut self, from_version: u16, source: &mut Source<'_>) -> Result<(), Malformed> {
        let 1 = from_version else { return Err(Malformed) };
        *self = Self { coins: source.take::<OldHero>()?.coins.into(), lives: 3 };
        Ok(())
    }
}

/// Version `VERSION` of a record with no way to upgrade.
#[derive(State, Debug, PartialEq)]
struct Notes<const VERSION: u16>(heapless::Vec<u8, 200>);

impl<const VERSION: u16> Record for Notes<VERSION> {
    const NAME: &str = "notes";
    const VERSION: u16 = VERSION;
}

/// Notes whose written form is `length` bytes long.
fn notes(length: usize) -> Notes<1> {
    Notes((2..length).map(|byte| byte as u8).collect())
}

thread_local! {
    static SCRIPT: std::cell::Cell<fn(&mut Tick)> = const { std::cell::Cell::new(|_| {}) };
}

#[derive(State)]
struct Scripted;

impl Game for Scripted {
    const SAVE_BYTES: usize = 100;

    fn update(&mut self, tick: &mut Tick) {
        SCRIPT.get()(tick);
    }

    fn draw(&self, _: &mut Frame) {}
}

/// Powers on the game whose name has the hash `game`, runs `script` as a tick, and lets it save.
fn play(image: &mut Image, game: u32, script: fn(&mut Tick)) {
    let pack = Pack::new(vec![MAGIC, 9, 0, 0, 1, 0, game, 9, 0].leak()).unwrap();
    let mut place = Box::new_uninit();
    let console = Console::<Scripted>::power_on(&mut place, pack, image);
    SCRIPT.set(script);
    console.update(&Input::BLANK);
    while console.is_saving() {
        console.persist(image).unwrap();
    }
}

fn loaded<R: Record>(tick: &Tick, slot: u8) -> Result<R, LoadError> {
    let mut record = R::BLANK;
    tick.load_slot(slot, &mut record).map(|()| record)
}

#[test]
fn slots_and_games_are_apart_and_share_nothing_but_a_quota_each() {
    let image = &mut { BLANK };
    play(image, 1, |tick| {
        assert_eq!(loaded::<Notes<1>>(tick, 0), Err(LoadError::Missing));
        tick.save(&notes(60)).unwrap();
        assert_eq!(tick.save_slot(1, &notes(41)), Err(SaveError::OverQuota));
        tick.save_slot(1, &notes(40)).unwrap();
        assert_eq!(tick.save(&notes(61)), Err(SaveError::OverQuota));
        assert_eq!(loaded(tick, 0), Ok(notes(60)));
    });
    play(image, 2, |tick| {
        assert!(!tick.has_slot::<Notes<1>>(0));
        tick.save(&notes(100)).unwrap();
    });
    play(image, 1, |tick| {
        assert_eq!([0, 1].map(|slot| loaded(tick, slot)), [Ok(notes(60)), Ok(notes(40))]);
        tick.erase::<Notes<1>>().unwrap();
        tick.save_slot(1, &notes(100)).unwrap();
    });
    play(image, 1, |tick| assert!(!tick.has_slot::<Notes<1>>(0) && tick.has_slot::<Notes<1>>(1)));
    play(image, 2, |tick| assert_eq!(loaded(tick, 0), Ok(notes(100))));
}

#[test]
fn an_old_version_is_upgraded_and_a_newer_one_is_kept() {
    let image = &mut { BLANK };
    play(image, 1, |tick| tick.save(&OldHero { coins: 7 }).unwrap());
    play(image, 1, |tick| {
        assert_eq!(loaded(tick, 0), Ok(Hero { coins: 7, lives: 3 }));
        tick.save(&Hero { coins: 700, lives: 2 }).unwrap();
    });
    play(image, 1, |tick| {
        let mut hero = OldHero { coins: 1 };
        assert_eq!((tick.load(&mut hero), hero.coins), (Err(LoadError::Newer), 1));
        assert_eq!([tick.save(&hero), tick.erase::<OldHero>()], [Err(SaveError::Newer); 2]);
        tick.save(&notes(9)).unwrap();
    });
    play(image, 1, |tick| {
        assert_eq!(loaded(tick, 0), Ok(Hero { coins: 700, lives: 2 }));
        let mut later = Notes::<2>([1].into());
        assert_eq!((tick.load(&mut later), later), (Err(LoadError::Malformed), Notes::BLANK));
    });
}

#[test]
fn a_damaged_record_is_named_to_its_game() {
    let image = &mut { BLANK };
    play(image, 1, |tick| tick.save(&OldHero { coins: 1 }).unwrap());
    play(image, 1, |tick| tick.save(&OldHero { coins: 2 }).unwrap());
    image[2 * BLOCK_BYTES] ^= 0x10;
    play(image, 2, |tick| assert!(!tick.save_damaged()));
    play(image, 1, |tick| {
        assert!(tick.save_damaged() && tick.slot_damaged::<OldHero>(0));
        assert!(!tick.slot_damaged::<OldHero>(1));
        assert_eq!(loaded(tick, 0), Ok(OldHero { coins: 1 }));
    });
}

#[test]
fn settings_are_shared_and_clamped() {
    let image = &mut { BLANK };
    play(image, 1, |tick| {
        assert_eq!(tick.load_settings(), Settings::DEFAULT);
        tick.save(&notes(100)).unwrap();
        let settings = Settings { music_volume: 200, effects_volume: 3, ..Settings::DEFAULT };
        tick.save_settings(&settings).unwrap();
    });
    play(image, 2, |tick| {
        assert_eq!(tick.load_settings(), Settings { effects_volume: 3, ..Settings::DEFAULT });
    });
}

#[test]
fn settings_from_before_the_debug_chords_are_kept() {
    let image = &mut { BLANK };
    play(image, 1, |tick| {
        let old = [2, 3, 1, 0, b'p', b't'];
        tick.records.put(Key::SETTINGS, 1, usize::MAX, &|sink| sink.put(&old)).unwrap();
    });
    play(image, 1, |tick| {
        let language = crate::pack::Language::new(b"pt");
        let kept = Settings { music_volume: 2, effects_volume: 3, language, ..Settings::DEFAULT };
        assert_eq!(tick.load_settings(), Settings { shake: false, ..kept });
    });
}

#[test]
fn a_later_format_and_later_settings_are_named_to_the_game() {
    let image = &mut { BLANK };
    play(image, 1, |tick| {
        assert!(!tick.save_newer());
        tick.records.put(Key::SETTINGS, 3, usize::MAX, &|sink| sink.put(&[1; 9])).unwrap();
    });
    play(image, 1, |tick| {
        assert!(tick.save_newer());
        assert_eq!(tick.save_settings(&Settings::DEFAULT), Err(SaveError::Newer));
    });
    format::Block::label(format::FORMAT + 1).store(image, 0).unwrap();
    play(image, 1, |tick| {
        let mut restored = Box::new(Records::BLANK);
        restored.read(&mut Source::new(&written(tick.records))).unwrap();
        assert!(tick.save_newer() && tick.records.entries().is_empty() && restored.is_newer);
    });
}
