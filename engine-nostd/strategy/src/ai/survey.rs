//! What one round of looking adds up to. A unit's worth is its cost, times the share of its health
//! that it has left.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::army::Army;
use super::scouting::Scouting;
use crate::kind::{MAX_KINDS, Role};
use crate::place::{CELL_PX, Spot};
use crate::seen::{Seen, Standing};
use crate::sight::Sight;
use crate::unit::{Order, UnitId};

/// A seam this near to a depot is mined from it.
const MINE_PX: i32 = 8 * CELL_PX;
/// An enemy this near to a depot is a threat.
const HOME_PX: i32 = 12 * CELL_PX;
/// Soldiers this near to the middle of the army are its body.
const BODY_PX: i32 = 8 * CELL_PX;
/// Enemies this near to it are what it faces.
const FRONT_PX: i32 = 11 * CELL_PX;

/// The candidate with the lowest score so far.
#[derive(Clone, Copy, State)]
pub(super) struct Best<T>(Option<(i32, T)>);

impl<T: Copy> Best<T> {
    pub(super) fn offer(&mut self, score: i32, candidate: T) {
        if self.0.is_none_or(|(least, _)| score < least) {
            self.0 = Some((score, candidate));
        }
    }

    pub(super) fn get(&self) -> Option<T> {
        self.0.map(|(_, best)| best)
    }
}

/// Some units' worth and middle.
#[derive(Clone, Copy, State)]
pub(super) struct Crowd {
    pub(super) worth: u32,
    pub(super) count: u16,
    sum: Point,
}

impl Crowd {
    fn add(&mut self, at: Spot, worth: u32) {
        (self.worth, self.count, self.sum) =
            (self.worth + worth, self.count + 1, self.sum + at.point());
    }

    pub(super) fn centre(&self) -> Option<Spot> {
        (self.count > 0).then(|| (self.sum / i32::from(self.count)).into())
    }
}

#[derive(State)]
pub(super) struct Survey {
    /// Its own, with sites and what is being made.
    pub(super) own: [u8; MAX_KINDS],
    pub(super) workers: u8,
    pub(super) depots: Vec<Spot, 6>,
    /// The seams that its depots serve, and the middle of those at its first.
    pub(super) seams: Vec<UnitId, 16>,
    pub(super) home_seams: Crowd,
    /// The nearest seam that no depot serves.
    pub(super) new_seam: Best<Spot>,
    pub(super) builder: Best<UnitId>,
    /// A building that is unfinished, and one that a worker is on.
    pub(super) site: Option<UnitId>,
    pub(super) tended_site: Option<UnitId>,
    pub(super) army: Crowd,
    pub(super) body: Crowd,
    /// The soldier nearest to the army's goal, and the quickest.
    pub(super) leader: Best<Spot>,
    pub(super) quickest: Best<UnitId>,
    /// The worth in sight of each kind of enemy that shoots.
    pub(super) foes: [u16; MAX_KINDS],
    pub(super) threat: Crowd,
    pub(super) nearest_threat: Best<Spot>,
    pub(super) front: Crowd,
    /// The nearest enemy building, and the nearest outpost that its team does not hold.
    pub(super) prey: Best<Spot>,
    pub(super) outpost: Best<Spot>,
}

impl Survey {
    pub(super) fn home(&self) -> Option<Spot> {
        self.depots.first().copied()
    }

    fn distance_from_depots(&self, at: Spot) -> i32 {
        self.depots.iter().map(|depot| depot.distance(at)).min().unwrap_or(i32::MAX)
    }

    /// Adds one unit. `last` is the survey before this one.
    pub(super) fn count(
        &mut self,
        sight: &Sight,
        unit: &Seen,
        last: &Self,
        army: &Army,
        scouting: &Scouting,
    ) {
        let at = unit.at();
        let is_clear_of_enemy = || last.prey.get().is_none_or(|prey| prey.distance(at) > HOME_PX);
        match (unit.standing(), unit.role()) {
            (Standing::Own | Standing::Ally, Role::Outpost) => {}
            (_, Role::Outpost) if is_clear_of_enemy() => {
                self.outpost.offer(at.distance(army.middle), at)
            }
            (_, Role::Outpost) => {}
            (_, Role::Resource) => match last.distance_from_depots(at) {
                ..=MINE_PX => {
                    _ = self.seams.push(unit.id());
                    if last.home().is_some_and(|home| home.distance(at) <= MINE_PX) {
                        self.home_seams.add(at, 0);
                    }
                }
                i32::MAX => self.new_seam.offer(at.distance(army.middle), at),
                distance if is_clear_of_enemy() && !is_claimed(sight, at) => {
                    self.new_seam.offer(distance, at)
                }
                _ => {}
            },
            (Standing::Own, _) => self.count_own(sight, unit, army, scouting),
            (Standing::Enemy, role) => {
                if role.is_building() {
                    self.prey.offer(at.distance(army.middle), at);
                }
                if unit.stats().guns.is_empty() {
                    return;
                }
                // A gun emplacement is cheap for what it does, since it cannot come to you.
                let worth = worth(unit) << u8::from(role.is_building());
                if at.distance(army.middle) <= FRONT_PX {
                    self.front.add(at, worth);
                }
                let from_home = last.distance_from_depots(at);
                if from_home <= HOME_PX {
                    self.threat.add(at, worth);
                    self.nearest_threat.offer(from_home, at);
                }
                let seen = &mut self.foes[unit.kind().index()];
                *seen = seen.saturating_add(unit.stats().cost);
            }
            _ => {}
        }
    }

    fn count_own(&mut self, sight: &Sight, unit: &Seen, army: &Army, scouting: &Scouting) {
        let at = unit.at();
        for &kind in unit.queue().iter().chain([&unit.kind()]) {
            self.own[kind.index()] = self.own[kind.index()].saturating_add(1);
            self.workers = self
                .workers
                .saturating_add((sight.kinds().stats(kind).role == Role::Worker).into());
        }
        match unit.role() {
            Role::Soldier if !scouting.is_scout(unit.id()) => {
                let worth = worth(unit);
                self.army.add(at, worth);
                if at.distance(army.middle) <= BODY_PX {
                    self.body.add(at, worth);
                }
                self.leader.offer(at.distance(army.goal), at);
                self.quickest.offer(
                    i32::from(unit.stats().cost) - 2 * i32::from(unit.stats().speed),
                    unit.id(),
                );
            }
            Role::Worker => match unit.order() {
                Some(Order::Work(site)) => self.tended_site = Some(site),
                _ => self.builder.offer(unit.is_loaded().into(), unit.id()),
            },
            Role::Depot => _ = self.depots.push(at),
            _ => {}
        }
        if !unit.is_finished() {
            self.site = Some(unit.id());
        }
    }
}

fn worth(unit: &Seen) -> u32 {
    let stats = unit.stats();
    match unit.health() {
        health if health >= stats.health => stats.cost.into(),
        health => u32::from(stats.cost) * u32::from(health) / u32::from(stats.health),
    }
}

/// Whether another player's depot is known to be by a seam.
fn is_claimed(sight: &Sight, seam: Spot) -> bool {
    sight.nearest(seam, 5 * CELL_PX, |unit| unit.role() == Role::Depot).is_some()
}
