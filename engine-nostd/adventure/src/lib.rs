//! A kit for top-down action adventures that are made in Tiled, tables and scripts.
//!
//! This is all the Rust of a game. docs/adventure.md describes its content.
//!
//! ```
//! use pockstep::prelude::*;
//! use pockstep_adventure::tables::{Attack, Enemy, Item, Map, Person, Rules, Thing};
//! use pockstep_adventure::{Adventure, Brain, Setup, Story};
//!
//! pockstep::content!(
//!     mod art in "../../templates/adventure/content",
//!     game: Rules, maps: Map, items: Item, things: Thing, people: Person, enemies: Enemy,
//!     attacks: Attack, story: Story<'static>, brains: Brain<'static>,
//! );
//!
//! #[derive(State)]
//! struct Tale;
//!
//! impl Setup for Tale {
//!     const RULES: TableId<Rules> = art::GAME;
//! }
//!
//! type Quest = Adventure<Tale>;
//! # fn main() {}
//! ```
//!
//! A game with rules of its own takes only the parts that it wants:
//!
//! | Part | Is | Needs |
//! |---|---|---|
//! | [`Floor`] | What a room lets through, and moving a box over it | Nothing |
//! | [`Character`], [`Router`], [`Sheet`] | Walking, following routes, and facing four ways | A floor |
//! | [`Dialogue`] | Paged text with portraits and choices | Strings |
//! | [`Flags`], [`Inventory`], [`Progress`] | What is saved | Nothing; [`tables::Rules`] to give items |
//! | [`World`] | Maps, things, fights and stories, with no screens | All the tables |
//! | [`screens`] | The title, the menu and the settings | [`tables::Rules`] |
//! | [`solver`] | A proof that no order of play gets stuck | The host |
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

#[cfg(not(target_os = "none"))]
extern crate std;

mod character;
#[cfg(not(target_os = "none"))]
mod check;
mod dialogue;
mod floor;
mod game;
mod grid;
mod plate;
mod progress;
pub mod screens;
#[cfg(not(target_os = "none"))]
pub mod solver;
pub mod tables;
mod world;

pub use character::{Character, Router, Sheet, Walk};
pub use dialogue::{Dialogue, Speaker};
pub use floor::{Cell, Floor};
pub use game::{Adventure, Mode, Setup};
pub use grid::{CELL_PX, Facing, ROOM_CELLS, Span, cell_of, centre_of};
pub use pockstep::table::Name;
pub use progress::{Flags, Inventory, Progress};
pub use world::{Brain, Foe, Hero, Pickup, Prop, Room, Shot, Story, Villager, World};
