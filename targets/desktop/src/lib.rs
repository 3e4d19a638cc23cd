//! Pockstep on the desktop, with or without a window.

pub mod logger;
mod memory;
pub mod replay;
pub mod save_file;

pub use memory::MemoryStorage;
