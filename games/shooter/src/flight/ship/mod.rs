//! The players' ships: Zeus, and Hera once a second player has joined.

mod drawing;

use pockstep::particles::Emitter;
use pockstep::prelude::*;

use super::weapons::{Gun, Shots, Weapon};
use super::{CEILING, Effects, Event};
use crate::art;
pub(crate) use drawing::draw_hull;

pub(crate) const SHIPS: usize = 2;
const ARRIVAL_TICKS: u32 = 24;
const WRECK_TIME: Ticks = Ticks(80);
/// How long a bomb's blast lasts, and how far it spreads in each tick of that.
const BLAST_TICKS: u32 = 32;
const BLAST_SPEED: Fx = Fx::int(10);

/// What the buttons do in flight.
#[derive(Clone, Copy)]
enum Control {
    Fire,
    Bomb,
    Focus,
}

impl Action for Control {
    fn buttons(self) -> Buttons {
        match self {
            Self::Fire => Buttons::A,
            Self::Bomb => Buttons::B,
            Self::Focus => Buttons::R,
        }
    }
}

#[derive(Table)]
#[repr(C)]
pub(crate) struct ShipRules {
    #[table(range = 1..=1000)]
    pub(super) health: u16,
    #[table(range = 0..=8)]
    pub(crate) speed: Fx,
    #[table(range = 0..=8)]
    focus_speed: Fx,
    /// What enemy shots must touch.
    #[table(range = 0..=8)]
    pub(super) hurt_radius: Fx,
    /// Half the size of what rams.
    #[table(range = 0..=16)]
    hull: Vec2,
    /// How long nothing can hurt it after a hit, after a bomb, and when it replaces a wreck.
    safe_time: [Ticks; 3],
    /// How many bombs it starts with, and the most that it can carry.
    #[table(range = 0..=4)]
    pub(super) bombs: [u8; 2],
    /// What a blast does in each tick to all that it has reached.
    pub(super) bomb_damage: u8,
    trail: TableId<Emitter>,
    /// What it gives off below a third of its health.
    smoke: TableId<Emitter>,
    death: TableId<Emitter>,
    seat: [Seat; SHIPS],
}

#[derive(Table)]
#[repr(C)]
struct Seat {
    sprite: SpriteId,
    weapon: TableId<Weapon>,
    /// How far down it flies in.
    #[table(range = 20..=150)]
    y: Fx,
}

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Life {
    Absent,
    Arriving,
    Flying,
    Leaving,
    Wrecked,
}

#[derive(State)]
pub(crate) struct Ship {
    pub(crate) at: Total<Vec2>,
    pub(crate) health: u16,
    pub(crate) bombs: u8,
    pub(crate) safe: Ticks,
    pub(super) seat: u8,
    pub(super) velocity: Vec2,
    /// The worst that hit it at this tick.
    pub(super) blow: Latch<u16>,
    pub(super) gun: Gun,
    life: Machine<Life>,
    /// Where its bomb went off, and how long ago.
    bomb: Option<(Vec2, Ticks)>,
    is_focused: bool,
}

impl Ship {
    /// A blow that only a newly arrived or bombing ship survives.
    pub(super) const FATAL: u16 = u16::MAX;
    /// Flame, hull, muzzle flash, hurt box, and a blast or the marks of focus.
    pub(super) const SPRITES: usize = 6;

    pub(super) fn new(content: &Pack, seat: u8) -> Self {
        let gun = Gun::new(content.table(art::SHIP).seat[usize::from(seat)].weapon);
        let mut ship = Self { seat, gun, ..Self::BLANK };
        ship.replace(content);
        ship.safe = if seat == 0 { Ticks::ZERO } else { ship.safe };
        ship
    }

    /// Flies in a whole ship, with a gun one level weaker.
    pub(super) fn replace(&mut self, content: &Pack) {
        let rules = content.table(art::SHIP);
        (self.health, self.safe) = (rules.health, rules.safe_time[2]);
        self.bombs = self.bombs.max(rules.bombs[0]);
        self.gun.weaken();
        self.arrive(rules);
    }

    /// A player who had run out of ships gets another, if the other cleared the last sector.
    pub(super) fn begin_sector(&mut self, content: &Pack) {
        match self.life.state() {
            Life::Absent => {}
            Life::Wrecked => self.replace(content),
            _ => self.arrive(content.table(art::SHIP)),
        }
    }

    fn arrive(&mut self, rules: &ShipRules) {
        self.at = Total::new(Vec2::new(Fx::int(-24), rules.seat[usize::from(self.seat & 1)].y));
        (self.velocity, self.bomb, self.is_focused) = (Vec2::ZERO, None, false);
        self.life.go(Life::Arriving);
    }

    /// Makes it speed away to the next sector.
    pub(super) fn leave(&mut self) {
        if self.is_flying() {
            self.life.go(Life::Leaving);
        }
    }

    pub(crate) fn has_joined(&self) -> bool {
        self.life.state() != Life::Absent
    }

    #[inline(always)]
    pub(crate) fn is_flying(&self) -> bool {
        matches!(self.life.state(), Life::Arriving | Life::Flying)
    }

