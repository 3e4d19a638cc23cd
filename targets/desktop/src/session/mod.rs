//! What happens at each tick, whatever the window is doing.

mod capture;
mod controls;
mod film;
mod history;
mod outside;
mod together;

use std::iter::{self, Peekable};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pockstep::input::{Buttons, SEATS};
use pockstep::target::{HEIGHT, Input, Picture, Storage, Taps, WIDTH};

use crate::replay::Replay;
use crate::save_file::SaveFile;
use crate::watch::Watcher;
use crate::{AnyMachine, Trouble, banner, online};
pub(crate) use capture::create as create_numbered;
use controls::Pause;
pub use controls::{Control, Speed};
use film::Film;
use history::History;
pub use outside::Outside;
pub use pockstep_desktop_bridges::Address;
use together::Online;
pub use together::Venture;

const NOTE_FRAMES: u32 = 120;

/// A machine, the replay that drives it, and the file that keeps its saves.
pub struct Session<'a> {
    machine: &'a mut dyn AnyMachine,
    replay: Peekable<Box<dyn Iterator<Item = Input> + 'a>>,
    /// Whether the last tick's input was the replay's.
    is_replaying: bool,
    save: Option<SaveFile>,
    save_failed: bool,
    outside: Outside,
    online: Option<Online>,
    online_options: online::Options,
    taps: Taps,
    /// The last thing said about the save file, which is not said again.
    complaint: String,
    notices_told: usize,
    /// When the last picture was taken, and the time that ticks have needed since.
    last_picture: Instant,
    busy: Duration,
    watcher: Option<Watcher>,
    content_error: Option<String>,
    history: History,
    quick_save: Option<Vec<u8>>,
    screenshots: Option<PathBuf>,
    film: Option<Film>,
    pause: Option<Pause>,
    /// The speed and the buttons of the last frame. Frames go on while ticks do not.
    speed: Speed,
    pads: [Buttons; SEATS],
    frames: u32,
    note: String,
    note_frames_left: u32,
    /// The machine's picture, with any words over it.
    shown: Box<Picture>,
}

impl<'a> Session<'a> {
    /// Plays `replay` first, if there is one. `save` follows the machine's storage.
    pub fn new(
        machine: &'a mut dyn AnyMachine,
        replay: Option<&'a Replay>,
        save: Option<SaveFile>,
    ) -> Self {
        let refusal = save.as_ref().and_then(SaveFile::refusal).map(str::to_owned);
        let mut session = Self {
            machine,
            replay: inputs_of(replay),
            is_replaying: false,
            save,
            save_failed: false,
            outside: Outside::default(),
            online: None,
            taps: Taps::NEW,
            online_options: online::Options::default(),
            complaint: String::new(),
            notices_told: 0,
            last_picture: Instant::now(),
            busy: Duration::ZERO,
            watcher: None,
            content_error: None,
            history: History::default(),
            quick_save: None,
            screenshots: None,
            film: None,
            pause: None,
            speed: Speed::Normal,
            pads: [Buttons::NONE; SEATS],
            frames: 0,
            note: String::new(),
            note_frames_left: 0,
            shown: Box::new([0; WIDTH * HEIGHT]),
        };
        if let Some(refusal) = refusal {
            session.complain(refusal);
        }
        session
    }

    /// Swaps in each pack that `watcher` builds.
    pub fn watch(&mut self, watcher: Watcher) {
        self.watcher = Some(watcher);
    }

    /// Sets what a [`venture`](Self::venture) brings to its lobby.
    pub fn prepare_online(&mut self, options: online::Options) {
        self.online_options = options;
    }

    /// Gives the date and the web to the ticks that are not a replay's.
    pub fn connect(&mut self, outside: Outside) {
        self.outside = outside;
    }

    /// Has screenshots written to `STEM-1.png`, `STEM-2.png` and so on, and GIFs likewise.
    pub fn keep_screenshots(&mut self, stem: PathBuf) {
        self.screenshots = Some(stem);
    }

    /// What is wrong with the watched files, until it is mended.
    pub fn content_error(&self) -> Option<&str> {
        self.content_error.as_deref()
    }

    /// Whether the game has asked for typing, and would get it.
    pub fn wants_typing(&self) -> bool {
        let is_live = !self.is_replaying && self.pause.is_none() && self.online.is_none();
        self.machine.usage().wants_typing && is_live
    }

