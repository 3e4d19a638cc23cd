//! How HAT rates people and opponents, in the game and in the lab's simulations alike.

use pockstep_hat::{Num, Settings};

use crate::Opponent;

/// HAT's own defaults suit hundreds of short tasks. A match takes minutes, so here each one moves
/// a rating much further.
pub const HAT_SETTINGS: Settings = Settings {
    k: Num::lit("0.2"),
    k_up: Num::lit("1"),
    k_down: Num::ZERO,
    player_calibration: 10,
    player_boost: Num::lit("0.2"),
    start_rating: Num::ZERO,
    // The opponents' strengths are measured, and one player's luck should not move them.
    update_scenarios: false,
    ..Settings::DEFAULT
};

impl Opponent {
    /// Its rating in thousandths, as `pockstep lab tilezero-ratings --games 2000` gives it.
    pub const fn rating_thousandths(self) -> i32 {
        [-2200, -1100, 1113, 1023, 1144, 2403, 2936][self as usize]
    }

    /// The same, for HAT.
    pub fn rating(self) -> Num {
        Num::ratio(self.rating_thousandths(), 1000)
    }
}
