//! Names, catalogues, and a game's own checks of its content.

use std::collections::HashMap;

use pockstep::pack::{Listed, Manifest};
use pockstep::prelude::*;
use pockstep::script::Host;
use pockstep::table::{Catalogue, Name, Report};

use crate::studio::{Folder, id};

#[derive(Table)]
#[repr(C)]
#[table(check = every_flag_is_raised)]
struct Dungeon {
    goal: Name,
    doors: Catalogue<TableId<Door>, 2>,
}

#[derive(Table)]
#[repr(C)]
struct Door {
    needs: Name,
}

struct Story;

#[pockstep::commands]
impl Story {
    fn raise(&mut self, _flag: Name) {}
}

fn every_flag_is_raised(dungeon: &Dungeon, content: &Pack, report: &dyn Report) {
    let doors = dungeon.doors.iter().map(|(file, id)| (file, content.table(id).needs));
    let needs: Vec<_> = doors.chain([(Name::BLANK, dungeon.goal)]).collect();
    let mut raised = Vec::new();
    report.calls(&mut |call| raised.extend(call.argument::<Name>(0).zip(Some(call.site))));
    let idle = raised.iter().filter(|(flag, _)| needs.iter().all(|need| need.1 != *flag));
    let unmet = needs.iter().filter(|(_, flag)| raised.iter().all(|call| call.0 != *flag));
    for (flag, site) in idle.copied().chain(unmet.map(|&(file, flag)| (flag, file.into()))) {
        report.mistake(
            site,
            format_args!("`{}` is alone", report.word(flag)),
            format_args!("pair"),
        );
    }
}

const MANIFEST: Manifest = Manifest {
    source_hash: 0,
    name: "test",
    folder: "",
    ids: &[
        Listed { kind: "Table", name: "dungeon", shape: Some(&Dungeon::SHAPE) },
        Listed { kind: "Table", name: "gate", shape: Some(&Door::SHAPE) },
        Listed { kind: "Script", name: "story", shape: Some(&Story::SHAPE) },
    ],
    games: &[],
};

fn folder() -> Folder {
    Folder::new()
        .file("dungeon.toml", "goal = 'Won'")
        .file("doors/gate.toml", "needs = 'Old Key'")
        .file("story.script", "raise old_key\nraise WON")
}

#[test]
fn a_catalogue_lists_a_table_that_is_newer_than_the_game_by_its_name() {
    let pack = folder().file("doors/Back-Door.xml", "<Door Needs='won'/>").build_for(&MANIFEST);
    let pack = pack.unwrap();
    let dungeon: &Dungeon = pack.table(TableId::from_index(id(0)));
    let [gate, back_door] = ["gate", "back_door"].map(Name::of);
    assert!(dungeon.doors.iter().map(|row| row.0).eq([gate, back_door]));
    let door = dungeon.doors.id(back_door).unwrap();
    assert_eq!((pack.table(door).needs, dungeon.doors.name(door)), (dungeon.goal, back_door));
    assert!(dungeon.doors.id(Name::of("hatch")).is_none());
}

#[test]
fn a_games_check_stops_the_build_at_the_place_that_it_names() {
    for (file, text, expected) in [
        ("story.script", "raise won\nraise old_kye", "/story.script:2: `old_kye` is alone"),
        ("story.script", "raise won", "/doors/gate.toml: `old_key` is alone"),
        ("story.script", "raise old_key", "/dungeon.toml: `won` is alone"),
    ] {
        let error = folder().file(file, text).build_for(&MANIFEST).err();
        assert_eq!(error, Some(format!("{expected}\nhelp: pair")));
    }
}

#[test]
fn a_bad_name_a_shared_hash_and_a_full_catalogue_are_refused() {
    let mut seen = HashMap::new();
    let mut words = (0..).map(|number| format!("flag{number}"));
    let (first, second) =
        words.find_map(|word| seen.insert(Name::of(&word), word.clone()).zip(Some(word))).unwrap();
    let twins = folder().file("story.script", format!("raise {first}\nraise {second}"));
    let crowd =
        folder().file("doors/a.toml", "needs = 'won'").file("doors/b.toml", "needs = 'won'");
    for (folder, words) in [
        (folder().file("dungeon.toml", "goal = ''"), "which is not one name"),
        (folder().file("dungeon.toml", "goal = 'won'\ndoors = []"), "`doors` is not a key"),
        (twins, &format!("whose hash is that of `{first}`")),
        (crowd, "the game has 3 doors; it can have 2"),
    ] {
        let error = folder.build_for(&MANIFEST).err().expect(words);
        assert!(error.contains(words), "{error}");
    }
}
