//! Colours, and ways to mix them.

use crate::State;
use crate::math::Fx;

/// One of the console's 32,768 colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Colour(pub(super) u16);

impl Colour {
    /// Black.
    pub const BLACK: Self = Self::rgb(0x00_0000);
    /// White.
    pub const WHITE: Self = Self::rgb(0xFF_FFFF);

    /// The colour for `0xRRGGBB`, keeping the top five bits of each part.
    pub const fn rgb(rgb: u32) -> Self {
        Self(((rgb >> 19 & 31) | (rgb >> 11 & 31) << 5 | (rgb >> 3 & 31) << 10) as u16)
    }
}

/// How blended sprites, or a blended layer, mix with what is behind them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend(pub(super) u16);

impl Blend {
    /// Half of each. A frame starts with this.
    pub const HALF: Self = Self::new(Fx::HALF, Fx::HALF);
    /// All of both, for light and fire.
    pub const ADD: Self = Self::new(Fx::ONE, Fx::ONE);

    /// The `top` share of the blended colour and the `under` share of what is behind it, each
    /// from 0 to 1 in sixteenths.
    pub const fn new(top: Fx, under: Fx) -> Self {
        Self(sixteenths(top) as u16 | (sixteenths(under) as u16) << 8)
    }
}

/// A shift of every colour toward one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wash {
    toward: Colour,
    sixteenths: u8,
}

impl Wash {
    pub(super) const NONE: Self = Self { toward: Colour::BLACK, sixteenths: 0 };

    pub(super) fn new(toward: Colour, amount: Fx) -> Self {
        match sixteenths(amount) {
            0 => Self::NONE,
            sixteenths => Self { toward, sixteenths },
        }
    }

    pub(super) fn is_total(self) -> bool {
        self.sixteenths == 16
    }

    /// Shifts colours that are packed two to a word.
    pub(super) fn apply(self, pairs: &mut [u32]) {
        // Every other channel, which leaves each one room to be multiplied.
        const EVEN: u32 = 0x03E0_7C1F;
        const ODD: u32 = 0x03E0_F81F;
        if self.sixteenths == 0 {
            return;
        }
        let (goal, share) = (u32::from(self.toward.0) * 0x1_0001, u32::from(self.sixteenths));
        let (even_goal, odd_goal) = ((goal & EVEN) * share, (goal >> 5 & ODD) * share);
        for pair in pairs {
            let even = ((*pair & EVEN) * (16 - share) + even_goal) >> 4;
            let odd = ((*pair >> 5 & ODD) * (16 - share) + odd_goal) >> 4;
            *pair = (even & EVEN) | (odd & ODD) << 5;
        }
    }
}

const fn sixteenths(share: Fx) -> u8 {
    match ((share.to_bits() >> 11) + 1) >> 1 {
        ..0 => 0,
        16.. => 16,
        within => within as u8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    #[test]
    fn a_wash_mixes_each_channel_alone() {
        let mut random = Random::new(5);
        for _ in 0..5000 {
            let (pair, goal) = (random.bits() & 0x7FFF_7FFF, random.below(0x8000));
            let (share, mut washed) = (random.below(17), [pair]);
            Wash::new(Colour(goal as u16), Fx::ratio(share as i32, 16)).apply(&mut washed);
            for shift in [0, 5, 10, 16, 21, 26] {
                let (from, to) = (pair >> shift & 31, goal >> (shift % 16) & 31);
                assert_eq!(washed[0] >> shift & 31, (from * (16 - share) + to * share) / 16);
            }
        }
    }
}
