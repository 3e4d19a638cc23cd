//! What the build checks of a whole game, beyond the types of its files.

use std::collections::{BTreeMap, BTreeSet};
use std::format;
use std::string::String;
use std::vec::Vec;

use pockstep::prelude::*;
use pockstep::script::Host;
use pockstep::table::{Name, Report, Site};

use crate::dialogue::{MAX_LINES, NARROW_PX};
use crate::floor::{Cell, MAX_CELLS};
use crate::grid::{CELL_PX, ROOM_CELLS, Span, cell_of};
use crate::progress::{MAX_FLAGS, MAX_HELD};
use crate::screens::FOOT_PX;
use crate::tables::{CLEARED, Condition, Gait, Item, Map, Rules};
use crate::world::{self, Brain, Story, memory_of, room_at};

/// The most rooms across or down a map, which is what the menu's map can show.
const MAX_ROOMS: i32 = 8;

struct Checker<'a> {
    rules: &'a Rules,
    content: &'a Pack,
    report: &'a dyn Report,
    /// The flags that something sets, and those of them that are saved.
    set: BTreeSet<Name>,
    saved: BTreeSet<Name>,
    /// Each reading of a flag, with who reads it.
    read: Vec<(Name, Site, String)>,
    /// A script sets a flag that it is given, so any might be set.
    sets_any: bool,
}

/// Reports the first mistake in the game that `rules` belongs to.
pub(crate) fn all(rules: &Rules, content: &Pack, report: &dyn Report) {
    let set = rules.items.iter().map(|item| item.0).chain([CLEARED]).collect();
    let (saved, read) = Default::default();
    let mut checker = Checker { rules, content, report, set, saved, read, sets_any: false };
    checker.leads_to(Name::BLANK.into(), "`start_place`", rules.start, rules.start_place);
    checker.host::<Story>(Name::BLANK, "`opening`", rules.opening, "story");
    for (name, id) in rules.maps.iter() {
        checker.shape(name, id);
        checker.objects(name, &content.level(id));
        checker.hosts(name, &content.level(id));
        checker.crowds(name, &content.level(id));
    }
    checker.scripts();
    checker.flags();
    checker.items();
    checker.texts();
}

