//! Plain data that can be reset, written and read in place.
//!
//! A world is one [`State`]. Its written form is the same on every target, and is what replays,
//! rewinding and saves hash or keep. Numbers are little-endian, an enum starts with its variant's
//! number as a byte, and a list starts with its length as a `u16`, or a `u32` if it has room
//! for more than that.
//!
//! ```
//! use pockstep::prelude::*;
//! use pockstep::state::Source;
//!
//! #[derive(State, Debug, PartialEq)]
//! struct Hero {
//!     lives: u8,
//!     aim: Option<Angle>,
//! }
//!
//! let mut hero = Hero::BLANK;
//! hero.read(&mut Source::new(&[3, 1, 0x00, 0x40])).unwrap();
//! assert_eq!(hero, Hero { lives: 3, aim: Some(Angle::DOWN) });
//! ```

use embedded_graphics::geometry::Point;

use crate::math::Fx;
use crate::profile::{Field, PoolVisitor, Sight};

/// Plain data: no references, floats or `usize`. Derive it with `#[derive(State)]`.
///
/// Every method works in place, because a world can be larger than a handheld's whole stack.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be part of a world",
    note = "derive `State` for your own types; use `Fx` for floats, `u16` or `u32` for `usize`, and ids or handles for references"
)]
pub trait State: Sized {
    /// The value at power-on: zero, false, empty, `None`, or an enum's first variant.
    const BLANK: Self;

    /// Makes this value blank.
    fn reset(&mut self) {
        *self = Self::BLANK;
    }

    /// Makes the changes that [`rules`](crate::rules) have asked of this value and its parts.
    #[inline(always)]
    fn settle(&mut self) {}

    /// Sends the written form to `sink`.
    fn write(&self, sink: &mut dyn Sink);

    /// Replaces this value with the one that `source` holds next. After an error the value is
    /// valid, but only partly replaced.
    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed>;

    /// Shows the tool each pool, list, queue, arena and `Scenes` in this value, which is at `field`.
    #[doc(hidden)]
    #[inline(always)]
    fn visit_pools(&self, _field: Option<&Field<'_>>, _visitor: &mut PoolVisitor<'_>) {}

    /// Writes each of `items`. Bytes go in one piece.
    #[doc(hidden)]
    #[inline(always)]
    fn write_all(items: &[Self], sink: &mut dyn Sink) {
        items.iter().for_each(|item| item.write(sink));
    }
}

/// Where a written form goes. Any closure that takes bytes is one.
pub trait Sink {
    /// Takes the next bytes.
    fn put(&mut self, bytes: &[u8]);
}

impl<F: FnMut(&[u8])> Sink for F {
    fn put(&mut self, bytes: &[u8]) {
        self(bytes);
    }
}

/// The bytes are not the written form of this type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

/// A written form that is being read.
#[derive(Debug)]
pub struct Source<'a>(&'a [u8]);

impl<'a> Source<'a> {
    /// Starts at the first of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// The next `count` bytes.
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Malformed> {
        self.0.split_off(..count).ok_or(Malformed)
    }

    /// The next value, which should be a small one: it passes through the stack.
    #[cfg_attr(pockstep_gba, inline(never))]
    pub fn take<T: State>(&mut self) -> Result<T, Malformed> {
        let mut value = T::BLANK;
        value.read(self).map(|()| value)
    }

    /// The bytes that are left, for code with a written form of its own to move past.
    pub fn rest(&mut self) -> &mut &'a [u8] {
        &mut self.0
    }

    /// Succeeds if every byte has been read.
    pub fn finish(&self) -> Result<(), Malformed> {
        if self.0.is_empty() { Ok(()) } else { Err(Malformed) }
    }
}

/// The 64-bit FNV-1a hash, which is what world, picture and sound hashes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hasher(u64);

impl Hasher {
    /// The hash of nothing.
    pub const EMPTY: Self = Self(0xCBF2_9CE4_8422_2325);

    /// The hash of a value's written form.
    pub fn of(value: &impl State) -> u64 {
        let mut hasher = Self::EMPTY;
        value.write(&mut hasher);
        hasher.finish()
    }

    /// The hash of the bytes so far.
    pub fn finish(self) -> u64 {
        self.0
    }
}

impl Sink for Hasher {
    fn put(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }
}

macro_rules! integers {
    ($($kind:ty $({ $more:item })?),*) => {$(
        impl State for $kind {
            const BLANK: Self = 0;

            $($more)?

            fn write(&self, sink: &mut dyn Sink) {
                sink.put(&self.to_le_bytes());
            }

            // A copy for each field of a world would take a lot of ROM, for what is seldom done.
            #[cfg_attr(pockstep_gba, inline(never))]
            fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
                let bytes = source.bytes(size_of::<Self>())?;
                *self = Self::from_le_bytes(bytes.try_into().map_err(|_| Malformed)?);
                Ok(())
            }
        }
    )*};
}
integers! {
    u8 {
        #[inline(always)]
        fn write_all(bytes: &[u8], sink: &mut dyn Sink) {
            sink.put(bytes);
        }
    },
    i8, u16, i16, u32, i32, u64, i64
}

/// Implements `State` for a type that is written as another.
macro_rules! written_as {
    ($($kind:ty = $blank:expr, $to:expr, $from:expr;)*) => {$(
        impl State for $kind {
            const BLANK: Self = $blank;

            fn write(&self, sink: &mut dyn Sink) {
                $to(*self).write(sink);
            }

            fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
                *self = $from(source.take()?).ok_or(Malformed)?;
                Ok(())
            }
        }
    )*};
}
written_as! {
    bool = false, u8::from, |byte: u8| (byte < 2).then_some(byte == 1);
    char = '\0', u32::from, char::from_u32;
    Fx = Fx::ZERO, Fx::to_bits, |bits| Some(Fx::from_bits(bits));
    Point = Point::zero(), <[i32; 2]>::from, |parts: [i32; 2]| Some(parts.into());
}

