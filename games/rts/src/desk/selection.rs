//! The units that orders go to, and how they are chosen.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep_strategy::{Kind, Kinds, Role, Seen, Sight, Standing, UnitId};

use super::{Context, Desk, Shelf};
use crate::art;

/// More than any army that a player can have.
const MAX_SELECTED: usize = 80;
const PRUNED_A_TICK: usize = 2;

/// Some of one player's units that move, or one of its buildings.
#[derive(Clone, State)]
pub(crate) struct Selection {
    ids: Vec<UnitId, MAX_SELECTED>,
    kinds: Kinds,
    next_pruned: u8,
}

impl Selection {
    pub(crate) fn ids(&self) -> &[UnitId] {
        &self.ids
    }

    /// Whether it was made with a unit of `role`.
    pub(crate) fn has(&self, sight: &Sight, role: Role) -> bool {
        !self.kinds.and(sight.kinds().with_role(role)).is_empty()
    }

    pub(super) fn is_mobile(&self, sight: &Sight) -> bool {
        self.has(sight, Role::Soldier) || self.has(sight, Role::Worker)
    }

    /// The kind of them all, if they are alike.
    pub(super) fn kind(&self) -> Option<Kind> {
        let mut kinds = self.kinds.iter();
        kinds.next().filter(|_| kinds.next().is_none())
    }

    pub(super) fn clear(&mut self) {
        self.reset();
    }

    /// False if it is full.
    pub(super) fn add(&mut self, unit: &Seen) -> bool {
        self.kinds = self.kinds.or([unit.kind()].into_iter().collect());
        self.ids.push(unit.id()).is_ok()
    }

    /// Looks at a few, and forgets those that are gone.
    pub(super) fn prune(&mut self, sight: &Sight) {
        for _ in 0..PRUNED_A_TICK.min(self.ids.len()) {
            let place =
                Some(self.next_pruned.into()).filter(|&it| it < self.ids.len()).unwrap_or(0);
            self.next_pruned = place as u8 + 1;
            let unit = sight.unit(self.ids[place]).filter(Seen::is_visible);
            if unit.is_none_or(|unit| unit.standing() != Standing::Own) {
                self.ids.swap_remove(place);
            }
        }
        if self.ids.is_empty() {
            self.clear();
        }
    }
}

impl Desk {
    /// Selects one of the player's own. A second tap takes all of its kind on the screen, and a
    /// building opens its menu.
    pub(super) fn select(&mut self, cx: &mut Context, id: UnitId) {
        let sight = self.sight(cx);
        let Some(unit) = sight.unit(id) else { return };
        let (kind, is_building) = (unit.kind(), unit.role().is_building());
        let has_menu = is_building && !(unit.is_finished() && unit.stats().makes.is_empty());
        if self.selection.ids() == [id] && !is_building {
            let half = Point::new(WIDTH / 2, HEIGHT / 2);
            self.gather(&sight, self.cursor.camera + half, half, |unit| unit.kind() == kind);
        } else {
            self.selection.clear();
            self.selection.add(&unit);
        }
        self.announce_selection(cx);
        if has_menu {
            self.open_shelf(cx, Shelf::Building(id));
        }
    }

    /// Selects the soldiers between the cursor and `from`, or the workers if there is no soldier.
    pub(super) fn select_box(&mut self, cx: &mut Context, from: Point) {
        let (sight, to) = (self.sight(cx), self.cursor.at);
        let (middle, half) = ((from + to) / 2, (from - to).abs() / 2);
        self.gather(&sight, middle, half, |unit| unit.role() == Role::Soldier);
        if self.selection.ids().is_empty() {
            self.gather(&sight, middle, half, |unit| unit.role() == Role::Worker);
        }
        self.announce_selection(cx);
    }

    pub(super) fn note_group(&self, cx: &mut Context) {
        if self.selection.ids().len() > 1 {
            cx.note("grouped");
        }
    }

    fn announce_selection(&self, cx: &mut Context) {
        self.note_group(cx);
        cx.sound(if self.selection.ids().is_empty() { art::SFX_REFUSE } else { art::SFX_SELECT });
    }

    fn gather(&mut self, sight: &Sight, middle: Point, half: Point, suits: impl Fn(&Seen) -> bool) {
        self.selection.clear();
        sight.within(middle.into(), half, |unit| {
            if unit.standing() == Standing::Own && suits(&unit) {
                self.selection.add(&unit);
            }
        });
    }
}
