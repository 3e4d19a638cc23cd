//! Content files: each is refused with a helpful error, or gives an item that a console can use.

use std::fs;

use pockstep::Table;
use pockstep::pack::{FIRST_GAME_ID, Listed, Manifest};
use pockstep::script::{Host, Status};
use pockstep_examples::platformer;

use crate::exhibit::{Beast, Kind, Stage, show};
use crate::{Target, assert_is_helpful, modules, read, read_all};

const HELLO: (&str, &[u8]) = ("strings/en.txt", b"Hello: Good day EOK");
const PLATFORMER: &str = "games/examples/content/platformer/maps";

/// A script, which must never break its runner.
pub const SCRIPT: Target = Target {
    run: |bytes| {
        let main = &const { [Listed { kind: "Script", name: "a", shape: Some(&Stage::SHAPE) }] };
        let twice = b"takes value, gap: time\nrepeat 2\nnote value\nwait gap\nend";
        convert(&[("a.script", bytes), ("twice.script", twice), HELLO], main, Kind::Script)
    },
    samples: || vec![read("fuzz/samples/every_statement.script")],
};

/// English strings, and after a zero byte their translation.
pub const STRINGS: Target = Target {
    run: |bytes| {
        let mut halves = bytes.splitn(2, |&byte| byte == 0);
        let files = ["strings/en.txt", "strings/pt.txt"];
        convert(&files.map(|file| (file, halves.next().unwrap_or_default())), &[], Kind::Text)
    },
    samples: || {
        let both =
            |game| read_all(&format!("games/examples/content/{game}/strings"), "txt").join(&0);
        ["gallery", "life", "platformer"].map(both).into()
    },
};

/// The notation of a tune.
pub const TUNE: Target = Target {
    run: |bytes| convert(&[("a.tune", bytes)], &[], Kind::Music),
    samples: || {
        let mut tunes = read_all("games/examples/content/gallery/music", "tune");
        tunes.extend(
            ["shooter/content/music/game_over", "tilezero/content/music/lost"]
                .map(|it| read(format!("games/{it}.tune"))),
        );
        tunes
    },
};

/// An XM or a MOD file.
pub const MODULE: Target = Target {
    run: |bytes| convert(&[("a.xm", bytes)], &[], Kind::Music),
    samples: || vec![modules::xm(), modules::protracker()],
};

/// A table, in XML if it starts like that, and else in TOML.
pub const TABLE: Target = Target {
    run: |bytes| {
        let beast = &const { [Listed { kind: "Table", name: "a", shape: Some(&Beast::SHAPE) }] };
        let file = if bytes.starts_with(b"<") { "a.xml" } else { "a.toml" };
        convert(&[(file, bytes), HELLO], beast, Kind::Table)
    },
    samples: || ["fuzz/samples/every_type.toml", "fuzz/samples/every_type.xml"].map(read).into(),
};

/// A Tiled map in XML or JSON, beside the platformer's tileset and pictures.
pub const MAP: Target = Target {
    run: |bytes| {
        let ids = platformer::CONTENT.ids;
        let stage = &ids[ids.iter().position(|id| id.kind == "Level").unwrap()..][..1];
        let names = ["land.tsx", "land.png", "clouds.png", "hills.png"];
        let beside = names.map(|name| read(format!("{PLATFORMER}/{name}")));
        let mut files: Vec<_> = names.into_iter().zip(beside.iter().map(Vec::as_slice)).collect();
        files.push(("brookside.tmx", bytes));
        convert(&files, stage, Kind::Level)
    },
    samples: || vec![read(format!("{PLATFORMER}/brookside.tmx")), read("fuzz/samples/stage.tmj")],
};

/// A sprite in any format. Pockstep has its own readers for Aseprite and BMP files.
pub const PICTURE: Target = Target {
    run: |bytes| convert(&[("a.aseprite", bytes)], &[], Kind::Sprite),
    samples: || {
        let files = [
            "tools/content/tests/end_to_end/art/hero.aseprite",
            "games/adventure/content/sprites/chain_link.aseprite",
        ];
        files.map(read).into_iter().chain([bmp()]).collect()
    },
};

/// Builds a folder of `files`, and uses its first item as a `kind`.
fn convert(files: &[(&str, &[u8])], ids: &'static [Listed], kind: Kind) -> bool {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let manifest = Manifest { name: "fuzz", folder: "", ids, games: &[], source_hash: 0 };
    let built = pockstep_content::fuzzing::build(&manifest, folder.path());
    let Ok(words) = built.inspect_err(assert_is_helpful) else { return false };
    assert_ne!(show(&words, FIRST_GAME_ID, kind, true).unwrap(), Status::Broken);
    true
}

/// 4x2 pixels of 4 bits, in two colours.
fn bmp() -> Vec<u8> {
    let words = [70, 0, 62, 40, 4, 2, 4 << 16 | 1, 0, 8, 0, 0, 2, 0, 0xFF, 0xFF00, 0x1001, 0x0110];
    b"BM".iter().copied().chain(words.into_iter().flat_map(u32::to_le_bytes)).collect()
}
