//! Sounds and music as WAV files, played through the console's mixer.

use std::path::Path;

use pockstep::audio::format::{Sound, Tune};
use pockstep::audio::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK};
use pockstep::pack::format::head;

use crate::sound::listen::{MUSIC, ONCE, listen};
use crate::{Error, music, sound};

/// A sound, or music once through, as a 16-bit stereo WAV file at the mixer's rate.
pub fn sound(path: &Path) -> Result<Vec<u8>, Error> {
    let is_named = |name: Option<&std::ffi::OsStr>, names: &[&str]| {
        name.is_some_and(|name| names.iter().any(|known| name.eq_ignore_ascii_case(known)))
    };
    // As in a pack, only the folder that is straight inside content/ counts.
    let whole = std::path::absolute(path).map_err(|error| Error::unreadable(path, &error))?;
    let folders: Vec<_> = whole.ancestors().skip(1).map(Path::file_name).collect();
    let folder = match folders.iter().position(|&name| is_named(name, &["content"])) {
        Some(content) => folders[..content].last(),
        None => folders.first(),
    };
    let is_music = is_named(path.extension(), &["tune", "xm", "mod"])
        || is_named(folder.copied().flatten(), &["music"]);

    let item = if is_music { music::convert(path)? } else { sound::convert(path)? };
    let count = if is_music {
        head::<Tune>(&item).map_or(0, |tune| tune.length_ticks as usize * SAMPLES_PER_TICK)
    } else {
        head::<Sound>(&item).map_or(0, |sound| sound.once_words as usize * 4)
    };
    let heard =
        listen(&item, if is_music { MUSIC } else { ONCE }, count.div_ceil(SAMPLES_PER_TICK));

    let data_bytes = count as u32 * 4;
    let word = u32::to_le_bytes;
    let (stereo_integers, four_bytes_of_16_bits) = ([1, 0, 2, 0], [4, 0, 16, 0]);
    let mut file = [*b"RIFF", word(36 + data_bytes), *b"WAVE", *b"fmt ", word(16)].concat();
    file.extend([stereo_integers, word(SAMPLE_RATE_HZ), word(SAMPLE_RATE_HZ * 4)].concat());
    file.extend([four_bytes_of_16_bits, *b"data", word(data_bytes)].concat());
    let frames = heard.left.iter().zip(&heard.right).take(count);
    file.extend(frames.flat_map(|(&left, &right)| [0, left as u8, 0, right as u8]));
    Ok(file)
}
