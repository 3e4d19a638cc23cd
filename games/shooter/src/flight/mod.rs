//! One flight, from launch to the last wreck.
//!
//! A tick has four steps. Pads and scripts *decide*; the rules of `rules.rs` *move and collide*;
//! `toll.rs` *takes away* what was destroyed; and the listeners *hear* what happened.

mod boss;
mod craft;
mod difficulty;
mod enemy;
mod events;
mod hazards;
mod patterns;
mod pickups;
mod rules;
mod score;
mod sector;
mod shell;
mod ship;
mod sky;
mod status;
mod targets;
#[cfg(test)]
mod tests;
mod toll;
mod waves;
mod weapons;

use pockstep::prelude::*;
use pockstep::scope;
use pockstep::ui::{PauseAnswer, PauseMenu};

use crate::backdrop::Backdrop;
use crate::{Screen, art};
pub(crate) use boss::{BossRules, Mood};
use difficulty::Heat;
pub(crate) use difficulty::{Difficulty, DifficultyRules};
pub(crate) use enemy::Breed;
use events::{Effects, Event, Jolt};
pub(crate) use hazards::Ammo;
pub(crate) use patterns::Gunner;
pub(crate) use pickups::{Gift, PickupRules};
use score::Score;
pub(crate) use score::{ScoreRules, Tally};
use sector::Sector;
pub(crate) use sector::{Campaign, Phase, Stage};
pub(crate) use ship::{SHIPS, Ship, ShipRules, draw_hull};
pub(crate) use sky::Sky;
pub(crate) use waves::Director;
pub(crate) use weapons::Weapon;

/// The top of the sky, under the status bar.
const CEILING: Fx = Fx::int(14);

/// What the player has chosen to fly.
#[derive(Clone, Copy, State)]
pub(crate) struct Plan {
    pub(crate) difficulty: Difficulty,
    /// Without this, it is the whole campaign.
    pub(crate) practice: Option<Practice>,
}

impl Plan {
    fn is_boss_only(self) -> bool {
        self.practice.is_some_and(|practice| practice.is_boss_only)
    }
}

/// One sector, which does not count for the high scores.
#[derive(Clone, Copy, State)]
pub(crate) struct Practice {
    /// From 0.
    pub(crate) sector: u8,
    pub(crate) is_boss_only: bool,
}

#[derive(State)]
pub(crate) struct Flight {
    pub(crate) plan: Plan,
    pub(crate) sky: Sky,
    pub(crate) sector: Sector,
    /// The shell has been open, so it counts for neither the high scores nor the rating.
    pub(crate) is_tampered_with: bool,
    /// The players share these, and the score.
    spare_ships: u8,
    effects: Effects,
    score: Score,
    jolt: Jolt,
    pause: PauseMenu,
    paused_by: u8,
    clock: Ticks,
}

impl Flight {
    /// Fuels Zeus. Call [`begin_sector`](Self::begin_sector) next.
    pub(crate) fn prepare(&mut self, content: &Pack, plan: Plan) {
        self.reset();
        let rules = plan.difficulty.rules(content);
        (self.plan, self.spare_ships) = (plan, rules.spare_ships);
        self.sector.number = plan.practice.map_or(0, |practice| practice.sector.into());
        self.sky.ships[0] = Ship::new(content, 0);
        // It makes up for the pickups that were skipped.
        if self.sector.number > 0 || plan.is_boss_only() {
            self.sky.ships[0].gun.strengthen(content);
        }
    }

    /// Starts the present sector.
    pub(crate) fn begin_sector(&mut self, tick: &mut Tick, heat: Fx) {
        let content = *tick.content();
        self.sky.clear(&content);
        self.sky.fleet.heat = Heat::new(&content, heat);
        self.effects.reset();
        self.sector.begin(tick, self.plan.is_boss_only());
        tick.play(art::LAUNCH);
    }

