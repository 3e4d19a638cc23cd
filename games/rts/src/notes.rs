//! Bytes on their way to storage. A PicoSystem has no room for a buffer of their own, so they lie
//! in the pathfinder's memory, and the battle must stand still until they have been used.

use pockstep::prelude::*;

use crate::war::Paths;

/// How much has been written. A blank one is empty.
#[derive(Clone, Copy, State)]
pub(crate) struct Notes {
    length: u16,
}

impl Notes {
    pub(crate) fn len(self) -> usize {
        self.length.into()
    }

    /// A sink that adds to them. What does not fit is counted, but not kept.
    pub(crate) fn pen(&mut self, paths: &mut Paths) -> impl FnMut(&[u8]) {
        let memory = paths.lend();
        move |part| {
            let end = self.len() + part.len();
            if let Some(room) = memory.get_mut(self.len()..end) {
                room.copy_from_slice(part);
            }
            self.length = end.try_into().unwrap_or(u16::MAX);
        }
    }

    /// All of them, if they fitted.
    pub(crate) fn bytes(self, paths: &mut Paths) -> Option<&[u8]> {
        paths.lend().get(..self.len())
    }
}