    pub(super) fn is_burnt_out(&self) -> bool {
        self.life.state() == Life::Wrecked && self.life.age() >= WRECK_TIME
    }

    /// Whether its health is below `percent` of the most that it can have.
    pub(super) fn is_below(&self, percent: u8, rules: &ShipRules) -> bool {
        u32::from(self.health) * 100 < u32::from(rules.health) * u32::from(percent)
    }

    /// Whether a hit or two would wreck it.
    pub(super) fn is_failing(&self, rules: &ShipRules) -> bool {
        self.is_below(34, rules)
    }

    pub(crate) fn can_be_repaired(&self, content: &Pack) -> bool {
        let percent = content.table(art::PICKUPS).repair_below_percent;
        self.is_flying() && self.is_below(percent, content.table(art::SHIP))
    }

    pub(super) fn hull(&self, content: &Pack) -> Rect {
        Rect::new(self.at.get(), content.table(art::SHIP).hull)
    }

    /// The centre and the reach of its bomb's blast.
    pub(super) fn blast(&self) -> Option<(Vec2, Fx)> {
        self.bomb.map(|(at, age)| (at, BLAST_SPEED * (age.0 as i32 + 3)))
    }

    /// Follows its pad, and keeps above `floor`.
    pub(super) fn decide(
        &mut self,
        tick: &mut Tick,
        pad: Pad,
        floor: Fx,
        shots: &mut Shots,
        effects: &mut Effects,
    ) {
        if !self.has_joined() {
            return;
        }
        let (rules, at) = (tick.content().table(art::SHIP), self.at.get());
        self.life.advance();
        self.safe.count_down();
        self.bomb =
            self.bomb.map(|(at, age)| (at, age + Ticks(1))).filter(|it| it.1.0 < BLAST_TICKS);
        self.gun.cool();
        self.velocity = Vec2::ZERO;
        let age = self.life.age();
        match self.life.state() {
            Life::Arriving if age.0 < ARRIVAL_TICKS => {
                self.velocity.x = Fx::ratio(1, 5) * (ARRIVAL_TICKS - age.0) as i32;
            }
            Life::Arriving => self.life.go(Life::Flying),
            Life::Flying => {
                self.steer(pad, floor, rules);
                if pad.held(Control::Fire) {
                    self.gun.fire(tick, at, self.is_focused, shots);
                }
                if pad.pressed(Control::Bomb) && self.bomb.is_none() {
                    self.set_off_bomb(tick, rules, effects);
                }
            }
            Life::Leaving if at.x < Fx::int(WIDTH + 64) => {
                self.velocity.x = Fx::ratio(1, 4) * age.0 as i32;
            }
            Life::Leaving | Life::Wrecked | Life::Absent => return,
        }
        if age.every(4) {
            effects.burst(tick, rules.trail, at - Vec2::px(22, 0));
        }
        if age.every(16) && self.is_failing(rules) {
            effects.burst(tick, rules.smoke, at - Vec2::px(6, 2));
        }
    }

    fn steer(&mut self, pad: Pad, floor: Fx, rules: &ShipRules) {
        self.is_focused = pad.held(Control::Focus);
        let speed = if self.is_focused { rules.focus_speed } else { rules.speed };
        let low = Vec2::new(Fx::int(14), CEILING + Fx::int(6));
        let high = Vec2::new(Fx::int(WIDTH - 16), floor - Fx::int(6));
        let at = self.at.get();
        self.velocity = (at + pad.direction() * speed).clamp(low, high) - at;
    }

    fn set_off_bomb(&mut self, tick: &mut Tick, rules: &ShipRules, effects: &mut Effects) {
        let Some(left) = self.bombs.checked_sub(1) else {
            return pockstep::ui::Cue::Refuse.play(tick);
        };
        (self.bombs, self.bomb) = (left, Some((self.at.get(), Ticks::ZERO)));
        self.safe = self.safe.max(rules.safe_time[1]);
        effects.announce(Event::Bombed);
        tick.play(art::BOMB_BURST).priority(230);
    }

    /// Takes this tick's blow times `share`, unless it is safe. The safety that follows a mere hit
    /// is no help against a fatal one.
    pub(super) fn take_blow(&mut self, tick: &mut Tick, share: Fx, effects: &mut Effects) {
        let blow = core::mem::replace(&mut self.blow, Latch::BLANK).get();
        if blow == 0 {
            return;
        }
        let rules = tick.content().table(art::SHIP);
        let (damage, shrugged_off) = match blow {
            Self::FATAL => (self.health, self.safe > rules.safe_time[0]),
            _ => ((share * i32::from(blow)).round().max(1) as u16, self.safe > Ticks::ZERO),
        };
        if shrugged_off {
            return;
        }
        self.health = self.health.saturating_sub(damage);
        if self.health > 0 {
            self.safe = rules.safe_time[0];
            effects.announce(Event::ShipHurt);
            tick.play(if self.is_failing(rules) { art::FAILING } else { art::HURT }).priority(200);
        } else {
            self.life.go(Life::Wrecked);
            effects.burst(tick, rules.death, self.at.get());
            effects.announce(Event::ShipDestroyed(self.at.get()));
            tick.play(art::SHIP_DOWN).priority(250);
        }
    }
}
