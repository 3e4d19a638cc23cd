//! A battle: the state, and one tick of it.

mod bullets;
mod field;
mod guns;
mod works;

pub use bullets::Bullet;
pub(crate) use field::{Common, Field};
use pockstep::heapless::Vec;
use pockstep::prelude::*;

use crate::behaviour::Behaviour;
use crate::event::Event;
use crate::fog::Strip;
use crate::index::{Bucket, Index, IndexMut};
use crate::kind::Blueprints;
use crate::path::Pathfinder;
use crate::player::{Owner, PLAYERS, Player};
use crate::referee::Referee;
use crate::seat::Seat;
use crate::sight::Sight;
use crate::terrain::{Terrain, side_shift};
use crate::unit::Unit;

/// A battle on terrain `T`, with pathfinder `P` and unit behaviour `B`. It has room for `UNITS`
/// units, buildings and resources together, and `BULLETS` bullets in the air, on a map of
/// [`blocks(side)`](crate::terrain::blocks) blocks.
///
/// A [`Referee`] sets it up. A player, human or not, has only a [`Seat`].
#[derive(State)]
pub struct Battle<T, P, B, const UNITS: usize, const BULLETS: usize, const BLOCKS: usize> {
    common: Common,
    /// The ground. Its side must be that of `BLOCKS`.
    pub terrain: T,
    /// The pathfinder.
    pub paths: P,
    /// What units do with their orders.
    pub behaviour: B,
    units: Vec<Unit, UNITS>,
    bullets: Vec<Bullet, BULLETS>,
    buckets: [[Bucket; 16]; BLOCKS],
    fog: [[[Strip; 2]; BLOCKS]; PLAYERS],
}

impl<
    T: Terrain,
    P: Pathfinder,
    B: Behaviour,
    const UNITS: usize,
    const BULLETS: usize,
    const BLOCKS: usize,
> Battle<T, P, B, UNITS, BULLETS, BLOCKS>
{
    const SHIFT: u32 = {
        assert!(UNITS < u16::MAX as usize, "a battle holds at most 65,534 units");
        side_shift(BLOCKS)
    };

    /// Moves the battle on by one tick.
    pub fn advance(&mut self) {
        let (mut field, behaviour) = self.split();
        field.advance(behaviour);
    }

    /// How many ticks it has lasted.
    pub fn now(&self) -> Ticks {
        self.common.now
    }

    /// Its kinds.
    pub fn kinds(&self) -> &Blueprints {
        &self.common.kinds
    }

    /// What happened in the last tick, and what players have done since. It is not filtered by fog:
    /// ask a [`Sight`] before showing one.
    pub fn events(&self) -> &[Event] {
        &self.common.events
    }

    /// What `player` can see and do.
    pub fn seat(&mut self, player: Owner) -> Seat<'_> {
        Seat::new(self.split().0, player)
    }

    /// What `player` can see. For [`Owner::NOBODY`] that is everything.
    pub fn sight(&self, player: Owner) -> Sight<'_> {
        let index =
            Index { units: &self.units, buckets: self.buckets.as_flattened(), shift: Self::SHIFT };
        let fog = self.fog.as_flattened().as_flattened();
        Sight::new(&self.common, index, fog, &self.bullets, &self.terrain, player)
    }

    /// What sets it up, and changes it past its rules.
    pub fn referee(&mut self) -> Referee<'_> {
        Referee(self.split().0)
    }

    /// What a player has.
    pub fn player(&self, player: Owner) -> &Player {
        &self.common.players[player.index()]
    }

    #[inline(always)]
    fn split(&mut self) -> (Field<'_>, &mut B) {
        let (units, buckets) = (self.units.as_mut_view(), self.buckets.as_flattened_mut());
        let field = Field {
            common: &mut self.common,
            index: IndexMut { units, buckets, shift: Self::SHIFT },
            fog: self.fog.as_flattened_mut().as_flattened_mut(),
            bullets: self.bullets.as_mut_view(),
            terrain: &mut self.terrain,
            paths: &mut self.paths,
        };
        (field, &mut self.behaviour)
    }
}
