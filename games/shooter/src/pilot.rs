//! The scripted player that makes the replays.

use pockstep::bot::{Bot, Goal};
use pockstep::prelude::*;

use crate::flight::{Flight, Gift, Mood, can_repair};
use crate::{Screen, Shooter, art};

/// How many ticks ahead it looks for trouble.
const FORESIGHT_TICKS: [i32; 6] = [1, 3, 6, 10, 15, 22];
/// It holds its fire at a raging boss for this long, to weather the worst of it.
const WEATHER_RAGE: Ticks = Ticks::seconds(6);

/// Reads the help, flies, pauses once, beats two bosses, and then signs the high scores.
pub struct Pilot {
    goal: Goal,
    has_read_help: bool,
    has_flown: bool,
    /// The ticks since the last boss that it means to beat.
    done_ticks: u32,
}

impl Bot<Shooter> for Pilot {
    fn new(goal: Goal) -> Self {
        Self { goal, has_read_help: goal != Goal::Full, has_flown: false, done_ticks: 0 }
    }

    fn press(&mut self, game: &Shooter, content: &Pack) -> Option<Buttons> {
        let age = game.screens.age().0;
        // One button every third of a second, from half a second into a screen.
        let tap = |buttons: &[Buttons]| {
            let step = age.checked_sub(40).filter(|time| time % 20 < 3).map(|time| time / 20);
            step.and_then(|step| buttons.get(step as usize).copied()).unwrap_or(Buttons::NONE)
        };
        let (up, down, a) = (Buttons::UP, Buttons::DOWN, Buttons::A);
        Some(match game.screens.current() {
            Screen::Title if self.has_flown => return (age < 60).then_some(Buttons::NONE),
            Screen::Title if !self.has_read_help => tap(&[down, down, a]),
            Screen::Title if self.goal == Goal::Full => tap(&[up, up, a]),
            Screen::Title => tap(&[a]),
            Screen::Help | Screen::HighScores => {
                self.has_read_help = true;
                tap(&[Buttons::NONE, Buttons::NONE, Buttons::NONE, a])
            }
            Screen::GameOver => tap(&[up, a, a, up, up, a]),
            Screen::Flight if self.goal == Goal::Full && matches!(age, 600 | 660) => Buttons::START,
            Screen::Flight => return self.fly(&game.flight, content),
            Screen::Exit => return None,
        })
    }
}

impl Pilot {
    fn fly(&mut self, flight: &Flight, content: &Pack) -> Option<Buttons> {
        self.has_flown = true;
        self.done_ticks += u32::from(flight.waves.bosses_beaten >= 2);
        if self.goal == Goal::Busiest && self.done_ticks > 60 {
            return None;
        }
        if self.done_ticks > 300 {
            // A replay has to end, so it stops dodging and firing.
            return Some(Buttons::NONE);
        }
        let is_weathering = flight
            .boss
            .as_ref()
            .is_some_and(|boss| boss.mood.state() == Mood::Rage && boss.mood.age() < WEATHER_RAGE);
        Some(steer(flight, content) | if is_weathering { Buttons::NONE } else { Buttons::A })
    }
}

/// The direction with the least danger, and of those the one toward what it wants.
pub(crate) fn steer(flight: &Flight, content: &Pack) -> Buttons {
    let (at, speed) = (flight.player.at, content.table(art::SHIP).speed.round());
    let goal = goal(flight, content).floor();
    let across = [(0, Buttons::NONE), (-1, Buttons::LEFT), (1, Buttons::RIGHT)];
    let down = [(0, Buttons::NONE), (-1, Buttons::UP), (1, Buttons::DOWN)];
    let ways = down.into_iter().flat_map(|(y, b)| across.map(|(x, a)| (Vec2::px(x, y), a | b)));
    let cost = |&(way, buttons): &(Vec2, Buttons)| {
        let after = |ticks: i32| {
            (at + way * (speed * ticks.min(10))).clamp(Vec2::px(14, 20), Vec2::px(224, 152))
        };
        let danger: i32 =
            FORESIGHT_TICKS.iter().map(|&t| danger(flight, after(t), t) * 24 / (t + 2)).sum();
        let gap = after(2).floor() - goal;
        // Moving has a price, or it would jitter about its goal.
        danger + gap.x.abs() + 2 * gap.y.abs() + 3 * i32::from(buttons != Buttons::NONE)
    };
    ways.min_by_key(cost).map_or(Buttons::NONE, |(_, buttons)| buttons)
}

/// A pickup worth having, or else a place in line with the boss or the nearest enemy.
fn goal(flight: &Flight, content: &Pack) -> Vec2 {
    let player = &flight.player;
    let is_hurt = can_repair(content, player);
    let mut pickups = flight.pickups.floating.iter().filter(|pickup| pickup.at.x < Fx::int(130));
    let wanted = pickups.find(|p| p.gift == Gift::Power || (p.gift == Gift::Repair && is_hurt));
    let ahead = flight.enemies.iter().map(|enemy| enemy.at).filter(|at| at.x > player.at.x);
    let prey = flight.boss.as_ref().map(|boss| boss.at).or(ahead.min_by_key(|at| at.x));
    let y = prey.map_or(Fx::int(HEIGHT / 2), |prey| prey.y);
    wanted.map_or(Vec2::new(Fx::int(40), y), |pickup| pickup.at)
}

/// How bad it would be to be at `at`, `ticks` from now.
fn danger(flight: &Flight, at: Vec2, ticks: i32) -> i32 {
    let bullets = flight.bullets.0.iter().map(|bullet| (bullet.at, bullet.velocity, (11, 11)));
    let enemies = flight.enemies.iter().map(|enemy| {
        (enemy.at, enemy.velocity, (enemy.radius.floor() + 16, enemy.radius.floor() + 9))
    });
    let boss = flight.boss.iter().map(|boss| (boss.at, boss.velocity, (60, 48)));
    let threats = bullets.chain(enemies).chain(boss).map(|(from, velocity, (width, height))| {
        let gap = (from + velocity * ticks - at).floor();
        (width - gap.x.abs()).min(height - gap.y.abs()).max(0).pow(2)
    });
    threats.sum()
}
