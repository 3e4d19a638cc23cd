//! Shapes, pixel masks, a broad phase that finds what is worth testing, and bodies that move
//! through tiles.
//!
//! Shapes that only touch do not overlap. Every test first compares the axes, so shapes that are
//! apart cost little, and no distance between them is too great.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! let ship = Circle::new(Vec2::px(120, 140), Fx::int(3));
//! let rock = Rect::new(Vec2::px(128, 140), Vec2::px(6, 6));
//! let beam = OrientedBox::new(Vec2::px(100, 100), Vec2::px(60, 2), Angle::degrees(45));
//!
//! assert!(ship.overlaps(rock));
//! assert!(!ship.overlaps(beam));
//! assert!(beam.contains(Vec2::px(130, 130)));
//! ```

mod body;
#[cfg(test)]
mod body_tests;
mod broad_phase;
mod mask;
mod oriented;
mod search;
mod shapes;
mod terrain;
#[cfg(test)]
mod tests;

pub use body::{Body, Bumps};
pub use broad_phase::BroadPhase;
pub use mask::Mask;
pub use oriented::OrientedBox;
pub use shapes::{Circle, Rect};
pub(crate) use terrain::cell_of;
pub use terrain::{Block, Terrain};

/// A shape that can be tested against an `Other`.
pub trait Overlaps<Other> {
    /// Whether the two shapes share some area.
    fn overlaps(self, other: Other) -> bool;
}

/// Implements each test from the one with its shapes the other way round.
macro_rules! swapped {
    ($($shape:ty, $other:ty;)*) => {$(
        impl Overlaps<$other> for $shape {
            #[inline(always)]
            fn overlaps(self, other: $other) -> bool {
                other.overlaps(self)
            }
        }
    )*};
}
swapped! {
    Rect, Circle;
    Rect, OrientedBox;
    Circle, OrientedBox;
    Rect, Mask;
    Circle, Mask;
}
