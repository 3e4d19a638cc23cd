//! Doors, chests, signs, switches, pots and blocks.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::view::{Painter, Still};
use super::{Room, World};
use crate::floor::Cell;
use crate::grid::{CELL_PX, Facing, Span, cell_of};
use crate::tables::{Gait, HAND, Map, Thing, ThingObject, WEIGHT, lists, or};

/// How long a block takes to slide by a cell, at a pixel a tick.
pub(super) const SLIDE_TICKS: u8 = CELL_PX as u8;
/// A timed thing blinks for its last second.
const WARNING_TICKS: u16 = 60;
/// What a tick of loading can do: looking at an object is 1, and making a thing is 10.
const LOADING_EFFORT: u32 = 200;

/// A thing in the room.
#[derive(Clone, Debug, State)]
pub struct Prop {
    /// The cells that it is on.
    pub span: Span,
    /// Its object's number in Tiled.
    pub id: u16,
    /// What it is.
    pub kind: TableId<Thing>,
    /// Its state.
    pub is_on: bool,
    /// The ticks until it goes off, if it will.
    pub timer: u16,
    pub(crate) is_there: bool,
    /// Its object's place in the map's list.
    pub(crate) index: u16,
    /// The flag that holds while it is on, if it needs one.
    memory: Name,
    is_kept: bool,
    /// No flag can change it.
    is_plain: bool,
    pub(crate) is_plate: bool,
    pub(crate) is_block: bool,
    /// A does something to it.
    pub(crate) is_usable: bool,
    is_flat: bool,
    is_bridge: bool,
    cover: Cell,
    sprite: SpriteId,
    first_frame: u8,
    frames: u8,
    way: Facing,
    pub(crate) slide_ticks: u8,
    pub(super) last_shot: u8,
}

/// The cells that `object` starts on.
pub(crate) fn footprint(object: &ThingObject, kind: &Thing) -> Span {
    let size = kind.size();
    Span {
        corner: cell_of(object.at - Vec2::from((size - Point::new(1, 1)) * (CELL_PX / 2))),
        size,
    }
}

/// The flag that keeps the state of object `id` of a map: its own, or else one made for it.
pub(crate) fn memory_of(map: Name, id: u16, flag: Name) -> Name {
    or(flag, map.part(id))
}

impl Prop {
    /// Whether it stops walkers now.
    pub fn blocks(&self) -> bool {
        self.cover != Cell::FLOOR
    }

    /// Works out how it looks and blocks, from its state.
    fn dress(&mut self, content: &Pack, object: &ThingObject, kind: &Thing) {
        let (off, all) = (or(kind.frames, 1), content.frames(kind.look).min(255) as u8);
        (self.first_frame, self.frames) = match (self.is_there, self.is_on) {
            (false, _) => (0, 0),
            (true, false) => (0, off),
            (true, true) => (off, all.saturating_sub(off)),
        };
        self.cover = match self.is_there && kind.blocks(self.is_on) {
            true if kind.low => Cell::PIT,
            true => Cell::WALL,
            false => Cell::FLOOR,
        };
        self.is_bridge = self.is_there && self.is_on && kind.bridge;
        let switch = if self.is_on { &kind.off } else { &kind.on };
        self.is_usable = self.is_there && (lists(switch, HAND) || is_sign(object, kind));
    }

    /// How it looks at `now`, if it shows.
    #[inline]
    pub(super) fn still(&self, now: Ticks) -> Option<Still> {
        let is_blinking = (1..WARNING_TICKS).contains(&self.timer) && self.timer & 8 != 0;
        let frame = match self.frames {
            _ if is_blinking => 0,
            0 => return None,
            1 => self.first_frame,
            frames => self.first_frame + (now.0 >> 3) as u8 % frames,
        };
        let mut at = self.span.centre().floor();
        if self.slide_ticks > 0 {
            at -= self.way.step() * self.slide_ticks.into();
        }
        Some(Still { sprite: self.sprite, frame, at, is_flat: self.is_flat })
    }
}

fn is_sign(object: &ThingObject, kind: &Thing) -> bool {
    let has_words = object.text != TextId::BLANK || object.script != ScriptId::BLANK;
    has_words && kind.on.is_empty() && object.when.is_empty()
}

impl Room {
    /// Puts the things on a floor that has only its tiles.
    pub(super) fn cover_floor(&mut self) {
        for bridge in self.things.iter().filter(|it| it.is_bridge) {
            bridge.span.iter().for_each(|cell| self.floor.cover(cell, Cell::FLOOR));
        }
        for thing in self.things.iter().filter(|it| it.blocks()) {
            for cell in thing.span.iter() {
                self.floor.cover(cell, self.floor.cell(cell).and(thing.cover));
            }
        }
    }

    fn restamp(&mut self, map: &Level<Map>, span: Span) {
        for cell in span.iter() {
            let (mut ground, mut cover) = (Cell::of(map, cell), Cell::FLOOR);
            for thing in self.things.iter().filter(|it| it.span.contains(cell)) {
                ground = if thing.is_bridge { Cell::FLOOR } else { ground };
                cover = cover.and(thing.cover);
            }
            self.floor.set(cell, ground.and(cover));
        }
    }

