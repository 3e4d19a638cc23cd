//! The solver passes sound games, and finds the flaw that is planted in each of the others.

use crate::folder::{Folder, field};

/// Two rooms of a corridor along row 4, with a closet above cell (5, 4). It ends at (28, 4).
fn corridor(objects: &str) -> Folder {
    let (wall, closet) = ("#".repeat(30) + "\n", format!("#####.{}\n", "#".repeat(24)));
    let plan = wall.clone() + &closet.repeat(3) + &field(30, 1) + &wall.repeat(4);
    Folder::planned("", &plan, &format!("trigger 28 4 script=win\n{objects}"))
        .with("story/win.script", "finish")
}

#[track_caller]
fn assert_sound(folder: &Folder) {
    folder.solve().unwrap_or_else(|stuck| panic!("{stuck}"));
}

#[track_caller]
fn assert_stuck(folder: &Folder, parts: &[&str]) {
    let stuck = folder.solve().expect_err("it finds no flaw");
    assert!(parts.iter().all(|part| stuck.contains(part)), "{stuck}");
}

#[test]
fn the_template_can_always_be_finished() {
    let plan = Folder::template().solve().unwrap().plan.join("\n");
    let at = |step| plan.find(step).unwrap_or_else(|| panic!("{plan}"));
    assert!(["sword +1", "key +1", "key -1", "bell +1", "bell -1"].map(at).is_sorted(), "{plan}");
}

#[test]
fn a_key_behind_its_own_lock() {
    assert_sound(&corridor("thing 9 4 kind=door key=key\nitem 7 4 kind=key"));
    assert_stuck(
        &corridor("thing 9 4 kind=door key=key\nitem 20 4 kind=key"),
        &["cannot be finished"],
    );
}

#[test]
fn a_key_that_can_be_wasted() {
    let locks = "item 3 4 kind=key\nthing 5 3 kind=door key=key\nthing 20 4 kind=door key=key";
    assert_stuck(&corridor(locks), &["can no longer finish", "use thing 4, key -1"]);
    assert_sound(&corridor(&format!("{locks}\nthing 5 1 kind=chest item=key")));
}

#[test]
fn an_answer_that_gives_the_key_away() {
    let folder = corridor(
        "item 3 4 kind=key\nperson 5 3 kind=child script=beg\nthing 20 4 kind=door key=key",
    );
    let beg = "ask child, child_hello\nif answer == 2\ntake key, 1\nend";
    assert_stuck(&folder.with("story/beg.script", beg), &["talk to person 4, answer 2, key -1"]);
}

#[test]
fn a_gift_that_opens_the_way() {
    assert_sound(&corridor("person 5 3 kind=child item=key\nthing 20 4 kind=door key=key"));
}

#[test]
fn a_gate_that_shuts_behind_a_player_who_forgot_something() {
    let objects = "item 5 1 kind=key\nthing 25 4 kind=door key=key
        thing 17 4 kind=block needs=passed\ntrigger 19 4 script=slam flag=passed";
    let folder = corridor(objects).with("story/slam.script", "shake 9");
    folder.edit("things/block.toml", "pushed", "# pushed");
    assert_stuck(&folder, &["can no longer finish", "passed +1"]);
}

#[test]
fn a_fall_that_leads_back_to_the_wrong_side_of_a_gate() {
    let objects = "thing 17 4 kind=sign needs=passed\ntrigger 19 4 script=slam flag=passed";
    let folder = corridor(objects).with("story/slam.script", "shake 9");
    assert_stuck(&folder, &["at `start` of `meadow` can no longer finish", "fall or quit"]);
    folder.add("meadow", "place 20 4 name=beyond");
    assert_sound(&folder.with("story/slam.script", "warp meadow, beyond"));
}

#[test]
fn a_guard_whom_nothing_can_beat() {
    let guarded = "enemy 20 4 kind=blob\nthing 25 4 kind=gate when=cleared";
    assert_stuck(&corridor(guarded), &["cannot be finished"]);
    assert_sound(&corridor(&format!("{guarded}\nitem 5 1 kind=sword")));
}

#[test]
fn a_plate_that_no_block_can_reach() {
    let gate = "thing 12 4 kind=gate when=down\nthing 5 1 kind=plate flag=down";
    assert_sound(&corridor(&format!("{gate}\nthing 5 3 kind=block")));
    assert_stuck(&corridor(gate), &["cannot be finished"]);
}

#[test]
fn a_price_that_cannot_be_paid() {
    let shop = "thing 20 4 kind=door key=key\nitem 5 3 kind=key price=5";
    assert_stuck(
        &corridor(&format!("{shop}\nitem 7 4 kind=shell count=4")),
        &["cannot be finished"],
    );
    assert_sound(&corridor(&format!("{shop}\nitem 7 4 kind=shell count=5")));
}
