//! The hash that tells whether a saved or running script still fits its code.
//!
//! Some words of the code change from build to build though the script has not: ids, the numbers of
//! commands, and lines. The hash takes names in their place.

use pockstep::state::{Hasher, Sink};
use pockstep::table::{Form, Name, Shape};
use pockstep_index::normalise;

use super::Type;

/// Places in the code, each with the word to hash instead.
#[derive(Default)]
pub(super) struct Stamp {
    ids: Vec<(usize, u32)>,
    others: Vec<(usize, u32)>,
    /// A variable can hold an id, so the running state is good only while the ids stay.
    keeps_ids: bool,
}

impl Stamp {
    pub(super) fn ignore(&mut self, place: usize) {
        self.others.push((place, 0));
    }

    /// Notes a call of `command`. `instruction` lacks the command's number.
    pub(super) fn call(&mut self, place: usize, instruction: u32, command: &str) {
        self.others.push((place, instruction ^ Name::of(command).bits() << 8));
    }

    /// Notes a value that was written as `word`.
    pub(super) fn value(&mut self, place: usize, kind: Type, word: &str) {
        if is_id(kind) {
            self.ids.push((place, Name::of(&normalise(word)).bits()));
        }
    }

    pub(super) fn variable(&mut self, kind: Type) {
        self.keeps_ids |= is_id(kind);
    }

    pub(super) fn of(&self, code: &[u32]) -> u16 {
        let (mut code, mut hasher) = (code.to_vec(), Hasher::EMPTY);
        let ids = self.ids.iter().filter(|_| !self.keeps_ids);
        ids.chain(&self.others).for_each(|&(place, word)| code[place] = word);
        code.iter().for_each(|word| hasher.put(&word.to_le_bytes()));
        hasher.finish() as u16
    }
}

fn is_id(kind: Type) -> bool {
    matches!(kind, Type::Name(Shape { form: Form::Id | Form::TableId(_), .. }))
}
