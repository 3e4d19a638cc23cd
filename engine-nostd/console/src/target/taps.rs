//! Buttons for a screen that comes between a player and the game.

use crate::input::Buttons;

/// Tells of a button when it comes up, if it also went down since this was made. So neither a
/// button that was held for the game answers the screen, nor the answer reaches the game.
#[derive(Clone, Copy, Debug)]
pub struct Taps {
    held: u16,
    fresh: u16,
}

impl Taps {
    /// One that has seen nothing.
    pub const NEW: Self = Self { held: u16::MAX, fresh: 0 };

    /// Notes that `buttons` are down, and gives those whose tap has just ended.
    pub fn advance(&mut self, buttons: Buttons) -> Buttons {
        let (held, fresh) = (buttons.bits(), self.fresh);
        *self = Self { held, fresh: (fresh | !self.held) & held };
        Buttons::from_bits(fresh & !held)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_tap_counts_and_only_at_its_end() {
        let (mut taps, a, none) = (Taps::NEW, Buttons::A, Buttons::NONE);
        let told = [a, none, a, a, none, none].map(|buttons| taps.advance(buttons));
        assert_eq!(told, [none, none, none, none, a, none]);
    }
}
