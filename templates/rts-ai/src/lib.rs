//! An AI for MoonGate, which mines, builds barracks, and sends troopers out in waves.
//!
//! `pockstep play` has it in Skirmish, and `pockstep lab match rts guest easy --games 20` rates it.
#![no_std]

use pockstep::prelude::*;
use pockstep::table::Name;
use pockstep_strategy::{Ai, Cell, Order, Role, Seat, Spot, Standing, UnitId};
pub use rts::CONTENT;

#[cfg(test)]
mod tests;

/// MoonGate, with this AI among the choices for each seat.
pub type Skirmish = rts::WithGuest<Rusher>;

const KINDS: [Name; 3] = [Name::of("miner"), Name::of("barracks"), Name::of("trooper")];
const WAVE: usize = 12;

/// All that the AI remembers. It is blank at the start of a battle.
#[derive(State)]
pub struct Rusher {
    random: Random,
    /// The troopers that wait for the next wave.
    wave: pockstep::heapless::Vec<UnitId, WAVE>,
    /// Where an enemy was last seen.
    enemy: Option<Spot>,
}

impl Ai for Rusher {
    /// Looks at one slot a tick, so that a handheld has time for it however large the battle is.
    fn think(&mut self, seat: &mut Seat) {
        let sight = seat.sight();
        let slot = sight.now().0 % u32::from(sight.slots().max(1));
        let Some(unit) = sight.in_slot(slot as u16) else { return };
        if unit.standing() == Standing::Enemy && unit.role() != Role::Outpost {
            self.enemy = Some(unit.at());
        }
        let [Some(miner), Some(barracks), Some(trooper)] = KINDS.map(|it| sight.kinds().named(it))
        else {
            return;
        };
        if unit.standing() != Standing::Own || !unit.queue().is_empty() {
            return;
        }
        // Idle miners find ore by themselves, and a command that is refused does no harm.
        let (id, player) = (unit.id(), sight.player());
        match (unit.role(), unit.order()) {
            (Role::Depot, _) if player.count(miner) < 8 => _ = seat.make(id, miner),
            (Role::Structure, _) => _ = seat.make(id, trooper),
            (Role::Worker, Some(Order::Gather(_))) if player.buildings() < 4 => {
                let [x, y] = [(); 2].map(|()| self.random.range(-6..=6));
                _ = seat.build(id, barracks, unit.at().cell().step(x, y).centre());
            }
            (Role::Soldier, Some(Order::Idle)) if !self.wave.contains(&id) => {
                _ = self.wave.push(id);
                if self.wave.is_full() {
                    let [x, y] = [(); 2].map(|()| self.random.range(0..=63));
                    let goal = self.enemy.take().unwrap_or(Cell::new(x, y).centre());
                    seat.order(&core::mem::take(&mut self.wave), Order::AttackMove(goal));
                }
            }
            _ => {}
        }
    }
}
