//! What happens in a flight, and the listener that makes the screen feel it.

use pockstep::particles::{Emitter, Particles};
use pockstep::prelude::*;

use super::{BossRules, Breed, Gift};
use crate::art;

#[derive(Clone, Copy, State)]
pub(super) enum Event {
    ShipHurt,
    ShipDestroyed(Vec2),
    Bombed,
    /// By a shot, a bomb or ramming, with what it carried.
    EnemyDestroyed(TableId<Breed>, Vec2, Option<Gift>),
    BossHit,
    /// It has begun to rage, or to break up.
    BossShaken,
    BossDestroyed(TableId<BossRules>, Vec2),
    Collected(Gift, Vec2),
    /// A pickup was taken by a ship that had no room for it.
    Surplus(Vec2),
    GemsCollected(u8),
    /// With its bonus.
    SectorCleared(u32),
}

/// What anything in a flight can cause.
#[derive(State)]
pub(super) struct Effects {
    particles: Particles<44>,
    /// There is room for every enemy to be rammed, and every pickup taken, in one tick.
    events: Queue<Event, 48>,
}

impl Effects {
    pub(super) fn burst(&mut self, tick: &mut Tick, emitter: TableId<Emitter>, at: Vec2) {
        self.particles.emit(tick, emitter, at);
    }

    pub(super) fn announce(&mut self, event: Event) {
        _ = self.events.push(event);
    }

    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.events.pop()
    }

    pub(super) fn update(&mut self) {
        self.particles.advance();
    }

    /// Draws as many sparks as there are `spare_sprites` for.
    pub(super) fn draw(&self, frame: &mut Frame, spare_sprites: usize) {
        self.particles.draw_newest(frame, spare_sprites);
    }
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
            Event::ShipHurt => {
                self.shake = self.shake.max(Ticks(10));
                self.flash = (Colour::rgb(0xD02838), Ticks(FLASH_TICKS / 2));
            }
            Event::Bombed => {
                self.shake = Ticks(24);
                self.flash = (Colour::rgb(0xA0E0F8), Ticks(FLASH_TICKS));
            }
            Event::BossShaken => self.shake = Ticks(24),
            Event::ShipDestroyed(at) | Event::BossDestroyed(_, at) => {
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
