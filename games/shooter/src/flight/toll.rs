//! What the rules have left destroyed, spent or caught is taken out of the sky, and announced.

use pockstep::prelude::*;

use super::boss::Mood;
use super::{Effects, Event, Sky};

/// An explosion takes a while to set up, so a bomb's victims go off a few at a tick.
const DEATHS_A_TICK: u8 = 2;

impl Sky {
    pub(super) fn take_toll(&mut self, tick: &mut Tick, effects: &mut Effects) {
        self.shots.take_toll(tick, effects);
        self.fleet.hazards.take_toll(tick);
        self.bury_enemies(tick, effects);
        self.judge_the_boss(tick, effects);
        for ship in &mut self.ships {
            ship.take_blow(tick, self.fleet.heat.damage, effects);
        }
        self.pickups.hand_out(tick, &mut self.ships, effects);
    }

    fn bury_enemies(&mut self, tick: &mut Tick, effects: &mut Effects) {
        let (fleet, mut deaths) = (&mut self.fleet, 0);
        self.enemies.retain(|enemy| {
            let dies = enemy.is_rammed.get() || (enemy.craft.is_dead() && deaths < DEATHS_A_TICK);
            if dies {
                deaths += 1;
                enemy.explode(tick, fleet, effects);
            }
            !dies && !enemy.has_left()
        });
    }

    /// A beaten boss takes its escort with it, and its shots turn into gems.
    fn judge_the_boss(&mut self, tick: &mut Tick, effects: &mut Effects) {
        let Some(boss) = &mut self.boss else { return };
        if boss.judge(tick, effects) == Some(Mood::BreakingUp) {
            self.pickups.scatter_gems(self.fleet.hazards.bullets.iter().map(|it| it.at.get()));
            self.fleet.stand_down();
            self.enemies.iter_mut().for_each(|enemy| enemy.doom());
        }
        if boss.is_gone(tick.content()) {
            let rules = tick.content().table(boss.kind);
            effects.burst(tick, rules.death, boss.craft.at());
            effects.announce(Event::BossDestroyed(boss.kind, boss.craft.at()));
            tick.play(crate::art::BOSS_DOWN).priority(240);
            self.boss = None;
        }
    }
}
