//! The two profilers, the command, and its report in a browser.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use pockstep_cli::profile::{Profile, Request};
use pockstep_cli::{Cartridge, Code, Rig, Target};
use pockstep_desktop::replay::Replay;
use pockstep_emulators::Plan;
use pockstep_fixtures::planted::{CONTENT, Planted};
use pockstep_images::{GameCrate, Handheld, Options};
use serde_json::json;

use crate::HANDHELDS;
use crate::program::{Folder, decode_png};

const SLOW_FUNCTION: &str = "pockstep_fixtures::planted::count_the_grass";
const SLOW_SCOPE: &str = "<b>grass</b> & \"weeds\"";
const REPLAY_NAME: &str = "<script>document.title = 'ran'</script>.replay";

fn code() -> Code {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    Code { package: "pockstep-fixtures", folder, type_path: "pockstep_fixtures::planted::Planted" }
}

static PLANTED: LazyLock<Cartridge> =
    LazyLock::new(|| Cartridge::new::<Planted>("planted", "Planted", &CONTENT, code()));

/// It is slow from tick 3 to tick 9.
fn replay() -> Replay {
    Replay::parse("2 -\n7 a\n3 -\n", "planted.replay".as_ref()).unwrap()
}

fn profile(target: Target, first_tick: u32) -> Profile {
    let request = Request {
        replay: &replay(),
        replay_name: REPLAY_NAME.into(),
        target,
        ticks: first_tick..=12,
        budget_percent: 100,
        has_scopes: true,
    };
    Profile::of(&PLANTED, &request).unwrap()
}

#[test]
fn both_profilers_name_a_slow_function_on_both_handhelds_and_agree_on_its_cost() {
    for target in HANDHELDS {
        let profile = profile(target, 5);
        println!("{profile}");
        let path = ["update", "garden", SLOW_SCOPE];
        let scope = profile.scopes.iter().find(|scope| scope.path == path).unwrap();
        assert_eq!(scope.calls, 5);
        assert!((5..=9).contains(&profile.worst_tick.unwrap()));
        // No processor counts a blade in under three cycles.
        assert!(scope.worst_frame_cycles > 36_000);

        let function = |name| profile.functions.iter().find(|it| it.name == name).unwrap();
        let (slow, caller) =
            (function(SLOW_FUNCTION), function("pockstep_fixtures::planted::garden"));
        assert!(slow.self_cycles.abs_diff(scope.mean_cycles) < scope.mean_cycles / 8);
        assert!(caller.self_cycles < slow.self_cycles / 8);
        // `garden` is not inlined, so only a call stack leads to this.
        let update = function("pockstep_fixtures::planted::Planted::update");
        assert!(update.total_cycles >= slow.self_cycles);

        let stones = profile.memory.iter().find(|mark| mark.name == "stones").unwrap();
        assert_eq!((stones.peak, stones.capacity, stones.tick), (7, 8, Some(9)));
    }
}

#[test]
fn sampling_changes_no_frames_time() {
    let inputs: Vec<_> = replay().inputs().collect();
    let plan = Plan { storage: &[], start: None, inputs: &inputs, hash_every_ticks: 60 };
    for target in HANDHELDS {
        let (rig, mut cycles) = (Rig::new(&PLANTED, PLANTED.pack().unwrap(), target), Vec::new());
        let mut count = |seen: &pockstep_emulators::Observation<'_>| {
            cycles.push(seen.busy_cycles);
            ControlFlow::Continue(())
        };
        rig.unwrap().play(&plan, &mut count).unwrap();
        let profile = profile(target, 1);
        assert_eq!(profile.worst_cycles, cycles.iter().max().copied());
        assert_eq!(profile.mean_cycles, Some(cycles.iter().sum::<u32>() / 12));
    }
}

#[test]
fn only_the_second_build_has_any_trace_of_a_scope() {
    let Code { package, folder, type_path } = code();
    let game = GameCrate { package: package.into(), folder, type_path: type_path.into() };
    for (handheld, has_scopes) in Handheld::ALL.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (pack, options) =
            (PLANTED.pack().unwrap(), Options { has_scopes, ..Options::default() });
        let image = pockstep_images::build(handheld, &game, &pack, &options, |_| {}).unwrap();
        let program = String::from_utf8_lossy(&fs::read(&image.elf_path).unwrap()).into_owned();
        for trace in [SLOW_SCOPE, "POCKSTEP_SCOPES", "scope_clock", "switched_on"] {
            assert_eq!(program.contains(trace), has_scopes, "{trace} on the {handheld}");
        }
        assert!(!program.contains("visit_pools"));
    }
}

