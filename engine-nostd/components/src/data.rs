//! A component's data as bytes, which are the same on every machine.
//!
//! Numbers are little-endian. An array, a list or a string starts with its length as a `u16`, so a
//! build with more room can read what one with less has written.

use heapless::{String, Vec};

/// Plain data with a written form. [`data!`](crate::data!) implements it for a struct.
pub trait Data {
    /// Sends the written form to `out`, in any number of parts.
    fn write(&self, out: &mut dyn FnMut(&[u8]));

    /// Replaces this value, in place, with the one at the start of `bytes`, and moves past it.
    /// After an error the value is valid, but only partly replaced.
    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed>;

    /// Makes this value [blank](Blank).
    fn clear(&mut self);
}

/// Data with a value to start from. It is apart from [`Data`] so that that can be `dyn`.
pub trait Blank: Data + Sized {
    /// Zero, false, empty or `None`.
    const BLANK: Self;

    /// The value at the start of `bytes`. It passes through the stack, so it should be small.
    fn take(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let mut value = Self::BLANK;
        value.read(bytes).map(|()| value)
    }
}

/// The bytes are not the written form of this type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

/// Implements [`Data`] and [`Blank`] for a struct, which is written as these fields in this order.
///
/// ```
/// struct Purse<const N: usize> {
///     coins: u32,
///     gems: [u8; N],
/// }
/// pockstep_components::data!(Purse<N> { coins, gems });
/// ```
#[macro_export]
macro_rules! data {
    ($name:ident $(<$($size:ident),*>)? { $($field:tt),* $(,)? }) => {
        impl $(<$(const $size: usize),*>)? $crate::Data for $name $(<$($size),*>)? {
            fn write(&self, out: &mut dyn FnMut(&[u8])) {
                $($crate::Data::write(&self.$field, out);)*
            }

            fn read(&mut self, bytes: &mut &[u8]) -> Result<(), $crate::Malformed> {
                $($crate::Data::read(&mut self.$field, bytes)?;)*
                Ok(())
            }

            fn clear(&mut self) {
                $($crate::Data::clear(&mut self.$field);)*
            }
        }

        impl $(<$(const $size: usize),*>)? $crate::Blank for $name $(<$($size),*>)? {
            const BLANK: Self = Self { $($field: $crate::Blank::BLANK),* };
        }
    };
}

macro_rules! integers {
    ($($kind:ty)*) => {$(
        impl Data for $kind {
            fn write(&self, out: &mut dyn FnMut(&[u8])) {
                out(&self.to_le_bytes());
            }

            fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
                let (first, rest) = bytes.split_first_chunk().ok_or(Malformed)?;
                (*self, *bytes) = (Self::from_le_bytes(*first), rest);
                Ok(())
            }

            fn clear(&mut self) {
                *self = 0;
            }
        }

        impl Blank for $kind {
            const BLANK: Self = 0;
        }
    )*};
}
integers!(u8 u16 u32 i32 i64);

impl Data for bool {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        u8::from(*self).write(out);
    }

    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
        *self = u8::take(bytes)?.try_into().or(Err(Malformed))?;
        Ok(())
    }

    fn clear(&mut self) {
        *self = false;
    }
}

impl Blank for bool {
    const BLANK: Self = false;
}

impl<T: Blank> Data for Option<T> {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        self.is_some().write(out);
        self.iter().for_each(|value| value.write(out));
    }

    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
        *self = if bool::take(bytes)? { Some(T::take(bytes)?) } else { None };
        Ok(())
    }

    fn clear(&mut self) {
        *self = None;
    }
}

impl<T: Blank> Blank for Option<T> {
    const BLANK: Self = None;
}

/// The length of something with room for `N`, as it is written.
fn length<const N: usize>(length: usize) -> u16 {
    const { assert!(N <= u16::MAX as usize, "a component's list holds at most 65,535 items") };
    length as u16
}

impl<T: Blank, const N: usize> Data for [T; N] {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        length::<N>(N).write(out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
        let length = u16::take(bytes)?.into();
        let (written, rest) = self.split_at_mut_checked(length).ok_or(Malformed)?;
        rest.iter_mut().for_each(T::clear);
        written.iter_mut().try_for_each(|item| item.read(bytes))
    }

    fn clear(&mut self) {
        self.iter_mut().for_each(T::clear);
    }
}

impl<T: Blank, const N: usize> Blank for [T; N] {
    const BLANK: Self = [const { T::BLANK }; N];
}

impl<T: Blank, const N: usize> Data for Vec<T, N> {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        length::<N>(self.len()).write(out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
        self.truncate(0);
        (0..u16::take(bytes)?).try_for_each(|_| self.push(T::take(bytes)?).or(Err(Malformed)))
    }

    fn clear(&mut self) {
        self.truncate(0);
    }
}

impl<T: Blank, const N: usize> Blank for Vec<T, N> {
    const BLANK: Self = Self::new();
}

impl<const N: usize> Data for String<N> {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        length::<N>(self.len()).write(out);
        out(self.as_bytes());
    }

    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
        let length = usize::from(u16::take(bytes)?);
        let text = str::from_utf8(bytes.split_off(..length).ok_or(Malformed)?);
        *self = text.or(Err(Malformed))?.try_into().or(Err(Malformed))?;
        Ok(())
    }

    fn clear(&mut self) {
        self.truncate(0);
    }
}

impl<const N: usize> Blank for String<N> {
    const BLANK: Self = Self::new();
}
