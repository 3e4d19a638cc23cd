//! Turns a `.tune` file, a module or a recording into music. docs/audio.md describes them.
//!
//! A tune's text is parsed into a score, the score is performed tick by tick, and the performance
//! is stored with its repeats shared. So the console only looks up what each voice does now.

mod drum;
mod encode;
mod instrument;
mod module;
mod part;
mod perform;
mod pitch;
mod sampled;
mod score;
mod stream;
#[cfg(test)]
mod stream_tests;
#[cfg(test)]
mod tests;
mod words;

use std::path::Path;

use pockstep_index::{Error, read_bytes, read_text};

const MAX_TEXT_BYTES: usize = 256 << 10;

/// The words of the tune in the file at `path`.
pub(crate) fn convert(path: &Path) -> Result<Vec<u32>, Error> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if extension == "tune" {
        return compile(path, &read_text(path)?);
    }
    let bytes = read_bytes(path)?;
    let is_recording = [b"RIFF", b"OggS", b"fLaC"].iter().any(|magic| bytes.starts_with(*magic));
    if !is_recording && (module::is_module(&bytes) || matches!(&*extension, "xm" | "mod")) {
        module::convert(path, &bytes)
    } else {
        stream::convert(path, &bytes)
    }
}

fn compile(path: &Path, text: &str) -> Result<Vec<u32>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        let problem = format!("is larger than {} KiB", MAX_TEXT_BYTES >> 10);
        return Err(Error::new(path, problem, "name what repeats as patterns, or split the tune"));
    }
    let score = score::parse(words::Words::new(path, text))?;
    encode::encode(&score).map_err(|encode::TooLarge(what)| {
        Error::new(path, format!("has too many {what}"), "repeat more, or split it into two tunes")
    })
}
