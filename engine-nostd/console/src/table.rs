//! Tables: the numbers that a designer tunes, kept in TOML or XML and read in place.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! #[derive(Table)]
//! #[repr(C)]
//! struct Monster {
//!     #[table(range = 1..=999)]
//!     health: u16,
//!     speed: Fx,
//!     /// Zero if the file leaves it out.
//!     #[table(optional)]
//!     armour: u8,
//!     drops: List<SpriteId, 4>,
//! }
//! ```
//!
//! Name the type in [`content!`](crate::content), and read it with [`Pack::table`](crate::Pack::table).

mod check;
mod name;

use core::mem::MaybeUninit;

pub use check::{Call, Report, Site};
pub use name::{Catalogue, Name};

use crate::Pack;
use crate::math::{Angle, Fx, Ticks, Vec2};

/// A type that a table file can fill. Derive it with `#[derive(Table)]`.
///
/// # Safety
/// The type must hold no pointer and no cell, and `valid` may return true only for bytes that
/// start with a valid value of it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be in a table",
    note = "tables hold integers, `bool`, `Fx`, `Vec2`, `Angle`, `Ticks`, `Name`, ids, arrays, `List`s, and types that derive `Table`"
)]
pub unsafe trait Table: Sized + 'static {
    #[doc(hidden)]
    const SHAPE: Shape;

    #[doc(hidden)]
    #[inline(always)]
    fn valid(_bytes: &[u8]) -> bool {
        true
    }
}

/// The layout of a table type, from which the tool checks a file and makes its bytes.
#[doc(hidden)]
#[derive(Debug)]
pub struct Shape {
    pub name: &'static str,
    pub size: usize,
    pub form: Form,
    /// Checks the table with this index.
    pub check: Option<fn(&Pack, u16, &dyn Report)>,
}

impl Shape {
    #[doc(hidden)]
    pub const fn of<T>(name: &'static str, form: Form) -> Self {
        Self { name, size: size_of::<T>(), form, check: None }
    }
}

#[doc(hidden)]
#[derive(Debug)]
pub enum Form {
    Integer {
        low: i64,
        high: i64,
    },
    Bool,
    Number,
    Degrees,
    Ticks,
    Name,
    Choice(&'static [&'static str]),
    /// The id of a file of the kind that the shape is named after.
    Id,
    /// The id of a table of the type with this name.
    TableId(fn() -> &'static str),
    /// Not a value, but what a script may call.
    Commands(&'static [crate::script::format::Command]),
    Record(&'static [Field]),
    Array {
        item: &'static Shape,
        length: usize,
    },
    List {
        item: &'static Shape,
        capacity: usize,
    },
    /// A list whose rows are a name and then an id.
    Catalogue {
        id: &'static Shape,
        row_size: usize,
        capacity: usize,
    },
}

#[doc(hidden)]
#[derive(Debug)]
pub struct Field {
    pub key: &'static str,
    pub offset: usize,
    pub shape: &'static Shape,
    pub optional: bool,
    pub range: Option<(i64, i64)>,
}

/// The value at the start of `bytes`, if they are long enough, aligned and valid.
#[inline(always)]
pub(crate) fn view<T: Table>(bytes: &[u8]) -> Option<&T> {
    let value = bytes.as_ptr().cast::<T>();
    // SAFETY: size and alignment are checked here, and `valid` vouches for the contents.
    (bytes.len() >= size_of::<T>() && value.is_aligned() && T::valid(bytes))
        .then(|| unsafe { &*value })
}

macro_rules! plain {
    ($($kind:ty => $form:expr,)*) => {$(
        // SAFETY: it is made of integers, so any bytes are valid.
        unsafe impl Table for $kind {
            const SHAPE: Shape = Shape::of::<Self>(stringify!($kind), $form);
        }
    )*};
    ($($kind:ty)*) => {
        plain!($($kind => Form::Integer { low: <$kind>::MIN as i64, high: <$kind>::MAX as i64 },)*);
    };
}
plain!(u8 i8 u16 i16 u32 i32);
plain! {
    Fx => Form::Number,
    Angle => Form::Degrees,
    Ticks => Form::Ticks,
    Vec2 => Form::Array { item: &Fx::SHAPE, length: 2 },
}

// SAFETY: `valid` allows only 0 and 1.
unsafe impl Table for bool {
    const SHAPE: Shape = Shape::of::<Self>("bool", Form::Bool);

    #[inline(always)]
    fn valid(bytes: &[u8]) -> bool {
        bytes[0] < 2
    }
}

// SAFETY: `valid` checks every item.
unsafe impl<T: Table, const N: usize> Table for [T; N] {
    const SHAPE: Shape = Shape::of::<Self>("array", Form::Array { item: &T::SHAPE, length: N });

    #[inline(always)]
    fn valid(bytes: &[u8]) -> bool {
        (0..N).all(|index| T::valid(&bytes[index * size_of::<T>()..]))
    }
}

/// Up to `N` rows of a table.
#[repr(C)]
pub struct List<T, const N: usize> {
    length: u32,
    /// Each row is checked when it is asked for, so a long list costs nothing to look up.
    rows: [MaybeUninit<T>; N],
}

impl<T: Table, const N: usize> List<T, N> {
    /// How many rows the file gave.
    #[inline(always)]
    pub fn len(&self) -> usize {
        N.min(self.length as usize)
    }

    /// Whether the file gave no row.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The row at `index`, from 0.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&T> {
        let row = self.rows[..self.len()].get(index)?;
        // SAFETY: a list has no constructor, so it is a view of a pack, whose bytes are all set.
        view(unsafe { core::slice::from_raw_parts(row.as_ptr().cast(), size_of::<T>()) })
    }

    /// The rows, in the file's order.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        (0..self.len()).filter_map(|index| self.get(index))
    }
}

// SAFETY: any length is clamped, and a row is not trusted until `get` has checked it.
unsafe impl<T: Table, const N: usize> Table for List<T, N> {
    const SHAPE: Shape = Shape::of::<Self>("list", Form::List { item: &T::SHAPE, capacity: N });
}
