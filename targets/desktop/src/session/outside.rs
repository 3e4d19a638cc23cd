//! The date and the web, for ticks that a person plays.

use pockstep::outside::Reply;
use pockstep::target::Input;
use pockstep_components::{Clock, Web};
use pockstep_desktop_bridges::{Address, Http, System};

use crate::AnyMachine;

/// What a [`Session`](super::Session) reaches beyond its machine. The default is nothing.
#[derive(Default)]
pub struct Outside {
    clock: Option<System>,
    http: Http,
}

impl Outside {
    /// The computer's clock, and the address to post to, if the player has set one.
    pub fn new(post_to: Option<Address>) -> Self {
        Self { clock: Some(System), http: Http::new(post_to) }
    }

    /// Adds the date, and any one reply, to the input of the next tick.
    pub(super) fn tell(&mut self, input: &mut Input) {
        input.day = self.clock.as_mut().and_then(Clock::today).unwrap_or(0);
        input.reply = self.http.answer().map(|answer| {
            let reply = answer.reply();
            Reply { ticket: reply.ticket, status: reply.status }
        });
    }

    /// Sends the posts of the tick that `machine` has just run.
    pub(super) fn send(&mut self, machine: &dyn AnyMachine) {
        machine.posts().iter().for_each(|post| self.http.post(post.ticket, &post.json));
    }

    /// Gives the last posts time to leave.
    pub(super) fn finish(&mut self) {
        self.http.finish();
    }
}
