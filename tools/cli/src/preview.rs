//! `pockstep preview`.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use pockstep_content::preview::{self, Options};

use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A picture, map, font, sound, table or strings file
    file: PathBuf,
    /// Where to write the PNG, WAV or JSON; `-` is standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Which frame to show, from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    frame: usize,
    /// Make a picture with too many colours fit
    #[arg(long)]
    quantize: bool,
}

pub(crate) fn execute(args: Args) -> Result<()> {
    if args.output.as_os_str() == "-" {
        let (bytes, mut out) = (convert(&args)?, io::stdout());
        return match out.write_all(&bytes).and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.context("cannot write to standard output"),
        };
    }
    let is_source = |output| args.file.canonicalize().is_ok_and(|file| file == output);
    if args.output.canonicalize().is_ok_and(is_source) {
        let (problem, help) = ("would be replaced by its own preview", "name another file for -o");
        return Err(pockstep_content::Error::new(&args.file, problem, help).into());
    }
    Output::create(&args.output)?.write(&convert(&args)?)
}

fn convert(&Args { ref file, frame, quantize, .. }: &Args) -> Result<Vec<u8>> {
    let options = &Options { frame, quantize };
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Ok(match extension.as_str() {
        "tmx" | "tmj" | "json" | "tsx" | "tsj" | "tx" | "tj" => preview::map(file, options)?.png(),
        "ttf" | "otf" | "bdf" | "mono" => preview::font(file, options)?.png(),
        "toml" | "xml" => preview::table(file)?.into(),
        "wav" | "ogg" | "flac" | "tune" | "xm" | "mod" => preview::sound(file)?,
        "txt" => preview::strings(file)?.into(),
        _ => preview::picture(file, options)?.png(),
    })
}
