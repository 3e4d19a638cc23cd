//! Words that need no declaring, and files listed by them.

use super::{Form, List, Shape};
use crate::state::{Malformed, Sink, Source};
use crate::{State, Table};

/// Any word in a table, a map or a script, kept as a hash of three bytes.
///
/// Unlike an id, it stays the same when files are added, so it can be saved. Letter case does not
/// matter, and `-`, `.` and a space are `_`. Two words with one hash stop the build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Name(u32);

impl Name {
    /// The name that `word` is. It is never blank.
    pub const fn of(word: &str) -> Self {
        let (mut hash, mut rest) = (0x811C_9DC5u32, word.as_bytes());
        while let [byte, others @ ..] = rest {
            let byte = match *byte {
                b' ' | b'-' | b'.' => b'_',
                byte => byte.to_ascii_lowercase(),
            };
            (hash, rest) = ((hash ^ byte as u32).wrapping_mul(0x0100_0193), others);
        }
        Self::fold(hash)
    }

    /// A name for part `number` of what this names, such as an object of a map.
    pub const fn part(self, number: u16) -> Self {
        Self::fold(
            (self.0 ^ (number as u32 + 1).wrapping_mul(0x9E37_79B1)).wrapping_mul(0x0100_0193),
        )
    }

    /// Its hash, which is 0 only if it is blank.
    #[inline(always)]
    pub const fn bits(self) -> u32 {
        self.0
    }

    const fn fold(hash: u32) -> Self {
        match (hash ^ hash >> 24) & 0xFF_FFFF {
            0 => Self(1),
            bits => Self(bits),
        }
    }
}

impl State for Name {
    const BLANK: Self = Self(0);

    fn write(&self, sink: &mut dyn Sink) {
        sink.put(&self.0.to_le_bytes()[..3]);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        let &[low, middle, high] = source.bytes(3)? else { return Err(Malformed) };
        self.0 = u32::from_le_bytes([low, middle, high, 0]);
        Ok(())
    }
}

// SAFETY: it is one integer, so any bytes are valid.
unsafe impl Table for Name {
    const SHAPE: Shape = Shape::of::<Self>("Name", Form::Name);
}

/// Every file of the game that an id of type `I` can name, up to `N`, with its stem.
///
/// As a field of a table, it is filled by the tool and not written in the file. It turns an id into
/// a [`Name`] to save, and back.
#[repr(transparent)]
pub struct Catalogue<I, const N: usize>(List<Row<I>, N>);

#[repr(C)]
struct Row<I> {
    name: Name,
    id: I,
}

impl<I: Table + Copy + PartialEq, const N: usize> Catalogue<I, N> {
    /// Each file's stem and id.
    pub fn iter(&self) -> impl Iterator<Item = (Name, I)> + Clone {
        self.0.iter().map(|row| (row.name, row.id))
    }

    /// The id of the file called `name`.
    pub fn id(&self, name: Name) -> Option<I> {
        self.iter().find(|row| row.0 == name).map(|row| row.1)
    }

    /// The stem of the file `id`; blank if the id is.
    pub fn name(&self, id: I) -> Name {
        self.iter().find(|row| row.1 == id).map_or(Name::BLANK, |row| row.0)
    }
}

// SAFETY: any bytes are a name, and `valid` checks the id, which `repr(C)` puts after it.
unsafe impl<I: Table> Table for Row<I> {
    const SHAPE: Shape = {
        assert!(size_of::<I>() == 2, "a catalogue lists ids");
        Shape::of::<Self>("row", Form::Record(&[]))
    };

    #[inline(always)]
    fn valid(bytes: &[u8]) -> bool {
        I::valid(&bytes[core::mem::offset_of!(Self, id)..])
    }
}

// SAFETY: it is a list.
unsafe impl<I: Table, const N: usize> Table for Catalogue<I, N> {
    const SHAPE: Shape = Shape::of::<Self>(
        "catalogue",
        Form::Catalogue { id: &I::SHAPE, row_size: Row::<I>::SHAPE.size, capacity: N },
    );
}
