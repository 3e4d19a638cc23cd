//! The template, and the steps that docs/adventure.md takes with it.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use pockstep::prelude::*;
use pockstep_adventure::Facing::{Down, Left, Right, Up};
use pockstep_adventure::Mode;
use pockstep_desktop::AnyMachine;

use crate::folder::Folder;
use crate::player::Player;

const MANUAL: &str = include_str!("../../../../docs/adventure.md");

fn fetch_the_sword(player: &mut Player) {
    player.walk(4, 4);
    player.walk(4, 2);
    player.visit(7, 4, Up);
    player.answer(1);
    player.walk(7, 7);
}

/// The text of a replay of `presses`.
fn replay(presses: &[Buttons]) -> String {
    let names = [(Up, "up"), (Down, "down"), (Left, "left"), (Right, "right")];
    let names =
        names.map(|(way, name)| (way.button(), name)).into_iter().chain([(Buttons::A, "a")]);
    let mut text =
        String::from("# Each line is a number of ticks, and the buttons that are held for them.\n");
    for run in presses.chunk_by(|one, next| one == next) {
        let held: Vec<_> =
            names.clone().filter(|it| run[0] | it.0 == run[0]).map(|it| it.1).collect();
        writeln!(
            text,
            "{} {}",
            run.len(),
            if held.is_empty() { "-".into() } else { held.join(" ") }
        )
        .unwrap();
    }
    text
}

#[test]
fn the_template_can_be_won_and_its_tour_is_how() {
    let mut player = Folder::template().play();
    fetch_the_sword(&mut player);
    player.walk(13, 4);
    player.leave(Right);
    player.walk(26, 4);
    player.walk(26, 2);
    player.walk(5, 13);
    player.hold_until(Buttons::LEFT, |it| it.holds("weighed"));
    player.visit(12, 11, Up);
    player.visit(7, 10, Up);
    player.leave(Up);
    player.fight();
    player.visit(7, 3, Up);
    player.walk(7, 7);
    player.leave(Down);
    player.walk(7, 16);
    player.walk(16, 4);
    player.leave(Left);
    player.walk(4, 4);
    player.walk(4, 2);
    player.visit(7, 4, Up);
    assert_eq!(player.mode(), Mode::Won);
    assert!(player.machine.notices().is_empty(), "{}", player.machine.notices()[0]);

    let tour = include_str!("../../../../templates/adventure/replays/tour.replay");
    let (actual, path) =
        (replay(&player.presses), Path::new(env!("CARGO_TARGET_TMPDIR")).join("tour.replay"));
    fs::write(&path, &actual).unwrap();
    assert!(actual.lines().eq(tour.lines()), "the template's tour is stale: copy {path:?} over it");
}

/// Does what the manual's steps say: each block of text goes at the end of the file that is named in
/// its first line, and each row of a table of objects goes on its map.
fn follow_the_manual(folder: &Folder) {
    let manual = MANUAL.replace("\r\n", "\n");
    let steps = manual.split("\n## ").filter(|section| section.starts_with("Add "));
    for (number, part) in steps.flat_map(|section| section.split("```").enumerate()) {
        if number % 2 == 1 {
            let (_, text) = part.split_once("\n# ").unwrap();
            let file = text.lines().next().unwrap();
            folder.write(file, &format!("{}\n# {text}", folder.read(file)));
            continue;
        }
        for row in part.lines().filter(|line| line.starts_with("| `")) {
            let row = row.replace(['`', ','], "").replace(" = ", "=");
            let [_, map, class, cell, properties, _] = row.split('|').collect::<Vec<_>>()[..]
            else {
                panic!("{row}")
            };
            folder.add(map.trim(), &[class, cell, properties].concat());
        }
    }
}

#[test]
fn a_room_a_character_an_enemy_and_a_quest_are_added_with_no_rust() {
    let folder = Folder::template();
    let hut = folder.read("maps/hut.tmx").replace("at_hut", "at_shed");
    let (tiles, _) = hut.split_once("<object ").unwrap();
    folder.write("maps/shed.tmx", &format!("{tiles}</objectgroup></map>"));
    follow_the_manual(&folder);
    folder.solve().unwrap();

    let mut player = folder.play();
    fetch_the_sword(&mut player);
    player.walk(10, 4);
    player.walk(10, 2);
    assert!(player.is_on("shed") && player.foe().is_none());
    player.visit(4, 4, Up);
    player.answer(1);
    player.wait_until(|it| it.world().room().shots().next().is_some());
    player.fight();
    assert!(player.holds("crab_beaten") && player.holds("spoon"));
    for _ in 0..2 {
        player.visit(4, 4, Up);
        assert_eq!((player.count("spoon"), player.world().progress().max_health), (0, 8));
    }
    player.walk(7, 7);
    assert!(player.is_on("meadow") && player.restarted().started().holds("spoon_returned"));
}
