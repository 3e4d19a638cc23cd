//! Reads FastTracker 2's XM files.

use pockstep_index::Reader;

use super::song::{
    Cell, Envelope, Instrument, MAX_CHANNELS, NOTES, Rules, Sample, Song, effect_letter,
};

const MAGIC: &[u8] = b"Extended Module: ";
const VERSION: u16 = 0x0104;
const KEY_OFF: u8 = 97;
const MAX_ROWS: usize = 1024;
const INSTRUMENT_BYTES: usize = 237;
/// ModPlug marks a compressed sample so.
const ADPCM: u8 = 0xAD;

pub(super) fn is_xm(bytes: &[u8]) -> bool {
    bytes.get(..MAGIC.len()).is_some_and(|start| start.eq_ignore_ascii_case(MAGIC))
}

/// The song, or what is wrong with the file.
pub(super) fn read(bytes: &[u8]) -> Result<Song, String> {
    let mut file = Reader::new(bytes);
    let version = file.skip(58)?.u16()?;
    if version != VERSION {
        return Err(format!("it is an XM of version {version:#06x}; only {VERSION:#06x} is read"));
    }
    let mut header = section(&mut file)?;
    let (length, restart, channels) = (header.u16()?, header.u16()?, header.u16()?.into());
    let (patterns, instruments, flags) = (header.u16()?, header.u16()?, header.u16()?);
    let (speed, bpm) = (header.u16()?, header.u16()?);
    for (count, most, what) in [
        (channels, MAX_CHANNELS, "channels"),
        (length.into(), 256, "orders"),
        (patterns.into(), 256, "patterns"),
        (instruments.max(1).into(), 255, "instruments"),
    ] {
        if !(1..=most).contains(&count) {
            return Err(format!("it has {count} {what}; a module can have 1 to {most}"));
        }
    }
    let mut song = Song {
        rules: if flags & 1 == 0 { Rules::XmAmiga } else { Rules::XmLinear },
        channels,
        orders: header.take(length.into())?.to_vec(),
        restart: if restart < length { restart.into() } else { 0 },
        patterns: Vec::new(),
        instruments: Vec::new(),
        samples: Vec::new(),
        speed: if speed == 0 { 6 } else { speed.min(255) as u8 },
        bpm: if bpm == 0 { 125 } else { bpm.clamp(32, 1000) },
    };
    for number in 0..patterns {
        let cells = pattern(&mut file, channels);
        song.patterns.push(cells.map_err(|problem| format!("pattern {number}: {problem}"))?);
    }
    // Trackers leave out the empty patterns at the end.
    let named = song.orders.iter().max().map_or(0, |&last| usize::from(last) + 1);
    song.patterns.resize(named.max(patterns.into()), vec![Cell::default(); 64 * channels]);
    for number in 1..=instruments {
        let read = instrument(&mut file, &mut song.samples);
        song.instruments.push(read.map_err(|problem| format!("instrument {number}: {problem}"))?);
    }
    Ok(song)
}

/// A header that starts with its own size.
fn section<'a>(file: &mut Reader<'a>) -> Result<Reader<'a>, &'static str> {
    let size = file.u32()? as usize;
    Ok(Reader::new(file.take(size.saturating_sub(4))?))
}

fn pattern(file: &mut Reader, channels: usize) -> Result<Vec<Cell>, String> {
    let mut header = section(file)?;
    let rows = usize::from(header.skip(1)?.u16()?);
    if !(1..=MAX_ROWS).contains(&rows) {
        return Err(format!("it has {rows} rows; a pattern can have 1 to {MAX_ROWS}"));
    }
    let mut packed = Reader::new(file.take(header.u16()?.into())?);
    let mut cells = vec![Cell::default(); rows * channels];
    for cell in &mut cells {
        let Some(&first) = packed.rest().first() else { break };
        let present = if first & 0x80 == 0 { 0x1F } else { packed.u8()? };
        let mut field = |bit: u8| if present >> bit & 1 == 0 { Ok(0) } else { packed.u8() };
        let note = field(0)?;
        *cell = Cell {
            note: (1..KEY_OFF).contains(&note).then(|| f32::from(note - 1)),
            key_off: note == KEY_OFF,
            instrument: field(1)?,
            volume: field(2)?,
            effect: effect_letter(field(3)?),
            value: field(4)?,
        };
    }
    Ok(cells)
}

