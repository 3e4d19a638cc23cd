//! What a port to another board implements or is given. Games use none of it.
//!
//! `pockstep-display` runs a game on any board with these. The rest of this module joins the
//! console to the targets that come with it, and is hidden because it may change.
//!
//! ```
//! use pockstep::target::{STORAGE_BYTES, Storage, StorageError};
//!
//! /// Memory that a battery keeps.
//! struct Backed(Vec<u8>);
//!
//! impl Storage for Backed {
//!     fn read(&mut self, at: usize, bytes: &mut [u8]) {
//!         bytes.copy_from_slice(&self.0[at..][..bytes.len()]);
//!     }
//!
//!     fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError> {
//!         self.0[at..][..bytes.len()].copy_from_slice(bytes);
//!         Ok(())
//!     }
//! }
//!
//! let (mut storage, mut read) = (Backed(vec![0xFF; STORAGE_BYTES]), [0; 2]);
//! storage.write(100, &[7])?;
//! storage.read(100, &mut read);
//! assert_eq!(read, [7, 0xFF]);
//! # Ok::<(), StorageError>(())
//! ```

// A target owns a `Console`, and once a tick it reads its buttons and calls `update`, `draw`,
// `mix` and `persist`.

#[doc(hidden)]
pub mod cable;
mod console;
mod overlay;
#[doc(hidden)]
pub mod panic;
#[doc(hidden)]
pub mod probe;
mod screen;
mod taps;

#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub use crate::audio::heard::Heard;
pub use crate::audio::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK, Samples, Tone};
pub use crate::save::flash::FlashStorage;
pub use crate::save::storage::{STORAGE_BYTES, Storage, StorageError};
pub use screen::{HEIGHT, Picture, WIDTH};
#[doc(hidden)]
pub use {
    crate::input::Input,
    crate::save::MemoryFlash,
    crate::video::{Limit, Usage},
    console::Console,
    screen::*,
    taps::Taps,
};
