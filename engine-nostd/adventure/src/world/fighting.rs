//! Damage, knock-back and death.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::hero::Act;
use super::{Foe, World};
use crate::character::Character;
use crate::floor::Floor;
use crate::tables::Attack;

const FREEZE_TICKS: u8 = 3;
const KNOCK_TICKS: u8 = 8;
const HERO_KNOCK: Fx = Fx::ratio(5, 2);
const HERO_SAFE_TICKS: u8 = 60;
const ENEMY_SAFE_TICKS: u8 = 11;
const BOSS_DYING_TICKS: u8 = 100;

/// A push that a blow has given.
#[derive(Clone, Copy, Debug, State)]
pub(super) struct Knock {
    velocity: Vec2,
    ticks_left: u8,
}

impl Knock {
    fn new(velocity: Vec2) -> Self {
        Self { velocity, ticks_left: if velocity == Vec2::ZERO { 0 } else { KNOCK_TICKS } }
    }

    #[inline]
    pub(super) fn is_on(&self) -> bool {
        self.ticks_left > 0
    }

    #[inline]
    pub(super) fn apply(&mut self, body: &mut Character, floor: &Floor) {
        if self.is_on() {
            self.ticks_left -= 1;
            body.shove(floor, self.velocity);
        }
    }
}

impl World {
    /// Hurts the hero with a blow from `from`, unless they are safe.
    pub(super) fn hurt_hero(&mut self, tick: &mut Tick, damage: u8, from: Vec2) {
        let (content, hero) = (*tick.content(), &mut self.hero);
        if hero.safe_ticks > 0 || hero.is_pulled() || self.progress.health == 0 {
            return;
        }
        hero.knock = Knock::new((hero.body.at - from).angle().direction() * HERO_KNOCK);
        (hero.safe_ticks, hero.act, self.freeze_ticks) = (HERO_SAFE_TICKS, Act::Free, FREEZE_TICKS);
        self.progress.health = self.progress.health.saturating_sub(damage);
        self.view.shake(Ticks(6));
        let rules = self.rules(&content);
        tick.play(rules.sounds.hurt).priority(220);
        if self.progress.health > 0 {
            return;
        }
        let cure = self.progress.items(rules, &content).find(|it| it.1.revives > 0);
        if let Some((name, item, _)) = cure {
            self.progress_mut().take(name, 1);
            self.progress.heal(item.revives);
            self.float(item.look, self.hero.body.at);
            self.hero.safe_ticks = 2 * HERO_SAFE_TICKS;
            tick.play(rules.sounds.fanfare).priority(230);
        } else {
            self.hero.settle();
            self.hero.act = Act::Fallen { age: 0 };
            tick.music().fade_out(Ticks(20));
            tick.play(rules.sounds.fall).priority(230);
        }
    }

    /// Hits an enemy with `attack`, which is going along `way`.
    pub(super) fn strike_enemy(
        &mut self,
        tick: &mut Tick,
        number: usize,
        attack: &Attack,
        way: Vec2,
    ) {
        let (content, rules) = (*tick.content(), self.rules(tick.content()));
        let foe = &mut self.room.enemies[number];
        let at = foe.body.at;
        if !foe.struck.contains(&attack.element) {
            _ = foe.struck.push(attack.element);
        }
        let Some(reaction) = content.table(foe.kind).reaction(attack.element, foe.stance) else {
            tick.play(rules.sounds.clink).at(at);
            return self.spark(&content, rules.looks.spark, at - way * 6);
        };
        let damage = attack.damage.saturating_mul(reaction.damage);
        foe.health = foe.health.saturating_sub(damage);
        if foe.health > 0 && content.try_table(reaction.becomes).is_some() {
            let Foe { id, index, last_shot, .. } = *foe;
            *foe = Foe::new(&content, reaction.becomes, at);
            (foe.id, foe.index, foe.last_shot) = (id, index, last_shot);
        }
        if reaction.then != Name::BLANK {
            foe.stance = reaction.then;
        }
        foe.stun_ticks = foe.stun_ticks.max(reaction.stun.0 as u16);
        if !foe.is_boss {
            foe.knock = Knock::new(way * reaction.push);
            foe.body.reroute();
        }
        if damage > 0 {
            (foe.hurt_ticks, self.freeze_ticks) = (ENEMY_SAFE_TICKS, FREEZE_TICKS);
        }
        if foe.health == 0 {
            foe.dying_ticks = if foe.is_boss { BOSS_DYING_TICKS } else { KNOCK_TICKS - 1 };
            (foe.stun_ticks, foe.warn_ticks) = (0, 0);
        }
        tick.play(rules.sounds.hit).at(at).priority(180);
        self.spark(&content, rules.looks.spark, at - way * 6);
    }

    /// Runs a tick of an enemy's death.
    pub(super) fn die(&mut self, tick: &mut Tick, number: usize) {
        let (content, rules) = (*tick.content(), self.rules(tick.content()));
        let foe = &mut self.room.enemies[number];
        foe.dying_ticks = foe.dying_ticks.saturating_sub(1);
        let Foe { dying_ticks, is_boss, radius, .. } = *foe;
        let at = foe.body.at;
        if is_boss {
            // Nothing can take the victory away.
            self.room.shots.retain(|it| it.is_heros);
            self.room.enemies.iter_mut().filter(|it| it.id == 0).for_each(|it| it.health = 0);
            self.view.shake(Ticks(4));
        }
        if dying_ticks & 7 == 0 {
            let spread = if dying_ticks > 0 { i32::from(radius) } else { 0 };
            let [x, y] = [(); 2].map(|()| tick.cosmetic().range(-spread..=spread));
            self.spark(&content, rules.looks.puff, at + Vec2::px(x, y));
            tick.play(rules.sounds.defeat).at(at).priority(190);
        }
        if dying_ticks == 0 {
            if is_boss {
                self.view.flash();
            }
            self.defeat(tick, number);
        }
    }

    /// Removes an enemy, and does what its death does.
    pub(crate) fn defeat(&mut self, tick: &mut Tick, number: usize) {
        let (content, map) = (*tick.content(), tick.content().level(self.map));
        let Foe { kind, index, body: Character { at, .. }, .. } = self.room.enemies[number];
        self.room.enemies.swap_remove(number);
        self.router.cancel();
        self.is_stale |= self.room.enemies.is_empty() || !self.room.dormant.is_empty();
        self.drop_from(tick, &content.table(kind).drops, at);
        if let Some(object) = index.and_then(|index| map.enemy.get(index.into())) {
            self.set_flag(object.flag, true);
            self.find(tick, object.item, 1, at);
            self.run(object.script);
        }
    }
}
