//! What hits what.

use pockstep::collision::Mask;
use pockstep::prelude::*;

use super::enemy::Enemy;
use super::player::Shot;
use super::{Event, Flight};
use crate::art;

const ENEMY: u8 = 1;
const SHOT: u8 = 2;
const HIT_FLASH: Ticks = Ticks(2);

#[derive(Clone, Copy)]
enum Body {
    Enemy(Handle<Enemy>),
    Shot(Handle<Shot>),
}

impl Flight {
    pub(super) fn fight(&mut self, tick: &mut Tick) {
        let mut bodies = BroadPhase::<Body>::new();
        for (handle, enemy) in self.enemies.entries() {
            _ = bodies.insert(Body::Enemy(handle), ENEMY, enemy.body().bounds());
        }
        for (handle, shot) in self.shots.0.entries() {
            _ = bodies.insert(Body::Shot(handle), SHOT, shot.bounds());
        }
        bodies.pairs(SHOT, ENEMY, |shot, enemy| {
            if let (Body::Shot(shot), Body::Enemy(enemy)) = (shot, enemy) {
                self.shoot_enemy(tick, shot, enemy);
            }
        });
        let hull = Rect::new(self.player.at, tick.content().table(art::SHIP).hull);
        if let Some(boss) = self.boss.as_ref().and_then(|boss| boss.body(tick.content())) {
            for body in bodies.query(boss.bounds(), SHOT) {
                let Body::Shot(shot) = body else { continue };
                self.shoot_boss(tick, shot, boss);
            }
            if self.player.target().is_some() && boss.overlaps(hull) {
                self.player.destroy(tick, &mut self.effects);
            }
        }
        if self.player.target().is_some() {
            for body in bodies.query(hull, ENEMY) {
                let Body::Enemy(enemy) = body else { continue };
                self.ram(tick, hull, enemy);
            }
            self.land_bullets(tick);
        }
        self.bury_the_dead(tick);
        self.shots.0.sweep();
    }

    /// An enemy cannot be shot until all of it shows, so nothing dies unseen.
    fn shoot_enemy(&mut self, tick: &mut Tick, handle: Handle<Shot>, enemy: Handle<Enemy>) {
        if let (Some(shot), Some(enemy)) = (self.shots.0.get(handle), self.enemies.get_mut(enemy))
            && enemy.health > 0
            && enemy.at.x < Fx::int(WIDTH) - enemy.radius
            && enemy.body().overlaps(shot.bounds())
        {
            enemy.health = enemy.health.saturating_sub(shot.damage.into());
            enemy.flash = HIT_FLASH;
            self.spend(tick, handle);
        }
    }

    fn shoot_boss(&mut self, tick: &mut Tick, handle: Handle<Shot>, body: Mask) {
        if let (Some(shot), Some(boss)) = (self.shots.0.get(handle), &mut self.boss)
            && body.overlaps(shot.bounds())
        {
            boss.hit(tick, shot.damage.into(), &mut self.effects);
            self.spend(tick, handle);
        }
    }

    /// A shot is spent on the first thing that it touches.
    fn spend(&mut self, tick: &mut Tick, handle: Handle<Shot>) {
        let Some(shot) = self.shots.0.get(handle) else { return };
        let tip = Vec2::new(shot.bounds().max.x, shot.at.y);
        self.shots.0.remove(handle);
        self.effects.particles.emit(tick, art::IMPACT, tip);
        tick.play(art::HIT).priority(50).at(tip);
    }

    /// Ramming an enemy destroys it, and hurts.
    fn ram(&mut self, tick: &mut Tick, hull: Rect, handle: Handle<Enemy>) {
        let enemy = self.enemies.get(handle);
        if let Some(enemy) = enemy.filter(|enemy| enemy.health > 0 && enemy.body().overlaps(hull)) {
            let damage = tick.content().table(enemy.breed).ram_damage;
            self.destroy(tick, handle);
            self.player.hurt(tick, damage, &mut self.effects);
        }
    }

    fn land_bullets(&mut self, tick: &mut Tick) {
        let core = Circle::new(self.player.at, tick.content().table(art::SHIP).hurt_radius);
        let mut damage = None;
        self.bullets.0.retain(|bullet| {
            let hits = Circle::new(bullet.at, Fx::int(bullet.radius.into())).overlaps(core);
            if hits {
                damage = damage.max(Some(bullet.damage));
            }
            !hits
        });
        if let Some(damage) = damage {
            self.player.hurt(tick, damage.into(), &mut self.effects);
        }
    }

    /// Destroys the enemies that were shot down, which leave their fragments.
    fn bury_the_dead(&mut self, tick: &mut Tick) {
        while let Some((handle, breed, at)) = self.find_dead() {
            self.destroy(tick, handle);
            let (content, toughness) = (*tick.content(), self.waves.toughness());
            for fragment in content.table(breed).fragments.iter() {
                let at = at + fragment.heading.direction() * 8;
                let enemy = Enemy::new(&content, fragment.breed, at, fragment.heading, toughness);
                _ = self.enemies.insert(enemy);
            }
        }
        self.enemies.sweep();
    }

    fn find_dead(&self) -> Option<(Handle<Enemy>, TableId<super::Breed>, Vec2)> {
        let (handle, enemy) = self.enemies.entries().find(|(_, enemy)| enemy.health == 0)?;
        Some((handle, enemy.breed, enemy.at))
    }

    fn destroy(&mut self, tick: &mut Tick, handle: Handle<Enemy>) {
        let Some(&Enemy { breed, at, .. }) = self.enemies.get(handle) else { return };
        let rules = tick.content().table(breed);
        self.enemies.remove(handle);
        self.effects.particles.emit(tick, rules.death, at);
        self.effects.announce(Event::EnemyDestroyed(breed, at));
        tick.play(rules.death_sound).at(at);
    }
}
