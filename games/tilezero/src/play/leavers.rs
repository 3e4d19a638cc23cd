//! An opponent takes the seat of a person who leaves a match across machines.

use pockstep::peers::Peers;
use pockstep::prelude::*;
use tilezero_rules::Opponent;

use super::{Occasion, Phase, Play};
use crate::cast::Who;

/// The first of these that is not at the table already.
const FIRST_SUBSTITUTE: usize = 3;

impl Play {
    pub(super) fn fill_empty_seats(&mut self, tick: &mut Tick) {
        let peers = tick.peers();
        if peers == Peers::NONE || self.occasion != Occasion::Real {
            return;
        }
        for number in 0..self.sitting.game.players() {
            let seat = self.sitting.at(number);
            if !seat.who.is_person() || peers.has(seat.pad.into()) {
                continue;
            }
            let mut opponents = Opponent::ALL[FIRST_SUBSTITUTE..].iter().map(|&it| Who::Ai(it));
            let free = opponents.find(|&who| self.sitting.players().all(|other| other != who));
            self.sitting.seats[usize::from(number)].who = free.unwrap_or(Who::Ai(Opponent::Easy));
            self.menu = None;
            if number == self.sitting.game.seat() {
                self.take_over_the_turn(tick);
            }
        }
    }

    /// Tiles that were laid go back to the hand. A swap cannot be undone, so it ends the turn.
    fn take_over_the_turn(&mut self, tick: &mut Tick) {
        use Phase::{Choosing, HandOver, Swapping, Thinking};
        let game = &mut self.sitting.game;
        match self.phase.state() {
            HandOver | Choosing | Swapping | Thinking if game.swapped() > 0 => self.end_turn(tick),
            HandOver | Choosing | Swapping | Thinking => {
                while game.take_back().is_some() {}
                self.count.start(game);
                self.begin_turn(tick);
            }
            _ => {}
        }
    }
}
