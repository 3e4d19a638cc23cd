//! Lists of a player's own units, taken a few slots a tick so that no press has to search them all.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep_strategy::{Kinds, Order, Role, Seen, Sight, Spot, Standing, UnitId};

use super::selection::Selection;

const SLOTS_A_TICK: u16 = 12;

/// What one round of counting found.
#[derive(State)]
pub(super) struct Roll {
    pub(super) army: Selection,
    pub(super) workers: Vec<UnitId, 32>,
    pub(super) idle_worker: Option<UnitId>,
    /// The finished buildings that make something, and all that they make.
    pub(super) makers: Vec<UnitId, 24>,
    pub(super) makes: Kinds,
    pub(super) depot: Option<UnitId>,
    /// The soldier nearest to the middle of the army, and how near.
    pub(super) leader: Option<(UnitId, i32)>,
    army_sum: Point,
}

#[derive(State)]
pub(super) struct Census {
    /// The one that is being taken, and the last.
    rolls: [Roll; 2],
    taking: bool,
    next_slot: u16,
    army_middle: Spot,
}

impl Census {
    /// The last whole count, which is a few seconds old at most.
    pub(super) fn roll(&self) -> &Roll {
        &self.rolls[usize::from(!self.taking)]
    }

    pub(super) fn take(&mut self, sight: &Sight) {
        let (roll, first) = (&mut self.rolls[usize::from(self.taking)], self.next_slot);
        if first >= sight.slots() {
            self.army_middle = (roll.army_sum / roll.army.ids().len().max(1) as i32).into();
            (self.taking, self.next_slot) = (!self.taking, 0);
            return self.rolls[usize::from(self.taking)].reset();
        }
        self.next_slot += SLOTS_A_TICK;
        let units = (first..self.next_slot).filter_map(|slot| sight.in_slot(slot));
        for unit in units.filter(|unit| unit.standing() == Standing::Own) {
            roll.count(&unit, self.army_middle);
        }
    }
}

impl Roll {
    fn count(&mut self, unit: &Seen, army_middle: Spot) {
        let id = unit.id();
        match unit.role() {
            Role::Soldier if self.army.add(unit) => {
                self.army_sum += unit.at().point();
                let distance = unit.at().distance(army_middle);
                if self.leader.is_none_or(|(_, least)| distance < least) {
                    self.leader = Some((id, distance));
                }
            }
            Role::Worker => {
                _ = self.workers.push(id);
                if matches!(unit.order(), Some(Order::Idle | Order::Stop)) {
                    self.idle_worker = Some(id);
                }
            }
            role if role.is_building() && unit.is_finished() && !unit.stats().makes.is_empty() => {
                _ = self.makers.push(id);
                self.makes = self.makes.or(unit.stats().makes);
                self.depot = self.depot.or(Some(id).filter(|_| role == Role::Depot));
            }
            _ => {}
        }
    }
}
