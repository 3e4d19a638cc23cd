//! The shell's commands, for trying out a wave or a boss without flying up to it.

use pockstep::prelude::*;

use super::{Gift, Heat, Plan};
use crate::Shooter;

#[pockstep::shell]
impl Shooter {
    /// Starts a flight at a sector, from 1. The second lap starts at 5.
    fn warp(&mut self, tick: &mut Tick, sector: u8) {
        let plan = Plan { difficulty: self.options.difficulty(), practice: None };
        self.flight.prepare(tick.content(), plan);
        self.flight.sector.number = sector.saturating_sub(1).into();
        self.begin_sector(tick);
    }

    /// Skips the rest of the waves.
    fn boss(&mut self) {
        self.flight.sector.waves = Script::BLANK;
    }

    /// Drops a pickup on Zeus.
    fn give(&mut self, gift: Gift) {
        let sky = &mut self.flight.sky;
        sky.pickups.drop(gift, sky.ships[0].at.get());
    }

    /// Keeps both ships from harm.
    fn protect(&mut self, time: Ticks) {
        self.flight.sky.ships.iter_mut().for_each(|ship| ship.safe = time);
    }

    /// Holds until the sector ends.
    fn set_heat(&mut self, tick: &mut Tick, heat: Fx) {
        self.flight.sky.fleet.heat = Heat::new(tick.content(), heat);
    }

    fn heat(&self) -> Fx {
        self.flight.sky.fleet.heat.level
    }

    fn enemies(&self) -> u8 {
        self.flight.sky.enemies.len() as u8
    }

    /// The sprites that enemy shots and beams take.
    fn hazards(&self) -> u8 {
        self.flight.sky.fleet.hazards.sprites() as u8
    }

    /// What the adaptive difficulty makes of the player.
    fn rating(&self) -> Fx {
        self.adaptive.rating()
    }
}
