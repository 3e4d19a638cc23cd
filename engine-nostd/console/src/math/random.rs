//! Random streams.

use core::ops::RangeInclusive;

use super::{Angle, Fx};
use crate::State;

/// A stream of random numbers that repeats after 2^32 of them.
///
/// It scrambles a counter, so any value is a good state, blank included, and it needs only the
/// 32-bit multiply that both handhelds have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Random(u32);

impl Random {
    /// The stream for `seed`. Neighbouring seeds give unrelated streams.
    pub fn new(seed: u32) -> Self {
        Self(Self(seed).bits())
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        // The constants of MurmurHash3's finaliser.
        let bits = (self.0 ^ self.0 >> 16).wrapping_mul(0x85EB_CA6B);
        let bits = (bits ^ bits >> 13).wrapping_mul(0xC2B2_AE35);
        bits ^ bits >> 16
    }

    /// A whole number from 0 up to, but without, `count`; 0 if `count` is 0.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        let bits = self.bits();
        if count <= 1 << 8 {
            ((bits >> 8) * count) >> 24
        } else {
            ((u64::from(bits) * u64::from(count)) >> 32) as u32
        }
    }

    /// A whole number in `range`; its start if it is empty.
    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        let offset = match high.max(low).abs_diff(low).checked_add(1) {
            Some(count) => self.below(count),
            None => self.bits(),
        };
        low.wrapping_add_unsigned(offset)
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: Fx, high: Fx) -> Fx {
        low.lerp(high, Fx::from_bits((self.bits() >> 16) as i32))
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Any direction.
    pub fn angle(&mut self) -> Angle {
        Angle(self.bits() as u16)
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_is_fair_and_stays_in_range() {
        let (mut random, mut faces) = (Random::BLANK, [0; 6]);
        for _ in 0..60_000 {
            faces[(random.range(-2..=3) + 2) as usize] += 1;
        }
        assert!(faces.iter().all(|count| (9_700..10_300).contains(count)), "{faces:?}");
    }

    #[test]
    fn odd_ranges_do_not_panic() {
        let (mut random, high) = (Random::new(7), 1);
        assert_eq!(random.range(5..=high), 5);
        assert_ne!(random.range(i32::MIN..=i32::MAX), random.range(i32::MIN..=i32::MAX));
        assert_eq!(random.pick::<u8>(&[]), None);
    }
}
