//! Input that is past a limit is refused at once: the program has little memory and time to do it in.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::write::{GzEncoder, ZlibEncoder};

use crate::program::Folder;

const MEMORY_KIB: u32 = 64 << 10;
const PROCESSOR_SECONDS: u32 = 5;

/// Runs `pockstep` under the caps, and gives its status and its messages.
fn run_capped(folder: &Folder, line: &str) -> (Option<i32>, String) {
    let script = format!("ulimit -d {MEMORY_KIB} && ulimit -t {PROCESSOR_SECONDS} && exec \"$@\"");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, "sh", env!("CARGO_BIN_EXE_pockstep")]).args(line.split(' '));
    let output = shell.current_dir(folder.path("")).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
}

/// A folder with a copy of the moth's content.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.plant_a_pixel("content");
    folder
}

#[track_caller]
fn assert_folder_refused(folder: &Folder, name: &str, words: &str) {
    let line = match name.rsplit('.').next() {
        Some("replay") => format!("run moth --replay content/{name}"),
        Some("toml" | "xml") => format!("preview content/{name} -o out"),
        _ => "run moth --ticks 1 --content content".into(),
    };
    let (status, said) = run_capped(folder, &line);
    assert_eq!(status, Some(1), "{name}: {said}");
    let is_clear = said.contains(name) && said.contains(words) && said.contains("\nhelp: ");
    assert!(is_clear && said.len() < 1000, "{said:.1000}");
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, words: &str) {
    let folder = folder();
    folder.write(&format!("content/{name}"), bytes);
    assert_folder_refused(&folder, name, words);
}

/// The start of a stream of a gibibyte of zeros, in about a mebibyte.
fn bomb<E: Write>(mut encoder: E, written: fn(&E) -> &Vec<u8>) -> Vec<u8> {
    let [first, both] = [(); 2].map(|()| {
        encoder.write_all(&vec![0; 1 << 20]).and_then(|()| encoder.flush()).unwrap();
        written(&encoder).clone()
    });
    [&first[..], &both[first.len()..].repeat(1023)].concat()
}

fn zlib_bomb() -> Vec<u8> {
    bomb(ZlibEncoder::new(Vec::new(), <_>::default()), ZlibEncoder::get_ref)
}

fn png(width: u32, height: u32, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, data).unwrap();
    drop(writer);
    bytes
}

/// A file of one layer, with `frames` frames that each have a square cel, and `tags` tags of them all.
fn aseprite(side: u16, cel_side: u16, pixels: &[u8], frames: u16, tags: u16) -> Vec<u8> {
    let halves = |values: &[u16]| Vec::from_iter(values.iter().flat_map(|it| it.to_le_bytes()));
    let sized = |body: Vec<u8>| [&(body.len() as u32 + 4).to_le_bytes(), &body[..]].concat();
    let layer = sized(halves(&[0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 0]));
    let cel = halves(&[0x2005, 0, 0, 0, 2 << 8 | 255, 0, 0, 0, 0, cel_side, cel_side]);
    let cel = sized([&cel, pixels].concat());
    let tag = [&halves(&[0, frames - 1])[..], &[0; 13], &[1, 0, b't']].concat();
    let tags = sized([halves(&[0x2018, tags, 0, 0, 0, 0]), tag.repeat(tags.into())].concat());
    let frame = |chunks: &[&[u8]]| {
        sized([halves(&[0xF1FA, chunks.len() as u16, 100, 0, 0, 0]), chunks.concat()].concat())
    };
    let mut header = halves(&[0, 0, 0xA5E0, frames, side, side, 32]);
    header.resize(128, 0);
    [header, frame(&[&layer, &tags, &cel]), frame(&[&cel]).repeat(usize::from(frames) - 1)].concat()
}

fn map(side: u32, body: &str) -> String {
    format!("<map width='{side}' height='{side}' tilewidth='8' tileheight='8'>{body}</map>")
}

fn packed_layer(side: u32, compression: &str, bytes: &[u8]) -> String {
    let data = STANDARD.encode(bytes);
    let data = format!("<data encoding='base64' compression='{compression}'>{data}</data>");
    map(side, &format!("<layer width='{side}' height='{side}'>{data}</layer>"))
}

#[test]
fn the_caps_leave_room_for_a_game_but_not_for_a_picture_of_the_largest_size() {
    let folder = folder();
    assert_eq!(run_capped(&folder, "run moth --ticks 1 --content content").0, Some(0));
    folder.write("large.png", png(4096, 4096, &zlib_bomb()));
    let (status, said) = run_capped(&folder, "preview large.png -o out");
    assert!(status.is_none() && said.contains("memory allocation"), "{status:?}: {said}");
}

#[test]
fn a_picture_that_is_too_large_is_refused_from_its_header() {
    let (limit, zeros) = ("the limit is 16 million pixels", zlib_bomb());
    assert_refused("a.png", png(30_000, 30_000, &zeros), limit);
    assert_refused("a.png", png(4097, 4096, &zeros), limit);
    assert_refused("a.png", png(32_761, 1, &zeros), limit);
    assert_refused("a.aseprite", aseprite(30_000, 8, &zeros, 1, 0), limit);
    let bmp = [0, 0, 58, 40, 30_000, 30_000, 8 << 16 | 1, 1].map(u32::to_le_bytes);
    assert_refused("a.bmp", [b"BM", bmp.as_flattened()].concat(), limit);
    assert_refused("a.jpg", b"\xFF\xD8\xFF\xC0\0\x0B\x08\x75\x30\x75\x30\x01\x01\x11\0", limit);
}

