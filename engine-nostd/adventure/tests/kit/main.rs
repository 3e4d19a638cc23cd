//! The kit, played in the template and in small maps that each test types out.

mod action;
mod alone;
mod folder;
mod levels;
mod manual;
mod mistakes;
mod objects;
mod player;
mod screens;
mod solver;
mod sound;
mod stories;

use pockstep::prelude::*;
use pockstep_adventure::tables::{Attack, Enemy, Item, Map, Person, Rules, Thing};
use pockstep_adventure::{Adventure, Brain, Setup, Story};

pockstep::content!(
    mod art in "../../templates/adventure/content",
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

#[derive(State)]
struct Tale;

impl Setup for Tale {
    const RULES: TableId<Rules> = art::GAME;
}

type Quest = Adventure<Tale>;
