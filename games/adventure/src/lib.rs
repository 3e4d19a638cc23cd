//! Lantern Isle: the island's lighthouse has gone dark.
//!
//! The game is its `content/` folder, played by the adventure kit.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

#[cfg(not(target_os = "none"))]
extern crate std;

#[cfg(not(target_os = "none"))]
mod bot;

#[cfg(not(target_os = "none"))]
pub use bot::Wayfarer;
use pockstep::prelude::*;
use pockstep_adventure::tables::{Attack, Enemy, Item, Map, Person, Rules, Thing};
use pockstep_adventure::{Adventure, Brain, Setup, Story};

pockstep::content!(
    pub mod art,
    game: Rules,
    maps: Map,
    items: Item,
    things: Thing,
    people: Person,
    enemies: Enemy,
    attacks: Attack,
    story: Story<'static>,
    brains: Brain<'static>,
);

/// What makes the kit this game.
#[derive(State)]
pub struct Isle;

impl Setup for Isle {
    const RULES: TableId<Rules> = art::GAME;
}

/// The whole game.
pub type LanternIsle = Adventure<Isle>;
