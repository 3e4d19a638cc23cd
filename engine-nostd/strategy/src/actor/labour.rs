//! A worker's strokes: mining, delivering, building and repairing.

use pockstep::State;

use super::Actor;
use crate::event::Happening;
use crate::kind::Role;
use crate::place::Heading;
use crate::unit::{Life, Unit, UnitId};

/// How near a worker's edge must be to what it works on.
const REACH_PX: i32 = 5;

/// How a stroke of work went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labour {
    /// The worker is not beside the thing.
    TooFar,
    /// There is more to do.
    Busy,
    /// Others have all the places at this resource.
    Crowded,
    /// It is done.
    Done,
    /// The thing is gone, or is not for this.
    Impossible,
}

impl Actor<'_, '_> {
    /// Whether it carries ore.
    #[inline(always)]
    pub fn is_loaded(&self) -> bool {
        self.own().load > 0
    }

    /// Mines `resource` for a stride. It is done when the worker is loaded.
    pub fn mine(&mut self, resource: UnitId) -> Labour {
        if let Err(why) = self.reach(resource, |unit| unit.role == Role::Resource) {
            return why;
        }
        let (own, stats, seam) = (self.own(), self.stats(), self.field.unit(resource.slot));
        let (strides, boost) =
            (stats.work_strides, self.field.player(own.owner).boost(own.category).ore);
        let load = seam.health.min(stats.ore.saturating_add(boost).into());
        if seam.load >= self.field.stats(seam.kind).ore {
            return Labour::Crowded;
        }
        self.field.unit_mut(resource.slot).load += 1;
        let own = self.own_mut();
        (own.progress, own.is_working) = (own.progress + 1, true);
        if own.progress < u16::from(strides) {
            return Labour::Busy;
        }
        (own.progress, own.load, own.foe) = (0, load as u8, UnitId::BLANK);
        let seam = self.field.unit_mut(resource.slot);
        seam.health -= load;
        if seam.health == 0 {
            self.field.destroy(resource.slot);
        }
        Labour::Done
    }

    /// Takes its load toward the nearest depot, and hands it in there.
    pub fn deliver(&mut self) -> Labour {
        let Unit { owner, kind, at, load, foe: mut depot, .. } = *self.own();
        let is_depot = |unit: &Unit| unit.role == Role::Depot && unit.owner == owner;
        if !self.field.get(depot).is_some_and(is_depot) {
            depot = match self.find(Role::Depot, i32::MAX) {
                Some(Some(depot)) => depot,
                Some(None) => return Labour::Impossible,
                None => return Labour::Busy,
            };
            self.own_mut().foe = depot;
        }
        if self.reach(depot, is_depot).is_err() {
            self.approach(depot);
            return Labour::Busy;
        }
        let own = self.own_mut();
        (own.load, own.foe) = (0, UnitId::BLANK);
        self.field.player_mut(owner).earn(load.into());
        self.field.tell(Happening::Delivered, kind, owner, at);
        Labour::Done
    }

    /// Builds or repairs one of its team's buildings for a stride. Repairs are free, and go at half
    /// the speed of building.
    pub fn work_on(&mut self, building: UnitId) -> Labour {
        let team = self.field.player(self.own().owner).own_team();
        if let Err(why) =
            self.reach(building, |unit| unit.role.is_building() && unit.target_team.meets(team))
        {
            return why;
        }
        self.own_mut().is_working = true;
        let Unit { kind, owner, at, life, .. } = *self.field.unit(building.slot);
        let (whole, strides) =
            (self.field.stats(kind).health, self.field.stats(kind).build_strides.max(1));
        let gain = whole.div_ceil(strides);
        let unit = self.field.unit_mut(building.slot);
        if life == Life::Whole {
            unit.health = whole.min(unit.health.saturating_add(gain.div_ceil(2)));
            return if unit.health == whole { Labour::Done } else { Labour::Busy };
        }
        (unit.health, unit.progress) =
            (whole.min(unit.health.saturating_add(gain)), unit.progress + 1);
        if unit.progress < strides {
            return Labour::Busy;
        }
        (unit.life, unit.progress) = (Life::Whole, 0);
        self.field.player_mut(owner).count_in(kind, 1);
        self.field.finish(kind, owner, at);
        Labour::Done
    }

    /// Turns to `other`, if that suits and is within reach.
    fn reach(&mut self, other: UnitId, suits: impl Fn(&Unit) -> bool) -> Result<(), Labour> {
        let at = self.field.get(other).filter(|unit| suits(unit)).ok_or(Labour::Impossible)?.at;
        if !self.is_beside(other, REACH_PX) {
            return Err(Labour::TooFar);
        }
        let (turn, own) = (self.stats().turn, self.own_mut());
        own.heading = own.heading.approach(Heading::of(at - own.at), turn);
        Ok(())
    }
}
