//! Finds the locks and the keys: the objects, flags and items that bear on finishing.
//!
//! An object matters if it can bar the way, move someone or end the game, or if it changes a flag
//! or an item that matters. A flag or an item matters if such an object reads it, or it is a tool.

use std::collections::{BTreeSet, HashSet};
use std::vec::Vec;

use pockstep::prelude::*;
use pockstep::table::Name;

use super::{Spot, scripts};
use crate::grid::{ROOM_CELLS, Span, cell_of};
use crate::progress::resolve;
use crate::tables::{
    CLEARED, Condition, Item, Map, Rules, Solid, Thing, ThingObject, WEIGHT, lists,
};
use crate::world::{memory_of, room_at};

/// What one object has to do with flags and items.
#[derive(Default)]
pub(super) struct Role {
    pub(super) reads: Vec<Name>,
    pub(super) writes: Vec<Name>,
    /// Where its script can warp to.
    pub(super) maps: Vec<Name>,
    pub(super) matters: bool,
}

impl Role {
    pub(super) fn gives(&mut self, item: TableId<Item>, rules: &Rules, content: &Pack) {
        self.writes.extend(resolve(content, item).map(|it| rules.items.name(it.0)));
    }
}

struct Object {
    map: Name,
    /// Tiled's number for it. A map's own script has 0.
    id: u16,
    cells: Span,
    role: Role,
}

/// The locks and keys of a game.
pub(super) struct Locks {
    /// The flags and items that matter.
    pub(super) facts: Vec<Name>,
    /// The money, if something drops it. The hero is then taken to have as much as they can carry.
    pub(super) farmed: Option<TableId<Item>>,
    objects: Vec<Object>,
    mattering: HashSet<(Name, u16)>,
    tools: Vec<Name>,
    rules: &'static Rules,
    content: Pack,
}

/// Whether a thing is only ever cleared away, like a bush. It makes no difference whether that is
/// saved, or when it is done.
pub(super) fn is_clutter(object: &ThingObject, kind: &Thing) -> bool {
    let is_blank =
        (object.flag, object.key, object.item) == (Name::BLANK, TableId::BLANK, TableId::BLANK);
    let only_goes = kind.off.is_empty() && kind.pushed.is_empty() && !lists(&kind.on, WEIGHT);
    let is_plain = kind.solid == Solid::Off && !kind.anchor && !kind.bridge;
    is_blank && only_goes && is_plain && object.script == ScriptId::BLANK && object.when.is_empty()
}

impl Locks {
    pub(super) fn derive(content: &Pack, rules: TableId<Rules>) -> Self {
        let (rules, content) = (content.table(rules), *content);
        let is_tool = |item: &Item| (item.tool, item.weapon) != (TableId::BLANK, TableId::BLANK);
        let tools =
            rules.items.iter().filter(|it| is_tool(content.table(it.1))).map(|it| it.0).collect();
        let (facts, farmed, objects, mattering) = Default::default();
        let mut locks = Self { facts, farmed, objects, mattering, tools, rules, content };
        rules.maps.iter().for_each(|(name, id)| locks.survey(name, &content.level(id)));
        let mut opening = Role { matters: true, ..Role::default() };
        scripts::study(&mut opening, rules.opening, rules, &content);
        locks.objects.push(Object { map: Name::BLANK, id: 0, cells: Span::BLANK, role: opening });

        let money = locks.farmed.map(|it| rules.items.name(it));
        let mut facts: BTreeSet<Name> = locks.tools.iter().copied().collect();
        loop {
            let known = facts.len();
            for Object { role, .. } in &mut locks.objects {
                role.matters |= role.writes.iter().any(|it| facts.contains(it));
                if role.matters {
                    facts.extend(
                        role.reads.iter().filter(|&&it| it != Name::BLANK && Some(it) != money),
                    );
                }
            }
            if facts.len() == known {
                break;
            }
        }
        locks.objects.retain(|it| it.role.matters);
        locks.mattering = locks.objects.iter().map(|it| (it.map, it.id)).collect();
        // Facts that are used together go side by side, which keeps sets of them small.
        locks.objects.sort_by_key(|it| {
            (it.map, <(i32, i32)>::from(it.cells.corner.component_div(ROOM_CELLS)))
        });
        let used = locks.objects.iter().flat_map(|it| it.role.reads.iter().chain(&it.role.writes));
        locks.facts =
            locks.tools.iter().chain(used).copied().filter(|it| facts.remove(it)).collect();
        locks
    }

    /// Whether object `id` of `map` is worth doing anything to.
    pub(super) fn matters(&self, map: Name, id: u16) -> bool {
        self.mattering.contains(&(map, id))
    }

    /// Whether anything in `room` waits for its enemies to be beaten.
    pub(super) fn wants_clearing(&self, map: Name, room: Span) -> bool {
        self.objects
            .iter()
            .any(|it| it.map == map && it.cells.meets(&room) && it.role.reads.contains(&CLEARED))
    }

