//! Particles and sounds, from what happens in sight.

use pockstep::particles::Emitter;
use pockstep::prelude::*;

use super::looks::GunLook;
use super::{MAX_PARTICLES, Scene, View};
use crate::battle::Bullet;
use crate::event::{Event, Happening};
use crate::fog::Light;
use crate::kind::{Flight, Role};
use crate::unit::Life;

/// Particles start only this near to the screen, in pixels.
const SEEN_PX: i32 = 16;
const HEARD_PX: i32 = 96;
/// Shots are heard this far apart at least, so that a large battle is not one noise.
const HUSH_TICKS: u8 = 5;
/// How many emitters can burst in a tick, which bounds its cost.
const BURSTS: u8 = 2;
/// Each unit smokes, and each bullet leaves its trail, once in so many ticks.
const SMOKE_TICKS: usize = 32;
const TRAIL_TICKS: usize = 4;
/// How far above its target's middle a bullet is drawn, in pixels.
const BULLET_HEIGHT: i32 = 2;

/// The particles that this tick can still start.
struct Bursts<'a, 't> {
    tick: &'a mut Tick<'t>,
    left: u8,
}

impl View {
    /// Moves the particles on, and starts those and the sounds of the tick's `events`: shots, hits
    /// and losses. Call it after each [`Battle::advance`](crate::Battle::advance).
    pub fn update(&mut self, tick: &mut Tick, scene: &Scene, events: &[Event]) {
        pockstep::scope!("effects");
        self.particles.advance();
        self.hush_ticks = self.hush_ticks.saturating_sub(1);
        tick.listen_at(self.listener.unwrap_or(0).into(), vector(scene.centre().point()));
        let mut bursts = Bursts { tick, left: BURSTS };
        // Losses go first, so that they are never the ones left out.
        for event in events.iter().filter(|it| it.what == Happening::Gone) {
            self.show(&mut bursts, scene, event);
        }
        for event in events.iter().filter(|it| it.what != Happening::Gone) {
            self.show(&mut bursts, scene, event);
        }
        self.smoke(&mut bursts, scene);
        self.leave_trails(&mut bursts, scene);
    }

    fn show(&mut self, bursts: &mut Bursts, scene: &Scene, event: &Event) {
        let (look, at) = (&self.looks[event.kind.index()], event.at.point());
        let gun = |number: u8| &look.guns[usize::from(number).min(look.guns.len() - 1)];
        let (sound, emitter, room) = match event.what {
            Happening::Shot(number) if self.hush_ticks == 0 => {
                (gun(number).sound, TableId::BLANK, 0)
            }
            Happening::Landed(number) => (SoundId::BLANK, gun(number).burst, MAX_PARTICLES / 2),
            Happening::Gone => (look.death_sound, look.death, MAX_PARTICLES),
            _ => return,
        };
        if !scene.is_near(at, HEARD_PX) || scene.sight.light(event.at.cell()) != Light::Visible {
            return;
        }
        if sound != SoundId::BLANK {
            let priority = if event.what == Happening::Gone { 100 } else { 60 };
            let sound = bursts.tick.play(sound).at(vector(at)).priority(priority);
            if let Some(seat) = self.listener {
                sound.only_for(seat.into());
            }
            self.hush_ticks = HUSH_TICKS;
        }
        if scene.is_near(at, SEEN_PX) {
            self.burst(bursts, emitter, at, room);
        }
    }

    /// Smoke from the badly hurt, and sparks from those at work.
    fn smoke(&mut self, bursts: &mut Bursts, scene: &Scene) {
        let (units, first) = (scene.sight.index.units, scene.sight.now().0 as usize % SMOKE_TICKS);
        for unit in every(units, first, SMOKE_TICKS) {
            let at = unit.at.point();
            if !scene.is_near(at, 0) || unit.life != Life::Whole || unit.role == Role::Resource {
                continue;
            }
            let (emitter, at) = if unit.is_working {
                let (theme, tool) =
                    (bursts.tick.content().try_table(self.theme), unit.heading.times(7));
                (theme.map_or(TableId::BLANK, |it| it.work), at + Point::new(tool.x, tool.y))
            } else if unit.health < scene.sight.kinds().stats(unit.kind).health / 2 {
                (self.looks[unit.kind.index()].smoke, at)
            } else {
                continue;
            };
            if scene.sight.light(unit.at.cell()) == Light::Visible {
                self.burst(bursts, emitter, at, MAX_PARTICLES / 2);
            }
        }
    }

    fn leave_trails(&mut self, bursts: &mut Bursts, scene: &Scene) {
        for bullet in
            every(scene.sight.bullets, scene.sight.now().0 as usize % TRAIL_TICKS, TRAIL_TICKS)
        {
            if bursts.left < BURSTS || self.particles.len() >= MAX_PARTICLES / 2 {
                break;
            }
            if scene.may_show(bullet)
                && self.gun_of(bullet).is_some_and(|gun| gun.trail != TableId::BLANK)
                && let Some((at, &GunLook { trail, .. })) = self.place_of(scene, bullet)
            {
                self.burst(bursts, trail, at, MAX_PARTICLES / 2);
            }
        }
    }

    /// Bursts `emitter`, unless there are `room` particles already.
    fn burst(&mut self, bursts: &mut Bursts, emitter: TableId<Emitter>, at: Point, room: usize) {
        // Only a loss, which may fill all the room, has a tick's second burst.
        let kept = u8::from(room < MAX_PARTICLES);
        if emitter != TableId::BLANK && bursts.left > kept && self.particles.len() < room {
            bursts.left -= 1;
            self.particles.emit(bursts.tick, emitter, vector(at));
        }
    }

    #[inline(always)]
    fn gun_of(&self, bullet: &Bullet) -> Option<&GunLook> {
        self.looks[bullet.kind.index()].guns.get(usize::from(bullet.gun))
    }

    /// Where a bullet is drawn, if it is in sight and on the screen. A shell flies in an arc.
    pub(super) fn place_of(&self, scene: &Scene, bullet: &Bullet) -> Option<(Point, &GunLook)> {
        let gun = self.gun_of(bullet)?;
        let mut at = scene.sight.place_of(bullet, gun.flight)?;
        at.y -= BULLET_HEIGHT;
        if gun.flight == Flight::Shell {
            let flown = bullet.flown();
            at.y -= (flown * (256 - flown) * i32::from(bullet.ticks)) >> 15;
        }
        scene.is_near(at, 4).then_some((at, gun))
    }
}

impl Scene<'_> {
    /// Whether either end of a bullet's way is on the screen, which is quicker to tell than its place.
    #[inline(always)]
    pub(super) fn may_show(&self, bullet: &Bullet) -> bool {
        self.is_near(bullet.to.point(), 0) || self.is_near(bullet.from.point(), 0)
    }
}

/// Every `step`th item from `first`. `step_by` would divide.
fn every<T>(items: &[T], mut first: usize, step: usize) -> impl Iterator<Item = &T> {
    core::iter::from_fn(move || {
        first += step;
        items.get(first - step)
    })
}

fn vector(point: Point) -> Vec2 {
    Vec2::px(point.x, point.y)
}
