//! Getting from room to room: fades between maps, and slides within one.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::World;
use super::view::FADE_TICKS;
use crate::floor::Cell;
use crate::grid::{CELL_PX, Facing, ROOM_CELLS, Span, cell_of, centre_of};
use crate::tables::{Gait, Map};

/// A power of two, so that its share needs no division.
const SLIDE_TICKS: u8 = 32;

/// How far the hero is in getting to another room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Passage {
    None,
    FadingOut {
        map: Name,
        place: Name,
    },
    /// Behind black.
    Loading,
    FadingIn,
    /// The camera and the hero are drawn on their way from these places.
    Sliding {
        camera: Point,
        hero: Vec2,
        age: u8,
    },
    /// The hero walks on from under a shutter.
    Entering {
        ticks_left: u8,
    },
    /// The content has changed under the room.
    Reloading,
}

impl Passage {
    /// How much of a slide is still to come, from 1 to 0, and where it began.
    pub(super) fn slide(self) -> Option<(Fx, Point, Vec2)> {
        let Self::Sliding { camera, hero, age } = self else { return None };
        let left = Fx::ratio(1, SLIDE_TICKS as i32) * i32::from(SLIDE_TICKS - age.min(SLIDE_TICKS));
        Some((left * left * (Fx::int(3) - left * 2), camera, hero))
    }
}

impl World {
    /// Reads the room again from new content, with the hero where they stand.
    pub fn reload(&mut self) {
        if !matches!(self.passage, Passage::FadingOut { .. }) {
            self.passage = Passage::Reloading;
        }
    }

    /// Fades out, and goes to `place` of `map`.
    pub fn leave_for(&mut self, map: Name, place: Name) {
        self.passage = Passage::FadingOut { map, place };
    }

    pub(crate) fn is_passing(&self) -> bool {
        self.passage != Passage::None
    }

    /// Puts the hero at a door, behind black. A save may name one that is no longer there; that is
    /// the start.
    pub(super) fn arrive(&mut self, tick: &mut Tick, map: Name, place: Name) {
        let (content, rules) = (*tick.content(), self.rules(tick.content()));
        let find = |map: Name, place: Name| {
            let id = rules.maps.id(map)?;
            let level = content.level(id);
            level.find(place).map(|it| (map, place, id, it.at, it.facing))
        };
        let start = || find(rules.maps.name(rules.start), rules.start_place);
        let (map, place, id, at, facing) =
            find(map, place).or_else(start).expect("the build checks the start");
        (self.progress.map, self.progress.place) = (map, place);
        (self.map_name, self.map) = (map, id);
        (self.hero.body.at, self.hero.body.facing) = (at, facing);
        if self.progress.health == 0 {
            self.progress.health = self.progress.max_health;
        }
        let level = content.level(id);
        self.begin_room(&level);
        self.chart(&level, None);
        self.run(level.script);
        self.view.begin_map();
        (self.passage, self.wants_save) = (Passage::Loading, true);
    }

    /// Puts the hero on `cell` of `map` as if they had just slid there, with no story under way.
    #[cfg(not(target_os = "none"))]
    pub(crate) fn slide_in(&mut self, content: &Pack, map: LevelId<Map>, cell: Point, way: Facing) {
        (self.map, self.map_name) = (map, self.rules(content).maps.name(map));
        (self.hero.body.at, self.hero.body.facing) = (centre_of(cell), way);
        self.director.reset();
        self.view.reset();
        self.begin_room(&content.level(map));
        self.passage = Passage::Sliding { camera: cell, hero: self.hero.body.at, age: SLIDE_TICKS };
    }

    /// Slides to the next room, if the hero has walked `way` into an open edge of this one.
    pub(crate) fn cross_edge(&mut self, tick: &mut Tick, way: Facing) -> bool {
        let (from, map) = (self.hero.body.at, tick.content().level(self.map));
        let next = cell_of(from) + way.step();
        let is_open = |cell| Cell::of(&map, cell).allows(Gait::Walk);
        if self.room.cells().contains(next) || !is_open(next) {
            return false;
        }
        let half_px = self.hero.body.half_px();
        let (middle, side) = (centre_of(next), Vec2::px(way.step().y, way.step().x) * half_px);
        let kept =
            if way.is_across() { Vec2::new(middle.x, from.y) } else { Vec2::new(from.x, middle.y) };
        let fits = is_open(cell_of(kept + side)) && is_open(cell_of(kept - side));
        self.keep_scenery(tick.now());
        self.passage = Passage::Sliding { camera: self.view.corner, hero: from, age: 0 };
        (self.hero.body.at, self.hero.body.facing) = (if fits { kept } else { middle }, way);
        self.begin_room(&map);
        self.chart(&map, Some(way));
        self.view.jump = true;
        true
    }

