//! Fights, tools and shops.

use pockstep::prelude::*;
use pockstep_adventure::Facing::{Right, Up};
use pockstep_adventure::Mode;

use crate::folder::{Folder, field};

/// An enemy that stands still, with `more` in its table.
fn dummy(more: &str) -> String {
    format!("look = 'crab_art_move'\nhealth = 4\n{more}")
}

/// A room with `objects`, whose hero has a tool with `attack` in its table.
fn with_tool(plan: &str, objects: &str, attack: &str) -> Folder {
    Folder::planned("", plan, objects)
        .with("attacks/cast.toml", &format!("look = 'pebble_art'\nreach = 100\n{attack}"))
        .with("items/wand.toml", "look = 'key_icon'\nname = 'item_key'\ntool = 'cast'")
        .holding(&["sword", "wand"])
}

#[test]
fn the_sword_wounds_knocks_back_and_kills_and_the_drop_can_be_taken() {
    let table = "takes = [{ element = 'blade', damage = 1, push = 3 }]
        drops = [{ item = 'shell', chance = 100 }]";
    let folder =
        Folder::room("enemy 3 4 kind=dummy flag=beaten").with("enemies/dummy.toml", &dummy(table));
    let mut player = folder.holding(&["sword"]).play();
    let before = player.foe().unwrap().body.at;
    player.act(Right, Buttons::A);
    let foe = player.foe().unwrap();
    assert_eq!((foe.health, foe.body.at - before), (2, Vec2::px(24, 0)));
    assert!(!player.holds("cleared"));
    player.fight();
    assert!(player.holds("beaten") && player.holds("cleared"));
    let drop = pockstep_adventure::cell_of(player.world().room().items().next().unwrap().at);
    player.walk(drop.x, drop.y);
    player.wait(20);
    assert_eq!(player.count("shell"), 1);
}

#[test]
fn a_touch_hurts_once_a_second_and_a_fall_leads_back_to_the_door() {
    let folder = Folder::room("enemy 8 4 kind=blob").with("brains/ooze.script", "chase\nwait 60");
    let mut player = folder.holding(&["sword"]).play();
    player.walk(5, 4);
    player.wait_until(|it| it.health() == 5);
    let struck_at = player.at();
    player.wait(12);
    assert!(player.at().x < struck_at.x - Fx::int(12));
    assert!(12 + player.wait_until(|it| it.health() == 4) >= 60);
    player.wait_until(|it| it.health() == 0);
    player.read();
    assert_eq!((player.cell(), player.health(), player.count("sword")), ((2, 4), 6, 1));
}

#[test]
fn a_cure_is_spent_in_place_of_a_fall() {
    let folder = Folder::room("enemy 4 4 kind=dummy")
        .with("enemies/dummy.toml", &dummy("touch = 6"))
        .with("items/soup.toml", "look = 'heart_icon'\nname = 'item_heart'\nrevives = 3");
    let mut player = folder.holding(&["soup"]).play();
    player.hold_until(Buttons::RIGHT, |it| it.count("soup") == 0);
    assert_eq!((player.health(), player.mode()), (3, Mode::Play));
}

#[test]
fn a_brain_shoots_and_a_hedge_stops_the_shot_but_water_does_not() {
    for (between, health) in [('#', 6), ('~', 4)] {
        let plan = format!(".....{between}.........\n").repeat(9);
        let mut player = Folder::planned("", &plan, "enemy 8 4 kind=dummy")
            .with("enemies/dummy.toml", &dummy("brain = 'sniper'"))
            .with("brains/sniper.script", "aim\nshoot stone, 0\nwait 10s")
            .with(
                "attacks/stone.toml",
                "look = 'pebble_art'\nstyle = 'shot'\ndamage = 2\nreach = 200",
            )
            .play();
        player.wait(120);
        assert_eq!((player.health(), player.world().room().shots().count()), (health, 0));
    }
}

#[test]
fn a_large_enemy_cannot_follow_through_a_narrow_gap() {
    let wall = ".....#.........\n";
    let plan = wall.repeat(7) + &field(15, 1) + wall;
    for (size, gets_through) in [(1, true), (2, false)] {
        let table = dummy(&format!("size = {size}\nspeed = 1\ntouch = 1\nbrain = 'ooze'"));
        let folder =
            Folder::planned("", &plan, "enemy 10 2 kind=dummy").with("enemies/dummy.toml", &table);
        let mut player = folder.with("brains/ooze.script", "chase\nwait 60").play();
        player.wait(300);
        assert_eq!(player.health() < 6, gets_through);
    }
}

#[test]
fn a_tool_opens_an_enemy_to_the_sword() {
    let table = "takes = [
        { element = 'spell', then = 'dazed', stun = '3s' },
        { element = 'blade', stance = 'dazed', damage = 1 },
    ]";
    let folder =
        with_tool(&field(15, 9), "enemy 3 4 kind=dummy", "style = 'shot'\nelement = 'spell'");
    let mut player = folder.with("enemies/dummy.toml", &dummy(table)).play();
    player.act(Right, Buttons::A);
    assert_eq!(player.foe().unwrap().health, 4);
    player.act(Right, Buttons::B);
    assert!(player.foe().unwrap().stun_ticks > 0);
    player.act(Right, Buttons::A);
    assert_eq!(player.foe().unwrap().health, 2);
}

#[test]
fn a_tether_fetches_items_and_pulls_the_hero_over_water() {
    let plan = "....~~.........\n".repeat(9);
    let folder = with_tool(&plan, "thing 7 4 kind=post\nitem 7 6 kind=shell", "style = 'tether'");
    let mut player = folder.with("things/post.toml", "look = 'sign_art'\nanchor = true").play();
    player.walk(2, 6);
    player.act(Right, Buttons::B);
    player.wait(30);
    assert_eq!((player.cell(), player.count("shell")), ((2, 6), 1));
    player.walk(2, 4);
    player.act(Right, Buttons::B);
    assert_eq!(player.cell(), (6, 4));
}

#[test]
fn a_shop_sells_only_to_one_who_agrees_can_pay_and_has_room() {
    let objects = "item 2 3 kind=bell price=5 again=true\nitem 6 4 kind=shell count=12";
    let mut player = Folder::room(objects).play();
    let buy = |player: &mut crate::player::Player, answer| {
        player.visit(2, 4, Up);
        player.answer(answer);
        (player.count("bell"), player.count("shell"))
    };
    assert_eq!(buy(&mut player, 1), (0, 0));
    player.walk(6, 4);
    assert_eq!(buy(&mut player, 2), (0, 12));
    assert_eq!(buy(&mut player, 1), (1, 7));
    assert_eq!(buy(&mut player, 1), (1, 7));
}

#[test]
fn a_brain_can_make_its_enemy_safe_to_touch_for_a_while() {
    let folder = Folder::room("enemy 8 4 kind=blob")
        .with("brains/ooze.script", "touch 0\nchase\nwait 10s\ntouch 3\nwait 10s");
    let mut player = folder.play();
    player.wait_until(|it| {
        it.foe().is_some_and(|foe| foe.body.cell() == it.world().hero().body.cell())
    });
    player.wait(30);
    assert_eq!(player.health(), 6);
    player.wait_until(|it| it.health() < 6);
    assert_eq!(player.health(), 3);
}
