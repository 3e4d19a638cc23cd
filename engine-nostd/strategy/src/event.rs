//! What a game turns into sounds, particles and messages.

use pockstep::State;

use crate::kind::Kind;
use crate::place::Spot;
use crate::player::Owner;

/// Something that happened in the last tick. Nothing in a battle depends on these, so those past
/// the 24th of a tick are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Event {
    /// What.
    pub what: Happening,
    /// To or by which kind.
    pub kind: Kind,
    /// Whose that is.
    pub owner: Owner,
    /// Where.
    pub at: Spot,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Happening {
    /// Its gun with this number fired.
    Shot(u8),
    /// A bullet from its gun with this number landed.
    Landed(u8),
    /// It was destroyed, or a resource ran out.
    Gone,
    /// It was made, built or researched.
    Finished,
    /// A worker brought a load in.
    Delivered,
    /// An outpost changed hands.
    Captured,
    /// It was hit, after a quiet while for its owner.
    Alarm,
    /// Its owner pointed at the place.
    Ping,
}
