//! File, HTTP, clock and log bridges for portable components. It depends on no engine.
//!
//! ```
//! use pockstep_components::Storage;
//! use pockstep_desktop_bridges::Files;
//!
//! let folder = tempfile::tempdir().unwrap();
//! let mut files = Files::new(folder.path());
//! assert_eq!(files.load("Hat_0.settings"), Ok(None));
//! std::fs::write(folder.path().join("Hat_0.settings"), "k = 0.1").unwrap();
//! assert_eq!(files.load("Hat_0.settings"), Ok(Some(&b"k = 0.1"[..])));
//! ```
#![forbid(unsafe_code)]

mod files;
mod http;
#[doc(hidden)]
pub mod test_server;

use std::fmt::Arguments;
use std::time::SystemTime;

pub use files::{Files, MAX_DOCUMENT_BYTES};
pub use http::{Address, Answer, Http, MAX_ANSWER_BYTES, MAX_WAITING, TIMEOUT};
use pockstep_components::{Bridge, Clock, Log, Severity};

/// The computer's clock, and standard error as a log.
pub struct System;

impl Bridge for System {
    fn log(&mut self) -> Option<&mut dyn Log> {
        Some(self)
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }
}

impl Clock for System {
    fn today(&mut self) -> Option<u16> {
        (SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs() / (24 * 60 * 60)).try_into().ok()
    }
}

impl Log for System {
    fn write(&mut self, severity: Severity, message: Arguments<'_>) {
        match severity {
            Severity::Warning => eprintln!("warning: {message}"),
            Severity::Information => eprintln!("{message}"),
        }
    }
}
