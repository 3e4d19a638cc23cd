//! Reads OGG Vorbis and FLAC files.

use std::fmt::Display;
use std::io::Cursor;
use std::path::Path;

use claxon::FlacReader;
use lewton::inside_ogg::OggStreamReader;
use pockstep_index::Error;

use super::recording::{Purpose, Recording};

/// What follows the ID3 tag that some programs put at the start of any file.
pub(super) fn after_id3(bytes: &[u8]) -> &[u8] {
    let [b'I', b'D', b'3', _, _, _, a, b, c, d, rest @ ..] = bytes else { return bytes };
    let size = [a, b, c, d].iter().fold(0, |size, &&byte| size << 7 | usize::from(byte));
    rest.get(size..).unwrap_or_default()
}

pub(super) fn vorbis(path: &Path, bytes: &[u8], purpose: Purpose) -> Result<Recording, Error> {
    let damaged = |why: &dyn Display| {
        let help = "export it again as OGG Vorbis; Opus and video are not read";
        Error::new(path, format!("cannot be read as OGG Vorbis: {why}"), help)
    };
    let frames = vorbis_frames(bytes).map_err(|why| damaged(&why))?;
    guarded(damaged(&"it is damaged"), || {
        let mut file = OggStreamReader::new(Cursor::new(bytes)).map_err(|why| damaged(&why))?;
        let rate_hz = file.ident_hdr.audio_sample_rate;
        purpose.check(path, rate_hz, frames)?;
        let (mut recording, mut frame) = (Recording { rate_hz, ..Default::default() }, Vec::new());
        while recording.samples.len() < frames {
            let packet: Option<Vec<Vec<f32>>> =
                file.read_dec_packet_generic().map_err(|why| damaged(&why))?;
            let Some(channels) = packet else { break };
            // The last packet is padded.
            for at in 0..channels[0].len().min(frames - recording.samples.len()) {
                frame.clear();
                frame.extend(channels.iter().map(|channel| f64::from(channel[at])));
                recording.push(&frame, purpose);
            }
        }
        if recording.samples.iter().any(|sample| !sample.is_finite()) {
            return Err(damaged(&"a sample is infinite or not a number"));
        }
        let tags = file.comment_hdr.comment_list.iter().map(|(key, value)| (&**key, &**value));
        let marks = loop_marks(path, &tags.collect::<Vec<_>>(), recording.samples.len())?;
        recording.finish(path, marks)
    })
}

/// How many samples a channel has, as the last page tells. The decoder would play a file that has
/// lost pages without a word, so they are counted here.
fn vorbis_frames(mut rest: &[u8]) -> Result<usize, &'static str> {
    let cut_short = "it is cut short or damaged";
    for number in 0_u32.. {
        let header =
            rest.get(..27).filter(|header| header.starts_with(b"OggS")).ok_or(cut_short)?;
        if header[18..22] != number.to_le_bytes() {
            return Err("its pages are out of order, or it has several tracks");
        }
        let sizes = rest[27..].get(..header[26].into()).ok_or(cut_short)?;
        let size = 27 + sizes.len() + sizes.iter().map(|&size| usize::from(size)).sum::<usize>();
        rest = rest.get(size..).ok_or(cut_short)?;
        let is_last = header[5] & 4 != 0;
        if is_last && rest.starts_with(b"OggS") {
            return Err("it has several tracks");
        } else if is_last {
            let frames = u64::from_le_bytes(std::array::from_fn(|index| header[6 + index]));
            return frames.try_into().or(Err(cut_short));
        }
    }
    Err(cut_short)
}

pub(super) fn flac(path: &Path, bytes: &[u8], purpose: Purpose) -> Result<Recording, Error> {
    let damaged = |why: &dyn Display| {
        let help = "export it again as FLAC with 8, 16 or 24 bits, or as WAV";
        Error::new(path, format!("cannot be read as FLAC: {why}"), help)
    };
    guarded(damaged(&"it is damaged"), || {
        let mut file = FlacReader::new(bytes).map_err(|why| damaged(&why))?;
        let about = file.streaminfo();
        let (rate_hz, bits) = (about.sample_rate, about.bits_per_sample);
        if ![8, 12, 16, 20, 24].contains(&bits) {
            return Err(damaged(&format!("it has {bits} bits; it can have 8, 12, 16, 20 or 24")));
        }
        // A program that writes to a pipe cannot state the length.
        let stated = about.samples.map_or(0, |frames| frames.try_into().unwrap_or(usize::MAX));
        purpose.check(path, rate_hz, stated)?;
        let (mut recording, mut frame) = (Recording { rate_hz, ..Default::default() }, Vec::new());
        let (mut blocks, mut buffer) = (file.blocks(), Vec::new());
        while stated == 0 || recording.samples.len() < stated {
            let Some(block) = blocks.read_next_or_eof(buffer).map_err(|why| damaged(&why))? else {
                break;
            };
            for at in 0..block.duration() {
                let sample = |channel| f64::from(block.sample(channel, at));
                frame.clear();
                frame.extend((0..block.channels()).map(|c| sample(c) / f64::from(1 << (bits - 1))));
                recording.push(&frame, purpose);
            }
            purpose.check(path, rate_hz, recording.samples.len())?;
            buffer = block.into_buffer();
        }
        let count = recording.samples.len();
        if count < stated {
            return Err(damaged(&format!("it is cut short, at {count} of its {stated} samples")));
        }
        recording.finish(path, loop_marks(path, &file.tags().collect::<Vec<_>>(), count)?)
    })
}

/// Runs a decoder, which may panic on a file that is damaged in a way that it does not check for.
fn guarded(
    damaged: Error,
    decode: impl FnOnce() -> Result<Recording, Error>,
) -> Result<Recording, Error> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(decode)).unwrap_or(Err(damaged))
}

/// The first and last sample of the loop that the tags of a file of `count` samples give.
fn loop_marks(
    path: &Path,
    tags: &[(&str, &str)],
    count: usize,
) -> Result<Option<(usize, usize)>, Error> {
    let number = |name: &str| {
        let tag = tags.iter().find(|(key, _)| key.replace('_', "").eq_ignore_ascii_case(name));
        let parse = |(key, value): &(&str, &str)| {
            let problem = format!("its tag {key} is `{value}`");
            value.trim().parse::<usize>().or(Err(Error::new(path, problem, "give it in samples")))
        };
        tag.map(parse).transpose()
    };
    let Some(start) = number("LOOPSTART")? else { return Ok(None) };
    let end = number("LOOPLENGTH")?.map(|length| start.saturating_add(length));
    Ok(Some((start, end.or(number("LOOPEND")?).unwrap_or(count).saturating_sub(1))))
}
