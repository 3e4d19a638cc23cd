//! Pockstep on the desktop, with or without a window.

pub mod logger;
pub mod save_file;
