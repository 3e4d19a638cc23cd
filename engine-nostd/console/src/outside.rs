//! The date and the web, which only the desktop has.
//!
//! Both stay repeatable: the date and each reply are recorded input, and a game cannot tell whether
//! a post left. The host sends a post only after its tick is confirmed, and never from a replay.
//!
//! ```
//! use pockstep::prelude::*;
//! # use pockstep::target::{Console, Input, STORAGE_BYTES};
//!
//! #[derive(State)]
//! struct Daily {
//!     score: u32,
//!     is_posted: bool,
//! }
//!
//! impl Game for Daily {
//!     fn update(&mut self, tick: &mut Tick) {
//!         if tick.pad(0).pressed(Buttons::START) {
//!             let day = tick.today().unwrap_or(0);
//!             tick.post(1, &format_args!(r#"{{"day": {day}, "score": {}}}"#, self.score));
//!         }
//!         self.is_posted |= tick.reply().is_some_and(|reply| reply.status == 200);
//!     }
//!
//!     fn draw(&self, _: &mut Frame) {}
//! }
//! # let pack = Pack::new(&[pockstep::pack::format::MAGIC, 9, 0, 0, 1, 0, 1, 9, 0]).unwrap();
//! # let mut place = Box::new_uninit();
//! # let console = Console::<Daily>::power_on(&mut place, pack, &mut [0xFF; STORAGE_BYTES]);
//! # console.update(&Input::from(Buttons::START));
//! # assert_eq!(console.posts()[0].json, r#"{"day": 0, "score": 0}"#);
//! ```

use core::fmt::Display;

use crate::{State, Tick};

/// The length of the longest post. A longer one is dropped.
pub const MAX_POST_BYTES: usize = 1024;
/// How many posts one tick can make. Any more are dropped.
pub const MAX_POSTS_PER_TICK: usize = 4;

/// What came of a [`Tick::post`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Reply {
    /// The post's ticket.
    pub ticket: u16,
    /// The HTTP status, or 0 if no server answered.
    pub status: u16,
}

/// A post that waits for its tick to be confirmed.
#[derive(Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Post {
    /// What its reply is to carry.
    pub ticket: u16,
    /// Its body.
    pub json: heapless::String<MAX_POST_BYTES>,
}

/// The posts of one tick. A handheld has none.
#[cfg(not(target_os = "none"))]
pub(crate) type Outbox = heapless::Vec<Post, MAX_POSTS_PER_TICK>;

impl Tick<'_> {
    /// The days since 1 January 1970, in UTC, where there is a clock. There is none during
    /// [`start`](crate::Game::start).
    pub fn today(&self) -> Option<u16> {
        Some(self.input.day).filter(|&day| day != 0)
    }

    /// Posts `json` to the address that the player has set. With no address, or on a handheld,
    /// nothing happens; otherwise a [`reply`](Self::reply) with this `ticket` comes later.
    #[cfg_attr(target_os = "none", allow(unused_variables, reason = "there is no network"))]
    pub fn post(&mut self, ticket: u16, json: &dyn Display) {
        #[cfg(not(target_os = "none"))]
        if self.outbox.push(Post { ticket, json: heapless::String::new() }).is_ok() {
            use core::fmt::Write;
            // Written in place, since each copy of a post takes a kilobyte of stack.
            let last = self.outbox.len() - 1;
            if write!(self.outbox[last].json, "{json}").is_err() {
                self.outbox.truncate(last);
            }
        }
    }

    /// The reply that came at this tick, if any.
    pub fn reply(&self) -> Option<Reply> {
        self.input.reply
    }
}
