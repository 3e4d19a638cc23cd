//! Guns that choose their targets, turn and fire by themselves.

use pockstep::State;

use super::Field;
use crate::hunt::Hunt;
use crate::kind::{Categories, Gun};
use crate::place::{CELL_PX, Heading};
use crate::unit::{Order, Turret, Unit, UnitId};

/// A gun fires when it points this near to its target, in 256ths of a turn.
const ON_TARGET: u8 = 10;

impl Field<'_> {
    /// Keeps an armed unit's foe: the enemy that it was told to attack, or else the best in sight.
    pub(super) fn mind_foe(&mut self, slot: u16) {
        let unit = self.unit(slot);
        if !unit.is_armed || matches!(unit.order, Order::Gather(_)) {
            return;
        }
        let has_lost_it = unit.foe != UnitId::BLANK && self.get(unit.foe).is_none();
        // It looks round at every fourth stride, or every eighth while it is shooting.
        let pause = if unit.turrets[0].target == UnitId::BLANK { 3 } else { 7 };
        if let Order::Attack(target) = unit.order {
            self.unit_mut(slot).foe = target;
        } else if has_lost_it || self.strides(slot) & pause == 0 {
            let stats = self.stats(unit.kind);
            let (mut attacks, mut strong) = (Categories(0), Categories(0));
            for gun in &stats.guns {
                (attacks.0, strong.0) = (attacks.0 | gun.attacks.0, strong.0 | gun.strong.0);
            }
            let sight_px = i32::from(stats.sight_cells) * CELL_PX;
            let range_px = sight_px.max(stats.guns.first().map_or(0, |gun| gun.range_px.into()));
            let found = self.hunt(unit, range_px, attacks, strong);
            // One that is being shot at from the dark keeps after the shooter.
            let is_under_fire = (self.common.now.0 as u16).wrapping_sub(unit.hurt_at) < 180;
            if found != UnitId::BLANK || has_lost_it || !is_under_fire {
                self.unit_mut(slot).foe = found;
            }
        }
    }

    fn hunt(&self, unit: &Unit, range_px: i32, attacks: Categories, strong: Categories) -> UnitId {
        let player = self.player(unit.owner);
        let Some(team) = player.team else { return UnitId::BLANK };
        let hunt = Hunt {
            from: unit.at,
            range_px,
            teams: player.enemy_teams(),
            attacks,
            strong,
            is_for_wounded: false,
        };
        self.index.view().hunt(&hunt, &self.fog_of(team))
    }

    /// How far `gun` shoots on this unit, with upgrades.
    #[inline(always)]
    pub(crate) fn range_px(&self, unit: &Unit, gun: &Gun) -> i32 {
        i32::from(gun.range_px) + i32::from(self.player(unit.owner).boost(unit.category).range_px)
    }

    /// The way from `unit` to `target`, if its gun could shoot at that now.
    fn bearing(&self, unit: &Unit, gun: &Gun, target: UnitId) -> Option<Heading> {
        let (other, player) = (self.get(target)?, self.player(unit.owner));
        let can_shoot = gun.attacks.contains(other.category)
            && other.target_team.meets(player.enemy_teams())
            && other.gap_from(unit.at) <= self.range_px(unit, gun)
            && self.fog_of(player.team?).shows(other.at.cell());
        can_shoot.then(|| Heading::of(other.at - unit.at))
    }

    /// A gun's target: its unit's foe if it can, or its own last one, or the best in its range.
    fn choose(&self, slot: u16, gun: &Gun, last: UnitId) -> Option<(UnitId, Heading)> {
        let unit = self.unit(slot);
        let aim_at = |target| Some((target, self.bearing(unit, gun, target)?));
        if unit.foe == UnitId::BLANK {
            return None;
        }
        let is_ordered = matches!(unit.order, Order::Attack(_));
        let (first, second) = if is_ordered { (unit.foe, last) } else { (last, unit.foe) };
        aim_at(first).or_else(|| aim_at(second)).or_else(|| {
            // A lone gun's best target is its unit's foe, unless the player has chosen that.
            let is_its_turn =
                self.strides(slot) % 4 == 2 && (is_ordered || self.stats(unit.kind).guns.len() > 1);
            let range_px = self.range_px(unit, gun);
            aim_at(is_its_turn.then(|| self.hunt(unit, range_px, gun.attacks, gun.strong))?)
        })
    }

    #[inline(never)]
    pub(super) fn work_guns(&mut self, slot: u16) {
        let kind = self.unit(slot).kind;
        for number in 0..self.stats(kind).guns.len() {
            let (stats, unit) = (self.stats(kind), self.unit(slot));
            let (gun, Turret { target, aim, reload_strides }) =
                (&stats.guns[number], unit.turrets[number]);
            // Early in reloading, a gun that has a target follows it only at every other stride.
            if reload_strides > 2
                && reload_strides % 2 == 1
                && target != UnitId::BLANK
                && !unit.is_going
            {
                self.unit_mut(slot).turrets[number].reload_strides -= 1;
                continue;
            }
            let choice = self.choose(slot, gun, target);

            let (heading, aim) = match (gun.turn, choice) {
                // A hull that has nowhere to go turns for a gun that cannot.
                (0, Some((_, bearing))) if !unit.is_going && number == 0 => {
                    let heading = unit.heading.approach(bearing, stats.turn);
                    (heading, heading)
                }
                (0, _) => (unit.heading, unit.heading),
                (turn, Some((_, bearing))) => (unit.heading, aim.approach(bearing, turn)),
                (turn, None) => (unit.heading, aim.approach(unit.heading, turn / 2)),
            };
            let target = choice.map_or(UnitId::BLANK, |(target, _)| target);
            let fires =
                reload_strides <= 1 && choice.is_some_and(|(_, way)| aim.gap(way) <= ON_TARGET);
            let reload_strides =
                if fires { gun.reload_strides } else { reload_strides.saturating_sub(1) };
            let unit = self.unit_mut(slot);
            (unit.heading, unit.turrets[number]) =
                (heading, Turret { target, aim, reload_strides });
            if fires {
                self.fire(slot, number as u8, target);
            }
        }
    }
}
