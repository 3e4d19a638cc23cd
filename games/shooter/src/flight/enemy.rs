//! Enemy ships, which close in on the player, and meteors, which tumble straight on.

use pockstep::particles::Emitter;
use pockstep::prelude::*;

use super::bullets::{Bullets, Trigger, Volley};
use super::{Effects, is_near_screen};

/// Enemies start this far off screen, and are forgotten once they are further.
pub(super) const WINGS_PX: i32 = 20;
/// Finding a direction is slow, so it is done this seldom.
const STEER_EVERY_TICKS: u32 = 8;

/// A kind of enemy: a file in `content/enemies/`.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Breed {
    sprite: SpriteId,
    /// At the start of a flight. It grows as time passes.
    #[table(range = 1..=1000)]
    pub(super) health: u16,
    #[table(range = 1..=32)]
    pub(super) radius: Fx,
    #[table(range = 0..=6)]
    pub(super) speed: Fx,
    /// How far it turns toward the player in a tick. A meteor does not.
    #[table(optional, range = 0..=20)]
    pub(super) turn: Angle,
    /// How far from straight ahead it will fly to reach the player.
    #[table(optional, range = 0..=80)]
    veer: Angle,
    /// How far its picture turns in a tick.
    #[table(optional, range = -20..=20)]
    spin: Angle,
    #[table(range = 0..=1000)]
    pub(super) ram_damage: u16,
    pub(super) score: u32,
    #[table(optional)]
    gun: Volley,
    #[table(optional)]
    trail: TableId<Emitter>,
    pub(super) death: TableId<Emitter>,
    pub(super) death_sound: SoundId,
    /// What it breaks into when it is shot.
    #[table(optional)]
    pub(super) fragments: List<Fragment, 4>,
}

#[derive(Table)]
#[repr(C)]
pub(super) struct Fragment {
    pub(super) breed: TableId<Breed>,
    pub(super) heading: Angle,
}

#[derive(State)]
pub(crate) struct Enemy {
    pub(crate) at: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) radius: Fx,
    pub(super) breed: TableId<Breed>,
    pub(super) health: u16,
    pub(super) flash: Ticks,
    heading: Angle,
    trigger: Trigger,
    age: Ticks,
}

impl Enemy {
    /// An enemy whose health is its breed's times `toughness`.
    pub(super) fn new(
        content: &Pack,
        breed: TableId<Breed>,
        at: Vec2,
        heading: Angle,
        toughness: Fx,
    ) -> Self {
        let rules = content.table(breed);
        Self {
            at,
            velocity: heading.direction() * rules.speed,
            radius: rules.radius,
            breed,
            health: (toughness * i32::from(rules.health)).floor() as u16,
            heading,
            trigger: Trigger::after(Ticks(rules.gun.reload.0 / 2)),
            ..Self::BLANK
        }
    }

    pub(super) fn body(&self) -> Circle {
        Circle::new(self.at, self.radius)
    }

    /// Moves and fires, and tells whether it is still in play.
    pub(super) fn update(
        &mut self,
        tick: &mut Tick,
        target: Option<Vec2>,
        bullets: &mut Bullets,
        effects: &mut Effects,
    ) -> bool {
        let rules = tick.content().table(self.breed);
        self.age.count_up();
        self.flash.count_down();
        self.at += self.velocity;
        if self.age.every(STEER_EVERY_TICKS) {
            effects.particles.emit(tick, rules.trail, self.at + Vec2::new(self.radius, Fx::ZERO));
        }
        // Once past the player it has missed, and flies on.
        if let Some(target) = target.filter(|target| target.x < self.at.x) {
            if self.age.every(STEER_EVERY_TICKS) && rules.turn != Angle::RIGHT {
                let goal = Angle::LEFT.approach((target - self.at).angle(), rules.veer);
                self.heading = self.heading.approach(goal, rules.turn * STEER_EVERY_TICKS as i32);
                self.velocity = self.heading.direction() * rules.speed;
            }
            if rules.gun.count > 0 {
                bullets.fire(tick, &rules.gun, &mut self.trigger, self.at, target);
            }
        }
        is_near_screen(self.at, WINGS_PX + 1)
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let rules = frame.content().table(self.breed);
        let sprite = frame.sprite(rules.sprite, self.at).animate(self.age);
        let sprite = sprite.flash(self.flash > Ticks::ZERO);
        if rules.spin != Angle::RIGHT {
            sprite.rotate(rules.spin * self.age.0 as i32);
        }
    }
}