#[test]
fn a_map_that_is_too_large_is_refused_before_its_tiles_are_unpacked() {
    assert_refused("a.tmx", map(1025, ""), "a map can have 1048576 tiles");
    assert_refused("a.tmx", packed_layer(16_384, "zlib", &zlib_bomb()), "a layer can have 1048576");
    let objects = format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(9));
    assert_refused("a.tmx", map(8, &objects.repeat(65)), "a map can have 64");
}

#[test]
fn nothing_is_unpacked_past_the_size_that_it_states() {
    let gzip = bomb(GzEncoder::new(Vec::new(), <_>::default()), GzEncoder::get_ref);
    // Each block is 128 KiB of one byte.
    let zstd =
        |window| [&[0x28, 0xB5, 0x2F, 0xFD, 0, window][..], &[2, 0, 16, 0].repeat(8192)].concat();
    for (compression, bytes) in [("zlib", zlib_bomb()), ("gzip", gzip), ("zstd", zstd(13 << 3))] {
        assert_refused("a.tmx", packed_layer(1024, compression, &bytes), "too many tiles");
    }
    assert_refused("a.tmx", packed_layer(8, "zstd", &zstd(17 << 3)), "window");
    assert_refused("a.aseprite", aseprite(8, 16_384, &zlib_bomb(), 1, 0), "million pixels");
    assert_refused("a.aseprite", aseprite(512, 1, &[], 100, 200), "its tags together pass");

    let entity = |n| format!("<!ENTITY e{} '{}'>", n + 1, format!("&e{n};").repeat(10));
    let entities: String = (0..9).map(entity).collect();
    let laughs = format!("<!DOCTYPE map [<!ENTITY e0 'ha'>{entities}]>{}", map(8, "&e9;"));
    assert_refused("a.tmx", &laughs, "can expand to any size");
    assert_refused("a.xml", &laughs, "can expand to any size");

    let folder = folder();
    for depth in 0..12 {
        let runs = format!("run s{}\n", depth + 1).repeat(10);
        folder.write(&format!("content/s{depth}.script"), runs);
    }
    folder.write("content/s12.script", "");
    assert_folder_refused(&folder, ".script", "over 30000 instructions");
}

#[test]
fn deep_nesting_is_refused_before_the_stack_runs_out() {
    let deep = |start: &str, level: &str| start.to_owned() + &level.repeat(100_000);
    assert_refused("a.xml", deep("", "<a>"), "nest more than 32 deep");
    assert_refused("a.xml", deep("<!--><a>-->", "<a>"), "nest more than 32 deep");
    assert_refused("a.tmx", deep("<map>", "<group>"), "nest more than 32 deep");
    assert_refused("a.tmj", deep("", "{\"layers\":["), "recursion limit");
    assert_refused("a.toml", deep("a = ", "["), "recurs");
    assert_refused("a.toml", deep("a", ".a") + " = 1", "recurs");
    assert_refused("a.script", "if true\n".repeat(9000), "nest more than 24 deep");
    assert_refused("a.script", deep("wait ", "("), "longer than 1024 bytes");

    let folder = folder();
    std::os::unix::fs::symlink(".", folder.path("content/loop")).unwrap();
    assert_folder_refused(&folder, "loop", "folders nest more than 8 deep");
}

#[test]
fn what_would_cost_the_square_of_its_size_is_limited() {
    let many = |each: fn(u32) -> String| (0..50_000).map(each).collect::<String>();
    let attributes = many(|n| format!(" a{n}='1'"));
    assert_refused("a.xml", format!("<a{attributes}/>"), "more than 256 attributes");
    let spaces = many(|n| format!("<b xmlns:n{n}='u{n}'/>"));
    assert_refused("a.xml", format!("<a>{spaces}</a>"), "more than 256 namespaces");
    let properties =
        format!("<properties>{}</properties>", many(|n| format!("<property name='p{n}'/>")));
    assert_refused("a.tmx", map(8, &properties), "50000 properties; it can have 256");
}

#[test]
fn a_replay_or_a_tune_that_is_too_long_is_refused_before_it_plays() {
    assert_refused("a.replay", "10000001 -", "longer than 10000000 ticks");
    assert_refused("a.replay", "9999999 a\n".repeat(1000), "longer than 10000000 ticks");
    assert_refused("a.replay", "99999999999999999999 -", "longer than 10000000 ticks");
    assert_refused("a.replay", "1".to_owned() + &" a".repeat(999_999), "longer than 1024 bytes");
    let tune = "instrument a harmonics 100\nvoice a\npattern p a: c4:1024\norder".to_owned();
    assert_refused("a.tune", tune + &" p".repeat(100_000), "passes 10 minutes");
}

#[test]
fn a_file_that_is_too_large_is_not_read() {
    for (name, words) in [
        ("a.replay", "4 MiB"),
        ("a.script", "4 MiB"),
        ("strings/en.txt", "4 MiB"),
        ("a.toml", "4 MiB"),
        ("a.tmx", "4 MiB"),
        ("a.tune", "4 MiB"),
        ("a.png", "128 MiB"),
        ("a.aseprite", "128 MiB"),
        ("a.wav", "128 MiB"),
        ("a.xm", "128 MiB"),
    ] {
        let (folder, file) = (folder(), format!("content/{name}"));
        folder.write(&file, "");
        // It is all one hole, which takes no room on the disk.
        File::create(folder.path(&file)).unwrap().set_len(1 << 30).unwrap();
        assert_folder_refused(&folder, name, words);
    }
}
