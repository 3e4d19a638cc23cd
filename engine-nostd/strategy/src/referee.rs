//! Setting a battle up, and changing it as a mission's script or an editor does.

use crate::battle::Field;
use crate::kind::{Kind, Role, Stats};
use crate::place::{Heading, Spot};
use crate::player::{Owner, PLAYERS, Player};
use crate::seat::Seat;
use crate::sight::Sight;
use crate::unit::{Life, UnitId};

/// One who is above a battle's rules. Whatever it is told to do to a unit that is gone does nothing.
pub struct Referee<'a>(pub(crate) Field<'a>);

impl Referee<'_> {
    /// All that is on the map.
    pub fn sight(&self) -> Sight<'_> {
        self.0.sight(Owner::NOBODY)
    }

    /// What a player has.
    pub fn player(&self, player: Owner) -> &Player {
        self.0.player(player)
    }

    /// A player's seat, to give orders in its name.
    pub fn seat(&mut self, player: Owner) -> Seat<'_> {
        Seat::new(self.0.reborrow(), player)
    }

    /// Sets the numbers of a kind. It can be done again in mid-battle, as live tweaking does; units
    /// that are on the map keep their role, category and radius.
    pub fn define(&mut self, kind: Kind, stats: Stats) {
        self.0.common.kinds.define(kind, stats.within_limits());
    }

    /// Brings a player into the battle, or moves it and its units to another team, from 0 to 3.
    pub fn join(&mut self, player: Owner, team: u8) {
        if player == Owner::NOBODY {
            return;
        }
        let field = &mut self.0;
        field.player_mut(player).team = Some(team % PLAYERS as u8);
        for slot in 0..field.index.units.len() as u16 {
            if field.unit(slot).is_alive() && field.unit(slot).owner == player {
                field.enlist(slot, -1);
                field.index.unlink(slot);
                field.enlist(slot, 1);
                field.index.link(slot);
            }
        }
    }

    /// Sets how many soldiers and workers a player may have.
    pub fn set_unit_limit(&mut self, player: Owner, units: u16) {
        self.0.player_mut(player).unit_limit = units;
    }

    /// Sets how much ore a player has.
    pub fn set_ore(&mut self, player: Owner, ore: u16) {
        self.0.player_mut(player).ore = ore;
    }

    /// Keeps a player from making `kind`, or lets it again.
    pub fn forbid(&mut self, player: Owner, kind: Kind, is_forbidden: bool) {
        self.0.player_mut(player).forbidden.set(kind, is_forbidden);
    }

    /// Gives a player an upgrade at once.
    pub fn grant(&mut self, player: Owner, upgrade: Kind) {
        if self.0.common.kinds.with_role(Role::Upgrade).contains(upgrade) {
            self.0.grant(player, upgrade);
        }
    }

    /// Puts a finished unit or building on the map, free and past any limit, unless every slot is
    /// taken. It asks nothing of the ground: a unit that is put on a cliff walks off it.
    pub fn spawn(&mut self, kind: Kind, owner: Owner, at: Spot) -> Option<UnitId> {
        self.0.is_placeable(kind).then(|| self.0.add(kind, owner, at, Life::Whole))?
    }

    /// Takes a unit off the map, without a trace.
    pub fn remove(&mut self, unit: UnitId) {
        self.change(unit, |field, slot| field.remove(slot, false));
    }

    /// Blows a unit up.
    pub fn destroy(&mut self, unit: UnitId) {
        self.change(unit, |field, slot| field.destroy(slot));
    }

    /// Moves a unit or a building at once.
    pub fn relocate(&mut self, unit: UnitId, to: Spot) {
        self.change(unit, |field, slot| {
            field.index.unlink(slot);
            field.vacate(slot);
            field.place(slot, to);
            field.index.link(slot);
        });
    }

    /// Turns a unit and its guns at once.
    pub fn face(&mut self, unit: UnitId, heading: Heading) {
        self.change(unit, |field, slot| {
            let unit = field.unit_mut(slot);
            unit.heading = heading;
            unit.turrets.iter_mut().for_each(|turret| turret.aim = heading);
        });
    }

    /// Sets a unit's health, or the ore left in a resource, to 1 or more.
    pub fn set_health(&mut self, unit: UnitId, health: u16) {
        self.change(unit, |field, slot| field.unit_mut(slot).health = health.max(1));
    }

    /// Gives a unit to another player.
    pub fn give(&mut self, unit: UnitId, owner: Owner) {
        self.change(unit, |field, slot| field.hand_over(slot, owner));
    }

    fn change(&mut self, unit: UnitId, change: impl FnOnce(&mut Field<'_>, u16)) {
        if self.0.get(unit).is_some() {
            change(&mut self.0, unit.slot);
        }
    }
}
