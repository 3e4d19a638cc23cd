//! Setting a battle up, and changing it as a mission's script or an editor does.

use super::Battle;
use crate::behaviour::Behaviour;
use crate::kind::{Kind, Role, Stats};
use crate::path::Pathfinder;
use crate::place::{Heading, Spot};
use crate::player::{Owner, PLAYERS, Player};
use crate::terrain::Terrain;
use crate::unit::{Life, UnitId};

impl<
    T: Terrain,
    P: Pathfinder,
    B: Behaviour,
    const UNITS: usize,
    const BULLETS: usize,
    const BLOCKS: usize,
> Battle<T, P, B, UNITS, BULLETS, BLOCKS>
{
    /// Sets the numbers of a kind. It can be done again in mid-battle, as live tweaking does; units
    /// that are on the map keep their role, category and radius.
    pub fn define(&mut self, kind: Kind, stats: Stats) {
        self.common.kinds.define(kind, stats.within_limits());
    }

    /// What a player has.
    pub fn player(&self, player: Owner) -> &Player {
        &self.common.players[player.index()]
    }

    /// Brings a player into the battle, or moves it and its units to another team, from 0 to 3.
    pub fn join(&mut self, player: Owner, team: u8, unit_limit: u16) {
        if player == Owner::NOBODY {
            return;
        }
        let mut field = self.field();
        let seat = field.player_mut(player);
        (seat.team, seat.unit_limit) = (Some(team % PLAYERS as u8), unit_limit);
        for slot in 0..field.index.units.len() as u16 {
            if field.unit(slot).is_alive() && field.unit(slot).owner == player {
                field.enlist(slot, -1);
                field.index.unlink(slot);
                field.enlist(slot, 1);
                field.index.link(slot);
            }
        }
    }

    /// Sets how much ore a player has.
    pub fn set_ore(&mut self, player: Owner, ore: u16) {
        self.common.players[player.index()].ore = ore;
    }

    /// Keeps a player from making `kind`, or lets it again.
    pub fn forbid(&mut self, player: Owner, kind: Kind, is_forbidden: bool) {
        self.common.players[player.index()].forbidden.set(kind, is_forbidden);
    }

    /// Gives a player an upgrade at once.
    pub fn grant(&mut self, player: Owner, upgrade: Kind) {
        if self.common.kinds.with_role(Role::Upgrade).contains(upgrade) {
            self.field().grant(player, upgrade);
        }
    }

    /// Puts a finished unit or building on the map, free and past any limit, unless every slot is
    /// taken. It asks nothing of the ground: a unit that is put on a cliff walks off it.
    pub fn spawn(&mut self, kind: Kind, owner: Owner, at: Spot) -> Option<UnitId> {
        let mut field = self.field();
        field.is_placeable(kind).then(|| field.add(kind, owner, at, Life::Whole))?
    }

    /// Takes a unit off the map, without a trace.
    pub fn remove(&mut self, unit: UnitId) {
        let mut field = self.field();
        if field.get(unit).is_some() {
            field.remove(unit.slot, false);
        }
    }

    /// Blows a unit up.
    pub fn destroy(&mut self, unit: UnitId) {
        let mut field = self.field();
        if field.get(unit).is_some() {
            field.destroy(unit.slot);
        }
    }

    /// Moves a unit or a building at once.
    pub fn relocate(&mut self, unit: UnitId, to: Spot) {
        let mut field = self.field();
        if field.get(unit).is_some() {
            field.index.unlink(unit.slot);
            field.vacate(unit.slot);
            field.place(unit.slot, to);
            field.index.link(unit.slot);
        }
    }

    /// Turns a unit and its guns at once.
    pub fn face(&mut self, unit: UnitId, heading: Heading) {
        let mut field = self.field();
        if field.get(unit).is_some() {
            let unit = field.unit_mut(unit.slot);
            unit.heading = heading;
            unit.turrets.iter_mut().for_each(|turret| turret.aim = heading);
        }
    }

    /// Sets a unit's health, or the ore left in a resource, to 1 or more.
    pub fn set_health(&mut self, unit: UnitId, health: u16) {
        let mut field = self.field();
        if field.get(unit).is_some() {
            field.unit_mut(unit.slot).health = health.max(1);
        }
    }

    /// Gives a unit to another player.
    pub fn give(&mut self, unit: UnitId, owner: Owner) {
        let mut field = self.field();
        if field.get(unit).is_some() {
            field.hand_over(unit.slot, owner);
        }
    }
}
