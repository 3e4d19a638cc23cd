//! Events.

use heapless::Deque;

use crate::State;
use crate::profile::{Field, PoolVisitor, Sight};
use crate::state::{Malformed, Sink, Source};

/// Up to `N` events, oldest first.
///
/// One listener takes them with [`pop`](Self::pop). Several each [`iter`](Self::iter) over them,
/// and the queue is cleared at the end of the tick.
///
/// ```
/// use pockstep::prelude::*;
///
/// let mut scored = Queue::<u16, 2>::BLANK;
/// assert_eq!([100, 50, 10].map(|points| scored.push(points)), [Ok(()), Ok(()), Err(10)]);
/// assert_eq!(scored.iter().sum::<u16>(), 150);
/// assert_eq!(scored.pop(), Some(100));
/// ```
#[derive(Debug)]
pub struct Queue<T, const N: usize>(Deque<T, N>);

impl<T, const N: usize> Queue<T, N> {
    /// Adds `event`, or hands it back if the queue is full.
    #[inline]
    pub fn push(&mut self, event: T) -> Result<(), T> {
        self.0.push_back(event)
    }

    /// Takes the oldest event.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.0.pop_front()
    }

    /// Every event, oldest first. They stay in the queue.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    /// Drops every event.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// How many events there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no events.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether [`push`](Self::push) would fail.
    pub fn is_full(&self) -> bool {
        self.0.is_full()
    }
}

impl<T: State, const N: usize> State for Queue<T, N> {
    const BLANK: Self = {
        assert!(N <= u16::MAX as usize, "a queue holds at most 65,535 events");
        Self(Deque::new())
    };

    fn reset(&mut self) {
        self.clear();
    }

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        visitor(field, Sight::Pool { used: self.len(), capacity: N });
    }

    fn write(&self, sink: &mut dyn Sink) {
        (self.len() as u16).write(sink);
        self.iter().for_each(|event| event.write(sink));
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.clear();
        (0..source.take::<u16>()?).try_for_each(|_| self.push(source.take()?).or(Err(Malformed)))
    }
}
