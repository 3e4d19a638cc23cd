//! Scripted players, from which `pockstep record` makes a game's replays.
//!
//! Replays are regenerated whenever a game is tuned, never retyped. A bot runs on the host only.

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
