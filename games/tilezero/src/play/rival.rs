//! An opponent's turn, and the thinking behind a hint.

use pockstep::prelude::*;
use tilezero_rules::{Opponent, Step};

use super::{Phase, Play, sides};
use crate::art;

/// Who gives the hints.
pub(super) const ADVISER: Opponent = Opponent::Master;

impl Play {
    /// Thinks for one tick. Nothing else that is slow may happen in it.
    pub(super) fn think(&mut self, tick: &mut Tick) {
        let opponent = self.sitting.mover().who.opponent();
        if self.phase.just_entered() {
            let (view, seed) = (self.sitting.game.view(), tick.random().bits());
            self.plan = None;
            return self.thinker.start(opponent.unwrap_or(ADVISER), view, seed);
        }
        if self.plan.is_none() {
            self.plan = self.thinker.think().cloned();
        } else if self.phase.age() < tick.content().table(art::TIMING).least_thought {
        } else if opponent.is_some() {
            self.phase.go(Phase::Laying);
        } else {
            self.phase.go(Phase::Choosing);
            self.point_at_hint();
            tick.play(art::IDEA);
        }
    }

    /// Takes the plan's next step, once its tile has flown.
    pub(super) fn follow_plan(&mut self, tick: &mut Tick) {
        let Some(plan) = self.plan.as_mut().filter(|plan| !plan.is_empty()) else {
            return self.end_turn(tick);
        };
        let (step, game) = (plan[0], &mut self.sitting.game);
        if let Step::Lay(placement) = step
            && self.phase.just_entered()
        {
            self.lens.look_at(placement.cell, game.board());
        }
        if self.phase.age() < tick.content().table(art::TIMING).flight {
            return;
        }
        plan.remove(0);
        match (step, game.apply(step)) {
            (Step::Lay(placement), Ok(Some(points))) => {
                self.count.add(tick, placement.cell, points)
            }
            _ => _ = tick.play(art::RATTLE),
        }
        self.phase.go(Phase::Counting);
    }

    /// Draws the tile that is on its way from an opponent to the board, or face down to the bag.
    pub(super) fn draw_flight(&self, frame: &mut Frame) {
        let plan = self.plan.as_ref().filter(|_| self.phase.state() == Phase::Laying);
        let Some(&step) = plan.and_then(|plan| plan.first()) else { return };
        let (sheet, look, to) = match step {
            Step::Lay(it) => (self.lens.tiles(), it.tile.index().into(), self.lens.place(it.cell)),
            Step::Swap(_) => (art::TILE, sides::BACK, sides::BAG),
        };
        let from = sides::card_corner(self.sitting.game.seat(), self.sitting.game.players());
        let flight = frame.content().table(art::TIMING).flight.0 as i32;
        let left = Fx::ONE - Fx::ratio(self.phase.age().0 as i32, flight);
        let at = Vec2::from(to).lerp(Vec2::from(from + Point::new(16, 16)), left * left);
        frame.sprite(sheet, at.round()).frame(look);
    }
}
