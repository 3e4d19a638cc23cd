//! The verbs that reach a handheld.

use pockstep_cli::verify::{Difference, Part, Survey, compare};
use pockstep_cli::{Rig, Target};
use pockstep_desktop::replay::Replay;

use crate::program::Folder;
use crate::{HANDHELDS, game};

const FLIGHT: &str = "@game moth\n2 -\n5 right a | b\n@type x\n3 up l\n";

#[test]
fn run_gives_the_same_results_and_files_on_every_target() {
    let folder = Folder::new();
    folder.write("fly.replay", FLIGHT);
    for ticks in [0, 14] {
        let [desktop, gba, picosystem] = Target::ALL.map(|target| {
            let files = "--replay fly.replay --screenshot s.png --wav s.wav";
            let result = folder.json(&format!("run moth --on {target} --ticks {ticks} {files}"));
            (result, folder.read("s.png"), folder.read("s.wav"))
        });
        assert_eq!([&gba.0, &picosystem.0], [&desktop.0; 2]);
        assert!(gba == desktop && picosystem == desktop, "the files differ");
    }
}

#[test]
fn build_writes_an_image_and_tells_its_memory() {
    let folder = Folder::new();
    let rom = folder.json("build gba moth");
    assert_eq!(rom["bytes"], folder.read("moth.gba").len());
    assert_eq!(&folder.read("moth.gba")[0xA0..0xA4], b"MOTH");
    let firmware = folder.run("build picosystem moth -o mine.uf2");
    assert!(firmware.stdout.contains("flash") && firmware.stdout.contains("RAM"), "{firmware:?}");
    assert!(folder.read("mine.uf2").starts_with(b"UF2\n"));
}

#[test]
fn dist_writes_both_images_and_a_program_that_runs_and_keeps_other_files() {
    let folder = Folder::new();
    folder.write("gift/pockstep.sav", "mine");
    assert_eq!(folder.json("dist gift").as_array().unwrap().len(), 4);
    assert_eq!(folder.read("gift/pockstep.sav"), b"mine");
    assert_eq!(&folder.read("gift/pockstep.gba")[0xA0..0xA8], b"POCKSTEP");
    assert!(folder.read("gift/pockstep.uf2").starts_with(b"UF2\n"));
    let mut program = std::process::Command::new(folder.path("gift/pockstep"));
    program.args(["run", "moth", "--ticks", "1"]).env("XDG_DATA_HOME", folder.path("data"));
    let printed = program.output().unwrap().stdout;
    assert_eq!(printed, folder.run("run moth --ticks 1").stdout.as_bytes());

    let refused = folder.run("dist gift/pockstep.sav");
    assert!(refused.status == Some(1) && refused.stderr.contains("cannot be made"), "{refused:?}");
}

#[test]
fn verify_plays_on_every_target_and_tells_the_cost() {
    let folder = Folder::new();
    folder.write("fly.replay", FLIGHT);
    let report = &folder.json("verify fly.replay --stretches --stretch-ticks 2")[0];
    let [desktop, gba, picosystem] = [0, 1, 2].map(|number| &report["targets"][number]);
    assert_eq!((&report["ok"], &report["most_sprites"]), (&true.into(), &1.into()));
    assert_eq!([&desktop["target"], &gba["target"]], ["desktop", "gba"]);
    assert_eq!([&gba["budget_cycles"], &picosystem["budget_cycles"]], [280_896, 4_166_667]);
    assert_eq!(picosystem["stretches"][1]["first_tick"], 9);
}

#[test]
fn one_pixel_planted_in_an_image_fails_verify_at_the_tick_that_shows_it() {
    let (folder, moth) = (Folder::new(), game("moth"));
    folder.plant_a_pixel("faulty");
    let (pack, faulty) = (moth.pack().unwrap(), moth.pack_from(&folder.path("faulty")).unwrap());
    let replay = Replay::parse(FLIGHT, "fly.replay".as_ref()).unwrap();
    let survey = Survey::of(&moth, pack, &replay);
    for target in HANDHELDS {
        let rig = Rig::new(&moth, faulty, target).unwrap();
        // The moth is always in sight, so each stretch fails at its first tick.
        for (stretch, x) in [(survey.whole().remove(0), 120), (survey.highlights(2).remove(1), 125)]
        {
            let first_tick = stretch.first_tick;
            let verdict = compare(&moth, pack, &replay, &rig, vec![stretch]).unwrap();
            let Some(Difference { tick, part: Part::Picture { x: found_x, pixels, .. } }) =
                verdict.difference
            else {
                panic!("{verdict}");
            };
            assert_eq!((tick, found_x, pixels), (first_tick, x, 1), "{verdict}");
        }
    }
}

#[test]
fn a_short_soak_is_the_same_on_the_gba_with_no_lag_frame() {
    for game in pockstep_bundled::cartridges().iter().filter(|game| game.has_bot()) {
        let report = &Folder::new().json(&format!("soak {} --on gba --ticks 1200", game.name()))[0];
        assert_eq!((&report["ticks"], &report["lag_frames"]), (&1200.into(), &0.into()));
        assert!(report["worst_cycles"].as_u64() > Some(0), "nothing was played");
    }
}
