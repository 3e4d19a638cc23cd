//! Typed ids. Each is an index into a pack's directory.

use core::marker::PhantomData;

use crate::state::{Malformed, Sink, Source};
use crate::table::{Form, Shape};
use crate::{State, Table};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident $kind:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name(pub(crate) u16);

        impl $name {
            #[doc(hidden)]
            pub const fn from_index(index: u16) -> Self {
                Self(index)
            }
        }

        /// A blank id names nothing: it draws nothing, plays nothing and reads as no text.
        impl State for $name {
            const BLANK: Self = Self(0);

            fn write(&self, sink: &mut dyn Sink) {
                self.0.write(sink);
            }

            fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
                self.0.read(source)
            }
        }

        // SAFETY: it is one integer, so any bytes are valid.
        unsafe impl Table for $name {
            const SHAPE: Shape = Shape::of::<Self>($kind, Form::Id);
        }
    )*};
}

ids! {
    /// A sprite sheet: a picture anywhere in the content folder but `maps/`, `palettes/` and `fonts/`.
    SpriteId "Sprite";
    /// A background: a picture in `maps/`.
    MapId "Map";
    /// Sixteen colours to swap in: a picture in `palettes/`.
    PaletteId "Palette";
    /// A font: a picture in `fonts/`.
    FontId "Font";
    /// A sound effect: a `.wav` file.
    SoundId "Sound";
    /// A piece of music: a `.tune` file.
    MusicId "Music";
    /// A script: a `.script` file.
    ScriptId "Script";
    /// A string: a key of `strings/en.txt`.
    TextId "Text";
}

/// A table of type `T`: a `.toml` or `.xml` file.
#[repr(transparent)]
pub struct TableId<T>(pub(crate) u16, PhantomData<fn() -> T>);

impl<T> TableId<T> {
    #[doc(hidden)]
    pub const fn from_index(index: u16) -> Self {
        Self(index, PhantomData)
    }
}

impl<T> Clone for TableId<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for TableId<T> {}

impl<T> PartialEq for TableId<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for TableId<T> {}

impl<T> core::fmt::Debug for TableId<T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "TableId({})", self.0)
    }
}

impl<T> State for TableId<T> {
    const BLANK: Self = Self::from_index(0);

    fn write(&self, sink: &mut dyn Sink) {
        self.0.write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.0.read(source)
    }
}

// SAFETY: it is one integer, so any bytes are valid.
unsafe impl<T: Table> Table for TableId<T> {
    // A function, so that a table can name another of its own type.
    const SHAPE: Shape = Shape::of::<Self>("Table", Form::TableId(|| T::SHAPE.name));
}