    pub(super) fn pass(&mut self, tick: &mut Tick) {
        if !self.room.is_loaded() && self.passage != Passage::Reloading {
            self.load_room(tick.content());
        }
        self.passage = match self.passage {
            Passage::FadingOut { map, place } if self.view.dark == FADE_TICKS => {
                return self.arrive(tick, map, place);
            }
            Passage::FadingOut { .. } => return self.view.dark += 1,
            Passage::Loading if self.room.is_loaded() => {
                // A script that starts with a picture, or in the dark, must not show the room first.
                self.passage = Passage::FadingIn;
                return self.raise_curtain(tick);
            }
            Passage::FadingIn if self.view.dark > 0 => return self.view.dark -= 1,
            Passage::Sliding { camera, hero, age }
                if age < SLIDE_TICKS || !self.room.is_loaded() =>
            {
                self.hero.body.stride = self.hero.body.stride.wrapping_add(1);
                Passage::Sliding { camera, hero, age: age.saturating_add(1) }
            }
            Passage::Sliding { .. } if self.is_under_shutter(tick.content()) => {
                Passage::Entering { ticks_left: CELL_PX as u8 }
            }
            Passage::Entering { ticks_left: left @ 1.. } => {
                let body = &mut self.hero.body;
                body.step(&self.room.floor, body.facing.px(1));
                Passage::Entering { ticks_left: left - 1 }
            }
            Passage::Loading => Passage::Loading,
            Passage::Reloading => return self.load_again(tick),
            _ => {
                // Now, because a passage's last tick has nothing else to do.
                self.chart_exits(&tick.content().level(self.map));
                Passage::None
            }
        };
    }

    fn is_under_shutter(&self, content: &Pack) -> bool {
        let (map, cell) = (content.level(self.map), self.hero.body.cell());
        let mut over = self.room.things().filter(|it| it.span.contains(cell));
        over.any(|thing| {
            let object = map.thing.get(thing.index.into());
            object.is_some_and(|it| !it.when.is_empty())
                && content.table(thing.kind).blocks(!thing.is_on)
        })
    }

    fn load_again(&mut self, tick: &mut Tick) {
        let (content, rules) = (*tick.content(), self.rules(tick.content()));
        let Some(id) = rules.maps.id(self.map_name) else {
            return self.arrive(tick, Name::BLANK, Name::BLANK);
        };
        let map = content.level(id);
        let (at, last) = (self.hero.body.at, centre_of(map.size_cells() - Point::new(1, 1)));
        if cell_of(at).component_min(cell_of(last)) != cell_of(at) {
            self.hero.body.at = at.clamp(Vec2::ZERO, last);
        }
        self.map = id;
        self.begin_room(&map);
        while !self.room.is_loaded() {
            self.load_room(&content);
        }
        // A wall may have been drawn just there.
        let cell = self.hero.body.cell();
        let open = self.room.cells().iter().filter(|&it| self.room.is_open(it, Gait::Walk));
        let nearest = open.min_by_key(|it| (it.x - cell.x).pow(2) + (it.y - cell.y).pow(2));
        if let Some(nearest) = nearest.filter(|&it| it != cell) {
            self.hero.body.at = centre_of(nearest);
        }
        self.passage = Passage::FadingIn;
    }

    fn chart(&mut self, map: &Level<Map>, way: Option<Facing>) {
        let room = self.room.cells();
        if room.size != map.size_cells() {
            self.progress.chart(self.map_name, room.corner.component_div(ROOM_CELLS), way);
        }
    }

    /// Only tiles count, so a door is an exit while it is still locked.
    fn chart_exits(&mut self, map: &Level<Map>) {
        let (Span { corner, size }, name) = (self.room.cells(), self.map_name);
        let Some(chart) = self.progress.charts.last_mut().filter(|it| it.map == name) else {
            return;
        };
        let is_open = |cell| Cell::of(map, cell).allows(Gait::Walk);
        let (last, across, down) =
            (corner + size - Point::new(1, 1), Point::new(1, 0), Point::new(0, 1));
        for (way, first, along, count) in [
            (Facing::Up, corner, across, size.x),
            (Facing::Left, corner, down, size.y),
            (Facing::Down, last, -across, size.x),
            (Facing::Right, last, -down, size.y),
        ] {
            let mut edge = (0..count).map(|place| first + along * place);
            if edge.any(|cell| is_open(cell + way.step()) && is_open(cell)) {
                chart.note_exit(way);
            }
        }
    }
}
