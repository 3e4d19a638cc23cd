//! The fields that rules can change.

use core::cell::Cell;
use core::ops::Add;

use crate::State;
use crate::math::{Angle, Fx, Vec2};
use crate::state::{Malformed, Sink, Source};

/// What a [`Total`] can hold. Sums wrap, so they are the same in any order.
pub trait Amount: State + Copy {
    /// The sum of the two.
    fn plus(self, other: Self) -> Self;
}

macro_rules! amounts {
    ($sum:ident: $($kind:ty)*) => {$(
        impl Amount for $kind {
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.$sum(other)
            }
        }
    )*};
}
amounts!(wrapping_add: i8 i16 i32);
amounts!(add: Fx Vec2 Angle);

/// A number or a vector that any rule can add to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total<T: Amount> {
    value: T,
    change: Cell<T>,
}

impl<T: Amount> Total<T> {
    /// One that starts at `value`.
    pub const fn new(value: T) -> Self {
        Self { value, change: Cell::new(T::BLANK) }
    }

    /// The value from before this tick's rules.
    #[inline(always)]
    pub fn get(&self) -> T {
        self.value
    }

    /// Adds `change`, once every rule has run.
    #[inline(always)]
    pub fn add(&self, change: T) {
        self.change.set(self.change.get().plus(change));
    }
}

impl<T: Amount> State for Total<T> {
    const BLANK: Self = Self::new(T::BLANK);

    #[inline(always)]
    fn settle(&mut self) {
        self.value = self.value.plus(self.change.replace(T::BLANK));
    }

    fn write(&self, sink: &mut dyn Sink) {
        (self.value, self.change.get()).write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.value.read(source)?;
        self.change.get_mut().read(source)
    }
}

/// A value that any rule can replace. Of several in one tick, the greatest wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Latch<T: Copy> {
    value: T,
    next: Cell<Option<T>>,
}

impl<T: Copy + Ord> Latch<T> {
    /// One that starts at `value`.
    pub const fn new(value: T) -> Self {
        Self { value, next: Cell::new(None) }
    }

    /// The value from before this tick's rules.
    #[inline(always)]
    pub fn get(&self) -> T {
        self.value
    }

    /// Replaces the value, once every rule has run.
    #[inline(always)]
    pub fn set(&self, value: T) {
        self.next.set(self.next.get().max(Some(value)));
    }
}

impl<T: State + Copy + Ord> State for Latch<T> {
    const BLANK: Self = Self::new(T::BLANK);

    #[inline(always)]
    fn settle(&mut self) {
        self.value = self.next.take().unwrap_or(self.value);
    }

    fn write(&self, sink: &mut dyn Sink) {
        (self.value, self.next.get()).write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.value.read(source)?;
        self.next.get_mut().read(source)
    }
}
