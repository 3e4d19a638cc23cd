//! What a script in `content/patterns/` can make an enemy or a boss do.

use pockstep::prelude::*;

use super::craft::{Course, Craft};
use super::enemy::Fleet;
use super::hazards::Ammo;
use super::{Breed, is_near_screen};
use crate::art;

/// Nothing fires from nearer than this, so that there is always time to dodge.
const POINT_BLANK: Fx = Fx::int(40);

/// One craft, while its pattern runs.
pub(crate) struct Gunner<'a> {
    pub(super) craft: &'a mut Craft,
    pub(super) fleet: &'a mut Fleet,
}

#[pockstep::commands]
impl Gunner<'_> {
    /// Fires `count` shots, `gap` apart, with the middle one toward `way`.
    fn fan(
        &mut self,
        tick: &mut Tick,
        ammo: TableId<Ammo>,
        count: u8,
        gap: Angle,
        way: Angle,
        speed: Fx,
    ) {
        let from = self.muzzle_place();
        if is_near_screen(from, -4) && !self.fleet.targets.any_within(from, POINT_BLANK) {
            let width = u32::from(gap.0) * u32::from(count.saturating_sub(1));
            let first = way - Angle((width / 2) as u16);
            let ways = (0..count).map(|index| first + gap * index.into());
            self.fleet.hazards.fire(tick, ammo, from, ways, speed * self.fleet.heat.shot_speed);
        }
    }

    /// Fires one shot.
    fn fire(&mut self, tick: &mut Tick, ammo: TableId<Ammo>, way: Angle, speed: Fx) {
        self.fan(tick, ammo, 1, Angle::RIGHT, way, speed);
    }

    /// Fires `count` shots all round. If `count` is odd, one of them goes toward `way`.
    fn ring(&mut self, tick: &mut Tick, ammo: TableId<Ammo>, count: u8, way: Angle, speed: Fx) {
        let gap = Angle((0x1_0000 / u32::from(count.max(1))) as u16);
        self.fan(tick, ammo, count, gap, way, speed);
    }

    /// Shows where a laser will go, and then fires it to the left. The craft holds still for it.
    fn beam(&mut self, tick: &mut Tick, damage: u8, time: Ticks) {
        let (from, owner) = (self.muzzle_place(), self.craft.serial);
        if is_near_screen(from, -4)
            && let Some(whole_time) = self.fleet.hazards.light_beam(owner, from, damage, time)
        {
            self.craft.rooted = self.craft.rooted.max(whole_time);
            tick.play(art::LASER_CHARGE).priority(150).at(from);
        }
    }

    /// Sends out another enemy.
    fn launch(&mut self, breed: TableId<Breed>, way: Angle) {
        if is_near_screen(self.craft.at(), -4) {
            self.fleet.launch(breed, self.muzzle_place(), way);
        }
    }

    /// Moves the place that shots, beams and launches start from, away from the craft's middle.
    fn muzzle(&mut self, x: Fx, y: Fx) {
        self.craft.muzzle = Vec2::new(x, y);
    }

    /// Shows a sight on the nearest ship. `aim` points there until `unmark`.
    fn mark(&mut self) {
        self.craft.mark = self.fleet.targets.nearest(self.craft.at());
    }

    fn unmark(&mut self) {
        self.craft.mark = None;
    }

    /// Flies in a straight line.
    fn fly(&mut self, way: Angle, speed: Fx) {
        self.craft.course = Course::Straight;
        self.craft.fly(way, speed);
    }

    /// Flies to a place, and stops there.
    fn glide(&mut self, x: Fx, y: Fx) {
        self.craft.course = Course::Glide(Vec2::new(x, y));
    }

    /// Circles the boss.
    fn orbit(&mut self, radius: Fx) {
        self.craft.course = Course::Orbit(radius);
    }

    /// Goes back to moving as its table says.
    fn roam(&mut self) {
        self.craft.course = Course::Own;
    }

    /// While this is on, only lances and bombs hurt it.
    fn armour(&mut self, is_on: bool) {
        self.craft.is_armoured = is_on;
    }

    fn look(&mut self, sprite: SpriteId) {
        self.craft.look = sprite;
    }

    fn play(&mut self, tick: &mut Tick, sound: SoundId) {
        tick.play(sound).priority(150).at(self.craft.at());
    }

    /// Leaves the sky at once, and scores nothing.
    fn vanish(&mut self) {
        self.craft.at = Total::new(Vec2::px(-WIDTH, 0));
    }

    /// The way from the muzzle to the mark, or else to the nearest ship.
    fn aim(&self) -> Angle {
        let from = self.muzzle_place();
        let target = self.craft.mark.or_else(|| self.fleet.targets.nearest(from));
        target.map_or(Angle::LEFT, |target| (target - from).angle())
    }

    fn x(&self) -> Fx {
        self.craft.at().x
    }

    fn y(&self) -> Fx {
        self.craft.at().y
    }

    /// How far down the nearest ship is.
    fn ship_y(&self) -> Fx {
        self.fleet.targets.nearest(self.craft.at()).unwrap_or(self.craft.at()).y
    }

    /// How hard the game is now: see `difficulty.toml`.
    fn heat(&self) -> Fx {
        self.fleet.heat.level
    }

    /// A time between volleys, shortened by the heat.
    fn reload(&self, time: Ticks) -> Ticks {
        self.fleet.heat.reload_time(time)
    }
}

impl Gunner<'_> {
    fn muzzle_place(&self) -> Vec2 {
        self.craft.at() + self.craft.muzzle
    }
}
