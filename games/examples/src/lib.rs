//! Small games that show how Pockstep is used. `pockstep play NAME` runs one.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

pub mod asteroids;
pub mod balls;
pub mod gallery;
pub mod life;
pub mod moth;
pub mod planets;
pub mod platformer;
