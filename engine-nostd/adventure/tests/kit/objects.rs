//! Things, items, people, and what of them is saved.

use pockstep::prelude::*;
use pockstep_adventure::Facing::{Down, Right, Up};
use pockstep_adventure::Mode;
use pockstep_desktop::AnyMachine;

use crate::folder::{Folder, field};
use crate::player::Player;

#[test]
fn a_door_stays_shut_until_its_key_is_spent() {
    let mut player = Folder::room("thing 3 4 kind=door key=key\nitem 2 1 kind=key").play();
    player.act(Right, Buttons::A);
    assert!(!player.is_open(3, 4));
    player.walk(2, 1);
    assert_eq!(player.count("key"), 1);
    player.visit(2, 4, Right);
    assert_eq!((player.is_open(3, 4), player.count("key")), (true, 0));
}

#[test]
fn chests_and_items_stay_taken_across_maps_and_saves_and_pots_come_back() {
    let folder = Folder::room(
        "thing 3 4 kind=chest item=shell count=7
        thing 2 3 kind=pot
        item 2 6 kind=big_heart
        warp 2 8 to=hut place=door",
    );
    folder.add("hut", "warp 7 3 to=meadow place=start");
    folder.edit("things/pot.toml", "drops", "# drops");
    let mut player = folder.holding(&["sword"]).play();
    player.act(Right, Buttons::A);
    player.act(Up, Buttons::A);
    assert!(player.is_open(2, 3));
    player.walk(2, 6);
    player.walk(2, 8);
    player.walk(7, 3);
    let check = |player: &mut Player| {
        assert!(player.is_on("meadow") && player.thing(3, 4).is_on && !player.is_open(2, 3));
        assert_eq!(player.world().room().items().count(), 0);
        player.act(Right, Buttons::A);
        assert_eq!((player.count("shell"), player.health()), (7, 8));
    };
    check(&mut player);
    check(&mut player.restarted().started());
}

#[test]
fn a_save_still_loads_when_files_and_objects_are_added() {
    let folder = Folder::room("thing 3 4 kind=chest item=key\nwarp 2 6 to=meadow place=start");
    let mut player = folder.play();
    player.act(Right, Buttons::A);
    player.walk(2, 6);
    player.machine.finish_saving().unwrap();
    folder.write("items/apple.toml", &folder.read("items/bell.toml"));
    folder.map("attic", "", &field(15, 9), "");
    folder.add("meadow", "thing 5 5 kind=chest item=apple");
    let player = Player::power_on(folder.pack(), &player.machine.storage()).started();
    assert!(player.thing(3, 4).is_on && !player.thing(5, 5).is_on);
    assert_eq!((player.count("key"), player.count("apple")), (1, 0));
}

#[test]
fn a_block_on_a_plate_holds_a_gate_open() {
    let objects =
        "thing 4 4 kind=block\nthing 5 4 kind=plate flag=down\nthing 9 7 kind=gate when=down";
    let mut player = Folder::room(objects).play();
    assert!(!player.is_open(9, 7));
    player.walk(5, 4);
    player.wait(5);
    assert!(player.is_open(9, 7));
    player.walk(3, 4);
    assert!(!player.is_open(9, 7));
    player.hold_until(Buttons::RIGHT, |it| it.is_open(4, 4));
    player.wait(25);
    assert!(player.is_open(9, 7) && !player.is_open(5, 4));
}

#[test]
fn a_timed_switch_goes_off_and_its_gate_waits_for_the_hero_to_pass() {
    let folder = Folder::room("thing 2 3 kind=lever flag=thrown\nthing 3 4 kind=gate when=thrown");
    let lever = "look = 'plate_art'\non = ['hand']\nlasts = '1s'";
    let mut player = folder.with("things/lever.toml", lever).play();
    player.act(Up, Buttons::A);
    player.walk(3, 4);
    player.wait(60);
    assert!(!player.holds("thrown") && player.is_open(3, 4));
    player.walk(5, 4);
    assert!(!player.is_open(3, 4));
}

#[test]
fn a_sign_can_be_read_again() {
    let mut player = Folder::room("thing 2 5 kind=sign text=sign_cellar").play();
    for _ in 0..2 {
        player.hold(Down.button(), 1);
        player.press(Buttons::A);
        assert_eq!(player.mode(), Mode::Talk);
        player.read();
    }
}

#[test]
fn a_person_hands_their_item_over_once() {
    let mut player = Folder::room("person 3 4 kind=child text=child_hello item=shell").play();
    player.act(Right, Buttons::A);
    player.act(Right, Buttons::A);
    assert_eq!(player.count("shell"), 1);
}

#[test]
fn a_person_walks_their_round_past_a_wall_at_their_speed() {
    let plan = field(15, 1) + &"........#......\n".repeat(2) + &field(15, 6);
    let mut player = Folder::planned("", &plan, "person 6 2 kind=child round=0,0;64,0").play();
    let body = |player: &Player| player.world().room().people().next().unwrap().body.clone();
    let (mut last, mut fastest) = (body(&player).at, Fx::ZERO);
    for x in [10, 6] {
        player.wait_until(|it| {
            let body = body(it);
            assert!(it.is_open(body.cell().x, body.cell().y));
            let step = body.at - std::mem::replace(&mut last, body.at);
            fastest = fastest.max(step.x.abs()).max(step.y.abs());
            body.cell() == Point::new(x, 2)
        });
    }
    assert_eq!(fastest, Fx::ratio(3, 4));
}

#[test]
fn pieces_add_up_to_a_heart_and_a_purse_has_a_limit() {
    let folder =
        Folder::room("item 4 4 kind=piece\nitem 6 4 kind=piece\nitem 8 4 kind=pearl count=3")
            .with(
                "items/piece.toml",
                "look = 'heart_icon'\nname = 'item_heart'\nhearts = 2\npieces = 2",
            )
            .with(
                "items/pearl.toml",
                "look = 'key_icon'\nname = 'item_key'\ncounts_as = 'shell'\nworth = 40",
            );
    let mut player = folder.play();
    player.walk(4, 4);
    assert_eq!(player.health(), 6);
    player.walk(8, 4);
    assert_eq!((player.health(), player.count("shell"), player.count("pearl")), (8, 99, 0));
}
