//! `dist`.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::{fmt, fs};

use anyhow::{Context, Result};
use pockstep_desktop::replay::Error;
use pockstep_images::Handheld;
use serde::Serialize;

use crate::output::Output;
use crate::project::Project;
use crate::{Cartridge, build, source, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to fill, which is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Written {
    file: String,
    bytes: usize,
}

#[derive(Serialize)]
struct Report(Vec<Written>);

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.iter().map(|Written { file, bytes }| format!("{file}: {bytes} bytes"));
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

pub(crate) fn execute(Args { folder, json }: Args, cartridges: &[Cartridge]) -> Result<()> {
    let cartridge = crate::choose(cartridges, None)?;
    fs::create_dir_all(&folder).map_err(|error| {
        Error::new(&folder, format!("cannot be made: {error}"), "name another folder")
    })?;
    let name = if source::is_carried() { "pockstep" } else { cartridge.name };
    let (mut written, pack) = (Vec::new(), cartridge.pack()?);
    // Nothing is replaced until all is built, so the folder never holds two versions.
    let mut add = |file: String, make: &dyn Fn(&Output) -> Result<Vec<u8>>| -> Result<()> {
        let path = folder.join(file);
        let output = Output::create(&path)?;
        written.push((path, make(&output)?, output));
        Ok(())
    };
    for handheld in Handheld::ALL {
        let file = format!("{name}.{}", handheld.extension());
        add(file, &|_| Ok(build::image(cartridge, &pack, handheld)?.bytes))?;
    }
    add(format!("{name}{EXE_SUFFIX}"), &|output| {
        output.make_executable();
        let program = program(cartridge)?;
        Ok(fs::read(&program).map_err(|error| Error::unreadable(&program, &error))?)
    })?;
    add("README.txt".into(), &|_| Ok(instructions(cartridge.title, name).into()))?;

    let write = |(path, bytes, output): (PathBuf, Vec<u8>, Output)| {
        output.write(&bytes)?;
        Ok(Written { file: path.display().to_string(), bytes: bytes.len() })
    };
    terminal::report(&Report(written.into_iter().map(write).collect::<Result<_>>()?), json)
}

/// A desktop program that needs no file beside it.
fn program(cartridge: &Cartridge) -> Result<PathBuf> {
    if !source::is_carried() {
        return Project::of(cartridge).release(&cartridge.pack()?);
    }
    if !cfg!(feature = "window") {
        terminal::warn("this program, which is the one handed out, was built without a window");
    } else if cfg!(debug_assertions) {
        terminal::warn("this program, which is the one handed out, was built without --release");
    }
    std::env::current_exe().context("cannot find this program's own file")
}

fn instructions(title: &str, name: &str) -> String {
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    format!(
        "{title}

{name}{EXE_SUFFIX}
    For {system} on {processor}. Play with a gamepad, or with the arrows, Z (A), X (B), A (L),
    S (R), Enter (Start) and right Shift (Select). F1 opens a menu, and Escape leaves.

{name}.gba
    For the Game Boy Advance. Open it in an emulator, or copy it to a flash cart's card.

{name}.uf2
    For the PicoSystem. Connect it by USB, switch it on with X held, and copy this file to
    the drive RPI-RP2.
"
    )
}
