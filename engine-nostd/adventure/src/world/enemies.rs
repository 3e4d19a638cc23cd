//! Enemies: how they come, move and look. `brain.rs` tells them what to do.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::table::Name;

use super::fighting::Knock;
use super::view::Painter;
use super::{Brain, Room, World};
use crate::character::{Character, Sheet, Walk};
use crate::floor::Floor;
use crate::grid::{Facing, cell_of, is_near};
use crate::tables::{CLEARED, Enemy, Gait, Looks, Map, NORMAL, or};

/// How long an enemy stands after it appears, so that no one is hit on coming in.
const WAKING_TICKS: u8 = 24;
/// Above this it neither hits nor is hit.
const OVERHEAD_PX: u8 = 8;
/// A chaser this near goes straight for the hero.
const CLOSE_PX: i32 = 20;
/// From this near, a large flier's picture can overlap the hero's.
const WINGSPAN_PX: i32 = 40;

/// How an enemy is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(super) enum Motion {
    Halt,
    Chase,
    Approach,
    Flee,
    Wander,
    Charge,
    Home,
}

/// An enemy in the room.
#[derive(Clone, Debug, State)]
pub struct Foe {
    /// Where it is.
    pub body: Character,
    /// Its object's number in Tiled, or 0 if it was spawned.
    pub id: u16,
    /// What it is.
    pub kind: TableId<Enemy>,
    /// The damage that it can still take.
    pub health: u8,
    /// Half the side of the box in which it hits and is hit.
    pub radius: u8,
    /// What its table's rows are chosen by.
    pub stance: Name,
    /// For how long it is stunned.
    pub stun_ticks: u16,
    /// For how long it warns of an attack.
    pub warn_ticks: u16,
    /// Its object's place in the map's list.
    pub(crate) index: Option<u8>,
    pub(crate) is_hidden: bool,
    pub(super) brain: Script,
    pub(super) motion: Motion,
    pub(super) heading: Angle,
    /// The heading's direction, which is costly to work out.
    direction: Vec2,
    pub(super) speed: Fx,
    pub(super) home: Point,
    pub(super) has_bumped: bool,
    pub(super) struck: Vec<Name, 4>,
    pub(super) sheet: Sheet,
    height_px: u8,
    pub(super) goal_height_px: u8,
    pub(super) knock: Knock,
    /// For how long it shows a hit, and takes no other.
    pub(super) hurt_ticks: u8,
    pub(super) dying_ticks: u8,
    pub(super) last_shot: u8,
    pub(super) is_boss: bool,
    pub(super) touch: u8,
    mirrors: bool,
    waking_ticks: u8,
}

impl Foe {
    pub(super) fn new(content: &Pack, kind: TableId<Enemy>, at: Vec2) -> Self {
        let table = content.table(kind);
        let mut body = Character::new(at, Facing::Down);
        (body.size, body.gait) = (table.size, table.gait);
        Self {
            home: body.cell(),
            body,
            kind,
            health: table.health,
            radius: table.radius(),
            stance: NORMAL,
            heading: Angle::DOWN,
            direction: Facing::Down.px(1),
            speed: table.speed,
            sheet: Sheet::new(content, table.look, table.views),
            is_boss: table.boss,
            touch: table.touch,
            mirrors: table.mirrors,
            waking_ticks: WAKING_TICKS,
            ..Self::BLANK
        }
    }

    /// Whether it can hit and be hit: it is alive, and neither hidden nor overhead.
    pub fn is_in_reach(&self) -> bool {
        self.health > 0 && !self.is_hidden && self.height_px <= OVERHEAD_PX
    }

    /// How far it goes in a tick, when it goes straight.
    pub fn velocity(&self) -> Vec2 {
        if self.motion == Motion::Halt { Vec2::ZERO } else { self.direction * self.speed }
    }

    pub(super) fn is_grounded(&self) -> bool {
        self.is_in_reach() && self.body.gait != Gait::Fly
    }

