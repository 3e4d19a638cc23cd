//! Small games that show how Pockstep is used. `pockstep play NAME` runs one.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

pub mod gallery;
pub mod moth;
