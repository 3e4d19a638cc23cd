//! The command line's contract: statuses, what goes to which stream, files and errors.

#[cfg(unix)]
mod commands {
    #[cfg(target_os = "linux")]
    pub mod limits;
    pub mod saves;
}
mod program;
#[allow(dead_code, reason = "each test program uses a part")]
mod sample;

use std::fs;

use pockstep::state::{Hasher, Sink};
use pockstep::target::STORAGE_BYTES;
use program::{Folder, decode_png};
use serde_json::json;

/// A folder with `fly.replay` in it, which takes the moth 30 pixels right.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("fly.replay", "# Wait, then fly.\n5 -\n30 right a\n");
    folder
}

#[track_caller]
fn assert_fails(folder: &Folder, line: &str, status: i32, words: &str) {
    let ran = folder.run(line);
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(status), ""), "{line}: {}", ran.stderr);
    assert!(ran.stderr.starts_with("error: ") && ran.stderr.contains(words), "{}", ran.stderr);
    assert!(ran.stderr.contains("help"), "{}", ran.stderr);
}

#[test]
fn the_version_and_the_help_are_results() {
    let version = folder().run("--version");
    assert_eq!(version.stdout, format!("pockstep {}\n", env!("CARGO_PKG_VERSION")));
    let help = folder().run("--help");
    assert_eq!((version.status, help.status), (Some(0), Some(0)));
    assert!(pockstep_bundled::cartridges().iter().all(|game| help.stdout.contains(game.name())));
}

#[test]
fn wrong_usage_is_status_2() {
    for (line, words) in [
        ("rum moth", "'run'"),
        ("run mouth --ticks 1", "no game `mouth`"),
        ("run moth --on snes", "picosystem"),
        ("run moth --ticks soon", "--ticks"),
        ("run moth --ticks 10000001", "10000000"),
        ("run moth --ticks 9 --every 3", "--screenshot"),
        ("run moth --ticks 900 --every 1 --screenshot s.png", "--every 3"),
        ("run moth --ticks 4000000 --wav s.wav", "a WAV file holds"),
        ("build desktop", "gba"),
        ("verify fly.replay --game mouth", "no game `mouth`"),
    ] {
        assert_fails(&folder(), line, 2, words);
    }
}

#[test]
fn a_refused_input_is_status_1_and_changes_no_file() {
    let folder = folder();
    folder.write("slip.replay", "5 -\n9 rihgt\n");
    folder.write("other.replay", "@game chess\n1 -\n");
    folder.write("short.sav", "precious");
    folder.write("old.png", "precious");
    folder.write("broken/moth.png", "not a picture");
    for (line, words) in [
        ("run moth --replay slip.replay --screenshot old.png", "slip.replay:2: `rihgt`"),
        ("run moth --replay gone.replay", "gone.replay: cannot be read"),
        ("run moth --ticks 1 --save short.sav --screenshot old.png", "short.sav: has 8 bytes"),
        ("run moth --ticks 1 --content gone --wav new.wav", "gone: is not a folder"),
        ("run moth --ticks 1 --content broken --screenshot old.png", "moth.png"),
        ("run moth --ticks 1 --screenshot gone/s.png", "s.png: cannot be written"),
        ("build gba moth -o broken", "broken: is a folder"),
        ("verify fly.replay slip.replay", "slip.replay:2"),
        ("verify other.replay", "other.replay: there is no game `chess`"),
        ("record moth", "no bot"),
    ] {
        assert_fails(&folder, line, 1, words);
    }
    assert_eq!([folder.read("short.sav"), folder.read("old.png")], [b"precious"; 2]);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 6);
}

#[cfg(not(feature = "window"))]
#[test]
fn a_program_without_a_window_says_so() {
    assert_fails(&folder(), "", 1, "`window` feature");
}

#[test]
fn run_stops_at_the_replays_end_or_after_its_ticks() {
    let folder = folder();
    let whole = folder.json("run moth --replay fly.replay");
    let keys: Vec<_> = whole.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["audio_hash", "picture_hash", "ticks", "world_hash"]);
    assert_eq!(whole["ticks"], 35);
    assert_eq!(folder.run("run moth --replay fly.replay").stderr, "");

    let [none, waiting, after] = [0, 5, 99]
        .map(|ticks| folder.json(&format!("run moth --replay fly.replay --ticks {ticks}")));
    assert_eq!([&none["ticks"], &after["ticks"]], [0, 99]);
    assert_eq!(none["picture_hash"], waiting["picture_hash"]);
    assert_ne!(waiting["picture_hash"], whole["picture_hash"]);
    assert_eq!(after["picture_hash"], whole["picture_hash"], "no button is held past the end");
    assert_ne!(after["world_hash"], whole["world_hash"]);
}

