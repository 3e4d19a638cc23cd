//! Fuzz targets for the parsers. docs/reliability.md says how to run them.
//!
//! A target takes any bytes, and panics if they break a promise. `cargo fuzz` runs it for as long as
//! you like, and this crate's tests run it on a few hundred seeded mutations of its samples.

mod cable;
mod content;
mod exhibit;
mod modules;
mod network;
mod pack;
mod replay;
mod saves;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};

pub use cable::CABLE;
pub use content::{MAP, MODULE, PICTURE, SCRIPT, STRINGS, TABLE, TUNE};
pub use network::{LOBBY, PLAY};
pub use pack::PACK;
pub use replay::REPLAY;
pub use saves::{RECORDS, SAVE};

/// One parser, and what is done with what it accepts.
pub struct Target {
    /// Tries an input, and tells whether it was accepted.
    pub run: fn(&[u8]) -> bool,
    /// Sound inputs, to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

impl Target {
    /// Writes the samples into cargo-fuzz's corpus for `name`.
    pub fn seed(&self, name: &str) {
        let folder = repository().join("fuzz/corpus").join(name);
        fs::create_dir_all(&folder).unwrap();
        for (number, sample) in (self.samples)().iter().enumerate() {
            fs::write(folder.join(format!("sample-{number}")), sample).unwrap();
        }
    }
}

/// Makes a program of a [`Target`]. Built without cargo-fuzz, it tries the files that it is given.
#[macro_export]
macro_rules! program {
    ($target:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(init: $crate::$target.seed(env!("CARGO_BIN_NAME")), |bytes: &[u8]| {
            ($crate::$target.run)(bytes);
        });

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            for path in std::env::args().skip(1) {
                let is_accepted = ($crate::$target.run)(&std::fs::read(&path)?);
                println!("{path}: {}", if is_accepted { "accepted" } else { "refused" });
            }
            Ok(())
        }
    };
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A file of the repository.
fn read(path: impl AsRef<Path>) -> Vec<u8> {
    fs::read(repository().join(path)).unwrap()
}

/// The files in a folder of the repository, in the order of their names.
fn read_all(folder: &str, extension: &str) -> Vec<Vec<u8>> {
    let files = repository().join(folder).read_dir().unwrap().map(|file| file.unwrap().path());
    let mut paths: Vec<PathBuf> =
        files.filter(|path| path.extension().is_some_and(|it| it == extension)).collect();
    paths.sort();
    paths.into_iter().map(read).collect()
}

/// Every refusal must name its file, and say what is wrong and what to do.
fn assert_is_helpful(error: &pockstep_content::Error) {
    let is_whole = !error.problem.is_empty() && !error.help.is_empty() && error.line != Some(0);
    assert!(is_whole && error.file.file_name().is_some(), "{error:?}");
}
