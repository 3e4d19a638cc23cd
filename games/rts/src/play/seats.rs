//! The people in a battle: seating them, replacing one who leaves, and how it ends for each.

use pockstep::peers::Peers;
use pockstep::prelude::*;
use pockstep_strategy::ai::Skill;
use pockstep_strategy::{Owner, Spot};

use super::{Outcome, Phase, Play};
use crate::art::{self, text};
use crate::plan::{HOMES, Venue};

impl Play {
    pub(super) fn open_desks(&mut self, tick: &mut Tick) {
        let is_skirmish = matches!(self.plan.venue, Venue::Arena(_));
        let peers = if is_skirmish { tick.peers() } else { Peers::NONE };
        self.desks.seat(peers);
        self.views.seat(peers);
        let camera = self.keeper.camera();
        for (seat, (desk, view)) in self.desks.iter_mut().zip(self.views.iter_mut()).enumerate() {
            let home = self.war.mission.board.place(HOMES[seat]);
            desk.reset();
            desk.open(
                self.plan.owner(seat),
                camera.filter(|_| seat == 0).or(home).unwrap_or(Spot::BLANK),
            );
            view.begin(tick.content(), art::MOON, art::ROSTER);
            if peers != Peers::NONE {
                view.reserve_for(seat);
            }
        }
    }

    /// Gives an AI the colony of anyone who has left the match.
    pub(super) fn fill_empty_seats(&mut self, tick: &Tick) {
        if tick.peers() == Peers::NONE {
            return;
        }
        for (seat, player) in Owner::PLAYERS.into_iter().enumerate() {
            let is_theirs = self.plan.owner(seat) == player && self.war.commander(player).is_none();
            let is_scripted = seat > 0 && !matches!(self.plan.venue, Venue::Arena(_));
            if is_theirs && !is_scripted && tick.peers().lacks(seat) {
                self.war.mission.board.commanders[seat] = Some(Skill::Normal);
                self.desks.iter_mut().for_each(|desk| desk.announce(text::SEAT_LEFT));
            }
        }
    }

    /// Ends the battle when its script does, or a skirmish when every person's team is razed.
    pub(super) fn judge(&mut self, tick: &mut Tick) {
        let is_skirmish = !matches!(self.plan.venue, Venue::Mission(_));
        let winner = self.war.mission.board.winner;
        if winner.is_none() && !(is_skirmish && self.are_all_razed()) {
            return;
        }
        let mut outcomes = (0..self.desks.len()).filter_map(|seat| self.outcome_for(seat));
        let is_lost = outcomes.all(|outcome| outcome == Outcome::Defeat);
        let outcome = self.outcome_for(0).unwrap_or(Outcome::Settled);
        self.phase = Phase::Over { outcome, age: Ticks::ZERO };
        self.war.conclude();
        tick.music().play(if is_lost { art::DEFEAT_TUNE } else { art::VICTORY_TUNE });
    }

    fn are_all_razed(&self) -> bool {
        let battle = &self.war.battle;
        let stands = |owner: Owner| {
            let is_ally = |&it: &Owner| battle.player(it).team() == battle.player(owner).team();
            Owner::PLAYERS.into_iter().filter(is_ally).any(|it| battle.player(it).buildings() > 0)
        };
        let mut people = (0..self.desks.len()).map(|seat| self.plan.owner(seat));
        !self.plan.is_watched() && !people.any(|it| it != Owner::NOBODY && stands(it))
    }

    /// How a battle that is over has gone for `seat`, if that has a desk.
    pub(crate) fn outcome_for(&self, seat: usize) -> Option<Outcome> {
        self.desks.get(seat)?;
        let winner = self.war.mission.board.winner;
        Some(match self.plan.owner(seat) {
            Owner::NOBODY => Outcome::Settled,
            owner if winner == self.war.battle.player(owner).team() => Outcome::Victory,
            _ => Outcome::Defeat,
        })
    }
}
