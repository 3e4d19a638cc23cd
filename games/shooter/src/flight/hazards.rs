//! Enemy shots and laser beams.
//!
//! Together they never take more than [`MAX_SPRITES`], and only the status bar is drawn in front of
//! them. So none can be left out of the picture: what would not fit is not fired.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::{is_near_screen, is_within};
use crate::art;

pub(super) const MAX_SPRITES: usize = 72;
const BEAM_PIECE_PX: i32 = 32;
/// Pieces across the whole screen, and a flare.
const BEAM_SPRITES: usize = 9;
const BEAM_HALF_HEIGHT: Fx = Fx::int(3);
const BEAM_WARNING: Ticks = Ticks(45);
/// No shot and hurt box together are wider than this.
const NEAR: Fx = Fx::int(16);

/// A kind of enemy shot: a file in `content/ammo/`.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Ammo {
    sprite: SpriteId,
    #[table(optional)]
    sound: SoundId,
    #[table(range = 1..=200)]
    damage: u8,
    #[table(range = 1..=8)]
    radius: u8,
}

#[derive(State)]
pub(crate) struct Bullet {
    pub(crate) at: Total<Vec2>,
    pub(crate) velocity: Vec2,
    pub(crate) radius: u8,
    pub(super) damage: u8,
    pub(super) is_spent: Latch<bool>,
    sprite: SpriteId,
}

impl Bullet {
    #[inline(always)]
    pub(super) fn touches(&self, core: Circle) -> bool {
        is_within(self.at.get(), core.centre, NEAR)
            && Circle::new(self.at.get(), Fx::int(self.radius.into())).overlaps(core)
    }
}

/// A laser, from a place to the left edge of the screen.
#[derive(State)]
pub(crate) struct Beam {
    pub(crate) from: Vec2,
    pub(super) owner: u8,
    pub(super) damage: u8,
    warning: Ticks,
    left: Ticks,
}

impl Beam {
    pub(super) fn burns(&self, core: Circle) -> bool {
        self.warning == Ticks::ZERO
            && core.centre.x < self.from.x
            && (core.centre.y - self.from.y).abs() < BEAM_HALF_HEIGHT + core.radius
    }

    fn draw(&self, frame: &mut Frame, clock: Ticks) {
        let is_lit = self.warning == Ticks::ZERO;
        let Point { x, y } = self.from.floor();
        let middles =
            (0..BEAM_SPRITES as i32 - 1).map(|i| x - BEAM_PIECE_PX / 2 - BEAM_PIECE_PX * i);
        let pieces = middles.take_while(|&x| x > -BEAM_PIECE_PX / 2).map(|x| Point::new(x, y));
        frame.sprites(if is_lit { art::LASER } else { art::LASER_WARNING }, pieces).animate(clock);
        if is_lit {
            frame.sprite(art::LASER_FLARE, self.from).animate(clock);
        }
    }
}

#[derive(State)]
pub(crate) struct Hazards {
    pub(crate) bullets: Vec<Bullet, MAX_SPRITES>,
    pub(crate) beams: Vec<Beam, 3>,
}

impl Hazards {
    pub(super) fn sprites(&self) -> usize {
        self.bullets.len() + BEAM_SPRITES * self.beams.len()
    }

    pub(super) fn fire(
        &mut self,
        tick: &mut Tick,
        ammo: TableId<Ammo>,
        from: Vec2,
        ways: impl Iterator<Item = Angle>,
        speed: Fx,
    ) {
        let Some(&Ammo { sprite, sound, damage, radius }) = tick.content().try_table(ammo) else {
            return;
        };
        for way in ways.take(MAX_SPRITES.saturating_sub(self.sprites())) {
            let (at, velocity, is_spent) =
                (Total::new(from), way.direction() * speed, Latch::BLANK);
            _ = self.bullets.push(Bullet { at, velocity, radius, damage, is_spent, sprite });
        }
        tick.play(sound).priority(60).at(from);
    }

    /// Starts a beam that burns for `time`, if there is room. Gives that time with its warning.
    pub(super) fn light_beam(
        &mut self,
        owner: u8,
        from: Vec2,
        damage: u8,
        time: Ticks,
    ) -> Option<Ticks> {
        let beam = Beam { from, owner, damage, warning: BEAM_WARNING, left: time };
        let has_room = self.sprites() + BEAM_SPRITES <= MAX_SPRITES;
        (has_room && self.beams.push(beam).is_ok()).then(|| BEAM_WARNING + time)
    }

    pub(super) fn take_toll(&mut self, tick: &mut Tick) {
        let mut index = 0;
        while let Some(bullet) = self.bullets.get(index) {
            if bullet.is_spent.get() || !is_near_screen(bullet.at.get(), 6) {
                self.bullets.swap_remove(index);
            } else {
                index += 1;
            }
        }
        self.beams.retain_mut(|beam| {
            if beam.warning == Ticks::ZERO {
                return !beam.left.count_down();
            }
            if beam.warning.count_down() {
                tick.play(art::LASER_FIRE).priority(150).at(beam.from);
            }
            true
        });
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        self.beams.iter().for_each(|beam| beam.draw(frame, clock));
        for bullet in &self.bullets {
            frame.sprite(bullet.sprite, bullet.at.get()).animate(clock);
        }
    }
}
