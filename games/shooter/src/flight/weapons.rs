//! The ships' guns, and their shots.

use pockstep::prelude::*;

use super::craft::Craft;
use super::{Effects, is_near_screen};
use crate::art;

const SEEK_EVERY_TICKS: u8 = 4;

/// A file in `content/weapons/`.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Weapon {
    /// Its frame of `weapon_icon.png`.
    pub(super) icon: u8,
    sound: SoundId,
    /// Whether its shots go through enemies and armour. A boss still stops them.
    #[table(optional)]
    pierces: bool,
    /// How far its shots turn toward an enemy in a tick.
    #[table(optional, range = 0..=20)]
    seek: Angle,
    #[table(range = 1..=12)]
    speed: Fx,
    /// Weakest first.
    pub(super) level: List<Level, 3>,
}

#[derive(Table)]
#[repr(C)]
pub(super) struct Level {
    #[table(range = 2..=120)]
    reload: Ticks,
    barrels: List<Barrel, 5>,
}

#[derive(Table)]
#[repr(C)]
struct Barrel {
    sprite: SpriteId,
    #[table(range = 1..=100)]
    damage: u8,
    #[table(range = -32..=32)]
    from: Vec2,
    /// Focusing makes it a quarter of this.
    #[table(optional, range = -90..=90)]
    slant: Angle,
    /// Half the size of what hits.
    #[table(range = 1..=32)]
    reach: [u8; 2],
}

#[derive(State)]
pub(super) struct Gun {
    pub(super) weapon: TableId<Weapon>,
    /// From 0.
    pub(super) level: u8,
    pub(super) has_fired: bool,
    reload: Ticks,
    since_shot: Ticks,
}

impl Gun {
    pub(super) fn new(weapon: TableId<Weapon>) -> Self {
        Self { weapon, ..Self::BLANK }
    }

    /// Raises its level, and tells whether there was one to rise to.
    pub(super) fn strengthen(&mut self, content: &Pack) -> bool {
        let can_rise = usize::from(self.level) + 1 < content.table(self.weapon).level.len();
        self.level += u8::from(can_rise);
        can_rise
    }

    pub(super) fn weaken(&mut self) {
        self.level = self.level.saturating_sub(1);
    }

    pub(super) fn cool(&mut self) {
        self.reload.count_down();
        self.since_shot.count_up();
    }

    /// Fires from `at`, if it has reloaded.
    pub(super) fn fire(&mut self, tick: &mut Tick, at: Vec2, is_focused: bool, shots: &mut Shots) {
        if self.reload > Ticks::ZERO {
            return;
        }
        let weapon = tick.content().table(self.weapon);
        let Some(level) = weapon.level.iter().take(usize::from(self.level) + 1).last() else {
            return;
        };
        for &Barrel { sprite, damage, from, slant, reach } in level.barrels.iter() {
            let heading = if is_focused { Angle((slant.0 as i16 >> 2) as u16) } else { slant };
            _ = shots.0.insert(Shot {
                at: Total::new(at + from),
                velocity: heading.direction() * weapon.speed,
                speed: weapon.speed,
                heading,
                seek: weapon.seek,
                pierces: weapon.pierces,
                sprite,
                damage,
                reach,
                ..Shot::BLANK
            });
        }
        (self.reload, self.since_shot, self.has_fired) = (level.reload, Ticks::ZERO, true);
        tick.play(weapon.sound).priority(40).at(at);
    }

    pub(super) fn draw(&self, frame: &mut Frame, at: Vec2) {
        if self.has_fired && self.since_shot < frame.content().duration(art::MUZZLE) {
            frame.sprite(art::MUZZLE, at + Vec2::px(18, 0)).animate_once(self.since_shot);
        }
    }
}

/// What has become of a shot at this tick. If it meets several things, the last of these counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, State)]
enum Fate {
    Flying,
    Pierced,
    Blocked,
    Landed,
}

#[derive(State)]
pub(super) struct Shot {
    pub(super) at: Total<Vec2>,
    pub(super) velocity: Vec2,
    pub(super) damage: u8,
    fate: Latch<Fate>,
    /// The serial of the craft that it is passing through, which it hurts only once.
    inside: Latch<u8>,
    speed: Fx,
    heading: Angle,
    seek: Angle,
    age_ticks: u8,
    pierces: bool,
    sprite: SpriteId,
    reach: [u8; 2],
}

impl Shot {
    #[inline(always)]
    pub(super) fn bounds(&self) -> Rect {
        Rect::new(self.at.get(), Vec2::px(self.reach[0].into(), self.reach[1].into()))
    }

    /// For a rule: it has touched an enemy.
    pub(super) fn strike(&self, craft: &Craft) {
        if !self.pierces {
            self.stop_at(craft, true);
        } else if self.inside.get() != craft.serial {
            craft.wound(self.damage);
            self.inside.set(craft.serial);
            self.fate.set(Fate::Pierced);
        }
    }

    /// For a rule: it has touched something that it cannot pass.
    pub(super) fn stop_at(&self, craft: &Craft, can_hurt: bool) {
        if can_hurt && (self.pierces || !craft.is_armoured) {
            craft.wound(self.damage);
            self.fate.set(Fate::Landed);
        } else {
            self.fate.set(Fate::Blocked);
        }
    }
}

#[derive(State)]
pub(super) struct Shots(pub(super) Pool<Shot, 40>);

impl Shots {
    /// Turns each seeker toward the nearest of `quarry` that is ahead of it.
    pub(super) fn seek(&mut self, quarry: impl Iterator<Item = Vec2> + Clone) {
        for shot in self.0.iter_mut().filter(|shot| shot.seek != Angle::RIGHT) {
            shot.age_ticks = shot.age_ticks.wrapping_add(1);
            if !shot.age_ticks.is_multiple_of(SEEK_EVERY_TICKS) {
                continue;
            }
            let at = shot.at.get();
            let ahead = quarry.clone().filter(|it| it.x > at.x && it.x < Fx::int(WIDTH));
            let gap = ahead.map(|it| it - at).min_by_key(|gap| gap.x + gap.y.abs());
            let goal = gap.map_or(Angle::RIGHT, Vec2::angle);
            shot.heading = shot.heading.approach(goal, shot.seek * SEEK_EVERY_TICKS.into());
            shot.velocity = shot.heading.direction() * shot.speed;
        }
    }

    pub(super) fn take_toll(&mut self, tick: &mut Tick, effects: &mut Effects) {
        let mut loudest = (Fate::Flying, Vec2::ZERO);
        self.0.retain(|shot| {
            let (fate, at) = (shot.fate.get(), shot.at.get());
            if fate == Fate::Flying {
                return is_near_screen(at, 4);
            }
            let tip = Vec2::new(shot.bounds().max.x, at.y) - shot.velocity;
            effects.burst(tick, if fate == Fate::Blocked { art::GLANCE } else { art::IMPACT }, tip);
            (loudest, shot.fate) =
                (if fate > loudest.0 { (fate, tip) } else { loudest }, Latch::BLANK);
            fate == Fate::Pierced
        });
        match loudest {
            (Fate::Flying, _) => {}
            (Fate::Blocked, at) => _ = tick.play(art::SHIELD_PING).priority(50).at(at),
            (_, at) => _ = tick.play(art::HIT).priority(50).at(at),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        for shot in self.0.iter() {
            frame.sprite(shot.sprite, shot.at.get()).animate(clock);
        }
    }
}
