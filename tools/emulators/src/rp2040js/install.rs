//! Puts the harness and rp2040js where Node can run them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use pockstep::state::{Hasher, Sink};

pub(super) const NO_NODE: &str = "the PicoSystem's emulator needs Node 18 or later, with npm\n\
    help: get it from https://nodejs.org, or on Debian run `sudo apt install nodejs npm`";

macro_rules! embed {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("harness/", $name)))),*] };
}
/// The tool carries these, so it runs without the source tree.
const FILES: &[(&str, &str)] = embed!(
    "package.json" "package-lock.json"
    "main.js" "board.js" "bus.js" "decoder.js" "panel.js" "processor.js" "rom.js" "sampler.js"
);

/// The harness's main script, installed under `work_folder` if it is not there yet. Any number of
/// threads and processes may ask at once.
pub(super) fn main_script(work_folder: &Path) -> Result<PathBuf> {
    // Each version has a folder of its own, so none changes under a process that is using it.
    let mut version = Hasher::EMPTY;
    FILES.iter().for_each(|(_, text)| version.put(text.as_bytes()));
    let folder = work_folder.join(format!("rp2040js-{:08x}", version.finish() as u32));
    let cannot_write = || format!("cannot write to {}", folder.display());

    fs::create_dir_all(&folder).with_context(cannot_write)?;
    let turn = File::create(folder.join("lock")).with_context(cannot_write)?;
    turn.lock().with_context(cannot_write)?;
    let finished = folder.join("node_modules").join(".installed");
    if !finished.exists() {
        require_node()?;
        eprintln!("Installing the emulator rp2040js with npm, in {}", folder.display());
        for (name, text) in FILES {
            fs::write(folder.join(name), text).with_context(cannot_write)?;
        }
        install_packages(&folder)?;
        fs::write(finished, "").with_context(cannot_write)?;
    }
    Ok(folder.join("main.js"))
}

fn require_node() -> Result<()> {
    let answer = Command::new("node").arg("--version").output().context(NO_NODE)?;
    let version = String::from_utf8_lossy(&answer.stdout);
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    ensure!(major >= Some(18_u32), NO_NODE);
    Ok(())
}

fn install_packages(folder: &Path) -> Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
    let answer = npm.current_dir(folder).stdin(Stdio::null()).output().context(NO_NODE)?;
    ensure!(
        answer.status.success(),
        "npm cannot install rp2040js:\n{}\nhelp: check the network, then try again",
        String::from_utf8_lossy(&answer.stderr).trim()
    );
    Ok(())
}
