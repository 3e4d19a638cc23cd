//! What the hard AI carries from one battle to the next.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::survey::Survey;
use crate::kind::{Kind, Role};
use crate::sight::Sight;

/// An attack on its home within this long is a rush.
const RUSH_TICKS: u32 = 3 * 60 * 60;
/// Less than this worth of attackers is only a scout.
const RUSH_WORTH: u32 = 200;
const MOST_WARINESS: u8 = 3;

/// How an opponent has attacked it lately. It is plain state, for a game to save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Lessons {
    /// One more for each battle in which it was rushed, up to 3, and one less for each other. It
    /// builds that many gun emplacements first, and stays at home until the rush is overdue.
    pub wariness: u8,
    /// The kind that the last attack on its home had most of. It starts by countering that.
    pub attacker: Name,
}

#[derive(State)]
pub(super) struct Pupil {
    taught: Lessons,
    was_rushed: bool,
    has_outlasted: bool,
    attacker: Option<Name>,
}

impl Pupil {
    pub(super) fn start(&mut self, lessons: Lessons) {
        self.taught = Lessons { wariness: lessons.wariness.min(MOST_WARINESS), ..lessons };
    }

    pub(super) fn watch(&mut self, sight: &Sight, known: &Survey) {
        self.has_outlasted = sight.now().0 > RUSH_TICKS;
        if self.attacker.is_none() && known.threat.worth >= RUSH_WORTH {
            let soldiers = sight.kinds().with_role(Role::Soldier).iter();
            let most = soldiers.max_by_key(|kind| known.foes[kind.index()]);
            self.attacker = most.map(|kind| sight.kinds().stats(kind).name);
            self.was_rushed = !self.has_outlasted;
        }
    }

    /// Its wariness, for as long as a rush may still come.
    pub(super) fn caution(&self, sight: &Sight) -> u8 {
        if sight.now().0 > RUSH_TICKS { 0 } else { self.taught.wariness }
    }

    /// The kind that it expects, until it has been attacked.
    pub(super) fn expects(&self, sight: &Sight) -> Option<Kind> {
        sight
            .kinds()
            .named(self.taught.attacker)
            .filter(|_| self.attacker.is_none() && !self.has_outlasted)
    }

    pub(super) fn lessons(&self) -> Lessons {
        let wariness = match (self.was_rushed, self.has_outlasted) {
            (true, _) => MOST_WARINESS.min(self.taught.wariness + 1),
            (false, true) => self.taught.wariness.saturating_sub(1),
            (false, false) => self.taught.wariness,
        };
        Lessons { wariness, attacker: self.attacker.unwrap_or(self.taught.attacker) }
    }
}
