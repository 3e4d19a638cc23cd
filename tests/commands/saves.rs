//! The program's save file, when the disk or another program gets in the way.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output};

use crate::program::Folder;
use crate::sample::{SAMPLE, SETTINGS, Save};

const SAVE: &str = "saves/mine.sav";
const RUN: &str = "run tilezero --replay turn.replay --save saves/mine.sav";

/// With the sample as its save, and a replay that gives up the saved match.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.write(SAVE, SAMPLE);
    folder.write("turn.replay", "20 -\n1 down\n1 -\n1 a\n1 -\n1 down\n1 -\n1 a\n60 -\n");
    folder
}

/// Runs the game from a shell, with `before` in front of its command.
fn run(folder: &Folder, before: &str) -> Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{before} \"$0\" {RUN}"), env!("CARGO_BIN_EXE_pockstep")]);
    shell.current_dir(folder.path("")).output().unwrap()
}

#[track_caller]
fn assert_is_refused(folder: &Folder, before: &str, words: &str) {
    let old = folder.read(SAVE);
    let ran = run(folder, before);
    let message = String::from_utf8(ran.stderr).unwrap();
    assert_eq!(ran.status.code(), Some(1), "{message}");
    for words in ["mine.sav: cannot save", words, "help: "] {
        assert!(message.contains(words), "{message}");
    }
    assert!(folder.read(SAVE) == old && !folder.path("saves/.mine.sav.new").exists());
}

#[test]
fn killed_in_the_middle_of_a_write_it_leaves_the_old_save_and_can_save_again() {
    let folder = folder();
    // The system kills a program whose file reaches its limit, which is in blocks of 512 bytes.
    for blocks in [0, 1, 31] {
        let ran = run(&folder, &format!("ulimit -c 0; ulimit -f {blocks}; exec"));
        assert!(ran.status.signal().is_some(), "{ran:?}");
        assert!(folder.read("saves/.mine.sav.new").len() < SAMPLE.len());
        assert!(folder.read(SAVE) == SAMPLE);
    }
    assert!(run(&folder, "").status.success());
    let (old, new) = (Save(SAMPLE.to_vec()), Save(folder.read(SAVE)));
    assert!(new.heads(("tilezero", "match", 0)).is_empty());
    assert_eq!(new.record(SETTINGS), old.record(SETTINGS));
    assert!(!folder.path("saves/.mine.sav.new").exists());
}

#[test]
fn a_disk_that_fills_is_a_message_and_keeps_the_old_save() {
    assert_is_refused(&folder(), "trap '' XFSZ; ulimit -f 16; exec", "the disk has room");
}

#[test]
fn a_read_only_folder_is_a_message_and_keeps_the_old_save() {
    // The second time, a lock file that can be written is already there.
    for has_lock in [false, true] {
        let folder = folder();
        if has_lock {
            folder.write("saves/.mine.sav.lock", "");
        }
        let set_mode =
            |mode| fs::set_permissions(folder.path("saves"), Permissions::from_mode(mode));
        set_mode(0o555).unwrap();
        // Root takes no notice of permissions, until it gives that right up.
        let is_root = File::create(folder.path("saves/trial")).is_ok();
        let before = if is_root { "setpriv --bounding-set=-dac_override" } else { "" };
        assert_is_refused(&folder, before, "Permission denied");
        set_mode(0o755).unwrap();
    }
}

#[test]
fn a_second_copy_is_a_message_and_keeps_the_old_save() {
    let folder = folder();
    let _first = pockstep_desktop::save_file::SaveFile::open(&folder.path(SAVE)).unwrap();
    assert_is_refused(&folder, "", "another running copy");
}

#[test]
fn a_newer_format_is_a_message_and_is_kept() {
    let folder = folder();
    folder.write(SAVE, Save(SAMPLE.to_vec()).in_the_next_format().0);
    assert_is_refused(&folder, "", "a newer version");
}
