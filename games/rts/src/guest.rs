//! MoonGate with an AI from another crate.

use core::borrow::Borrow;

use pockstep::prelude::*;
use pockstep_strategy::{Ai, Owner, PLAYERS};

use crate::MoonGate;
use crate::play::Phase;

/// MoonGate, in whose skirmish any seat can be given to `A`. It starts each battle blank.
#[derive(State)]
pub struct WithGuest<A> {
    game: MoonGate,
    guests: [A; PLAYERS],
    /// The battle's clock when they last thought.
    thought_at: Ticks,
}

impl<A: Ai + State> Game for WithGuest<A> {
    const SAVE_BYTES: usize = MoonGate::SAVE_BYTES;
    const CAN_LINK: bool = MoonGate::CAN_LINK;

    fn start(&mut self, tick: &mut Tick) {
        self.game.start(tick);
        self.game.progress.setup.invite_guest();
    }

    fn content_changed(&mut self) {
        self.game.content_changed();
    }

    fn update(&mut self, tick: &mut Tick) {
        self.game.update(tick);
        let play = &mut self.game.play;
        let now = play.war.battle.now();
        let has_moved_on = core::mem::replace(&mut self.thought_at, now) != now;
        for (player, guest) in Owner::PLAYERS.into_iter().zip(&mut self.guests) {
            if play.phase == Phase::Loading || play.war.battle.player(player).team().is_none() {
                guest.reset();
            } else if has_moved_on && play.plan.guests[player.index()] {
                guest.think(&mut play.war.battle.seat(player));
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        self.game.draw(frame);
    }
}

impl<A> Borrow<MoonGate> for WithGuest<A> {
    fn borrow(&self) -> &MoonGate {
        &self.game
    }
}