    /// Runs a tick of play, and gives the next screen when the sector or the flight is over.
    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<Screen> {
        if !self.is_paused() {
            let hera_pauses = self.sky.ships[1].has_joined() && tick.pad(1).pressed(Buttons::START);
            self.paused_by = hera_pauses.into();
        } else if tick.pad(0).pressed(Buttons::START) {
            // Hera's pad may have been put down, or unplugged.
            self.paused_by = 0;
        }
        match self.pause.update(tick, self.paused_by.into()) {
            PauseAnswer::Play => self.advance(tick, [tick.pad(0), tick.pad(1)]),
            PauseAnswer::Restart => return Some(Screen::Retry),
            PauseAnswer::Quit => return Some(Screen::Title),
            PauseAnswer::Exit => return Some(Screen::Exit),
            _ => {}
        }
        if self.is_lost() {
            Some(Screen::GameOver)
        } else if !self.sector.is_over(tick.content()) {
            None
        } else if self.plan.practice.is_some() {
            Some(Screen::GameOver)
        } else if self.sector.is_last(tick.content()) {
            Some(Screen::Ending)
        } else {
            Some(Screen::NextSector)
        }
    }

    /// Runs the four steps of a tick.
    pub(crate) fn advance(&mut self, tick: &mut Tick, pads: [Pad; SHIPS]) {
        self.clock.count_up();
        self.jolt.update();
        self.score.update(self.sky.fleet.targets.any());
        scope!("particles", self.effects.update());

        scope!("decide", {
            self.muster(tick, pads);
            self.sector.update(tick, &mut self.sky, &mut self.effects);
            self.sky.decide(tick, pads, &mut self.effects);
        });
        scope!("rules", tick.apply(&mut self.sky, rules::ALL));
        scope!("toll", self.sky.take_toll(tick, &mut self.effects));

        while let Some(event) = self.effects.next_event() {
            self.score.hear(&event, tick, self.sky.fleet.heat.score);
            self.jolt.hear(&event);
            self.sky.pickups.hear(&event, tick.content());
            self.sector.hear(&event, tick);
            if let Event::Collected(Gift::Life, _) = event {
                self.spare_ships = (self.spare_ships + 1).min(9);
            }
        }
    }

    /// Lets the second player in, takes away the ship of one who has left, and replaces wrecks while there are spare ships.
    fn muster(&mut self, tick: &mut Tick, pads: [Pad; SHIPS]) {
        if pads[1].pressed(Buttons::A | Buttons::START)
            && !self.sky.ships[1].has_joined()
            && !self.is_lost()
        {
            self.sky.ships[1] = Ship::new(tick.content(), 1);
            tick.play(art::PLAYER_JOIN).priority(220);
        }
        for (seat, ship) in self.sky.ships.iter_mut().enumerate() {
            if tick.peers().lacks(seat) {
                ship.reset();
            } else if ship.is_burnt_out() && self.spare_ships > 0 {
                self.spare_ships -= 1;
                ship.replace(tick.content());
                tick.play(art::LAUNCH);
            }
        }
    }

    pub(crate) fn is_lost(&self) -> bool {
        let is_out = |ship: &Ship| ship.is_burnt_out() || !ship.has_joined();
        self.spare_ships == 0 && self.sky.ships.iter().all(is_out)
    }

    pub(crate) fn can_earn_a_high_score(&self) -> bool {
        self.plan.practice.is_none() && !self.is_tampered_with
    }

    /// Whether its sectors show how well one player flies.
    pub(crate) fn can_be_rated(&self) -> bool {
        !(self.plan.is_boss_only() || self.sky.ships[1].has_joined() || self.is_tampered_with)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.pause.is_open()
    }

    pub(crate) fn result(&self) -> Tally {
        self.score.tally
    }

    /// Draws the backdrop and all that is in the sky.
    pub(crate) fn draw(&self, frame: &mut Frame, backdrop: &Backdrop) {
        let content = *frame.content();
        self.jolt.apply(frame, self.is_paused());
        backdrop.draw(frame, &self.sector.rules(&content).scenery, self.sector.warp_px(&content));
        let spare_sprites = self.sky.spare_sprites(self.status_sprites());
        scope!("particles", self.effects.draw(frame, spare_sprites));
        self.jolt.draw(frame);
        self.sky.draw(frame, self.clock);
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

/// Whether `a` is less than `reach` from `b`, both across and down.
#[inline(always)]
fn is_within(a: Vec2, b: Vec2, reach: Fx) -> bool {
    (a.x - b.x).abs() < reach && (a.y - b.y).abs() < reach
}
