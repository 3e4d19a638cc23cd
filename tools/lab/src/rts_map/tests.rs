use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use tempfile::TempDir;

use super::*;

/// `exported.tmx` as Tiled 1.8.2 saved it again, with its ground compressed.
const RESAVED: &str = include_str!("resaved.tmx");

/// A folder with `edited.sav`, which the editor's replay leaves.
fn edited() -> TempDir {
    let (folder, pack) =
        (TempDir::new().unwrap(), pockstep_content::build(&rts::CONTENT, None).unwrap());
    let replay = Replay::read(&Path::new(rts::CONTENT.folder).join("../replays/editor.replay"));
    let mut machine = Machine::<rts::MoonGate>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    replay.unwrap().inputs().for_each(|input| machine.step(&input));
    fs::write(folder.path().join("edited.sav"), machine.storage()).unwrap();
    folder
}

/// Runs `lab map` with `line`, whose file names are within `folder`.
fn run(folder: &TempDir, line: &str) -> Result<(), String> {
    #[derive(clap::Parser)]
    struct Line {
        #[command(subcommand)]
        verb: Verb,
    }
    let word = |it: &str| if it.contains('.') { folder.path().join(it) } else { it.into() };
    let line = <Line as clap::Parser>::parse_from(format!("map {line}").split(' ').map(word));
    let inner = format!("{}{}", folder.path().display(), std::path::MAIN_SEPARATOR);
    execute(line.verb).map_err(|error| format!("{error:#}").replace(&inner, ""))
}

fn read(folder: &TempDir, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

fn write(folder: &TempDir, file: &str, text: &str) {
    fs::write(folder.path().join(file), text).unwrap();
}

/// The first map's record, without the tag, which is no part of the map.
fn record(folder: &TempDir, save: &str) -> Vec<u8> {
    let mut record = Shelf::read(&folder.path().join(save)).unwrap().records[0].clone();
    record.drain(12..14);
    record
}

#[test]
fn an_edited_map_goes_to_tiled_and_back_with_nothing_lost_and_the_lab_plays_on_it() {
    let folder = edited();
    run(&folder, "export moon-1 -o out/any.tmx --save edited.sav").unwrap();
    run(&folder, "import out/any.tmx --save new.sav").unwrap();
    assert_eq!(record(&folder, "new.sav"), record(&folder, "edited.sav"));

    #[derive(clap::Parser)]
    struct Line {
        #[command(subcommand)]
        verb: crate::Verb,
    }
    let map = folder.path().join("out/any.tmx");
    let words =
        "- lab match rts easy easy --games 1 --minutes 1 --map".split(' ').map(PathBuf::from);
    crate::execute(<Line as clap::Parser>::parse_from(words.chain([map])).verb).unwrap();
}

#[test]
fn a_file_that_tiled_has_saved_again_is_the_same_map() {
    let folder = TempDir::new().unwrap();
    let original = include_str!("exported.tmx").replace("\r\n", "\n");
    let windows = format!("\u{feff}{}", RESAVED.replace("\r\n", "\n").replace('\n', "\r\n"));
    for (file, text) in [("tiled", RESAVED), ("windows", &windows)] {
        write(&folder, &format!("{file}.TMX"), text);
        run(&folder, &format!("import {file}.TMX --save {file}.sav")).unwrap();
        run(&folder, &format!("export MOON-1 -o again.tmx --save {file}.sav")).unwrap();
        assert!(read(&folder, "again.tmx") == original, "{file}");
    }
}

#[test]
fn fine_turns_and_every_scale_survive() {
    let folder = TempDir::new().unwrap();
    write(&folder, "map.tmx", RESAVED);
    let mut map = import::read(&folder.path().join("map.tmx"), None).unwrap();
    for first in [0, 192] {
        let decor = |n: u8| pockstep_strategy::edit::Decor {
            turn: pockstep_strategy::Heading(first + n),
            scale: 8 + n % 25,
            ..map.scenery[0]
        };
        map.scenery = (0..64).map(decor).collect();
        let (bytes, path) = (map.bytes(), folder.path().join("turned.tmx"));
        export::write(&StoredMap::read(&bytes).unwrap(), &path).unwrap();
        assert_eq!(import::read(&path, None).unwrap().bytes(), bytes);
    }
}

#[test]
fn what_a_map_cannot_hold_is_named_and_nothing_is_saved() {
    let (folder, good) = (TempDir::new().unwrap(), include_str!("exported.tmx"));
    let units = "<objectgroup id=\"2\" name=\"units\">";
    let point = |kind: &str, x: i32| {
        format!(
            r#"<object x="{x}" y="9"><properties><property name="kind" value="{kind}"/></properties><point/></object>"#
        )
    };
    let crowd = format!(
        "{units}{}{}",
        point("optics", 5) + &point("tank", 1024),
        point("tank", 8).repeat(128)
    );
    let changes = [
        ("MOON-1", "much too long"),
        ("\"skirmish\"", "\"parade\""),
        ("start2", "ridge"),
        ("\"height\" type=\"int\" value=\"2\"", "\"height\" value=\"7\""),
        ("\"scale\" type=\"float\" value=\"1\"", "\"scale\" value=\"0.25\""),
        (units, &crowd),
    ];
    write(
        &folder,
        "bad.tmx",
        &changes.iter().fold(good.into(), |text: String, it| text.replacen(it.0, it.1, 1)),
    );
    let error = run(&folder, "import bad.tmx --save new.sav").unwrap_err();
    for words in [
        "bad.tmx: a map cannot be called `much_too_long`\nhelp: give it a --name",
        "has no script of its own",
        "the place `ridge` at (856, 856) is not a home",
        "it has no home `start2`",
        "has ground 0 and height 7",
        "is too small",
        "a stored map holds 128",
        "`optics` at (5, 9) is an upgrade",
        "`tank` at (1024, 9) is outside the map",
    ] {
        assert!(error.contains(words), "{words}: {error}");
    }
    write(&folder, "odd.tmx", &good.replace("crystal", "crystl"));
    let error = run(&folder, "import odd.tmx --save new.sav").unwrap_err();
    assert!(error.starts_with("odd.tmx:") && error.contains("`crystal`"), "{error}");
    write(&folder, "fine.tmx", &good.replacen("tilewidth=\"16\"", "tilewidth=\"8\"", 1));
    let error = run(&folder, "import fine.tmx --save new.sav").unwrap_err();
    assert!(error.contains("make it 64x64 tiles of 16"), "{error}");
    assert!(!folder.path().join("new.sav").exists());
}

#[test]
fn an_import_replaces_only_the_map_that_is_named() {
    let folder = TempDir::new().unwrap();
    write(&folder, "map.tmx", RESAVED);
    let import = |more: &str| run(&folder, &format!("import map.tmx --save my.sav {more}"));
    let names = || {
        let shelf = Shelf::read(&folder.path().join("my.sav")).unwrap();
        shelf.maps().map(|it| it.1.cover.name.as_str().to_owned()).collect::<String>()
    };
    ["a", "b", "c", "d"].iter().for_each(|name| import(&format!("--name {name}")).unwrap());
    assert!(import("--name a").unwrap_err().contains("write `--replace A`"));
    assert!(import("--name e").unwrap_err().contains("has no room"));
    assert!(import("--name e --replace f").unwrap_err().contains("name one of: A, B, C, D"));
    assert_eq!(names(), "ABCD");
    import("--name e --replace b").unwrap();
    assert_eq!(names(), "AECD");
}
