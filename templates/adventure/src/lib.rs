//! The Lost Bell. The game is its `content/` folder, played by the adventure kit.
#![no_std]

use pockstep::prelude::*;
use pockstep_adventure::tables::{Attack, Enemy, Item, Map, Person, Rules, Thing};
use pockstep_adventure::{Adventure, Brain, Setup, Story};

#[cfg(test)]
mod tests;

pockstep::content!(
    mod art,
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
pub struct Tale;

impl Setup for Tale {
    const RULES: TableId<Rules> = art::GAME;
}

/// The whole game.
pub type Quest = Adventure<Tale>;
