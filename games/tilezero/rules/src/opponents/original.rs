//! The original's strategies. None looks past its own turn.

use pockstep::State;
use pockstep::math::Random;

use super::fuel::{self, Fuel};
use super::position::{self, Position};
use super::search::{Move, Search, slots_where};
use crate::board::Placement;
use crate::referee::{Plan, Step};

/// Goes through the hand once, and lays up to `most` tiles, each in the first cell where it fits.
pub(super) fn first_fits(position: &mut Position, most: usize) -> Plan {
    let Position { grid, spots, hand, allowed, .. } = position;
    let mut plan = Plan::new();
    for (slot, &tile) in hand.iter().enumerate() {
        if *allowed >> slot & 1 != 0
            && plan.len() < most
            && let Some(cell) = spots.iter().filter(|it| it.fits.has(tile)).map(|it| it.cell).min()
        {
            position::lay(grid, spots, Placement { tile, cell });
            *allowed &= slots_where(hand, |other| other.is_related_to(tile));
            plan.extend([Step::Lay(Placement { tile, cell })]);
        }
    }
    plan
}

/// A move for each of the two highest totals so far.
#[derive(State)]
pub(super) struct Podium {
    best: Rank,
    second: Rank,
}

#[derive(Clone, State)]
struct Rank {
    chosen: Move,
    /// How many moves have had this total.
    ties: u16,
}

impl Podium {
    /// Weighs the search's current move. Each of the moves that tie is as likely to be kept.
    pub(super) fn offer(&mut self, search: &Search, random: &mut Random, fuel: &mut Fuel) {
        let points = search.points();
        if points > self.best.chosen.points {
            self.second = core::mem::replace(&mut self.best, Rank::BLANK);
        } else if points < self.best.chosen.points && points > self.second.chosen.points {
            self.second.reset();
        }
        let rank =
            if points >= self.best.chosen.points { &mut self.best } else { &mut self.second };
        if points >= rank.chosen.points {
            rank.ties = rank.ties.saturating_add(1);
            if random.below(rank.ties.into()) == 0 {
                rank.chosen = search.current();
                fuel.burn(fuel::KEEP);
            }
        }
    }

    pub(super) fn best(&self) -> &Move {
        &self.best.chosen
    }

    /// A move with the second highest total, or the highest if all are the same.
    pub(super) fn second(&self) -> &Move {
        if self.second.ties > 0 { &self.second.chosen } else { self.best() }
    }
}
