//! The components of one call, and the ways between them.

use core::any::Any;
use core::fmt::{self, Display, Formatter};

use heapless::Vec;

use crate::{Bridge, Class, Component, Context, Dependency, Event, Facts, Id, Reply, Topic};

/// How many components a registry holds.
pub const MAX_COMPONENTS: usize = 8;
/// How many topics a component can be subscribed to.
pub const MAX_TOPICS: usize = 4;

/// The registry has no room for another component, or a component for another topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// A view of some components and bridges. It owns nothing, and is cheap to build for each call.
pub struct Registry<'a> {
    /// What every component is told.
    pub facts: Facts<'a>,
    bridge: Option<&'a mut dyn Bridge>,
    entries: Vec<Entry<'a>, MAX_COMPONENTS>,
}

struct Entry<'a> {
    id: Id,
    class: &'static Class,
    component: &'a mut dyn Component,
    bridge: Option<&'a mut dyn Bridge>,
    topics: Vec<&'static str, MAX_TOPICS>,
}

impl<'a> Registry<'a> {
    /// A registry with no components and no bridge.
    pub const fn new(facts: Facts<'a>) -> Self {
        Self { facts, bridge: None, entries: Vec::new() }
    }

    /// Sets the bridge for each service that a component's own bridge does not offer.
    pub fn set_bridge(&mut self, bridge: &'a mut dyn Bridge) {
        self.bridge = Some(bridge);
    }

    /// Adds `component`, subscribed to the topics of its class.
    pub fn register(&mut self, component: &'a mut dyn Component) -> Result<Id, Full> {
        let class = component.class();
        let mut id = Id { class: class.name, number: 0 };
        while self.ids().any(|other| other.ticket() == id.ticket()) {
            id.number += 1;
        }
        let topics = Vec::from_slice(class.topics).or(Err(Full))?;
        self.entries.push(Entry { id, class, component, bridge: None, topics }).or(Err(Full))?;
        Ok(id)
    }

    /// Like [`register`](Self::register), with a bridge that is tried before the registry's.
    pub fn register_with(
        &mut self,
        component: &'a mut dyn Component,
        bridge: &'a mut dyn Bridge,
    ) -> Result<Id, Full> {
        let id = self.register(component)?;
        self.entries.last_mut().ok_or(Full)?.bridge = Some(bridge);
        Ok(id)
    }

    /// The ids of all the components, in the order of registering.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.entries.iter().map(|entry| entry.id)
    }

    /// The ids of the components whose class has exactly this name.
    pub fn ids_of(&self, class: &str) -> impl Iterator<Item = Id> {
        self.ids().filter(move |id| id.class == class)
    }

    /// The component with this id, if it is a `C`.
    pub fn get<C: Component>(&mut self, id: Id) -> Option<&mut C> {
        (self.entry(id)?.component as &mut dyn Any).downcast_mut()
    }

    /// Calls `call` with the component that has this id, if it is a `C`, and with its context.
    pub fn call<C: Component, R>(
        &mut self,
        id: Id,
        call: impl FnOnce(&mut C, &mut Context<'_>) -> R,
    ) -> Option<R> {
        let index = self.ids().position(|other| other == id)?;
        let (component, mut context) = self.open(index);
        Some(call((component as &mut dyn Any).downcast_mut()?, &mut context))
    }

    /// Has the component with this id, if there is one, told of each event of `topic`.
    pub fn subscribe<T>(&mut self, id: Id, topic: &Topic<T>) -> Result<(), Full> {
        self.unsubscribe(id, topic);
        self.entry(id).map_or(Ok(()), |entry| entry.topics.push(topic.name()).or(Err(Full)))
    }

    /// Undoes a subscription, whether it is the class's or came from `subscribe`.
    pub fn unsubscribe<T>(&mut self, id: Id, topic: &Topic<T>) {
        if let Some(entry) = self.entry(id) {
            entry.topics.retain(|name| *name != topic.name());
        }
    }

    /// Tells each subscriber of `topic` at once, in the order of registering, and counts them.
    pub fn publish<T: Any>(&mut self, topic: &Topic<T>, payload: &T) -> usize {
        let (event, mut told) = (Event { topic: topic.name(), payload }, 0);
        for index in 0..self.entries.len() {
            if self.entries[index].topics.contains(&event.topic) {
                let (component, mut context) = self.open(index);
                component.on_event(event, &mut context);
                told += 1;
            }
        }
        told
    }

    /// Hands `reply` to the component that posted, and says whether that one is here.
    pub fn deliver(&mut self, reply: Reply<'_>) -> bool {
        let index = self.ids().position(|id| id.ticket() == reply.ticket);
        let opened = index.map(|index| self.open(index));
        opened.map(|(component, mut context)| component.on_reply(reply, &mut context)).is_some()
    }

    /// Checks every dependency. The report is the error if any is not met.
    pub fn check(&self) -> Result<Report<'_, 'a>, Report<'_, 'a>> {
        let mut needs = self.entries.iter().flat_map(|entry| entry.class.needs);
        let is_met = needs.all(|need| self.provider(need).is_some());
        if is_met { Ok(Report(self)) } else { Err(Report(self)) }
    }

    /// Calls `call` with every component, even after an error, and returns the first error.
    pub(crate) fn each<E>(
        &mut self,
        call: fn(&mut dyn Component, &mut Context<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut first = Ok(());
        for index in 0..self.entries.len() {
            let (component, mut context) = self.open(index);
            first = first.and(call(component, &mut context));
        }
        first
    }

    fn entry(&mut self, id: Id) -> Option<&mut Entry<'a>> {
        self.entries.iter_mut().find(|entry| entry.id == id)
    }

    fn open(&mut self, index: usize) -> (&mut dyn Component, Context<'_>) {
        let Entry { id, class, component, bridge, .. } = &mut self.entries[index];
        let bridges = [bridge, &mut self.bridge]
            .map(|bridge| bridge.as_mut().map(|bridge| &mut **bridge as &mut dyn Bridge));
        (*component, Context { id: *id, facts: self.facts, class, bridges })
    }

    fn provider(&self, need: &Dependency) -> Option<&Entry<'a>> {
        let fits = |class: &Class| class.name == need.class && need.accepts(class.version);
        self.entries.iter().find(|entry| fits(entry.class))
    }
}

/// Shows each component's version, and under it what it needs and whether that is there.
pub struct Report<'r, 'a>(&'r Registry<'a>);

impl Display for Report<'_, '_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(registry) = self;
        for entry in &registry.entries {
            writeln!(f, "{} {}", entry.id, entry.class.version)?;
            for need in entry.class.needs {
                write!(f, "  needs {need}: ")?;
                let namesake = registry.entries.iter().find(|it| it.class.name == need.class);
                match (registry.provider(need), namesake) {
                    (Some(found), _) => writeln!(f, "met by {}", found.id)?,
                    (None, Some(it)) => writeln!(f, "NOT MET, {} is {}", it.id, it.class.version)?,
                    (None, None) => writeln!(f, "NOT MET, none is registered")?,
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Report<'_, '_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
