//! Packs the source into the program, so that it works wherever it is installed.

use std::fs::{self, File};
use std::io::Result;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

/// What games, projects and handheld builds read. The workspace does not load without its tests.
const CARRIED: &str = "Cargo.lock Cargo.toml LICENSE-APACHE LICENSE-MIT \
    engine-nostd fuzz games portable targets templates tests tools";
/// What tools leave in the tree.
const LITTER: &str = "__pycache__ artifacts corpus node_modules";
/// A new file in these counts, though no code names it.
const WATCHED_WHOLE: &str = "content replays templates";

fn main() -> Result<()> {
    let output = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    let file = File::create(output.join("source.tar.gz"))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
    archive.mode(tar::HeaderMode::Deterministic);
    CARRIED.split_whitespace().try_for_each(|name| add(Path::new(name), &mut archive))?;
    archive.into_inner()?.finish().map(drop)
}

fn add(path: &Path, archive: &mut tar::Builder<GzEncoder<File>>) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_among = |names: &str| names.split(' ').any(|it| it == name);
    let is_hidden = name.starts_with('.') && name != ".cargo";
    // Cargo tags its output so.
    if is_hidden || is_among(LITTER) || path.join("CACHEDIR.TAG").exists() {
        return Ok(());
    }
    if path.is_file() || is_among(WATCHED_WHOLE) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    if path.is_file() {
        return archive.append_path(path);
    }
    let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| add(path, archive))
}