#[test]
fn the_screenshot_and_the_wav_are_what_was_hashed() {
    let folder = folder();
    let result = folder.json("run --ticks 90 --screenshot s.png --wav s.wav");
    let hex = |hasher: Hasher| json!(format!("{:016x}", hasher.finish()));

    let ((width, height, pixels), mut hasher) = (decode_png(&folder.read("s.png")), Hasher::EMPTY);
    for [red, green, blue, _] in pixels.into_iter().map(|it| it.map(|level| u16::from(level >> 3)))
    {
        hasher.put(&(red | green << 5 | blue << 10).to_le_bytes());
    }
    assert_eq!((width, height, &hex(hasher)), (240, 160, &result["picture_hash"]));

    let (wav, mut hasher) = (hound::WavReader::open(folder.path("s.wav")).unwrap(), Hasher::EMPTY);
    assert_eq!(
        (wav.spec().channels, wav.spec().sample_rate, wav.duration()),
        (2, 18_157, 90 * 304)
    );
    wav.into_samples::<i16>().for_each(|level| hasher.put(&level.unwrap().to_be_bytes()[..1]));
    assert_eq!(hex(hasher), result["audio_hash"]);
}

#[test]
fn a_contact_sheet_has_every_nth_tick_and_the_last() {
    let folder = folder();
    folder.json("run moth --replay fly.replay --screenshot sheet.png --every 8");
    folder.json("run moth --replay fly.replay --screenshot last.png");
    let (width, height, sheet) = decode_png(&folder.read("sheet.png"));
    assert_eq!((width, height), (4 * 244 - 4, 2 * 172));
    let fifth = sheet.chunks(width as usize).skip(172 + 12).flat_map(|row| &row[..240]);
    assert!(fifth.eq(&decode_png(&folder.read("last.png")).2));
}

#[test]
fn a_replay_of_other_content_plays_with_a_warning_and_its_hashes_are_skipped() {
    let folder = folder();
    folder.write(
        "old.replay",
        "@game moth\n@content 0000000000000001\n9 up\n@world 0000000000000002\n",
    );
    for line in ["run moth --replay old.replay", "verify old.replay --on desktop"] {
        let ran = folder.run(line);
        assert_eq!(ran.status, Some(0));
        assert!(ran.stderr.starts_with("warning: old.replay: it was made with other content"));
    }
}

#[test]
fn other_content_changes_the_picture_but_not_the_world() {
    let folder = folder();
    folder.plant_a_pixel("mine");
    let [own, mine] =
        ["", "--content mine"].map(|it| folder.json(&format!("run moth --ticks 2 {it}")));
    assert_eq!(own["world_hash"], mine["world_hash"]);
    assert_ne!(own["picture_hash"], mine["picture_hash"]);
}

#[test]
fn a_replays_saved_data_never_replaces_a_save_file() {
    let folder = folder();
    folder.write("saved.replay", "@storage 0 0102\n3 -\n");
    folder.write("mine.sav", [0xFF; STORAGE_BYTES]);
    let ran = folder.run("run moth --replay saved.replay --save mine.sav");
    assert!(ran.status == Some(0) && ran.stderr.contains("other saved data"), "{ran:?}");
    assert_eq!(folder.read("mine.sav"), [0xFF; STORAGE_BYTES]);
}

#[test]
fn verify_checks_expected_hashes() {
    let folder = folder();
    let hash = &folder.json("run moth --replay fly.replay")["world_hash"];
    let expecting =
        |ticks| format!("@game moth\n5 -\n{ticks} right a\n@world {}\n", hash.as_str().unwrap());
    folder.write("good.replay", expecting(30));
    folder.write("bad.replay", expecting(29));
    assert_eq!(folder.json("verify good.replay --on desktop")[0]["hashes_checked"], 1);

    let ran = folder.run("verify good.replay bad.replay --on desktop --json");
    let reports: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(ran.status, Some(1));
    assert_eq!([&reports[0]["ok"], &reports[1]["ok"]], [true, false]);
    assert!(ran.stderr.starts_with("error: bad.replay: at tick 34 the world"), "{}", ran.stderr);
}

#[test]
fn verify_takes_the_game_from_the_replay_then_the_flag_then_the_folder() {
    let (folder, default) = (folder(), pockstep_bundled::cartridges()[0].name());
    folder.write("named.replay", "@game moth\n1 -\n");
    folder.write("moth/replays/full.replay", "1 -\n");
    let game = |line: &str| folder.json(&format!("verify --on desktop {line}"))[0]["game"].clone();
    assert_eq!(game("named.replay --game gallery"), "moth");
    assert_eq!(game("moth/replays/full.replay --game gallery"), "gallery");
    assert_eq!(game("moth/replays/full.replay"), "moth");
    assert_eq!(game("fly.replay"), default);
}

#[test]
fn build_pack_writes_the_content_alone() {
    let folder = folder();
    let report = folder.json("build pack moth");
    let pack = pockstep_content::build(&pockstep_examples::moth::CONTENT, None).unwrap();
    let bytes: Vec<u8> = pack.words().iter().flat_map(|word| word.to_le_bytes()).collect();
    assert!(folder.read("moth.pack") == bytes);
    assert_eq!(report["bytes"], bytes.len());
}
