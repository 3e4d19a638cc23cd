use pockstep::pack::{Listed, Manifest};
use pockstep::prelude::*;
use pockstep::script::{Host, Pause, Status};
use pockstep::state::Source;

use crate::studio::{Folder, id};

#[derive(Clone, Copy, Debug, PartialEq, Table)]
#[repr(u8)]
enum Weather {
    Clear,
    HeavyRain,
}

/// Notes what a script does, and when.
#[derive(Default)]
struct Stage {
    now: u16,
    notes: Vec<String>,
}

#[pockstep::commands]
impl Stage {
    fn note(&mut self, value: Fx) {
        self.notes.push(format!("{}@{}", f64::from(value.to_bits()) / 65536.0, self.now));
    }

    fn stage(&mut self, count: u8, heading: Angle, time: Ticks, sky: Weather, is_on: bool) {
        self.notes.push(format!("{count} {} {} {sky:?} {is_on}", heading.0, time.0));
    }

    fn say(&mut self, tick: &mut Tick, line: TextId) {
        self.notes.push(tick.content().text(line).into());
    }

    fn bow(&mut self) -> Pause {
        self.note(Fx::ZERO);
        Pause
    }

    fn now(&self) -> u16 {
        self.now
    }

    fn weather(&self) -> Weather {
        Weather::HeavyRain
    }

    fn negated(&self, value: i8) -> i8 {
        -value
    }
}

const MANIFEST: Manifest = Manifest {
    source_hash: 0,
    name: "test",
    folder: "",
    ids: &[Listed { kind: "Script", name: "main", shape: Some(&Stage::SHAPE) }],
    games: &[],
};

/// In these tests, `;` stands for a new line.
fn build(main: &str) -> Result<Pack, String> {
    let folder = Folder::new().file("strings/en.txt", "Hello: Good day EOK");
    let others = [
        ("twice", "takes value, gap: time; repeat 2; note value; wait gap; end"),
        ("greet", "takes line: Text; say line"),
        ("main", main),
    ];
    let add = |folder: Folder, (name, text): (&str, &str)| {
        folder.file(&format!("{name}.script"), text.replace("; ", "\n"))
    };
    others.into_iter().fold(folder, add).build_for(&MANIFEST)
}

fn start() -> Script {
    Script::new(ScriptId::from_index(id(0)))
}

fn play(pack: Pack, mut script: Script, ticks: u16) -> (String, Script) {
    crate::studio::Studio::new(pack).tick(Buttons::NONE, move |tick| {
        let mut stage = Stage::default();
        for now in 0..ticks {
            stage.now = now;
            script.run(&mut stage, tick);
        }
        (stage.notes.join(" "), script)
    })
}

#[track_caller]
fn assert_notes(main: &str, expected: &str) {
    let (notes, script) = play(build(main).unwrap(), start(), 200);
    assert_eq!((notes.as_str(), script.status()), (expected, Status::Finished), "{main}");
}

#[test]
fn waits_and_loops_take_exactly_their_time() {
    assert_notes("note 1; wait 3; note 2; wait 0.5s; note 3", "1@0 2@3 3@33");
    assert_notes("wait until now >= 7; note 1; wait until true; note 2", "1@7 2@7");
    assert_notes("repeat 3 times; note now; wait 2; end; repeat 0; note 9; end", "0@0 2@2 4@4");
    assert_notes("let n = 0; while n < 5; n += 2; wait n; end; note n", "6@12");
    assert_notes("repeat; wait 1; if now == 4; break; end; end; note 1; stop; note 2", "1@4");
}

#[test]
fn branches_run_side_by_side_with_variables_of_their_own() {
    assert_notes(
        "together; run twice 1, 4; and; run twice(2, 3); end; note 3",
        "1@0 2@0 2@3 1@4 3@8",
    );
    assert_notes("race; run twice 1, 9; or; wait 5; note 2; end; wait 20; note 3", "1@0 2@5 3@25");
    let nested = "repeat 2; together; race; wait 9; or; wait 2; end; note 1; and; wait 5; end; end";
    assert_notes(nested, "1@2 1@7");
}

