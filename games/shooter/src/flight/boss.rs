//! The mothership. It idles until it is hit, then roams, then rages. It never goes back a mood,
//! and it never leaves.

use pockstep::collision::Mask;
use pockstep::particles::Emitter;
use pockstep::prelude::*;

use super::bullets::{Bullets, Trigger, Volley};
use super::{Effects, Event};
use crate::art;

const MAX_VOLLEYS: usize = 4;

#[derive(Table)]
#[repr(C)]
pub(crate) struct BossRules {
    /// At the start of a flight. It grows as time passes.
    #[table(range = 1..=2000)]
    health: u16,
    #[table(range = 1..=99)]
    rage_below_percent: u8,
    pub(super) score: u32,
    #[table(range = 0..=4)]
    arrival_speed: Fx,
    /// Where it idles.
    #[table(range = 0..=240)]
    home: Vec2,
    /// The corners of the box that its middle stays in.
    #[table(range = 0..=240)]
    range: [Vec2; 2],
    roam: Manner,
    rage: Manner,
    #[table(range = 1..=600)]
    break_up_time: Ticks,
    burning: TableId<Emitter>,
    breaking: TableId<Emitter>,
    death: TableId<Emitter>,
}

/// How it moves and fights in one mood.
#[derive(Table)]
#[repr(C)]
struct Manner {
    #[table(range = 0..=4)]
    speed: Fx,
    #[table(range = 1..=3600)]
    turn_every: Ticks,
    volley: List<Volley, MAX_VOLLEYS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, State)]
pub(crate) enum Mood {
    Idle,
    Roam,
    Rage,
    BreakingUp,
}

#[derive(State)]
pub(crate) struct Boss {
    pub(crate) at: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) mood: Machine<Mood>,
    pub(super) health: u16,
    pub(super) full_health: u16,
    has_arrived: bool,
    until_turn: Ticks,
    triggers: [Trigger; MAX_VOLLEYS],
    since_hit: Ticks,
}

impl Boss {
    pub(super) fn new(rules: &BossRules, toughness: Fx) -> Self {
        let health = (toughness * i32::from(rules.health)).floor() as u16;
        let at = Vec2::new(Fx::int(WIDTH + 34), rules.home.y);
        Self { at, health, full_health: health, since_hit: Ticks::seconds(1), ..Self::BLANK }
    }

    /// Its solid pixels, while it has any.
    pub(super) fn body(&self, content: &Pack) -> Option<Mask> {
        (self.mood.state() < Mood::BreakingUp).then(|| content.mask(art::BOSS, 0).at(self.at))
    }

    /// Moves and fires, and tells whether anything is left of it.
    pub(super) fn update(
        &mut self,
        tick: &mut Tick,
        target: Option<Vec2>,
        bullets: &mut Bullets,
        effects: &mut Effects,
    ) -> bool {
        let rules = tick.content().table(art::MOTHERSHIP);
        self.mood.advance();
        self.since_hit.count_up();
        let age = self.mood.age();
        match self.mood.state() {
            Mood::Idle => {
                self.at.x = self.at.x.approach(rules.home.x, rules.arrival_speed);
                self.at.y = rules.home.y + (Angle(384) * age.0 as i32).sin() * 3;
                self.has_arrived = self.at.x == rules.home.x;
            }
            Mood::Roam => self.fight(tick, rules, &rules.roam, target, bullets),
            Mood::Rage => {
                self.fight(tick, rules, &rules.rage, target, bullets);
                if age.every(8) {
                    effects.particles.emit(tick, rules.burning, self.at);
                }
            }
            Mood::BreakingUp if age < rules.break_up_time => {
                self.at += Vec2::new(Fx::ratio(-1, 8), Fx::ratio(1, 8));
                if age.every(8) {
                    effects.particles.emit(tick, rules.breaking, self.at);
                    tick.play(art::POP).at(self.at);
                }
            }
            Mood::BreakingUp => {
                effects.particles.emit(tick, rules.death, self.at);
                effects.announce(Event::BossDestroyed(self.at));
                tick.play(art::BOSS_DOWN).priority(240);
                return false;
            }
        }
        true
    }

    fn fight(
        &mut self,
        tick: &mut Tick,
        rules: &BossRules,
        manner: &Manner,
        target: Option<Vec2>,
        bullets: &mut Bullets,
    ) {
        if self.mood.just_entered() {
            // A breath before each mood's first shots.
            self.triggers = [Trigger::after(Ticks(40)); MAX_VOLLEYS];
            self.until_turn = Ticks::ZERO;
        }
        if self.until_turn.count_down() {
            self.until_turn = manner.turn_every;
            self.velocity = tick.random().angle().direction() * manner.speed;
        }
        let wanted = self.at + self.velocity;
        self.at = wanted.clamp(rules.range[0], rules.range[1]);
        if self.at.x != wanted.x {
            self.velocity.x = -self.velocity.x;
        }
        if self.at.y != wanted.y {
            self.velocity.y = -self.velocity.y;
        }
        let Some(target) = target else { return };
        for (volley, trigger) in manner.volley.iter().zip(&mut self.triggers) {
            bullets.fire(tick, volley, trigger, self.at, target);
        }
    }

    /// Takes a shot. Until it has arrived, its shield takes it instead.
    pub(super) fn hit(&mut self, tick: &mut Tick, damage: u16, effects: &mut Effects) {
        if !self.has_arrived {
            return;
        }
        self.health = self.health.saturating_sub(damage);
        // Under steady fire it would be white more often than not.
        if self.since_hit >= Ticks(12) {
            self.since_hit = Ticks::ZERO;
        }
        let percent = tick.content().table(art::MOTHERSHIP).rage_below_percent;
        let mood = match u32::from(self.health) * 100 {
            0 => Mood::BreakingUp,
            left if left < u32::from(self.full_health) * u32::from(percent) => Mood::Rage,
            _ => Mood::Roam,
        };
        if mood <= self.mood.state() {
            return;
        }
        self.mood.go(mood);
        tick.play(if mood == Mood::BreakingUp { art::BLAST_BIG } else { art::ROAR }).priority(220);
        match mood {
            Mood::Rage => effects.announce(Event::BossEnraged),
            Mood::BreakingUp => effects.announce(Event::BossBeaten),
            Mood::Idle | Mood::Roam => {}
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        let mood = self.mood.state();
        let mut at = self.at;
        if mood == Mood::BreakingUp {
            at.x += Fx::int(clock.blink(2).into());
        } else {
            for y in [-11, 11] {
                frame.sprite(art::BOSS_JET, at + Vec2::px(31, y)).animate(clock);
            }
        }
        // The sheet has a frame for each mood, and breaking up keeps the last.
        let hull = frame.sprite(art::BOSS, at).frame(mood as u16);
        let hull = if mood >= Mood::Rage { hull.palette(art::RAGE) } else { hull };
        let hull = hull.flash(self.since_hit < Ticks(2));
        if mood == Mood::BreakingUp {
            // Its explosions are particles, which are drawn first.
            hull.behind(Layer::Near);
        }
    }
}
