use std::f64::consts::TAU;
use std::path::Path;

use pockstep::math::Random;
use pockstep_index::Error;

use super::listen::{LOOPED, ONCE, listen};
use super::measure::{bundled, steepest, strength};
use super::recording::{Purpose, Recording};
use super::{convert, encode};

fn chunk(name: &str, body: &[u8]) -> Vec<u8> {
    [name.as_bytes(), &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
}

fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    chunk("RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

fn layout(tag: u16, channels: u16, rate_hz: u32, bits: u16, extensible: bool) -> Vec<u8> {
    let first = if extensible { 0xFFFE } else { tag };
    let mut fields = vec![first, channels, rate_hz as u16, (rate_hz >> 16) as u16, 0, 0];
    fields.extend([channels * bits / 8, bits]);
    if extensible {
        fields.extend([22, bits, 0, 0, tag, 0, 0, 0x10, 0x80, 0xAA00, 0x3800, 0x719B]);
    }
    chunk("fmt ", &fields.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
}

fn repeat(start: u32, last: u32) -> Vec<u8> {
    chunk(
        "smpl",
        &[0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, start, last, 0, 0].map(u32::to_le_bytes).concat(),
    )
}

fn plain() -> Vec<u8> {
    layout(1, 1, 8000, 8, false)
}

fn read(bytes: &[u8]) -> Result<Recording, Error> {
    Recording::read(Path::new("test.wav"), bytes, Purpose::Effect)
}

fn sine(hz: f64, rate_hz: u32, length: usize) -> Recording {
    let sample = |at| 0.5 * (TAU * hz * at as f64 / f64::from(rate_hz)).sin();
    Recording { samples: (0..length).map(sample).collect(), rate_hz, ..Recording::default() }
}

#[test]
fn every_depth_and_header_reads_alike_and_channels_are_averaged() {
    let values = [-1.0, 0.5, 0.25, 0.75, 0.0, -0.5];
    for (tag, bits) in [(1, 8), (1, 16), (1, 24), (1, 32), (1, 64), (3, 32), (3, 64)] {
        let bytes = |value: f64| match (tag, bits) {
            (3, 32) => (value as f32).to_le_bytes().to_vec(),
            (3, _) => value.to_le_bytes().to_vec(),
            (_, 8) => vec![(value * 128.0 + 128.0) as u8],
            _ => ((value * 2_f64.powi(63)) as i64).to_le_bytes()[8 - bits as usize / 8..].to_vec(),
        };
        let data = chunk("data", &values.map(bytes).concat());
        for extensible in [false, true] {
            let samples = |channels| {
                let layout = layout(tag, channels, 44_100, bits, extensible);
                read(&file(&[chunk("LIST", b"odd"), layout, data.clone()])).unwrap().samples
            };
            assert_eq!(samples(1), values, "format {tag}, {bits} bits");
            assert_eq!(samples(2), [-0.25, 0.5, -0.25]);
        }
    }
}

#[test]
fn a_loop_is_found_before_or_after_the_data() {
    let data = chunk("data", &[128; 9]);
    let unpadded = data[..data.len() - 1].to_vec();
    for chunks in [
        [repeat(2, 6), plain(), data.clone()],
        [plain(), data, repeat(2, 6)],
        [plain(), unpadded, repeat(2, 6)],
    ] {
        assert_eq!(read(&file(&chunks)).unwrap().repeat, Some(2..7));
    }
}

#[test]
fn a_file_written_to_a_pipe_is_read_to_its_end() {
    let bytes = file(&[plain(), b"data\xFF\xFF\xFF\xFF\x80\xC0".to_vec()]);
    assert_eq!(read(&bytes).unwrap().samples, [0.0, 0.5]);
}

#[test]
fn bad_files_are_refused_with_the_reason() {
    let data = chunk("data", &[128; 8]);
    let cases = [
        (b"FORM and so on".to_vec(), "not a WAV"),
        (file(&[plain()]), "no `data`"),
        (file(&[chunk("fmt ", &[1, 0]), data.clone()]), "too short"),
        (file(&[plain(), chunk("data", &[])]), "no samples"),
        (file(&[plain(), data[..12].to_vec()]), "4 of its 8 bytes"),
        (file(&[layout(0x11, 1, 8000, 8, false), data.clone()]), "compressed"),
        (file(&[layout(1, 0, 8000, 8, false), data.clone()]), "0 channels"),
        (file(&[layout(1, 1, 0, 8, false), data.clone()]), "0 Hz"),
        (file(&[layout(3, 1, 8000, 32, false), chunk("data", &[0xFF; 4])]), "not a number"),
        (file(&[plain(), chunk("data", &vec![0; 8000 * 61])]), "lasts 61 s"),
        (file(&[plain(), data, repeat(3, 20)]), "from sample 3 to 20 of 8"),
    ];
    for (bytes, reason) in cases {
        let error = read(&bytes).unwrap_err().to_string();
        assert!(error.starts_with("test.wav: ") && error.contains(reason), "{error}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_plays_without_a_panic() {
    let good = file(&[layout(1, 2, 22_050, 16, true), repeat(1, 3), chunk("data", &[9; 24])]);
    let (mut random, mut played) = (Random::new(2), 0);
    for _ in 0..300 {
        let mut bytes = good.clone();
        bytes[random.below(good.len() as u32) as usize] = random.bits() as u8 >> random.below(8);
        if let Ok(recording) = read(&bytes) {
            played += listen(&encode(&recording), LOOPED, 8).tones.len() / 8;
        }
    }
    assert!((100..300).contains(&played), "{played}");
}

#[test]
fn any_rate_keeps_its_pitch_level_and_length() {
    for rate_hz in [8000, 11_025, 18_157, 44_100, 48_000, 192_000] {
        let heard = listen(&encode(&sine(1000.0, rate_hz, rate_hz as usize / 4)), ONCE, 20);
        let level = strength(&heard.left[..4500], 1000.0);
        assert!((level - 64.0).abs() < 0.5, "{level} from {rate_hz} Hz");
        assert!(heard.left.iter().rposition(|&sample| sample != 0).unwrap().abs_diff(4539) < 4);
        assert!(heard.tones[..14].iter().all(|tone| tone.unwrap().hz.abs_diff(1000) <= 3));
        assert_eq!(heard.tones[15], None);
    }
}

#[test]
fn what_is_too_high_for_the_mixer_does_not_fold_back() {
    let heard = listen(&encode(&sine(10_000.0, 44_100, 9000)), ONCE, 10);
    assert!(heard.left[50..].iter().all(|&sample| sample == 0));
}

#[test]
fn a_loop_of_any_length_goes_round_in_tune_and_without_a_click() {
    // A cycle of 441 Hz is 100 samples.
    for (length, repeat) in
        [(100, None), (5000, None), (777, Some(133..333)), (9000, Some(4001..8901))]
    {
        let recording = Recording { repeat, ..sine(441.0, 44_100, length) };
        let heard = listen(&encode(&recording), LOOPED, 60).left;
        assert!(strength(&heard[12_000..15_000], 441.0) > 63.0, "{length} samples");
        assert!(steepest(&heard) <= 12, "{length} samples jump by {}", steepest(&heard));
    }
}

#[test]
fn silence_stays_silent_and_too_loud_a_file_is_turned_down() {
    let scaled = |gain: f64| {
        let mut recording = sine(500.0, 18_157, 3040);
        recording.samples.iter_mut().for_each(|sample| *sample *= gain);
        listen(&encode(&recording), ONCE, 10).left
    };
    assert_eq!(scaled(0.0), [0; 3040]);
    assert!((strength(&scaled(9.0), 500.0) - 128.0).abs() < 1.0);
}

#[test]
fn bundled_effects_neither_clip_nor_click_and_reach_the_buzzer() {
    for path in bundled("wav") {
        let source = read(&std::fs::read(&path).unwrap()).unwrap().samples;
        let heard = listen(&convert(&path).unwrap(), ONCE, source.len().div_ceil(304));
        let wanted = source.iter().map(|sample| (sample * 128.0) as i8);
        assert!(wanted.zip(&heard.left).all(|(a, &b)| a.abs_diff(b) <= 1), "{path:?}");
        assert!((12..100).contains(heard.left.iter().max().unwrap()), "{path:?}");
        assert!(heard.left[0].abs() <= 2 && heard.left[source.len() - 1].abs() <= 2, "{path:?}");
        assert!(heard.tones.iter().flatten().count() * 4 >= heard.tones.len() * 2, "{path:?}");
    }
}

#[test]
fn files_from_other_programs_convert() {
    let Some(folder) = std::env::var_os("POCKSTEP_TEST_DATA") else {
        return println!("skipped: POCKSTEP_TEST_DATA is not set");
    };
    // The name, the number of frames, the first frame's mean, and full scale in bits.
    let cases = [
        ("hound/pcmwaveformat-8bit-44100Hz-mono", 4, 19.0, 7),
        ("hound/pcmwaveformat-16bit-44100Hz-mono", 4, 2.0, 15),
        ("hound/pcmwaveformat-16bit-44100Hz-mono-extra", 4, 2.0, 15),
        ("hound/waveformatex-16bit-44100Hz-stereo", 4, -0.5, 15),
        ("hound/waveformatex-ieeefloat-44100Hz-mono", 4, 2.0, 0),
        ("hound/waveformatextensible-24bit-192kHz-mono", 4, -17.0, 23),
        ("hound/waveformatextensible-32bit-48kHz-stereo", 2, -114_677.0, 31),
        ("hound/pcmwaveformat-24bit-4byte-48kHz-stereo", 2, 11_478.0, 23),
        ("hound/nonstandard-01", 1, 0.0, 23),
        ("hound/pop", 100, 0.0, 15),
        ("butano/alert", 5846, -21.0, 7),
    ];
    for (name, frames, first, bits) in cases {
        let path = Path::new(&folder).join(format!("audio/{name}.wav"));
        let samples = read(&std::fs::read(&path).unwrap()).unwrap().samples;
        assert_eq!((samples.len(), samples[0] * 2_f64.powi(bits)), (frames, first), "{name}");
        convert(&path).unwrap();
    }
}