#[test]
fn a_pausing_action_ends_the_tick_of_its_own_branch() {
    assert_notes("bow; bow; note 1", "0@0 0@1 1@2");
    assert_notes("together; bow; note 1; and; note 2; end", "0@0 2@0 1@1");
    assert_notes("repeat; bow; if now == 2; break; end; end", "0@0 0@1");
}

#[test]
fn a_guard_ends_its_block_at_the_tick_when_its_condition_fails() {
    assert_notes("guard now < 4; repeat; note 1; wait 2; end; else; note 2; end", "1@0 1@2 2@4");
    assert_notes("guard now < 4; wait 3; else; note 2; end; note 3", "3@3");
    assert_notes("guard false; note 1; end; note 2", "2@0");
}

#[test]
fn arithmetic_has_the_usual_order_and_stops_at_its_limits() {
    assert_notes("note 1 + 2 * 3 - 8 / 4 / 4; note (1 + 2) * -3; note -7 % 5", "6.5@0 -9@0 3@0");
    assert_notes(
        "note max(abs(-2), floor(3.5)) / 0.5; note 1 / now; note negated(5)",
        "6@0 0@0 -5@0",
    );
    assert_notes("note floor(300 * 300); note 1s / 0.25s; note random(4, 4)", "32767@0 4@0 4@0");
    assert_notes(
        "if 1 > 2; note 1; else if not 1 > 2 and true or false; note 2; else; note 3; end",
        "2@0",
    );
}

#[test]
fn arguments_arrive_as_their_types() {
    assert_notes("stage 3, -90, 1.5s, heavy_rain, now == 0", "3 49152 90 HeavyRain true");
    assert_notes(
        "stage 200 + 200, 450, 1 - 2, \"Clear\", weather != HeavyRain",
        "255 16384 0 Clear false",
    );
    assert_notes("run greet hello; let line: text = hello; say line", "Good day Good day");
    let given = start().with(0, 7).with(1, Weather::HeavyRain);
    let pack = build("takes n, sky: Weather; if sky == weather; note n; end").unwrap();
    assert_eq!(play(pack, given, 1).0, "7@0");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    assert_notes(
        "\u{feff}# Olá\r\n\r\nREPEAT 2:\r\n\tNote( 1 )  # why\r\n  Wait 1S\r\nEnd",
        "1@0 1@60",
    );
    assert_notes("", "");
}

#[test]
fn a_mistake_is_placed_and_has_a_remedy() {
    let deep = format!("note {}1", "(".repeat(1000));
    let many: String = (0..13).map(|n| format!("let v{n} = 0; ")).collect();
    let wide = format!("together; {}end", "and; ".repeat(7));
    for (main, place, words) in [
        ("wait 1;   nite 3", "2:3", "did you mean `note`?"),
        ("note noww", "1:6", "did you mean `now`?"),
        ("say helo", "1:5", "did you mean `hello`?"),
        ("run twise", "1:5", "did you mean `twice`?"),
        ("if weather == cleer; end", "1:15", "did you mean `Clear`?"),
        ("takes sky: wether", "1:12", "did you mean `Weather`?"),
        ("note 2s", "1:6", "needs a number, but this is a time"),
        ("if now; end", "1:4", "needs a condition"),
        ("if now = 1; end", "1:4", "needs a condition"),
        ("stage 256, 0, 0, clear, true", "1:7", "from 0 to 255"),
        ("stage 1, 0", "1:11", "a value for `time`"),
        ("note 1,5", "1:7", "too many values"),
        ("note 40000", "1:6", "out of range"),
        ("wait 0.1", "1:6", "less than a tick"),
        ("count = 1", "1:1", "`let count = 0`"),
        ("let now = 1", "1:5", "already a command"),
        ("repeat 2; wait 1", "1:1", "has no `end`"),
        ("end", "1:1", "outside any block"),
        ("race; wait 1; and; end", "3:1", "does not belong"),
        ("repeat; note 1; end", "1:1", "never waits"),
        ("repeat; guard true; break; end; end", "3:1", "no loop to leave"),
        ("run main", "1:5", "would run itself"),
        (&deep, "1:29", "nest more than 24 deep"),
        (&many, "13:5", "more than 12 variables"),
        (&wide, "1:1", "more than 7 branches"),
    ] {
        let error = build(main).err().expect(main);
        let is_placed = error.starts_with(&format!("/main.script:{place}: "));
        assert!(is_placed && error.contains(words) && error.contains("\nhelp: "), "{error}");
    }
}

