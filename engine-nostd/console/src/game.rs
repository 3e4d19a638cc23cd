//! What a game is.

use crate::{Frame, State, Tick};

/// One value and two functions.
pub trait Game: State {
    /// How many bytes the game's saved records may take together.
    const SAVE_BYTES: usize = 256;

    /// Where each level of [`log`] message goes.
    const LOG: crate::logging::Routes = crate::logging::Routes::DEFAULT;

    /// Whether its GBA ROM looks for a second console on the link cable. Any game can be played
    /// online on the desktop: see [`peers`](crate::peers).
    const CAN_LINK: bool = false;

    /// Sets up a blank world, once, before the first tick.
    fn start(&mut self, _tick: &mut Tick) {}

    /// Hears that `play --watch` has swapped in new content, between two ticks.
    fn content_changed(&mut self) {}

    /// Moves the world on by 1/60 s.
    fn update(&mut self, tick: &mut Tick);

    /// Describes the picture. It may be called any number of times between ticks, or not at all.
    fn draw(&self, frame: &mut Frame);
}