    /// Where a tether that has flown `way` into `anchor` puts the hero: before it if there is room.
    pub(crate) fn landing(&self, anchor: Point, way: Facing) -> Option<Point> {
        let (ahead, aside) = (way.step(), Point::new(way.step().y, way.step().x));
        let mut cells =
            [-ahead, Point::zero(), ahead, aside, -aside].map(|by| anchor + by).into_iter();
        cells.find(|&cell| self.is_open(cell, Gait::Walk))
    }

    pub(super) fn draw_things(&self, painter: &mut Painter) {
        let now = painter.frame.now();
        self.things.iter().filter_map(|it| it.still(now)).for_each(|still| painter.still(&still));
    }
}

impl World {
    /// Makes some of the room's things, from object `first` on, and gives the next if there is one.
    pub(super) fn load_things(
        &mut self,
        content: &Pack,
        map: &Level<Map>,
        first: u16,
    ) -> Option<u16> {
        let (room, mut effort, mut index) = (self.room.cells(), 0, first);
        while effort < LOADING_EFFORT {
            let object = map.thing.get(index.into())?;
            if room.contains(cell_of(object.at)) {
                let thing = self.make_thing(content, object, index);
                _ = self.room.things.push(thing);
                effort += 10;
            }
            (effort, index) = (effort + 1, index + 1);
        }
        Some(index)
    }

    fn make_thing(&self, content: &Pack, object: &ThingObject, index: u16) -> Prop {
        let kind = content.table(object.kind);
        let (is_kept, is_wired) = (kind.keeps || object.keep, !object.when.is_empty());
        let memory =
            if is_kept { memory_of(self.map_name, object.id, object.flag) } else { object.flag };
        let (span, condition) = (footprint(object, kind), object.condition());
        let mut is_on = memory != Name::BLANK && self.holds(memory);
        if is_wired && !is_kept {
            is_on = object.when.iter().all(|name| self.holds(*name));
        }
        // A shutter is open while the hero comes in under it.
        if is_wired && kind.blocks(is_on) && self.hero.is_on(span) {
            is_on = !is_on;
        }
        let mut thing = Prop {
            span,
            id: object.id,
            kind: object.kind,
            is_on,
            timer: if is_on { kind.lasts.0 as u16 } else { 0 },
            is_there: self.allows(condition),
            index,
            memory,
            is_kept,
            is_plain: !is_wired && memory == Name::BLANK && condition.is_empty(),
            is_plate: lists(&kind.on, WEIGHT),
            is_block: !kind.pushed.is_empty(),
            is_flat: kind.flat || kind.bridge,
            sprite: kind.look,
            ..Prop::BLANK
        };
        thing.dress(content, object, kind);
        thing
    }

    pub(super) fn refresh_things(&mut self, tick: &mut Tick, map: &Level<Map>) {
        for number in 0..self.room.things.len() {
            let Prop { is_plain: false, index, memory, is_kept, is_on: was_on, .. } =
                self.room.things[number]
            else {
                continue;
            };
            let Some(object) = map.thing.get(index.into()) else { continue };
            let is_there = self.allows(object.condition());
            let is_remembered = memory != Name::BLANK && self.holds(memory);
            let mut is_on = if memory == Name::BLANK { was_on } else { is_remembered };
            let mut is_news = false;
            if !object.when.is_empty() {
                let is_live = is_there && object.when.iter().all(|name| self.holds(*name));
                is_on = is_live || is_kept && is_remembered;
                is_news = is_live && if is_kept { !is_remembered } else { !was_on };
                self.remember(number, is_on);
            }
            if is_news {
                self.reward(tick, number, object);
                if is_kept {
                    tick.play(self.rules(tick.content()).sounds.secret).priority(200);
                }
            }
            self.change_thing(tick, map, number, is_there, is_on);
        }
    }

    pub(super) fn move_things(&mut self, tick: &mut Tick) {
        for number in 0..self.room.things.len() {
            let thing = &mut self.room.things[number];
            thing.slide_ticks = thing.slide_ticks.saturating_sub(1);
            if thing.timer > 0 {
                thing.timer -= 1;
                if thing.timer == 0 {
                    self.switch(tick, number, false);
                }
            } else if thing.is_plate && (usize::from(self.room.clock) + number) & 3 == 0 {
                self.weigh(tick, number);
            }
        }
    }

    /// Turns a plate on or off, by what is on it.
    pub(crate) fn weigh(&mut self, tick: &mut Tick, number: usize) {
        let Prop { span, is_on, is_kept, is_there, .. } = self.room.things[number];
        let is_pressed = span.contains(self.hero.body.cell())
            || self
                .room
                .things()
                .any(|it| it.is_block && it.slide_ticks == 0 && it.span.meets(&span))
            || self.room.enemies().any(|it| it.is_grounded() && span.contains(cell_of(it.body.at)));
        if is_there && is_pressed != is_on && (is_pressed || !is_kept) {
            self.switch(tick, number, is_pressed);
        }
    }

