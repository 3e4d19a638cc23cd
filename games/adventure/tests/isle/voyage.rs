//! The bot's game from the title to the credits. It is played once, for every test that needs it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use adventure::{CONTENT, LanternIsle, Wayfarer, art};
use pockstep::bot::{Bot, Goal};
use pockstep::prelude::*;
use pockstep_adventure::tables::Enemy;
use pockstep_adventure::{Mode, Name, Progress};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

pub(crate) static PACK: LazyLock<Pack> =
    LazyLock::new(|| pockstep_content::build(&CONTENT, None).unwrap_or_else(|it| panic!("{it}")));
pub(crate) static VOYAGE: LazyLock<Voyage> = LazyLock::new(Voyage::play);

pub(crate) fn power_on(storage: &[u8]) -> Machine<LanternIsle> {
    Machine::power_on(*PACK, Box::new(MemoryStorage::new(storage)))
}

/// What was seen on the way.
pub(crate) struct Voyage {
    progress: Progress,
    storage: Vec<u8>,
    notices: Vec<String>,
    /// The top left cells of each map's rooms.
    rooms: BTreeMap<Name, BTreeSet<(i32, i32)>>,
    enemies: Vec<TableId<Enemy>>,
    /// Each boss, with a snapshot from the start of its fight.
    pub(crate) fights: Vec<(TableId<Enemy>, Vec<u8>)>,
    /// Each room that has enemies, as the bot first met them there.
    pub(crate) encounters: Vec<Encounter>,
}

pub(crate) struct Encounter {
    pub(crate) snapshot: Vec<u8>,
    pub(crate) bot: Wayfarer,
    pub(crate) place: (Name, Point),
}

impl Voyage {
    fn play() -> Self {
        let (mut machine, mut bot) = (power_on(&[]), Wayfarer::new(Goal::Full));
        let (mut rooms, mut enemies, mut fights) = (BTreeMap::new(), Vec::new(), Vec::new());
        let mut encounters: Vec<Encounter> = Vec::new();
        while let Some(buttons) = bot.press(machine.game(), &PACK) {
            machine.step(&buttons.into());
            let game = machine.game();
            if game.mode() != Mode::Play {
                continue;
            }
            let (room, seen): (_, &mut BTreeSet<_>) =
                (game.world().room(), rooms.entry(game.progress().map).or_default());
            seen.insert(room.cells().corner.into());
            let place = (game.progress().map, room.cells().corner);
            if room.enemies().next().is_some() && encounters.iter().all(|it| it.place != place) {
                encounters.push(Encounter {
                    snapshot: machine.snapshot(),
                    bot: bot.clone(),
                    place,
                });
            }
            for kind in room.enemies().map(|it| it.kind) {
                if !enemies.contains(&kind) {
                    enemies.push(kind);
                    fights.extend(PACK.table(kind).boss.then(|| (kind, machine.snapshot())));
                }
            }
        }
        assert_eq!(machine.game().mode(), Mode::Won, "the bot gave up at {}", bot.errand());
        machine.finish_saving().unwrap();
        let progress = machine.game().progress().clone();
        let notices = machine.notices().iter().map(ToString::to_string).collect();
        Self { progress, storage: machine.storage(), notices, rooms, enemies, fights, encounters }
    }
}

#[test]
fn every_secret_can_be_found_by_play() {
    let count = |name| VOYAGE.progress.count(Name::of(name));
    assert_eq!(["heart_piece", "whole_heart", "keen_sword"].map(count), [8, 2, 1]);
    assert_eq!(["grotto_key", "mine_key"].map(count), [0, 0], "each key has a lock");
    assert!(VOYAGE.progress.holds(Name::of("cat_home")));
}

#[test]
fn the_way_leads_through_every_room_and_past_every_enemy() {
    let rooms = |map| VOYAGE.rooms[&Name::of(map)].len();
    assert_eq!(["isle", "hollow", "grotto", "mine", "tower"].map(rooms), [21, 3, 12, 12, 4]);
    assert_eq!(VOYAGE.rooms.len(), 13);
    assert_eq!(VOYAGE.enemies.len(), 13);
    let bosses = Vec::from_iter(VOYAGE.fights.iter().map(|it| it.0));
    assert_eq!(bosses, [art::CLAMJAW, art::SLAGTOAD, art::GLOAM]);
}

#[test]
fn play_begins_after_three_text_boxes_and_the_task_is_told_on_the_way_out() {
    let (mut machine, mut boxes) = (power_on(&[]), 0);
    for _ in 0..12 {
        // Long enough for a box to be typed out, so that one press closes it.
        (0..300).for_each(|_| machine.step(&Buttons::NONE.into()));
        if machine.game().mode() == Mode::Play {
            break;
        }
        boxes += usize::from(machine.game().world().dialogue().is_open());
        machine.step(&Buttons::A.into());
    }
    assert_eq!((machine.game().mode(), boxes), (Mode::Play, 3));
    let task = Name::of("task_given");
    assert!(!machine.game().progress().holds(task) && VOYAGE.progress.holds(task));
}

#[test]
fn no_frame_asks_too_much_of_a_handheld() {
    assert_eq!(VOYAGE.notices, [""; 0]);
}

#[test]
fn a_won_game_can_be_loaded_and_the_moth_visited() {
    let mut machine = power_on(&VOYAGE.storage);
    for tick in 0..300 {
        let is_pressed = tick % 10 == 0 && machine.game().mode() != Mode::Play;
        machine.step(&if is_pressed { Buttons::A } else { Buttons::NONE }.into());
    }
    (0..180).for_each(|_| machine.step(&Buttons::UP.into()));
    let (game, room) = (machine.game(), machine.game().world().room());
    assert!(game.progress().is_won && game.mode() == Mode::Play);
    assert!(room.enemies().next().is_none() && room.people().any(|it| it.kind == art::MOTH));
}

#[test]
fn each_slot_of_the_sample_save_plays_on() {
    let slots = [(14, true, 76, 47_612), (6, false, 21, 12_827), (6, false, 8, 3942)];
    for (slot, (max_health, is_won, flags, ticks)) in slots.into_iter().enumerate() {
        let mut machine = power_on(include_bytes!("../../../../tests/sample/0.1.0.sav"));
        let downs = std::iter::repeat_n(Buttons::DOWN, slot);
        for buttons in [Buttons::NONE, Buttons::A].into_iter().chain(downs).chain([Buttons::A]) {
            machine.step(&buttons.into());
            (0..20).for_each(|_| machine.step(&Buttons::NONE.into()));
        }
        let (saved, rules) = (machine.game().progress(), PACK.table(art::GAME));
        let found = (saved.max_health, saved.is_won, saved.flags.iter().count());
        assert_eq!(found, (max_health, is_won, flags));
        assert!((ticks..ticks + 20).contains(&saved.time.0) && rules.maps.id(saved.map).is_some());
        assert_eq!(saved.items(rules, &PACK).count(), saved.inventory.iter().count());
    }
}
