//! Enemies. Each is of a breed in `content/enemies/`, which may name a pattern for it to follow.

use pockstep::heapless::Vec;
use pockstep::particles::Emitter;
use pockstep::prelude::*;

use super::craft::Craft;
use super::hazards::Hazards;
use super::sky::MAX_ENEMIES;
use super::targets::Targets;
use super::{Effects, Event, Gift, Gunner, Heat, is_near_screen};
use crate::art;

/// Enemies start this far off screen, and are forgotten once they are further.
pub(super) const WINGS_PX: i32 = 24;
/// Finding a direction is slow, so it is done this seldom.
const STEER_EVERY_TICKS: u32 = 8;

/// A kind of enemy.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Breed {
    sprite: SpriteId,
    /// Before the difficulty multiplies it.
    #[table(range = 1..=1000)]
    pub(super) health: u16,
    #[table(range = 1..=32)]
    radius: Fx,
    #[table(range = 0..=6)]
    pub(super) speed: Fx,
    /// How far it turns toward the nearest ship in a tick. A meteor does not.
    #[table(optional, range = 0..=20)]
    turn: Angle,
    /// How far from straight ahead it will fly to reach that ship.
    #[table(optional, range = 0..=80)]
    veer: Angle,
    /// The most that it swings up or down in a tick, in a wave that lasts two seconds.
    #[table(optional, range = -4..=4)]
    sway: Fx,
    /// How far its picture turns in a tick.
    #[table(optional, range = -20..=20)]
    spin: Angle,
    #[table(range = 0..=1000)]
    pub(crate) ram_damage: u16,
    pub(super) score: u32,
    /// A script in `content/patterns/`.
    #[table(optional)]
    pattern: ScriptId,
    #[table(optional)]
    trail: TableId<Emitter>,
    death: TableId<Emitter>,
    death_sound: SoundId,
    /// What it breaks into when it is shot.
    #[table(optional)]
    fragments: List<Fragment, 4>,
}

#[derive(Table)]
#[repr(C)]
struct Fragment {
    breed: TableId<Breed>,
    heading: Angle,
}

/// An enemy that is about to come in.
#[derive(Clone, Copy, State)]
struct Launch {
    breed: TableId<Breed>,
    at: Vec2,
    heading: Angle,
    cargo: Option<Gift>,
}

/// What all the invaders share, and their scripts act on.
#[derive(State)]
pub(crate) struct Fleet {
    pub(crate) hazards: Hazards,
    pub(super) heat: Heat,
    pub(super) targets: Targets,
    launches: Vec<Launch, 16>,
    last_serial: u8,
}

impl Fleet {
    /// Sends in an enemy, unless the sky is full.
    pub(super) fn launch(&mut self, breed: TableId<Breed>, at: Vec2, heading: Angle) {
        _ = self.launches.push(Launch { breed, at, heading, cargo: None });
    }

    /// Gives the enemy just launched something to drop.
    pub(super) fn load(&mut self, cargo: Gift) {
        if let Some(launch) = self.launches.last_mut() {
            launch.cargo = Some(cargo);
        }
    }

    /// Lets in this tick's launches.
    pub(super) fn admit(&mut self, content: &Pack, enemies: &mut Pool<Enemy, MAX_ENEMIES>) {
        for &Launch { breed, at, heading, cargo } in &self.launches {
            let Some(rules) = content.try_table(breed) else { continue };
            // 255 is the boss's.
            self.last_serial = if self.last_serial < 254 { self.last_serial + 1 } else { 1 };
            let (serial, toughness) = (self.last_serial, self.heat.toughness);
            let mut craft = Craft::new(serial, rules.sprite, at, rules.health, toughness);
            craft.fly(heading, rules.speed);
            let (radius, pattern) = (rules.radius, Script::new(rules.pattern));
            let is_rammed = Latch::BLANK;
            _ = enemies.insert(Enemy { craft, radius, breed, is_rammed, cargo, pattern });
        }
        self.launches.clear();
    }

