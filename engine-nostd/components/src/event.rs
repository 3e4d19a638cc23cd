//! Publishing and subscribing.

use core::any::Any;
use core::marker::PhantomData;

/// A name under which events of type `T` are published.
pub struct Topic<T> {
    name: &'static str,
    payload: PhantomData<fn(T)>,
}

impl<T> Topic<T> {
    /// The topic called `name`.
    pub const fn new(name: &'static str) -> Self {
        Self { name, payload: PhantomData }
    }

    /// Its name, for [`Class::topics`](crate::Class::topics).
    pub const fn name(&self) -> &'static str {
        self.name
    }
}

/// Something that was published, of any topic.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub(crate) topic: &'static str,
    pub(crate) payload: &'a dyn Any,
}

impl<'a> Event<'a> {
    /// What was published, if it was under `topic`.
    pub fn of<T: Any>(self, topic: &Topic<T>) -> Option<&'a T> {
        self.payload.downcast_ref().filter(|_| self.topic == topic.name)
    }
}

/// A match, a level or a question is over.
pub const MATCH_ENDED: Topic<MatchEnded> = Topic::new("match ended");

/// What is published under [`MATCH_ENDED`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchEnded {
    /// The slot of the player.
    pub player: u8,
    /// The slot of the opponent, level or kind of question.
    pub scenario: u8,
    /// How it went for the player.
    pub outcome: Outcome,
    /// How long the player took.
    pub time_ms: u32,
    /// The time limit of this match, if it is not the scenario's own.
    pub limit_ms: Option<u32>,
    /// The player's points.
    pub score: i32,
    /// Whether it says anything of the player's skill.
    pub is_rated: bool,
}

/// How a match went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}
