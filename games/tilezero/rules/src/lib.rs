//! TileZero's rules and opponents, with no display.
//!
//! A [`Match`] referees, one tile at a time. A [`Thinker`] plans a turn for an [`Opponent`] from a
//! [`View`], which holds no other hand and no bag. Both are plain data, so they can live in a world.
//!
//! ```
//! use pockstep::State;
//! use tilezero_rules::{Length, Match, Opponent, Setup, Thinker};
//!
//! let (mut game, mut thinker) = (Match::BLANK, Thinker::BLANK);
//! game.deal(Setup { players: 2, length: Length::Quick, first: 0, seed: 7 });
//! while game.ending().is_none() {
//!     thinker.start(Opponent::Hard, game.view(), game.turns().into());
//!     // A game calls `think` once a tick instead.
//!     for step in thinker.finish() {
//!         game.apply(*step).unwrap();
//!     }
//!     game.end_turn();
//! }
//! assert!(game.board().laid().len() > 40);
//! ```
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

mod board;
mod grid;
mod ladder;
mod opponents;
mod referee;
mod tile;

pub use board::{Board, Illegal, Line, Placement, Points};
pub use grid::Cell;
pub use ladder::HAT_SETTINGS;
pub use opponents::{MAX_THINKING_TICKS, Opponent, Thinker, Traits};
pub use referee::{Ending, Length, Match, Plan, Setup, Step, View};
pub use tile::Tile;

/// The tiles in a full hand.
pub const HAND: usize = 6;
/// The most seats at a match. The least is two.
pub const MAX_PLAYERS: usize = 4;
/// The points for being the first with an empty hand.
pub const OUT_BONUS: u16 = 6;

/// The colours, the shapes, and so the tiles in a full line.
const KINDS: u8 = 6;
/// The copies of each tile.
const COPIES: u8 = 3;
/// All the tiles of the game.
const TILES: usize = (KINDS * KINDS * COPIES) as usize;
