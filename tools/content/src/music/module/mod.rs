//! Turns an XM or a MOD file into music. Like a tune, it is performed here and not on the console.

mod channel;
mod effects;
#[cfg(test)]
mod peer_tests;
mod perform;
mod protracker;
mod song;
#[cfg(test)]
pub(super) mod tests;
mod voices;
mod xm;

use std::path::Path;

use pockstep::audio::format::TUNE_VOICES;
use pockstep_index::Error;

use super::sampled::{MAX_SAMPLE_BYTES, TICKS_PER_SECOND};
use crate::sound::recording::Purpose;

const MAX_FILE_BYTES: usize = 32 << 20;

pub(super) fn is_module(bytes: &[u8]) -> bool {
    xm::is_xm(bytes) || protracker::channels(bytes).is_some()
}

/// The words of the module in `bytes`, which came from `path`.
pub(super) fn convert(path: &Path, bytes: &[u8]) -> Result<Vec<u32>, Error> {
    let refuse = |problem: String, help| Error::new(path, problem, help);
    if bytes.len() > MAX_FILE_BYTES {
        let problem = format!("is larger than {} MiB", MAX_FILE_BYTES >> 20);
        return Err(refuse(problem, "remove unused samples, or lower their rates"));
    }
    let song = match protracker::channels(bytes) {
        _ if xm::is_xm(bytes) => xm::read(bytes),
        Some(channels) => protracker::read(bytes, channels),
        None => Err("it is not an XM, nor a MOD with 31 samples, whatever its name says".into()),
    };
    let help = "open it in a tracker, and save it again as an XM or a MOD within the limits";
    let song = song.map_err(|problem| refuse(problem, help))?;
    let performance = perform::perform(&song).ok_or_else(|| {
        let problem = format!("plays for over {} s before it repeats", perform::MAX_SECONDS);
        refuse(problem, "shorten it, or look for a pattern loop that never ends")
    })?;

    let count = performance.channels.len();
    let seconds = libm::ceil(performance.length_ticks as f64 / TICKS_PER_SECOND) as usize;
    let max_seconds = Purpose::Stream.max_seconds();
    if count == 0 {
        Err(refuse("plays no notes".into(), "write some, or delete the file"))
    } else if count <= TUNE_VOICES {
        voices::as_voices(&song, &performance).ok_or_else(|| {
            let problem = format!("its samples take over {} MiB", MAX_SAMPLE_BYTES >> 20);
            refuse(problem, "shorten them, or lower their rates")
        })
    } else if seconds <= max_seconds {
        Ok(voices::as_stream(&song, &performance))
    } else {
        let problem = format!(
            "plays {count} channels for {seconds} s; with over {TUNE_VOICES} it can last {max_seconds}"
        );
        Err(refuse(problem, "shorten it, or use fewer channels"))
    }
}
