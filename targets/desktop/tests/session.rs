//! Reloading, rewinding and the other controls, with no window.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use pockstep::pack::{FIRST_GAME_ID, Listed, Manifest, TableId};
use pockstep::prelude::*;
use pockstep::target::Input;
use pockstep::{Pack, Settings};
use pockstep_desktop::replay::Replay;
use pockstep_desktop::save_file::SaveFile;
use pockstep_desktop::session::{Control, Session, Speed};
use pockstep_desktop::watch::Watcher;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage, Trouble};
use tempfile::TempDir;

#[derive(Table)]
#[repr(C)]
struct Rules {
    pace: i32,
}

const RULES: TableId<Rules> = TableId::from_index(FIRST_GAME_ID);
const CONTENT: Manifest = Manifest {
    source_hash: 0,
    name: "walker",
    folder: "",
    ids: &[Listed { kind: "Table", name: "rules", shape: Some(&Rules::SHAPE) }],
    games: &[],
};

/// Walks at its table's pace, and saves when A is pressed.
#[derive(State)]
struct Walker {
    distance: i32,
}

impl Game for Walker {
    fn update(&mut self, tick: &mut Tick) {
        self.distance += tick.content().table(RULES).pace;
        if tick.pad(0).pressed(Buttons::A) {
            let mut settings = Settings::DEFAULT;
            settings.shake = false;
            tick.save_settings(&settings).unwrap();
        }
    }

    fn draw(&self, _: &mut Frame) {}
}

/// Saves as an editor does, by renaming.
fn edit(folder: &TempDir, text: &str) {
    fs::write(folder.path().join(".draft"), text).unwrap();
    fs::rename(folder.path().join(".draft"), folder.path().join("rules.toml")).unwrap();
}

fn power_on(pack: Pack) -> Machine<Walker> {
    Machine::power_on(pack, Box::new(MemoryStorage::new(&[])))
}

fn start() -> (TempDir, Watcher, Machine<Walker>) {
    let folder = TempDir::new().unwrap();
    edit(&folder, "pace = 1");
    let (watcher, pack) =
        Watcher::start(&CONTENT, Some(folder.path()), pockstep_content::build).unwrap();
    (folder, watcher, power_on(pack))
}

fn run(session: &mut Session, speed: Speed, frames: u32) {
    (0..frames).for_each(|_| _ = session.advance(Input::default(), speed));
}

/// Pauses until `is_done`, so that the number of ticks does not depend on the clock.
fn wait(session: &mut Session, is_done: impl Fn(&Session) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    session.control(Control::Pause);
    while !is_done(session) {
        assert!(Instant::now() < deadline, "the change was not noticed");
        std::thread::sleep(Duration::from_millis(5));
        run(session, Speed::Normal, 1);
    }
    session.control(Control::Pause);
}

fn is_reloaded(session: &Session) -> bool {
    session.note().is_some_and(|note| note.starts_with("Content reloaded"))
}

fn recorded_ticks(path: &Path) -> usize {
    Replay::read(path).unwrap().inputs().count()
}

#[test]
fn an_edited_table_reaches_the_running_game_and_ends_the_recording() {
    let ((folder, watcher, mut machine), file) = (start(), tempfile::NamedTempFile::new().unwrap());
    machine.record(file.path(), "walker").unwrap();
    let mut session = Session::new(&mut machine, None, None);
    session.watch(watcher);
    run(&mut session, Speed::Normal, 7);
    edit(&folder, "pace = 100");
    wait(&mut session, is_reloaded);
    assert_eq!(session.note().unwrap(), "Content reloaded. The recording has ended");
    run(&mut session, Speed::Normal, 3);
    drop(session);
    assert_eq!((machine.game().distance, recorded_ticks(file.path())), (307, 7));
}