    pub(super) fn head(&mut self, heading: Angle) {
        (self.heading, self.direction) = (heading, heading.direction());
        self.body.facing = self.body.facing.turned_to(self.direction);
    }

    /// Moves for a tick. On its turn, which is every eighth, it looks where the hero is.
    fn advance(&mut self, floor: &Floor, hero: Vec2, is_its_turn: bool, random: &mut Random) {
        let is_close = is_near(self.body.at, hero, CLOSE_PX + i32::from(self.radius) - 6);
        match self.motion {
            Motion::Halt => return,
            Motion::Home => {
                self.body.follow(floor, self.speed);
                return;
            }
            Motion::Chase if !is_close => {
                if is_its_turn || self.body.walk() == Walk::Done {
                    self.body.go_to(self.room_beside(floor, cell_of(hero)));
                }
                if self.body.walk() != Walk::Lost {
                    self.body.follow(floor, self.speed);
                    return self.heading = self.body.facing.angle();
                }
            }
            Motion::Chase if self.body.walk() != Walk::Done => {
                self.body.halt();
                self.head((hero - self.body.at).angle());
            }
            _ => {}
        }
        match self.motion {
            Motion::Chase | Motion::Approach if is_its_turn => {
                self.head((hero - self.body.at).angle())
            }
            Motion::Flee if is_its_turn => self.head((self.body.at - hero).angle()),
            _ => {}
        }
        if self.body.step(floor, self.direction * self.speed) {
            self.has_bumped = true;
            if self.motion == Motion::Wander {
                self.head(Facing::ALL[random.below(4) as usize].angle());
            }
        }
    }

    /// The top left cell at which its body would cover `cell`, if it fits anywhere there.
    fn room_beside(&self, floor: &Floor, cell: Point) -> Point {
        let (size, walker) = (i32::from(self.body.size), self.body.walker());
        let mut corners = (0..size).flat_map(|y| (0..size).map(move |x| cell - Point::new(x, y)));
        corners.find(|&it| floor.clearance.fits(it - floor.span().corner, walker)).unwrap_or(cell)
    }
}

impl Room {
    pub(super) fn draw_enemies(&self, painter: &mut Painter, looks: &Looks, hero: Vec2) {
        for foe in self.enemies().filter(|it| !it.is_hidden) {
            let (at, now) = (foe.body.at.floor(), painter.frame.now());
            let steps = if foe.stun_ticks > 0 { 0 } else { (self.clock >> 3) + foe.id as u8 % 4 };
            let shiver = i32::from(foe.warn_ticks as u8 & 2 | foe.dying_ticks & 2)
                - i32::from(foe.warn_ticks > 0);
            let shadow =
                if foe.body.size > 1 { or(looks.big_shadow, looks.shadow) } else { looks.shadow };
            painter.shade(shadow, at + Point::new(0, foe.body.half_px() - 5));
            let (column, lift) = (foe.sheet.looped(steps), i32::from(foe.height_px));
            // A large flier would hide the hero whole, so it is sorted as if it stood behind them.
            let is_over_hero = foe.body.size > 1
                && foe.body.gait == Gait::Fly
                && is_near(foe.body.at - Vec2::px(0, lift), hero, WINGSPAN_PX);
            let back = if is_over_hero { (at.y + 1 - hero.y.floor()).max(0) } else { 0 };
            let feet = at + Point::new(shiver, -back);
            let sprite = painter.posed(foe.sheet, feet, foe.body.facing, column, lift - back);
            let sprite = sprite.flash(
                foe.hurt_ticks & 12 == 8 || foe.warn_ticks & 12 == 4 || foe.dying_ticks & 8 != 0,
            );
            if foe.mirrors {
                sprite.flip_x(foe.body.facing == Facing::Left);
            }
            if foe.stun_ticks > 0 {
                let over = at - Point::new(0, lift + i32::from(foe.radius) + 8);
                painter.standing(looks.dizzy, over, at.y + 1).animate(now);
            }
        }
    }
}

