//! Which way a unit on the ground should go.
//!
//! ```
//! use pockstep::State;
//! use pockstep_strategy::path::{Pathfinder, Trip, Way};
//! use pockstep_strategy::terrain::{Land, Room, Terrain, blocks};
//! use pockstep_strategy::{Area, Cell};
//!
//! /// Goes round things by way of the map's centre.
//! #[derive(State)]
//! struct ByTheCentre;
//!
//! impl Pathfinder for ByTheCentre {
//!     fn way(&mut self, room: Room<'_>, trip: &Trip) -> Way {
//!         if room.is_clear(trip.from, trip.goal, trip.size, trip.target) {
//!             return Way::Straight;
//!         }
//!         Way::Via(Cell::new(room.side() / 2, room.side() / 2).centre())
//!     }
//! }
//!
//! let mut land = Box::new(Land::<{ blocks(64) }>::BLANK);
//! land.survey_rows(0..64);
//! let [from, goal] = [5, 12].map(|x| Cell::new(x, 5).centre());
//! let trip = Trip { from, size: 1, goal, target: Area::around(goal, 1) };
//! assert_eq!(ByTheCentre.way(land.room(), &trip), Way::Straight);
//! land.occupy(Area::new(Cell::new(8, 4), 3), true);
//! assert_eq!(ByTheCentre.way(land.room(), &trip), Way::Via(Cell::new(32, 32).centre()));
//! ```

mod fields;
mod flow;

pub use fields::FlowFields;

use crate::place::{Area, Spot};
use crate::terrain::Room;

/// The most strides between a moving unit's questions.
pub(crate) const ASKING_STRIDES: u32 = 4;

/// What a battle needs of a pathfinder. [`FlowFields`] is the one that comes with the kit.
pub trait Pathfinder {
    /// Does one tick's share of long work.
    fn advance(&mut self, _room: Room<'_>) {}

    /// Which way to go now. A moving unit asks in each new cell, and at least every four strides.
    fn way(&mut self, room: Room<'_>, trip: &Trip) -> Way;
}

/// Where a body is, and where it wants to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    /// The body's middle.
    pub from: Spot,
    /// Its side, in cells.
    pub size: u8,
    /// Where it is going.
    pub goal: Spot,
    /// The cells of the goal. They may be blocked, as a building's are.
    pub target: Area,
}

/// A pathfinder's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Head for the goal, and give up if something is in the way.
    Straight,
    /// Head for this spot, which is on a route.
    Via(Spot),
    /// The route is not known yet. The unit sets off toward its goal meanwhile.
    Searching,
}
