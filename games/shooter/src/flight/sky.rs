//! Everything that flies, and the order in which it is drawn.

use pockstep::prelude::*;
use pockstep::scope;

use super::boss::Boss;
use super::craft::Craft;
use super::enemy::{Enemy, Fleet};
use super::pickups::Pickups;
use super::ship::{SHIPS, Ship};
use super::targets::Targets;
use super::weapons::Shots;
use super::{CEILING, Effects};

const HARDWARE_SPRITES: usize = 128;
pub(super) const MAX_ENEMIES: usize = 24;

/// The world of the rules.
#[derive(State)]
pub(crate) struct Sky {
    pub(crate) ships: [Ship; SHIPS],
    pub(crate) enemies: Pool<Enemy, MAX_ENEMIES>,
    pub(crate) boss: Option<Boss>,
    pub(crate) fleet: Fleet,
    pub(crate) pickups: Pickups,
    pub(super) shots: Shots,
}

impl Sky {
    /// Empties it for a new sector, into which the ships fly afresh.
    pub(super) fn clear(&mut self, content: &Pack) {
        self.enemies.clear();
        self.boss = None;
        self.fleet.reset();
        self.pickups.clear();
        self.shots.0.clear();
        self.ships.iter_mut().for_each(|ship| ship.begin_sector(content));
    }

    /// Lets the pads and the scripts steer and fire. Nothing moves yet.
    pub(super) fn decide(&mut self, tick: &mut Tick, pads: [Pad; SHIPS], effects: &mut Effects) {
        // Hera's panel would hide a ship at the very bottom.
        let floor = Fx::int(HEIGHT) - if self.ships[1].has_joined() { CEILING } else { Fx::int(2) };
        for (ship, pad) in self.ships.iter_mut().zip(pads) {
            ship.decide(tick, pad, floor, &mut self.shots, effects);
        }
        self.fleet.targets = Targets::of(&self.ships);
        let boss = self.boss.as_ref().map(|boss| boss.craft.at());
        self.shots.seek(self.enemies.iter().map(|enemy| enemy.craft.at()).chain(boss));
        if let Some(boss) = &mut self.boss {
            boss.decide(tick, &mut self.fleet, effects);
        }
        for enemy in self.enemies.iter_mut() {
            enemy.decide(tick, &mut self.fleet, boss, effects);
        }
        self.fleet.admit(tick.content(), &mut self.enemies);
    }

    /// The enemies' bodies, and the boss's.
    #[inline(always)]
    pub(super) fn for_each_craft(&self, mut each: impl FnMut(&Craft)) {
        self.enemies.iter().for_each(|enemy| each(&enemy.craft));
        self.boss.iter().for_each(|boss| each(&boss.craft));
    }

    /// How many hardware sprites are left for sparks, when `taken` have gone to the status bar.
    pub(super) fn spare_sprites(&self, taken: usize) -> usize {
        let ships = self.ships.iter().filter(|ship| ship.has_joined()).count() * Ship::SPRITES;
        let marks = self.enemies.iter().filter(|enemy| enemy.craft.mark.is_some()).count();
        let invaders = self.enemies.len() + marks + self.boss.iter().len() * Boss::SPRITES;
        let small = self.shots.0.len() + self.pickups.len() + self.fleet.hazards.sprites();
        HARDWARE_SPRITES.saturating_sub(taken + ships + invaders + small)
    }

    /// Draws from what matters least to what matters most, since a limit drops the backmost.
    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        self.pickups.draw_gems(frame, clock);
        scope!("shots", self.shots.draw(frame, clock));
        if let Some(boss) = &self.boss {
            boss.draw(frame, clock);
        }
        scope!("enemies", self.enemies.iter().for_each(|enemy| enemy.draw(frame)));
        self.pickups.draw(frame, clock, &self.ships);
        self.ships.iter().rev().for_each(|ship| ship.draw(frame, clock));
        scope!("hazards", self.fleet.hazards.draw(frame, clock));
    }
}
