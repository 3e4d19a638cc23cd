//! What enemies drop, and the gems that a beaten boss's shots turn into.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::hazards::MAX_SPRITES;
use super::ship::{SHIPS, Ship};
use super::{CEILING, Effects, Event};
use crate::art::{self, text};

/// Gems hang in the air for this long, and then fly to a ship ever faster.
const GEM_PAUSE: Ticks = Ticks(30);

#[derive(Table)]
#[repr(C)]
pub(crate) struct PickupRules {
    #[table(range = 1..=1000)]
    repair_health: u16,
    /// A repair works only below this share of full health.
    #[table(range = 1..=100)]
    pub(super) repair_below_percent: u8,
    /// How many kills earn a repair, besides those that the waves hand out.
    #[table(range = 1..=250)]
    repair_after_kills: u8,
    #[table(range = 0..=4)]
    pub(super) drift_speed: Fx,
    /// How near a ship must come.
    #[table(range = 1..=64)]
    pub(super) reach: Fx,
    boss_drops: List<Gift, 4>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Table)]
#[repr(u8)]
pub(crate) enum Gift {
    Repair,
    /// Raises the gun's level.
    Power,
    /// These three change the weapon. The one that the ship has already raises its level.
    Spread,
    Lance,
    Seeker,
    Bomb,
    /// A spare ship.
    Life,
}

impl Gift {
    fn sprite(self) -> SpriteId {
        match self {
            Self::Repair => art::REPAIR,
            Self::Power => art::POWER,
            Self::Spread => art::PICKUP_SPREAD,
            Self::Lance => art::PICKUP_LANCE,
            Self::Seeker => art::PICKUP_SEEKER,
            Self::Bomb => art::PICKUP_BOMB,
            Self::Life => art::PICKUP_LIFE,
        }
    }

    pub(super) fn name(self) -> TextId {
        match self {
            Self::Repair => text::GOT_REPAIR,
            Self::Power => text::GOT_POWER,
            Self::Spread => text::GOT_SPREAD,
            Self::Lance => text::GOT_LANCE,
            Self::Seeker => text::GOT_SEEKER,
            Self::Bomb => text::GOT_BOMB,
            Self::Life => text::GOT_LIFE,
        }
    }

    /// Gives it to `ship`, and tells whether that made any difference.
    fn give(self, content: &Pack, ship: &mut Ship) -> bool {
        let rules = content.table(art::SHIP);
        let weapon = match self {
            Self::Repair => {
                let repair = content.table(art::PICKUPS).repair_health;
                ship.health = rules.health.min(ship.health + repair);
                return true;
            }
            Self::Bomb => {
                let has_room = ship.bombs < rules.bombs[1];
                ship.bombs += u8::from(has_room);
                return has_room;
            }
            Self::Life => return true,
            Self::Power => ship.gun.weapon,
            Self::Spread => art::SPREAD,
            Self::Lance => art::LANCE,
            Self::Seeker => art::SEEKER,
        };
        core::mem::replace(&mut ship.gun.weapon, weapon) != weapon || ship.gun.strengthen(content)
    }
}

#[derive(State)]
pub(crate) struct Pickup {
    pub(crate) at: Total<Vec2>,
    pub(crate) gift: Gift,
    /// A seat.
    pub(super) caught_by: Latch<Option<u8>>,
}

#[derive(State)]
pub(super) struct Gem {
    pub(super) at: Total<Vec2>,
    pub(super) is_caught: Latch<bool>,
}

#[derive(State)]
pub(crate) struct Pickups {
    pub(crate) floating: Pool<Pickup, 8>,
    pub(super) gems: Vec<Gem, MAX_SPRITES>,
    /// After a boss they come to the ships, so that none is missed.
    pub(super) are_drawn_in: bool,
    gem_age: Ticks,
    kills_toward_repair: u8,
}

impl Pickups {
    pub(super) fn clear(&mut self) {
        self.floating.clear();
        self.gems.clear();
        self.are_drawn_in = false;
    }

