//! What the build refuses. Each error names the file and a remedy.

use crate::folder::{Folder, field};

#[track_caller]
fn assert_refused(folder: &Folder, parts: &[&str]) {
    let error = folder.mistake();
    assert!(parts.iter().chain(&["help: "]).all(|part| error.contains(part)), "{error}");
}

#[test]
fn a_warp_that_leads_nowhere() {
    let parts = ["meadow.tmx", "warp 2 leads nowhere", "no place `dor`", "`door`"];
    assert_refused(&Folder::room("warp 4 4 to=hut place=dor"), &parts);
    assert_refused(&Folder::room("warp 4 4 to=hutt place=door"), &["meadow.tmx", "hutt", "`hut`"]);
    assert_refused(&Folder::room("warp 4 4 to=hut"), &["meadow.tmx", "place"]);

    let folder = Folder::room("").with("story/trip.script", "wait 1\nwarp cellar, door");
    assert_refused(&folder, &["trip.script:2", "`cellar` has no place `door`"]);
    let folder = Folder::room("");
    folder.edit("game.toml", "\"start\"", "\"begin\"");
    assert_refused(&folder, &["game.toml", "`start_place` leads nowhere"]);
}

#[test]
fn a_place_that_is_doubled_walled_in_or_missing() {
    assert_refused(&Folder::room("place 5 5 name=start"), &["meadow.tmx", "two places"]);
    assert_refused(&Folder::planned("", &"..#\n".repeat(9), ""), &["`start` in a wall"]);
    let folder = Folder::room("").with("story/trip.script", "walk you, well");
    assert_refused(&folder, &["trip.script:1", "no map has a place `well`"]);
}

#[test]
fn a_flag_that_nothing_sets() {
    let folder = Folder::room("thing 4 4 kind=plate flag=down\nthing 5 5 kind=gate when=dwon");
    assert_refused(&folder, &["meadow.tmx", "object 3 asks for `dwon`"]);
    let folder = Folder::room("").with("story/trip.script", "if flag(met)\nend");
    assert_refused(&folder, &["trip.script:1", "`met`, which nothing sets"]);
}

#[test]
fn a_map_of_the_wrong_shape() {
    assert_refused(&Folder::planned("", &field(20, 9), ""), &["meadow.tmx", "20x9", "`scrolls`"]);
    assert_refused(&Folder::planned("scrolls=true", &field(40, 40), ""), &["1600 cells"]);
    let folder = Folder::room("");
    folder.edit("maps/hut.tmx", "value=\"near\"", "value=\"front\"");
    folder.edit("maps/hut.tmx", "0,0,0,0", "4,0,0,0");
    assert_refused(&folder, &["hut.tmx", "status bar"]);
}

#[test]
fn more_than_there_is_room_for() {
    let folder = Folder::room(&"enemy 9 4 kind=blob\n".repeat(13));
    assert_refused(&folder, &["meadow.tmx", "13 enemies at once; it can have 12"]);

    let folder = Folder::room("");
    (0..28).for_each(|it| {
        folder.write(&format!("items/gem{it}.toml"), &folder.read("items/bell.toml"))
    });
    assert_refused(&folder, &["33 kinds of item"]);

    let flags: String = (0..257).map(|it| format!("set flag{it}\n")).collect();
    assert_refused(&Folder::room("").with("story/trip.script", &flags), &["257 flags"]);

    let folder = Folder::room("");
    folder.edit("strings/pt.txt", "Leve o sino", &"Leve o sino ".repeat(9));
    assert_refused(&folder, &["got_bell.script:1", "`goal_home`", "room for 2"]);
}

#[test]
fn a_script_of_the_other_kind() {
    assert_refused(&Folder::room("trigger 4 4 script=ooze"), &["meadow.tmx", "object 2", "story/"]);
    let folder = Folder::room("enemy 4 4 kind=blob");
    folder.edit("enemies/blob.toml", "ooze", "opening");
    assert_refused(&folder, &["meadow.tmx", "object 2", "brains/"]);
}
