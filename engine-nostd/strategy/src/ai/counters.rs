//! Which soldiers to make, from the numbers of those that it has seen.

use pockstep::prelude::*;

use super::survey::{Best, Survey};
use super::temper::Temper;
use crate::kind::{Kind, Kinds, MAX_KINDS, Role, Stats};
use crate::sight::Sight;

#[derive(State)]
pub(super) struct Counters {
    /// The worth that the enemy is believed to have of each kind, times 16. It fades.
    enemy: [u32; MAX_KINDS],
    enemy_worth: u32,
    /// How well each kind would trade against that. An even trade is 256.
    ratings: [u16; MAX_KINDS],
    next: u8,
}

impl Counters {
    pub(super) fn enemy_worth(&self) -> u32 {
        self.enemy_worth
    }

    pub(super) fn remember(&mut self, sight: &Sight, known: &Survey, expected: Option<Kind>) {
        self.enemy_worth = 0;
        for kind in sight.kinds().with_role(Role::Soldier).iter() {
            let seen = known.foes[kind.index()].max(if expected == Some(kind) { 500 } else { 0 });
            let belief = &mut self.enemy[kind.index()];
            *belief = (*belief - *belief / 96).max(u32::from(seen) * 16);
            self.enemy_worth += *belief / 16;
        }
    }

    /// Rates the next kind. By Lanchester's square law, an army's strength for its price is its
    /// rate of damage times its staying power, over the square of that price.
    pub(super) fn rate_one(&mut self, sight: &Sight, temper: &Temper, random: &mut Random) {
        let soldiers = sight.kinds().with_role(Role::Soldier);
        let next = soldiers.iter().find(|kind| kind.0 >= self.next).or(soldiers.iter().next());
        let Some(kind) = next else { return };
        self.next = kind.0 + 1;
        let own = sight.kinds().stats(kind);
        let (mut dealt, mut taken) = (1, 1);
        for other in soldiers.iter() {
            // It allows a little for every kind that it has not seen.
            let share = (self.enemy[other.index()] * 4 / (self.enemy_worth + 64)).min(64) + 1;
            let other = sight.kinds().stats(other);
            (dealt, taken) = (dealt + share * harm(own, other), taken + share * harm(other, own));
        }
        let rating = (dealt / 16 * 256 / (taken / 16 + dealt / 64 + 1)).min(1024);
        let luck = 16 - temper.whim + random.below(2 * temper.whim + 1);
        self.ratings[kind.index()] = (rating * luck / 16) as u16;
    }

    /// The best of `kinds` to add to the army that it has. Each one that it has makes the next less
    /// welcome, so that no single counter undoes it.
    pub(super) fn best(&self, sight: &Sight, known: &Survey, kinds: Kinds) -> Option<Kind> {
        let mut best = Best::BLANK;
        for kind in kinds.iter() {
            let worth =
                u32::from(known.own[kind.index()]) * u32::from(sight.kinds().stats(kind).cost);
            let rating = u32::from(self.ratings[kind.index()]);
            best.offer(
                -((rating * rating * 256 / (worth + known.army.worth / 4 + 200)) as i32),
                kind,
            );
        }
        best.get()
    }
}

/// The ore's worth of `target` that an ore's worth of `attacker` destroys in a while.
fn harm(attacker: &Stats, target: &Stats) -> u32 {
    let guns = attacker.guns.iter().filter(|gun| gun.attacks.contains(target.category));
    let rates = guns.map(|gun| {
        let damage = u32::from(gun.damage) << u8::from(gun.strong.contains(target.category));
        // Range lets more of an army shoot at once, and splash hits more than its target.
        let reach = 64 + u32::from(gun.range_px) + 6 * u32::from(gun.splash_px);
        damage.saturating_sub(target.armour.into()).max(1) * reach
            / u32::from(gun.reload_strides.max(1))
    });
    let rate = rates.sum::<u32>().min(1 << 14) * 128 / u32::from(attacker.cost.max(1));
    (rate.min(1 << 15) * u32::from(target.cost) / u32::from(target.health)).min(1 << 14)
}
