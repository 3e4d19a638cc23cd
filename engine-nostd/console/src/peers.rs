//! Matches across machines: online on the desktop, and by link cable on the GBA.
//!
//! A game needs no code for them. Every machine runs the whole world from the same pads, and draws
//! it for its own [`viewer`](crate::Frame::viewer). This module is for a game that wants to know
//! who is there, to give each person a camera, or to put an AI in a seat that is left.
//!
//! ```
//! use pockstep::peers::PerPeer;
//! use pockstep::prelude::*;
//!
//! #[derive(State)]
//! struct Stroll {
//!     cameras: PerPeer<Vec2>,
//! }
//!
//! impl Game for Stroll {
//!     const CAN_LINK: bool = true;
//!
//!     fn update(&mut self, tick: &mut Tick) {
//!         self.cameras.seat(tick.peers());
//!         for (seat, camera) in self.cameras.iter_mut().enumerate() {
//!             *camera += tick.pad(seat).direction();
//!         }
//!     }
//!
//!     fn draw(&self, frame: &mut Frame) {
//!         frame.camera(*self.cameras.of(frame.viewer()));
//!     }
//! }
//! ```

use core::ops::{Deref, DerefMut};

use crate::input::{Pad, SEATS};
use crate::profile::{Field, PoolVisitor};
use crate::state::{Malformed, Sink, Source};
use crate::{State, Tick};

/// The most machines that this one can be in a match of.
const MOST: usize = match (cfg!(pockstep_gba), cfg!(target_os = "none")) {
    (true, _) => 2,
    (_, true) => 1,
    _ => SEATS,
};

/// The seats that have a machine of their own. There are none in local play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Peers(u8);

impl Peers {
    /// Local play.
    pub const NONE: Self = Self(0);

    /// The first `count` seats.
    pub const fn first(count: usize) -> Self {
        Self::from_bits((1 << if count < SEATS { count } else { SEATS }) - 1)
    }

    /// The seats whose bits are set. Other bits are dropped.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & ((1 << SEATS) - 1))
    }

    /// A bit for each seat.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `seat` is one of them.
    pub const fn has(self, seat: usize) -> bool {
        seat < SEATS && self.0 >> seat & 1 != 0
    }

    /// Whether this is a match across machines, and nobody is in `seat`.
    pub const fn lacks(self, seat: usize) -> bool {
        self.0 != 0 && !self.has(seat)
    }

    /// The seats, lowest first.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..SEATS).filter(move |&seat| self.has(seat))
    }

    /// `seat`, or if it is empty the lowest that is not. With it, a menu outlives its owner.
    pub fn stand_in(self, seat: usize) -> usize {
        if self.lacks(seat) { self.0.trailing_zeros() as usize } else { seat }
    }
}

impl Tick<'_> {
    /// Who is in the match. Seats only ever leave it.
    pub fn peers(&self) -> Peers {
        self.input.peers
    }

    /// The pad of `seat`, or that of whoever [stands in](Peers::stand_in) for it. The console's
    /// own menus follow this one.
    pub fn menu_pad(&self, seat: usize) -> Pad {
        self.pad(self.peers().stand_in(seat))
    }
}

/// A `T` for each machine of a match, as a slice by seat. In local play it has one.
///
/// It takes room only for as many as the target can link: four on the desktop, two on the GBA, and
/// one elsewhere. Its written form holds only those in use, and so is the same on all.
pub struct PerPeer<T> {
    /// How many are in use besides the first.
    guests: u8,
    all: [T; MOST],
}

impl<T: State> PerPeer<T> {
    /// Keeps one for each seat up to the highest of `peers`. Those that are new are blank.
    pub fn seat(&mut self, peers: Peers) {
        self.resize(peers.iter().take_while(|&seat| seat < MOST).last().unwrap_or(0));
    }

    /// That of `seat`, or the first if it has none.
    pub fn of(&self, seat: usize) -> &T {
        self.get(seat).unwrap_or(&self.all[0])
    }

    fn resize(&mut self, guests: usize) {
        self.all.iter_mut().take(guests + 1).skip(usize::from(self.guests) + 1).for_each(T::reset);
        self.guests = guests as u8;
    }
}

impl<T> Deref for PerPeer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.all[..(usize::from(self.guests) + 1).min(MOST)]
    }
}

impl<T> DerefMut for PerPeer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.all[..(usize::from(self.guests) + 1).min(MOST)]
    }
}

impl<T: State> State for PerPeer<T> {
    const BLANK: Self = Self { guests: 0, all: State::BLANK };

    fn reset(&mut self) {
        self.guests = 0;
        self.all[0].reset();
    }

    #[inline]
    fn settle(&mut self) {
        self.iter_mut().for_each(T::settle);
    }

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        self.iter().for_each(|item| item.visit_pools(field, visitor));
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.guests.write(sink);
        self.iter().for_each(|item| item.write(sink));
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.guests = Some(source.take()?).filter(|&it| usize::from(it) < MOST).ok_or(Malformed)?;
        self.iter_mut().try_for_each(|item| item.read(source))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_seats_in_use_are_written_and_a_new_one_is_blank() {
        let mut scores = PerPeer::<u8>::BLANK;
        scores.seat(Peers::from_bits(0b101));
        scores.copy_from_slice(&[7, 8, 9]);
        scores.seat(Peers::NONE);
        scores.seat(Peers::first(2));
        let mut bytes = Vec::new();
        scores.write(&mut |part: &[u8]| bytes.extend(part));
        assert_eq!((bytes, *scores.of(3)), (vec![1, 7, 0], 7));
        assert_eq!(scores.read(&mut Source::new(&[4, 0, 0, 0, 0, 0])), Err(Malformed));
    }

    #[test]
    fn the_lowest_seat_stands_in_for_one_that_has_left() {
        assert_eq!([0, 1, 2].map(|seat| Peers::from_bits(0b110).stand_in(seat)), [1, 1, 2]);
        assert_eq!(Peers::NONE.stand_in(1), 1);
    }
}