#[test]
fn the_command_prints_its_json_and_exits_1_over_budget() {
    let folder = Folder::new();
    folder.write("a.replay", "10 right\n");
    let line = "profile moth --on gba --replay a.replay";
    let profile = folder.json(&format!("{line} --report moth.html"));
    assert_eq!([&profile["budget_cycles"], &profile["lag_frames"]], [280_896, 0]);
    let [mean, worst] = ["mean_cycles", "worst_cycles"].map(|key| profile[key].as_u64().unwrap());
    assert!(0 < mean && mean <= worst);
    let names = |key: &str| profile[key].as_array().unwrap().iter().map(|it| &it["name"]);
    for scope in ["update", "draw", "game", "layers", "sprites", "palettes", "mix", "save", "copy"]
    {
        assert!(names("scopes").any(|name| name == scope), "{scope}");
    }
    for mark in ["stack", "IWRAM", "EWRAM", "sprites", "sprite time on a line", "vblank copy time"]
    {
        assert!(names("memory").any(|name| name == mark), "{mark}");
    }
    assert!(folder.read("moth.html").starts_with(b"<!DOCTYPE html>"));

    let ran = folder.run(&format!("{line} --budget 1 --no-scopes --json"));
    assert!(ran.status == Some(1) && ran.stderr.contains("over the budget of 2,808"), "{ran:?}");
    let over: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!([&over["worst_cycles"], &over["scopes"]], [&json!(worst), &json!([])]);
}

#[test]
fn the_desktop_gives_the_pools_and_wrong_usage_is_refused() {
    let folder = Folder::new();
    folder.write("a.replay", "40 -\n2 a\n80 -\n");
    let line = "profile collection --on desktop --replay a.replay";
    let profile = folder.json(line);
    assert!(profile["worst_cycles"].is_null());
    let mut names = profile["memory"].as_array().unwrap().iter().map(|mark| &mark["name"]);
    assert!(names.any(|name| name.as_str().unwrap().ends_with("flight.effects.particles")));
    for (more, status) in
        [("--from 123", 2), ("--ticks 0", 2), ("--budget 0", 2), ("--report no/such.html", 1)]
    {
        let ran = folder.run(&format!("{line} {more}"));
        assert!(ran.status == Some(status) && ran.stdout.is_empty(), "{ran:?}");
    }
}

/// Opens `report.html` in Chromium, and gives what that prints.
fn chromium(folder: &Folder, flags: &[&str]) -> String {
    let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                 --disable-background-networking --disable-component-update --hide-scrollbars";
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    let mut command = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    command.args(quiet.split_whitespace()).args(is_root.then_some("--no-sandbox")).args(flags);
    command.arg(format!("--user-data-dir={}", folder.path("browser").display()));
    command.arg(folder.path("report.html")).current_dir(folder.path(""));
    let output = command.output().expect("Chromium is on the PATH, or named by CHROMIUM");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_report_shows_in_a_browser_in_light_and_dark_with_names_as_text() {
    let folder = Folder::new();
    folder.write("report.html", profile(Target::Gba, 1).page("</title><u>Planted").unwrap());
    // The page, the bars, the budget's line, and the game's boxes in the flame graph.
    let themes = [
        (1, [0xF4F5F8, 0x3566D6, 0xCF2F3C, 0xFFC680]),
        (0, [0x11141C, 0x6C9BFF, 0xFF737D, 0x8F5416]),
    ];
    for (scheme, colours) in themes {
        let theme = format!("--blink-settings=preferredColorScheme={scheme}");
        let flags = ["--dump-dom", "--screenshot=page.png", "--window-size=1200,2400", &theme];
        let page = chromium(&folder, &flags);
        assert!(page.contains("&lt;b&gt;grass&lt;/b&gt; &amp; \"weeds\""));
        assert!(page.contains(SLOW_FUNCTION) && page.contains("&lt;script&gt;document.title"));
        for part in ["<script", "<b>grass", "<u>", "href=", "://"] {
            assert!(!page.contains(part), "{part}");
        }
        let (_, _, pixels) = decode_png(&folder.read("page.png"));
        let count =
            |rgb: u32| pixels.iter().filter(|it| u32::from_be_bytes(**it) >> 8 == rgb).count();
        for colour in colours {
            assert!(count(colour) > 500, "{colour:06x}");
        }
        // The first screenshot's kite is drawn on black, which nothing else on the page is.
        assert!(count(0) > 240 * 160 / 2);
    }
}
