//! The program, away from the tree that it was built in. Nothing here is compiled.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const BUILT: &str = env!("CARGO_BIN_EXE_pockstep");
const RUN: &str = "run collection --ticks 30 --json";

/// A home with the program in it.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        // A link, since a file that another thread's child has open for writing cannot be run.
        let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        fs::hard_link(BUILT, home.path().join("pockstep")).unwrap();
        fs::create_dir(home.path().join("tmp")).unwrap();
        Self(home)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn inside(&self, name: &str) -> Vec<PathBuf> {
        self.path(name).read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// Runs `program` in `folder`. Returns all that it printed.
    #[track_caller]
    fn run(&self, program: &str, folder: &str, line: &str, status: i32) -> String {
        let mut command = Command::new(self.path(program));
        command.args(line.split(' ')).current_dir(self.path(folder));
        command.env("XDG_DATA_HOME", self.path("data")).env("TMPDIR", self.path("tmp"));
        let output = command.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}\n{printed}");
        printed
    }
}

#[test]
fn an_installed_program_plays_the_same_from_its_own_copy_of_the_source() {
    let home = Home::new();
    let expected = home.run(BUILT, "", RUN, 0);
    assert!(!home.path("data").exists(), "the built program reads the tree");

    std::thread::scope(|copies| {
        for _ in 0..2 {
            copies.spawn(|| assert_eq!(home.run("pockstep", "", RUN, 0), expected));
        }
    });
    let [engine] = &home.inside("data/pockstep/engine")[..] else { panic!("not one folder") };
    assert!(home.run("pockstep", "", "--help", 0).contains(engine.to_str().unwrap()));
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(engine);
    assert!(cargo.output().unwrap().status.success(), "a part of the workspace is missing");

    for (content, line) in [
        ("games/rts", "lab match rts easy easy --games 1"),
        ("games/shooter", RUN),
        ("games/collection", RUN),
        ("engine-nostd/console", RUN),
    ] {
        let strings = engine.join(content).join("content/strings/en.txt");
        let sound = fs::read(&strings).unwrap();
        fs::write(&strings, "no key here").unwrap();
        assert!(home.run("pockstep", "", line, 1).contains(strings.to_str().unwrap()));
        fs::write(&strings, sound).unwrap();
    }
}

#[test]
fn a_project_depends_on_the_installed_engine_and_says_so_when_that_is_gone() {
    let home = Home::new();
    for template in ["garden", "platformer", "adventure", "rts-ai"] {
        home.run("pockstep", "", &format!("new my-{template} --template {template}"), 0);
    }
    let engine = home.inside("data/pockstep/engine").remove(0).display().to_string();
    let manifest = fs::read_to_string(home.path("my-garden/Cargo.toml")).unwrap();
    assert!(manifest.contains(&format!("\"{engine}/engine-nostd/console\"")), "{manifest}");

    fs::write(home.path("my-garden/Cargo.toml"), manifest.replace(&engine, "/gone")).unwrap();
    let message = home.run("pockstep", "my-garden", "run", 1);
    assert!(message.contains("/gone") && message.contains(&format!("start with {engine}")));
}

#[test]
fn without_a_data_folder_games_run_and_leave_nothing_but_no_project_is_made() {
    let home = Home::new();
    fs::write(home.path("data"), "a file in the way").unwrap();
    assert!(home.run("pockstep", "", "run moth --ticks 1 --json", 0).contains("world_hash"));
    assert!(home.run("pockstep", "", "new game", 1).contains("data/pockstep/engine"));
    assert!(home.inside("tmp").is_empty() && !home.path("game").exists());
}
