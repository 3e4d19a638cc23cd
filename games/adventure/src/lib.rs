//! Lantern Isle: the island's lighthouse has gone dark.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]
