//! Points and directions.

use core::ops::{Add, Div, Mul, Neg, Shr, Sub};

use embedded_graphics::geometry::Point;

use super::{Angle, Fx, fx};
use crate::State;

/// A position or a direction, in pixels. `x` grows to the right and `y` downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, State)]
#[repr(C)]
pub struct Vec2 {
    /// Across.
    pub x: Fx,
    /// Down.
    pub y: Fx,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::px(0, 0);

    /// A vector from its parts.
    #[inline(always)]
    pub const fn new(x: Fx, y: Fx) -> Self {
        Self { x, y }
    }

    /// A vector of whole pixels.
    #[inline(always)]
    pub const fn px(x: i32, y: i32) -> Self {
        Self::new(Fx::int(x), Fx::int(y))
    }

    /// The pixel that this position is in.
    #[inline(always)]
    pub const fn floor(self) -> Point {
        Point::new(self.x.floor(), self.y.floor())
    }

    /// The nearest corner of a pixel.
    #[inline(always)]
    pub const fn round(self) -> Point {
        Point::new(self.x.round(), self.y.round())
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> Fx {
        self.x * other.x + self.y * other.y
    }

    /// The length, which stops at [`Fx::MAX`].
    pub fn length(self) -> Fx {
        let square = |part: Fx| u64::from(part.to_bits().unsigned_abs()).pow(2);
        Fx::from_bits(fx::root(square(self.x) + square(self.y)).min(i32::MAX as u32) as i32)
    }

    /// The way that it points; [`Angle::RIGHT`] for the zero vector.
    pub fn angle(self) -> Angle {
        Angle::of(self)
    }

    /// This vector turned clockwise by `angle`.
    pub fn rotated(self, angle: Angle) -> Self {
        let (sin, cos) = (angle.sin(), angle.cos());
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// The nearest position inside the box from `low` to `high`.
    pub fn clamp(self, low: Self, high: Self) -> Self {
        Self::new(self.x.max(low.x).min(high.x), self.y.max(low.y).min(high.y))
    }

    /// The position `share` of the way from this one to `other`.
    pub fn lerp(self, other: Self, share: Fx) -> Self {
        self + (other - self) * share
    }
}

/// Implements an operator on both parts.
macro_rules! on_both_parts {
    ($($name:ident $method:ident $op:tt $other:ident: $kind:ty => $x:expr, $y:expr;)*) => {$(
        impl $name<$kind> for Vec2 {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $other: $kind) -> Self {
                Self::new(self.x $op $x, self.y $op $y)
            }
        }
    )*};
}

on_both_parts! {
    Add add + other: Vec2 => other.x, other.y;
    Sub sub - other: Vec2 => other.x, other.y;
    Mul mul * scale: Fx => scale, scale;
    Mul mul * scale: i32 => scale, scale;
    Div div / parts: Fx => parts, parts;
    Div div / parts: i32 => parts, parts;
    Shr shr >> halvings: u32 => halvings, halvings;
}

super::assign_ops!(Vec2: AddAssign add_assign + Vec2, SubAssign sub_assign - Vec2, MulAssign mul_assign * Fx);

impl Neg for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl From<Point> for Vec2 {
    #[inline(always)]
    fn from(point: Point) -> Self {
        Self::px(point.x, point.y)
    }
}

impl From<(i32, i32)> for Vec2 {
    #[inline(always)]
    fn from((x, y): (i32, i32)) -> Self {
        Self::px(x, y)
    }
}

impl From<Vec2> for Point {
    #[inline(always)]
    fn from(at: Vec2) -> Self {
        at.floor()
    }
}
