//! Attacks under way: swings, shots and tethers.

use pockstep::prelude::*;

use super::hero::Act;
use super::view::Painter;
use super::{Room, World};
use crate::character::{Sheet, toward};
use crate::grid::{CELL_PX, Facing, cell_of, centre_of, is_near};
use crate::tables::{Attack, Gait, Style};

/// How far from its user's middle an attack starts.
const START_PX: i32 = 6;
/// How much wider than its radius a swing sweeps.
const SWEEP_PX: i32 = 8;
/// How much smaller than its cells a thing is, to an attack.
const THING_MARGIN_PX: i32 = 2;
/// Attacks are drawn at the height of a hand.
const HAND_PX: i32 = 3;
const LINK_PX: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Flight {
    Outward,
    Returning,
    Anchored,
    Over,
}

/// An attack under way.
#[derive(Clone, Debug, State)]
pub struct Shot {
    /// The middle of the box in which it hits.
    pub at: Vec2,
    /// How far it goes in a tick.
    pub velocity: Vec2,
    /// How far that box reaches each way, in pixels.
    pub half_size: Point,
    /// What it is.
    pub kind: TableId<Attack>,
    /// Whether it is the hero's, and not an enemy's.
    pub is_heros: bool,
    style: Style,
    flight: Flight,
    /// Where its user stood.
    origin: Vec2,
    facing: Facing,
    speed: Fx,
    distance_left: Fx,
    age: u8,
    ticks: u8,
    damage: u8,
    /// What it has hit remembers this, so that nothing is hit twice.
    serial: u8,
    sheet: Sheet,
}

impl Shot {
    pub(super) fn is_tether(&self) -> bool {
        self.is_heros && self.style == Style::Tether
    }

    /// Whether it meets the box that reaches `half_x` and `half_y` pixels from `middle`.
    #[inline(always)]
    fn meets(&self, middle: Vec2, half_x: i32, half_y: i32) -> bool {
        let within = |apart: Fx, reach_px: i32| apart.to_bits().abs() < reach_px << 16;
        within(self.at.x - middle.x, self.half_size.x + half_x)
            && within(self.at.y - middle.y, self.half_size.y + half_y)
    }

    /// Ends its way out. A swing goes on through everything.
    fn stop(&mut self) {
        self.flight = match self.style {
            Style::Swing => self.flight,
            Style::Tether if self.is_heros => Flight::Returning,
            Style::Tether | Style::Shot => Flight::Over,
        };
    }

    /// Moves for a tick.
    fn fly(&mut self, hero: Vec2, act: Act) {
        self.age = self.age.wrapping_add(1);
        match self.flight {
            Flight::Outward if self.style == Style::Swing => {
                let is_cut_short = self.is_heros && !matches!(act, Act::Attacking { .. });
                if self.age > self.ticks || is_cut_short {
                    self.flight = Flight::Over;
                }
            }
            _ if self.is_tether() && !matches!(act, Act::Tethered | Act::Pulled { .. }) => {
                self.flight = Flight::Over;
            }
            Flight::Outward if self.distance_left <= Fx::ZERO => self.stop(),
            Flight::Outward => {
                let is_last = self.distance_left < self.speed;
                self.at += if is_last {
                    self.velocity * (self.distance_left / self.speed)
                } else {
                    self.velocity
                };
                self.distance_left -= self.speed;
            }
            Flight::Returning if is_near(self.at, hero, 2 * START_PX) => self.flight = Flight::Over,
            Flight::Returning => self.at += toward(self.at, hero, self.speed * 2),
            Flight::Anchored | Flight::Over => {}
        }
    }
}

impl Room {
    pub(super) fn draw_shots(&self, painter: &mut Painter, hero: Vec2) {
        for shot in self.shots() {
            let (at, sheet) = (shot.at.floor(), shot.sheet);
            if shot.style == Style::Swing {
                let column = sheet.once(shot.age.saturating_sub(1), shot.ticks);
                let is_behind = shot.facing == Facing::Up;
                let depth = Point::new(0, if is_behind { -1 } else { 1 });
                painter.posed(sheet, shot.origin.floor() + depth, shot.facing, column, depth.y);
                continue;
            }
            if let Some(kind) =
                painter.frame.content().try_table(shot.kind).filter(|_| shot.is_tether())
            {
                let (step, span) = (shot.facing.step(), at - hero.floor());
                for link in 1..(span.x * step.x + span.y * step.y) / LINK_PX {
                    let place = at - step * (link * LINK_PX);
                    painter.standing(kind.chain, place - Point::new(0, HAND_PX), place.y);
                }
            }
            // In front of what it passes, since it is in the air.
            let ahead = Point::new(0, CELL_PX / 2);
            painter.posed(
                sheet,
                at + ahead,
                shot.facing,
                sheet.looped(shot.age >> 2),
                ahead.y + HAND_PX,
            );
        }
    }
}

