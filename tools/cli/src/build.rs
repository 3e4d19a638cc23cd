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
    /// What to make
    #[arg(ignore_case = true)]
    target: Product,
    /// The game that the image boots into
    game: Option<String>,
    /// The file to write [default: GAME.gba, GAME.uf2 or GAME.pack]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Product {
    /// A ROM
    Gba,
    /// Firmware
    Picosystem,
    /// The content alone, for `pockstep_display::include_pack!`
    Pack,
}

/// Reads the name of a handheld.
pub(crate) fn handheld() -> impl TypedValueParser<Value = Handheld> {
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
    let handheld = match args.target {
        Product::Gba => Some(Handheld::Gba),
        Product::Picosystem => Some(Handheld::PicoSystem),
        Product::Pack => None,
    };
    let name = format!("{}.{}", cartridge.name, handheld.map_or("pack", Handheld::extension));
    let path = args.output.unwrap_or(name.into());
    let output = Output::create(&path)?;
    let (file, pack) = (path.display().to_string(), cartridge.pack()?);
    let Some(handheld) = handheld else {
        let bytes = pockstep_images::pack_bytes(&pack);
        output.write(&bytes)?;
        return terminal::report(&Report { file, bytes: bytes.len(), memory: vec![] }, args.json);
    };
    let image = image(cartridge, &pack, handheld)?;
    output.write(&image.bytes)?;

    image.audit().iter().for_each(terminal::warn);
    let memory = image.regions.iter().map(|region| Memory {
        name: region.name,
        used_bytes: region.used_bytes,
        size_bytes: region.size_bytes,
    });
    let bytes = image.bytes.len();
    terminal::report(&Report { file, bytes, memory: memory.collect() }, args.json)
}

/// Compiles a game for a handheld, behind a progress bar.
pub(crate) fn image(cartridge: &Cartridge, pack: &Pack, handheld: Handheld) -> Result<Image> {
    image_with(cartridge, pack, handheld, false)
}

/// Like [`image`], with the profiler's scopes or without.
pub(crate) fn image_with(
    cartridge: &Cartridge,
    pack: &Pack,
    handheld: Handheld,
    has_scopes: bool,
) -> Result<Image> {
    let bar = terminal::progress(format!("Building {} for {handheld}", cartridge.name), 1);
    bar.tick();
    let options = Options { title: Some(cartridge.title.into()), has_scopes, ..Options::default() };
    pockstep_images::build(handheld, &cartridge.code, pack, &options, |step| {
        bar.set_length(step.total);
        bar.set_position(step.done);
        bar.set_message(step.doing.to_owned());
    })
}
