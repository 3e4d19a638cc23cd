//! Rules whose order cannot matter, and the queries that they ask of pools.
//!
//! A rule is given the world by shared reference, so all that it can change is a [`Total`] or a
//! [`Latch`]. Those keep showing last tick's value until every rule has run. No other field is
//! kept twice.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! #[derive(State)]
//! struct Bird {
//!     at: Total<Vec2>,
//! }
//!
//! impl Placed for Bird {
//!     fn at(&self) -> Vec2 {
//!         self.at.get()
//!     }
//! }
//!
//! type Flock = Pool<Bird, 32>;
//!
//! fn keep_apart(flock: &Flock, _: &Tick) {
//!     for bird in flock.iter() {
//!         for (_, other) in flock.within(bird.at(), Fx::int(8)) {
//!             other.at.add((other.at() - bird.at()) / 16);
//!         }
//!     }
//! }
//!
//! fn follow_the_pad(flock: &Flock, tick: &Tick) {
//!     flock.iter().for_each(|bird| bird.at.add(tick.pad(0).direction()));
//! }
//!
//! fn update(flock: &mut Flock, tick: &mut Tick) {
//!     tick.apply(flock, &[keep_apart, follow_the_pad]);
//! }
//! ```

mod automaton;
mod buffered;
mod placed;
mod query;

pub use automaton::{Automaton, Neighbours};
pub use buffered::{Amount, Latch, Total};
pub use placed::{Mover, Placed};
pub use query::Query;

use crate::{State, Tick};

/// One rule of a world `W`. It can read the pads and the content, but not draw random numbers,
/// which would depend on the order.
pub type Rule<W> = fn(&W, &Tick);

impl Tick<'_> {
    /// Runs every rule on `world`, and then makes all their changes at once.
    #[inline]
    pub fn apply<W: State>(&self, world: &mut W, rules: &[Rule<W>]) {
        rules.iter().for_each(|rule| rule(world, self));
        world.settle();
    }
}
