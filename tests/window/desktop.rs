//! A private X server and home folder, and the `pockstep` program running on them.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use pockstep::input::Buttons;
use pockstep::target::Input;
use pockstep_desktop::replay::Replay;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pockstep");
/// Only a failing test waits this long, so it can allow for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Asks until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn output(command: &mut Command) -> Vec<u8> {
    let done = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(done.status.success(), "{command:?}: {}", String::from_utf8_lossy(&done.stderr));
    done.stdout
}

/// A child that ends with the test, however that ends.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let help = "tools/check installs what the tests need";
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}; {help}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Unlike `Child::kill`, this lets Xvfb and umockdev remove their files.
            _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status();
            _ = self.0.wait();
        }
    }
}

/// A desktop with no window manager, graphics driver or sound card, and an empty data folder.
pub struct Desktop {
    display: String,
    _server: Process,
    home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let options = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' ');
        let mut xvfb = Command::new("Xvfb");
        let mut server =
            Process::start(xvfb.args(options).stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim().parse::<u32>().expect("Xvfb's display"));
        let desktop = Self { display, _server: server, home: TempDir::new().unwrap() };
        desktop.xdotool("mousemove 1279 799");
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// A command that sees this desktop and nothing of the user's.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.home).env("DISPLAY", &self.display);
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command.env("XDG_DATA_HOME", self.path("data")).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("WINIT_X11_SCALE_FACTOR", "1").env("ALSA_CONFIG_PATH", "/dev/null");
        command.env("VK_ICD_FILENAMES", self.path("no-driver.json"));
        command.env("__EGL_VENDOR_LIBRARY_FILENAMES", self.path("no-driver.json"));
        command
    }

    pub fn pockstep(&self, arguments: &str) -> Command {
        let mut command = self.command(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn xdotool(&self, arguments: &str) {
        output(self.command("xdotool").args(arguments.split(' ')));
    }

    /// Gives the focus to no window.
    pub fn take_focus_away(&self) {
        self.xdotool("windowfocus 0");
    }

    /// Starts `command`, waits for its window, and gives that the focus.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let errors = tempfile::NamedTempFile::new_in(&self.home).unwrap().keep().unwrap().1;
        let mut process = Process::start(command.stderr(File::create(&errors).unwrap()));
        let id = wait_for("the window", || {
            let ended = process.0.try_wait().unwrap();
            assert!(ended.is_none(), "{ended:?}: {}", fs::read_to_string(&errors).unwrap());
            let mut search = self.command("xdotool");
            let found = search.args(["search", "--onlyvisible", "--name", "^Pockstep"]).output();
            String::from_utf8(found.unwrap().stdout).unwrap().trim().parse().ok()
        });
        self.xdotool(&format!("windowfocus --sync {id}"));
        Window { desktop: self, id, process, errors }
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub id: u32,
    process: Process,
    errors: PathBuf,
}

impl Window<'_> {
    /// Red, green and blue bytes, row by row.
    pub fn screenshot(&self) -> Vec<u8> {
        let mut import = self.desktop.command("import");
        output(import.args(["-silent", "-window", &self.id.to_string(), "-depth", "8", "rgb:-"]))
    }

    /// Presses Escape, and returns how the program ended and what it wrote to standard error.
    pub fn escape(self) -> (ExitStatus, String) {
        self.desktop.xdotool(&format!("windowfocus --sync {} key Escape", self.id));
        self.wait_for_end()
    }

    /// Kills the program, with no chance to finish anything.
    pub fn kill(mut self) {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
    }

    pub fn wait_for_end(mut self) -> (ExitStatus, String) {
        let status = wait_for("the program to end", || self.process.0.try_wait().unwrap());
        (status, fs::read_to_string(&self.errors).unwrap())
    }

    /// Like [`escape`](Self::escape), where all must have gone well.
    #[track_caller]
    pub fn leave(self) -> String {
        let (status, errors) = self.escape();
        assert_eq!(status.code(), Some(0), "{errors}");
        errors
    }
}

/// A replay that is being written, which tells a test how far the game has got.
pub struct Recording(PathBuf);

impl Recording {
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn read(&self) -> Replay {
        wait_for("a readable recording", || Replay::read(&self.0).ok())
    }

    pub fn inputs(&self) -> Vec<Input> {
        self.read().inputs().collect()
    }

    /// Waits until each of the last `ticks` ticks passes `test`.
    #[track_caller]
    pub fn wait_until(&self, ticks: u32, test: impl Fn(&Input) -> bool) {
        wait_for("the input to arrive", || {
            let inputs = self.inputs();
            let passed = inputs.iter().rev().take_while(|input| test(input)).count();
            (passed >= ticks as usize).then_some(())
        });
    }

    /// Waits until the first seat has held just `buttons` for `ticks` ticks.
    #[track_caller]
    pub fn wait_held(&self, buttons: Buttons, ticks: u32) {
        self.wait_until(ticks, |input| input.pads[0] == buttons);
    }

    #[track_caller]
    pub fn wait_ticks(&self, ticks: u32) {
        let end = self.read().ticks() + ticks;
        wait_for("more ticks", || (self.read().ticks() >= end).then_some(()));
    }

    /// What `seat` has held, in order, without the times.
    pub fn changes(&self, seat: usize) -> Vec<Buttons> {
        let mut changes: Vec<_> = self.inputs().iter().map(|input| input.pads[seat]).collect();
        changes.dedup();
        changes
    }
}
