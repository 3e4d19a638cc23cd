//! One unit, as its behaviour sees it.

mod labour;
mod walking;

pub use labour::Labour;

use pockstep::State;

use crate::battle::Field;
use crate::kind::{Role, Stats};
use crate::place::Spot;
use crate::seen::Seen;
use crate::sight::Sight;
use crate::unit::{Life, Order, Unit, UnitId};

/// A soldier or a worker whose turn it is. It can take one step or do one stroke of work; its guns
/// look after themselves.
pub struct Actor<'f, 'a> {
    field: &'f mut Field<'a>,
    slot: u16,
    /// Where it has chosen to head for in this stride.
    aim: Option<Spot>,
    /// The pathfinder's answer in the last stride, if it was going to its goal then.
    via: Spot,
}

impl<'f, 'a> Actor<'f, 'a> {
    #[inline(always)]
    pub(crate) fn new(field: &'f mut Field<'a>, slot: u16) -> Self {
        let unit = field.unit_mut(slot);
        unit.is_working = false;
        let via = core::mem::replace(&mut unit.via, Spot::BLANK);
        Self { field, slot, aim: None, via }
    }

    #[inline(always)]
    fn own(&self) -> &Unit {
        self.field.unit(self.slot)
    }

    #[inline(always)]
    fn own_mut(&mut self) -> &mut Unit {
        self.field.unit_mut(self.slot)
    }

    /// Where it is.
    #[inline(always)]
    pub fn at(&self) -> Spot {
        self.own().at
    }

    /// The numbers of its kind.
    #[inline(always)]
    pub fn stats(&self) -> &Stats {
        self.field.stats(self.own().kind)
    }

    /// What it has been told to do.
    #[inline(always)]
    pub fn order(&self) -> Order {
        self.own().order
    }

    /// Changes its order, as when it has carried one out.
    pub fn set_order(&mut self, order: Order) {
        let unit = self.own_mut();
        let foe = unit.foe;
        unit.obey(order, unit.spread_px);
        if matches!(order, Order::Idle | Order::AttackMove(_)) && unit.role == Role::Soldier {
            unit.foe = foe;
        }
    }

    /// A place to remember. A new order sets it to where the unit then stands.
    #[inline(always)]
    pub fn post(&self) -> Spot {
        self.own().post
    }

    /// Remembers a place.
    #[inline(always)]
    pub fn set_post(&mut self, post: Spot) {
        self.own_mut().post = post;
    }

    /// True at one stride in `period`, and not at the same one for all units. Use an even period.
    #[inline(always)]
    pub fn every(&self, period: u32) -> bool {
        self.field.strides(self.slot).is_multiple_of(period)
    }

    /// What its player can see.
    pub fn sight(&self) -> Sight<'_> {
        self.field.sight(self.own().owner)
    }

    /// A unit that its player can see or remembers.
    pub fn look(&self, unit: UnitId) -> Option<Seen<'_>> {
        self.sight().unit(unit)
    }

    /// The best enemy in its sight that it can shoot at, or else one that has just shot at it.
    #[inline(always)]
    pub fn foe(&self) -> Option<UnitId> {
        let foe = self.own().foe;
        self.field.get(foe).map(|_| foe)
    }

    /// Whether it can see `target`, and its first gun that can hit that is in range.
    pub fn can_hit(&self, target: UnitId) -> bool {
        let (own, Some(other)) = (self.own(), self.field.get(target)) else { return false };
        let gun = self.stats().guns.iter().find(|gun| gun.attacks.contains(other.category));
        let team = self.field.player(own.owner).team;
        // It goes a little closer than it must, so that a nudge does not put it out of range.
        gun.is_some_and(|gun| other.gap_from(own.at) <= self.field.range_px(own, gun) - 3)
            && team.is_some_and(|team| self.field.fog_of(team).shows(other.at.cell()))
    }

    /// The nearest resource that its team knows of within `reach_px`, or with [`Role::Depot`]
    /// its player's nearest depot. One unit a tick may look, so the outer `None` means ask again.
    pub fn find(&mut self, role: Role, reach_px: i32) -> Option<Option<UnitId>> {
        let (own, kinds) = (self.own(), self.field.common.kinds.with_role(role));
        let (at, owner, team) = (own.at, own.owner, self.field.player(own.owner).own_team());
        if role != Role::Resource
            && self.field.player(owner).has.without(kinds) == self.field.player(owner).has
        {
            return Some(None);
        }
        if core::mem::replace(&mut self.field.common.has_searched, true) {
            return None;
        }
        let (mut best, mut least) = (None, i32::MAX);
        for (slot, unit) in (0..).zip(self.field.index.units.iter()) {
            if unit.role != role || unit.life != Life::Whole {
                continue;
            }
            let is_usable = if role == Role::Resource {
                unit.known_to.meets(team)
            } else {
                unit.owner == owner
            };
            let distance = at.distance(unit.at);
            // Each worker has its own liking, which changes, so that they spread over a field of ore.
            let whim = (u32::from(slot) * 37
                + self.field.strides(self.slot) * 11
                + u32::from(self.slot) * 23)
                & 63;
            let score = distance + if role == Role::Resource { whim as i32 } else { 0 };
            if is_usable && distance <= reach_px && score < least {
                (best, least) = (Some(UnitId { slot, serial: unit.serial }), score);
            }
        }
        Some(best)
    }
}
