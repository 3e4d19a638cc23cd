//! The console's number.

use core::fmt;
use core::ops::{Add, Div, Mul, Neg, Shl, Shr, Sub};

use fixed::types::I16F16;

const CHECKED: bool = cfg!(feature = "checked");

/// A number from -32,768 to just under 32,768, in steps of 1/65,536.
///
/// On the GBA a product of two is slow and a quotient or a root far slower, while multiplying
/// by an `i32` and shifting are nearly free.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Fx(I16F16);

impl Fx {
    /// 0.
    pub const ZERO: Self = Self::int(0);
    /// 0.5.
    pub const HALF: Self = Self::ratio(1, 2);
    /// 1.
    pub const ONE: Self = Self::int(1);
    /// The smallest number.
    pub const MIN: Self = Self(I16F16::MIN);
    /// The largest number.
    pub const MAX: Self = Self(I16F16::MAX);

    /// A whole number.
    #[inline(always)]
    pub const fn int(whole: i32) -> Self {
        assert!(!CHECKED || whole as i16 as i32 == whole, "Fx overflow");
        Self::from_bits(whole << 16)
    }

    /// `top / bottom`, for constants. At run time divide two `Fx`, which is faster.
    pub const fn ratio(top: i32, bottom: i32) -> Self {
        Self::from_bits((((top as i64) << 16) / bottom as i64) as i32)
    }

    /// The number that is `bits` steps from zero.
    #[inline(always)]
    pub const fn from_bits(bits: i32) -> Self {
        Self(I16F16::from_bits(bits))
    }

    /// The number of steps from zero.
    #[inline(always)]
    pub const fn to_bits(self) -> i32 {
        self.0.to_bits()
    }

    /// The whole number at or below this one.
    #[inline(always)]
    pub const fn floor(self) -> i32 {
        self.to_bits() >> 16
    }

    /// The nearest whole number; halves go up.
    #[inline(always)]
    pub const fn round(self) -> i32 {
        ((self.to_bits() >> 15) + 1) >> 1
    }

    /// The distance from zero.
    #[inline(always)]
    pub fn abs(self) -> Self {
        if self.to_bits() < 0 { -self } else { self }
    }

    /// The square root, rounded down; 0 for a negative number.
    pub fn sqrt(self) -> Self {
        assert!(!CHECKED || self >= Self::ZERO, "square root of a negative Fx");
        Self::from_bits(root((self.to_bits().max(0) as u64) << 16) as i32)
    }

    /// This number moved toward `goal` by `step` at most.
    pub fn approach(self, goal: Self, step: Self) -> Self {
        if self < goal { goal.min(self + step) } else { goal.max(self - step) }
    }

    /// The number `share` of the way from this one to `other`.
    pub fn lerp(self, other: Self, share: Self) -> Self {
        self + (other - self) * share
    }

    #[inline(always)]
    fn unless_overflowed((bits, overflowed): (i32, bool)) -> Self {
        assert!(!(CHECKED && overflowed), "Fx overflow");
        Self::from_bits(bits)
    }
}

// Written out, since the derived comparisons are not inlined into the GBA's ARM code.
#[allow(clippy::non_canonical_partial_ord_impl)]
impl PartialOrd for Fx {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.to_bits().cmp(&other.to_bits()))
    }
}

impl Ord for Fx {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        self.to_bits().cmp(&other.to_bits())
    }
}

impl Add for Fx {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::unless_overflowed(self.to_bits().overflowing_add(other.to_bits()))
    }
}

impl Sub for Fx {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::unless_overflowed(self.to_bits().overflowing_sub(other.to_bits()))
    }
}

impl Neg for Fx {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// Rounds down.
impl Mul for Fx {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        assert!(!CHECKED || self.0.checked_mul(other.0).is_some(), "Fx overflow");
        if cfg!(target_arch = "arm") {
            Self::from_bits(product(self.to_bits(), other.to_bits()))
        } else {
            Self(self.0.wrapping_mul(other.0))
        }
    }
}

/// Rounds toward zero. Dividing by zero gives the largest number of the right sign.
impl Div for Fx {
    type Output = Self;
    #[inline]
    fn div(self, other: Self) -> Self {
        assert!(!CHECKED || self.0.checked_div(other.0).is_some(), "Fx overflow");
        if other == Self::ZERO {
            if self < Self::ZERO { Self::MIN } else { Self::MAX }
        } else if cfg!(target_arch = "arm") {
            Self::from_bits(quotient(self.to_bits(), other.to_bits()))
        } else {
            Self(self.0.wrapping_div(other.0))
        }
    }
}