#[test]
fn a_script_that_never_waits_is_stopped_and_named() {
    struct Log(std::sync::Mutex<Vec<String>>);
    impl pockstep::log::Log for Log {
        fn enabled(&self, _: &pockstep::log::Metadata) -> bool {
            true
        }
        fn log(&self, record: &pockstep::log::Record) {
            self.0.lock().unwrap().push(record.args().to_string());
        }
        fn flush(&self) {}
    }
    static LOG: Log = Log(std::sync::Mutex::new(Vec::new()));
    pockstep::log::set_logger(&LOG).unwrap();
    pockstep::log::set_max_level(pockstep::log::LevelFilter::Error);

    let (_, script) = play(build("wait 2; wait 1; while now > 0; end").unwrap(), start(), 9);
    assert_eq!(script.status(), Status::Runaway);
    let message = "script `main` never waits in the loop on line 3, and was stopped";
    assert!(LOG.0.lock().unwrap().iter().any(|line| line == message));
}

#[test]
fn a_script_restarts_when_edited_and_refuses_another_host() {
    let (_, waiting) = play(build("note 1; wait 2; note 2").unwrap(), start(), 1);
    let pack = build("note 3; wait 2; note 4").unwrap();
    assert_eq!(play(pack, waiting, 9).0, "3@1 4@3");

    struct Other<'a>(&'a mut Script);
    #[pockstep::commands]
    impl Other<'_> {}
    let status = crate::studio::Studio::new(pack).tick(Buttons::NONE, |tick| {
        let mut script = start();
        tick.run(&mut Other(&mut script), |other| other.0);
        script.status()
    });
    assert_eq!(status, Status::Broken);
}

#[test]
fn a_running_script_is_plain_data_and_survives_any_damage() {
    let main = "let n = 1; repeat; guard now < 90; together; run twice n, 2; and; n = n * 3 % 7; \
                stage n, n, n, clear, n > 2; wait n; end; end; wait 1; end";
    let pack = build(main).unwrap();
    let (script, mut bytes) = (play(pack, start(), 5).1, Vec::new());
    script.write(&mut |part: &[u8]| bytes.extend(part));
    assert_eq!((Source::new(&bytes).take(), size_of::<Script>()), (Ok(script), 88));

    let broken = crate::studio::Studio::new(pack).tick(Buttons::NONE, move |tick| {
        let (mut random, mut broken) = (Random::new(1), 0);
        for _ in 0..20_000 {
            let mut damaged = bytes.clone();
            for _ in 0..4 {
                let limit = if random.chance(50) { 64 } else { 256 };
                damaged[random.below(bytes.len() as u32) as usize] = random.below(limit) as u8;
            }
            let Ok(mut script) = Source::new(&damaged).take::<Script>() else { continue };
            (0..8).for_each(|_| script.run(&mut Stage::default(), tick));
            broken += u32::from(script.status() == Status::Broken);
        }
        broken
    });
    assert!(broken > 100, "{broken}");
}

#[test]
fn a_saved_script_outlasts_new_files_and_comments_but_not_an_edit_or_a_stale_id() {
    let resumed = |old: &str, new: &str| {
        let (_, saved) = play(build(old).unwrap(), start(), 1);
        let strings = "A: A EOK\nB: B EOK\nC: C EOK\nAhead: D EOK\nHello: Good day EOK";
        let folder = Folder::new().file("strings/en.txt", strings);
        let folder = folder.file("main.script", new.replace("; ", "\n"));
        let pack = folder.build_for(&MANIFEST).unwrap();
        start().resumed(&pack, saved.without_id()).map(|script| play(pack, script, 2).0)
    };
    let main = "note 1; repeat; wait 2; say hello; end";
    assert_eq!(resumed(main, &format!("# New.; {main}")).as_deref(), Some("Good day"));
    assert_eq!(resumed(main, &main.replace("hello", "ahead")), None);
    assert_eq!(resumed(main, &main.replace("note 1", "note 2")), None);
    let keeping = "takes line: Text; line = hello; wait 2; say line";
    assert_eq!(resumed(keeping, keeping), None);
}
