//! One flight, from launch to wreck.

mod boss;
mod bullets;
mod combat;
mod enemy;
mod events;
mod pickups;
mod player;
mod score;
mod status;
#[cfg(test)]
mod tests;
mod waves;

use pockstep::particles::Particles;
use pockstep::prelude::*;
use pockstep::scope;
use pockstep::ui::{PauseAnswer, PauseMenu};

use crate::backdrop::Backdrop;
use crate::{Screen, art};
pub(crate) use boss::{Boss, BossRules, Mood};
use bullets::Bullets;
pub(crate) use enemy::Breed;
use enemy::Enemy;
use events::{Event, Jolt};
use pickups::Pickups;
pub(crate) use pickups::{Gift, PickupRules, can_repair};
use player::{Player, Shots};
pub(crate) use player::{ShipRules, draw_zeus};
use score::Score;
pub(crate) use score::Tally;
pub(crate) use waves::WaveRules;
use waves::Waves;

/// The top of the sky, under the status bar.
const CEILING: Fx = Fx::int(14);

type Enemies = Pool<Enemy, 24>;

#[derive(State)]
pub(crate) struct Flight {
    pub(crate) player: Player,
    pub(crate) enemies: Enemies,
    pub(crate) bullets: Bullets,
    pub(crate) boss: Option<Boss>,
    pub(crate) pickups: Pickups,
    pub(crate) waves: Waves,
    shots: Shots,
    effects: Effects,
    score: Score,
    jolt: Jolt,
    pause: PauseMenu,
    clock: Ticks,
}

/// What anything in a flight can cause.
#[derive(State)]
struct Effects {
    particles: Particles<44>,
    /// What has happened at this tick.
    events: Queue<Event, 96>,
}

impl Effects {
    fn announce(&mut self, event: Event) {
        // There is room for every enemy to die, and every gem to be taken, in one tick.
        _ = self.events.push(event);
    }
}

impl Flight {
    pub(crate) fn start(&mut self, tick: &mut Tick) {
        self.reset();
        self.player = Player::new(tick.content().table(art::SHIP));
        self.waves = Waves::new(tick.content().table(art::WAVES));
        tick.music().play(art::FLIGHT);
        tick.play(art::LAUNCH);
    }

    /// Runs a tick of play, and gives the next screen when the flight is over.
    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<Screen> {
        match self.pause.update(tick, 0) {
            PauseAnswer::Play => self.advance(tick),
            PauseAnswer::Restart => return Some(Screen::Flight),
            PauseAnswer::Quit => return Some(Screen::Title),
            PauseAnswer::Exit => return Some(Screen::Exit),
            _ => {}
        }
        self.player.is_gone().then_some(Screen::GameOver)
    }

    /// Moves everything, lets it collide, and then tells the listeners what happened.
    pub(crate) fn advance(&mut self, tick: &mut Tick) {
        self.clock.count_up();
        self.effects.events.clear();
        scope!("particles", self.effects.particles.update());
        self.player.update(tick, &mut self.shots, &mut self.effects);
        self.shots.update();
        scope!("bullets", self.bullets.update());

        let target = self.player.target();
        if target.is_some() {
            self.waves.update(tick, self.clock, &mut self.enemies, &mut self.boss);
        }
        self.enemies
            .retain(|enemy| enemy.update(tick, target, &mut self.bullets, &mut self.effects));
        if let Some(boss) = &mut self.boss
            && !boss.update(tick, target, &mut self.bullets, &mut self.effects)
        {
            self.boss = None;
        }
        scope!("combat", self.fight(tick));
        scope!("pickups", self.pickups.update(tick, &mut self.player, &mut self.effects));

        self.score.update(target.is_some());
        self.jolt.update();
        for event in self.effects.events.iter() {
            self.score.hear(event, tick.content());
            self.jolt.hear(event);
            self.pickups.hear(event, tick, &mut self.bullets);
            self.waves.hear(event, tick, target.is_some());
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.pause.is_open()
    }

    pub(crate) fn result(&self) -> Tally {
        self.score.tally
    }

    /// Draws the sky and all in it. Enemy shots come last, so nothing hides them and no limit
    /// drops them.
    pub(crate) fn draw(&self, frame: &mut Frame, backdrop: &Backdrop) {
        self.jolt.apply(frame, self.is_paused());
        backdrop.draw(frame, self.waves.warp_px(frame.content().table(art::WAVES)));
        scope!("particles", self.effects.particles.draw(frame));
        self.pickups.draw(frame, self.clock, &self.player);
        if let Some(boss) = &self.boss {
            boss.draw(frame, self.clock);
        }
        self.shots.draw(frame, self.clock);
        scope!("enemies", self.enemies.iter().for_each(|enemy| enemy.draw(frame)));
        self.jolt.draw(frame);
        self.player.draw(frame, self.clock);
        scope!("bullets", self.bullets.draw(frame, self.clock));
        frame.camera((0, 0));
    }
}

/// Whether `at` is on the screen, or within `margin_px` of it.
#[inline(always)]
fn is_near_screen(at: Vec2, margin_px: i32) -> bool {
    let Point { x, y } = at.floor();
    ((x + margin_px) as u32) < (WIDTH + 2 * margin_px) as u32
        && ((y + margin_px) as u32) < (HEIGHT + 2 * margin_px) as u32
}
