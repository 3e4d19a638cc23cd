//! Bullets in the air, and what they do when they land.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::Field;
use crate::event::Happening;
use crate::index::MAX_RADIUS_PX;
use crate::kind::{Flight, Gun, Kind};
use crate::place::{FINE, Heading, Offset, Spot};
use crate::player::{Owner, Signal};
use crate::unit::{Order, Unit, UnitId};

/// How long a beam shows.
const BEAM_TICKS: u8 = 6;
/// How long a player must have gone unhurt for a hit to raise the alarm.
const QUIET_TICKS: u32 = 600;
/// How many units one splash can hurt.
const MAX_SPLASHED: usize = 16;

/// A bullet. It is not moved at each tick: it counts down, and its place is worked out to draw it.
#[derive(Clone, Copy, Debug, State)]
pub struct Bullet {
    pub(crate) ticks_left: u8,
    pub(crate) ticks: u8,
    /// The kind that fired it.
    pub kind: Kind,
    /// Which of that kind's guns.
    pub gun: u8,
    /// Where it left the gun.
    pub from: Spot,
    /// Where its target was then, or is expected to be.
    pub to: Spot,
    pub(crate) target: UnitId,
    shooter: UnitId,
    /// Whose it is.
    pub owner: Owner,
    damage: u8,
}

impl Bullet {
    /// How much of its way it has flown, in 256ths.
    pub fn flown(&self) -> i32 {
        const SHARES: [u16; 256] = {
            let (mut shares, mut ticks) = ([0; 256], 1);
            while ticks < 256 {
                shares[ticks] = (0xFFFF / ticks) as u16;
                ticks += 1;
            }
            shares
        };
        (i32::from(self.ticks.saturating_sub(self.ticks_left))
            * i32::from(SHARES[usize::from(self.ticks)]))
            >> 8
    }

    /// The way that it points.
    pub fn heading(&self) -> Heading {
        Heading::of(self.to - self.from)
    }
}

impl Field<'_> {
    #[inline(never)]
    pub(super) fn fire(&mut self, slot: u16, number: u8, target: UnitId) {
        let unit = self.unit(slot);
        let (gun, Some(other)) =
            (&self.stats(unit.kind).guns[usize::from(number)], self.get(target))
        else {
            return;
        };
        let (from, to) = (unit.at + unit.mount(gun), other.at);
        let ticks = match gun.flight {
            Flight::Beam => BEAM_TICKS,
            _ => ((to - from).length() as u32 / u32::from(gun.bullet_speed.max(1))).clamp(2, 255)
                as u8,
        };
        let damage = gun.damage.saturating_add(self.player(unit.owner).boost(unit.category).damage);
        let (kind, owner, shooter) = (unit.kind, unit.owner, self.id(slot));
        let bullet = Bullet {
            ticks_left: ticks,
            ticks,
            kind,
            gun: number,
            from,
            to,
            target,
            shooter,
            owner,
            damage,
        };
        self.tell(Happening::Shot(number), kind, owner, from);
        // With no room in the air it lands at once, so that a large battle loses no damage.
        if self.bullets.push(bullet).is_err() {
            self.land(&bullet);
        }
    }

    pub(super) fn fly_bullets(&mut self) {
        let mut place = 0;
        while let Some(bullet) = self.bullets.get_mut(place) {
            if bullet.ticks_left > 1 {
                bullet.ticks_left -= 1;
                place += 1;
            } else {
                let bullet = self.bullets.swap_remove(place);
                self.land(&bullet);
            }
        }
    }

    fn land(&mut self, bullet: &Bullet) {
        let Some(&gun) = self.stats(bullet.kind).guns.get(usize::from(bullet.gun)) else { return };
        let target = self.get(bullet.target);
        let at = target.filter(|_| gun.flight != Flight::Shell).map_or(bullet.to, |unit| unit.at);
        let is_direct = target.is_some_and(|unit| unit.gap_from(at) <= 0);
        // A burst in the air does not reach the ground, nor one on the ground the air.
        let is_in_air = target.is_some_and(Unit::flies);
        self.tell(Happening::Landed(bullet.gun), bullet.kind, bullet.owner, at);
        if is_direct {
            self.hurt(bullet.target.slot, bullet, &gun, bullet.damage);
        }
        if gun.splash_px == 0 {
            return;
        }
        let (enemies, mut splashed) =
            (self.player(bullet.owner).enemy_teams(), Vec::<u16, MAX_SPLASHED>::new());
        let reach = (i32::from(gun.splash_px) + MAX_RADIUS_PX) * FINE;
        self.index.view().around(at, Offset { x: reach, y: reach }, enemies, |slot, unit| {
            if unit.target_team.meets(enemies)
                && unit.flies() == is_in_air
                && unit.gap_from(at) <= i32::from(gun.splash_px)
                && gun.attacks.contains(unit.category)
                && !(is_direct && slot == bullet.target.slot)
            {
                _ = splashed.push(slot);
            }
        });
        for slot in splashed {
            self.hurt(slot, bullet, &gun, bullet.damage / 2);
        }
    }

    fn hurt(&mut self, slot: u16, bullet: &Bullet, gun: &Gun, damage: u8) {
        let Unit { kind, owner, category, at, .. } = *self.unit(slot);
        let (stats, now) = (self.stats(kind), self.common.now);
        let armour = u16::from(stats.armour) + u16::from(self.player(owner).boost(category).armour);
        let damage =
            (u16::from(damage) << u8::from(gun.strong.contains(category))).saturating_sub(armour);
        let can_answer = self.get(bullet.shooter).is_some_and(|shooter| {
            stats.guns.iter().any(|gun| gun.attacks.contains(shooter.category))
        });

        let last = self.player_mut(owner).alarm.replace(Signal { at, time: now });
        if last.is_none_or(|last| now.0 - last.time.0 > QUIET_TICKS) {
            self.tell(Happening::Alarm, kind, owner, at);
        }
        let unit = self.unit_mut(slot);
        (unit.health, unit.hurt_at) =
            (unit.health.saturating_sub(damage.max(1)), (now.0 as u16).max(1));
        if can_answer && unit.foe == UnitId::BLANK && !matches!(unit.order, Order::Gather(_)) {
            unit.foe = bullet.shooter;
        }
        if unit.health == 0 {
            let lost = &mut self.player_mut(owner).tally.lost;
            *lost = lost.saturating_add(1);
            let destroyed = &mut self.player_mut(bullet.owner).tally.destroyed;
            *destroyed = destroyed.saturating_add(1);
            self.destroy(slot);
        }
    }

    pub(crate) fn destroy(&mut self, slot: u16) {
        let Unit { kind, owner, at, .. } = *self.unit(slot);
        self.tell(Happening::Gone, kind, owner, at);
        self.remove(slot, true);
    }
}

impl Unit {
    /// From its middle to where `gun` is mounted.
    #[inline(always)]
    pub(crate) fn mount(&self, gun: &Gun) -> Offset {
        match gun.mount.map(|pixels| i32::from(pixels) * FINE) {
            [0, 0] => Offset::ZERO,
            [x, y] if !self.role.is_mobile() => Offset { x, y },
            [x, y] => self.heading.times(x) + Heading(self.heading.0.wrapping_add(64)).times(y),
        }
    }
}
