//! Sends [`log`] messages where the game's [`Routes`] say: to a file, the screen or standard error.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use log::{Level, Log, Metadata, Record};
use pockstep::logging::{Lines, Route, Routes};

/// A log that would grow past this becomes `NAME.old.log`, in place of the one before.
const MAX_FILE_BYTES: u64 = 1 << 20;
/// More messages than the screen shows need not wait for it.
const MAX_WAITING_LINES: usize = 4;
/// The crates under the window. What they say is for their own developers.
const LIBRARIES: &str = "alsa calloop cpal gilrs gilrs_core gpu_allocator gpu_descriptor naga \
    pixels polling sctk sctk_adwaita smithay_client_toolkit softbuffer tiny_skia tiny_xlib \
    tracing wayland_backend wayland_client wayland_sys wgpu wgpu_core wgpu_hal wgpu_types winit \
    x11rb xkbcommon_dl";

thread_local! {
    /// Messages on their way to the screen. A game logs on the thread that runs it, so consoles
    /// on different threads never see each other's.
    static WAITING: RefCell<Vec<(Level, String)>> = const { RefCell::new(Vec::new()) };
}

/// Where `game` logs unless it is told otherwise, if the user has a data folder.
pub fn default_path(game: &str) -> Option<PathBuf> {
    Some(crate::save_file::data_folder().ok()?.join(format!("{game}.log")))
}

/// Makes this the process's logger, unless it has one. `file` is made at its first message;
/// without it, [`Route::FILE`] leads nowhere.
pub fn install(routes: Routes, file: Option<PathBuf>) {
    if log::set_logger(Box::leak(Box::new(Logger::new(routes, file)))).is_ok() {
        log::set_max_level(routes.filter(Route::FILE.and(Route::SCREEN).and(Route::EMULATOR)));
    }
}

/// Ages `lines` by a tick, and adds what this thread has logged to the screen since the last call.
pub fn advance(lines: &mut Lines) {
    lines.advance();
    for (level, text) in WAITING.take() {
        lines.push(level, &format_args!("{text}"));
    }
}

struct Logger {
    routes: Routes,
    file: Mutex<Option<LogFile>>,
}

impl Logger {
    fn new(routes: Routes, path: Option<PathBuf>) -> Self {
        Self { routes, file: Mutex::new(path.map(|path| LogFile { path, open: None })) }
    }

    fn append(&self, line: &str) {
        let Ok(mut slot) = self.file.lock() else { return };
        let Some(file) = slot.as_mut() else { return };
        if let Err(error) = file.append(line) {
            let name = file.path.display();
            _ = writeln!(io::stderr(), "warning: {name}: cannot write the log: {error}");
            *slot = None;
        }
    }
}

impl Log for Logger {
    fn enabled(&self, message: &Metadata) -> bool {
        let source = message.target().split("::").next();
        self.routes.of(message.level()) != Route::NOWHERE
            && !LIBRARIES.split(' ').any(|library| Some(library) == source)
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let (level, text) = (record.level(), record.args().to_string());
        let route = self.routes.of(level);
        let line = format!("{level:5} {}: {text}\n", record.target());
        if route.includes(Route::EMULATOR) {
            _ = io::stderr().write_all(line.as_bytes());
        }
        if route.includes(Route::FILE) {
            self.append(&line);
        }
        if route.includes(Route::SCREEN) {
            WAITING.with_borrow_mut(|waiting| {
                if waiting.len() == MAX_WAITING_LINES {
                    waiting.remove(0);
                }
                waiting.push((level, text));
            });
        }
    }

    fn flush(&self) {}
}

struct LogFile {
    path: PathBuf,
    open: Option<File>,
}

impl LogFile {
    fn append(&mut self, line: &str) -> io::Result<()> {
        let line = &line[..line.floor_char_boundary(MAX_FILE_BYTES as usize)];
        let mut file = self.open.take().map_or_else(|| self.reopen(), Ok)?;
        if file.metadata()?.len() + line.len() as u64 > MAX_FILE_BYTES {
            drop(file);
            fs::rename(&self.path, self.path.with_extension("old.log"))?;
            file = self.reopen()?;
        }
        self.open.insert(file).write_all(line.as_bytes())
    }

    fn reopen(&self) -> io::Result<File> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().create(true).append(true).open(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn say(logger: &Logger, level: Level, source: &str, text: &str) {
        let mut record = Record::builder();
        logger.log(&record.level(level).target(source).args(format_args!("{text}")).build());
    }

    #[test]
    fn each_level_follows_its_route_and_libraries_are_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("logs/game.log");
        let logger =
            Logger::new(Routes::DEFAULT.with(Level::Debug, Route::SCREEN), Some(path.clone()));
        say(&logger, Level::Info, "wgpu_core::device", "chatter");
        say(&logger, Level::Trace, "game", "dropped");
        assert!(!path.exists());
        say(&logger, Level::Info, "pixels_quest::boss", "awake");
        for number in 1..=5 {
            say(&logger, Level::Debug, "game", &number.to_string());
        }
        assert_eq!(fs::read_to_string(path).unwrap(), "INFO  pixels_quest::boss: awake\n");
        let shown: Vec<_> = WAITING.take().into_iter().map(|(_, text)| text).collect();
        assert_eq!(shown, ["2", "3", "4", "5"]);
    }

    #[test]
    fn the_log_is_bounded_and_keeps_the_newest() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.log");
        let logger = Logger::new(Routes::DEFAULT, Some(path.clone()));
        for number in 0..40 {
            say(&logger, Level::Info, "game", &format!("{}{number}", " ".repeat(100_000)));
        }
        let files = fs::read_dir(&folder).unwrap();
        let sizes: Vec<_> = files.map(|file| file.unwrap().metadata().unwrap().len()).collect();
        assert!(sizes.len() == 2 && sizes.iter().all(|&size| size <= MAX_FILE_BYTES), "{sizes:?}");
        assert!(fs::read_to_string(path).unwrap().ends_with(" 39\n"));
    }
}
