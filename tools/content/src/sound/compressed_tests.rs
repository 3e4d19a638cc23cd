//! The fixtures are sines at half of full scale, made by `sox` and encoded by `oggenc` and `flac`.
//! All are 0.1 s of 440 Hz, but `stereo.ogg`: 1.5 s of 440 Hz on the left and 660 Hz on the right,
//! with a loop from 0.2 s to 1.4 s.

use std::path::Path;

use pockstep::math::Random;
use pockstep_index::Error;

use super::encode;
use super::listen::{ONCE, listen};
use super::measure::strength;
use super::recording::{Purpose, Recording};

pub(crate) const STEREO: &[u8] = include_bytes!("fixtures/stereo.ogg");
const SHORT: [(&[u8], u32); 4] = [
    (include_bytes!("fixtures/short.ogg"), 8000),
    (include_bytes!("fixtures/8-bit.flac"), 11_025),
    (include_bytes!("fixtures/16-bit.flac"), 44_100),
    (include_bytes!("fixtures/24-bit.flac"), 96_000),
];

fn read(bytes: &[u8]) -> Result<Recording, Error> {
    Recording::read(Path::new("misnamed.wav"), bytes, Purpose::Effect)
}

#[test]
fn any_rate_and_depth_keeps_its_length_pitch_and_level_whatever_the_name() {
    for (bytes, rate_hz) in SHORT {
        let recording = read(bytes).unwrap();
        assert_eq!(recording.rate_hz, rate_hz);
        assert!(recording.samples.len().abs_diff(rate_hz as usize / 10) <= 1, "{rate_hz} Hz");
        let level = strength(&listen(&encode(&recording), ONCE, 6).left[..1800], 440.0);
        assert!((level - 64.0).abs() < 3.0, "{level} from {rate_hz} Hz");
        let tagged = [b"ID3\x04\0\0\0\0\x01\0", &[0; 128][..], bytes].concat();
        assert_eq!(read(&tagged).unwrap().samples, recording.samples);
    }
}

#[test]
fn tags_give_the_loop() {
    let recording = read(STEREO).unwrap();
    assert_eq!((recording.samples.len(), recording.repeat), (66_150, Some(8820..61_740)));
}

#[test]
fn a_file_that_is_cut_short_or_damaged_is_refused_or_reads_the_same() {
    let mut random = Random::new(4);
    for (good, _) in SHORT {
        let whole = read(good).unwrap().samples.len();
        for _ in 0..60 {
            let at = random.below(good.len() as u32) as usize;
            assert!(read(&good[..at]).unwrap_err().to_string().starts_with("misnamed.wav: "));
            let mut bytes = good.to_vec();
            bytes[at] ^= 1 << random.below(8);
            // FLAC's first header has no checksum.
            if let Ok(recording) = read(&bytes) {
                assert!(at < 42 || recording.samples.len() == whole, "byte {at}");
            }
        }
    }
}

#[test]
fn limits_are_named_before_anything_is_decoded() {
    let mut long = SHORT[1].0.to_vec();
    long[22..26].copy_from_slice(&(11_025_u32 * 61).to_be_bytes());
    assert!(read(&long).unwrap_err().problem.contains("lasts 61 s; a sound can last 60"));
    assert!(read(&STEREO.repeat(2)).unwrap_err().problem.contains("several tracks"));
}
