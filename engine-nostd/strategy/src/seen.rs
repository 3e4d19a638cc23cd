//! One unit, as a player sees it.

use pockstep::prelude::*;

use crate::STRIDE_TICKS;
use crate::battle::Common;
use crate::kind::{Kind, Role, Stats};
use crate::place::{Heading, Offset, Spot};
use crate::player::Owner;
use crate::unit::{Life, Order, Unit, UnitId};

/// What a unit is to the player who looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The player's.
    Own,
    /// Another player's, on the same team.
    Ally,
    /// Another team's.
    Enemy,
    /// Nobody's.
    Neutral,
}

/// A unit or a building that a player can see, or a building that it remembers. Only the owner's
/// team learns its orders, and a remembered one seems whole and quiet.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub(crate) unit: &'a Unit,
    pub(crate) common: &'a Common,
    pub(crate) slot: u16,
    pub(crate) standing: Standing,
    pub(crate) is_visible: bool,
    pub(crate) is_open: bool,
}

impl<'a> Seen<'a> {
    /// Its name.
    #[inline(always)]
    pub fn id(&self) -> UnitId {
        UnitId { slot: self.slot, serial: self.unit.serial }
    }

    /// Its kind.
    #[inline(always)]
    pub fn kind(&self) -> Kind {
        self.unit.kind
    }

    /// What its kind is for.
    #[inline(always)]
    pub fn role(&self) -> Role {
        self.unit.role
    }

    /// The numbers of its kind.
    #[inline(always)]
    pub fn stats(&self) -> &'a Stats {
        self.common.kinds.stats(self.unit.kind)
    }

    /// Whose it is. Who holds an outpost is known to all who have found it.
    #[inline(always)]
    pub fn owner(&self) -> Owner {
        self.unit.owner
    }

    /// What it is to the player who looks.
    #[inline(always)]
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// False if it is only remembered.
    #[inline(always)]
    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// Where its middle is at the end of its current stride.
    #[inline(always)]
    pub fn at(&self) -> Spot {
        self.unit.at
    }

    /// The pixel to draw it at, part of the way through its stride.
    #[inline(always)]
    pub fn point(&self) -> Point {
        self.unit.point(self.common.now.0.wrapping_sub(self.slot.into()) % STRIDE_TICKS)
    }

    /// The pixels from `from` to its edge. Within a unit that moves it is below zero.
    #[inline(always)]
    pub fn gap_from(&self, from: Spot) -> i32 {
        self.unit.gap_from(from)
    }

    /// The way that its hull points.
    #[inline(always)]
    pub fn heading(&self) -> Heading {
        self.unit.heading
    }

    /// The way that gun `number` points, and its mount in pixels from the unit's middle.
    #[inline(always)]
    pub fn gun(&self, number: usize) -> Option<(Heading, Point)> {
        let Offset { x, y } = self.unit.mount(self.stats().guns.get(number)?);
        let aim = if self.is_visible { self.unit.turrets[number].aim } else { self.unit.heading };
        Some((aim, Point::new((x + 4) >> 3, (y + 4) >> 3)))
    }

    /// Its health, or the ore left in a resource.
    #[inline(always)]
    pub fn health(&self) -> u16 {
        if self.is_visible { self.unit.health } else { self.stats().health }
    }

    /// Whether it was hit within the last `ticks`.
    #[inline(always)]
    pub fn was_hit_within(&self, ticks: u16) -> bool {
        let since = (self.common.now.0 as u16).wrapping_sub(self.unit.hurt_at);
        self.is_visible && self.unit.hurt_at != 0 && since < ticks
    }

    /// Whether it is under way.
    #[inline(always)]
    pub fn is_moving(&self) -> bool {
        self.unit.is_going
    }

    /// Whether one of its guns has a target.
    pub fn is_fighting(&self) -> bool {
        self.is_visible && self.unit.turrets.iter().any(|turret| turret.target != UnitId::BLANK)
    }

    /// Whether it is mining or building.
    #[inline(always)]
    pub fn is_working(&self) -> bool {
        self.unit.is_working
    }

    /// Whether it is a worker that stands with empty hands, as one does at a crowded seam.
    pub fn is_waiting(&self) -> bool {
        self.unit.role == Role::Worker
            && !(self.is_moving() || self.is_working() || self.is_loaded())
    }

    /// Whether it is a worker with ore.
    #[inline(always)]
    pub fn is_loaded(&self) -> bool {
        self.unit.role == Role::Worker && self.unit.load > 0
    }

    /// False for a building that is still going up.
    #[inline(always)]
    pub fn is_finished(&self) -> bool {
        !self.is_visible || self.unit.life != Life::Site
    }

    /// The strides done and needed: of building it, of capturing it, or of the first of its queue.
    pub fn progress(&self) -> Option<[u16; 2]> {
        let is_own_task = !self.is_finished() || self.unit.role == Role::Outpost;
        let task = if is_own_task {
            self.stats()
        } else {
            self.common.kinds.stats(*self.queue().first()?)
        };
        self.is_visible.then_some([self.unit.progress, task.build_strides])
    }

    /// Its order, or a building's rally order.
    #[inline(always)]
    pub fn order(&self) -> Option<Order> {
        self.is_open.then_some(self.unit.order)
    }

    /// What a building has been told to make.
    pub fn queue(&self) -> &'a [Kind] {
        if self.is_open { self.unit.queue() } else { &[] }
    }
}
