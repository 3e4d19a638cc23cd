//! Settings with defaults, and their text: a `name = value` a line, and comments after `#`.
//!
//! ```
//! use pockstep_components::settings::Settings;
//!
//! pockstep_components::settings! {
//!     /// How a race is run.
//!     pub struct Race {
//!         /// How many laps it has.
//!         laps: u32 = 3,
//!         /// Whether cars can crash.
//!         has_damage: bool = true,
//!     }
//!     check = |race| if race.laps > 0 { Ok(()) } else { Err("`laps` must be over 0") };
//! }
//!
//! assert_eq!(Race::parse(b"laps = 5"), Ok(Race { laps: 5, has_damage: true }));
//! assert!(Race::parse(b"laps = 0").is_err());
//! ```

use core::fmt::{self, Display, Formatter, Write};

use heapless::String;

/// The length of the longest name, and of the longest value.
const MAX_WORD_BYTES: usize = 48;

/// A struct of settings. [`settings!`](crate::settings!) declares one.
pub trait Settings: Sized {
    /// What holds until it is changed.
    const DEFAULT: Self;

    /// Says which rule these settings break, if any.
    fn check(&self) -> Result<(), &'static str>;

    /// Sets the field called `name` from text, both in lower case. It does not check.
    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault>;

    /// Writes every field, with its description as a comment.
    fn write_text(&self, out: &mut dyn Write) -> fmt::Result;

    /// The checked settings that `text` gives. What it leaves out is the default.
    fn parse(text: &[u8]) -> Result<Self, Mistake> {
        let mut settings = Self::DEFAULT;
        let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
        // Lines end as they do on Unix or on Windows, or with a lone CR.
        let ending = if text.contains(&b'\n') { b'\n' } else { b'\r' };
        for (number, line) in (1..).zip(text.split(|&byte| byte == ending)) {
            let line = line.split(|&byte| byte == b'#').next().unwrap_or_default().trim_ascii();
            if !line.is_empty() {
                let set = split(line).and_then(|(name, value)| settings.set(&name, &value));
                set.map_err(|fault| Mistake { line: Some(number), fault })?;
            }
        }
        settings.check().map_err(|rule| Mistake { line: None, fault: Fault::Rule(rule) })?;
        Ok(settings)
    }
}

type Word = String<MAX_WORD_BYTES>;

fn split(line: &[u8]) -> Result<(Word, Word), Fault> {
    let word = |text: &str| {
        let mut word = Word::try_from(text.trim()).ok()?;
        word.make_ascii_lowercase();
        Some(word)
    };
    let parts = str::from_utf8(line).ok().and_then(|line| line.split_once('='));
    let (name, value) = parts.ok_or(Fault::Shape)?;
    Ok((word(name).ok_or(Fault::Name)?, word(value).ok_or(Fault::Shape)?))
}

/// A component that has [`Settings`], without their type.
pub trait Configurable {
    /// Puts in force the settings that `text` gives, or changes nothing.
    fn read_settings(&mut self, text: &[u8]) -> Result<(), Mistake>;

    /// Writes the settings that are in force.
    fn write_settings(&self, out: &mut dyn Write) -> fmt::Result;
}

/// Why a text of settings was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The line, from 1, if the fault is of one line.
    pub line: Option<u32>,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The line is not `name = value`.
    Shape,
    /// There is no setting of that name.
    Name,
    /// The value is not of the kind of this example line's.
    Value(&'static str, &'static str),
    /// The values break this rule.
    Rule(&'static str),
}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        match self.fault {
            Fault::Shape => f.write_str("is not a setting\nhelp: write `name = value`, in UTF-8"),
            Fault::Name => f.write_str("names no setting\nhelp: check its spelling, or delete it"),
            Fault::Value(name, kind) => write!(f, "`{name}` has a wrong value\nhelp: write {kind}"),
            Fault::Rule(rule) => write!(f, "{rule}\nhelp: change it, or delete it for the default"),
        }
    }
}

impl core::error::Error for Mistake {}

/// The type of a setting.
pub trait Value: core::str::FromStr + Display {
    /// What a person should write, as in `a whole number`.
    const KIND: &'static str;

    /// Sets this setting, which is called `name`, from `text`.
    fn read(&mut self, name: &'static str, text: &str) -> Result<(), Fault> {
        *self = text.parse().or(Err(Fault::Value(name, Self::KIND)))?;
        Ok(())
    }
}

impl Value for u32 {
    const KIND: &'static str = "a whole number, such as 30";
}

impl Value for bool {
    const KIND: &'static str = "`true` or `false`";
}

/// Declares a struct of public fields with their defaults, and implements
/// [`Settings`](crate::settings::Settings) and [`Data`](crate::Data) for it.
#[macro_export]
macro_rules! settings {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $($(#[doc = $doc:literal])* $field:ident: $kind:ty = $default:expr,)*
        }
        check = $check:expr;
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility struct $name {
            $($(#[doc = $doc])* pub $field: $kind,)*
        }

        $crate::data!($name { $($field),* });

        impl $name {
            /// What holds until it is changed.
            pub const DEFAULT: Self = Self { $($field: $default),* };
        }

        impl $crate::settings::Settings for $name {
            const DEFAULT: Self = Self::DEFAULT;

            fn check(&self) -> Result<(), &'static str> {
                let check: fn(&Self) -> Result<(), &'static str> = $check;
                check(self)
            }

            fn set(&mut self, name: &str, value: &str) -> Result<(), $crate::settings::Fault> {
                use $crate::settings::{Fault, Value};
                match name {
                    $(stringify!($field) => Value::read(&mut self.$field, stringify!($field), value),)*
                    _ => Err(Fault::Name),
                }
            }

            fn write_text(&self, out: &mut dyn core::fmt::Write) -> core::fmt::Result {
                let fields = [$((
                    concat!($("#", $doc, "\n",)* stringify!($field)),
                    &self.$field as &dyn core::fmt::Display,
                )),*];
                fields.iter().try_for_each(|(start, value)| writeln!(out, "{start} = {value}"))
            }
        }
    };
}
