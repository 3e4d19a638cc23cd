//! What a target needs to run a game. Games use none of it.
//!
//! A target owns a [`Console`], and once a tick it reads its buttons and calls
//! [`update`](Console::update), [`draw`](Console::draw), [`mix`](Console::mix) and
//! [`persist`](Console::persist).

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
pub use crate::audio::heard::Heard;
pub use crate::audio::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK, Samples, Tone};
pub use crate::input::Input;
pub use crate::save::{FlashStorage, MemoryFlash, STORAGE_BYTES, Storage, StorageError};
pub use crate::video::{Limit, Usage};
pub use console::Console;
pub use screen::*;
pub use taps::Taps;
