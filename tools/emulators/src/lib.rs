//! Plays handheld images in mGBA and rp2040js, and reports what each tick showed and cost.
//!
//! This crate is internal: a game does not use it, and any release may change it.

pub mod mgba;
mod plan;
pub mod rp2040js;
mod taps;

pub use plan::{Observation, Observer, Outcome, Plan};
pub use taps::{Lap, Sample, Taps};
