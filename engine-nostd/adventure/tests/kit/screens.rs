//! The title, the slots, the menu and the settings.

use pockstep::prelude::*;
use pockstep_adventure::{Facing, Mode, Name, Progress};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

use crate::folder::{Folder, field};
use crate::player::Player;

const A: Buttons = Buttons::A;
const R: Buttons = Buttons::R;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const START: Buttons = Buttons::START;

fn press(player: &mut Player, buttons: &[Buttons]) {
    buttons.iter().for_each(|&it| player.press(it));
}

/// The part of the menu's first page at `corner`.
fn menu_part(player: &mut Player, corner: (usize, usize), size: (usize, usize)) -> Vec<u16> {
    player.press(START);
    assert_eq!(player.mode(), Mode::Menu);
    let pixels = player.pixels(corner, size);
    player.press(START);
    pixels
}

#[test]
fn three_slots_are_saved_apart_and_one_can_be_erased() {
    let pack = Folder::room("item 3 4 kind=shell\nitem 4 4 kind=shell\nitem 5 4 kind=shell").pack();
    let mut player = Player::power_on(pack, &[]);
    for slot in 0..3 {
        player = player.started_in(slot);
        player.walk(3 + slot as i32, 4);
        press(&mut player, &[START, R, R, UP, A]);
        player.wait_until(|it| it.mode() == Mode::Title);
    }
    player.wait(30);
    press(&mut player, &[A, DOWN, DOWN, DOWN, A, DOWN, A, Buttons::LEFT, A]);
    for (slot, shells) in [1, 0, 3].into_iter().enumerate() {
        player = player.restarted().started_in(slot);
        assert_eq!(player.count("shell"), shells, "slot {slot}");
    }
}

/// Another build of the game, which saves in a form that this one cannot read.
#[derive(State)]
struct Other<const VERSION: u16>(u8);

impl<const VERSION: u16> Record for Other<VERSION> {
    const NAME: &str = Progress::NAME;
    const VERSION: u16 = VERSION;
}

impl<const VERSION: u16> Game for Other<VERSION> {
    const SAVE_BYTES: usize = 64;

    fn update(&mut self, tick: &mut Tick) {
        tick.save_slot(0, self).unwrap();
    }

    fn draw(&self, _: &mut Frame) {}
}

/// Tries to play a slot that build `VERSION` saved, and then to erase it and start anew.
fn continue_from<const VERSION: u16>() -> Mode {
    let pack = Folder::room("").pack();
    let mut other = Machine::<Other<VERSION>>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    other.step(&Buttons::NONE.into());
    other.finish_saving().unwrap();
    let saved = other.storage();

    let mut player = Player::power_on(pack, &saved);
    player.wait(30);
    press(&mut player, &[A, UP]);
    let [first, second, third] = [70, 83, 96].map(|y| player.pixels((36, y), (100, 13)));
    assert!(first != second && second == third, "it looks like an empty slot");
    press(&mut player, &[DOWN, A, A]);
    player.wait(60);
    assert!(player.mode() == Mode::Slots && player.machine.storage() == saved);

    press(&mut player, &[A, Buttons::LEFT, A, A]);
    player.wait(100);
    player.mode()
}

#[test]
fn a_slot_that_cannot_be_read_says_so_and_is_kept_until_it_is_erased() {
    assert_eq!(continue_from::<{ Progress::VERSION - 1 }>(), Mode::Play);
    assert_eq!(continue_from::<{ Progress::VERSION }>(), Mode::Play);
    assert_eq!(continue_from::<{ Progress::VERSION + 1 }>(), Mode::Slots);
}

#[test]
fn the_menu_holds_the_world_still_and_shows_the_goal_and_the_rooms_seen() {
    let objects = "trigger 4 4 script=got_bell\nenemy 12 0 kind=blob";
    let mut player = Folder::planned("", &field(30, 9), objects).play();
    let no_goal = menu_part(&mut player, (8, 128), (224, 26));
    player.walk(4, 4);
    assert_ne!(menu_part(&mut player, (8, 128), (224, 26)), no_goal);

    player.press(START);
    let blob = player.foe().unwrap().body.at;
    player.wait(100);
    assert_eq!(player.foe().unwrap().body.at, blob);
    player.press(START);

    let width = |row: Vec<u16>| row.iter().filter(|&&it| it != row[0]).count();
    let one_room = width(menu_part(&mut player, (0, 59), (240, 1)));
    player.leave(Facing::Right);
    assert_eq!([one_room, width(menu_part(&mut player, (0, 59), (240, 1)))], [20, 40]);
}

