//! Where the engine's source is.
//!
//! Content folders are compiled in as paths. An installed program outlives the tree that it was
//! built in, so it brings a copy, and those paths are read as leading there.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

static COPY: OnceLock<PathBuf> = OnceLock::new();

/// Makes `folder` the engine's source for the rest of the process. Only the first call counts.
pub fn relocate(folder: PathBuf) {
    COPY.get_or_init(|| folder);
}

/// The folder that holds `engine-nostd/`, `targets/` and `Cargo.lock`.
pub fn engine_folder() -> &'static Path {
    COPY.get().map_or(build_tree(), PathBuf::as_path)
}

/// Where a path that was compiled in leads now.
pub fn locate(compiled: &str) -> PathBuf {
    let inside = Path::new(compiled).strip_prefix(build_tree());
    inside.map_or(compiled.into(), |inside| engine_folder().join(inside))
}

fn build_tree() -> &'static Path {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    here.ancestors().nth(3).unwrap_or(here)
}