impl Mul<i32> for Fx {
    type Output = Self;
    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        if CHECKED {
            return Self::unless_overflowed(self.to_bits().overflowing_mul(times));
        }
        Self::from_bits(self.to_bits().wrapping_mul(times))
    }
}

/// Rounds toward zero. The divisor must be a whole number that an `Fx` holds.
impl Div<i32> for Fx {
    type Output = Self;
    #[inline]
    fn div(self, parts: i32) -> Self {
        self / Self::int(parts)
    }
}

impl Shl<u32> for Fx {
    type Output = Self;
    #[inline(always)]
    fn shl(self, doublings: u32) -> Self {
        Mul::mul(self, 1i32.wrapping_shl(doublings))
    }
}

impl Shr<u32> for Fx {
    type Output = Self;
    #[inline(always)]
    fn shr(self, halvings: u32) -> Self {
        Self::from_bits(self.to_bits().wrapping_shr(halvings))
    }
}

super::assign_ops!(Fx: AddAssign add_assign + Fx, SubAssign sub_assign - Fx, MulAssign mul_assign * Fx);

impl From<i32> for Fx {
    #[inline(always)]
    fn from(whole: i32) -> Self {
        Self::int(whole)
    }
}

impl fmt::Display for Fx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Fx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The product from 16-bit halves: Thumb code has no long multiply, and calling one costs double.
#[inline(always)]
fn product(a: i32, b: i32) -> i32 {
    let (a_low, b_low) = (a & 0xFFFF, b & 0xFFFF);
    let fraction = (a_low as u32 * b_low as u32) >> 16;
    (a >> 16).wrapping_mul(b).wrapping_add(a_low * (b >> 16)).wrapping_add(fraction as i32)
}

/// Long division, a bit at a time, which neither handheld's processor does by itself.
#[crate::hot]
fn quotient(a: i32, b: i32) -> i32 {
    let (mut rest, mut divisor) = (a.unsigned_abs(), b.unsigned_abs());
    let mut steps = 16;
    while divisor <= rest >> 1 {
        divisor <<= 1;
        steps += 1;
    }
    let mut bits = 0u32;
    while steps >= 0 {
        bits <<= 1;
        if rest >= divisor {
            rest -= divisor;
            bits |= 1;
        }
        rest <<= 1;
        steps -= 1;
    }
    if (a ^ b) < 0 { bits.wrapping_neg() as i32 } else { bits as i32 }
}

/// The whole square root, a bit at a time.
#[crate::hot]
pub(super) fn root(square: u64) -> u32 {
    let (mut rest, mut root, mut bit) = (square, 0, 1 << 62);
    while bit > rest {
        bit >>= 2;
    }
    while bit != 0 {
        let trial = root + bit;
        root >>= 1;
        if rest >= trial {
            rest -= trial;
            root += bit;
        }
        bit >>= 2;
    }
    root as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    /// Numbers of every size, and the edges.
    fn samples() -> impl Iterator<Item = (i32, i32)> {
        let edges = [0, 1, -1, 0x1_0000, -0x1_0000, 0xFFFF, i32::MAX, i32::MIN];
        let mut random = Random::new(1);
        let mut any = move || random.bits() as i32 >> random.below(32);
        let pairs = edges.into_iter().flat_map(move |a| edges.map(|b| (a, b)));
        pairs.chain((0..100_000).map(move |_| (any(), any())))
    }

    #[test]
    fn the_handhelds_arithmetic_equals_the_hosts() {
        for (a, b) in samples() {
            let (x, y) = (I16F16::from_bits(a), I16F16::from_bits(b));
            assert_eq!(product(a, b), x.wrapping_mul(y).to_bits(), "{x} * {y}");
            if b != 0 {
                assert_eq!(quotient(a, b), x.wrapping_div(y).to_bits(), "{x} / {y}");
            }
            let square = (i64::from(a) * i64::from(b)).unsigned_abs();
            assert_eq!(u64::from(root(square)), square.isqrt());
        }
    }

    #[test]
    fn rounding() {
        assert_eq!(Fx::ratio(-1, 2).floor(), -1);
        assert_eq!(Fx::ratio(-1, 2).round(), 0);
        assert_eq!(Fx::ratio(5, 2).round(), 3);
        assert_eq!(Fx::MAX.round(), 32768);
        assert_eq!(Fx::ratio(9, 4).sqrt(), Fx::ratio(3, 2));
    }

    #[test]
    #[cfg_attr(feature = "checked", should_panic = "Fx overflow")]
    fn overflow_wraps_unless_checked() {
        assert_eq!(Fx::MAX + Fx::from_bits(1), Fx::MIN);
        assert_eq!(Fx::int(256) * Fx::int(256), Fx::ZERO);
        assert_eq!(Fx::int(-3) / Fx::ZERO, Fx::MIN);
    }
}