    /// Does to a thing what A does.
    pub(crate) fn use_thing(&mut self, tick: &mut Tick, number: usize) {
        let (map, thing) = (tick.content().level(self.map), &self.room.things[number]);
        match map.thing.get(thing.index.into()) {
            Some(object) if is_sign(object, tick.content().table(thing.kind)) => {
                self.narrate(object.text);
                self.run(object.script);
            }
            _ => _ = self.apply(tick, number, HAND),
        }
    }

    /// Hits a thing with `element`, which is going `way`, and tells whether that did anything.
    pub(crate) fn strike_thing(
        &mut self,
        tick: &mut Tick,
        number: usize,
        element: Name,
        way: Facing,
    ) -> bool {
        self.push_thing(tick, number, element, way) || self.apply(tick, number, element)
    }

    /// Slides a block by a cell, if `element` moves it and there is room.
    pub(crate) fn push_thing(
        &mut self,
        tick: &mut Tick,
        number: usize,
        element: Name,
        way: Facing,
    ) -> bool {
        let Prop { span: from, kind, slide_ticks: 0, .. } = self.room.things[number] else {
            return false;
        };
        let to = Span { corner: from.corner + way.step(), ..from };
        let is_free = lists(&tick.content().table(kind).pushed, element)
            && to.iter().all(|cell| from.contains(cell) || self.room.is_open(cell, Gait::Walk))
            && !self.room.people().any(|it| to.contains(it.body.cell()));
        if is_free {
            let (thing, map) = (&mut self.room.things[number], tick.content().level(self.map));
            (thing.span, thing.way, thing.slide_ticks) = (to, way, SLIDE_TICKS);
            self.room.restamp(&map, from);
            self.room.restamp(&map, to);
            tick.play(self.rules(tick.content()).sounds.push);
        }
        is_free
    }

    fn apply(&mut self, tick: &mut Tick, number: usize, element: Name) -> bool {
        let thing = &mut self.room.things[number];
        let (kind, is_on) = (tick.content().table(thing.kind), thing.is_on);
        if lists(if is_on { &kind.off } else { &kind.on }, element) {
            self.switch(tick, number, !is_on);
            return true;
        }
        let is_renewed = thing.timer > 0 && lists(&kind.on, element);
        if is_renewed {
            thing.timer = kind.lasts.0 as u16;
        }
        is_renewed
    }

    /// Turns a thing on or off, unless it is locked.
    fn switch(&mut self, tick: &mut Tick, number: usize, is_on: bool) {
        let (content, map) = (*tick.content(), tick.content().level(self.map));
        let Some(object) = map.thing.get(self.room.things[number].index.into()) else { return };
        if let Some(key) = content.try_table(object.key).filter(|_| is_on) {
            let rules = self.rules(&content);
            let name = rules.items.name(object.key);
            if self.progress.count(name) == 0 {
                tick.play(rules.sounds.locked);
                return self.narrate(rules.words.locked);
            }
            self.progress_mut().take(name, u16::from(!key.lasting));
        }
        self.remember(number, is_on);
        self.change_thing(tick, &map, number, true, is_on);
        if is_on {
            self.reward(tick, number, object);
        }
    }

    fn remember(&mut self, number: usize, is_on: bool) {
        let Prop { memory, is_kept, .. } = self.room.things[number];
        if is_on { self.set_flag(memory, is_kept) } else { self.clear_flag(memory, is_kept) }
    }

    fn reward(&mut self, tick: &mut Tick, number: usize, object: &ThingObject) {
        let (at, kind) =
            (self.room.things[number].span.centre(), tick.content().table(object.kind));
        self.find(tick, object.item, or(object.count, 1), at);
        self.drop_from(tick, &kind.drops, at);
        self.narrate(object.text);
        self.run(object.script);
    }

    /// Shows a thing in a new state. One that would close on the hero waits.
    fn change_thing(
        &mut self,
        tick: &mut Tick,
        map: &Level<Map>,
        number: usize,
        is_there: bool,
        is_on: bool,
    ) {
        let (content, thing) = (*tick.content(), &mut self.room.things[number]);
        if (thing.is_there, thing.is_on) == (is_there, is_on) {
            return;
        }
        let Some(object) = map.thing.get(thing.index.into()) else { return };
        let (kind, span) = (content.table(thing.kind), thing.span);
        let closes = is_there && kind.blocks(is_on) && !thing.blocks()
            || thing.is_bridge && !(is_there && is_on);
        if closes && self.hero.is_on(span) {
            thing.timer = u16::from(thing.is_plain && thing.is_on);
            self.is_stale = true;
            return;
        }
        let (has_puff, before) =
            (thing.is_there != is_there || is_on && kind.puff, (thing.cover, thing.is_bridge));
        (thing.is_there, thing.is_on) = (is_there, is_on);
        thing.timer = if is_on { kind.lasts.0 as u16 } else { 0 };
        thing.dress(&content, object, kind);
        if before != (thing.cover, thing.is_bridge) {
            self.room.restamp(map, span);
        }
        if is_there {
            tick.play(kind.sound).at(span.centre());
        }
        if has_puff {
            self.spark(&content, self.rules(&content).looks.puff, span.centre());
        }
    }
}
