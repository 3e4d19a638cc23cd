//! What a value can be.

use pockstep::table::{Form, Shape};

#[derive(Clone, Copy)]
pub(super) enum Type {
    Number,
    /// A number of ticks that was written in seconds, and so can be nothing else.
    Time,
    Truth,
    /// A choice or an id.
    Name(&'static Shape),
}

impl Type {
    pub(super) fn of(shape: &'static Shape) -> Self {
        match shape.form {
            Form::Integer { .. } | Form::Number | Form::Degrees => Self::Number,
            Form::Ticks => Self::Time,
            Form::Bool => Self::Truth,
            _ => Self::Name(shape),
        }
    }

    pub(super) fn is_numeric(self) -> bool {
        matches!(self, Self::Number | Self::Time)
    }

    pub(super) fn accepts(self, given: Self) -> bool {
        self.name() == given.name() || matches!((self, given), (Self::Time, Self::Number))
    }

    /// What a script and its messages call it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Time => "time",
            Self::Truth => "condition",
            Self::Name(Shape { form: Form::TableId(name), .. }) => name(),
            Self::Name(shape) => shape.name,
        }
    }

    /// How to write one.
    pub(super) fn help(self) -> String {
        match self {
            Self::Number => "write a number, such as `3` or `-0.5`".into(),
            Self::Time => "write ticks, such as `30`, or seconds, such as `0.5s`".into(),
            Self::Truth => "write a comparison, such as `count > 0`, or `true` or `false`".into(),
            Self::Name(Shape { form: Form::Choice(choices), .. }) => {
                format!("use one of `{}`", choices.join("`, `"))
            }
            Self::Name(Shape { form: Form::Name, .. }) => "write a word".into(),
            Self::Name(_) => "write a file's stem, or a string's key".into(),
        }
    }
}

/// A value whose code has been written.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub(super) kind: Type,
    /// The number, if it was written out.
    pub(super) literal: Option<f64>,
}

impl From<Type> for Value {
    fn from(kind: Type) -> Self {
        Self { kind, literal: None }
    }
}
