//! What lasts across maps and saves: flags, items, health and the rooms seen.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::table::Name;

use crate::grid::Facing;
use crate::tables::{Item, Rules, or};

/// How many flags a game can save. Each kept thing and each item taken for good is one.
pub const MAX_FLAGS: usize = 256;
/// How many kinds of item the hero can hold at once.
pub const MAX_HELD: usize = 32;
/// The most health that the hero can have.
pub const MAX_HEALTH: u8 = 40;
const MAX_CHARTS: usize = 8;

/// A set of up to `N` names.
#[derive(Clone, Debug, PartialEq, Eq, Hash, State)]
pub struct Flags<const N: usize>(Vec<Name, N>);

impl<const N: usize> Flags<N> {
    /// Whether `name` is set.
    pub fn holds(&self, name: Name) -> bool {
        self.0.binary_search(&name).is_ok()
    }

    /// Sets or clears `name`, and tells whether that changed anything. A blank name is never set,
    /// and nor is one for which there is no room.
    pub fn put(&mut self, name: Name, holds: bool) -> bool {
        match (self.0.binary_search(&name), holds) {
            (Err(place), true) if name != Name::BLANK => self.0.insert(place, name).is_ok(),
            (Ok(place), false) => self.0.remove(place) == name,
            _ => false,
        }
    }

    /// Those that are set.
    pub fn iter(&self) -> impl Iterator<Item = Name> {
        self.0.iter().copied()
    }
}

/// How many the hero has of each item, in the order of finding.
#[derive(Clone, Debug, PartialEq, Eq, Hash, State)]
pub struct Inventory(Vec<(Name, u16), MAX_HELD>);

impl Inventory {
    /// How many of `item` there are.
    pub fn count(&self, item: Name) -> u16 {
        self.0.iter().find(|held| held.0 == item).map_or(0, |held| held.1)
    }

    /// Makes it `count` of `item`, if there is room for another kind.
    pub fn put(&mut self, item: Name, count: u16) {
        match self.0.iter().position(|held| held.0 == item) {
            Some(place) if count == 0 => _ = self.0.remove(place),
            Some(place) => self.0[place].1 = count,
            None if count > 0 => _ = self.0.push((item, count)),
            None => {}
        }
    }

    /// Each kind that there is any of, and how many.
    pub fn iter(&self) -> impl Iterator<Item = (Name, u16)> + Clone {
        self.0.iter().copied()
    }
}

/// The rooms of one map that the hero has seen. Bit `8 * row + column` is a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State)]
pub(crate) struct Chart {
    pub(crate) map: Name,
    pub(crate) rooms: u64,
    /// The rooms whose way to the right has been walked, or joins a seen room to an unseen one.
    pub(crate) rightward: u64,
    pub(crate) downward: u64,
    pub(crate) here: u8,
}

impl Chart {
    /// Notes a way out of the room that the hero is in, if it leads to one that they have not seen.
    pub(crate) fn note_exit(&mut self, way: Facing) {
        let Point { x, y } = way.step();
        let (here, there) = (self.here & 63, (i32::from(self.here) + 8 * y + x) as u8 & 63);
        let ways = if way.is_across() { &mut self.rightward } else { &mut self.downward };
        *ways |= (!self.rooms >> there & 1) << here.min(there);
    }
}

/// One save slot. It names everything by [`Name`], so it still loads when files are added.
#[derive(Clone, Debug, State)]
pub struct Progress {
    /// The hero's health, in half hearts.
    pub health: u8,
    /// What that can be.
    pub max_health: u8,
    /// The map of the last door, where play goes on after a fall or a load.
    pub map: Name,
    /// The place on it.
    pub place: Name,
    /// The item that B uses.
    pub tool: Name,
    /// The key of the string that says what to do next.
    pub goal: Name,
    /// How long it has been played.
    pub time: Ticks,
    /// Whether a script has said `finish`.
    pub is_won: bool,
    /// What has happened.
    pub flags: Flags<MAX_FLAGS>,
    /// What the hero has.
    pub inventory: Inventory,
    /// The latest is the last.
    pub(crate) charts: Vec<Chart, MAX_CHARTS>,
}

impl Record for Progress {
    const NAME: &str = "adventure";
    const VERSION: u16 = 1;
}

impl Progress {
    /// The most bytes that it takes in a save.
    pub const SAVE_BYTES: usize = 25 + MAX_FLAGS * 3 + MAX_HELD * 5 + MAX_CHARTS * 28;

    /// Makes this a new game.
    pub fn begin(&mut self, rules: &Rules) {
        self.reset();
        (self.health, self.max_health) = (rules.health, rules.health);
        (self.map, self.place) = (rules.maps.name(rules.start), rules.start_place);
    }

