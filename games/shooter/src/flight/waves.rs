//! What a script in `content/waves/` can do and ask.

use pockstep::prelude::*;

use super::enemy::WINGS_PX;
use super::{Breed, Gift, Sky};
use crate::art;

/// The sky, while a sector's waves run.
pub(crate) struct Director<'a> {
    pub(super) sky: &'a mut Sky,
    pub(super) hint: &'a mut Option<TextId>,
    pub(super) lap: u16,
    pub(super) has_flown: bool,
}

#[pockstep::commands]
impl Director<'_> {
    /// Sends in an enemy from the right, `y` down the screen.
    fn spawn(&mut self, breed: TableId<Breed>, y: Fx) {
        self.send(breed, Fx::int(WIDTH + WINGS_PX), y, Angle::LEFT);
    }

    /// Sends in an enemy from anywhere up to 24 pixels off the screen.
    fn send(&mut self, breed: TableId<Breed>, x: Fx, y: Fx, way: Angle) {
        self.sky.fleet.launch(breed, Vec2::new(x, y), way);
    }

    /// Gives the enemy just sent in something to drop.
    fn carry(&mut self, gift: Gift) {
        self.sky.fleet.load(gift);
    }

    /// Shows a line of text until `hush`.
    fn say(&mut self, tick: &mut Tick, line: TextId) {
        tick.play(art::HINT).priority(120);
        *self.hint = Some(line);
    }

    fn hush(&mut self) {
        *self.hint = None;
    }

    fn enemies(&self) -> u8 {
        self.sky.enemies.len() as u8
    }

    fn pickups(&self) -> u8 {
        self.sky.pickups.floating.len() as u8
    }

    fn has_fired(&self) -> bool {
        self.sky.ships[0].gun.has_fired
    }

    /// Whether the player has been through the lesson, since power-on.
    fn has_flown(&self) -> bool {
        self.has_flown
    }

    /// How far down the first ship that is flying is.
    fn ship_y(&self) -> Fx {
        let ship = self.sky.ships.iter().find(|ship| ship.is_flying());
        ship.map_or(Fx::int(HEIGHT / 2), |ship| ship.at.get().y)
    }

    /// How hard the game is now: see `difficulty.toml`.
    fn heat(&self) -> Fx {
        self.sky.fleet.heat.level
    }

    /// 1 on the first time through the sectors, then 2, and so on.
    fn lap(&self) -> u16 {
        self.lap
    }

    /// A time between waves, shortened by the heat.
    fn gap(&self, time: Ticks) -> Ticks {
        self.sky.fleet.heat.gap_time(time)
    }
}
