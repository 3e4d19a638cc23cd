//! A box that moves through a terrain.

use embedded_graphics::geometry::Point;

use super::Rect;
use super::terrain::{Extent, Probe, Terrain};
use crate::State;
use crate::math::{Fx, Vec2};

/// How far the ground can rise or fall for each pixel across, and still be followed.
const MAX_STEP_PX: i32 = 2;

/// A box that slides along walls, lands on floors and follows slopes, at any speed.
///
/// It collides as whole pixels, so it fits a gap of exactly its size and never catches on a seam.
/// It has no gravity of its own, and serves a game seen from above just as well.
///
/// ```
/// use pockstep::prelude::*;
///
/// fn run_and_jump(hero: &mut Body, pad: Pad, level: Level) {
///     hero.velocity.x = pad.direction().x;
///     hero.velocity.y += Fx::ratio(1, 4);
///     if hero.is_grounded() && pad.pressed(Buttons::A) {
///         hero.velocity.y = Fx::int(-4);
///     }
///     hero.advance(&level);
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Body {
    /// The middle of its bottom edge: its feet.
    pub at: Vec2,
    /// Pixels a tick. A block that stops the body sets that part to zero.
    pub velocity: Vec2,
    /// While this is set, it passes down through one-way blocks and the tops of ladders.
    pub drops: bool,
    width_px: u8,
    height_px: u8,
    is_grounded: bool,
}

/// The sides of a [`Body`] that ran into something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bumps {
    /// A wall on its left.
    pub left: bool,
    /// A wall on its right.
    pub right: bool,
    /// A ceiling.
    pub above: bool,
    /// A floor that it was not on before.
    pub below: bool,
}

impl Body {
    /// A body at rest with its feet `at` a place, which should leave it clear of solid blocks.
    pub const fn new(at: Vec2, width_px: u8, height_px: u8) -> Self {
        Self { at, velocity: Vec2::ZERO, drops: false, width_px, height_px, is_grounded: false }
    }

    /// The pixels that it covers.
    pub fn bounds(&self) -> Rect {
        let Extent { left, top, right, bottom } = self.extent();
        Rect { min: Vec2::px(left, top), max: Vec2::px(right, bottom) }
    }

    /// Whether its last move left it standing on something.
    pub fn is_grounded(&self) -> bool {
        self.is_grounded
    }

    /// The x of the middle of the ladder that it is in front of, or standing on top of.
    pub fn ladder(&self, terrain: &impl Terrain) -> Option<Fx> {
        let Extent { top, bottom, .. } = self.extent();
        Probe::new(terrain).ladder(self.at.x.floor(), top, bottom).map(Fx::int)
    }

    /// Moves by one tick of its velocity, across and then up or down, as far as `terrain` allows.
    pub fn advance(&mut self, terrain: &impl Terrain) -> Bumps {
        let (probe, mut bumps) = (Probe::new(terrain), Bumps::default());
        if self.move_across(&probe) {
            (bumps.left, bumps.right) = (self.velocity.x < Fx::ZERO, self.velocity.x > Fx::ZERO);
            self.velocity.x = Fx::ZERO;
        }

        let (extent, goal) = (self.extent(), sum(self.at.y, self.velocity.y));
        let (distance, rises) = (goal.floor() - extent.bottom, self.velocity.y < Fx::ZERO);
        let stop = if rises {
            probe.ceiling(extent, -distance).map(|gap| -gap)
        } else {
            probe.floor(extent, distance, self.drops)
        };
        self.at.y = stop.map_or(goal, |moved| Fx::int(extent.bottom + moved));
        if stop.is_some() {
            self.velocity.y = Fx::ZERO;
            (bumps.above, bumps.below) = (rises, !rises && !self.is_grounded);
        }
        self.is_grounded = stop.is_some() && !rises;
        bumps
    }

    /// Tells whether a wall stopped it.
    fn move_across(&mut self, probe: &Probe<'_, impl Terrain>) -> bool {
        let (start, goal) = (self.extent(), sum(self.at.x, self.velocity.x));
        let distance = goal.floor() - self.at.x.floor();
        let mut walks = self.is_grounded && self.velocity.y >= Fx::ZERO;

        // Open air and level ground need one look, whatever the distance.
        let end = start.moved(distance, 0);
        let swept =
            Extent { left: start.left.min(end.left), right: start.right.max(end.right), ..start };
        let is_level = || !walks || probe.floor(end, 0, self.drops).is_some();
        if distance == 0 || (probe.depth(swept).0 == 0 && is_level()) {
            self.at.x = goal;
            return false;
        }

        for _ in 0..distance.abs() {
            let next = self.extent().moved(distance.signum(), 0);
            let down = match probe.depth(next) {
                (0, _) if walks => {
                    let gap = probe.floor(next, MAX_STEP_PX, self.drops);
                    walks = gap.is_some();
                    gap.unwrap_or(0)
                }
                (0, _) => 0,
                (depth @ ..=MAX_STEP_PX, only_slopes)
                    if (walks || only_slopes) && probe.depth(next.moved(0, -depth)).0 == 0 =>
                {
                    -depth
                }
                _ => {
                    // Hard against the wall, so that pushing on it bumps every tick.
                    let fraction = Fx::from_bits(if distance > 0 { 0xFFFF } else { 0 });
                    self.at.x = Fx::int(self.at.x.floor()) + fraction;
                    return true;
                }
            };
            self.at += Vec2::px(distance.signum(), down);
        }
        self.at.x = goal;
        false
    }

    fn extent(&self) -> Extent {
        let Point { x, y } = self.at.floor();
        let (width, height) = (i32::from(self.width_px.max(1)), i32::from(self.height_px.max(1)));
        let left = x - (width >> 1);
        Extent { left, top: y - height, right: left + width, bottom: y }
    }
}

/// A sum that stops at the end of the numbers, since wrapping round would jump over walls.
fn sum(a: Fx, b: Fx) -> Fx {
    Fx::from_bits(a.to_bits().saturating_add(b.to_bits()))
}
