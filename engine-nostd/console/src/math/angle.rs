//! Angles, and trigonometry from tables.

use core::ops::{Add, Mul, Neg, Sub};

use super::{Fx, Vec2};
use crate::State;

include!(concat!(env!("OUT_DIR"), "/trigonometry.rs"));

const QUARTER: u16 = 0x4000;

/// A direction or a turn, clockwise from the right, in 65,536ths of a circle. It always wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, State)]
#[repr(transparent)]
pub struct Angle(pub u16);

impl Angle {
    /// No turn.
    pub const RIGHT: Self = Self(0);
    /// A quarter turn.
    pub const DOWN: Self = Self(QUARTER);
    /// Half a turn.
    pub const LEFT: Self = Self(2 * QUARTER);
    /// Three quarters of a turn.
    pub const UP: Self = Self(3 * QUARTER);

    /// An angle in whole degrees.
    pub const fn degrees(degrees: i32) -> Self {
        Self((degrees.rem_euclid(360) * 65536 / 360) as u16)
    }

    /// An angle as a share of a whole turn.
    pub const fn turns(turns: Fx) -> Self {
        Self(turns.to_bits() as u16)
    }

    /// The sine, within 2/65,536.
    #[inline]
    pub fn sin(self) -> Fx {
        let into_half = self.0 % (2 * QUARTER);
        let into_quarter = usize::from(into_half.min(2 * QUARTER - into_half));
        let (step, between) = (into_quarter >> 6, into_quarter as i32 & 63);
        let (from, to) = (QUARTER_SINE[step], QUARTER_SINE[step + 1]);
        let height = from + (((to - from) * between) >> 6);
        Fx::from_bits(if self.0 < 2 * QUARTER { height } else { -height })
    }

    /// The cosine, within 2/65,536.
    #[inline]
    pub fn cos(self) -> Fx {
        (self + Self::DOWN).sin()
    }

    /// The vector of length 1 that points this way.
    pub fn direction(self) -> Vec2 {
        Vec2::new(self.cos(), self.sin())
    }

    /// This angle turned the short way toward `goal`, by `step` at most.
    pub fn approach(self, goal: Self, step: Self) -> Self {
        let (gap, step) = (i32::from((goal - self).0 as i16), i32::from(step.0));
        self + Self(gap.clamp(-step, step) as u16)
    }

    pub(super) fn of(vector: Vec2) -> Self {
        let (x, y) = (vector.x.to_bits(), vector.y.to_bits());
        let size = |part: i32| Fx::from_bits(part.saturating_abs());
        let (short, long) = (size(x).min(size(y)), size(x).max(size(y)));
        if long == Fx::ZERO {
            return Self::RIGHT;
        }
        let slope = (short / long).to_bits() as usize;
        let (from, to) = (ARCTANGENT[slope >> 8], ARCTANGENT[(slope >> 8) + 1]);
        let mut angle = Self(from + (((to - from) * (slope as u16 & 255)) >> 8));
        if size(y) > size(x) {
            angle = Self::DOWN - angle;
        }
        if x < 0 {
            angle = Self::LEFT - angle;
        }
        if y < 0 { -angle } else { angle }
    }
}

impl Add for Angle {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl Mul<i32> for Angle {
    type Output = Self;
    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        Self(self.0.wrapping_mul(times as u16))
    }
}

super::assign_ops!(Angle: AddAssign add_assign + Angle, SubAssign sub_assign - Angle);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_angle_has_the_right_sine_and_comes_back_from_its_direction() {
        for angle in (0..=u16::MAX).map(Angle) {
            let exact = (f64::from(angle.0) / 65536.0 * core::f64::consts::TAU).sin() * 65536.0;
            assert!((f64::from(angle.sin().to_bits()) - exact).abs() <= 2.0, "{angle:?}");
            let back = (angle.direction() * 100).angle();
            assert!(((back - angle).0 as i16).abs() <= 2, "{angle:?} came back as {back:?}");
        }
    }

    #[test]
    fn the_farthest_vector_has_an_angle_and_a_length() {
        let corner = Vec2::new(Fx::MIN, Fx::MIN);
        assert_eq!((corner.angle(), corner.length()), (Angle::degrees(225), Fx::MAX));
    }

    #[test]
    fn approach_takes_the_short_way() {
        assert_eq!(Angle::RIGHT.approach(Angle::UP, Angle(100)), -Angle(100));
        assert_eq!(Angle(50).approach(Angle::RIGHT, Angle(100)), Angle::RIGHT);
    }
}