impl Checker<'_> {
    fn fail(&self, site: impl Into<Site>, problem: &str, help: &str) {
        self.report.mistake(site.into(), format_args!("{problem}"), format_args!("{help}"));
    }

    fn leads_to(&self, site: Site, what: &str, map: LevelId<Map>, place: Name) {
        let (level, word) = (self.content.level(map), |name| self.report.word(name));
        if level.find(place).is_none() {
            let map = word(self.rules.maps.name(map));
            let problem = format!("{what} leads nowhere: `{map}` has no place `{}`", word(place));
            let known: Vec<_> = level.place.iter().map(|it| word(it.name)).collect();
            let mut help = format!("put an object of the class `place` with that name on `{map}`");
            if !known.is_empty() {
                help += &format!(", or use one of `{}`", known.join("`, `"));
            }
            self.fail(site, &problem, &help);
        }
    }

    fn shape(&self, name: Name, id: LevelId<Map>) {
        let map = self.content.level(id);
        let Point { x, y } = map.size_cells();
        let fits =
            |cells: i32, room: i32| cells < room || cells % room == 0 && cells <= room * MAX_ROOMS;
        if map.size() != map.size_cells() * CELL_PX {
            self.fail(
                name,
                "has tiles that are not 16x16 pixels",
                "change them in the map's properties",
            );
        } else if map.scrolls && (x * y) as usize > MAX_CELLS {
            let problem = format!("scrolls, and has {} cells; it can have {MAX_CELLS}", x * y);
            self.fail(name, &problem, "make it smaller, or remove `scrolls` to cut it into rooms");
        } else if !(map.scrolls || fits(x, ROOM_CELLS.x) && fits(y, ROOM_CELLS.y)) {
            let problem = format!("is {x}x{y} cells, which is not up to 8x8 whole rooms of 15x9");
            self.fail(name, &problem, "resize it, or give it the property `scrolls`");
        } else if self.content.level_uses(id, Layer::Front) {
            let help = "use `layer` = `near` for it, and `far` for the bottom layer";
            self.fail(name, "has a layer on `front`, where the status bar is", help);
        }
    }

    fn objects(&mut self, name: Name, map: &Level<Map>) {
        let mut places = BTreeSet::new();
        for place in map.place.iter() {
            let word = self.report.word(place.name);
            if !places.insert(place.name) {
                self.fail(name, &format!("has two places called `{word}`"), "rename one of them");
            }
            // A bridge may be laid there.
            if !Cell::of(map, cell_of(place.at)).allows(Gait::Fly) {
                self.fail(
                    name,
                    &format!("has the place `{word}` in a wall"),
                    "move it onto the floor",
                );
            }
        }
        for it in map.warp.iter() {
            self.leads_to(name.into(), &format!("warp {}", it.id), it.to, it.place);
            self.object(name, it.id, it.condition(), Name::BLANK, false);
        }
        for it in map.thing.iter() {
            let is_kept = it.keep || self.content.table(it.kind).keeps;
            let flag = if is_kept { memory_of(name, it.id, it.flag) } else { it.flag };
            self.object(name, it.id, it.condition(), flag, is_kept);
            self.reads(name, it.id, it.when.iter());
        }
        for it in map.item.iter() {
            let flag = if it.again { it.flag } else { memory_of(name, it.id, it.flag) };
            self.object(name, it.id, it.condition(), flag, true);
        }
        map.enemy.iter().for_each(|it| self.object(name, it.id, it.condition(), it.flag, true));
        map.trigger.iter().for_each(|it| self.object(name, it.id, it.condition(), it.flag, true));
        for it in map.person.iter() {
            let flag = if it.item == TableId::BLANK { Name::BLANK } else { name.part(it.id) };
            self.object(name, it.id, it.condition(), flag, true);
        }
        let others = map.sound.iter().map(|it| (it.id, it.condition()));
        for (id, condition) in others.chain(map.area.iter().map(|it| (it.id, it.condition()))) {
            self.object(name, id, condition, Name::BLANK, false);
        }
    }

    /// Notes the flags that object `id` of `map` reads, and the one that it sets.
    fn object(&mut self, map: Name, id: u16, condition: Condition<'_>, flag: Name, is_saved: bool) {
        self.reads(map, id, condition.needs.iter().chain(condition.unless.iter()));
        if flag == Name::BLANK {
            return;
        }
        self.set.insert(flag);
        let is_new = !is_saved || self.saved.insert(flag);
        if flag == map.part(id) && !(is_new && self.report.word(flag).is_empty()) {
            let problem =
                format!("object {id} would be saved under the same hash as something else");
            self.fail(
                map,
                &problem,
                "give it a `flag`, or make it again so that it has another id",
            );
        }
    }

    fn reads<'a>(&mut self, map: Name, id: u16, flags: impl Iterator<Item = &'a Name>) {
        self.read.extend(flags.map(|&flag| (flag, map.into(), format!("object {id}"))));
    }

    /// Checks that each script of `map` has the commands that it will be run with.
    fn hosts(&self, name: Name, map: &Level<Map>) {
        self.host::<Story>(name, "the map", map.script, "story");
        let scripts = (map.thing.iter().map(|it| (it.id, it.script)))
            .chain(map.person.iter().map(|it| (it.id, it.script)))
            .chain(map.enemy.iter().map(|it| (it.id, it.script)))
            .chain(map.trigger.iter().map(|it| (it.id, it.script)));
        for (id, script) in scripts {
            self.host::<Story>(name, &format!("object {id}"), script, "story");
        }
        for it in map.enemy.iter() {
            let who = format!("the `brain` of the kind of object {}", it.id);
            self.host::<Brain>(name, &who, self.content.table(it.kind).brain, "brains");
        }
    }

    fn host<H: Host>(&self, file: Name, who: &str, script: ScriptId, folder: &str) {
        if script != ScriptId::BLANK && self.content.script_code::<H>(script).is_none() {
            let problem = format!("{who} names a script that is not in `{folder}/`");
            self.fail(file, &problem, "move the script there, or name another");
        }
    }

    fn crowds(&self, name: Name, map: &Level<Map>) {
        let room = |at: Vec2| room_at(map, cell_of(at)).corner;
        let rooms_under = |area: Rect| {
            let corners =
                Span::touching(area).iter().take(1 << 14).map(|cell| room_at(map, cell).corner);
            corners.map(|it| (it.x, it.y)).collect::<BTreeSet<_>>().into_iter().map(Point::from)
        };
        let zones = map.warp.iter().map(|it| it.area).chain(map.trigger.iter().map(|it| it.area));
        // Enemies that wait for a flag come in as there is room for them.
        let enemies = map.enemy.iter().filter(|it| it.condition().is_empty());
        let crowds: [(_, _, Vec<Point>); 6] = [
            ("things", world::MAX_THINGS, map.thing.iter().map(|it| room(it.at)).collect()),
            ("people", world::MAX_PEOPLE, map.person.iter().map(|it| room(it.at)).collect()),
            ("items", world::MAX_PICKUPS, map.item.iter().map(|it| room(it.at)).collect()),
            ("enemies at once", world::MAX_ENEMIES, enemies.map(|it| room(it.at)).collect()),
            ("enemies", world::MAX_DORMANT, map.enemy.iter().map(|it| room(it.at)).collect()),
            ("warps and triggers", world::MAX_ZONES, zones.flat_map(rooms_under).collect()),
        ];
        for (what, most, rooms) in crowds {
            let mut counts = BTreeMap::new();
            rooms.iter().for_each(|room| *counts.entry((room.x, room.y)).or_insert(0) += 1);
            if let Some(((x, y), count)) = counts.into_iter().find(|it| it.1 > most) {
                let problem =
                    format!("the room at cell ({x}, {y}) has {count} {what}; it can have {most}");
                self.fail(name, &problem, "remove some");
            }
        }
    }

    fn scripts(&mut self) {
        let places = self.rules.maps.iter().flat_map(|(_, id)| {
            self.content.level(id).place.iter().map(|it| it.name).collect::<Vec<_>>()
        });
        let (places, report): (BTreeSet<_>, _) = (places.collect(), self.report);
        report.calls(&mut |call| match call.command {
            "set" => match call.argument(0) {
                // A brain's flags are not saved, so this counts a few too many.
                Some(flag) => _ = (self.set.insert(flag), self.saved.insert(flag)),
                None => self.sets_any = true,
            },
            "flag" => self.read.extend(call.argument(0).map(|it| (it, call.site, "`flag`".into()))),
            "warp" => {
                if let Some((map, place)) = call.argument(0).zip(call.argument(1)) {
                    self.leads_to(call.site, "`warp`", map, place);
                }
            }
            "walk" | "send" => {
                if let Some(place) = call.argument(1).filter(|it| !places.contains(it)) {
                    let problem = format!("no map has a place `{}`", report.word(place));
                    self.fail(
                        call.site,
                        &problem,
                        "add an object of the class `place` with that name",
                    );
                }
            }
            "goal" => {
                if let Some(text) = call.argument(0) {
                    self.fits(call.site, text, FOOT_PX, 2);
                }
            }
            _ => {}
        });
    }

    fn flags(&self) {
        let unset = self.read.iter().find(|it| !self.set.contains(&it.0) && !self.sets_any);
        if let Some((flag, site, who)) = unset {
            let problem =
                format!("{who} asks for `{}`, which nothing sets", self.report.word(*flag));
            self.fail(*site, &problem, "check its spelling: it is a flag, or the stem of an item");
        }
        if self.saved.len() > MAX_FLAGS {
            let problem =
                format!("the game has {} flags to save; it can have {MAX_FLAGS}", self.saved.len());
            self.fail(Name::BLANK, &problem, "keep fewer things, or let some items come `again`");
        }
    }

    fn items(&self) {
        let kinds = self.rules.items.iter().map(|it| self.content.table(it.1));
        let is_held =
            |it: &&Item| it.counts_as == TableId::BLANK && (it.heals == 0 || it.hearts > 0);
        let count = kinds.filter(is_held).count();
        if count > MAX_HELD {
            let problem =
                format!("the game has {count} kinds of item to hold; it can have {MAX_HELD}");
            self.fail(Name::BLANK, &problem, "remove some from `items/`, or use flags for them");
        }
    }

    fn texts(&self) {
        self.fits(Name::BLANK.into(), self.rules.words.fallen, FOOT_PX, 1);
        for (name, item) in self.rules.items.iter() {
            self.fits(name.into(), self.content.table(item).about, FOOT_PX, 2);
        }
        for (_, text) in self.rules.strings.iter() {
            self.fits(Name::BLANK.into(), text, NARROW_PX, MAX_LINES);
        }
    }

    fn fits(&self, site: Site, text: TextId, width_px: i32, most: usize) {
        for language in self.content.languages(text) {
            let (words, mut lines) = (self.content.in_language(language).text(text), 0);
            self.content.wrap(words, width_px, |_| lines += 1);
            if lines > most {
                let key = self.report.word(self.rules.strings.name(text));
                let start: String = words.chars().take(20).collect();
                let problem = format!(
                    "the string `{key}` ({start:?}…) takes {lines} lines; there is room for {most}"
                );
                self.fail(site, &problem, "shorten it");
            }
        }
    }
}