impl<T: State> State for Option<T> {
    const BLANK: Self = None;

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        self.iter().for_each(|item| item.visit_pools(field, visitor));
    }

    #[inline]
    fn settle(&mut self) {
        self.iter_mut().for_each(T::settle);
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.is_some().write(sink);
        self.iter().for_each(|value| value.write(sink));
    }

    #[cfg_attr(pockstep_gba, inline(never))]
    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        *self = if source.take()? { Some(source.take()?) } else { None };
        Ok(())
    }
}

impl<A: State, B: State> State for (A, B) {
    const BLANK: Self = (A::BLANK, B::BLANK);

    #[inline]
    fn settle(&mut self) {
        self.0.settle();
        self.1.settle();
    }

    fn reset(&mut self) {
        self.0.reset();
        self.1.reset();
    }

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        self.0.visit_pools(field, visitor);
        self.1.visit_pools(field, visitor);
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.0.write(sink);
        self.1.write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.0.read(source)?;
        self.1.read(source)
    }
}

impl<T: State, const N: usize> State for [T; N] {
    const BLANK: Self = [const { T::BLANK }; N];

    #[inline]
    fn settle(&mut self) {
        self.iter_mut().for_each(T::settle);
    }

    fn reset(&mut self) {
        self.iter_mut().for_each(T::reset);
    }

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        self.iter().for_each(|item| item.visit_pools(field, visitor));
    }

    fn write(&self, sink: &mut dyn Sink) {
        T::write_all(self, sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.iter_mut().try_for_each(|item| item.read(source))
    }
}

impl<T: State, const N: usize> State for heapless::Vec<T, N> {
    const BLANK: Self = Self::new();

    #[inline]
    fn settle(&mut self) {
        self.iter_mut().for_each(T::settle);
    }

    fn reset(&mut self) {
        self.clear();
    }

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        visitor(field, Sight::Pool { used: self.len(), capacity: N });
    }

    fn write(&self, sink: &mut dyn Sink) {
        if const { N > u16::MAX as usize } {
            (self.len() as u32).write(sink);
        } else {
            (self.len() as u16).write(sink);
        }
        self.iter().for_each(|item| item.write(sink));
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.clear();
        let is_long = const { N > u16::MAX as usize };
        let length: u32 = if is_long { source.take()? } else { source.take::<u16>()?.into() };
        (0..length).try_for_each(|_| self.push(source.take()?).or(Err(Malformed)))
    }
}

impl<const N: usize> State for heapless::String<N> {
    const BLANK: Self = {
        assert!(N <= u16::MAX as usize, "a string in a world holds at most 65,535 bytes");
        Self::new()
    };

    fn reset(&mut self) {
        self.clear();
    }

    fn write(&self, sink: &mut dyn Sink) {
        (self.len() as u16).write(sink);
        sink.put(self.as_bytes());
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.clear();
        let length = source.take::<u16>()?;
        let text = str::from_utf8(source.bytes(length.into())?).or(Err(Malformed))?;
        self.push_str(text).or(Err(Malformed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::State;
    use crate::math::{Random, Vec2};

    #[derive(State, Debug, PartialEq)]
    enum Order {
        Rest,
        Go(Vec2),
        Say { words: heapless::String<8>, loud: bool },
    }

    #[derive(State, Debug, PartialEq)]
    struct Squad<T, const N: usize> {
        orders: heapless::Vec<T, N>,
        marks: [Option<(char, i16)>; 2],
    }

    fn squad() -> (Squad<Order, 3>, Vec<u8>) {
        let say = Order::Say { words: "olá".try_into().unwrap(), loud: true };
        let orders = [Order::Rest, Order::Go(Vec2::px(1, -1)), say].into();
        let (squad, mut bytes) = (Squad { orders, marks: [None, Some(('é', -2))] }, Vec::new());
        squad.write(&mut |part: &[u8]| bytes.extend(part));
        (squad, bytes)
    }

    #[test]
    fn the_written_form_is_as_documented_and_reads_back() {
        let (mut squad, bytes) = squad();
        assert_eq!(bytes[..12], [3, 0, 0, 1, 0, 0, 1, 0, 0, 0, 255, 255]);
        assert_eq!(Source::new(&bytes).take().as_ref(), Ok(&squad));
        squad.reset();
        assert_eq!(squad, Squad::BLANK);
    }

    #[test]
    fn a_list_of_over_65535_items_reads_back() {
        let (list, mut bytes) = (heapless::Vec::<u8, 70_000>::from([7; 70_000]), Vec::new());
        list.write(&mut |part: &[u8]| bytes.extend(part));
        assert_eq!((bytes.len(), Source::new(&bytes).take()), (70_004, Ok(list)));
    }

    #[test]
    fn damaged_bytes_are_refused_or_read_as_exactly_what_they_say() {
        let ((mut squad, bytes), mut random) = (squad(), Random::new(3));
        for length in 0..bytes.len() {
            assert_eq!(squad.read(&mut Source::new(&bytes[..length])), Err(Malformed));
        }
        for _ in 0..2000 {
            let (mut damaged, mut again) = (bytes.clone(), Vec::new());
            damaged[random.below(bytes.len() as u32) as usize] = random.bits() as u8;
            if squad.read(&mut Source::new(&damaged)).is_ok() {
                squad.write(&mut |part: &[u8]| again.extend(part));
                assert!(damaged.starts_with(&again));
            }
        }
    }
}
