//! A kit for top-down action adventures.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]