#[test]
fn the_map_marks_an_exit_until_the_room_beyond_it_is_seen() {
    // Three rooms in a row, over three that a hedge shuts off.
    let plan = field(45, 9) + &"#".repeat(45) + "\n" + &field(45, 8);
    let mut player = Folder::planned("", &plan, "").play();
    // Whether something sticks out to the left, to the right and below.
    let exits = |player: &mut Player, left: usize, right: usize| {
        let page = menu_part(player, (0, 0), (240, 80));
        let is_lit = |(x, y): (usize, usize)| {
            [0, 5, 10].iter().any(|shift| page[240 * y + x] >> shift & 31 > 20)
        };
        [(left, 64), (right, 64), (right - 12, 71)].map(is_lit)
    };
    assert_eq!(exits(&mut player, 112, 135), [false, true, false]);
    player.leave(Facing::Right);
    assert_eq!(exits(&mut player, 96, 143), [false, true, false]);
    player.leave(Facing::Right);
    assert_eq!(exits(&mut player, 88, 159), [false; 3]);
}

#[test]
fn a_large_flier_does_not_hide_the_hero() {
    let heroes = ["gait = 'fly'", "gait = 'walk'"].map(|gait| {
        let folder = Folder::room("enemy 2 4 kind=giant");
        let look = folder.read("enemies/blob.toml");
        let look = look.lines().find(|line| line.starts_with("look")).unwrap();
        let giant = format!("{look}\n{gait}\nsize = 2\nhealth = 1");
        let mut player = folder.with("enemies/giant.toml", &giant).play();
        player.hold(UP, 3);
        assert!(player.foe().unwrap().body.at.y > player.at().y);
        player.pixels((24, 64), (32, 32))
    });
    assert_ne!(heroes[0], heroes[1], "only the walker is drawn over the hero");
}

#[test]
fn a_tool_is_chosen_in_the_menu_or_with_r() {
    let tool = "look = 'key_icon'\nname = 'item_key'\ntool = 'slash'";
    let folder = Folder::room("").with("items/rake.toml", tool).with("items/hoe.toml", tool);
    let mut player = folder.holding(&["rake", "hoe"]).play();
    assert_eq!(player.world().progress().tool, Name::of("hoe"));
    press(&mut player, &[START, R, A, START]);
    assert_eq!(player.world().progress().tool, Name::of("rake"));
    player.press(R);
    assert_eq!(player.world().progress().tool, Name::of("hoe"));
}

#[test]
fn a_setting_takes_effect_and_outlasts_a_restart() {
    let is_silent = |player: &mut Player| {
        player.wait(60);
        player.machine.samples().left.iter().all(|&it| it == 0)
    };
    let mut player = Folder::template().play();
    assert!(!is_silent(&mut player));
    press(&mut player, &[START, R, R]);
    press(&mut player, &[Buttons::LEFT; 8]);
    assert!(is_silent(&mut player));
    assert!(is_silent(&mut player.restarted()));
}

#[test]
fn random_presses_never_break_the_game_or_its_rewinding() {
    let pack = Folder::template().pack();
    let buttons =
        [A, A, Buttons::B, R, START, UP, UP, DOWN, Buttons::LEFT, Buttons::RIGHT, Buttons::RIGHT];
    let (mut player, mut seed) = (Player::power_on(pack, &[]).started(), 1u32);
    for _ in 0..200 {
        let presses = [(); 5].map(|()| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (buttons[(seed >> 16) as usize % buttons.len()], seed >> 27)
        });
        let snapshot = player.machine.snapshot();
        let [first, second] = [(); 2].map(|()| {
            player.machine.restore(&snapshot).unwrap();
            presses.iter().for_each(|&(button, ticks)| player.hold(button, ticks));
            player.machine.world_hash()
        });
        assert_eq!(first, second);
    }
    assert!(player.machine.notices().is_empty(), "{}", player.machine.notices()[0]);
}

#[test]
fn a_places_name_shows_in_a_panel_away_from_the_hero_and_then_goes() {
    let mut player = Folder::template().play();
    let rows = |player: &mut Player| [16, 136].map(|y| player.pixels((112, y), (16, 4)));
    player = player.restarted().started();
    player.wait(4);
    let is_high = player.at().y < Fx::int(64);
    let early = rows(&mut player);
    player.wait(100);
    let late = rows(&mut player);
    assert_eq!([early[0] != late[0], early[1] != late[1]], [!is_high, is_high]);
}
