//! Tiles, and sets of them.

use core::fmt;
use core::ops::{BitAnd, BitOr, Not};

use pockstep::State;
use pockstep::state::{Malformed, Sink, Source};

use crate::KINDS;

/// One of six shapes in one of six colours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

impl Tile {
    /// One more than the highest [`code`](Self::code).
    pub(crate) const CODES: usize = 48;

    /// The tile of that colour and shape.
    ///
    /// # Panics
    /// If either is 6 or more.
    pub const fn new(colour: u8, shape: u8) -> Self {
        assert!(colour < KINDS && shape < KINDS, "colours and shapes are 0 to 5");
        Self(colour << 3 | shape)
    }

    /// The 36 different tiles, by [`index`](Self::index).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..KINDS).flat_map(|colour| (0..KINDS).map(move |shape| Self::new(colour, shape)))
    }

    /// Its colour, from 0 to 5.
    #[inline(always)]
    pub const fn colour(self) -> u8 {
        self.0 >> 3
    }

    /// Its shape, from 0 to 5.
    #[inline(always)]
    pub const fn shape(self) -> u8 {
        self.0 & 7
    }

    /// Its colour times six, plus its shape.
    #[inline]
    pub const fn index(self) -> u8 {
        self.colour() * KINDS + self.shape()
    }

    /// Whether the two have a colour or a shape in common.
    #[inline]
    pub fn is_related_to(self, other: Self) -> bool {
        self.colour() == other.colour() || self.shape() == other.shape()
    }

    /// Six bits, which come apart without a division.
    #[inline(always)]
    pub(crate) const fn code(self) -> u8 {
        self.0
    }

    /// The tile whose code is the low six bits of `bits`, which came from a tile.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & 63)
    }

    pub(crate) fn from_code(code: u8) -> Result<Self, Malformed> {
        let tile = Self(code);
        if tile.colour() < KINDS && tile.shape() < KINDS { Ok(tile) } else { Err(Malformed) }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Tile({}, {})", self.colour(), self.shape())
    }
}

impl State for Tile {
    const BLANK: Self = Self(0);

    fn write(&self, sink: &mut dyn Sink) {
        self.0.write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        *self = Self::from_code(source.take()?)?;
        Ok(())
    }
}

/// Some of the 36 tiles: a byte for each colour, with a bit for each shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct TileSet(u64);

/// A bit in each colour's byte.
const EACH_COLOUR: u64 = 0x0101_0101_0101;

impl TileSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(EACH_COLOUR * 63);

    pub(crate) fn of<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> Self {
        let mut bytes = [0; 8];
        for tile in tiles {
            bytes[usize::from(tile.colour() & 7)] |= 1 << tile.shape();
        }
        Self(u64::from_le_bytes(bytes))
    }

    /// Every tile whose colour's bit is set.
    pub(crate) const fn of_colours(colours: u8) -> Self {
        let (mut set, mut colour) = (0, 0);
        while colour < KINDS {
            set |= ((colours as u64 >> colour & 1) * 63) << (colour * 8);
            colour += 1;
        }
        Self(set)
    }

    /// Every tile whose shape's bit is set.
    pub(crate) const fn of_shapes(shapes: u8) -> Self {
        Self(EACH_COLOUR * shapes as u64)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// For each colour, a bit for each shape.
    pub(crate) fn shapes_by_colour(self) -> [u8; KINDS as usize] {
        let [shapes @ .., _, _] = self.0.to_le_bytes();
        shapes
    }

    #[inline(always)]
    pub(crate) fn has(self, tile: Tile) -> bool {
        // A handheld has no 64-bit shift.
        let half = if tile.0 < 32 { self.0 as u32 } else { (self.0 >> 32) as u32 };
        half >> (tile.0 & 31) & 1 != 0
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for TileSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for TileSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}
