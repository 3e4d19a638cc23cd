//! Finding the enemy and the ore: one soldier at a time tours a lattice of 8x8 points.

use pockstep::prelude::*;

use super::army::Army;
use super::survey::{Best, Survey};
use super::temper::Temper;
use crate::fog::Light;
use crate::place::{CELL_PX, Cell, Spot};
use crate::sight::Sight;
use crate::unit::UnitId;

/// After this many rounds a point is taken to be out of reach.
const PATIENCE_ROUNDS: u8 = 40;

#[derive(State)]
pub(super) struct Scouting {
    scout: Option<UnitId>,
    /// When the next may set out.
    due: Ticks,
    /// A bit for each point that has been seen, or given up, on this tour.
    visited: [u8; 8],
    point: Option<[u8; 2]>,
    rounds: u8,
    goal: Spot,
    /// It is going to look at the enemy's army, and not at new ground.
    is_spying: bool,
}

impl Scouting {
    pub(super) fn is_scout(&self, unit: UnitId) -> bool {
        self.scout == Some(unit)
    }

    /// The next place that has not been looked at.
    pub(super) fn frontier(&self) -> Spot {
        self.goal
    }

    pub(super) fn plan(&mut self, sight: &Sight, known: &Survey, army: &Army, temper: &Temper) {
        let scout = self.scout.and_then(|id| sight.unit(id));
        let has_spied = self.is_spying && sight.light(self.goal.cell()) == Light::Visible;
        let is_needed_at_home = known.threat.count > 0;
        if self.scout.is_some()
            && (scout.is_none_or(|it| it.was_hit_within(90)) || has_spied || is_needed_at_home)
        {
            // It does not go back to what shot at it.
            self.leave_point();
            (self.scout, self.is_spying) = (None, false);
            self.due = Ticks(sight.now().0 + temper.scout_seconds * 60);
        } else if self.scout.is_none()
            && sight.now() >= self.due
            && !army.is_attacking()
            && !is_needed_at_home
        {
            self.scout = known.quickest.get();
            self.is_spying = known.new_seam.get().is_some();
        }
        match known.prey.get().filter(|_| self.is_spying) {
            Some(prey) => self.goal = prey,
            None => {
                self.is_spying = false;
                self.explore(sight, known, scout.map_or(army.middle, |it| it.at()));
            }
        }
    }

    fn leave_point(&mut self) {
        if let Some([x, y]) = self.point.take() {
            self.visited[usize::from(y & 7)] |= 1 << (x & 7);
        }
    }

    fn explore(&mut self, sight: &Sight, known: &Survey, from: Spot) {
        let pitch = sight.side() / 8;
        let cell = |[x, y]: [u8; 2]| {
            Cell::new(i32::from(x) * pitch, i32::from(y) * pitch).step(pitch / 2, pitch / 2)
        };
        self.rounds += 1;
        if self.point.is_some_and(|point| sight.light(cell(point)) != Light::Visible)
            && self.rounds < PATIENCE_ROUNDS
        {
            return;
        }
        self.leave_point();
        // Until it has found the enemy it leans toward the far side, and then toward its own.
        let (home, edge) = (known.home().unwrap_or(from).point(), sight.side() * CELL_PX);
        let bias = if known.prey.get().is_none() { Point::new(edge, edge) - home } else { home };
        let mut best = Best::BLANK;
        for (y, row) in (0..).zip(&mut self.visited) {
            for x in 0..8 {
                if *row >> x & 1 != 0 {
                    continue;
                }
                let cell = cell([x, y]);
                match sight.light(cell) {
                    Light::Visible => *row |= 1 << x,
                    light => {
                        let at = cell.centre();
                        let staleness = if light == Light::Unseen { 0 } else { edge };
                        best.offer(
                            at.distance(from) + at.distance(bias.into()) * 3 / 4 + staleness,
                            [x, y],
                        );
                    }
                }
            }
        }
        (self.point, self.rounds) = (best.get(), 0);
        match self.point {
            Some(point) if sight.is_open(cell(point)) => self.goal = cell(point).centre(),
            Some(_) => self.leave_point(),
            None => self.visited = [0; 8],
        }
    }
}
