//! A boss idles until it is hit, then roams, then rages, with a pattern for each mood. It never goes
//! back a mood, and it never leaves.

use pockstep::collision::Mask;
use pockstep::particles::Emitter;
use pockstep::prelude::*;

use super::craft::{Course, Craft};
use super::enemy::Fleet;
use super::{Effects, Event, Gunner};
use crate::art;

const SERIAL: u8 = 255;

/// A file in `content/bosses/`.
#[derive(Table)]
#[repr(C)]
pub(crate) struct BossRules {
    /// What the warning says of it.
    pub(super) herald: TextId,
    /// Before the difficulty, and a second player, multiply it.
    #[table(range = 1..=4000)]
    health: u16,
    #[table(range = 1..=99)]
    pub(super) rage_below_percent: u8,
    pub(super) score: u32,
    #[table(range = 0..=4)]
    arrival_speed: Fx,
    /// Where it idles.
    #[table(range = 0..=240)]
    home: Vec2,
    /// The corners of the box that it roams in.
    #[table(range = 0..=240)]
    range: [Vec2; 2],
    /// Where its engines' flames are.
    #[table(optional, range = -64..=64)]
    jets: List<Vec2, 2>,
    pub(crate) idle: Manner,
    roam: Manner,
    rage: Manner,
    rage_palette: PaletteId,
    #[table(range = 1..=600)]
    break_up_time: Ticks,
    burning: TableId<Emitter>,
    breaking: TableId<Emitter>,
    pub(super) death: TableId<Emitter>,
}

/// How it looks, moves and fights in one mood.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Manner {
    pub(crate) sprite: SpriteId,
    pattern: ScriptId,
    #[table(optional, range = 0..=4)]
    speed: Fx,
    #[table(optional, range = 1..=3600)]
    turn_every: Ticks,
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
    pub(crate) craft: Craft,
    pub(crate) mood: Machine<Mood>,
    pub(super) kind: TableId<BossRules>,
    pub(super) full_health: i16,
    /// Until then, its shield takes every shot.
    pub(super) has_arrived: bool,
    pattern: Script,
    until_turn: Ticks,
}

impl Boss {
    /// The hull and two flames.
    pub(super) const SPRITES: usize = 3;

    pub(super) fn new(content: &Pack, kind: TableId<BossRules>, toughness: Fx) -> Self {
        let rules = content.table(kind);
        let at = Vec2::new(Fx::int(WIDTH + 34), rules.home.y);
        let craft = Craft::new(SERIAL, rules.idle.sprite, at, rules.health, toughness);
        let (full_health, pattern) = (craft.health.get(), Script::new(rules.idle.pattern));
        Self { craft, kind, full_health, pattern, ..Self::BLANK }
    }

    /// Its solid pixels, while it has any.
    pub(super) fn body(&self, content: &Pack) -> Option<Mask> {
        let is_solid = self.mood.state() < Mood::BreakingUp;
        is_solid.then(|| content.mask(self.craft.look, 0).at(self.craft.at()))
    }

    pub(super) fn is_gone(&self, content: &Pack) -> bool {
        self.mood.state() == Mood::BreakingUp
            && self.mood.age() >= content.table(self.kind).break_up_time
    }

    /// Runs its pattern, steers, and smoulders.
    pub(super) fn decide(&mut self, tick: &mut Tick, fleet: &mut Fleet, effects: &mut Effects) {
        let (rules, craft) = (tick.content().table(self.kind), &mut self.craft);
        self.mood.advance();
        if self.has_arrived {
            self.pattern.run(&mut Gunner { craft, fleet }, tick);
        }
        let (steers, at, age) = (craft.follow_course(None), craft.at(), self.mood.age());
        match self.mood.state() {
            Mood::Idle if steers => {
                let x = at.x.approach(rules.home.x, rules.arrival_speed);
                let y = rules.home.y + (Angle(384) * age.0 as i32).sin() * 3;
                craft.velocity = Vec2::new(x, at.y.approach(y, Fx::ONE)) - at;
                self.has_arrived |= x == rules.home.x;
            }
            Mood::Roam if steers => self.roam(tick, rules, &rules.roam),
            Mood::Rage if steers => self.roam(tick, rules, &rules.rage),
            Mood::BreakingUp => craft.velocity = Vec2::new(Fx::ratio(-1, 8), Fx::ratio(1, 8)),
            _ => {}
        }
        match self.mood.state() {
            Mood::Rage if age.every(8) => effects.burst(tick, rules.burning, at),
            Mood::BreakingUp if age.every(8) => {
                effects.burst(tick, rules.breaking, at);
                tick.play(art::POP).at(at);
            }
            _ => {}
        }
    }

    /// Changes direction on a timer, and turns back at the edges of its range.
    fn roam(&mut self, tick: &mut Tick, rules: &BossRules, manner: &Manner) {
        let (craft, [low, high]) = (&mut self.craft, rules.range);
        if self.until_turn.count_down() || craft.velocity == Vec2::ZERO {
            self.until_turn = manner.turn_every;
            craft.fly(tick.random().angle(), manner.speed);
        }
        let inward = |at: Fx, speed: Fx, low: Fx, high: Fx| match at {
            _ if at < low => speed.abs(),
            _ if at > high => -speed.abs(),
            _ => speed,
        };
        let (at, Vec2 { x, y }) = (craft.at(), craft.velocity);
        craft.velocity = Vec2::new(inward(at.x, x, low.x, high.x), inward(at.y, y, low.y, high.y));
    }

    /// Moves on to the mood that its wounds call for, and gives that mood if it is new.
    pub(super) fn judge(&mut self, tick: &mut Tick, effects: &mut Effects) -> Option<Mood> {
        let rules = tick.content().table(self.kind);
        let (health, full) = (i32::from(self.craft.health.get()), i32::from(self.full_health));
        let mood = match health {
            ..=0 => Mood::BreakingUp,
            _ if health * 100 < full * i32::from(rules.rage_below_percent) => Mood::Rage,
            _ if health < full => Mood::Roam,
            _ => Mood::Idle,
        };
        if self.craft.is_flashing() {
            effects.announce(Event::BossHit);
        }
        if mood <= self.mood.state() {
            return None;
        }
        self.mood.go(mood);
        let manner = if mood == Mood::Roam { &rules.roam } else { &rules.rage };
        let craft = &mut self.craft;
        (craft.look, craft.course, craft.mark) = (manner.sprite, Course::Own, None);
        (craft.is_armoured, craft.muzzle, self.until_turn) = (false, Vec2::ZERO, Ticks::ZERO);
        let is_beaten = mood == Mood::BreakingUp;
        self.pattern = if is_beaten { Script::BLANK } else { Script::new(manner.pattern) };
        tick.play(if is_beaten { art::BLAST_BIG } else { art::ROAR }).priority(220);
        if mood >= Mood::Rage {
            effects.announce(Event::BossShaken);
        }
        Some(mood)
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        let (rules, mood) = (frame.content().table(self.kind), self.mood.state());
        let mut at = self.craft.at();
        if mood == Mood::BreakingUp {
            at.x += Fx::int(clock.blink(2).into());
        } else {
            for &jet in rules.jets.iter() {
                frame.sprite(art::BOSS_JET, at + jet).animate(clock);
            }
        }
        let hull = frame.sprite(self.craft.look, at).animate(clock);
        let hull = if mood >= Mood::Rage { hull.palette(rules.rage_palette) } else { hull };
        let hull = hull.flash(self.craft.is_flashing());
        if mood == Mood::BreakingUp {
            // Its explosions are particles, which are drawn first.
            hull.behind(Layer::Near);
        }
    }
}