    /// The places in `facts` of those that can be read or changed after entering at `spot`.
    pub(super) fn facts_at(&self, spot: Spot) -> Vec<usize> {
        let level = |map| self.rules.maps.id(map).map(|id| self.content.level(id));
        let (map, cell) = match spot {
            Spot::NewGame => return (0..self.facts.len()).collect(),
            Spot::Won | Spot::Fallen | Spot::Trapped { .. } => return Vec::new(),
            Spot::Cell { map, cell, .. } => (map, Some(cell)),
            Spot::Door { map, place } => {
                (map, level(map).and_then(|it| Some(cell_of(it.find(place)?.at))))
            }
        };
        let room = level(map).zip(cell).map_or(Span::BLANK, |(level, cell)| room_at(&level, cell));
        let mut names: BTreeSet<Name> = self.tools.iter().copied().collect();
        // A script that warps goes on in another room, which could be any of that map's.
        let mut maps = BTreeSet::new();
        loop {
            let known = maps.len();
            for it in &self.objects {
                if it.map == map && it.cells.meets(&room) || maps.contains(&it.map) {
                    names.extend(it.role.reads.iter().chain(&it.role.writes));
                    maps.extend(it.role.maps.iter().copied());
                }
            }
            if maps.len() == known {
                return (0..self.facts.len())
                    .filter(|&it| names.contains(&self.facts[it]))
                    .collect();
            }
        }
    }

    fn survey(&mut self, name: Name, map: &Level<Map>) {
        let (rules, content) = (self.rules, &self.content.clone());
        let role = |condition: Condition<'_>, memory: Name, script, matters| {
            let reads =
                condition.needs.iter().chain(condition.unless.iter()).copied().chain([memory]);
            let mut role =
                Role { reads: reads.collect(), writes: [memory].into(), maps: Vec::new(), matters };
            scripts::study(&mut role, script, rules, content);
            role
        };
        let at = |at: Vec2| Span { corner: cell_of(at), size: Point::new(1, 1) };
        let mut add = |id, cells, role| self.objects.push(Object { map: name, id, cells, role });
        let mut drops = Vec::new();

        let mut arrival = Role::default();
        scripts::study(&mut arrival, map.script, rules, content);
        add(0, Span { corner: Point::zero(), size: map.size_cells() }, arrival);
        for it in map.warp.iter() {
            add(
                it.id,
                Span::touching(it.area),
                role(it.condition(), Name::BLANK, ScriptId::BLANK, true),
            );
        }
        for it in map.trigger.iter() {
            add(it.id, Span::touching(it.area), role(it.condition(), it.flag, it.script, false));
        }
        for it in map.person.iter() {
            let can_bar = it.points.len() < 2 && !it.condition().is_empty();
            let memory = if it.item == TableId::BLANK { Name::BLANK } else { name.part(it.id) };
            let mut role = role(it.condition(), memory, it.script, can_bar);
            role.gives(it.item, rules, content);
            add(it.id, at(it.at), role);
        }
        for it in map.enemy.iter() {
            let mut role = role(it.condition(), it.flag, it.script, false);
            role.writes.push(CLEARED);
            role.gives(it.item, rules, content);
            drops.extend(content.table(it.kind).drops.iter().filter(|_| it.flag == Name::BLANK));
            add(it.id, at(it.at), role);
        }
        for it in map.item.iter() {
            let memory = if it.again { it.flag } else { memory_of(name, it.id, it.flag) };
            let mut role = role(it.condition(), memory, ScriptId::BLANK, false);
            role.gives(it.kind, rules, content);
            if it.price > 0 {
                role.reads.push(rules.items.name(rules.money));
                role.gives(rules.money, rules, content);
            }
            add(it.id, at(it.at), role);
        }
        for it in map.thing.iter() {
            let kind = content.table(it.kind);
            let is_kept = it.keep || kind.keeps;
            let memory = if is_kept && !is_clutter(it, kind) {
                memory_of(name, it.id, it.flag)
            } else {
                it.flag
            };
            let comes_and_goes = kind.solid == Solid::Always && !it.condition().is_empty();
            let changes_way =
                matches!(kind.solid, Solid::Off | Solid::On) || kind.bridge || comes_and_goes;
            let mut role = role(
                it.condition(),
                memory,
                it.script,
                changes_way || kind.anchor || !kind.pushed.is_empty(),
            );
            role.reads.extend(it.when.iter().copied().chain([rules.items.name(it.key)]));
            role.gives(it.item, rules, content);
            if content.try_table(it.key).is_some_and(|key| !key.lasting) {
                role.gives(it.key, rules, content);
            }
            drops.extend(kind.drops.iter().filter(|_| !is_kept));
            add(it.id, at(it.at), role);
        }
        let mut dropped = drops.into_iter().filter_map(|it| resolve(content, it.item));
        self.farmed = self.farmed.or(dropped.find(|it| it.0 == rules.money).map(|it| it.0));
    }
}
