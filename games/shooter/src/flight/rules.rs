//! How things move, and what hits what.
//!
//! Each rule sees the sky as it was last drawn, and its changes are made when all have run. So
//! their order does not matter, and a hit is always one that the player could see.

use pockstep::prelude::*;
use pockstep::rules::Rule;

use super::enemy::Enemy;
use super::ship::Ship;
use super::weapons::Shot;
use super::{Gift, Sky, is_within};
use crate::art;

pub(super) const ALL: &[Rule<Sky>] = &[
    everything_flies,
    shots_hit_enemies,
    shots_hit_the_boss,
    hazards_hurt,
    ramming_destroys_and_hurts,
    touching_the_boss_is_death,
    bombs_sweep_the_sky,
    pickups_are_caught,
    gems_fly_to_a_ship,
];

fn everything_flies(sky: &Sky, tick: &Tick) {
    sky.ships.iter().for_each(|ship| ship.at.add(ship.velocity));
    sky.for_each_craft(|craft| craft.at.add(craft.velocity));
    sky.shots.0.iter().for_each(|shot| shot.at.add(shot.velocity));
    sky.fleet.hazards.bullets.iter().for_each(|bullet| bullet.at.add(bullet.velocity));
    let drift = Vec2::new(-tick.content().table(art::PICKUPS).drift_speed, Fx::ZERO);
    sky.pickups.floating.iter().for_each(|pickup| pickup.at.add(drift));
}

/// An enemy cannot be shot until it is well in view, so nothing dies unseen.
fn shots_hit_enemies(sky: &Sky, _: &Tick) {
    const ENEMY: u8 = 1;
    const SHOT: u8 = 2;
    #[derive(Clone, Copy)]
    enum Body<'a> {
        Enemy(&'a Enemy),
        Shot(&'a Shot),
    }

    if sky.enemies.is_empty() || sky.shots.0.is_empty() {
        return;
    }
    let mut bodies = BroadPhase::<Body>::new();
    for enemy in sky.enemies.iter().filter(|enemy| enemy.is_in_view()) {
        _ = bodies.insert(Body::Enemy(enemy), ENEMY, enemy.body().bounds());
    }
    for shot in sky.shots.0.iter() {
        _ = bodies.insert(Body::Shot(shot), SHOT, shot.bounds());
    }
    bodies.pairs(SHOT, ENEMY, |shot, enemy| {
        if let (Body::Shot(shot), Body::Enemy(enemy)) = (shot, enemy)
            && enemy.body().overlaps(shot.bounds())
        {
            shot.strike(&enemy.craft);
        }
    });
}

fn shots_hit_the_boss(sky: &Sky, tick: &Tick) {
    let Some(boss) = &sky.boss else { return };
    let Some(body) = boss.body(tick.content()) else { return };
    let bounds = body.bounds();
    for shot in sky.shots.0.iter().filter(|shot| bounds.overlaps(shot.bounds())) {
        if body.overlaps(shot.bounds()) {
            shot.stop_at(&boss.craft, boss.has_arrived);
        }
    }
}

fn hazards_hurt(sky: &Sky, tick: &Tick) {
    let hazards = &sky.fleet.hazards;
    for ship in flying(sky) {
        let core = Circle::new(ship.at.get(), tick.content().table(art::SHIP).hurt_radius);
        for bullet in hazards.bullets.iter().filter(|bullet| bullet.touches(core)) {
            bullet.is_spent.set(true);
            ship.blow.set(bullet.damage.into());
        }
        for beam in hazards.beams.iter().filter(|beam| beam.burns(core)) {
            ship.blow.set(beam.damage.into());
        }
    }
}

fn ramming_destroys_and_hurts(sky: &Sky, tick: &Tick) {
    for ship in flying(sky) {
        let hull = ship.hull(tick.content());
        let near = |enemy: &&Enemy| is_within(enemy.craft.at(), ship.at.get(), Fx::int(48));
        for enemy in sky.enemies.iter().filter(near).filter(|enemy| enemy.body().overlaps(hull)) {
            enemy.is_rammed.set(true);
            ship.blow.set(tick.content().table(enemy.breed).ram_damage);
        }
    }
}

fn touching_the_boss_is_death(sky: &Sky, tick: &Tick) {
    let Some(body) = sky.boss.as_ref().and_then(|boss| boss.body(tick.content())) else { return };
    for ship in flying(sky).filter(|ship| body.overlaps(ship.hull(tick.content()))) {
        ship.blow.set(Ship::FATAL);
    }
}

/// A blast grows from where it was set off. It wipes out shots, and wears down all that it reaches.
fn bombs_sweep_the_sky(sky: &Sky, tick: &Tick) {
    for (centre, reach) in sky.ships.iter().filter_map(Ship::blast) {
        let damage = tick.content().table(art::SHIP).bomb_damage;
        for bullet in sky.fleet.hazards.bullets.iter() {
            if is_within(bullet.at.get(), centre, reach) {
                bullet.is_spent.set(true);
            }
        }
        let enemies = sky.enemies.iter().filter(|it| it.is_in_view()).map(|it| &it.craft);
        let boss = sky.boss.iter().filter(|boss| boss.has_arrived).map(|boss| &boss.craft);
        for craft in enemies.chain(boss).filter(|craft| is_within(craft.at(), centre, reach)) {
            craft.wound(damage);
        }
    }
}

/// A repair is left for whoever needs it.
fn pickups_are_caught(sky: &Sky, tick: &Tick) {
    let reach = tick.content().table(art::PICKUPS).reach;
    for ship in flying(sky) {
        for pickup in sky.pickups.floating.iter() {
            if pickup.gift == Gift::Repair && !ship.can_be_repaired(tick.content()) {
                continue;
            }
            if is_within(pickup.at.get(), ship.at.get(), reach) {
                pickup.caught_by.set(Some(ship.seat));
            } else if sky.pickups.are_drawn_in {
                pickup.at.add(toward(pickup.at.get(), ship.at.get(), Fx::int(3)));
            }
        }
    }
}

fn gems_fly_to_a_ship(sky: &Sky, tick: &Tick) {
    let Some(ship) = flying(sky).next().map(|ship| ship.at.get()) else { return };
    let (reach, step) = (tick.content().table(art::PICKUPS).reach, sky.pickups.gem_speed());
    for gem in &sky.pickups.gems {
        gem.at.add(toward(gem.at.get(), ship, step));
        if is_within(gem.at.get(), ship, reach) {
            gem.is_caught.set(true);
        }
    }
}

fn flying(sky: &Sky) -> impl Iterator<Item = &Ship> {
    sky.ships.iter().filter(|ship| ship.is_flying())
}

/// A move of at most `step` across and half of that down.
#[inline(always)]
fn toward(from: Vec2, to: Vec2, step: Fx) -> Vec2 {
    Vec2::new(from.x.approach(to.x, step), from.y.approach(to.y, step >> 1)) - from
}
