//! Q32.32 numbers, with a logarithm and an exponential that need only shifts and adds.

use core::fmt::{self, Debug, Display, Formatter};
use core::ops::{Add, Div, Mul, Neg, Sub};
use core::str::FromStr;

use fixed::ParseFixedError;
use fixed::types::I32F32;
use pockstep_components::data;
use pockstep_components::settings::Value;

/// A number with 32 whole bits and 32 fractional ones. Arithmetic rounds to the nearest, stops at
/// the ends of the range, and gives the same bits on every machine.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Num(i64);
data!(Num { 0 });

const LN_2: Num = Num::lit("0.69314718056");
/// ln(1 + 2⁻ᵏ) for k from 1, in units of 2⁻³².
const LN_STEPS: [u32; 16] = {
    let (mut steps, mut k) = ([0; 16], 1);
    while k <= steps.len() {
        // x - x²/2 + x³/3 - ..., with 62 fractional bits.
        let (mut sum, mut n) = (0, 1);
        while n * k <= 62 {
            let term = (1_i64 << (62 - n * k)) / n as i64;
            (sum, n) = (if n % 2 == 1 { sum + term } else { sum - term }, n + 1);
        }
        steps[k - 1] = ((sum + (1 << 29)) >> 30) as u32;
        k += 1;
    }
    steps
};

impl Num {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self(1 << 32);

    /// A decimal number in the source, as in `Num::lit("0.75")`. It panics at anything else.
    pub const fn lit(text: &str) -> Self {
        Self(I32F32::lit(text).to_bits())
    }

    /// A whole number.
    pub const fn from_int(whole: i32) -> Self {
        Self((whole as i64) << 32)
    }

    /// `above` divided by `below`.
    pub fn ratio(above: i32, below: i32) -> Self {
        Self::from_int(above) / Self::from_int(below)
    }

    /// `bits` divided by 2³².
    pub const fn from_bits(bits: i64) -> Self {
        Self(bits)
    }

    /// This number times 2³².
    pub const fn to_bits(self) -> i64 {
        self.0
    }

    /// This number times `scale`, to the nearest whole number: for showing it.
    pub fn scaled(self, scale: i32) -> i32 {
        ((self * Self::from_int(scale)).0.saturating_add(1 << 31) >> 32) as i32
    }

    /// The distance from 0.
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// The share that `part` is of `whole`. Neither need fit 31 bits, as milliseconds may not.
    pub(crate) fn share(part: u32, whole: u32) -> Self {
        Self(part.into()) / Self(whole.into())
    }

    /// The natural logarithm, within 1e-8. Below 2⁻³² it is that of 2⁻³².
    pub(crate) fn ln(self) -> Self {
        let bits = self.0.max(1) as u64;
        let zeros = bits.leading_zeros();
        // Multiply a fraction between a half and 1 by steps whose logarithms are known, until it
        // is so near 1 that its logarithm is its distance from 1.
        let (mut fraction, mut sum) = ((bits << zeros >> 32) as u32, 0);
        for (k, step) in (1_u32..).zip(&LN_STEPS) {
            if let Some(nearer) = fraction.checked_add(fraction >> k) {
                (fraction, sum) = (nearer, sum + step);
            }
        }
        Self(LN_2.0 * (32 - i64::from(zeros)) - i64::from(sum + fraction.wrapping_neg()))
    }

    /// e to the power of minus this number's size, within 1e-8.
    pub(crate) fn decay(self) -> Self {
        // e^-x is e^rest, which is between 1 and 2, halved some number of times.
        let (mut rest, mut halvings) = (-self.abs().min(Self::from_int(24)).0, 0);
        while rest < 0 {
            (rest, halvings) = (rest + LN_2.0, halvings + 1);
        }
        let (mut rest, mut power) = (rest as u32, Self::ONE.0);
        for (k, &step) in (1_u32..).zip(&LN_STEPS) {
            if rest >= step {
                (rest, power) = (rest - step, power + (power >> k));
            }
        }
        Self((power + ((power * i64::from(rest)) >> 32)) >> halvings)
    }

