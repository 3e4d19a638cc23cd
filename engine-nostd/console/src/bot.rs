//! Scripted players, from which `pockstep record` makes a game's replays.
//!
//! Replays are regenerated whenever a game is tuned, never retyped. A bot runs on the host only.
//!
//! ```
//! use pockstep::bot::{Bot, Goal};
//! use pockstep::prelude::*;
//!
//! struct Race {
//!     metres: u32,
//! }
//!
//! struct Runner;
//!
//! impl Bot<Race> for Runner {
//!     fn new(_: Goal) -> Self {
//!         Self
//!     }
//!
//!     fn press(&mut self, race: &Race, _: &Pack) -> Option<Buttons> {
//!         (race.metres < 100).then_some(Buttons::RIGHT)
//!     }
//! }
//!
//! # let pack = Pack::new(&[pockstep::pack::format::MAGIC, 9, 0, 0, 1, 0, 1, 9, 0]).unwrap();
//! let mut bot = Runner::new(Goal::Full);
//! assert_eq!(bot.press(&Race { metres: 0 }, &pack), Some(Buttons::RIGHT));
//! assert_eq!(bot.press(&Race { metres: 100 }, &pack), None);
//! ```

use crate::Pack;
use crate::input::Buttons;

/// Which replay a bot is making. Both start at power-on with blank storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// `full.replay`: play to the ending.
    Full,
    /// `busiest.replay`: stop just after the heaviest scene.
    Busiest,
}

/// A player who reads the world of game `G` and presses pad 0.
pub trait Bot<G> {
    /// A bot that has not played yet.
    fn new(goal: Goal) -> Self;

    /// The buttons to hold for the next tick, or `None` when the replay is complete.
    fn press(&mut self, game: &G, content: &Pack) -> Option<Buttons>;
}