    /// Whether `name` is a flag that is set, or an item that the hero has.
    pub fn holds(&self, name: Name) -> bool {
        self.flags.holds(name) || self.count(name) > 0
    }

    /// How many of the item `name` the hero has.
    pub fn count(&self, name: Name) -> u16 {
        self.inventory.count(name)
    }

    /// Adds to the hero's health, as far as it goes.
    pub fn heal(&mut self, health: u8) {
        self.health = self.health.saturating_add(health).min(self.max_health);
    }

    /// Gives the hero `count` of `item`, or as many as there is room for.
    pub fn give(&mut self, rules: &Rules, content: &Pack, item: TableId<Item>, count: u16) {
        let Some((item, kind, each)) = resolve(content, item) else { return };
        let count = count.saturating_mul(each);
        if kind.heals > 0 && kind.hearts == 0 {
            return self.heal(u16::from(kind.heals).saturating_mul(count).min(255) as u8);
        }
        let name = rules.items.name(item);
        let before = self.count(name);
        let after = before.saturating_add(count).min(most(rules, item, kind)).max(before);
        self.inventory.put(name, after);

        let pieces = u16::from(or(kind.pieces, 1));
        if kind.hearts > 0 && after / pieces > before / pieces {
            let gained = u32::from(after / pieces - before / pieces) * u32::from(kind.hearts);
            self.max_health = (u32::from(self.max_health) + gained).min(MAX_HEALTH.into()) as u8;
            self.health = self.max_health;
        }
        if kind.tool != TableId::BLANK && before == 0 {
            self.tool = name;
        }
    }

    /// Takes away `count` of the item `name`, or as many as the hero has.
    pub fn take(&mut self, name: Name, count: u16) {
        self.inventory.put(name, self.count(name).saturating_sub(count));
    }

    /// Whether one more of `item` would be of any use.
    pub fn has_room_for(&self, rules: &Rules, content: &Pack, item: TableId<Item>) -> bool {
        resolve(content, item).is_some_and(|(item, kind, _)| match (kind.heals, kind.hearts) {
            (1.., 0) => self.health < self.max_health,
            _ => self.count(rules.items.name(item)) < most(rules, item, kind),
        })
    }

    /// What the hero has: each item's name, table and count.
    pub fn items<'a>(
        &'a self,
        rules: &'a Rules,
        content: &'a Pack,
    ) -> impl Iterator<Item = (Name, &'static Item, u16)> + Clone + 'a {
        self.inventory.iter().filter_map(|(name, count)| {
            Some((name, content.try_table(rules.items.id(name)?)?, count))
        })
    }

    /// Notes that the hero is in `room` of `map`, and which way they were walking if they did.
    pub(crate) fn chart(&mut self, map: Name, room: Point, way: Option<Facing>) {
        let mut chart = match self.charts.iter().position(|chart| chart.map == map) {
            Some(place) => self.charts.remove(place),
            None => Chart { map, ..Chart::BLANK },
        };
        let here = (room.y * 8 + room.x) as u8 & 63;
        let bit = 1 << here;
        if chart.rooms & bit == 0 {
            // The exits that led here would now pass for ways that have been walked.
            chart.rightward &= !(bit | bit >> 1);
            chart.downward &= !(bit | bit >> 8);
        }
        chart.rooms |= bit;
        match way {
            Some(way) if way.is_across() => chart.rightward |= 1 << here.min(chart.here & 63),
            Some(_) => chart.downward |= 1 << here.min(chart.here & 63),
            None => {}
        }
        if self.charts.is_full() {
            self.charts.remove(0);
        }
        _ = self.charts.push(Chart { here, ..chart });
    }
}

/// The item that the hero really gets for one `item`, and how many of it.
pub(crate) fn resolve(
    content: &Pack,
    item: TableId<Item>,
) -> Option<(TableId<Item>, &'static Item, u16)> {
    let kind = content.try_table(item)?;
    Some(match content.try_table(kind.counts_as) {
        Some(other) => (kind.counts_as, other, or(kind.worth, 1)),
        None => (item, kind, 1),
    })
}

/// How many of `item` the hero can carry.
pub(crate) fn most(rules: &Rules, item: TableId<Item>, kind: &Item) -> u16 {
    let is_counted = kind.counter || kind.hearts > 0 || item == rules.money;
    or(kind.most, if is_counted { 999 } else { 1 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fullest_takes_just_its_share_of_a_save() {
        let (mut progress, mut length) = (Progress::BLANK, 0);
        for name in (0..1000).map(|number| Name::of("thing").part(number)) {
            progress.flags.put(name, true);
            progress.inventory.put(name, 1);
            progress.chart(name, Point::zero(), None);
        }
        progress.write(&mut |part: &[u8]| length += part.len());
        assert_eq!(length, Progress::SAVE_BYTES);
    }
}
