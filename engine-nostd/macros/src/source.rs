//! A hash of a crate's code, by which peers tell that they run the same build.

use std::fs;
use std::path::{Path, PathBuf};

/// Deeper folders are left out, since a link can make a loop.
const MAX_DEPTH: usize = 8;

/// The FNV-1a hash of the Rust files under `folder`, whatever their line ends.
pub(crate) fn hash(folder: &Path) -> u64 {
    let texts = files(folder, MAX_DEPTH).into_iter().filter_map(|file| fs::read(file).ok());
    let bytes = texts.flatten().filter(|&byte| byte != b'\r');
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

fn files(path: &Path, depth: usize) -> Vec<PathBuf> {
    let Some(entries) = path.read_dir().ok().filter(|_| depth > 0) else {
        return path
            .extension()
            .filter(|&end| end == "rs")
            .map(|_| path.into())
            .into_iter()
            .collect();
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| files(path, depth - 1)).collect()
}
