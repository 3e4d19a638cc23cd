//! What a scripted player sees of the sky, and what it does about it.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use crate::art;
use crate::flight::{Gift, Ship, Sky};

/// How many ticks ahead it looks for trouble.
const FORESIGHT_TICKS: [i32; 7] = [2, 4, 7, 10, 14, 19, 25];
/// It expects to hold a direction for this long.
const STRIDE_TICKS: i32 = 10;
/// With no way out that is safer than this, it bombs.
const PANIC: i32 = 900;
const MAX_THREATS: usize = 100;
const WAYS: [(i32, i32, Buttons); 9] = {
    const fn way(x: i32, y: i32) -> (i32, i32, Buttons) {
        let across = [Buttons::LEFT, Buttons::NONE, Buttons::RIGHT][(x + 1) as usize];
        let down = [Buttons::UP, Buttons::NONE, Buttons::DOWN][(y + 1) as usize];
        (x, y, Buttons::from_bits(across.bits() | down.bits()))
    }
    [
        way(0, 0),
        way(0, -1),
        way(0, 1),
        way(-1, 0),
        way(1, 0),
        way(-1, -1),
        way(-1, 1),
        way(1, -1),
        way(1, 1),
    ]
};

/// A box to keep out of.
#[derive(Clone, Copy)]
pub(crate) struct Threat {
    pub(crate) at: Vec2,
    pub(crate) velocity: Vec2,
    half_size: [i16; 2],
}

pub(crate) struct View {
    pub(crate) threats: Vec<Threat, MAX_THREATS>,
    /// Where it would like to be.
    goal: Point,
}

impl View {
    pub(crate) fn of(sky: &Sky, content: &Pack, seat: usize) -> Self {
        let threat = |at, velocity, width: i32, height: i32| Threat {
            at,
            velocity,
            half_size: [width as i16, height as i16],
        };
        let bullets = sky.fleet.hazards.bullets.iter().map(|bullet| {
            let reach = i32::from(bullet.radius) + 7;
            threat(bullet.at.get(), bullet.velocity, reach, reach)
        });
        let beams = sky.fleet.hazards.beams.iter().map(|beam| {
            threat(Vec2::new(Fx::ZERO, beam.from.y), Vec2::ZERO, beam.from.x.floor() + 8, 11)
        });
        let rammers = sky.enemies.iter().filter(|enemy| content.table(enemy.breed).ram_damage > 0);
        let rammers = rammers.map(|enemy| {
            let radius = enemy.radius.floor();
            threat(enemy.craft.at(), enemy.craft.velocity, radius + 15, radius + 8)
        });
        let boss = sky.boss.iter().map(|boss| threat(boss.craft.at(), boss.craft.velocity, 64, 50));
        let threats = bullets.chain(beams).chain(rammers).chain(boss).take(MAX_THREATS);
        Self { threats: threats.collect(), goal: goal(sky, content, seat).floor() }
    }

    /// Fires, and takes the way with the least danger, and of those the one toward its goal. It
    /// favours what it `held` at the last tick, or it would jitter.
    pub(crate) fn answer(&self, ship: &Ship, content: &Pack, held: Buttons) -> Buttons {
        let (at, speed) = (ship.at.get(), content.table(art::SHIP).speed);
        let mut dangers = [0; WAYS.len()];
        let after = |(x, y, _): (i32, i32, Buttons), ticks: i32| {
            let speed = if x != 0 && y != 0 { speed * Fx::ratio(7, 10) } else { speed };
            let end = at + Vec2::px(x, y) * (speed * ticks.min(STRIDE_TICKS));
            end.clamp(Vec2::px(14, 20), Vec2::px(224, 152)).floor()
        };
        for ticks in FORESIGHT_TICKS {
            let places = WAYS.map(|way| after(way, ticks));
            for threat in &self.threats {
                let [width, height] = threat.half_size.map(i32::from);
                let there = (threat.at + threat.velocity * ticks).floor();
                let gap = there - places[0];
                if gap.x.abs() > width + 2 * STRIDE_TICKS || gap.y.abs() > height + 2 * STRIDE_TICKS
                {
                    continue;
                }
                for (danger, &place) in dangers.iter_mut().zip(&places) {
                    let gap = there - place;
                    let depth = (width - gap.x.abs()).min(height - gap.y.abs()).max(0);
                    *danger += depth * depth * 48 / (ticks + 4);
                }
            }
        }
        let cost = |&(way, danger): &((i32, i32, Buttons), i32)| {
            let (gap, buttons) = (after(way, 3) - self.goal, way.2);
            let whim = 4 * i32::from(buttons != Buttons::NONE)
                + 3 * i32::from(buttons | Buttons::A != held);
            danger + gap.x.abs() + 2 * gap.y.abs() + whim
        };
        let ((.., way), danger) =
            WAYS.into_iter().zip(dangers).min_by_key(cost).unwrap_or((WAYS[0], 0));
        let bombs = danger > PANIC && ship.bombs > 0 && ship.safe == Ticks::ZERO;
        way | Buttons::A | if bombs { Buttons::B } else { Buttons::NONE }
    }

    /// Takes the way toward the nearest threat.
    pub(crate) fn ram(&self, ship: &Ship) -> Buttons {
        let gaps = self.threats.iter().map(|threat| (threat.at - ship.at.get()).floor());
        let gap = gaps.filter(|gap| gap.x > 0).min_by_key(|gap| gap.x + 2 * gap.y.abs());
        match gap.map_or(0, |gap| gap.y) {
            ..-3 => Buttons::UP,
            4.. => Buttons::DOWN,
            _ => Buttons::NONE,
        }
    }
}

/// A pickup worth having, or else a place in line with a courier, the boss or the nearest enemy.
fn goal(sky: &Sky, content: &Pack, seat: usize) -> Vec2 {
    let ship = &sky.ships[seat];
    let is_hurt = ship.can_be_repaired(content);
    let mut near = sky.pickups.floating.iter().filter(|pickup| pickup.at.get().x < Fx::int(130));
    if let Some(pickup) = near.find(|pickup| pickup.gift != Gift::Repair || is_hurt) {
        return pickup.at.get();
    }
    let ahead =
        sky.enemies.iter().filter(|enemy| enemy.craft.at().x > ship.at.get().x + Fx::int(16));
    let prey = ahead.min_by_key(|enemy| (enemy.cargo.is_none(), enemy.craft.at().x));
    let prey = sky.boss.as_ref().map(|boss| &boss.craft).or(prey.map(|enemy| &enemy.craft));
    Vec2::new(Fx::int(44), prey.map_or(Fx::int(HEIGHT / 2), |prey| prey.at().y))
}
