//! Results go to standard output; messages and progress go to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::{Serialize, Serializer};

/// Prints a result. A reader that has gone, as `head` does, is no error.
pub(crate) fn print(result: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Prints a result for a program or for a person.
pub(crate) fn report(result: &(impl Display + Serialize), as_json: bool) -> Result<()> {
    if as_json { print_json(result) } else { print(result) }
}

pub(crate) fn print_json(result: &impl Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(result)?)
}

/// Prints a message. If that fails, there is nowhere left to say so.
pub(crate) fn say(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}

/// A bar that shows only on a terminal, and clears itself when it is dropped.
pub(crate) fn progress(task: String, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{bar:30}] {pos}/{len} {eta} {wide_msg}");
    let style = style.expect("the template is valid").progress_chars("=> ");
    ProgressBar::new(steps)
        .with_style(style)
        .with_prefix(task)
        .with_finish(ProgressFinish::AndClear)
}

/// `path` as it is shown: from the current folder, if it is inside that.
pub(crate) fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

/// A hash, as 16 hexadecimal digits. Many readers of JSON would round a number of 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hex(pub u64);

impl Display for Hex {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for Hex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
