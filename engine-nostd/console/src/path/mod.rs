//! Shortest routes on a grid, for bodies of any size.
//!
//! A [`ClearanceMap`] knows where each [`Walker`] fits. A [`Search`] runs A* on it, a fixed number
//! of nodes a tick. Routes go in eight directions and never cut a corner. A walker's place is the
//! cell at its top left.
//!
//! ```
//! use pockstep::path::{ClearanceMap, Gait, Ground, Progress, Search, Walker};
//! use pockstep::prelude::*;
//!
//! let rows = [b"..#..", b".....", b"..~..", b"..~.."];
//! let mut map = ClearanceMap::<20>::BLANK;
//! map.fill(5, 4, |cell| match rows[cell.y as usize][cell.x as usize] {
//!     b'#' => Ground::WALL,
//!     b'~' => Ground::WALL.allow(Gait::Swim),
//!     _ => Ground::OPEN,
//! })?;
//!
//! let (from, to) = (Point::new(0, 0), Point::new(3, 0));
//! let mut search = Search::<20>::BLANK;
//! search.start(from, to, Walker { size: 2, gait: Gait::Walk });
//! assert_eq!(search.advance(&map, 50), Progress::NoPath);
//!
//! search.start(from, to, Walker { size: 2, gait: Gait::Swim });
//! while search.advance(&map, 2) == Progress::Searching {} // In a game, once a tick.
//! assert_eq!(search.next_cell(from), Some(Point::new(0, 1)));
//! assert_eq!(search.route(from).count(), 5);
//! # Ok::<(), pockstep::path::TooLarge>(())
//! ```

mod clearance;
mod frontier;
mod search;
#[cfg(test)]
mod tests;

pub use clearance::{ClearanceMap, Gait, Ground, MAX_SIDE, TooLarge, Walker};
pub use search::{Progress, Search};
