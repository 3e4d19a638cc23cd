//! Containers of a fixed size, which are all plain data and can live in a world.
//!
//! | Type | Holds |
//! |---|---|
//! | [`Pool`] | Objects that come and go, named by [`Handle`]. |
//! | [`Arena`] | What one scene needs, named by [`Offset`] and cleared all at once. |
//! | [`Queue`] | Events, oldest first. |
//! | [`Machine`] | The state that a screen or an enemy is in, and for how long. |
//!
//! A full container hands the item back; it never panics. For lists and strings, see
//! [`heapless`].
//!
//! ```
//! use pockstep::prelude::*;
//!
//! let mut shots = Pool::<Vec2, 32>::BLANK;
//! let high = shots.insert(Vec2::px(10, 2)).unwrap();
//! let low = shots.insert(Vec2::px(10, 90)).unwrap();
//!
//! shots.retain(|shot| {
//!     *shot += Vec2::px(0, -4);
//!     shot.y > Fx::ZERO
//! });
//! assert_eq!(shots.get(high), None);
//! assert_eq!(shots.get(low), Some(&Vec2::px(10, 86)));
//! ```

mod arena;
mod machine;
mod pool;
mod queue;
#[cfg(test)]
mod tests;

pub use arena::{Arena, Offset};
pub use machine::Machine;
pub use pool::{Handle, Pool};
pub use queue::Queue;

/// Implements for a typed name what `derive` would implement only if the named type had it too.
macro_rules! plain_name {
    ($name:ident { $($field:ident),* }) => {
        impl<T: ?Sized> Clone for $name<T> {
            #[inline(always)]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T: ?Sized> Copy for $name<T> {}

        impl<T: ?Sized> PartialEq for $name<T> {
            #[inline(always)]
            fn eq(&self, other: &Self) -> bool {
                $(self.$field == other.$field)&&*
            }
        }

        impl<T: ?Sized> Eq for $name<T> {}

        impl<T: ?Sized> core::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name))$(.field(stringify!($field), &self.$field))*.finish()
            }
        }

        impl<T: ?Sized> State for $name<T> {
            const BLANK: Self = Self { $($field: 0,)* kind: PhantomData };

            fn write(&self, sink: &mut dyn Sink) {
                $(self.$field.write(sink);)*
            }

            fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
                $(self.$field.read(source)?;)*
                Ok(())
            }
        }
    };
}
use plain_name;
