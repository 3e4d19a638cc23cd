//! Repairs, better weapons, and the gems that a beaten boss's shots turn into.

use pockstep::prelude::*;

use super::bullets::Bullets;
use super::player::Player;
use super::{CEILING, Effects, Event};
use crate::art;

#[derive(Table)]
#[repr(C)]
pub(crate) struct PickupRules {
    #[table(range = 1..=1000)]
    repair_health: u16,
    /// A repair works only below this share of full health.
    #[table(range = 1..=100)]
    repair_below_percent: u8,
    /// How many kills earn the first weapon pickup, and then each of the others.
    #[table(range = 1..=250)]
    power_after_kills: [u8; 2],
    #[table(range = 1..=250)]
    repair_after_kills: u8,
    #[table(range = 0..=4)]
    drift_speed: Fx,
    /// How near the ship must come.
    #[table(range = 1..=64)]
    reach: Fx,
    pub(super) gem_score: u32,
    /// For a weapon pickup when the gun is at its best.
    pub(super) surplus_score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Gift {
    Repair,
    Power,
    Gem,
}

#[derive(State)]
pub(crate) struct Pickup {
    pub(crate) at: Vec2,
    pub(crate) gift: Gift,
    age: Ticks,
}

/// Gems hang in the air for this long, and then fly to the ship ever faster.
const GEM_PAUSE: Ticks = Ticks(30);

#[derive(State)]
pub(crate) struct Pickups {
    pub(crate) floating: Pool<Pickup, 72>,
    kills_toward_power: u8,
    kills_toward_repair: u8,
    has_dropped_power: bool,
}

impl Pickups {
    pub(super) fn update(&mut self, tick: &mut Tick, player: &mut Player, effects: &mut Effects) {
        let rules = tick.content().table(art::PICKUPS);
        let target = player.target();
        self.floating.retain(|pickup| {
            pickup.age.count_up();
            match target {
                Some(target) if pickup.gift == Gift::Gem => {
                    let step = Fx::ratio(1, 8) * (pickup.age - GEM_PAUSE).0 as i32;
                    pickup.at.x = pickup.at.x.approach(target.x, step);
                    pickup.at.y = pickup.at.y.approach(target.y, step >> 1);
                }
                _ => pickup.at.x -= rules.drift_speed,
            }
            let gap = target.map(|target| target - pickup.at);
            let is_touched = gap.is_some_and(|gap| gap.x.abs().max(gap.y.abs()) < rules.reach);
            !(is_touched && give(tick, pickup, player, effects)) && pickup.at.x > Fx::int(-10)
        });
    }

    pub(super) fn hear(&mut self, event: &Event, tick: &Tick, bullets: &mut Bullets) {
        let rules = tick.content().table(art::PICKUPS);
        match *event {
            Event::EnemyDestroyed(_, at) => {
                self.kills_toward_power = self.kills_toward_power.saturating_add(1);
                self.kills_toward_repair = self.kills_toward_repair.saturating_add(1);
                let power_due = rules.power_after_kills[usize::from(self.has_dropped_power)];
                if self.kills_toward_power >= power_due {
                    (self.kills_toward_power, self.has_dropped_power) = (0, true);
                    self.drop(Gift::Power, at);
                } else if self.kills_toward_repair >= rules.repair_after_kills {
                    self.kills_toward_repair = 0;
                    self.drop(Gift::Repair, at);
                }
            }
            Event::BossBeaten => {
                bullets.0.iter().for_each(|bullet| self.drop(Gift::Gem, bullet.at));
                bullets.0.clear();
            }
            Event::BossDestroyed(at) => {
                self.drop(Gift::Power, at - Vec2::px(0, 14));
                self.drop(Gift::Repair, at + Vec2::px(0, 14));
            }
            _ => {}
        }
    }

    pub(super) fn drop(&mut self, gift: Gift, at: Vec2) {
        let low = Vec2::new(Fx::ZERO, CEILING + Fx::int(8));
        let at = if gift == Gift::Gem { at } else { at.clamp(low, Vec2::px(WIDTH, HEIGHT - 10)) };
        _ = self.floating.insert(Pickup { at, gift, age: Ticks::ZERO });
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks, player: &Player) {
        let is_repair_wanted = can_repair(frame.content(), player);
        for &Pickup { at, gift, age } in self.floating.iter() {
            let bobbing = || at + Vec2::new(Fx::ZERO, (Angle(1024) * age.0 as i32).sin() * 2);
            match gift {
                Gift::Gem => frame.sprite(art::GEM, at).animate(clock),
                Gift::Power => frame.sprite(art::POWER, bobbing()).animate(clock),
                Gift::Repair if is_repair_wanted => {
                    frame.sprite(art::REPAIR, bobbing()).animate(clock)
                }
                // One that would do nothing is a still ghost of itself.
                Gift::Repair => frame.sprite(art::REPAIR, at).blended(),
            };
        }
    }
}

/// Whether a repair would work now.
pub(crate) fn can_repair(content: &Pack, player: &Player) -> bool {
    player.is_below(content.table(art::PICKUPS).repair_below_percent, content.table(art::SHIP))
}

/// Gives the player what a pickup holds, and tells whether it was taken.
fn give(tick: &mut Tick, pickup: &Pickup, player: &mut Player, effects: &mut Effects) -> bool {
    let (rules, ship) = (tick.content().table(art::PICKUPS), tick.content().table(art::SHIP));
    let (sound, priority) = match pickup.gift {
        Gift::Repair if !can_repair(tick.content(), player) => return false,
        Gift::Repair => {
            player.health = ship.health.min(player.health + rules.repair_health);
            (art::HEAL, 210)
        }
        Gift::Power if usize::from(player.weapon) + 1 < ship.weapon.len() => {
            player.weapon += 1;
            (art::POWER_UP, 210)
        }
        Gift::Power => {
            effects.announce(Event::Surplus(pickup.at));
            (art::POWER_UP, 210)
        }
        Gift::Gem => (art::COLLECT, 70),
    };
    if pickup.gift != Gift::Gem {
        effects.particles.emit(tick, art::SPARKLE, pickup.at);
    }
    effects.announce(Event::Collected(pickup.gift));
    tick.play(sound).priority(priority);
    true
}