impl World {
    /// Starts `attack` from `origin`. If the room has too many already, an enemy's is left out.
    pub(super) fn launch(
        &mut self,
        tick: &mut Tick,
        attack: TableId<Attack>,
        origin: Vec2,
        heading: Angle,
        is_heros: bool,
    ) {
        let (kind, shots) = (tick.content().table(attack), &mut self.room.shots);
        if !is_heros && shots.len() + 3 >= shots.capacity() {
            return;
        }
        let (direction, radius, reach) =
            (heading.direction(), kind.radius(), i32::from(kind.reach));
        let facing = Facing::of(direction);
        let (mut at, mut half) = (origin + direction * START_PX, Point::new(radius, radius));
        let mut velocity = direction * kind.speed();
        if kind.style == Style::Swing {
            let (ahead, aside) = ((reach - START_PX) / 2, radius + SWEEP_PX);
            half = if facing.is_across() {
                Point::new(ahead, aside)
            } else {
                Point::new(aside, ahead)
            };
            (at, velocity) = (origin + facing.px(reach - ahead), Vec2::ZERO);
        }
        self.view.serial = self.view.serial.checked_add(is_heros.into()).unwrap_or(1);
        _ = shots.push(Shot {
            at,
            velocity,
            half_size: half,
            kind: attack,
            is_heros,
            style: kind.style,
            origin,
            facing,
            speed: kind.speed(),
            distance_left: Fx::int(reach - START_PX - radius),
            ticks: kind.ticks(),
            damage: kind.damage,
            serial: self.view.serial,
            sheet: Sheet::new(tick.content(), kind.look, kind.views),
            ..Shot::BLANK
        });
        tick.play(kind.sound).at(origin).priority(if is_heros { 160 } else { 96 });
    }

    pub(crate) fn move_shots(&mut self, tick: &mut Tick) {
        let hero = self.hero.body.at;
        for number in (0..self.room.shots.len()).rev() {
            let shot = &mut self.room.shots[number];
            shot.fly(hero, self.hero.act);
            if shot.flight == Flight::Outward && shot.is_heros {
                self.hit_enemies(tick, number);
                self.hit_things(tick, number);
            } else if shot.flight == Flight::Outward
                && shot.meets(hero, 3, 3)
                && self.hero.safe_ticks == 0
            {
                let (damage, from) = (shot.damage, shot.at - shot.velocity * 8);
                shot.stop();
                self.hurt_hero(tick, damage, from);
            }
            let shot = &mut self.room.shots[number];
            if shot.flight == Flight::Outward
                && !self.room.floor.is_open(cell_of(shot.at), Gait::Fly)
            {
                shot.stop();
                if shot.is_tether() {
                    let (at, rules) = (shot.at, self.rules(tick.content()));
                    tick.play(rules.sounds.clink).at(at);
                    self.spark(tick.content(), rules.looks.spark, at);
                }
            }
            if self.room.shots[number].flight == Flight::Over {
                self.room.shots.swap_remove(number);
            }
        }
    }

    fn hit_enemies(&mut self, tick: &mut Tick, number: usize) {
        for target in 0..self.room.enemies.len() {
            let (shot, foe) = (&mut self.room.shots[number], &mut self.room.enemies[target]);
            let radius = foe.radius.into();
            if !shot.meets(foe.body.at, radius, radius)
                || !foe.is_in_reach()
                || foe.last_shot == shot.serial
                || foe.hurt_ticks > 0
                || shot.flight != Flight::Outward
            {
                continue;
            }
            let (kind, way) = (tick.content().table(shot.kind), shot.facing.px(1));
            foe.last_shot = shot.serial;
            if !kind.pierces {
                shot.stop();
            }
            self.strike_enemy(tick, target, kind, way);
        }
    }

    fn hit_things(&mut self, tick: &mut Tick, number: usize) {
        let shot = self.room.shots[number].clone();
        if shot.style != Style::Shot {
            for item in
                self.room.pickups.iter_mut().filter(|it| it.is_loose() && shot.meets(it.at, 4, 4))
            {
                item.is_fetched = true;
            }
        }
        let half_px = |cells: i32| cells * (CELL_PX / 2) - THING_MARGIN_PX;
        for target in 0..self.room.things.len() {
            let thing = &mut self.room.things[target];
            let span = thing.span;
            if !shot.meets(span.centre(), half_px(span.size.x), half_px(span.size.y))
                || !thing.is_there
                || thing.last_shot == shot.serial
                || self.room.shots[number].flight != Flight::Outward
            {
                continue;
            }
            thing.last_shot = shot.serial;
            let (kind, is_anchor) =
                (tick.content().table(shot.kind), tick.content().table(thing.kind).anchor);
            let has_acted = self.strike_thing(tick, target, kind.element, shot.facing);
            let anchor = cell_of(shot.at)
                .component_max(span.corner)
                .component_min(span.corner + span.size - Point::new(1, 1));
            if let Some(cell) =
                self.room.landing(anchor, shot.facing).filter(|_| is_anchor && shot.is_tether())
            {
                self.room.shots[number].flight = Flight::Anchored;
                self.hero.act = Act::Pulled { to: centre_of(cell) };
                tick.play(self.rules(tick.content()).sounds.clink);
            } else if has_acted && !kind.pierces {
                self.room.shots[number].stop();
            }
        }
    }
}
