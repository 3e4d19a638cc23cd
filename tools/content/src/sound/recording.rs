//! A recording, whichever kind of file it came from, and the limits on it.

use std::ops::{Range, RangeInclusive};
use std::path::Path;

use pockstep_index::Error;

use super::{compressed, wav};

const RATES_HZ: RangeInclusive<u32> = 1_000..=768_000;
/// A small compressed file can hold more than would fit in memory.
const MAX_FRAMES: usize = 60_000_000;

/// What a recording is read for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Effect,
    Stream,
}

impl Purpose {
    pub(crate) fn max_seconds(self) -> usize {
        if self == Self::Effect { 60 } else { 300 }
    }

    /// Refuses a rate or a length that is past the limits.
    pub(super) fn check(self, path: &Path, rate_hz: u32, frames: usize) -> Result<(), Error> {
        if !RATES_HZ.contains(&rate_hz) {
            let (least, most) = RATES_HZ.into_inner();
            let help = format!("resample it to between {least} and {most} Hz");
            return Err(Error::new(path, format!("has a rate of {rate_hz} Hz"), help));
        }
        let (seconds, most) = (frames.div_ceil(rate_hz as usize), self.max_seconds());
        if seconds > most {
            let (what, help) = match self {
                Self::Effect => ("a sound", "shorten it, or move it to music/ if it is music"),
                Self::Stream => ("a stream", "shorten it, or split it"),
            };
            return Err(Error::new(
                path,
                format!("lasts {seconds} s; {what} can last {most}"),
                help,
            ));
        }
        if frames > MAX_FRAMES {
            let problem = format!("has {frames} samples a channel; a file can have {MAX_FRAMES}");
            return Err(Error::new(path, problem, "export it at a lower rate"));
        }
        Ok(())
    }
}

/// What a sound file holds.
#[derive(Debug, Default)]
pub(crate) struct Recording {
    /// The average of its channels. There is at least one. Full scale is 1.
    pub(crate) samples: Vec<f64>,
    /// How far the left is above that, and the right below. Only a stereo stream has it.
    pub(crate) side: Vec<f64>,
    pub(crate) rate_hz: u32,
    /// The samples of its loop.
    pub(crate) repeat: Option<Range<usize>>,
}

impl Recording {
    /// Reads `bytes`, which came from `path`, as what they are and not as what its name says.
    pub(crate) fn read(path: &Path, bytes: &[u8], purpose: Purpose) -> Result<Self, Error> {
        match compressed::after_id3(bytes) {
            ogg @ [b'O', b'g', b'g', b'S', ..] => compressed::vorbis(path, ogg, purpose),
            flac @ [b'f', b'L', b'a', b'C', ..] => compressed::flac(path, flac, purpose),
            _ => wav::read(path, bytes, purpose),
        }
    }

    /// Appends one sample of each channel.
    pub(super) fn push(&mut self, frame: &[f64], purpose: Purpose) {
        self.samples.push(frame.iter().sum::<f64>() / frame.len() as f64);
        if let ([left, right], Purpose::Stream) = (frame, purpose) {
            self.side.push((left - right) / 2.0);
        }
    }

    /// Checks that there are samples, and sets the loop from its first and last one.
    pub(super) fn finish(self, path: &Path, marks: Option<(usize, usize)>) -> Result<Self, Error> {
        let count = self.samples.len();
        if count == 0 {
            return Err(Error::new(path, "has no samples", "record something, or delete the file"));
        }
        let Some((start, last)) = marks else { return Ok(self) };
        // The end is the loop's last sample, but some editors write the one after.
        if start <= last && start < count && last <= count {
            return Ok(Self { repeat: Some(start..count.min(last + 1)), ..self });
        }
        let problem = format!("its loop is from sample {start} to {last} of {count}");
        Err(Error::new(path, problem, "set the loop again in a sound editor, or remove it"))
    }
}
