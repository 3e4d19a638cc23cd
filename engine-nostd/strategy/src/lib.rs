//! A kit for real-time strategy games. `docs/strategy.md` is its guide.
//!
//! A [`Battle`] is plain state that knows no pad, screen or speaker. People and [`Ai`]s alike play
//! it through a [`Seat`], and see it through a [`Sight`].
//!
//! | Part | Trait | The kit's own |
//! |---|---|---|
//! | The ground | [`Terrain`](terrain::Terrain) | [`Land`](terrain::Land) |
//! | Routes | [`Pathfinder`](path::Pathfinder) | [`FlowFields`](path::FlowFields) |
//! | What units do with orders | [`Behaviour`] | [`StandingOrders`] |
//! | Players that are programs | [`Ai`] | [`Commander`](ai::Commander) |
//!
//! ```
//! use pockstep::State;
//! use pockstep_strategy::path::FlowFields;
//! use pockstep_strategy::terrain::{Land, blocks};
//! use pockstep_strategy::{Battle, Cell, Kind, Order, Owner, StandingOrders, Stats};
//!
//! const BLOCKS: usize = blocks(64);
//! // Two flow fields, 16 units and 8 bullets.
//! type Skirmish = Battle<Land<BLOCKS>, FlowFields<BLOCKS, 2, 256>, StandingOrders, 16, 8, BLOCKS>;
//!
//! let mut battle = Box::new(Skirmish::BLANK);
//! battle.terrain.survey_rows(0..64);
//! let (red, rover) = (Owner::player(0), Kind(0));
//! let mut referee = battle.referee();
//! referee.define(rover, Stats { health: 50, speed: 48, turn: 64, size: 1, ..Stats::BLANK });
//! referee.join(red, 0);
//! let unit = referee.spawn(rover, red, Cell::new(5, 5).centre()).unwrap();
//!
//! let goal = Cell::new(15, 9).centre();
//! battle.seat(red).order(&[unit], Order::Move(goal));
//! (0..600).for_each(|_| battle.advance());
//! assert!(battle.sight(red).unit(unit).unwrap().at().distance(goal) < 8);
//! ```
#![cfg_attr(not(test), no_std)]
#![cfg_attr(not(test), deny(clippy::large_stack_frames))]

mod actor;
pub mod ai;
mod battle;
mod behaviour;
pub mod definition;
pub mod edit;
mod event;
mod fog;
mod hunt;
mod index;
mod kind;
pub mod mission;
pub mod path;
mod place;
mod player;
mod referee;
mod roster;
mod seat;
mod seen;
mod sight;
pub mod terrain;
mod unit;
pub mod view;

pub use actor::{Actor, Labour};
pub use battle::{Battle, Bullet};
pub use behaviour::{Behaviour, StandingOrders};
pub use event::{Event, Happening};
pub use fog::{Light, MAX_SIGHT_CELLS};
pub use index::BUCKET_PX;
pub use kind::{
    Blueprints, Boost, Categories, Category, Flight, Gun, Kind, Kinds, MAX_GUNS, MAX_KINDS, Role,
    Stats,
};
pub use place::{Area, CELL_PX, Cell, Heading, Spot};
pub use player::{Owner, PLAYERS, Player, Signal, Tally};
pub use referee::Referee;
pub use roster::Roster;
pub use seat::{Ai, Refusal, Seat};
pub use seen::{Seen, Standing};
pub use sight::Sight;
pub use unit::{Order, QUEUE_LENGTH, UnitId};

/// A unit thinks, steps and aims once in this many ticks, and an eighth of them do so at each tick.
/// Between its strides it is drawn on its way.
pub const STRIDE_TICKS: u32 = 8;
