//! Fire, smoke, explosions and trails, defined in tables.
//!
//! Each file in `content/particles/` is an [`Emitter`]:
//!
//! ```toml
//! # particles/explosion.toml
//! sprite = "spark"
//! count = 8
//! speed = [0.5, 2.5]
//! drag = 4
//! also = "smoke"
//! ```
//!
//! ```
//! use pockstep::particles::{Emitter, Particles};
//! use pockstep::prelude::*;
//!
//! fn blow_up(sparks: &mut Particles<64>, tick: &mut Tick, explosion: TableId<Emitter>) {
//!     sparks.emit(tick, explosion, Vec2::px(120, 80));
//! }
//! ```

use crate::math::{Angle, Fx, Ticks, Vec2};
use crate::pack::{SpriteId, TableId};
use crate::{Frame, State, Table, Tick};

/// How many emitters can follow one another through `also`, which might form a ring.
const MAX_CHAIN: usize = 6;

/// One burst of particles. Each plays its sheet once and is gone. All keys but `sprite` and
/// `count` can be left out.
#[derive(Table)]
#[repr(C)]
pub struct Emitter {
    /// What each particle looks like.
    pub sprite: SpriteId,
    /// How many there are.
    #[table(range = 1..=64)]
    pub count: u8,
    /// How quickly they slow down: 1 is at once, 5 is gently, and 0 is never.
    #[table(optional, range = 0..=8)]
    pub drag: u8,
    /// How far from the burst's centre each can start, either way.
    #[table(optional, range = 0..=256)]
    pub scatter: Vec2,
    /// The least and the most that each moves in a tick.
    #[table(optional, range = 0..=32)]
    pub speed: [Fx; 2],
    /// The way that they fly.
    #[table(optional)]
    pub direction: Angle,
    /// The width of the fan that they fly in; all round if it is left out.
    #[table(optional, range = 1..=359)]
    pub spread: Angle,
    /// What is added to each one's velocity every tick: gravity, wind or heat.
    #[table(optional, range = -2..=2)]
    pub pull: Vec2,
    /// The longest that each can wait before it appears.
    #[table(optional, range = 0..=120)]
    pub stagger: Ticks,
    /// Whether they are mixed with the layers behind them.
    #[table(optional)]
    pub blended: bool,
    /// Another emitter that bursts with this one.
    #[table(optional)]
    pub also: TableId<Emitter>,
}

#[derive(Clone, Copy, State)]
struct Particle {
    at: Vec2,
    velocity: Vec2,
    /// In 4,096ths of a pixel, which keeps a particle small.
    pull: [i16; 2],
    sprite: SpriteId,
    /// Negative while it waits to appear.
    age_ticks: i16,
    life_ticks: i16,
    drag: u8,
    blended: bool,
}

/// Up to `N` particles. They draw on the cosmetic random stream, so they never change a game.
#[derive(State)]
pub struct Particles<const N: usize>(heapless::Vec<Particle, N>);

impl<const N: usize> Particles<N> {
    /// Bursts `emitter` at `at`. Particles that there is no room for are left out.
    pub fn emit(&mut self, tick: &mut Tick, emitter: TableId<Emitter>, at: Vec2) {
        emit(&mut self.0, tick, emitter, at);
    }

    /// Moves every particle on by a tick.
    pub fn advance(&mut self) {
        let kept = advance(&mut self.0);
        self.0.truncate(kept);
    }

    /// Draws every particle, the newest on top.
    pub fn draw(&self, frame: &mut Frame) {
        draw(&self.0, frame);
    }

    /// Draws only the newest `count`, to leave hardware sprites for what matters more.
    pub fn draw_newest(&self, frame: &mut Frame, count: usize) {
        draw(&self.0[self.0.len().saturating_sub(count)..], frame);
    }

    /// How many particles there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn emit(
    live: &mut heapless::VecView<Particle>,
    tick: &mut Tick,
    first: TableId<Emitter>,
    at: Vec2,
) {
    let content = *tick.content();
    let chain =
        core::iter::successors(content.try_table(first), |last| content.try_table(last.also));
    for emitter in chain.take(MAX_CHAIN) {
        let &Emitter { sprite, drag, scatter, speed, direction, spread, pull, blended, .. } =
            emitter;
        let life_ticks = content.duration(sprite).0.min(i16::MAX as u32) as i16;
        let pull = [pull.x, pull.y].map(|part| (part.to_bits() >> 4) as i16);
        let room = live.capacity() - live.len();
        for _ in 0..room.min(emitter.count.into()) {
            let random = tick.cosmetic();
            let mut at = at;
            if scatter != Vec2::ZERO {
                at.x += random.between(-scatter.x, scatter.x);
                at.y += random.between(-scatter.y, scatter.y);
            }
            let velocity = if speed[1] == Fx::ZERO {
                Vec2::ZERO
            } else {
                let turn = random.angle();
                let fanned = Angle(((u32::from(turn.0) * u32::from(spread.0)) >> 16) as u16);
                let way =
                    if spread.0 == 0 { turn } else { direction + fanned - Angle(spread.0 / 2) };
                way.direction() * random.between(speed[0], speed[1])
            };
            let age_ticks = -(random.below(emitter.stagger.0 + 1) as i16);
            _ = live.push(Particle {
                at,
                velocity,
                pull,
                sprite,
                age_ticks,
                life_ticks,
                drag,
                blended,
            });
        }
    }
}

/// Moves the particles, gathers the survivors at the front, and counts them.
#[crate::hot]
fn advance(particles: &mut [Particle]) -> usize {
    let (mut index, mut kept) = (0, 0);
    while index < particles.len() {
        let particle = &mut particles[index];
        particle.age_ticks = particle.age_ticks.wrapping_add(1);
        if particle.age_ticks > 0 {
            let [x, y] = particle.pull;
            let mut velocity = particle.velocity;
            particle.at += velocity;
            if particle.drag != 0 {
                velocity -= velocity >> particle.drag as u32;
            }
            let pull = Vec2::new(Fx::from_bits((x as i32) << 4), Fx::from_bits((y as i32) << 4));
            particle.velocity = velocity + pull;
        }
        if particle.age_ticks < particle.life_ticks {
            if kept < index {
                particles[kept] = particles[index];
            }
            kept += 1;
        }
        index += 1;
    }
    kept
}

fn draw(particles: &[Particle], frame: &mut Frame) {
    for particle in particles.iter().filter(|particle| particle.age_ticks >= 0) {
        let sprite = frame.sprite(particle.sprite, particle.at);
        let sprite = sprite.animate_once(Ticks(particle.age_ticks as u32));
        if particle.blended {
            sprite.blended();
        }
    }
}
