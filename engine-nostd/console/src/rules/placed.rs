//! Objects that have a place, and drawing a pool of them.

use crate::collision::Rect;
use crate::math::{Angle, Fx, Vec2};
use crate::memory::Pool;
use crate::pack::SpriteId;
use crate::video::SpriteMut;
use crate::{Frame, State};

/// An object with a place, by which a pool of them can be searched and drawn.
pub trait Placed {
    /// Where it is.
    fn at(&self) -> Vec2;
}

impl Placed for Vec2 {
    #[inline(always)]
    fn at(&self) -> Vec2 {
        *self
    }
}

/// The simplest moving object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Mover {
    /// Where it is.
    pub at: Vec2,
    /// How far it moves in a tick.
    pub velocity: Vec2,
}

impl Mover {
    /// One that leaves `at` toward `heading`, at `speed` pixels a tick.
    pub fn new(at: Vec2, heading: Angle, speed: Fx) -> Self {
        Self { at, velocity: heading.direction() * speed }
    }

    /// Moves for one tick, and tells whether it is still inside `area`.
    #[inline]
    pub fn fly(&mut self, area: Rect) -> bool {
        self.at += self.velocity;
        area.contains(self.at)
    }

    /// Moves for one tick with `pull` on it, and rebounds from the sides of `area` with no loss.
    #[inline]
    pub fn bounce(&mut self, pull: Vec2, area: Rect) {
        fn along(at: &mut Fx, speed: &mut Fx, pull: Fx, low: Fx, high: Fx) {
            // With half of the pull, the way back retraces the way there, so no height is gained.
            let next = *at + *speed + (pull >> 1);
            if (next < low && *speed < Fx::ZERO) || (next > high && *speed > Fx::ZERO) {
                *speed = -*speed;
            } else {
                (*at, *speed) = (next, *speed + pull);
            }
        }
        along(&mut self.at.x, &mut self.velocity.x, pull.x, area.min.x, area.max.x);
        along(&mut self.at.y, &mut self.velocity.y, pull.y, area.min.y, area.max.y);
    }
}

impl Placed for Mover {
    #[inline(always)]
    fn at(&self) -> Vec2 {
        self.at
    }
}

impl<'a> Frame<'a> {
    /// Draws `sheet` at the place of each object of `pool`, as one batch of
    /// [`sprites`](Self::sprites).
    pub fn pool<T: Placed, const N: usize>(
        &mut self,
        sheet: SpriteId,
        pool: &Pool<T, N>,
    ) -> SpriteMut<'_, 'a> {
        self.sprites(sheet, pool.iter().map(Placed::at))
    }

    /// Like [`pool`](Self::pool), and `dress` picks each one's frame, angle or layer.
    pub fn pool_with<T: Placed, const N: usize>(
        &mut self,
        sheet: SpriteId,
        pool: &Pool<T, N>,
        mut dress: impl for<'f> FnMut(SpriteMut<'f, 'a>, &T) -> SpriteMut<'f, 'a>,
    ) {
        for object in pool.iter() {
            dress(self.sprite(sheet, object.at()), object);
        }
    }
}
