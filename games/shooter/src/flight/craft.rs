//! The body of an enemy or a boss: what a pattern flies, and what shots hit.

use pockstep::prelude::*;

use super::is_within;

/// Under steady fire it would otherwise be white more often than not.
const BETWEEN_FLASHES: Ticks = Ticks(16);
const FLASH_TIME: Ticks = Ticks(2);

/// What decides a craft's velocity.
#[derive(Clone, Copy, PartialEq, Eq, State)]
pub(super) enum Course {
    /// Whatever its table says: an enemy closes in or sways, and a boss roams.
    Own,
    /// Nothing changes it.
    Straight,
    /// To a place, where it stops.
    Glide(Vec2),
    /// Round the boss, at this distance.
    Orbit(Fx),
}

#[derive(State)]
pub(crate) struct Craft {
    pub(super) at: Total<Vec2>,
    pub(crate) velocity: Vec2,
    pub(super) health: Total<i16>,
    /// Its age when it last began to flash.
    flashed_at: Latch<Ticks>,
    pub(super) age: Ticks,
    pub(super) course: Course,
    pub(super) heading: Angle,
    /// Tells it from the others, for its beams and for shots that pierce. Never 0.
    pub(super) serial: u8,
    /// Whether only piercing shots and bombs hurt it.
    pub(super) is_armoured: bool,
    pub(super) look: SpriteId,
    /// Where its shots start, from its middle.
    pub(super) muzzle: Vec2,
    /// The place that it has taken aim at.
    pub(super) mark: Option<Vec2>,
    /// It holds still for this long, because it has a beam on.
    pub(super) rooted: Ticks,
}

impl Craft {
    /// One whose health is `health` times `toughness`.
    pub(super) fn new(serial: u8, look: SpriteId, at: Vec2, health: u16, toughness: Fx) -> Self {
        let health = ((toughness >> 2) * i32::from(health)).to_bits() >> 14;
        let health = Total::new(health.clamp(1, i16::MAX.into()) as i16);
        Self { at: Total::new(at), health, serial, look, heading: Angle::LEFT, ..Self::BLANK }
    }

    #[inline(always)]
    pub(crate) fn at(&self) -> Vec2 {
        self.at.get()
    }

    #[inline(always)]
    pub(super) fn is_dead(&self) -> bool {
        self.health.get() <= 0
    }

    #[inline(always)]
    pub(super) fn is_flashing(&self) -> bool {
        self.age < self.flashed_at.get() + FLASH_TIME
    }

    /// For a rule: takes `damage` from its health.
    pub(super) fn wound(&self, damage: u8) {
        if !self.is_dead() {
            self.health.add(-i16::from(damage));
        }
        if self.age >= self.flashed_at.get() + BETWEEN_FLASHES {
            self.flashed_at.set(self.age);
        }
    }

    pub(super) fn fly(&mut self, heading: Angle, speed: Fx) {
        (self.heading, self.velocity) = (heading, heading.direction() * speed);
    }

    /// Starts a tick, and follows its course. Tells whether it is left to steer in its own way.
    #[inline]
    pub(super) fn follow_course(&mut self, boss: Option<Vec2>) -> bool {
        self.age.count_up();
        if self.rooted > Ticks::ZERO {
            self.rooted.count_down();
            self.velocity = Vec2::ZERO;
            return false;
        }
        match (self.course, boss) {
            (Course::Own, _) => return true,
            (Course::Glide(goal), _) if is_within(goal, self.at(), Fx::HALF) => {
                (self.course, self.velocity) = (Course::Straight, Vec2::ZERO);
            }
            (Course::Glide(goal), _) => {
                let most = Vec2::px(2, 2);
                self.velocity = ((goal - self.at()) >> 3).clamp(-most, most);
            }
            (Course::Orbit(radius), Some(boss)) => {
                self.heading += Angle(320);
                self.velocity = (boss + self.heading.direction() * radius - self.at()) >> 2;
            }
            (Course::Straight | Course::Orbit(_), _) => {}
        }
        false
    }
}
