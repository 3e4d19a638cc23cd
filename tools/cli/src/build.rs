//! `build`.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pockstep::Pack;
use pockstep_images::{Handheld, Image, Options};
use serde::Serialize;

use crate::output::Output;
use crate::{Cartridge, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The handheld
    #[arg(value_parser = handheld(), ignore_case = true)]
    target: Handheld,
    /// The game that the image boots into
    game: Option<String>,
    /// The file to write [default: GAME.gba or GAME.uf2]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

fn handheld() -> impl TypedValueParser<Value = Handheld> {
    let is_gba = |name: &str| name.eq_ignore_ascii_case("gba");
    PossibleValuesParser::new(["gba", "picosystem"])
        .map(move |name| if is_gba(&name) { Handheld::Gba } else { Handheld::PicoSystem })
}

#[derive(Serialize)]
struct Report {
    file: String,
    bytes: usize,
    memory: Vec<Memory>,
}

#[derive(Serialize)]
struct Memory {
    name: &'static str,
    used_bytes: usize,
    size_bytes: usize,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} bytes", self.file, self.bytes)?;
        self.memory.iter().try_for_each(|Memory { name, used_bytes, size_bytes }| {
            let percent = used_bytes * 100 / size_bytes;
            write!(f, "\n  {name:6} {used_bytes:8} of {size_bytes:8} bytes ({percent}%)")
        })
    }
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let cartridge = crate::choose(cartridges, args.game.as_deref())?;
    let name = format!("{}.{}", cartridge.name, args.target.extension());
    let path = args.output.unwrap_or(name.into());
    let output = Output::create(&path)?;
    let image = image(cartridge, &cartridge.pack()?, args.target)?;
    output.write(&image.bytes)?;

    image.audit().iter().for_each(terminal::warn);
    let memory = image.regions.iter().map(|region| Memory {
        name: region.name,
        used_bytes: region.used_bytes,
        size_bytes: region.size_bytes,
    });
    let (file, bytes) = (path.display().to_string(), image.bytes.len());
    terminal::report(&Report { file, bytes, memory: memory.collect() }, args.json)
}

/// Compiles a game for a handheld, behind a progress bar.
pub(crate) fn image(cartridge: &Cartridge, pack: &Pack, handheld: Handheld) -> Result<Image> {
    let bar = terminal::progress(format!("Building {} for {handheld}", cartridge.name), 1);
    bar.tick();
    let options = Options { title: Some(cartridge.title.into()), ..Options::default() };
    pockstep_images::build(handheld, &cartridge.code, pack, &options, |step| {
        bar.set_length(step.total);
        bar.set_position(step.done);
        bar.set_message(step.doing.to_owned());
    })
}
