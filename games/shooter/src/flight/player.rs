//! The ship Zeus, and its shots.

use pockstep::particles::Emitter;
use pockstep::prelude::*;

use super::{CEILING, Effects, Event, is_near_screen};
use crate::art;

/// What the buttons do in flight.
#[derive(Clone, Copy)]
enum Control {
    Fire,
    Focus,
}

impl Action for Control {
    fn buttons(self) -> Buttons {
        match self {
            Self::Fire => Buttons::A,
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
    #[table(range = 0..=16)]
    pub(super) hurt_radius: Fx,
    /// Half the size of what rams.
    #[table(range = 0..=32)]
    pub(super) hull: Vec2,
    safe_time: Ticks,
    trail: TableId<Emitter>,
    /// What it gives off below a third of its health.
    smoke: TableId<Emitter>,
    death: TableId<Emitter>,
    /// Weakest first.
    pub(super) weapon: List<Weapon, 6>,
}

#[derive(Table)]
#[repr(C)]
pub(super) struct Weapon {
    #[table(range = 2..=120)]
    reload: Ticks,
    sound: SoundId,
    guns: List<Gun, 5>,
}

#[derive(Table)]
#[repr(C)]
struct Gun {
    sprite: SpriteId,
    #[table(range = 1..=100)]
    damage: u8,
    #[table(range = -32..=32)]
    from: Vec2,
    #[table(range = -12..=12)]
    velocity: Vec2,
    /// Half the size of what hits.
    #[table(range = 1..=32)]
    reach: [u8; 2],
}

const ARRIVAL_TICKS: u32 = 24;
const WRECK_TIME: Ticks = Ticks(80);

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Life {
    Arriving,
    Flying,
    Wrecked,
}

#[derive(State)]
pub(crate) struct Player {
    pub(crate) at: Vec2,
    pub(crate) health: u16,
    /// An index into the table's weapons.
    pub(crate) weapon: u8,
    pub(super) has_fired: bool,
    life: Machine<Life>,
    /// The frame of its sheet: level, climbing or diving.
    tilt: u16,
    reload: Ticks,
    since_shot: Ticks,
    safe: Ticks,
}

impl Player {
    pub(super) fn new(rules: &ShipRules) -> Self {
        Self { at: Vec2::px(-24, HEIGHT / 2 + 4), health: rules.health, ..Self::BLANK }
    }

    /// Where enemies should aim; nowhere once it is wrecked.
    pub(crate) fn target(&self) -> Option<Vec2> {
        (self.life.state() != Life::Wrecked).then_some(self.at)
    }

    /// Whether its wreck has burnt out.
    pub(super) fn is_gone(&self) -> bool {
        self.life.state() == Life::Wrecked && self.life.age() >= WRECK_TIME
    }

    /// Whether its health is below `percent` of the most that it can have.
    pub(super) fn is_below(&self, percent: u8, rules: &ShipRules) -> bool {
        u32::from(self.health) * 100 < u32::from(rules.health) * u32::from(percent)
    }

    pub(super) fn update(&mut self, tick: &mut Tick, shots: &mut Shots, effects: &mut Effects) {
        let rules = tick.content().table(art::SHIP);
        self.life.advance();
        self.safe.count_down();
        self.since_shot.count_up();
        let age = self.life.age();
        match self.life.state() {
            Life::Arriving if age.0 < ARRIVAL_TICKS => {
                self.at.x += Fx::ratio(1, 5) * (ARRIVAL_TICKS - age.0) as i32;
            }
            Life::Arriving => self.life.go(Life::Flying),
            Life::Flying => {
                self.steer(tick.pad(0), rules);
                if self.reload.count_down() && tick.pad(0).held(Control::Fire) {
                    self.fire(tick, rules, shots);
                }
            }
            Life::Wrecked => return,
        }
        if age.every(4) {
            effects.particles.emit(tick, rules.trail, self.at - Vec2::px(22, 0));
        }
        if age.every(16) && self.is_below(34, rules) {
            effects.particles.emit(tick, rules.smoke, self.at - Vec2::px(6, 2));
        }
    }

    fn steer(&mut self, pad: Pad, rules: &ShipRules) {
        let way = pad.direction();
        let speed = if pad.held(Control::Focus) { rules.focus_speed } else { rules.speed };
        let low = Vec2::new(Fx::int(14), CEILING + Fx::int(6));
        self.at = (self.at + way * speed).clamp(low, Vec2::px(WIDTH - 16, HEIGHT - 8));
        self.tilt = u16::from(way.y < Fx::ZERO) + 2 * u16::from(way.y > Fx::ZERO);
    }

    fn fire(&mut self, tick: &mut Tick, rules: &ShipRules, shots: &mut Shots) {
        let Some(weapon) = rules.weapon.get(self.weapon.into()) else { return };
        for &Gun { sprite, damage, from, velocity, reach } in weapon.guns.iter() {
            _ = shots.0.insert(Shot { at: self.at + from, velocity, sprite, damage, reach });
        }
        (self.reload, self.since_shot, self.has_fired) = (weapon.reload, Ticks::ZERO, true);
        tick.play(weapon.sound).priority(40).at(self.at);
    }

    /// Takes `damage`, unless it was hurt a moment ago.
    pub(super) fn hurt(&mut self, tick: &mut Tick, damage: u16, effects: &mut Effects) {
        if self.safe > Ticks::ZERO || self.target().is_none() {
            return;
        }
        if damage >= self.health {
            return self.destroy(tick, effects);
        }
        self.health -= damage;
        self.safe = tick.content().table(art::SHIP).safe_time;
        tick.play(art::HURT).priority(200);
        effects.announce(Event::PlayerHurt);
    }

    pub(super) fn destroy(&mut self, tick: &mut Tick, effects: &mut Effects) {
        self.health = 0;
        self.life.go(Life::Wrecked);
        effects.particles.emit(tick, tick.content().table(art::SHIP).death, self.at);
        effects.announce(Event::PlayerDestroyed(self.at));
        tick.play(art::SHIP_DOWN).priority(250);
        tick.music().fade_out(Ticks(40));
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        if self.target().is_none() {
            return;
        }
        // While it is safe it blinks, or with flashing off is see-through.
        let is_safe = self.safe > Ticks::ZERO;
        let blinks = frame.settings().flashing;
        if !(is_safe && blinks && self.safe.blink(4)) {
            let hull = draw_zeus(frame, self.at, self.tilt, clock);
            if is_safe && !blinks {
                hull.blended();
            }
        }
        if self.has_fired && self.since_shot < frame.content().duration(art::MUZZLE) {
            frame.sprite(art::MUZZLE, self.at + Vec2::px(18, 0)).animate_once(self.since_shot);
        }
        frame.sprite(art::HURT_BOX, self.at).animate(clock);
    }
}

/// Draws the engine's flame and then the hull, which it gives back.
pub(crate) fn draw_zeus<'f, 'a>(
    frame: &'f mut Frame<'a>,
    at: Vec2,
    tilt: u16,
    clock: Ticks,
) -> pockstep::video::SpriteMut<'f, 'a> {
    frame.sprite(art::FLAME, at - Vec2::px(13, 0)).animate(clock);
    frame.sprite(art::ZEUS, at).frame(tilt)
}

#[derive(State)]
pub(super) struct Shot {
    pub(super) at: Vec2,
    pub(super) damage: u8,
    velocity: Vec2,
    sprite: SpriteId,
    reach: [u8; 2],
}

impl Shot {
    pub(super) fn bounds(&self) -> Rect {
        Rect::new(self.at, Vec2::px(self.reach[0].into(), self.reach[1].into()))
    }
}

#[derive(State)]
pub(super) struct Shots(pub(super) Pool<Shot, 40>);

impl Shots {
    pub(super) fn update(&mut self) {
        self.0.retain(|shot| {
            shot.at += shot.velocity;
            is_near_screen(shot.at, 4)
        });
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        for shot in self.0.iter() {
            frame.sprite(shot.sprite, shot.at).animate(clock);
        }
    }
}