#[test]
fn a_broken_file_is_shown_and_the_old_content_stays_until_it_is_mended() {
    let (folder, watcher, mut machine) = start();
    let mut session = Session::new(&mut machine, None, None);
    session.watch(watcher);
    let clean = *session.picture();
    edit(&folder, "\npaec = 100");
    wait(&mut session, |session| session.content_error().is_some());
    assert!(session.content_error().unwrap().contains("rules.toml:2"));
    run(&mut session, Speed::Normal, 2);
    assert!(*session.picture() != clean);
    edit(&folder, "pace = 10");
    wait(&mut session, is_reloaded);
    run(&mut session, Speed::Normal, 200);
    assert!(*session.picture() == clean);
    drop(session);
    assert_eq!(machine.game().distance, 2002);
}

#[test]
fn rewinding_goes_back_a_minute_and_ends_the_recording() {
    let ((_folder, _, mut machine), file) = (start(), tempfile::NamedTempFile::new().unwrap());
    machine.record(file.path(), "walker").unwrap();
    let mut session = Session::new(&mut machine, None, None);
    run(&mut session, Speed::Fast, 1000);
    run(&mut session, Speed::Rewind, 2000);
    assert_eq!(session.note().unwrap(), "Cannot rewind any further");
    drop(session);
    assert_eq!((machine.now(), machine.game().distance), (400, 400));
    assert!(matches!(machine.notices()[0].trouble, Trouble::RecordingStopped(_)));
    assert_eq!(recorded_ticks(file.path()), 4000);
}

#[test]
fn going_back_before_a_save_keeps_it_however_much_was_written() {
    let (folder, _, mut straight) = start();
    let blank = straight.storage();
    straight.step(&Buttons::A.into());
    straight.finish_saving().unwrap();
    assert!(straight.storage() != blank);
    for ticks in 0..20 {
        let path = folder.path().join(format!("{ticks}.sav"));
        let mut machine = power_on(*straight.pack());
        let mut session = Session::new(&mut machine, None, Some(SaveFile::open(&path).unwrap()));
        session.control(Control::QuickSave);
        session.advance(Buttons::A.into(), Speed::Normal);
        run(&mut session, Speed::Normal, ticks);
        run(&mut session, Speed::Rewind, 20);
        session.control(Control::QuickLoad);
        session.finish().unwrap();
        assert!(fs::read(path).unwrap() == straight.storage(), "after {ticks} ticks");
    }
}

#[test]
fn pausing_stepping_and_quick_loading_set_the_tick() {
    let (_folder, _, mut machine) = start();
    let mut session = Session::new(&mut machine, None, None);
    let mut after = |control| {
        session.control(control);
        run(&mut session, Speed::Normal, 200);
        session.note().unwrap_or_default()
    };
    assert_eq!(after(Control::QuickLoad), "");
    assert_eq!(after(Control::Pause), "Paused at tick 200");
    assert_eq!(after(Control::QuickSave), "Paused at tick 200");
    assert_eq!(after(Control::Step), "Paused at tick 201");
    assert_eq!(after(Control::Wake), "Paused at tick 201");
    assert_eq!(after(Control::QuickLoad), "Paused at tick 200");
    assert_eq!(after(Control::Pause), "");
}

#[test]
fn unplugging_pauses_until_a_fresh_press() {
    let (_folder, _, mut machine) = start();
    let mut session = Session::new(&mut machine, None, None);
    session.advance(Buttons::UP.into(), Speed::Normal);
    session.control(Control::Unplugged);
    for buttons in [Buttons::UP, Buttons::NONE, Buttons::B] {
        assert!(session.note().unwrap().starts_with("Gamepad unplugged"));
        session.advance(buttons.into(), Speed::Normal);
    }
    drop(session);
    assert_eq!(machine.now(), 2);
}

#[test]
fn each_screenshot_is_a_new_file_with_no_note_in_it() {
    let (folder, _, mut machine) = start();
    let mut session = Session::new(&mut machine, None, None);
    session.keep_screenshots(folder.path().join("shots/walker"));
    let [first, second] = [1, 2].map(|number| {
        session.control(Control::Screenshot);
        session.picture();
        fs::read(folder.path().join(format!("shots/walker-{number}.png"))).unwrap()
    });
    assert!(first.starts_with(b"\x89PNG") && first == second);
}
