//! MoonGate: colonies fight over the gates of a moon.
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::large_stack_frames))]

mod war;

use pockstep_strategy::Roster;
use pockstep_strategy::definition::Definition;
use pockstep_strategy::mission::{Director, Stage};
pub use war::{Side, War};

pockstep::content!(pub mod art, roster: Roster, units: Definition, stages: Stage, missions: Director<'static>);
