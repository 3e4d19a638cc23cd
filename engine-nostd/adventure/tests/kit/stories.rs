//! Dialogue, quests and cut-scenes.

use pockstep::prelude::*;
use pockstep_adventure::Facing::{Left, Right};
use pockstep_adventure::{Mode, Name};
use pockstep_desktop::AnyMachine;

use crate::folder::Folder;
use crate::player::Player;

/// The elder stands beside the hero, and runs `script`. The string `long` takes several pages.
fn elder(script: &str) -> Folder {
    let folder = Folder::room("person 3 4 kind=elder script=meet_elder\nplace 9 6 name=well");
    for (language, words) in
        [("en", "Many words. ".repeat(12)), ("pt", "Muitas palavras. ".repeat(14))]
    {
        folder.edit(
            &format!("strings/{language}.txt"),
            "Title:",
            &format!("Long: {words}EOK\nTitle:"),
        );
    }
    folder.with("story/meet_elder.script", script)
}

fn greet(player: &mut Player) {
    player.hold(Buttons::RIGHT, 1);
    player.press(Buttons::A);
}

/// How many pixels of the box's text are white.
fn ink(player: &mut Player) -> usize {
    player.pixels((52, 112), (170, 44)).iter().filter(|&&it| it & 0x6318 == 0x6318).count()
}

#[test]
fn text_is_typed_out_and_a_press_finishes_the_page() {
    let mut player = elder("say elder, long").play();
    greet(&mut player);
    let first = ink(&mut player);
    player.wait(10);
    let second = ink(&mut player);
    player.press(Buttons::A);
    let whole = ink(&mut player);
    player.wait(100);
    assert!(first < second && second < whole, "{first} {second} {whole}");
    assert_eq!((ink(&mut player), player.mode()), (whole, Mode::Talk));
}

#[test]
fn the_same_presses_turn_the_pages_in_every_language() {
    let folder = elder("say elder, long");
    let [english, portuguese] = [false, true].map(|changes_language| {
        let mut player = folder.play();
        if changes_language {
            let keys = [Buttons::START, Buttons::R, Buttons::R, Buttons::UP, Buttons::UP];
            keys.into_iter()
                .chain([Buttons::RIGHT, Buttons::START])
                .for_each(|it| player.press(it));
        }
        greet(&mut player);
        let mut pages = Vec::new();
        while player.mode() == Mode::Talk {
            player.wait(100);
            pages.push(ink(&mut player));
            player.press(Buttons::A);
        }
        pages
    });
    assert!(english.len() > 2 && english.len() == portuguese.len(), "{english:?} {portuguese:?}");
    assert!(english != portuguese && english.iter().all(|&ink| ink > 0));
}

#[test]
fn start_skips_a_text_but_not_its_question() {
    let mut player = elder("say elder, long\nask elder, long").play();
    greet(&mut player);
    for _ in 0..2 {
        assert_eq!(player.mode(), Mode::Talk);
        player.press(Buttons::START);
    }
    assert_eq!(player.mode(), Mode::Choice);
}

#[test]
fn a_speaker_has_their_portrait() {
    let mut player = elder("say elder, welcome\nsay child, welcome").play();
    greet(&mut player);
    let colours = |player: &mut Player| {
        let pixels = player.pixels((14, 114), (28, 28));
        pixels.into_iter().collect::<std::collections::HashSet<_>>().len()
    };
    let with = colours(&mut player);
    player.press(Buttons::START);
    assert!(with > 6 && colours(&mut player) < 5);
}

#[test]
fn each_answer_runs_its_own_branch_and_b_picks_the_last() {
    let script = "option item_key\noption item_bell\noption word_no\nask elder, elder_ask
        if answer == 1\ngive key, 1\nelse if answer == 2\nrun reward\nelse\nset refused\nend";
    let mut player = elder(script).with("story/reward.script", "give bell, 1").play();
    let got = |player: &Player| ["key", "bell", "refused"].map(|it| player.holds(it));
    player.act(Right, Buttons::A);
    player.answer(2);
    assert_eq!(got(&player), [false, true, false]);
    player.act(Right, Buttons::A);
    player.wait(10);
    player.press(Buttons::B);
    assert_eq!(got(&player), [false, true, true]);
}

#[test]
fn a_cut_scene_walks_people_about_and_ignores_the_pad() {
    let script = "walk elder, well\nface elder, left\nfade_out\nwarp hut, door\nfade_in\nset seen";
    let mut player = elder(script).play();
    greet(&mut player);
    let elder = |player: &Player| player.world().room().people().next().unwrap().body.clone();
    player.hold_until(Buttons::UP, |it| elder(it).facing == Left);
    assert_eq!((elder(&player).cell(), player.cell()), (Point::new(9, 6), (2, 4)));
    player.read();
    assert!(player.is_on("hut") && player.holds("seen"));
}

#[test]
fn credits_show_alone_even_in_a_shop() {
    let folder = elder("fade_out\ncredits the_end\nfinish");
    folder.add("meadow", "item 12 1 kind=heart price=10");
    let mut player = folder.play();
    greet(&mut player);
    player.wait(60);
    let is_lit = |pixels: Vec<u16>| pixels.iter().any(|&it| it != 0);
    assert!(is_lit(player.pixels((0, 60), (240, 40))) && !is_lit(player.pixels((0, 0), (240, 60))));
    player.read();
    assert!(player.mode() == Mode::Won && player.restarted().started().world().progress().is_won);
}

#[test]
fn a_quests_flags_and_goal_are_saved_and_change_who_is_there() {
    let folder = elder("set asked\ngoal goal_bell\nsave");
    folder.add("meadow", "person 8 2 kind=child needs=asked\nthing 8 7 kind=pot unless=asked");
    let mut player = folder.play();
    let counts =
        |it: &Player| (it.world().room().people().count(), it.world().room().things().count());
    assert_eq!(counts(&player), (1, 1));
    player.act(Right, Buttons::A);
    assert_eq!(counts(&player), (2, 0));
    let player = player.restarted().started();
    assert_eq!((counts(&player), player.world().progress().goal), ((2, 0), Name::of("goal_bell")));
}

#[test]
fn a_trigger_with_a_flag_goes_off_once() {
    let objects = "trigger 4 4 script=tip flag=tipped\ntrigger 6 4 script=tip";
    let mut player = Folder::room(objects).with("story/tip.script", "give shell, 1").play();
    for _ in 0..2 {
        [4, 6, 4, 2].into_iter().for_each(|x| (0..2).for_each(|_| player.walk(x, 4)));
    }
    assert_eq!(player.count("shell"), 3);
}

#[test]
fn an_edited_script_takes_effect_in_the_running_game() {
    let folder = elder("give shell, 1");
    let mut player = folder.play();
    player.act(Right, Buttons::A);
    player.machine.swap_pack(folder.with("story/meet_elder.script", "give shell, 10").pack());
    player.wait(3);
    player.act(Right, Buttons::A);
    assert_eq!(player.count("shell"), 11);
}
