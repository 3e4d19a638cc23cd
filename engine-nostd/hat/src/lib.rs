//! HAT adaptive difficulty, in fixed point.
//!
//! It rates players and scenarios (opponents, levels, kinds of question) on one scale, and picks
//! the scenario that a player should beat three times in four. It needs no `std`, no allocator and
//! no floats, and gives the same bits on every machine.
//!
//! ```
//! use pockstep_hat::{Attempt, Hat, Num};
//!
//! let mut hat = Hat::<1, 2, 16>::new(); // Players, scenarios, and matches in the log.
//! hat.set_player(0, "Ana");
//! hat.set_scenario(0, "meadow", Num::lit("-1"));
//! hat.set_scenario(1, "volcano", Num::lit("2"));
//!
//! let mut seed = 1_u32;
//! let mut random = || {
//!     seed = seed.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
//!     seed
//! };
//! let level = hat.select(0, &mut random).unwrap();
//! assert_eq!(hat.scenario(level).unwrap().name, "meadow");
//!
//! hat.update(0, level, &Attempt::new(true, 20_000), None).unwrap();
//! assert!(hat.player(0).unwrap().rating.value > Num::lit("0.05"));
//! ```
//!
//! A [`Hat`] is also a [component](pockstep_components): in a registry it rates each match that is
//! published, and is saved, dated and posted through the host's bridges.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

mod book;
mod component;
mod hat;
mod num;
mod rating;
mod select;
mod settings;

pub use book::{Entrant, LogEntry, MAX_NAME_BYTES};
pub use component::CLASS;
pub use hat::{Hat, Posts};
pub use num::Num;
pub use rating::{Attempt, Rating, Refusal, Step};
pub use select::{Random, Window};
pub use settings::{Adapter, Settings};
