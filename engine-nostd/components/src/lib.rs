//! A registry, bridges and events for components that work in any engine.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]
