//! TileZero: a board game of colours and shapes, whose opponents keep up with you.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]
