//! What units do with their orders.

use pockstep::State;

use crate::actor::{Actor, Labour};
use crate::kind::Role;
use crate::place::CELL_PX;
use crate::unit::{Order, UnitId};

/// What a battle needs of its units' minds. [`StandingOrders`] is the one that comes with the kit.
pub trait Behaviour {
    /// Decides what a soldier or a worker does in this stride. One that is going straight on, or a
    /// soldier at rest, is asked only at every other, unless it has a new order.
    fn think(&mut self, unit: &mut Actor<'_, '_>);
}

/// How far from its post a guard chases.
const LEASH_PX: i32 = 5 * CELL_PX;
/// How far from its post a guard with nothing to do can be pushed before it walks back.
const SLACK_PX: i32 = CELL_PX;
/// How near an escort keeps to its friend.
const ESCORT_PX: i32 = CELL_PX;
/// How far a worker looks for ore by itself.
const PROSPECT_PX: i32 = 9 * CELL_PX;

/// Units that need no nursing: each order lasts, and ends in guarding or gathering.
#[derive(State)]
pub struct StandingOrders;

impl Behaviour for StandingOrders {
    fn think(&mut self, unit: &mut Actor<'_, '_>) {
        match unit.order() {
            Order::Stop => {}
            Order::Idle if unit.stats().role == Role::Worker => {
                if unit.every(4) {
                    prospect(unit);
                }
            }
            Order::Idle => keep_post(unit),
            Order::Move(goal) => {
                if unit.go(goal) {
                    unit.set_order(Order::Idle);
                }
            }
            Order::AttackMove(goal) => {
                if !engage(unit) && unit.go(goal) {
                    unit.set_order(Order::Idle);
                }
            }
            Order::Attack(target) => hunt(unit, target),
            Order::Guard(friend) => escort(unit, friend),
            Order::Gather(resource) => gather(unit, resource),
            Order::Work(building) => match unit.work_on(building) {
                Labour::Busy => {}
                Labour::TooFar if unit.approach(building) => {}
                _ => unit.set_order(Order::Idle),
            },
        }
    }
}

/// Stands and fires at its foe, or closes on it. False if it has none that it can get at.
fn engage(unit: &mut Actor<'_, '_>) -> bool {
    unit.foe().is_some_and(|foe| unit.can_hit(foe) || unit.chase(foe))
}

fn keep_post(unit: &mut Actor<'_, '_>) {
    let strayed = unit.at().distance(unit.post());
    match unit.foe() {
        Some(foe) if unit.can_hit(foe) => {}
        // At the end of its leash it waits, rather than turn its back.
        Some(foe) if strayed >= LEASH_PX || unit.chase(foe) => {}
        _ if strayed > SLACK_PX && !unit.go(unit.post()) => {}
        _ => unit.set_post(unit.at()),
    }
}

fn hunt(unit: &mut Actor<'_, '_>, target: UnitId) {
    match unit.look(target).map(|seen| seen.at()) {
        Some(at) => {
            unit.set_post(at);
            if !unit.can_hit(target) && !unit.approach(target) {
                unit.set_order(Order::AttackMove(at));
            }
        }
        // It is dead, or has got away: go and see, where it was last.
        None => unit.set_order(Order::AttackMove(unit.post())),
    }
}

fn escort(unit: &mut Actor<'_, '_>, friend: UnitId) {
    if unit.is_beside(friend, LEASH_PX) && engage(unit) || unit.is_beside(friend, ESCORT_PX) {
        return;
    }
    if !unit.approach(friend) {
        unit.set_order(Order::Idle);
    }
}

fn gather(unit: &mut Actor<'_, '_>, resource: UnitId) {
    if unit.is_loaded() {
        unit.deliver();
        return;
    }
    match unit.mine(resource) {
        Labour::Busy | Labour::Done => unit.set_post(unit.at()),
        Labour::Crowded if unit.every(8) => prospect(unit),
        Labour::Crowded => {}
        Labour::TooFar if unit.approach(resource) => {}
        // The seam is spent. Others may be near it, if not near the depot.
        Labour::Impossible if !unit.go(unit.post()) => {}
        Labour::TooFar | Labour::Impossible => unit.set_order(Order::Idle),
    }
}

fn prospect(unit: &mut Actor<'_, '_>) {
    if let Some(Some(resource)) = unit.find(Role::Resource, PROSPECT_PX) {
        unit.set_order(Order::Gather(resource));
    }
}
