//! Another program, spoken to in lines, which ends when its handle is dropped.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// The length of the longest line that a program may write.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;

/// Why there is no line.
pub(super) enum Silence {
    Late,
    Ended,
    TooLong,
}

/// Each pipe has a thread, so that a program that neither reads nor writes cannot hold the lab up.
pub(super) struct Process {
    child: Child,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
}

impl Process {
    /// Its standard error is the lab's.
    pub(super) fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = family::spawn(&mut command)?;
        let mut stdin = child.stdin.take().expect("it is piped");
        let mut stdout = BufReader::new(child.stdout.take().expect("it is piped"));

        let (input, unwritten) = mpsc::channel::<String>();
        thread::spawn(move || unwritten.iter().try_for_each(|it| stdin.write_all(it.as_bytes())));
        let (read, output) = mpsc::sync_channel(0);
        thread::spawn(move || {
            loop {
                let (mut line, most) = (Vec::new(), MAX_LINE_BYTES as u64 + 1);
                let length = (&mut stdout).take(most).read_until(b'\n', &mut line).unwrap_or(0);
                if length == 0 || read.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self { child, input: Some(input), output })
    }

    /// If the program has ended, the next [`hear`](Self::hear) says so.
    pub(super) fn say(&self, line: impl std::fmt::Display) {
        self.input.iter().for_each(|input| _ = input.send(format!("{line}\n")));
    }

    pub(super) fn hear(&self, deadline: Instant) -> Result<Vec<u8>, Silence> {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) if line.len() > MAX_LINE_BYTES => Err(Silence::TooLong),
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => Err(Silence::Late),
            Err(RecvTimeoutError::Disconnected) => Err(Silence::Ended),
        }
    }

    /// Closes its input, and gives it `grace` to end by itself.
    pub(super) fn close(mut self, grace: Duration) {
        self.input = None;
        let deadline = Instant::now() + grace;
        while Instant::now() < deadline && !matches!(self.hear(deadline), Err(Silence::Ended)) {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        family::end(&self.child);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A program leads a process group, so that whatever it has started ends with it.
#[cfg(unix)]
mod family {
    use std::collections::BTreeSet;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};
    use std::{io, thread};

    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// The programs that have not been waited for, so whose ids no other process can have.
    fn leaders() -> MutexGuard<'static, BTreeSet<u32>> {
        static LEADERS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
        LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        static WATCH: Once = Once::new();
        WATCH.call_once(end_all_on_a_signal);
        let mut leaders = leaders();
        command.process_group(0).spawn().inspect(|child| _ = leaders.insert(child.id()))
    }

    pub(super) fn end(child: &Child) {
        leaders().remove(&child.id()).then(|| kill(child.id()));
    }

    /// The terminal's Ctrl-C does not reach other groups.
    fn end_all_on_a_signal() {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
        thread::spawn(move || {
            for signal in &mut signals {
                let leaders = leaders();
                leaders.iter().copied().for_each(kill);
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }

    fn kill(leader: u32) {
        // SAFETY: it takes two numbers, and touches no memory.
        unsafe { libc::killpg(leader.cast_signed(), libc::SIGKILL) };
    }
}

#[cfg(not(unix))]
mod family {
    use std::process::{Child, Command};

    pub(super) fn spawn(command: &mut Command) -> std::io::Result<Child> {
        command.spawn()
    }

    pub(super) fn end(_: &Child) {}
}
