//! For tests: measures what a console played.

use std::f64::consts::TAU;
use std::path::{Path, PathBuf};

use pockstep::audio::SAMPLE_RATE_HZ;

/// The amplitude of the sine at `hz` in `samples`.
pub(crate) fn strength(samples: &[i8], hz: f64) -> f64 {
    let (mut real, mut imaginary, count) = (0.0, 0.0, samples.len() as f64);
    for (at, &sample) in samples.iter().enumerate() {
        let weighted = f64::from(sample) * (1.0 - (TAU * at as f64 / count).cos());
        let (sin, cos) = (TAU * hz * at as f64 / f64::from(SAMPLE_RATE_HZ)).sin_cos();
        (real, imaginary) = (real + weighted * cos, imaginary + weighted * sin);
    }
    2.0 * real.hypot(imaginary) / count
}

/// The largest jump from one sample to the next.
pub(crate) fn steepest(samples: &[i8]) -> u8 {
    samples.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap()
}

/// The engine's and the games' files that end in `extension`.
pub(crate) fn bundled(extension: &str) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (mut folders, mut files) =
        (vec![root.join("games"), root.join("engine-nostd")], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                files.push(path);
            }
        }
    }
    assert!(!files.is_empty());
    files
}
