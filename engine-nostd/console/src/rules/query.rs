//! Finding objects in a pool. Each query looks at every object once; for many against many, see
//! [`BroadPhase`](crate::collision::BroadPhase).

use super::Placed;
use crate::collision::Circle;
use crate::math::{Fx, Vec2};
use crate::memory::{Handle, Pool};

/// Some of a pool's objects, with their handles. It is an iterator, so it can also be counted,
/// looped over and filtered further.
pub trait Query<'a, T: 'a>: Iterator<Item = (Handle<T>, &'a T)> + Sized {
    /// Those less than `radius` from `centre`.
    #[inline]
    fn within(self, centre: Vec2, radius: Fx) -> impl Query<'a, T>
    where
        T: Placed,
    {
        self.filter(move |(_, object)| Circle::new(centre, radius).contains(object.at()))
    }

    /// The one nearest to `point`. Of two as near, it is the higher and then the one to the left,
    /// whatever their order in the pool.
    #[inline]
    fn nearest(self, point: Vec2) -> Option<(Handle<T>, &'a T)>
    where
        T: Placed,
    {
        self.min_by_key(|(_, object)| {
            let at = object.at();
            // Halved, so that the sum of two squares fits.
            let square = |a: Fx, b: Fx| u64::from(a.to_bits().abs_diff(b.to_bits()) >> 1).pow(2);
            (square(at.x, point.x) + square(at.y, point.y), at.y, at.x)
        })
    }
}

impl<'a, T: 'a, I: Iterator<Item = (Handle<T>, &'a T)>> Query<'a, T> for I {}

impl<T, const N: usize> Pool<T, N> {
    /// The objects that pass `test`.
    #[inline]
    pub fn filter(&self, mut test: impl FnMut(&T) -> bool) -> impl Query<'_, T> {
        self.entries().filter(move |(_, object)| test(object))
    }
}

impl<T: Placed, const N: usize> Pool<T, N> {
    /// The objects less than `radius` from `centre`.
    #[inline]
    pub fn within(&self, centre: Vec2, radius: Fx) -> impl Query<'_, T> {
        self.entries().within(centre, radius)
    }

    /// The object nearest to `point`, as [`Query::nearest`] picks it.
    #[inline]
    pub fn nearest(&self, point: Vec2) -> Option<(Handle<T>, &T)> {
        self.entries().nearest(point)
    }
}
