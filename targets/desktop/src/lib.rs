//! Pockstep on the desktop, with or without a window.
//!
//! This crate is internal: a game does not use it, and any release may change it.

mod banner;
mod hash;
pub mod logger;
mod machine;
mod memory;
mod notice;
pub mod online;
pub mod replay;
pub mod save_file;
pub mod session;
pub mod watch;
#[cfg(feature = "window")]
pub mod window;

pub use hash::{hash_samples, picture_hash};
pub use machine::{AnyMachine, Machine};
pub use memory::MemoryStorage;
pub use notice::{Notice, Trouble};
