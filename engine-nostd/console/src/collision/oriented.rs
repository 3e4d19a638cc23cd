//! Turned boxes.

use super::{Circle, Overlaps, Rect};
use crate::State;
use crate::math::{Angle, Fx, Vec2};

/// A box that is turned about its middle, such as a beam or a blade.
///
/// Its half size, and the radius of a circle tested against it, may be up to 4,096 pixels. Results
/// are right to within a 4,000th of the shapes' size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct OrientedBox {
    /// The middle.
    pub centre: Vec2,
    /// Half the width and half the height, before it is turned.
    pub half_size: Vec2,
    /// How far it is turned.
    pub angle: Angle,
}

impl OrientedBox {
    /// The box that reaches `half_size` each way from `centre`, and is then turned by `angle`.
    #[inline(always)]
    pub const fn new(centre: Vec2, half_size: Vec2, angle: Angle) -> Self {
        Self { centre, half_size, angle }
    }

    /// The smallest upright box around it.
    pub fn bounds(self) -> Rect {
        Rect::new(self.centre, shadow(self.half_size, self.angle.direction()))
    }

    /// Whether `point` is inside.
    pub fn contains(self, point: Vec2) -> bool {
        self.rough_bounds().contains(point) && self.upright().contains(self.local(point))
    }

    /// A box around it that takes no product to find.
    #[inline(always)]
    fn rough_bounds(self) -> Rect {
        let reach = self.half_size.x + self.half_size.y;
        Rect::new(self.centre, Vec2::new(reach, reach))
    }

    /// Where `point` is as seen from the box, for which the box is [`upright`](Self::upright).
    fn local(self, point: Vec2) -> Vec2 {
        (point - self.centre).rotated(-self.angle)
    }

    fn upright(self) -> Rect {
        Rect { min: -self.half_size, max: self.half_size }
    }

    /// Whether neither of this box's axes separates it from `other`, which is at `turn` to it.
    fn meets_along_axes(self, other: Self, turn: Vec2) -> bool {
        self.upright().overlaps(Rect::new(self.local(other.centre), shadow(other.half_size, turn)))
    }
}

/// The half size of the upright box around one that is turned toward `direction`.
fn shadow(half_size: Vec2, direction: Vec2) -> Vec2 {
    let (cos, sin) = (direction.x.abs(), direction.y.abs());
    Vec2::new(half_size.x * cos + half_size.y * sin, half_size.x * sin + half_size.y * cos)
}

impl Overlaps<OrientedBox> for OrientedBox {
    fn overlaps(self, other: OrientedBox) -> bool {
        if !self.rough_bounds().overlaps(other.rough_bounds()) {
            return false;
        }
        let turn = (other.angle - self.angle).direction();
        self.meets_along_axes(other, turn) && other.meets_along_axes(self, turn)
    }
}

impl Overlaps<Rect> for OrientedBox {
    fn overlaps(self, rect: Rect) -> bool {
        let near = self.rough_bounds();
        if !near.overlaps(rect) {
            return false;
        }
        // Only the part near the box can matter, and the rest could be too large to turn.
        let [min, max] = [rect.min, rect.max].map(|corner| corner.clamp(near.min, near.max));
        let part = Rect { min, max };
        self.overlaps(Self::new(part.centre(), part.half_size(), Angle::RIGHT))
    }
}

impl Overlaps<Circle> for OrientedBox {
    fn overlaps(self, circle: Circle) -> bool {
        circle.radius > Fx::ZERO
            && self.rough_bounds().overlaps(circle.bounds())
            && Circle::new(self.local(circle.centre), circle.radius).overlaps(self.upright())
    }
}
