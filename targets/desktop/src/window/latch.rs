//! Buttons change whenever they like, and a game looks once a tick.

use pockstep::input::Buttons;

/// How many changes of one button can wait. More would be felt as lag.
const MAX_WAITING: u8 = 4;

/// Shows each press and each release for at least one tick, however short it was.
#[derive(Default)]
pub(super) struct Latch {
    held: Buttons,
    shown: Buttons,
    /// For each button's bit, how many of its changes have not been shown.
    waiting: [u8; Buttons::ANY.bits().count_ones() as usize],
}

impl Latch {
    /// Notes that exactly `held` are down now.
    pub fn set(&mut self, held: Buttons) {
        let changed = self.held.bits() ^ held.bits();
        for (bit, waiting) in self.waiting.iter_mut().enumerate() {
            *waiting += u8::from(changed >> bit & 1 == 1);
            if *waiting > MAX_WAITING {
                // A press goes with its release, so the button still ends as it really is.
                *waiting -= 2;
            }
        }
        self.held = held;
    }

    /// The buttons for the next tick.
    pub fn take(&mut self) -> Buttons {
        for (bit, waiting) in self.waiting.iter_mut().enumerate() {
            if *waiting > 0 {
                *waiting -= 1;
                self.shown = Buttons::from_bits(self.shown.bits() ^ 1 << bit);
            }
        }
        self.shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Buttons = Buttons::A;
    const NONE: Buttons = Buttons::NONE;

    /// The next five ticks, after all of `changes` came between two.
    fn after(latch: &mut Latch, changes: &[Buttons]) -> [Buttons; 5] {
        changes.iter().for_each(|&held| latch.set(held));
        std::array::from_fn(|_| latch.take())
    }

    #[test]
    fn short_presses_and_releases_last_a_tick() {
        let latch = &mut Latch::default();
        assert_eq!(after(latch, &[A, NONE]), [A, NONE, NONE, NONE, NONE]);
        assert_eq!(after(latch, &[A, NONE, A, NONE]), [A, NONE, A, NONE, NONE]);
        assert_eq!(after(latch, &[A]), [A; 5]);
        assert_eq!(after(latch, &[NONE, A]), [NONE, A, A, A, A]);
    }

    #[test]
    fn a_chattering_button_settles_soon_and_delays_no_other() {
        let mut changes = [Buttons::L, NONE].repeat(500);
        changes.push(A);
        let ticks = after(&mut Latch::default(), &changes);
        assert_eq!(ticks, [A | Buttons::L, A, A | Buttons::L, A, A]);
    }
}
