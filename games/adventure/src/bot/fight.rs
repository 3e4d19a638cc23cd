//! How the bot attacks and dodges.

use pockstep::prelude::*;
use pockstep_adventure::tables::{Attack, Gait, Style};
use pockstep_adventure::{CELL_PX, Facing, Foe, Name, cell_of, centre_of};

use super::scene::{Aim, Scene, THERE_PX, Tool, is_near};
use crate::art;

/// How many ticks ahead it looks for trouble.
const FORESIGHT_TICKS: i32 = 20;
/// How far it keeps from a boss that it cannot hurt yet, and how near it goes to stun a golem.
const WARY_PX: i32 = 52;
/// From how far it strikes a boss.
const ARMS_LENGTH_PX: i32 = 30;

impl Scene<'_> {
    /// Goes after the nearest enemy that it can hurt.
    pub(super) fn hunt(&self) -> Option<Aim> {
        let in_line = |cell| {
            let mut foes = self.room.enemies();
            foes.any(|foe| self.opening(centre_of(cell), foe, THERE_PX).is_some())
                .then_some(Aim::Wait)
        };
        let mut unlit = self.room.things().filter(|it| it.kind == art::BRAZIER && !it.is_on);
        let boss = self.room.enemies().find(|it| self.content.table(it.kind).boss);
        self.seek(in_line).or_else(|| self.close_in(boss?)).or_else(|| {
            let boss = boss?.body.at;
            let is_apart = |cell| !is_near(centre_of(cell), boss, WARY_PX);
            match unlit.next() {
                Some(it) => self.seek_shot(Tool::Lantern, it.span.corner, &Facing::ALL, 1),
                None => self.seek(|cell| is_apart(cell).then_some(Aim::Wait)),
            }
        })
    }

    /// Goes straight for a boss that is open to a blow, but not from the middle of any cell.
    fn close_in(&self, boss: &Foe) -> Option<Aim> {
        let places = Facing::ALL.into_iter().map(|way| boss.body.at + way.px(ARMS_LENGTH_PX));
        let is_good = |&at: &Vec2| {
            self.room.is_open(cell_of(at), Gait::Walk) && self.opening(at, boss, 0).is_some()
        };
        let steps = |at: &Vec2| (at.x - self.at.x).abs() + (at.y - self.at.y).abs();
        places.filter(is_good).min_by_key(steps).map(Aim::Go)
    }

    /// The buttons for `aim`, unless there is something to hit or to get away from.
    pub(super) fn press_for(&self, aim: Aim) -> Buttons {
        let blow = self.room.enemies().find_map(|foe| Some((self.opening(self.at, foe, 0)?, foe)));
        let is_hurried = self.room.things().any(|it| it.timer > 0);
        let (aim, target) = match blow {
            Some(((tool, way), foe)) if tool == Tool::Sword || !is_hurried => {
                (Aim::Hit(tool, way), Some(foe))
            }
            _ => (aim, None),
        };
        let (way, action) = match aim {
            Aim::Wait => (Point::zero(), Buttons::NONE),
            Aim::OpenMenu => (Point::zero(), Buttons::START),
            Aim::Go(to) => (self.way_to(to), Buttons::NONE),
            Aim::Lean(way) => (way.step(), Buttons::NONE),
            Aim::Touch(way) => (Point::zero(), way.button() | Buttons::A),
            Aim::Hit(tool, _) if !self.is_in_hand(tool) => (Point::zero(), Buttons::R),
            Aim::Hit(..) if !self.is_ready() => (Point::zero(), Buttons::NONE),
            Aim::Hit(Tool::Sword, way) => (Point::zero(), way.button() | Buttons::A),
            Aim::Hit(_, way) => (Point::zero(), way.button() | Buttons::B),
        };
        // What it hits is thrown back or stopped, unless it is a boss.
        let harmless = target.filter(|foe| foe.radius < 12 && self.is_ready());
        if self.danger(way, harmless) == 0 {
            return buttons(way) | action;
        }
        let ways = (-1..=1).flat_map(|y| (-1..=1).map(move |x| Point::new(x, y)));
        let stays = |it: &Point| !self.leads_out(cell_of(self.at + Vec2::from(*it * 8)));
        let detour = |it: Point| (it.x - way.x).pow(2) + (it.y - way.y).pow(2);
        let best = ways.filter(stays).min_by_key(|&it| (self.danger(it, None), detour(it)));
        match best.unwrap_or(way) {
            best if best == way => buttons(way) | action,
            best => buttons(best),
        }
    }

    fn is_ready(&self) -> bool {
        self.world.hero().is_free() && !self.room.shots().any(|it| it.is_heros)
    }

    fn way_to(&self, to: Vec2) -> Point {
        let sign = |apart: Fx| i32::from(apart > Fx::ONE) - i32::from(apart < -Fx::ONE);
        Point::new(sign(to.x - self.at.x), sign(to.y - self.at.y))
    }

    /// The best tool that would do something to `foe` from `at`, and the way to face. It has
    /// `spare_px` to spare.
    fn opening(&self, at: Vec2, foe: &Foe, spare_px: i32) -> Option<(Tool, Facing)> {
        let kind = self.content.table(foe.kind);
        let is_big = foe.radius >= 12 && !kind.boss;
        let is_useful = |attack: &Attack| {
            kind.reaction(attack.element, foe.stance).is_some_and(|it| {
                let is_stopped = !is_big || foe.stun_ticks > 16;
                let changes = it.then != Name::BLANK || it.becomes != TableId::BLANK;
                let stuns_in_time = it.stun.0 > 0 && is_near(at, foe.body.at, WARY_PX);
                changes || if is_stopped { it.damage > 0 } else { stuns_in_time }
            })
        };
        Tool::ALL.into_iter().filter(|_| foe.is_in_reach()).find_map(|tool| {
            let attack = self.attack(tool).filter(|it| is_useful(it))?;
            let is_distracted = tool == Tool::Sword && self.world.hero().has_target();
            let way =
                Facing::ALL.into_iter().find(|&way| self.lands(attack, at, way, foe, spare_px));
            Some((tool, way.filter(|_| !is_distracted)?))
        })
    }

    fn lands(&self, attack: &Attack, from: Vec2, way: Facing, foe: &Foe, spare_px: i32) -> bool {
        let (apart, step, radius) =
            ((foe.body.at - from).floor(), way.step(), i32::from(foe.radius));
        let ahead = apart.x * step.x + apart.y * step.y;
        let aside = (apart.x * step.y + apart.y * step.x).abs();
        let sweep = if attack.style == Style::Swing { 6 } else { -2 };
        let nearest = if radius < 12 { 0 } else { radius + 7 };
        (nearest + spare_px..i32::from(attack.reach) + radius - 2 - spare_px).contains(&ahead)
            && aside + spare_px < attack.radius() + radius + sweep
            && (attack.style == Style::Swing
                || self.is_clear(cell_of(from), way, (ahead + CELL_PX / 2) / CELL_PX))
    }

    /// How much would hit the hero if they kept going `way`. What comes sooner counts for more.
    fn danger(&self, way: Point, harmless: Option<&Foe>) -> i32 {
        let speed = self.content.table(art::GAME).speed;
        let by =
            Vec2::from(way) * if way.x * way.y == 0 { speed } else { speed * Fx::ratio(7, 10) };
        let (hero, mut at, mut danger) = (self.world.hero(), self.at, 0);
        for ticks in 1..=FORESIGHT_TICKS {
            // A turn or a blow comes soon enough, so it does not picture the whole walk.
            let can_hit = |foe| self.opening(at, foe, 0).is_some_and(|it| it.0 == Tool::Sword);
            if ticks <= FORESIGHT_TICKS * 3 / 4 && (ticks < 6 || !self.room.enemies().any(can_hit))
            {
                self.room.floor().slide(&mut at, hero.body.half_px(), by, Gait::Walk);
            }
            let shots = self.room.shots().filter(|it| !it.is_heros);
            let shots = shots.map(|it| (it.at + it.velocity * ticks, it.half_size.x + 5));
            let foes = self.room.enemies().filter(|&it| {
                let is_up = !it.is_in_reach() && it.radius < 12;
                let is_spared = harmless.is_some_and(|other| std::ptr::eq(it, other));
                it.health > 0 && !is_up && !is_spared && i32::from(it.stun_ticks) < ticks
            });
            let foes =
                foes.map(|it| (it.body.at + it.velocity() * ticks, i32::from(it.radius) + 6));
            for (threat, reach_px) in shots.chain(foes) {
                let apart = (threat - at).floor();
                let depth_px = reach_px - apart.x.abs().max(apart.y.abs());
                if depth_px > 0 && ticks > i32::from(hero.safe_ticks) - FORESIGHT_TICKS {
                    danger += (4 + depth_px) * (FORESIGHT_TICKS + 4 - ticks);
                }
            }
        }
        danger
    }
}

fn buttons(way: Point) -> Buttons {
    let is_held = |it: &Facing| it.step().x * way.x + it.step().y * way.y > 0;
    Facing::ALL.into_iter().filter(is_held).fold(Buttons::NONE, |all, it| all | it.button())
}
