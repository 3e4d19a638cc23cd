//! Each template, made outside the checkout, from `new` to a flashed game.

use std::fs;
use std::path::Path;
use std::process::Command;

const POCKSTEP: &str = env!("CARGO_BIN_EXE_pockstep");

/// Runs a command that must end with `status`. Returns its standard output, or its messages if it fails.
#[track_caller]
fn run(folder: &Path, program: &str, line: &str, status: i32) -> String {
    // The workspace's target folder has many of the crates compiled already.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut command = Command::new(program);
    command.args(line.split(' ')).current_dir(folder).env("CARGO_TARGET_DIR", target);
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(output.status.code(), Some(status), "{line}\n{stdout}{stderr}");
    if status == 1 { stderr } else { stdout }
}

fn make_and_check(template: &str) {
    let home = tempfile::tempdir().unwrap();
    // Cargo would take two projects of one name, in one target folder, for the same.
    let name = format!("my-{template}");
    run(home.path(), POCKSTEP, &format!("new {name} --template {template}"), 0);
    let project = home.path().join(&name);
    let pockstep = |line| run(&project, POCKSTEP, line, 0);

    let tests = run(&project, "cargo", "test --lib", 0);
    assert!(tests.contains("... ok"), "{tests}");
    let result = run(&project.join("replays"), POCKSTEP, "run --replay tour.replay --json", 0);
    let result: serde_json::Value = serde_json::from_str(&result).unwrap();
    assert!(result["ticks"].as_u64().unwrap() >= 60);
    assert_eq!(run(&project, POCKSTEP, "run shooter --ticks 1", 2), "");
    pockstep("test --ticks 100");
    let headless = "run --manifest-path target/pockstep/headless/Cargo.toml -- play";
    assert!(run(&project, "cargo", headless, 1).contains("`window` feature"));

    pockstep("build gba");
    pockstep("build picosystem");
    assert!(project.join(format!("{name}.uf2")).is_file());
    let verdicts = pockstep("verify --stretches --stretch-ticks 5");
    assert!(["desktop", "gba", "picosystem"].iter().all(|on| verdicts.contains(on)), "{verdicts}");
    pockstep("profile --replay replays/tour.replay --ticks 30 --no-scopes");

    fs::create_dir(project.join("card")).unwrap();
    pockstep("flash --to card");
    let rom = format!("{name}.gba");
    let [built, flashed] = ["", "card"].map(|it| fs::read(project.join(it).join(&rom)));
    assert!(built.unwrap() == flashed.unwrap());
}

#[test]
fn garden() {
    make_and_check("garden");
}

#[test]
fn platformer() {
    make_and_check("platformer");
}

#[test]
fn adventure() {
    make_and_check("adventure");
}

/// The game is MoonGate, whose own tests cover the rest, so one handheld build is enough.
#[test]
fn rts_ai() {
    let home = tempfile::tempdir().unwrap();
    run(home.path(), POCKSTEP, "new rts --template rts-ai", 1);
    run(home.path(), POCKSTEP, "new my-ai --template rts-ai", 0);
    let project = home.path().join("my-ai");
    let pockstep = |line| run(&project, POCKSTEP, line, 0);

    assert!(run(&project, "cargo", "test --lib", 0).contains("... ok"));
    let result = pockstep("lab match rts guest easy --games 1 --minutes 1 --out games --json");
    assert_eq!(result, "{\"a_wins\":0,\"b_wins\":0,\"draws\":1}\n");
    let verdicts = pockstep("verify replays/tour.replay games/game-1.replay --on gba");
    assert_eq!(verdicts.matches("gba").count(), 2, "{verdicts}");
}