fn instrument(file: &mut Reader, samples: &mut Vec<Sample>) -> Result<Instrument, &'static str> {
    // Some programs cut a header short where the rest would be zeros.
    let mut whole = section(file)?.rest().to_vec();
    whole.resize(INSTRUMENT_BYTES, 0);
    let mut header = Reader::new(&whole);
    let count = usize::from(header.skip(23)?.u16()?);
    let keys = header.skip(4)?.take(NOTES)?.iter().map(|&key| usize::from(key));
    let keys = keys.map(|key| (key < count).then_some(samples.len() + key)).collect();
    let (volume_points, pan_points) = (header.take(48)?, header.take(48)?);
    let (counts, volume_marks, pan_marks) = (header.take(2)?, header.take(3)?, header.take(3)?);
    let instrument = Instrument {
        samples: keys,
        volume: envelope(volume_points, counts[0], volume_marks, header.u8()?),
        pan: envelope(pan_points, counts[1], pan_marks, header.u8()?),
        vibrato: header.u32()?.to_le_bytes(),
        fade: f64::from(header.u16()?) / 32_768.0,
    };
    for header in file.take(count * 40)?.chunks(40) {
        samples.push(sample(Reader::new(header), file)?);
    }
    Ok(instrument)
}

/// `marks` are the points at which it sustains, and at which its loop starts and ends.
fn envelope(bytes: &[u8], count: u8, marks: &[u8], flags: u8) -> Option<Envelope> {
    let point = |&[a, b, c, d]: &[u8; 4]| (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
    let points: Vec<_> = bytes.as_chunks().0.iter().take(count.into()).map(point).collect();
    let tick = |mark: usize| points.get(usize::from(marks[mark])).map(|point| point.0);
    let sustain_tick = tick(0).filter(|_| flags & 2 != 0);
    let loop_ticks = tick(1).zip(tick(2)).filter(|_| flags & 4 != 0);
    (flags & 1 != 0 && count > 0).then_some(Envelope { points, sustain_tick, loop_ticks })
}

fn sample(mut header: Reader, file: &mut Reader) -> Result<Sample, &'static str> {
    let [bytes, loop_start, loop_length] =
        [header.u32()?, header.u32()?, header.u32()?].map(|size| size as usize);
    let (volume, finetune, flags) = (header.u8()?.min(64), header.u8()? as i8, header.u8()?);
    let (pan, transpose) = (Some(header.u8()?), header.u8()? as i8);
    if header.u8()? == ADPCM && flags & 0x30 == 0 {
        return Err("its sample is compressed with ADPCM");
    }
    let width = if flags & 0x10 == 0 { 1 } else { 2 };
    // OpenMPT stores a stereo sample as the left side, then the right.
    let sides = if flags & 0x20 == 0 { 1 } else { 2 };
    let (data, frame_bytes) = (file.take(bytes)?, width * sides);
    let mut values = vec![0.0; bytes / frame_bytes];
    let mut changes = data.chunks_exact(width);
    for _ in 0..sides {
        let mut level = 0_i16;
        for (value, change) in values.iter_mut().zip(&mut changes) {
            let low = if width == 2 { change[0] } else { 0 };
            level = level.wrapping_add(i16::from_le_bytes([low, change[width - 1]]));
            *value += f32::from(level) / 32_768.0 / sides as f32;
        }
    }
    let mut sample = Sample { values, loop_start: None, volume, pan, transpose, finetune };
    if flags & 3 != 0 {
        sample.set_loop(loop_start / frame_bytes, loop_length / frame_bytes, flags & 2 != 0);
    }
    Ok(sample)
}