impl World {
    pub(super) fn load_enemies(&mut self, content: &Pack, map: &Level<Map>) {
        let room = self.room.cells();
        let here = (0..).zip(map.enemy.iter()).filter(|it| room.contains(cell_of(it.1.at)));
        here.for_each(|(index, _)| _ = self.room.dormant.push(index));
        self.wake_enemies(content, map);
    }

    /// Brings in the enemies whose time has come, and says whether the room is cleared.
    pub(super) fn wake_enemies(&mut self, content: &Pack, map: &Level<Map>) {
        // Twice, so that a wave which waits for a cleared room comes before any thing sees that.
        for _ in 0..2 {
            for place in (0..self.room.dormant.len()).rev() {
                let index = self.room.dormant[place];
                let Some(object) = map.enemy.get(index.into()) else { continue };
                let is_dead = object.flag != Name::BLANK && self.holds(object.flag);
                if is_dead || !self.allows(object.condition()) || self.room.enemies.is_full() {
                    continue;
                }
                let foe = Foe::new(content, object.kind, object.at);
                _ = self.room.enemies.push(Foe { id: object.id, index: Some(index), ..foe });
                self.room.dormant.remove(place);
                if self.room.is_loaded() {
                    self.spark(content, self.rules(content).looks.puff, object.at);
                }
            }
            if !self.room.flags.put(CLEARED, self.room.enemies.is_empty()) {
                break;
            }
        }
    }

    pub(super) fn move_enemies(&mut self, tick: &mut Tick) {
        self.room.clock = self.room.clock.wrapping_add(1);
        for number in (0..self.room.enemies.len()).rev() {
            // A boss's end takes others with it.
            let Some(foe) = self.room.enemies.get_mut(number) else { continue };
            foe.hurt_ticks = foe.hurt_ticks.saturating_sub(1);
            foe.knock.apply(&mut foe.body, &self.room.floor);
            if foe.health == 0 {
                self.die(tick, number);
            } else if foe.stun_ticks > 0 {
                foe.stun_ticks -= 1;
            } else if foe.waking_ticks > 0 {
                foe.waking_ticks -= 1;
            } else {
                self.think(tick, number);
                self.act(tick, number);
            }
        }
    }

    fn think(&mut self, tick: &mut Tick, number: usize) {
        let foe = &mut self.room.enemies[number];
        if !foe.brain.is_running() {
            foe.brain = Script::new(tick.content().table(foe.kind).brain);
        }
        tick.run(&mut Brain { world: self, number }, |it| &mut it.world.room.enemies[number].brain);
    }

    fn act(&mut self, tick: &mut Tick, number: usize) {
        let Room { enemies, floor, clock, .. } = &mut self.room;
        let (hero, turn) = (self.hero.body.at, usize::from(*clock) + number);
        let neighbour = enemies.get(turn & 15).filter(|_| turn & 15 != number).map(|it| it.body.at);
        let foe = &mut enemies[number];
        foe.warn_ticks = foe.warn_ticks.saturating_sub(1);
        foe.height_px = foe
            .goal_height_px
            .clamp(foe.height_px.saturating_sub(2), foe.height_px.saturating_add(2));
        if !foe.knock.is_on() {
            foe.advance(floor, hero, turn & 7 == 0, tick.random());
        }
        // Each looks at one other a tick, which is enough to keep a pack from merging.
        if let Some(other) = neighbour.filter(|&at| is_near(at, foe.body.at, 10))
            && matches!(foe.motion, Motion::Chase | Motion::Approach)
            && !foe.is_boss
        {
            foe.body.shove(floor, Facing::of(foe.body.at - other).px(3));
        }
        if foe.touch > 0
            && foe.is_in_reach()
            && is_near(foe.body.at, hero, i32::from(foe.radius) + 4)
        {
            let (damage, from) = (foe.touch, foe.body.at);
            self.hurt_hero(tick, damage, from);
        }
    }
}
