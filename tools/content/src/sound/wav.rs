//! Reads a WAV file: its samples and its loop.

use std::path::Path;

use pockstep_index::Error;

use super::recording::{Purpose, Recording};

const INTEGERS: u32 = 1;
const FLOATS: u32 = 3;
const EXTENSIBLE: u32 = 0xFFFE;
/// A program that writes to a pipe cannot go back to fill in a size, and leaves one at least this
/// large.
const UNKNOWN_SIZE: usize = 0x7FFF_0000;
const EXPORT: &str = "export it again as a WAV file with 16-bit PCM samples";

/// What the `fmt ` chunk says.
struct Layout {
    tag: u32,
    channels: usize,
    rate_hz: u32,
    sample_bytes: usize,
    /// High bits of each sample that are only padding.
    padding_bits: usize,
}

/// Reads `bytes`, which came from `path`.
pub(super) fn read(path: &Path, bytes: &[u8], purpose: Purpose) -> Result<Recording, Error> {
    let damaged = |problem: String| Error::new(path, problem, EXPORT);
    let find = |name| chunk(bytes, name).map_err(damaged);
    let need = |name| find(name)?.ok_or_else(|| damaged(format!("has no `{name}` chunk")));
    if !bytes.starts_with(b"RIFF") || bytes.get(8..12) != Some(b"WAVE") {
        return Err(damaged("is not a WAV, OGG or FLAC file, whatever its name says".into()));
    }
    let layout = Layout::read(need("fmt ")?).map_err(damaged)?;
    let frames = need("data")?.chunks_exact(layout.sample_bytes * layout.channels);
    purpose.check(path, layout.rate_hz, frames.len())?;
    let mut recording = Recording { rate_hz: layout.rate_hz, ..Recording::default() };
    let mut frame = Vec::new();
    for bytes in frames {
        frame.clear();
        frame.extend(bytes.chunks(layout.sample_bytes).map(|bytes| layout.sample(bytes)));
        recording.push(&frame, purpose);
    }
    // Floats may pass full scale, but not by so much that sums of them could overflow.
    let wild = |samples: &[f64]| samples.iter().position(|sample| !(*sample as f32).is_finite());
    if let Some(at) = wild(&recording.samples).or(wild(&recording.side)) {
        return Err(damaged(format!("sample {at} is infinite or not a number")));
    }
    recording.finish(path, find("smpl")?.and_then(first_loop))
}

impl Layout {
    fn read(chunk: &[u8]) -> Result<Self, String> {
        let field = |at, size| number(chunk, at, size).ok_or("its `fmt ` chunk is too short");
        let (stated_tag, channels, bits) = (field(0, 2)?, field(2, 2)?, field(14, 2)?);
        let tag = if stated_tag as u32 == EXTENSIBLE { field(24, 2)? } else { stated_tag } as u32;
        if tag != INTEGERS && tag != FLOATS {
            return Err(format!("its samples are compressed (format {tag:#06x})"));
        }
        let frame_bytes = field(12, 2)?;
        let sample_bytes = frame_bytes.checked_div(channels).unwrap_or(0);
        let sizes: &[usize] = if tag == FLOATS { &[4, 8] } else { &[1, 2, 3, 4, 8] };
        let fits = (1..=sample_bytes * 8).contains(&bits) && sample_bytes * channels == frame_bytes;
        if !fits || !sizes.contains(&sample_bytes) {
            return Err(format!(
                "claims {channels} channels of {bits} bits in {frame_bytes} bytes"
            ));
        }
        // Samples fill their bytes from the top. But ALSA's recorder puts 24 bits in the low three
        // bytes of four, under a plain header.
        let spare_bytes =
            if stated_tag as u32 == INTEGERS { sample_bytes - bits.div_ceil(8) } else { 0 };
        let rate_hz = field(4, 4)? as u32;
        Ok(Self { tag, channels, rate_hz, sample_bytes, padding_bits: spare_bytes * 8 })
    }

    fn sample(&self, bytes: &[u8]) -> f64 {
        let bits = little_endian(bytes);
        match (self.tag, bytes.len()) {
            (FLOATS, 4) => f32::from_bits(bits as u32).into(),
            (FLOATS, _) => f64::from_bits(bits),
            (_, 1) => (bits as f64 - 128.0) / 128.0,
            (_, size) => {
                (bits << (64 - size * 8 + self.padding_bits)) as i64 as f64 / -(i64::MIN as f64)
            }
        }
    }
}

/// The body of the first chunk called `name`.
fn chunk<'a>(file: &'a [u8], name: &str) -> Result<Option<&'a [u8]>, String> {
    let mut rest = file.get(12..).unwrap_or_default();
    while let Some(size) = number(rest, 4, 4) {
        let (found, body) = (&rest[..4], &rest[8..]);
        if found == name.as_bytes() {
            return match body.get(..size) {
                Some(whole) => Ok(Some(whole)),
                None if size >= UNKNOWN_SIZE => Ok(Some(body)),
                None => {
                    Err(format!("is cut short: `{name}` has {} of its {size} bytes", body.len()))
                }
            };
        }
        // A chunk of odd size is followed by a zero, which some programs forget.
        rest = body.get(size..).unwrap_or_default();
        if size % 2 == 1 && rest.first().is_some_and(|byte| !byte.is_ascii_alphabetic()) {
            rest = &rest[1..];
        }
    }
    Ok(None)
}

/// The first and last sample of the first loop in a `smpl` chunk.
fn first_loop(chunk: &[u8]) -> Option<(usize, usize)> {
    (number(chunk, 28, 4)? > 0).then_some((number(chunk, 44, 4)?, number(chunk, 48, 4)?))
}

fn number(bytes: &[u8], at: usize, size: usize) -> Option<usize> {
    Some(little_endian(bytes.get(at..at + size)?) as usize)
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
