//! Versions, and what a component needs of others.

use core::fmt::{self, Display, Formatter};

/// A major, a minor and a patch number. The major number is also that of the saved form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u8, pub u8, pub u8);

impl Display for Version {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.0, self.1, self.2)
    }
}

/// Another component that must be in the same registry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dependency {
    /// Its class.
    pub class: &'static str,
    /// The oldest version that will do.
    pub oldest: Version,
    /// The newest version that will do, if there is a limit.
    pub newest: Option<Version>,
}

impl Dependency {
    /// Whether `version` is in the range, which includes both ends.
    pub fn accepts(&self, version: Version) -> bool {
        version >= self.oldest && self.newest.is_none_or(|newest| version <= newest)
    }
}

impl Display for Dependency {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.class, self.oldest)?;
        match self.newest {
            Some(newest) => write!(f, " to {newest}"),
            None => f.write_str(" or later"),
        }
    }
}
