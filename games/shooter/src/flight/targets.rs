//! Where the ships are, as the invaders see them.

use pockstep::prelude::*;

use super::is_within;
use super::ship::{SHIPS, Ship};

#[derive(Clone, Copy, State)]
pub(super) struct Targets([Option<Vec2>; SHIPS]);

impl Targets {
    pub(super) fn of(ships: &[Ship; SHIPS]) -> Self {
        Self(ships.each_ref().map(|ship| ship.is_flying().then(|| ship.at.get())))
    }

    pub(super) fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub(super) fn any(&self) -> bool {
        self.count() > 0
    }

    pub(super) fn any_within(&self, from: Vec2, reach: Fx) -> bool {
        self.0.iter().flatten().any(|&ship| is_within(ship, from, reach))
    }

    /// The one that is most nearly level with `from`, so that two players share the fire.
    pub(super) fn nearest(&self, from: Vec2) -> Option<Vec2> {
        self.0.iter().flatten().copied().min_by_key(|ship| (ship.y - from.y).abs())
    }
}
