//! TileZero's rules and opponents, with no display.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]
