//! What a component is, and what it can reach during a call.

use core::any::Any;
use core::fmt::{self, Display, Formatter};

use crate::settings::Configurable;
use crate::{Bridge, Data, Dependency, Event, Reply, Severity, Version};

/// A piece of a game that knows nothing of the engine. It holds data, and no references.
pub trait Component: Any {
    /// What all of its kind have in common.
    fn class(&self) -> &'static Class;

    /// What [`Registry::save`](crate::Registry::save) keeps, if anything.
    fn data(&mut self) -> Option<&mut dyn Data> {
        None
    }

    /// What [`Registry::load_settings`](crate::Registry::load_settings) sets, if anything.
    fn configurable(&mut self) -> Option<&mut dyn Configurable> {
        None
    }

    /// Takes an event of a topic to which it is subscribed.
    fn on_event(&mut self, _event: Event<'_>, _context: &mut Context<'_>) {}

    /// Takes the reply to one of its own [posts](Context::post).
    fn on_reply(&mut self, _reply: Reply<'_>, _context: &mut Context<'_>) {}
}

/// A kind of component.
#[derive(Debug)]
pub struct Class {
    /// Its name, of up to 24 ASCII letters and digits.
    pub name: &'static str,
    /// Its version.
    pub version: Version,
    /// The other components that it needs.
    pub needs: &'static [Dependency],
    /// The names of the topics to which it starts subscribed.
    pub topics: &'static [&'static str],
    /// Its words. The first table stands in for any missing language or key.
    pub strings: &'static [Strings],
}

impl Class {
    /// A class with no dependencies, topics or words.
    pub const fn new(name: &'static str, version: Version) -> Self {
        Self { name, version, needs: &[], topics: &[], strings: &[] }
    }

    /// The words for `key` in `language`, or else the key itself.
    pub fn text(&self, language: &str, key: &'static str) -> &'static str {
        let own = self.strings.iter().find(|table| table.language.eq_ignore_ascii_case(language));
        let mut entries = own.into_iter().chain(self.strings.first()).flat_map(|it| it.entries);
        entries.find(|(known, _)| *known == key).map_or(key, |(_, text)| text)
    }
}

/// A component's words in one language.
#[derive(Debug)]
pub struct Strings {
    /// The language's code, such as `pt`.
    pub language: &'static str,
    /// Each key, with its words.
    pub entries: &'static [(&'static str, &'static str)],
}

/// Names one component of a registry: its class, and its number in that class, as in `Hat_0`.
///
/// Registering the same classes in the same order gives the same ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id {
    pub(crate) class: &'static str,
    pub(crate) number: u16,
}

impl Id {
    /// A short form that no other component of the registry has, and that a replay can hold.
    pub(crate) fn ticket(self) -> u16 {
        let mix = |hash: u16, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
        self.class.bytes().fold(0, mix).wrapping_add(self.number)
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.class, self.number)
    }
}

/// What all the components of a registry are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts<'a> {
    /// The name of the engine or program that they run in.
    pub engine: &'a str,
    /// The name of the current player, if the host knows it.
    pub player: Option<&'a str>,
    /// The code of the language for their words.
    pub language: &'a str,
}

impl<'a> Facts<'a> {
    /// The facts of `engine`, with no player and in English.
    pub const fn new(engine: &'a str) -> Self {
        Self { engine, player: None, language: "en" }
    }
}

/// What a component can know and do during one call. A service that no bridge offers does nothing.
pub struct Context<'a> {
    /// The component's id.
    pub id: Id,
    /// What the host has said.
    pub facts: Facts<'a>,
    pub(crate) class: &'static Class,
    /// The component's own bridge, then the registry's.
    pub(crate) bridges: [Option<&'a mut dyn Bridge>; 2],
}

impl Context<'_> {
    /// The component's words for `key`, in the host's language.
    pub fn text(&self, key: &'static str) -> &'static str {
        self.class.text(self.facts.language, key)
    }

    /// Logs `message`, after the component's id.
    pub fn log(&mut self, severity: Severity, message: impl Display) {
        if let Some(log) = self.bridges.iter_mut().flatten().find_map(|bridge| bridge.log()) {
            log.write(severity, format_args!("{}: {message}", self.id));
        }
    }

    /// The days since 1 January 1970, where there is a clock.
    pub fn today(&mut self) -> Option<u16> {
        self.bridges.iter_mut().flatten().find_map(|bridge| bridge.clock())?.today()
    }

    /// Posts `json` to the host's server. Any reply comes to [`Component::on_reply`].
    pub fn post(&mut self, json: impl Display) {
        if let Some(web) = self.bridges.iter_mut().flatten().find_map(|bridge| bridge.web()) {
            web.post(self.id.ticket(), &json);
        }
    }

    pub(crate) fn storage(&mut self) -> Option<&mut dyn crate::Storage> {
        self.bridges.iter_mut().flatten().find_map(|bridge| bridge.storage())
    }
}
