//! Players, teams, and what each player has.

use pockstep::prelude::*;

use crate::kind::{Boost, Category, Kind, Kinds, MAX_KINDS};
use crate::place::Spot;

/// How many players a battle can have, and how many teams.
pub const PLAYERS: usize = 4;

/// A player, from 0 to 3, or nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State)]
pub struct Owner(u8);

impl Owner {
    /// The owner of ore, and of outposts that nobody has taken.
    pub const NOBODY: Self = Self(PLAYERS as u8);
    /// The four players.
    pub const PLAYERS: [Self; PLAYERS] = [Self(0), Self(1), Self(2), Self(3)];

    /// The player with this number, or nobody if it is over 3.
    pub const fn player(number: u8) -> Self {
        if number < Self::NOBODY.0 { Self(number) } else { Self::NOBODY }
    }

    /// The player that maps and scripts call `label`, from 1 to 4. Any other is nobody.
    pub const fn labelled(label: u8) -> Self {
        Self::player(label.wrapping_sub(1))
    }

    /// The player's number, or 4 for nobody.
    #[inline(always)]
    pub fn index(self) -> usize {
        PLAYERS.min(self.0.into())
    }
}

/// A bit for each team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct Teams(pub(crate) u8);

impl Teams {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn only(team: u8) -> Self {
        Self(1 << team)
    }

    #[inline(always)]
    pub(crate) fn meets(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }
}

/// Something that wanted a player's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Signal {
    /// Where.
    pub at: Spot,
    /// When, by the battle's clock.
    pub time: Ticks,
}

/// What a player has done in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Tally {
    /// Ore gathered or paid by outposts.
    pub ore: u32,
    /// Units and buildings finished.
    pub made: u16,
    /// Those of its own that were destroyed.
    pub lost: u16,
    /// Those of others that it destroyed.
    pub destroyed: u16,
}

/// One player's stores and standing.
#[derive(State)]
pub struct Player {
    /// From 0 to 3. Nobody, and a seat that is not in the battle, has none.
    pub(crate) team: Option<u8>,
    pub(crate) ore: u16,
    pub(crate) unit_limit: u16,
    pub(crate) units: u16,
    pub(crate) queued_units: u16,
    pub(crate) buildings: u16,
    pub(crate) counts: [u16; MAX_KINDS],
    pub(crate) has: Kinds,
    pub(crate) researching: Kinds,
    pub(crate) forbidden: Kinds,
    pub(crate) boosts: [Boost; 4],
    pub(crate) alarm: Option<Signal>,
    pub(crate) ping: Option<Signal>,
    pub(crate) tally: Tally,
}

impl Player {
    /// Its team, if it is in the battle.
    pub fn team(&self) -> Option<u8> {
        self.team
    }

    /// The ore that it can spend.
    pub fn ore(&self) -> u16 {
        self.ore
    }

    /// Its soldiers and workers, with those that are waiting to be made.
    pub fn units(&self) -> u16 {
        self.units + self.queued_units
    }

    /// How many of those it may have.
    pub fn unit_limit(&self) -> u16 {
        self.unit_limit
    }

    /// Its buildings, finished or not.
    pub fn buildings(&self) -> u16 {
        self.buildings
    }

    /// How many finished ones of `kind` it has.
    pub fn count(&self, kind: Kind) -> u16 {
        self.counts[kind.index()]
    }

    /// The kinds of which it has a finished one, and its upgrades.
    pub fn has(&self) -> Kinds {
        self.has
    }

    /// The kinds that this battle keeps from it.
    pub fn forbidden(&self) -> Kinds {
        self.forbidden
    }

    /// What its upgrades add to units of `category`.
    #[inline(always)]
    pub fn boost(&self, category: Category) -> &Boost {
        &self.boosts[category as usize]
    }

    /// The last hit on something of its own.
    pub fn alarm(&self) -> Option<Signal> {
        self.alarm
    }

    /// The last place that an ally pointed at.
    pub fn ping(&self) -> Option<Signal> {
        self.ping
    }

    /// What it has done so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    #[inline(always)]
    pub(crate) fn own_team(&self) -> Teams {
        self.team.map_or(Teams::NONE, Teams::only)
    }

    #[inline(always)]
    pub(crate) fn enemy_teams(&self) -> Teams {
        self.team.map_or(Teams::NONE, |team| Teams(0xF & !Teams::only(team).0))
    }

    pub(crate) fn earn(&mut self, ore: u16) {
        self.ore = self.ore.saturating_add(ore);
        self.tally.ore = self.tally.ore.saturating_add(ore.into());
    }

    pub(crate) fn count_in(&mut self, kind: Kind, change: i16) {
        let count = &mut self.counts[kind.index()];
        *count = count.saturating_add_signed(change);
        self.has.set(kind, *count > 0);
    }
}
