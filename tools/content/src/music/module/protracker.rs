//! Reads MOD files with 31 samples, as ProTracker and its heirs save them.

use pockstep_index::Reader;

use super::song::{
    Cell, Instrument, MAX_CHANNELS, MIDDLE_C, NOTES, Rules, Sample, Song, effect_letter,
};

const SAMPLES: usize = 31;
const ROWS: usize = 64;
const TAG_AT: usize = 1080;
const MIDDLE_C_PERIOD: f64 = 428.0;

/// How many channels the file's tag stands for, if it is a MOD.
pub(super) fn channels(bytes: &[u8]) -> Option<usize> {
    let digit = |byte: u8| char::from(byte).to_digit(10).map(|digit| digit as usize);
    match *bytes.get(TAG_AT..)?.first_chunk()? {
        ref tag if [b"M.K.", b"M!K!", b"M&K!", b"N.T.", b"FLT4"].contains(&tag) => Some(4),
        ref tag if [b"CD81", b"OKTA", b"OCTA"].contains(&tag) => Some(8),
        [count, b'C', b'H', b'N'] => digit(count),
        [tens, ones, b'C', b'H' | b'N'] => Some(digit(tens)? * 10 + digit(ones)?),
        _ => None,
    }
}

/// The song, or what is wrong with the file.
pub(super) fn read(bytes: &[u8], channels: usize) -> Result<Song, String> {
    let mut file = Reader::new(bytes);
    let headers = file.skip(20)?.take(SAMPLES * 30)?;
    let (length, restart, orders) = (file.u8()?.into(), file.u8()?.into(), file.take(128)?);
    for (count, most, what) in [(channels, MAX_CHANNELS, "channels"), (length, 128, "orders")] {
        if !(1..=most).contains(&count) {
            return Err(format!("it has {count} {what}; a MOD can have 1 to {most}"));
        }
    }
    // Patterns that only the unused orders name are stored too.
    let unused = orders[length..].iter().filter(|&&pattern| pattern < 128);
    let count =
        orders[..length].iter().chain(unused).max().map_or(0, |&last| usize::from(last) + 1);
    let pattern_bytes = ROWS * channels * 4;
    let patterns = file.skip(4)?.take(count * pattern_bytes)?.chunks(pattern_bytes);
    let patterns = patterns.map(|bytes| bytes.as_chunks().0.iter().map(cell).collect()).collect();
    let samples = (1..).zip(headers.chunks(30)).map(|(number, header)| {
        sample(header, &mut file).map_err(|problem| format!("sample {number}: {problem}"))
    });
    let instrument = |index| Instrument { samples: vec![Some(index); NOTES], ..Default::default() };
    Ok(Song {
        rules: Rules::Mod,
        channels,
        orders: orders[..length].to_vec(),
        restart: if restart < length { restart } else { 0 },
        patterns,
        instruments: (0..SAMPLES).map(instrument).collect(),
        samples: samples.collect::<Result<_, _>>()?,
        speed: 6,
        bpm: 125,
    })
}

fn cell(&[a, b, c, value]: &[u8; 4]) -> Cell {
    let period = u16::from_be_bytes([a & 15, b]);
    let note = || MIDDLE_C + 12.0 * libm::log2(MIDDLE_C_PERIOD / f64::from(period));
    Cell {
        note: (period != 0).then(|| note() as f32),
        instrument: a & 0xF0 | c >> 4,
        effect: effect_letter(c & 15),
        value,
        ..Cell::default()
    }
}

fn sample(header: &[u8], file: &mut Reader) -> Result<Sample, &'static str> {
    let size = |at: usize| 2 * usize::from(u16::from_be_bytes([header[at], header[at + 1]]));
    // A length of one word stands for none, and its bytes may be left out.
    let length = if size(22) > 2 { size(22) } else { size(22).min(file.rest().len()) };
    let mut sample = Sample {
        values: file.take(length)?.iter().map(|&byte| f32::from(byte as i8) / 128.0).collect(),
        loop_start: None,
        volume: header[25].min(64),
        pan: None,
        transpose: 0,
        finetune: (header[24] << 4) as i8,
    };
    if size(28) > 2 {
        sample.set_loop(size(26), size(28), false);
    }
    Ok(sample)
}