    pub(super) fn stand_down(&mut self) {
        self.hazards.reset();
        self.launches.clear();
    }
}

#[derive(State)]
pub(crate) struct Enemy {
    pub(crate) craft: Craft,
    pub(crate) radius: Fx,
    pub(crate) breed: TableId<Breed>,
    pub(super) is_rammed: Latch<bool>,
    pub(crate) cargo: Option<Gift>,
    pattern: Script,
}

impl Enemy {
    #[inline(always)]
    pub(super) fn body(&self) -> Circle {
        Circle::new(self.craft.at(), self.radius)
    }

    #[inline(always)]
    pub(super) fn is_in_view(&self) -> bool {
        self.craft.at().x < Fx::int(WIDTH - 8) - self.radius
    }

    #[inline(always)]
    pub(super) fn has_left(&self) -> bool {
        !is_near_screen(self.craft.at(), WINGS_PX + 2)
    }

    /// Runs its pattern, and steers.
    pub(super) fn decide(
        &mut self,
        tick: &mut Tick,
        fleet: &mut Fleet,
        boss: Option<Vec2>,
        effects: &mut Effects,
    ) {
        let craft = &mut self.craft;
        if !craft.is_dead() {
            self.pattern.run(&mut Gunner { craft, fleet }, tick);
        }
        let steers = craft.follow_course(boss);
        // Those that came in together take their turns at different ticks.
        if !(craft.age + Ticks(craft.serial.into())).every(STEER_EVERY_TICKS) {
            return;
        }
        let (rules, at) = (tick.content().table(self.breed), craft.at());
        if rules.trail != TableId::BLANK {
            effects.burst(tick, rules.trail, at + Vec2::new(self.radius, Fx::ZERO));
        }
        if !steers {
            return;
        }
        if rules.sway != Fx::ZERO {
            // By place and not by age, so that a file follows its leader's very path.
            let turns = (Fx::int(WIDTH + WINGS_PX) - at.x) / (rules.speed * 120);
            craft.velocity = Vec2::new(-rules.speed, Angle::turns(turns).cos() * rules.sway);
        } else if rules.turn != Angle::RIGHT {
            // Once past the ship it has missed, and flies on.
            let target = fleet.targets.nearest(at).filter(|target| target.x < at.x);
            let goal = target.map(|target| Angle::LEFT.approach((target - at).angle(), rules.veer));
            let turn = rules.turn * STEER_EVERY_TICKS as i32;
            craft.fly(craft.heading.approach(goal.unwrap_or(craft.heading), turn), rules.speed);
        }
    }

    /// Makes it explode within a few ticks.
    pub(super) fn doom(&mut self) {
        self.craft.health = Total::new(0);
    }

    pub(super) fn explode(&self, tick: &mut Tick, fleet: &mut Fleet, effects: &mut Effects) {
        let (rules, at) = (tick.content().table(self.breed), self.craft.at());
        effects.burst(tick, rules.death, at);
        effects.announce(Event::EnemyDestroyed(self.breed, at, self.cargo));
        tick.play(rules.death_sound).at(at);
        fleet.hazards.beams.retain(|beam| beam.owner != self.craft.serial);
        if !self.is_rammed.get() {
            for &Fragment { breed, heading } in rules.fragments.iter() {
                fleet.launch(breed, at + heading.direction() * 8, heading);
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let (craft, spin) = (&self.craft, frame.content().table(self.breed).spin);
        let sprite = frame.sprite(craft.look, craft.at()).animate(craft.age);
        let sprite = sprite.flash(craft.is_flashing());
        if spin != Angle::RIGHT {
            sprite.rotate(spin * craft.age.0 as i32);
        }
        if let Some(mark) = craft.mark {
            frame.sprite(art::SIGHT, mark).animate(craft.age);
        }
    }
}
