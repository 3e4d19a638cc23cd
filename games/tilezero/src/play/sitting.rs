//! A match with its players and its clock: all that is saved, and what its result is made from.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep_bridges::components::{MatchEnded, Outcome};
use tilezero_rules::{Length, MAX_PLAYERS, Match, Opponent};

use crate::art;
use crate::cast::{self, Who};
use crate::ladder::{Ladder, PROFILES};

/// What an unrated match is published as being against, so that it earns no opponent's star.
const NO_SCENARIO: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct Seat {
    pub(crate) who: Who,
    /// The pad that a person plays with, which is also the viewer who may see their hand.
    pub(crate) pad: u8,
    /// How long their own turns have taken, without pauses.
    pub(crate) time: Ticks,
}

#[derive(State)]
pub(crate) struct Sitting {
    pub(crate) game: Match,
    pub(crate) seats: Vec<Seat, MAX_PLAYERS>,
    pub(crate) is_hinted: bool,
}

impl Record for Sitting {
    const NAME: &str = "match";
    const VERSION: u16 = 1;
}

impl Sitting {
    /// Seats `players`, who share the first pad unless they are at another machine.
    pub(super) fn seat(&mut self, players: &[Who]) {
        self.seats =
            players.iter().map(|&who| Seat { who, pad: who.pad(), ..Seat::BLANK }).collect();
        self.is_hinted = false;
    }

    /// Whether what was loaded can be played on.
    pub(super) fn is_sound(&self) -> bool {
        self.seats.len() >= 2
            && self.seats.len() == usize::from(self.game.players())
            && self.game.ending().is_none()
            && self.players().filter_map(Who::profile).all(|it| usize::from(it) < PROFILES)
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = Who> {
        self.seats.iter().map(|seat| seat.who)
    }

    pub(crate) fn at(&self, seat: u8) -> Seat {
        self.seats.get(usize::from(seat)).copied().unwrap_or(Seat::BLANK)
    }

    /// The seat whose turn it is.
    pub(crate) fn mover(&self) -> Seat {
        self.at(self.game.seat())
    }

    /// The seats of the people who play with `pad`.
    pub(super) fn people_on(&self, pad: usize) -> impl Iterator<Item = u8> {
        let is_theirs = move |seat: &Seat| seat.who.is_person() && usize::from(seat.pad) == pad;
        (0..).zip(&self.seats).filter(move |(_, seat)| is_theirs(seat)).map(|(index, _)| index)
    }

    /// The profile and its opponent, if the match counts for a rating.
    pub(crate) fn rated(&self) -> Option<(u8, Opponent)> {
        cast::duel(self.players()).filter(|_| !self.is_hinted)
    }

    /// Publishes the result of each profile, and forgets the saved match.
    pub(super) fn finish(&self, tick: &mut Tick, ladder: &mut Ladder) {
        let best = (0..self.game.players()).map(|seat| self.game.score(seat)).max();
        self.publish(tick, ladder, |seat| match self.game.winner() {
            Some(winner) if winner == seat => Some(Outcome::Win),
            None if Some(self.game.score(seat)) == best => Some(Outcome::Draw),
            _ => Some(Outcome::Loss),
        });
    }

    /// Forgets the saved match. If it was rated, it is lost.
    pub(crate) fn give_up(&self, tick: &mut Tick, ladder: &mut Ladder) {
        self.publish(tick, ladder, |_| self.rated().map(|_| Outcome::Loss));
    }

    fn publish(
        &self,
        tick: &mut Tick,
        ladder: &mut Ladder,
        outcome: impl Fn(u8) -> Option<Outcome>,
    ) {
        let timing = tick.content().table(art::TIMING);
        let is_quick = self.game.length() == Length::Quick;
        let limit_ms = milliseconds(if is_quick { timing.quick_limit } else { timing.full_limit });
        let most_ms = limit_ms / 100 * timing.counted_percent;
        for (index, seat) in (0..).zip(&self.seats) {
            let Some((player, outcome)) = seat.who.profile().zip(outcome(index)) else { continue };
            let result = MatchEnded {
                player,
                scenario: self.rated().map_or(NO_SCENARIO, |(_, opponent)| opponent.index()),
                outcome,
                // HAT refuses a time of nothing.
                time_ms: milliseconds(seat.time).clamp(1, most_ms),
                limit_ms: Some(limit_ms),
                score: self.game.score(index).into(),
                is_rated: self.rated().is_some(),
            };
            ladder.publish(tick, &result);
        }
        // It fails only if a newer build saved the match, which is then not this one.
        _ = tick.erase::<Self>();
    }
}

fn milliseconds(time: Ticks) -> u32 {
    time.0.saturating_mul(50) / 3
}
