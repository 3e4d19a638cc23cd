//! Maps, rooms, the camera, warps and reloading.

use pockstep::prelude::*;
use pockstep_adventure::{Facing, Mode};
use pockstep_desktop::AnyMachine;

use crate::folder::{Folder, field};
use crate::player::Player;

/// A field with `what` on one cell.
fn field_with(across: usize, what: &str, (x, y): (usize, usize)) -> String {
    let (mut plan, at) = (field(across, 9), y * (across + 1) + x);
    plan.replace_range(at..at + what.len(), what);
    plan
}

fn is_black(player: &mut Player) -> bool {
    player.machine.picture().iter().all(|&pixel| pixel == 0)
}

#[test]
fn a_warp_fades_out_drops_the_room_and_arrives_at_its_place() {
    let objects = "warp 4 4 to=hut place=door\nthing 9 2 kind=pot\nenemy 13 7 kind=blob";
    let mut player = Folder::room(objects).play();
    assert_eq!((player.world().room().things().count(), player.foe().is_some()), (1, true));
    player.hold_until(Buttons::RIGHT, |it| it.mode() == Mode::Busy);
    assert!(!is_black(&mut player));
    player.wait_until(|it| it.is_on("hut"));
    assert!(is_black(&mut player));
    player.read();
    assert!(!is_black(&mut player));
    assert_eq!((player.cell(), player.world().hero().body.facing), ((7, 4), Facing::Up));
    assert_eq!((player.world().room().things().count(), player.foe().is_some()), (0, false));
}

#[test]
fn the_next_room_slides_in_and_has_only_its_own_inhabitants() {
    let objects = "thing 9 2 kind=pot\nthing 20 2 kind=sign\nthing 21 2 kind=sign";
    let mut player = Folder::planned("", &field_with(30, "~", (15, 7)), objects).play();
    player.hold_until(Buttons::RIGHT, |it| it.mode() == Mode::Busy);
    let mut pond_columns = Vec::new();
    player.wait_until(|it| {
        let row = it.pixels((0, 16 + 7 * 16), (240, 1));
        let is_blue = |pixel: &u16| pixel >> 10 > pixel >> 5 & 31;
        pond_columns.extend(row.iter().position(is_blue));
        it.mode() == Mode::Play
    });
    pond_columns.dedup();
    assert!(pond_columns.len() > 20 && pond_columns.is_sorted_by(|a, b| a > b), "{pond_columns:?}");
    assert_eq!((pond_columns.last(), player.cell()), (Some(&0), (15, 4)));
    assert_eq!(player.world().room().things().count(), 2);
}

#[test]
fn the_camera_follows_the_hero_over_a_map_that_scrolls() {
    let mut player = Folder::planned("scrolls=true", &field_with(40, "~", (39, 0)), "").play();
    let grass = player.pixels((224, 16), (16, 16));
    player.hold_until(Buttons::RIGHT, |it| {
        assert_eq!(it.mode(), Mode::Play);
        it.cell() == (38, 4)
    });
    player.wait(30);
    assert_ne!(player.pixels((224, 16), (16, 16)), grass);
    assert_eq!(player.pixels((224, 32), (16, 16)), grass);
}

#[test]
fn hedges_and_water_stop_the_hero_who_slips_round_a_corner() {
    for wall in ["#", "~"] {
        let mut player = Folder::planned("", &field_with(15, wall, (4, 4)), "").play();
        player.hold(Buttons::RIGHT, 60);
        assert_eq!(player.cell(), (3, 4));
        player.hold(Buttons::DOWN, 7);
        player.hold(Buttons::RIGHT, 40);
        assert!(player.cell().0 > 4);
    }
}

#[test]
fn the_near_layer_covers_the_hero() {
    let mut player = Folder::planned("", &field_with(15, "^", (5, 4)), "").play();
    let (roof, grass) = (player.pixels((80, 80), (16, 16)), player.pixels((80, 64), (16, 16)));
    player.walk(5, 4);
    assert_eq!(player.pixels((80, 80), (16, 16)), roof);
    assert_ne!(player.pixels((80, 64), (16, 16)), grass, "their head shows over it");
}

#[test]
fn a_reloaded_map_leaves_the_hero_standing_where_they_were() {
    let folder = Folder::planned("", &field(30, 9), "").holding(&["sword"]);
    let mut player = folder.play();
    player.leave(Facing::Right);
    player.hold(Buttons::RIGHT | Buttons::UP, 23);
    let at = player.at();

    let objects = "place 2 4 name=start\nthing 20 6 kind=chest";
    folder.map("meadow", "", &field_with(30, "#", (22, 4)), objects);
    player.machine.swap_pack(folder.pack());
    player.wait(3);
    assert_eq!((player.at(), player.mode(), player.count("sword")), (at, Mode::Play, 1));
    assert!(!player.is_open(22, 4) && !player.is_open(20, 6) && player.is_open(21, 4));
}

#[test]
fn a_reload_moves_the_hero_only_out_of_a_new_wall_or_back_onto_the_map() {
    let folder = Folder::planned("", &field(30, 9), "");
    let mut player = folder.play();
    player.leave(Facing::Right);
    player.walk(20, 4);
    for (plan, cell) in [(field_with(30, "#", (20, 4)), (20, 3)), (field(15, 9), (14, 3))] {
        folder.map("meadow", "", &plan, "place 2 4 name=start");
        player.machine.swap_pack(folder.pack());
        player.wait(3);
        assert_eq!((player.cell(), player.mode()), (cell, Mode::Play));
    }
}

#[test]
fn a_reload_at_any_moment_of_a_warp_or_in_the_menu_goes_on() {
    let folder = Folder::room("warp 3 4 to=hut place=door");
    folder.map("hut", "script=greet", &field(15, 9), "place 7 4 name=door");
    let pack = folder.with("story/greet.script", "tell welcome\nset greeted").pack();
    for ticks in 0..30 {
        let mut player = Player::power_on(pack, &[]).started();
        player.hold_until(Buttons::RIGHT, |it| it.mode() == Mode::Busy);
        player.wait(ticks);
        player.machine.swap_pack(pack);
        player.read();
        assert!(player.is_on("hut") && player.holds("greeted") && !is_black(&mut player));
        player.press(Buttons::START);
        player.machine.swap_pack(pack);
        player.press(Buttons::START);
        assert_eq!((player.cell(), player.mode()), ((7, 4), Mode::Play));
    }
}
