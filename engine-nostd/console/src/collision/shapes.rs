//! Upright boxes and circles.

use super::Overlaps;
use crate::math::{Fx, Vec2};
use crate::{State, Table};

/// A box with upright sides. It holds its left and top edges, but not the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State, Table)]
#[repr(C)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// The screen, grown by `margin_px` on every side, or shrunk if that is negative.
    pub const fn screen(margin_px: i32) -> Self {
        let (x, y) = (crate::video::WIDTH / 2, crate::video::HEIGHT / 2);
        Self::new(Vec2::px(x, y), Vec2::px(x + margin_px, y + margin_px))
    }

    /// The box that reaches `half_size` each way from `centre`, or to the end of the numbers.
    #[inline(always)]
    pub const fn new(centre: Vec2, half_size: Vec2) -> Self {
        let (x, y) = (centre.x.to_bits(), centre.y.to_bits());
        let (across, down) = (half_size.x.to_bits(), half_size.y.to_bits());
        Self {
            min: from_bits(x.saturating_sub(across), y.saturating_sub(down)),
            max: from_bits(x.saturating_add(across), y.saturating_add(down)),
        }
    }

    /// The middle.
    #[inline]
    pub fn centre(self) -> Vec2 {
        self.min + self.half_size()
    }

    /// Half the width and half the height.
    #[inline]
    pub fn half_size(self) -> Vec2 {
        let half = |min: Fx, max: Fx| (max.to_bits().abs_diff(min.to_bits()) >> 1) as i32;
        from_bits(half(self.min.x, self.max.x), half(self.min.y, self.max.y))
    }

    /// Whether `point` is inside.
    #[inline(always)]
    pub fn contains(self, point: Vec2) -> bool {
        let Self { min, max } = self;
        min.x <= point.x && point.x < max.x && min.y <= point.y && point.y < max.y
    }
}

/// A disc, without its rim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Circle {
    /// The middle.
    pub centre: Vec2,
    /// How far it reaches. Less than zero counts as zero.
    pub radius: Fx,
}

impl Circle {
    /// The circle that reaches `radius` from `centre`.
    #[inline(always)]
    pub const fn new(centre: Vec2, radius: Fx) -> Self {
        Self { centre, radius }
    }

    /// The smallest box around it.
    #[inline]
    pub fn bounds(self) -> Rect {
        Rect::new(self.centre, Vec2::new(self.radius, self.radius))
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        are_within(self.centre, point, self.reach())
    }

    #[inline(always)]
    fn reach(self) -> u32 {
        self.radius.to_bits().max(0) as u32
    }
}

impl Overlaps<Rect> for Rect {
    #[inline(always)]
    fn overlaps(self, other: Rect) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }
}

impl Overlaps<Circle> for Circle {
    #[inline]
    fn overlaps(self, other: Circle) -> bool {
        are_within(self.centre, other.centre, self.reach() + other.reach())
    }
}

impl Overlaps<Rect> for Circle {
    #[inline]
    fn overlaps(self, rect: Rect) -> bool {
        self.contains(self.centre.clamp(rect.min, rect.max))
    }
}

#[inline(always)]
const fn from_bits(x: i32, y: i32) -> Vec2 {
    Vec2::new(Fx::from_bits(x), Fx::from_bits(y))
}

/// Whether two points are less than `reach` steps of an `Fx` apart, to within 1/128 of a pixel.
#[inline(always)]
fn are_within(a: Vec2, b: Vec2, reach: u32) -> bool {
    let across = a.x.to_bits().abs_diff(b.x.to_bits());
    if across >= reach {
        return false;
    }
    let down = a.y.to_bits().abs_diff(b.y.to_bits());
    down < reach && (across < reach - down || is_shorter(across, down, reach))
}

/// Pythagoras, for sides that are each less than `reach`.
fn is_shorter(across: u32, down: u32, reach: u32) -> bool {
    if reach < 1 << 23 {
        // Under 128 pixels, the squares of 256ths fit the multiply that Thumb code has.
        let square = |side: u32| (side >> 8) * (side >> 8);
        square(across) + square(down) < square(reach)
    } else {
        let square = |side: u32| u64::from(side) * u64::from(side);
        square(across) < square(reach) - square(down)
    }
}
