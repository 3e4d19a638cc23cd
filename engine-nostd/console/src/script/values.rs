//! Between a script's words and the types of a game's commands. `#[commands]` calls these.

use crate::Table;
use crate::math::Fx;
use crate::table::{Form, Shape, view};

/// The shape of a type that fits in a script's word.
pub const fn shape<T: Table + Copy>() -> &'static Shape {
    let shape = const { &T::SHAPE };
    let is_several = matches!(shape.form, Form::Record(_) | Form::Array { .. } | Form::List { .. });
    let is_several = is_several || matches!(shape.form, Form::Catalogue { .. });
    assert!(!is_several, "a command takes and gives single values: pass a `Vec2` as two `Fx`");
    shape
}

/// The argument that `word` stands for. A number is rounded and kept in the type's range.
#[inline]
pub fn argument<T: Table + Copy>(word: i32) -> Option<T> {
    let whole = ((word >> 15) + 1) >> 1;
    let bits = match shape::<T>().form {
        Form::Integer { low, high } => i64::from(whole).clamp(low, high) as i32,
        Form::Ticks => whole.max(0),
        Form::Degrees => word / 360,
        _ => word,
    };
    view(bytemuck::bytes_of(&bits)).copied()
}

/// The word that stands for a question's answer. A number stops at a script's limits.
#[inline]
pub fn answer<T: Table + Copy>(value: T) -> i32 {
    let form = &shape::<T>().form;
    let (bits, spare_bits) = (bits(value), 32 - 8 * size_of::<T>());
    let whole = match form {
        Form::Integer { low: ..0, .. } => (bits << spare_bits >> spare_bits).clamp(-32768, 32767),
        Form::Integer { .. } | Form::Ticks => (bits as u32).min(32767) as i32,
        Form::Degrees => return bits * 360,
        _ => return bits,
    };
    Fx::int(whole).to_bits()
}

/// The bytes of `value`, padded with zeros.
#[inline(always)]
pub(crate) fn bits<T: Table + Copy>(value: T) -> i32 {
    let (mut bytes, size) = ([0; 4], const { shape::<T>().size });
    // SAFETY: `shape` allows only single values, which have no padding.
    let own = unsafe { core::slice::from_raw_parts((&raw const value).cast(), size) };
    bytes[..size].copy_from_slice(own);
    i32::from_le_bytes(bytes)
}
