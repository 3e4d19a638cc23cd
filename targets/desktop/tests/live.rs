//! A script and a tune that are edited while the game runs, and the GIF of a game.

use std::fs::{self, File};
use std::time::{Duration, Instant};

use pockstep::pack::{FIRST_GAME_ID, Listed, Manifest};
use pockstep::prelude::*;
use pockstep::script::Host;
use pockstep::target::Input;
use pockstep_desktop::session::{Control, Session, Speed};
use pockstep_desktop::watch::Watcher;
use pockstep_desktop::{Machine, MemoryStorage};
use tempfile::TempDir;

const CONTENT: Manifest = Manifest {
    source_hash: 0,
    name: "lamp",
    folder: "",
    ids: &[
        Listed { kind: "Script", name: "glow", shape: Some(&<Lamp as Host>::SHAPE) },
        Listed { kind: "Music", name: "hum", shape: None },
    ],
    games: &[],
};

/// Hums, and is as blue as its script makes it.
#[derive(State)]
struct Lamp {
    script: Script,
    level: u8,
}

#[pockstep::commands]
impl Lamp {
    fn brighten(&mut self, by: u8) {
        self.level = (self.level + by) % 32;
    }
}

impl Game for Lamp {
    fn start(&mut self, tick: &mut Tick) {
        self.script = Script::new(ScriptId::from_index(FIRST_GAME_ID));
        tick.music().play(MusicId::from_index(FIRST_GAME_ID + 1));
    }

    fn update(&mut self, tick: &mut Tick) {
        tick.run(self, |lamp| &mut lamp.script);
    }

    fn draw(&self, frame: &mut Frame) {
        frame.backdrop(Colour::rgb(u32::from(self.level) << 3));
    }
}

/// Brightens five times a second.
fn script(by: u8) -> String {
    format!("repeat\n brighten {by}\n wait 0.2s\nend\n")
}

/// Two notes of a second each.
fn tune(first: &str, second: &str) -> String {
    format!(
        "tempo 120\ninstrument lead triangle\nvoice lead\npattern only\n  lead: {first}:8 {second}:8\norder only\n"
    )
}

fn with_session(test: impl FnOnce(&TempDir, &mut Session)) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("glow.script"), script(1)).unwrap();
    fs::write(folder.path().join("hum.tune"), tune("a3", "a3")).unwrap();
    let (watcher, pack) =
        Watcher::start(&CONTENT, Some(folder.path()), pockstep_content::build).unwrap();
    let mut machine = Machine::<Lamp>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    let mut session = Session::new(&mut machine, None, None);
    session.watch(watcher);
    test(&folder, &mut session);
}

/// Plays, and gives the pitch that was heard, in hertz.
fn run(session: &mut Session, ticks: u32) -> u32 {
    let tick = |_| session.advance(Input::default(), Speed::Normal).left;
    let sound: Vec<i8> = (0..ticks).flat_map(tick).collect();
    sound.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count() as u32 * 60 / ticks
}

fn level(session: &mut Session) -> u16 {
    session.picture()[240 * 80] >> 10
}

/// Pauses until the change is answered, so that the number of ticks does not depend on the clock.
fn edit(folder: &TempDir, session: &mut Session, name: &str, text: &str) {
    let (deadline, error) =
        (Instant::now() + Duration::from_secs(60), session.content_error().is_some());
    fs::write(folder.path().join(name), text).unwrap();
    session.control(Control::Pause);
    while session.content_error().is_some() == error
        && session.note().unwrap() != "Content reloaded"
    {
        assert!(Instant::now() < deadline, "the change was not noticed");
        std::thread::sleep(Duration::from_millis(5));
        run(session, 1);
    }
    session.control(Control::Pause);
}

#[test]
fn an_edited_script_takes_over_in_the_same_world_and_a_broken_one_does_not() {
    with_session(|folder, session| {
        run(session, 30);
        assert_eq!(level(session), 3);
        edit(folder, session, "glow.script", "repeat\n brigthen 5\nend");
        assert!(session.content_error().unwrap().contains("glow.script:2:2"));
        run(session, 24);
        assert_eq!(level(session), 5);
        edit(folder, session, "glow.script", &script(10));
        run(session, 24);
        assert_eq!(level(session), 25);
    });
}

#[test]
fn an_edited_tune_goes_on_from_where_the_old_one_was() {
    with_session(|folder, session| {
        assert!(run(session, 70).abs_diff(220) < 5);
        edit(folder, session, "hum.tune", &tune("a2", "a4"));
        let pitch_hz = run(session, 30);
        assert!(pitch_hz.abs_diff(440) < 10, "{pitch_hz} Hz");
    });
}

/// The blue of each picture's last pixel, and how many hundredths of a second it lasts.
fn read_gif(folder: &TempDir, number: u32) -> Vec<(u8, u16)> {
    let file = File::open(folder.path().join(format!(".shots/lamp-{number}.gif"))).unwrap();
    let pictures = gif::Decoder::new(file).unwrap().into_iter().map(|picture| {
        let picture = picture.unwrap();
        let index = usize::from(picture.buffer[240 * 160 - 1]);
        (picture.palette.unwrap()[3 * index + 2] >> 3, picture.delay)
    });
    pictures.collect()
}

#[test]
fn a_gif_has_the_games_pictures_and_time_and_ends_on_leaving_or_after_a_minute() {
    with_session(|folder, session| {
        session.keep_screenshots(folder.path().join(".shots/lamp"));
        run(session, 1);
        session.control(Control::Gif);
        run(session, 23);
        assert_eq!(session.note().unwrap(), "GIF: 0 s of 60");
        session.control(Control::Pause);
        run(session, 100);
        session.control(Control::Pause);
        run(session, 6);
        session.control(Control::Gif);
        assert_eq!(read_gif(folder, 1), [(1, 20), (2, 20), (3, 10)]);

        session.control(Control::Gif);
        run(session, 3700);
        assert_eq!(read_gif(folder, 2).iter().map(|picture| picture.1).sum::<u16>(), 6000);
        session.control(Control::Gif);
        session.finish().unwrap();
        assert_eq!(read_gif(folder, 3).len(), 1);
    });
}

#[test]
fn a_gif_that_cannot_be_written_is_a_note() {
    with_session(|folder, session| {
        session.keep_screenshots(folder.path().join("hum.tune/lamp"));
        session.control(Control::Gif);
        run(session, 1);
        assert!(session.note().unwrap().starts_with("Cannot write a GIF"));
    });
}