    /// The match's machine, or else the session's own.
    fn shown_machine(&mut self) -> &mut dyn AnyMachine {
        match &mut self.online {
            Some(Online::Match(game)) => game.machine(),
            _ => self.machine,
        }
    }

    /// Runs a tick of the replay, or after its end a tick of `live`.
    fn tick(&mut self, live: Input) {
        self.history.remember(self.machine);
        let replayed = self.replay.next();
        self.is_replaying = replayed.is_some();
        let input = replayed.unwrap_or_else(|| {
            let mut input = live;
            self.outside.tell(&mut input);
            input.save_failed = std::mem::take(&mut self.save_failed);
            input
        });
        let started = Instant::now();
        self.machine.step(&input);
        self.busy += started.elapsed();
        if replayed.is_none() {
            self.outside.send(self.machine);
        }
        if !self.machine.is_saving()
            && let Err(error) = self.keep(SaveFile::commit)
        {
            self.save_failed = true;
            self.complain(error.to_string());
        }
        self.tell_notices();
    }

    /// The game's picture, with any error and note over it.
    pub fn picture(&mut self) -> &Picture {
        let started = Instant::now();
        *self.shown = *self.shown_machine().picture();
        let busy = std::mem::take(&mut self.busy) + started.elapsed();
        let elapsed = started - std::mem::replace(&mut self.last_picture, started);
        self.shown_machine().time_frame(busy, elapsed);
        if let Some(page) = self.online.as_ref().and_then(Online::page) {
            banner::draw_page(&mut self.shown, &page);
            return &self.shown;
        }
        if let Some(error) = &self.content_error {
            banner::draw_error(&mut self.shown, error);
        }
        if let Some(note) = self.note() {
            banner::draw_note(&mut self.shown, &note);
        }
        &self.shown
    }

    /// Completes any save or GIF in progress, and waits for the disk.
    pub fn finish(&mut self) -> Result<()> {
        self.finish_film();
        self.go_offline();
        let completed = self.machine.finish_saving();
        // Even a journal that was cut short holds the records that came before.
        self.keep(SaveFile::finish)?;
        self.outside.finish();
        completed.map_err(|_| anyhow!("the last save did not fit in the game's storage"))
    }

    /// Brings the save file level with the machine, and sends it to the disk by `write`.
    fn keep(&mut self, write: fn(&mut SaveFile) -> Result<()>) -> Result<()> {
        let Some(file) = &mut self.save else { return Ok(()) };
        file.write(0, &self.machine.storage()).expect("all storage is one size");
        write(file)
    }

    fn reload(&mut self) {
        match self.watcher.as_ref().and_then(Watcher::take) {
            Some(Ok(pack)) => {
                let is_mended = self.content_error.take().is_some();
                let is_new = pack.hash() != self.machine.pack().hash();
                if is_new {
                    self.machine.swap_pack(pack);
                }
                if is_new || is_mended {
                    eprintln!("reloaded the content");
                    self.say("Content reloaded");
                    self.tell_notices();
                }
            }
            Some(Err(error)) => {
                let error = format!("error: {error}");
                eprintln!("{error}");
                self.content_error = Some(error);
            }
            None => {}
        }
    }

    fn tell_notices(&mut self) {
        while let Some(notice) = self.machine.notices().get(self.notices_told) {
            eprintln!("warning: {notice}");
            self.notices_told += 1;
            if matches!(notice.trouble, Trouble::RecordingStopped(_)) {
                let is_fresh = self.note_frames_left == NOTE_FRAMES;
                let cause = if is_fresh { format!("{}. ", self.note) } else { String::new() };
                self.say(&format!("{cause}The recording has ended"));
            }
        }
    }

    fn say(&mut self, note: &str) {
        (self.note, self.note_frames_left) = (note.into(), NOTE_FRAMES);
    }

    fn complain(&mut self, complaint: String) {
        if complaint != self.complaint {
            eprintln!("warning: {complaint}");
            self.complaint = complaint;
        }
    }
}

fn inputs_of<'a>(replay: Option<&'a Replay>) -> Peekable<Box<dyn Iterator<Item = Input> + 'a>> {
    let inputs: Box<dyn Iterator<Item = Input>> = match replay {
        Some(replay) => Box::new(replay.inputs()),
        None => Box::new(iter::empty()),
    };
    inputs.peekable()
}
