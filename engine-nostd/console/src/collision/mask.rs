//! Shapes made of a sprite's pixels.

use core::ops::Range;

use embedded_graphics::geometry::Point;

use super::{Circle, Overlaps, Rect};
use crate::math::{Fx, Vec2};

/// The solid pixels of one frame of a sprite, each a square of side 1.
///
/// It comes from the pack with its pivot at the origin. Place it as the sprite is drawn, then
/// test it against a [`Rect`], a [`Circle`], a point or another mask. It refers to the pack, so a
/// world keeps the sprite's id instead.
#[derive(Clone, Copy, Debug)]
pub struct Mask {
    /// Each row is whole words, with the leftmost pixel in bit 0.
    rows: &'static [u32],
    pivot: Point,
    /// The top left corner from the pivot, after any flips.
    corner: Point,
    width: u16,
    height: u16,
    is_flipped_x: bool,
    is_flipped_y: bool,
}

impl Mask {
    /// No pixels.
    pub const EMPTY: Self = Self::new(Point::zero(), 0, 0, &[]);

    /// A mask whose top left corner is at `origin` from its pivot.
    pub(crate) const fn new(origin: Point, width: u16, height: u16, rows: &'static [u32]) -> Self {
        let (pivot, corner) = (Point::zero(), origin);
        Self { rows, pivot, corner, width, height, is_flipped_x: false, is_flipped_y: false }
    }

    /// This mask with its pivot at `position`, rounded down as a sprite's is.
    #[inline]
    pub fn at(self, position: Vec2) -> Self {
        Self { pivot: position.floor(), ..self }
    }

    /// This mask mirrored left to right about its pivot, if `flip` is true.
    #[inline]
    pub fn flip_x(mut self, flip: bool) -> Self {
        if flip != self.is_flipped_x {
            self.corner.x = -self.corner.x - i32::from(self.width);
            self.is_flipped_x = flip;
        }
        self
    }

    /// This mask mirrored top to bottom about its pivot, if `flip` is true.
    #[inline]
    pub fn flip_y(mut self, flip: bool) -> Self {
        if flip != self.is_flipped_y {
            self.corner.y = -self.corner.y - i32::from(self.height);
            self.is_flipped_y = flip;
        }
        self
    }

    /// The box around the frame, clear pixels included.
    pub fn bounds(self) -> Rect {
        let (across, down) = (self.across(), self.down());
        Rect { min: corner(across.start, down.start), max: corner(across.end, down.end) }
    }

    /// Whether `point` is in a solid pixel.
    pub fn contains(self, point: Vec2) -> bool {
        let Point { x, y } = point.floor();
        self.any_word(x..x + 1, y..y + 1, |_, _, _| true)
    }

    #[inline(always)]
    fn across(&self) -> Range<i32> {
        let left = self.pivot.x + self.corner.x;
        left..left + i32::from(self.width)
    }

    #[inline(always)]
    fn down(&self) -> Range<i32> {
        let top = self.pivot.y + self.corner.y;
        top..top + i32::from(self.height)
    }

    /// The 32 pixels from (`x`, `y`), which is inside the mask, to the right. Those past the
    /// mask's edge mean nothing.
    #[inline]
    fn word(&self, x: i32, y: i32) -> u32 {
        let (across, down) = (self.across(), self.down());
        let row = if self.is_flipped_y { down.end - 1 - y } else { y - down.start };
        let first = if self.is_flipped_x { across.end - 32 - x } else { x - across.start };
        let at = row * ((i32::from(self.width) + 31) >> 5) + (first >> 5);
        let stored = |at: i32| self.rows.get(at as usize).copied().unwrap_or(0);
        let shift = first & 31;
        let bits = stored(at) >> shift | stored(at + 1) << 1 << (31 - shift);
        if self.is_flipped_x { bits.reverse_bits() } else { bits }
    }

    /// Whether `test` holds for some run of up to 32 pixels in an area that has a solid one. It is
    /// given where the run starts, and its pixels.
    #[inline]
    fn any_word(
        &self,
        across: Range<i32>,
        down: Range<i32>,
        test: impl Fn(i32, i32, u32) -> bool,
    ) -> bool {
        let (across, down) = (shared(across, self.across()), shared(down, self.down()));
        let mut x = across.start;
        while x < across.end {
            let inside = u32::MAX >> (32 - (across.end - x).min(32));
            for y in down.clone() {
                let solid = self.word(x, y) & inside;
                if solid != 0 && test(x, y, solid) {
                    return true;
                }
            }
            x += 32;
        }
        false
    }
}

#[inline(always)]
fn shared(a: Range<i32>, b: Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// The pixels that reach into the span from `min` to `max`.
#[inline(always)]
fn pixels(min: Fx, max: Fx) -> Range<i32> {
    min.floor()..max.floor() + i32::from(max.to_bits() as u16 != 0)
}

/// The top left corner of a pixel, or the nearest that the numbers reach.
fn corner(x: i32, y: i32) -> Vec2 {
    let part = |whole| i16::try_from(whole).map(|_| Fx::int(whole));
    let end = |whole: i32| if whole < 0 { Fx::MIN } else { Fx::MAX };
    Vec2::new(part(x).unwrap_or(end(x)), part(y).unwrap_or(end(y)))
}

impl Overlaps<Mask> for Mask {
    fn overlaps(self, other: Mask) -> bool {
        self.any_word(other.across(), other.down(), |x, y, solid| solid & other.word(x, y) != 0)
    }
}

impl Overlaps<Rect> for Mask {
    fn overlaps(self, Rect { min, max }: Rect) -> bool {
        self.any_word(pixels(min.x, max.x), pixels(min.y, max.y), |_, _, _| true)
    }
}

impl Overlaps<Circle> for Mask {
    fn overlaps(self, circle: Circle) -> bool {
        let Rect { min, max } = circle.bounds();
        self.any_word(pixels(min.x, max.x), pixels(min.y, max.y), |x, y, solid| {
            let hits = |bit: u32| {
                let x = x + bit as i32;
                circle.overlaps(Rect { min: corner(x, y), max: corner(x + 1, y + 1) })
            };
            // Only the solid pixel nearest to the centre on each side can be the first to overlap.
            let right = solid & u32::MAX.unbounded_shl((circle.centre.x.floor() - x).max(0) as u32);
            let left = solid ^ right;
            (right != 0 && hits(right.trailing_zeros())) || (left != 0 && hits(left.ilog2()))
        })
    }
}
