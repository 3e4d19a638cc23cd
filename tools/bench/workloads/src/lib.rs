//! The benchmark's workloads, as ordinary games. Each has a twin in `../agb`.
//!
//! This crate is internal: a game does not use it, and any release may change it.
#![no_std]
#![forbid(unsafe_code)]

pub mod mixer;
pub mod scroll;
pub mod sprites;
pub mod text;

use pockstep::prelude::*;

/// A game that does nothing, and so shows what every frame costs.
#[derive(State)]
pub struct Empty;

impl Game for Empty {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, _: &mut Frame) {}
}
