//! `pockstep new`, and what a project's `Cargo.toml` must say. Nothing here is compiled.

use std::fs;
use std::path::Path;
use std::process::Command;

#[track_caller]
fn assert_ends(folder: &Path, arguments: &[&str], status: i32, message: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pockstep"));
    let output = command.args(arguments).current_dir(folder).output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{arguments:?}: {stderr}");
    assert!(stderr.contains(message), "{arguments:?}: {stderr}");
}

#[test]
fn a_bad_name_or_a_used_folder_is_refused_and_nothing_is_written() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    for name in ["2048", "my game", "café", "loop", "core", "pockstep-cli", ".."] {
        assert_ends(home, &["new", name], 1, "help: give the folder a name");
    }
    assert_ends(home, &["new", "game", "--template", "racer"], 2, "platformer");
    assert_eq!(home.read_dir().unwrap().count(), 0);

    fs::create_dir(home.join("used")).unwrap();
    fs::write(home.join("used/notes"), "mine").unwrap();
    assert_ends(home, &["new", "used"], 1, "is not empty");
    assert_ends(home, &["new", "used/notes"], 1, "cannot be used");
    assert_eq!(home.join("used").read_dir().unwrap().count(), 1);
}

#[test]
fn a_mistake_in_the_manifest_is_named_from_anywhere_in_the_project() {
    let home = tempfile::tempdir().unwrap();
    assert_ends(home.path(), &["new", "Hop", "--template", "platformer"], 0, "");
    let path = home.path().join("Hop/Cargo.toml");
    let manifest = fs::read_to_string(&path).unwrap();
    for (line, message) in [
        ("", "package.metadata.pockstep.game"),
        ("game = \"a b\"", "is not a type's name"),
        ("game = \"Hop", "Cargo.toml:7"),
    ] {
        fs::write(&path, manifest.replace("game = \"Platformer\"", line)).unwrap();
        assert_ends(&home.path().join("Hop/content/maps"), &["run"], 1, message);
    }
}

#[test]
fn the_tutorials_code_is_the_templates() {
    let home = tempfile::tempdir().unwrap();
    assert_ends(home.path(), &["new", "garden"], 0, "");
    let read = |name| fs::read_to_string(home.path().join("garden/src").join(name)).unwrap();
    let code = read("lib.rs") + &read("tests.rs");
    let blocks: Vec<_> = include_str!("../docs/tutorial.md").split("```rust").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (block, _) = block.split_once("```").unwrap();
        assert!(code.contains(block.trim()), "the template does not have:{block}");
    }
}
