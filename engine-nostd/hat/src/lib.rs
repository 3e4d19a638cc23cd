//! HAT adaptive difficulty, in fixed point.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]
