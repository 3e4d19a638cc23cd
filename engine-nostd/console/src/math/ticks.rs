//! Game time.

use core::ops::{Add, Sub};

use crate::State;

/// A length of time, or the time since power-on, in ticks of 1/60 s. It stops at its limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, State)]
#[repr(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time.
    pub const ZERO: Self = Self(0);

    /// A number of seconds.
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(60))
    }

    /// Adds one tick.
    #[inline(always)]
    pub fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// Takes one tick off a timer, and tells whether it is now at zero.
    #[inline(always)]
    pub fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }

    /// Whether this time falls on a beat that comes every `period` ticks.
    /// A period that is a power of two needs no division.
    #[inline(always)]
    pub const fn every(self, period: u32) -> bool {
        self.0.is_multiple_of(period)
    }

    /// True for `period` ticks and then false for as many, again and again.
    #[inline(always)]
    pub const fn blink(self, period: u32) -> bool {
        period == 0 || (self.0 / period) & 1 == 0
    }
}

impl Add for Ticks {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Ticks {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

super::assign_ops!(Ticks: AddAssign add_assign + Ticks, SubAssign sub_assign - Ticks);
