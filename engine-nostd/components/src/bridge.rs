//! What a host lends its components.

use core::fmt::{self, Arguments, Display, Formatter};

/// A host's way to the outside. It offers whichever services it has.
pub trait Bridge {
    /// Somewhere to keep named documents.
    fn storage(&mut self) -> Option<&mut dyn Storage> {
        None
    }

    /// Somewhere to send messages.
    fn log(&mut self) -> Option<&mut dyn Log> {
        None
    }

    /// The date.
    fn clock(&mut self) -> Option<&mut dyn Clock> {
        None
    }

    /// A way to post to a server.
    fn web(&mut self) -> Option<&mut dyn Web> {
        None
    }
}

/// Two bridges as one. A service of the first is preferred.
impl<A: Bridge, B: Bridge> Bridge for (A, B) {
    fn storage(&mut self) -> Option<&mut dyn Storage> {
        self.0.storage().or_else(|| self.1.storage())
    }

    fn log(&mut self) -> Option<&mut dyn Log> {
        self.0.log().or_else(|| self.1.log())
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        self.0.clock().or_else(|| self.1.clock())
    }

    fn web(&mut self) -> Option<&mut dyn Web> {
        self.0.web().or_else(|| self.1.web())
    }
}

/// Sends a document to its argument in parts, and the same parts each time that it is called.
pub type Writer<'a> = &'a dyn Fn(&mut dyn FnMut(&[u8]));

/// Keeps whole documents by name. A name is a component's id and an ending, as in `Hat_0.data`.
pub trait Storage {
    /// The document, if there is one.
    fn load(&mut self, name: &str) -> Result<Option<&[u8]>, Refused>;

    /// Replaces the document with what `write` sends. After an error the old one is untouched.
    fn save(&mut self, name: &str, write: Writer<'_>) -> Result<(), Refused>;
}

/// Storage could not do what was asked. The bridge knows why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// How much a message matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Something was not done.
    Warning,
    /// Something was done.
    Information,
}

/// Takes messages.
pub trait Log {
    /// Takes one message, which has no line ending.
    fn write(&mut self, severity: Severity, message: Arguments<'_>);
}

/// Tells the date.
pub trait Clock {
    /// The days since 1 January 1970, unless the clock has not been set.
    fn today(&mut self) -> Option<u16>;
}

/// Posts to a server. The address is the host's business, so a component cannot choose it.
pub trait Web {
    /// Starts to post `json`, and returns at once. Later the host may hand
    /// [`Registry::deliver`](crate::Registry::deliver) a reply with the same `ticket`.
    fn post(&mut self, ticket: u16, json: &dyn Display);
}

/// What came of a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply<'a> {
    /// Says which component posted.
    pub ticket: u16,
    /// The HTTP status, or 0 if no server answered.
    pub status: u16,
    /// As much of the answer as the host passes on.
    pub body: &'a [u8],
}

impl Reply<'_> {
    /// Whether the server took the post.
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }
}

/// Shows text as a JSON string, in its quotes.
pub struct Json<'a>(pub &'a str);

impl Display for Json<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("\"")?;
        for letter in self.0.chars() {
            match letter {
                '"' | '\\' => write!(f, "\\{letter}")?,
                ..' ' => write!(f, "\\u{:04x}", u32::from(letter))?,
                _ => write!(f, "{letter}")?,
            }
        }
        f.write_str("\"")
    }
}
