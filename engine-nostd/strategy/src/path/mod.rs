//! Which way a unit on the ground should go.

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
