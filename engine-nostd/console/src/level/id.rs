//! The id of a level.

use core::marker::PhantomData;

use crate::state::{Malformed, Sink, Source};
use crate::table::{Form, Shape};
use crate::{State, Table};

/// A Tiled map, whose objects and properties fill a `T`.
#[repr(transparent)]
pub struct LevelId<T = ()> {
    pub(crate) index: u16,
    data: PhantomData<fn() -> T>,
}

impl<T> LevelId<T> {
    #[doc(hidden)]
    pub const fn from_index(index: u16) -> Self {
        Self { index, data: PhantomData }
    }
}

impl<T> Clone for LevelId<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for LevelId<T> {}

impl<T> PartialEq for LevelId<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<T> Eq for LevelId<T> {}

impl<T> core::fmt::Debug for LevelId<T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "LevelId({})", self.index)
    }
}

impl<T> State for LevelId<T> {
    const BLANK: Self = Self::from_index(0);

    fn write(&self, sink: &mut dyn Sink) {
        self.index.write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.index.read(source)
    }
}

// SAFETY: it is one integer, so any bytes are valid.
unsafe impl<T: Table> Table for LevelId<T> {
    const SHAPE: Shape = Shape::of::<Self>("Level", Form::TableId(|| T::SHAPE.name));
}

// SAFETY: it has no bytes. It is the data of a level that has been given no type.
unsafe impl Table for () {
    const SHAPE: Shape = Shape::of::<Self>("level", Form::Record(&[]));
}
