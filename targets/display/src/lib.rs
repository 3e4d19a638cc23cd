//! Plays any game on any board with an RGB565 embedded-graphics display. It needs no `std`, no
//! allocator and no atomics.
//!
//! A port implements [`Board`], and calls [`Runner::frame`] for ever:
//!
//! ```
//! use pockstep::embedded_graphics::{pixelcolor::Rgb565, prelude::DrawTarget};
//! use pockstep::{Game, Pack};
//! use pockstep_display::{Board, Memory, Runner};
//!
//! fn play<G: Game, D: DrawTarget<Color = Rgb565>>(
//!     memory: &mut Memory<G>,
//!     pack: Pack,
//!     display: &mut D,
//!     board: &mut impl Board,
//! ) -> Result<(), D::Error> {
//!     let mut runner = Runner::power_on(memory, pack, board);
//!     loop {
//!         runner.frame(display, board)?;
//!     }
//! }
//! ```
//!
//! docs/porting.md gives the steps, and `port/` is a whole program.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

mod board;
#[doc(hidden)]
pub mod pack;
mod picture;
mod runner;
mod shrink;

pub use board::{Board, Speaker};
pub use pockstep::input::Buttons;
pub use pockstep::target::{FlashStorage, STORAGE_BYTES, Samples, Storage, StorageError, Tone};
pub use runner::{MAX_TICKS_PER_FRAME, Memory, Runner};
