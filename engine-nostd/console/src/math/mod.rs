//! Fixed-point numbers, vectors, angles, time and random streams.
//!
//! Every result has the same bits on every target. Arithmetic wraps when it overflows; the
//! `checked` feature makes it panic instead, for tests on the host.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! let to_target = Vec2::px(30, 40);
//! assert_eq!(to_target.length(), Fx::int(50));
//! let velocity = to_target.angle().direction() * Fx::ratio(5, 2);
//! assert_eq!((velocity * 10).round(), Point::new(15, 20));
//! ```

mod angle;
mod fx;
mod random;
mod ticks;
mod vec2;

pub use angle::Angle;
pub use fx::Fx;
pub use random::Random;
pub use ticks::Ticks;
pub use vec2::Vec2;

/// Implements `+=` and its kin from the operators that they stand for.
macro_rules! assign_ops {
    ($kind:ty: $($assign:ident $method:ident $op:tt $other:ty),*) => {$(
        impl core::ops::$assign<$other> for $kind {
            #[inline(always)]
            fn $method(&mut self, other: $other) {
                *self = *self $op other;
            }
        }
    )*};
}
use assign_ops;