    pub(super) fn len(&self) -> usize {
        self.floating.len() + self.gems.len()
    }

    pub(super) fn drop(&mut self, gift: Gift, at: Vec2) {
        let low = Vec2::new(Fx::ZERO, CEILING + Fx::int(8));
        let at = Total::new(at.clamp(low, Vec2::px(WIDTH, HEIGHT - 10)));
        _ = self.floating.insert(Pickup { at, gift, caught_by: Latch::BLANK });
    }

    pub(super) fn scatter_gems(&mut self, places: impl Iterator<Item = Vec2>) {
        self.gem_age = Ticks::ZERO;
        for at in places {
            _ = self.gems.push(Gem { at: Total::new(at), is_caught: Latch::BLANK });
        }
    }

    pub(super) fn gem_speed(&self) -> Fx {
        Fx::ratio(1, 8) * (self.gem_age - GEM_PAUSE).0.min(64) as i32
    }

    /// Gives the ships what they have caught.
    pub(super) fn hand_out(
        &mut self,
        tick: &mut Tick,
        ships: &mut [Ship; SHIPS],
        effects: &mut Effects,
    ) {
        self.floating.retain(|pickup| {
            let (at, gift) = (pickup.at.get(), pickup.gift);
            let ship = pickup.caught_by.get().and_then(|seat| ships.get_mut(usize::from(seat)));
            let Some(ship) = ship else { return at.x > Fx::int(-10) };
            let is_useful = ship.is_flying() && gift.give(tick.content(), ship);
            effects.announce(if is_useful {
                Event::Collected(gift, at)
            } else {
                Event::Surplus(at)
            });
            effects.burst(tick, art::SPARKLE, at);
            let sound = match gift {
                Gift::Repair => art::HEAL,
                Gift::Life => art::EXTRA_LIFE,
                _ => art::POWER_UP,
            };
            tick.play(sound).priority(210);
            false
        });
        self.gem_age.count_up();
        let before = self.gems.len();
        self.gems.retain(|gem| !gem.is_caught.get());
        if self.gems.len() < before {
            effects.announce(Event::GemsCollected((before - self.gems.len()) as u8));
            tick.play(art::COLLECT).priority(70);
        }
    }

    pub(super) fn hear(&mut self, event: &Event, content: &Pack) {
        let rules = content.table(art::PICKUPS);
        match *event {
            Event::EnemyDestroyed(_, at, Some(cargo)) => self.drop(cargo, at),
            Event::EnemyDestroyed(_, at, None) => {
                self.kills_toward_repair = self.kills_toward_repair.saturating_add(1);
                if self.kills_toward_repair >= rules.repair_after_kills {
                    self.kills_toward_repair = 0;
                    self.drop(Gift::Repair, at);
                }
            }
            Event::BossDestroyed(_, at) => {
                self.are_drawn_in = true;
                for (&gift, y) in rules.boss_drops.iter().zip((-20..).step_by(20)) {
                    self.drop(gift, at + Vec2::px(y, y));
                }
            }
            _ => {}
        }
    }

    pub(super) fn draw_gems(&self, frame: &mut Frame, clock: Ticks) {
        if !self.gems.is_empty() {
            frame.sprites(art::GEM, self.gems.iter().map(|gem| gem.at.get())).animate(clock);
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks, ships: &[Ship; SHIPS]) {
        for pickup in self.floating.iter() {
            let (at, gift) = (pickup.at.get(), pickup.gift);
            if gift != Gift::Repair || ships.iter().any(|it| it.can_be_repaired(frame.content())) {
                let bob = Vec2::new(Fx::ZERO, (Angle(1024) * clock.0 as i32).sin() * 2);
                frame.sprite(gift.sprite(), at + bob).animate(clock);
            } else {
                // One that would do nothing is a still ghost of itself.
                frame.sprite(art::REPAIR, at).blended();
            }
        }
    }
}
