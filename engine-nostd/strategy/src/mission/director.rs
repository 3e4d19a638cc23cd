//! The commands of a map's script.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::table::Name;

use super::{Board, HOMES};
use crate::ai::Skill;
use crate::definition::Definition;
use crate::kind::Role;
use crate::place::{CELL_PX, FINE, Heading, Spot};
use crate::player::Owner;
use crate::referee::Referee;
use crate::seen::Seen;
use crate::unit::{Order, UnitId};

/// How many units one command makes, which is what a tick has time for.
const MAX_SQUAD: usize = 12;

/// The host of maps' scripts: name it in `content!` as `Director<'static>`. Players and teams
/// count from 1, and player 0 is nobody.
pub struct Director<'a> {
    pub(super) referee: Referee<'a>,
    pub(super) board: &'a mut Board,
}

#[pockstep::commands]
impl Director<'_> {
    /// Brings a player in, or changes its team.
    fn join(&mut self, player: u8, team: u8) {
        self.referee.join(Owner::labelled(player), team.saturating_sub(1));
    }

    /// Has an AI play a seat.
    fn ai(&mut self, player: u8, skill: Skill) {
        if let Some(seat) = self.board.commanders.get_mut(Owner::labelled(player).index()) {
            *seat = Some(skill);
        }
    }

    fn fund(&mut self, player: u8, ore: u16) {
        let player = Owner::labelled(player);
        self.referee.set_ore(player, self.referee.player(player).ore().saturating_add(ore));
    }

    fn limit(&mut self, player: u8, units: u16) {
        self.referee.set_unit_limit(Owner::labelled(player), units);
    }

    fn forbid(&mut self, player: u8, kind: TableId<Definition>) {
        self.permit(player, kind, false);
    }

    fn allow(&mut self, player: u8, kind: TableId<Definition>) {
        self.permit(player, kind, true);
    }

    fn grant(&mut self, player: u8, upgrade: TableId<Definition>) {
        if let Some(upgrade) = self.referee.sight().kinds().find(upgrade) {
            self.referee.grant(Owner::labelled(player), upgrade);
        }
    }

    /// Puts up to 12 round a place, or one building on it.
    fn spawn(&mut self, player: u8, count: u8, kind: TableId<Definition>, place: Name) {
        self.muster(player, count, kind, place, 0);
    }

    /// The same, but further out for each unit that the player has, so that squads make one army.
    fn encamp(&mut self, player: u8, count: u8, kind: TableId<Definition>, place: Name) {
        self.muster(
            player,
            count,
            kind,
            place,
            self.units(player).min(200) as u8 + MAX_SQUAD as u8,
        );
    }

    /// The same, and sends them to fight their way to another place.
    fn raid(&mut self, player: u8, count: u8, kind: TableId<Definition>, from: Name, to: Name) {
        let squad = self.muster(player, count, kind, from, 0);
        if let Some(goal) = self.spot(to) {
            self.referee.seat(Owner::labelled(player)).order(&squad, Order::AttackMove(goal));
        }
    }

    fn say(&mut self, line: TextId) {
        self.board.message = Some(line);
    }

    fn objective(&mut self, line: TextId) {
        (self.board.objective, self.board.focus) = (line, None);
    }

    /// Marks a place, until the next objective.
    fn show(&mut self, place: Name) {
        self.board.focus = self.spot(place);
    }

    /// Shows a clock that runs down.
    fn countdown(&mut self, time: Ticks) {
        self.board.deadline = Some(self.referee.sight().now() + time);
    }

    fn win(&mut self, team: u8) {
        self.board.winner.get_or_insert(team.saturating_sub(1));
    }

    /// Whether the last line is still to be shown.
    fn speaking(&self) -> bool {
        self.board.message.is_some()
    }

    /// Whether the countdown has run out.
    fn late(&self) -> bool {
        self.board.deadline.is_some_and(|deadline| self.referee.sight().now() >= deadline)
    }

    fn did(&self, deed: Name) -> bool {
        self.board.deeds.contains(&deed)
    }

    fn home(&self, player: u8) -> Name {
        HOMES.get(Owner::labelled(player).index()).copied().unwrap_or(Name::BLANK)
    }

    /// A player's team, or 0 if it is not in the battle.
    fn team(&self, player: u8) -> u8 {
        self.referee.player(Owner::labelled(player)).team().map_or(0, |team| team + 1)
    }

    fn ore(&self, player: u8) -> u16 {
        self.referee.player(Owner::labelled(player)).ore()
    }

    fn units(&self, player: u8) -> u16 {
        self.referee.player(Owner::labelled(player)).units()
    }

    fn buildings(&self, player: u8) -> u16 {
        self.referee.player(Owner::labelled(player)).buildings()
    }

    /// How many finished ones of a kind a player has.
    fn count(&self, player: u8, kind: TableId<Definition>) -> u16 {
        let kind = self.referee.sight().kinds().find(kind);
        kind.map_or(0, |kind| self.referee.player(Owner::labelled(player)).count(kind))
    }

    /// How many of a player's soldiers are within `cells` of a place.
    fn near(&self, player: u8, place: Name, cells: u8) -> u16 {
        let (Some(at), mut count) = (self.spot(place), 0) else { return 0 };
        let is_counted =
            |unit: Seen| unit.owner() == Owner::labelled(player) && unit.role() == Role::Soldier;
        let half = Point::new_equal(i32::from(cells) * CELL_PX);
        self.referee.sight().within(at, half, |unit| count += u16::from(is_counted(unit)));
        count
    }

    /// The only team that has buildings, or 0 while there are several, or none.
    fn survivor(&self) -> u8 {
        let players = Owner::PLAYERS.into_iter().map(|player| self.referee.player(player));
        let mut teams =
            players.filter(|player| player.buildings() > 0).filter_map(|player| player.team());
        teams.next().filter(|&first| teams.all(|team| team == first)).map_or(0, |team| team + 1)
    }
}

impl Director<'_> {
    fn spot(&self, place: Name) -> Option<Spot> {
        self.board.place(place).or_else(|| {
            pockstep::log::warn!("a script names a place that its map does not have");
            None
        })
    }

    fn permit(&mut self, player: u8, kind: TableId<Definition>, is_allowed: bool) {
        if let Some(kind) = self.referee.sight().kinds().find(kind) {
            self.referee.forbid(Owner::labelled(player), kind, !is_allowed);
        }
    }

    fn muster(
        &mut self,
        player: u8,
        count: u8,
        kind: TableId<Definition>,
        place: Name,
        first: u8,
    ) -> Vec<UnitId, MAX_SQUAD> {
        let (Some(kind), Some(at)) = (self.referee.sight().kinds().find(kind), self.spot(place))
        else {
            return Vec::new();
        };
        let count = if self.referee.sight().kinds().stats(kind).role.is_mobile() {
            count
        } else {
            count.min(1)
        };
        // Steps of the golden angle fill a disc evenly. A camp is roomier than a squad.
        let room = if first == 0 { 100 } else { 160 };
        let spots = (first..first + count.min(MAX_SQUAD as u8)).map(|n| {
            at + Heading(n.wrapping_mul(98)).times((i32::from(n) * room * FINE * FINE).isqrt())
        });
        spots.filter_map(|at| self.referee.spawn(kind, Owner::labelled(player), at)).collect()
    }
}
