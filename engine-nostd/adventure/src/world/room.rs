//! One room's inhabitants. They are all dropped before the next room's are made, a few a tick.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::zones::Zone;
use super::{Foe, Pickup, Prop, Shot, Villager, World};
use crate::floor::{Cell, Floor};
use crate::grid::{ROOM_CELLS, Span};
use crate::progress::Flags;
use crate::tables::{Gait, Map};

pub(crate) const MAX_THINGS: usize = 56;
pub(crate) const MAX_ENEMIES: usize = 12;
/// Those that wait for a flag too.
pub(crate) const MAX_DORMANT: usize = 32;
pub(crate) const MAX_PEOPLE: usize = 8;
pub(crate) const MAX_PICKUPS: usize = 16;
/// Warps and triggers.
pub(crate) const MAX_ZONES: usize = 24;
const MAX_SHOTS: usize = 24;
/// How many cells a tick of loading works on.
const CELLS_A_TICK: i32 = 75;

/// What a room does next, while it loads.
#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Stage {
    /// First, because things may wait for the room to be cleared.
    Enemies,
    /// From this object of the map on.
    Things(u16),
    Others,
    /// From this row on.
    Tiles(u16),
    Covers,
    Routes,
    Loaded,
}

/// The room that the hero is in.
#[derive(State)]
pub struct Room {
    pub(crate) floor: Floor,
    /// The flags that end with the room.
    pub(crate) flags: Flags<64>,
    pub(crate) things: Vec<Prop, MAX_THINGS>,
    pub(crate) people: Vec<Villager, MAX_PEOPLE>,
    pub(crate) enemies: Vec<Foe, MAX_ENEMIES>,
    /// The map's enemies here whose conditions have not been met yet.
    pub(crate) dormant: Vec<u8, MAX_DORMANT>,
    pub(crate) pickups: Vec<Pickup, MAX_PICKUPS>,
    pub(crate) shots: Vec<Shot, MAX_SHOTS>,
    pub(crate) zones: Vec<Zone, MAX_ZONES>,
    /// The hero's cell when the zones were last looked at.
    pub(crate) watched: Option<Point>,
    /// The ticks that have been played in it, round and round.
    pub(crate) clock: u8,
    stage: Stage,
}

impl Room {
    /// What can be crossed.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// Its cells, in the map.
    pub fn cells(&self) -> Span {
        self.floor.span()
    }

    /// Whether `gait` can cross `cell` now.
    pub fn is_open(&self, cell: Point, gait: Gait) -> bool {
        self.floor.is_open(cell, gait)
    }

    /// The things that are there.
    pub fn things(&self) -> impl Iterator<Item = &Prop> {
        self.things.iter().filter(|it| it.is_there)
    }

    /// The people who are there.
    pub fn people(&self) -> impl Iterator<Item = &Villager> {
        self.people.iter().filter(|it| it.is_there)
    }

    /// The enemies that are alive.
    pub fn enemies(&self) -> impl Iterator<Item = &Foe> {
        self.enemies.iter()
    }

    /// The items that lie about, or are for sale.
    pub fn items(&self) -> impl Iterator<Item = &Pickup> {
        self.pickups.iter().filter(|it| it.is_there)
    }

    /// The attacks under way, the hero's too.
    pub fn shots(&self) -> impl Iterator<Item = &Shot> {
        self.shots.iter()
    }

    pub(crate) fn is_loaded(&self) -> bool {
        self.stage == Stage::Loaded
    }
}

/// The cells of the room of `map` that `cell` is in.
pub(crate) fn room_at(map: &Level<Map>, cell: Point) -> Span {
    let size = map.size_cells();
    if map.scrolls {
        return Span { corner: Point::zero(), size };
    }
    let cell = cell.component_max(Point::zero()).component_min(size - Point::new(1, 1));
    let corner = cell.component_div(ROOM_CELLS).component_mul(ROOM_CELLS);
    Span { corner, size: ROOM_CELLS.component_min(size - corner) }
}

impl World {
    /// Drops the room, and begins to load the one that the hero is in.
    pub(crate) fn begin_room(&mut self, map: &Level<Map>) {
        self.room.reset();
        self.router.cancel();
        self.room.floor.reset_to(room_at(map, self.hero.body.cell()));
        self.hero.settle();
        (self.is_stale, self.freeze_ticks) = (true, 0);
    }

    /// Does one tick's share of the loading.
    pub(crate) fn load_room(&mut self, content: &Pack) {
        pockstep::scope!("loading");
        let (map, span) = (content.level(self.map), self.room.cells());
        let rows = (CELLS_A_TICK / span.size.x.max(1)).max(1);
        self.room.stage = match self.room.stage {
            Stage::Enemies => {
                self.load_enemies(content, &map);
                Stage::Things(0)
            }
            Stage::Things(first) => {
                self.load_things(content, &map, first).map_or(Stage::Others, Stage::Things)
            }
            Stage::Others => {
                self.load_people(content, &map);
                self.load_pickups(content, &map);
                self.load_zones(&map);
                Stage::Tiles(0)
            }
            Stage::Tiles(first) => {
                let mut these = i32::from(first)..i32::from(first) + rows;
                let has_more = these.all(|row| self.room.floor.lay(row, |at| Cell::of(&map, at)));
                if has_more { Stage::Tiles(first + rows as u16) } else { Stage::Covers }
            }
            Stage::Covers => {
                self.room.cover_floor();
                Stage::Routes
            }
            Stage::Routes if (0..rows).all(|_| self.room.floor.measure()) => Stage::Routes,
            Stage::Routes | Stage::Loaded => Stage::Loaded,
        };
    }
}
