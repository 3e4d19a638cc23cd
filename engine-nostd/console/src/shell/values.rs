//! Between text, words and a game's types. A word is the bytes of a value, padded with zeros.

use core::fmt;

use crate::Table;
use crate::math::{Fx, Ticks};
use crate::script;
use crate::table::{Form, Name, Shape, view};

/// Numbers are read in 65,536ths.
const ONE: i64 = 1 << 16;
const MAX_DIGITS: usize = 10;

/// The shape of a type that can be typed.
pub const fn shape<T: Table + Copy>() -> &'static Shape {
    let shape = script::values::shape::<T>();
    let is_id = matches!(shape.form, Form::Id | Form::TableId(_));
    assert!(!is_id, "ids have no names in a running game: take a number or an enum instead");
    shape
}

/// The shape of the field that `_find` finds.
pub const fn shape_of<W, T: Table + Copy>(_find: fn(&W) -> &T) -> &'static Shape {
    shape::<T>()
}

/// The word for `value`.
pub fn word<T: Table + Copy>(value: T) -> u32 {
    script::values::bits(value) as u32
}

/// The value of `word`.
pub fn value<T: Table + Copy>(word: u32) -> Option<T> {
    view(bytemuck::bytes_of(&word)).copied()
}

/// The names of a type's values, if they have any.
pub(super) fn names(shape: &Shape) -> &'static [&'static str] {
    match shape.form {
        Form::Bool => &["false", "true"],
        Form::Choice(names) => names,
        _ => &[],
    }
}

/// The word that `text` stands for, if it is a value of the type.
pub(super) fn parse(shape: &Shape, text: &str) -> Option<u32> {
    match names(shape) {
        [] if matches!(shape.form, Form::Name) => match text.strip_prefix('#') {
            Some(hash) => u32::from_str_radix(hash, 16).ok().filter(|hash| hash >> 24 == 0),
            None => Some(Name::of(text).bits()),
        },
        [] => from_amount(shape, amount(shape, text)?),
        names => (0..).zip(names).find(|(_, name)| name.eq_ignore_ascii_case(text)).map(|it| it.0),
    }
}

/// The number that is `steps` from `text`, if the type has it.
pub(super) fn stepped(shape: &Shape, text: &str, steps: i32) -> Option<u32> {
    let step = if matches!(shape.form, Form::Number) { ONE / 4 } else { ONE };
    from_amount(shape, amount(shape, text)? + i64::from(steps) * step)
}

fn amount(shape: &Shape, text: &str) -> Option<i64> {
    match text.strip_suffix(['s', 'S']).filter(|_| matches!(shape.form, Form::Ticks)) {
        Some(seconds) => Some(decimal(seconds)? * i64::from(Ticks::seconds(1).0)),
        None => decimal(text),
    }
}

fn decimal(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let read = |digits: &str| {
        let add = |sum: i64, letter: char| Some(10 * sum + i64::from(letter.to_digit(10)?));
        (digits.len() <= MAX_DIGITS).then(|| digits.chars().try_fold(0, add))?
    };
    let (ones, parts) = (read(whole)?, read(fraction)?);
    let all_parts = 10i64.pow(fraction.len() as u32);
    let size = ones * ONE + (parts * ONE + all_parts / 2) / all_parts;
    (whole.len() + fraction.len() > 0).then_some(sign * size)
}

fn from_amount(shape: &Shape, amount: i64) -> Option<u32> {
    let whole = (amount + ONE / 2) >> 16;
    match shape.form {
        Form::Integer { low, high } => {
            (amount % ONE == 0 && (low..=high).contains(&whole)).then_some(whole as u32)
        }
        Form::Ticks => whole.try_into().ok(),
        Form::Degrees => Some(amount.rem_euclid(360 * ONE) as u32 / 360),
        Form::Number => i32::try_from(amount).ok().map(i32::cast_unsigned),
        _ => None,
    }
}

/// A word, as it is typed.
pub(super) struct Shown(pub(super) &'static Shape, pub(super) u32);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(shape, word) = *self;
        let spare_bits = 32 - 8 * shape.size;
        match shape.form {
            Form::Integer { low: ..0, .. } => ((word << spare_bits) as i32 >> spare_bits).fmt(f),
            Form::Number => Fx::from_bits(word as i32).fmt(f),
            Form::Degrees => (((word * 360 + 0x8000) >> 16) % 360).fmt(f),
            // A game has only the hash of the word.
            Form::Name => write!(f, "#{word:06x}"),
            _ => match names(shape).get(word as usize) {
                Some(name) => f.write_str(name),
                None => word.fmt(f),
            },
        }
    }
}

/// What may be typed for a type.
pub(super) struct Allowed(pub(super) &'static Shape);

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.form {
            Form::Integer { low, high } => write!(f, " {} … {}", low as i32, high as u32),
            Form::Number => f.write_str(" -32768 … 32767.99"),
            Form::Degrees => f.write_str(" 0 … 359°"),
            Form::Ticks => f.write_str(" 90, 1.5s"),
            Form::Name => f.write_str(" a … z"),
            _ => names(self.0).iter().try_for_each(|name| write!(f, " {name}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Angle, Random};

    fn typed<T: Table + Copy>(text: &str) -> Option<T> {
        value(parse(shape::<T>(), text)?)
    }

    fn shown<T: Table + Copy>(value: T) -> String {
        Shown(shape::<T>(), word(value)).to_string()
    }

    #[test]
    fn what_is_shown_can_be_typed() {
        let mut random = Random::new(1);
        for bits in [0, 1 << 31, u32::MAX].into_iter().chain((0..2000).map(|_| random.bits())) {
            assert_eq!(typed(&shown(bits)), Some(bits));
            assert_eq!(typed(&shown(bits as i32)), Some(bits as i32));
            assert_eq!(typed(&shown(bits as i8)), Some(bits as i8));
            assert_eq!(typed(&shown(Ticks(bits))), Some(Ticks(bits)));
            let number = Fx::from_bits(bits as i32);
            assert_eq!(typed(&shown(number)), Some(number));
            let angle = Angle::degrees(bits as i32);
            assert_eq!(typed(&shown(angle)), Some(angle));
        }
    }

    #[test]
    fn units_and_letter_case_are_understood_and_nothing_is_guessed() {
        assert_eq!(typed("1.5s"), Some(Ticks(90)));
        assert_eq!(typed("-90"), Some(Angle::UP));
        assert_eq!(typed("-.5"), Some(Fx::ratio(-1, 2)));
        assert_eq!(typed("Old-Key"), Some(Name::of("old_key")));
        assert_eq!(typed(&shown(Name::of("lens"))), Some(Name::of("lens")));
        assert_eq!(typed("TRUE"), Some(true));
        for text in
            ["", "-", ".", "256", "-1", "1.5", "1s", "0x1", "1..", "٣", "99999999999999999999"]
        {
            assert_eq!(typed::<u8>(text), None, "{text}");
        }
        assert_eq!(typed::<Fx>("32768"), None);
        assert_eq!(typed::<Ticks>("9999999999s"), None);
    }
}
