//! Enemy shots.

use pockstep::prelude::*;

use super::is_near_screen;

/// Nothing fires from nearer than this, so that there is always time to dodge.
const POINT_BLANK_PX: i32 = 44;

/// Shots that are fired together, again and again.
#[derive(Table)]
#[repr(C)]
pub(super) struct Volley {
    sprite: SpriteId,
    #[table(optional)]
    sound: SoundId,
    #[table(range = 1..=32)]
    pub(super) count: u8,
    #[table(range = 1..=200)]
    damage: u8,
    #[table(range = 1..=16)]
    radius: u8,
    /// Whether the middle of the fan points at the player, instead of to the left.
    #[table(optional)]
    aimed: bool,
    /// The angle between neighbours.
    #[table(optional)]
    gap: Angle,
    /// How far each volley is turned from the last.
    #[table(optional)]
    twist: Angle,
    #[table(range = 0..=6)]
    speed: Fx,
    #[table(range = 2..=3600)]
    pub(super) reload: Ticks,
    /// Where the muzzle is, from the middle of whatever fires.
    #[table(optional, range = -64..=64)]
    from: Vec2,
}

/// When a [`Volley`] is next due.
#[derive(Clone, Copy, State)]
pub(super) struct Trigger {
    wait: Ticks,
    turn: Angle,
}

impl Trigger {
    pub(super) fn after(wait: Ticks) -> Self {
        Self { wait, turn: Angle::RIGHT }
    }
}

#[derive(State)]
pub(crate) struct Bullet {
    pub(crate) at: Vec2,
    pub(crate) velocity: Vec2,
    pub(super) damage: u8,
    pub(super) radius: u8,
    sprite: SpriteId,
}

#[derive(State)]
pub(crate) struct Bullets(pub(crate) Pool<Bullet, 64>);

impl Bullets {
    pub(super) fn update(&mut self) {
        self.0.retain(|bullet| {
            bullet.at += bullet.velocity;
            is_near_screen(bullet.at, 6)
        });
    }

    /// Fires `volley` for something at `at`, if it is due, on screen, and not at point blank.
    pub(super) fn fire(
        &mut self,
        tick: &mut Tick,
        volley: &Volley,
        trigger: &mut Trigger,
        at: Vec2,
        target: Vec2,
    ) {
        if !trigger.wait.count_down() {
            return;
        }
        let &Volley { sprite, count, damage, radius, gap, .. } = volley;
        let (at, to_target) = (at + volley.from, target - at - volley.from);
        let is_close = to_target.x.abs().max(to_target.y.abs()) < Fx::int(POINT_BLANK_PX);
        if count == 0 || is_close || !is_near_screen(at, -4) {
            return;
        }
        let middle = trigger.turn + if volley.aimed { to_target.angle() } else { Angle::LEFT };
        let mut way = middle - Angle((u32::from(gap.0) * u32::from(count - 1) / 2) as u16);
        for _ in 0..count {
            let velocity = way.direction() * volley.speed;
            _ = self.0.insert(Bullet { at, velocity, damage, radius, sprite });
            way += gap;
        }
        *trigger = Trigger { wait: volley.reload, turn: trigger.turn + volley.twist };
        tick.play(volley.sound).priority(60).at(at);
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        for bullet in self.0.iter() {
            frame.sprite(bullet.sprite, bullet.at).animate(clock);
        }
    }
}