    fn signed(size: Option<u64>, is_negative: bool) -> Self {
        let size = size.and_then(|size| size.try_into().ok()).unwrap_or(i64::MAX);
        Self(if is_negative { -size } else { size })
    }
}

impl Add for Num {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Num {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Num {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Mul for Num {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let product = u128::from(self.0.unsigned_abs()) * u128::from(other.0.unsigned_abs());
        Self::signed(((product + (1 << 31)) >> 32).try_into().ok(), (self.0 ^ other.0) < 0)
    }
}

impl Div for Num {
    type Output = Self;
    /// Dividing by zero gives the end of the range.
    fn div(self, other: Self) -> Self {
        Self::signed(divide(self.0.unsigned_abs(), other.0.unsigned_abs()), (self.0 ^ other.0) < 0)
    }
}

/// `above` times 2³² over `below`, by long division, which spares a handheld 128-bit routines.
fn divide(above: u64, below: u64) -> Option<u64> {
    let whole = if above < below { 0 } else { u32::try_from(above.checked_div(below)?).ok()? };
    let (mut rest, mut fraction) = (above - u64::from(whole) * below, 0_u32);
    for _ in 0..32 {
        (rest, fraction) = (rest << 1, fraction << 1);
        if rest >= below {
            (rest, fraction) = (rest - below, fraction | 1);
        }
    }
    (u64::from(whole) << 32 | u64::from(fraction)).checked_add((rest << 1 >= below).into())
}

/// The fewest digits that read back as the same number, unless a precision is given.
impl Display for Num {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&I32F32::from_bits(self.0), f)
    }
}

impl Debug for Num {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl FromStr for Num {
    type Err = ParseFixedError;
    fn from_str(text: &str) -> Result<Self, ParseFixedError> {
        text.parse().map(|number: I32F32| Self(number.to_bits()))
    }
}

impl Value for Num {
    const KIND: &'static str = "a number with a decimal point, such as 0.75";
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    /// Numbers of every size and both signs, and the ends of the range.
    fn samples() -> impl Iterator<Item = Num> + Clone {
        let spread = (1..400_i64).map(|n| n.wrapping_mul(0x5851_F42D_4C95_7F2D) >> (n % 64));
        spread.chain([0, 1, -1, 1 << 32, i64::MAX, i64::MIN]).map(Num)
    }

    fn float(number: Num) -> f64 {
        number.0 as f64 / 2_f64.powi(32)
    }

    #[test]
    fn products_and_quotients_are_the_nearest_number_in_range() {
        let nearest = |above: i128, below: i128| {
            let size = (2 * above.unsigned_abs() + below.unsigned_abs()) / 2 / below.unsigned_abs();
            (size.min(i64::MAX as u128) as i128 * above.signum() * below.signum()) as i64
        };
        for (a, b) in samples().flat_map(|a| samples().map(move |b| (a, b))) {
            let (above, below) = (i128::from(a.0), i128::from(b.0));
            assert_eq!((a * b).0, nearest(above * below, 1 << 32), "{a} * {b}");
            if b != Num::ZERO {
                assert_eq!((a / b).0, nearest(above << 32, below), "{a} / {b}");
            }
        }
        assert_eq!(-Num::ONE / Num::ZERO, Num(-i64::MAX));
    }

    #[test]
    fn the_logarithm_and_the_exponential_are_within_1e_8() {
        let fine = (1..30_000).map(|n| Num::ratio(n, 997));
        for x in samples().chain(fine) {
            assert!((float(x.decay()) - (-float(x).abs()).exp()).abs() < 1e-8, "e^-{x}");
            assert!(x <= Num::ZERO || (float(x.ln()) - float(x).ln()).abs() < 1e-8, "ln {x}");
        }
    }

    #[test]
    fn text_reads_back_as_the_same_bits() {
        assert!(samples().all(|x| std::format!("{x}").parse() == Ok(x)));
        assert_eq!(Num::lit("-1.236").scaled(100), -124);
    }
}
