//! A game's only way in and out.

use crate::audio::{Jukebox, Requests};
use crate::input::{Buttons, DEBUG_AT_POWER_ON, Input, Pad, Pointer, SEATS};
use crate::math::{Random, Ticks};
use crate::save::Records;
use crate::{Pack, State};

/// The part of every world that the console keeps for the game.
#[derive(State)]
pub(crate) struct Shared {
    pub(crate) now: Ticks,
    pub(crate) jukebox: Jukebox,
    pads: [Pad; SEATS],
    random: Random,
    cosmetic: Random,
    first_press: FirstPress,
}

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum FirstPress {
    Awaited,
    Made,
    /// It was [`DEBUG_AT_POWER_ON`], at the first tick.
    Unlocking,
}

impl Shared {
    /// Starts a tick.
    pub(crate) fn advance(&mut self, input: &Input) {
        self.now.count_up();
        self.jukebox.advance();
        for (pad, &buttons) in self.pads.iter_mut().zip(&input.pads) {
            pad.advance(buttons);
        }
        if self.first_press == FirstPress::Awaited && input.pads != [Buttons::NONE; SEATS] {
            let unlocks = self.now == Ticks(1) && input.pads[0] == DEBUG_AT_POWER_ON;
            self.first_press = if unlocks { FirstPress::Unlocking } else { FirstPress::Made };
            (self.random, self.cosmetic) = (Random::new(self.now.0), Random::new(!self.now.0));
        }
    }

    /// Whether the debug chords were turned on at power-on.
    pub(crate) fn is_unlocked(&self) -> bool {
        self.first_press == FirstPress::Unlocking
    }
}

/// What a game can know and do during one tick: pads, randomness, content, sound and saves.
pub struct Tick<'a> {
    pub(crate) content: Pack,
    pub(crate) input: &'a Input,
    pub(crate) shared: &'a mut Shared,
    pub(crate) sounds: &'a mut Requests,
    pub(crate) records: &'a mut Records,
    #[cfg(not(target_os = "none"))]
    pub(crate) outbox: &'a mut crate::outside::Outbox,
    /// The running game's [`Game::SAVE_BYTES`](crate::Game::SAVE_BYTES).
    pub(crate) save_quota_bytes: usize,
    pub(crate) exit_requested: bool,
}

impl Tick<'_> {
    /// The buttons of `seat`, from 0 to 3. Any other seat holds nothing.
    #[inline]
    pub fn pad(&self, seat: usize) -> Pad {
        self.shared.pads.get(seat).copied().unwrap_or(Pad::BLANK)
    }

    /// The pointer of `seat`, if it has one.
    pub fn pointer(&self, seat: usize) -> Option<Pointer> {
        *self.input.pointers.get(seat)?
    }

    /// The character typed at this tick, where there is a keyboard. See
    /// [`Frame::ask_for_typing`](crate::Frame::ask_for_typing).
    pub fn typed(&self) -> Option<char> {
        self.input.typed
    }

    /// The time since power-on.
    #[inline]
    pub fn now(&self) -> Ticks {
        self.shared.now
    }

    /// The random stream for rules. Its seed is the tick of the first press since power-on.
    #[inline]
    pub fn random(&mut self) -> &mut Random {
        &mut self.shared.random
    }

    /// The random stream for looks, so that a new spark never changes a battle.
    #[inline]
    pub fn cosmetic(&mut self) -> &mut Random {
        &mut self.shared.cosmetic
    }

    /// The game's tables, strings and masks.
    #[inline]
    pub fn content(&self) -> &Pack {
        &self.content
    }

    /// Whether the game was started from a launcher, to which [`exit`](Self::exit) returns.
    pub fn has_launcher(&self) -> bool {
        self.content.shelf() != 0
    }

    /// Ends the game after this tick and returns to the launcher. Without one it does nothing.
    pub fn exit(&mut self) {
        self.exit_requested = true;
    }
}
