//! What happens in a flight, and the listener that makes the screen feel it.

use pockstep::prelude::*;

use super::{Breed, Gift};
use crate::art;

#[derive(Clone, Copy, State)]
pub(super) enum Event {
    PlayerHurt,
    PlayerDestroyed(Vec2),
    /// By a shot, or by ramming.
    EnemyDestroyed(TableId<Breed>, Vec2),
    BossEnraged,
    /// Its health is gone, and it starts to break up.
    BossBeaten,
    BossDestroyed(Vec2),
    Collected(Gift),
    /// A weapon pickup was taken with the gun at its best.
    Surplus(Vec2),
}

const RING_TICKS: u32 = 32;
const FLASH_TICKS: u32 = 12;

/// Shakes, flashes and shock rings.
#[derive(State)]
pub(super) struct Jolt {
    shake: Ticks,
    flash: (Colour, Ticks),
    ring: (Vec2, Ticks),
}

impl Jolt {
    pub(super) fn update(&mut self) {
        self.shake.count_down();
        self.flash.1.count_down();
        self.ring.1.count_down();
    }

    pub(super) fn hear(&mut self, event: &Event) {
        match *event {
            Event::PlayerHurt => {
                self.shake = self.shake.max(Ticks(10));
                self.flash = (Colour::rgb(0xD02838), Ticks(FLASH_TICKS / 2));
            }
            Event::BossEnraged | Event::BossBeaten => self.shake = Ticks(24),
            Event::PlayerDestroyed(at) | Event::BossDestroyed(at) => {
                self.shake = Ticks(30);
                self.flash = (Colour::WHITE, Ticks(FLASH_TICKS));
                self.ring = (at, Ticks(RING_TICKS));
            }
            _ => {}
        }
    }

    /// Moves the camera and tints the picture.
    pub(super) fn apply(&self, frame: &mut Frame, is_paused: bool) {
        const WAYS: [(i32, i32); 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];
        if !is_paused {
            let reach_px = self.shake.0.div_ceil(8).min(3) as i32;
            frame.shake(Point::from(WAYS[self.shake.0 as usize % 4]) * reach_px);
            frame.flash(self.flash.0, Fx::ratio(1, 16) * self.flash.1.0 as i32);
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let (at, left) = self.ring;
        if left > Ticks::ZERO {
            let share = Fx::ratio(1, RING_TICKS as i32) * left.0 as i32;
            frame.blend(Blend::new(share * 2, Fx::ONE));
            frame.sprite(art::RING, at).scale((Fx::ONE - share * share) * 2).blended();
        }
    }
}
