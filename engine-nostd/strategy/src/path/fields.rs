//! A cache of flow fields, shared by every unit that is going to about the same place.

use pockstep::State;

use super::flow::{self, Edge, Reading};
use super::{ASKING_STRIDES, Pathfinder, Trip, Way};
use crate::STRIDE_TICKS;
use crate::place::Area;
use crate::terrain::{Room, touching};

/// Within this many cells, a unit first looks whether it can simply go straight.
const NEAR_CELLS: i32 = 8;
/// How far from a blocked goal a field looks for a place to start.
const SEED_CELLS: i32 = 6;
/// A field that nobody has read for this long can be given to another goal.
const IDLE_TICKS: u32 = (ASKING_STRIDES + 1) * STRIDE_TICKS;

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Stage {
    Empty,
    Wanted,
    Growing,
    Ready,
}

#[derive(Clone, Copy, State)]
struct Label {
    stage: Stage,
    size: u8,
    /// That of the terrain when its search began.
    revision: u16,
    target: Area,
    wanted_at: u32,
    read_at: u32,
}

/// Up to `FIELDS` flow fields over a map of `BLOCKS` blocks, at a quarter of a byte a cell each.
/// One grows at a time, by `NODES` cells a tick.
///
/// A change of terrain drops no field. One is searched again only when a unit finds it wrong.
#[derive(State)]
pub struct FlowFields<const BLOCKS: usize, const FIELDS: usize, const NODES: u32> {
    now: u32,
    labels: [Label; FIELDS],
    edge: Edge,
    ring: [[u32; 8]; BLOCKS],
    marks: [[[u8; 16]; BLOCKS]; FIELDS],
}

impl<const BLOCKS: usize, const FIELDS: usize, const NODES: u32> FlowFields<BLOCKS, FIELDS, NODES> {
    /// The way that a unit on `trip` would be sent now, without asking for a field: for debug views.
    pub fn peek(&self, room: Room<'_>, trip: &Trip) -> Way {
        let field = self.find(trip).filter(|&field| self.labels[field].stage != Stage::Wanted);
        match field {
            _ if is_plain(room, trip) => Way::Straight,
            Some(field) => match flow::read(self.marks[field].as_flattened(), room, trip) {
                Reading::Way(way) => way,
                Reading::Unknown => Way::Searching,
            },
            None => Way::Searching,
        }
    }

    /// Drops every field, and lends their memory, `16 * BLOCKS * FIELDS` bytes, for a job such as
    /// saving. What is written there lasts until the battle's next tick.
    pub fn lend(&mut self) -> &mut [u8] {
        self.labels.reset();
        self.marks.as_flattened_mut().as_flattened_mut()
    }

    /// The field whose goal is nearest to the trip's, if it is near enough for a unit so far away.
    fn find(&self, trip: &Trip) -> Option<usize> {
        let corner = trip.target.corner;
        let (mut best, mut most) = (None, trip.from.cell().steps_to(corner) / 4);
        for (field, label) in self.labels.iter().enumerate() {
            let apart = label.target.corner.steps_to(corner);
            if label.size == trip.size && apart <= most {
                if apart == 0 {
                    return Some(field);
                }
                (best, most) = (Some(field), apart - 1);
            }
        }
        best
    }

    fn request(&mut self, trip: &Trip) {
        let now = self.now;
        let spare = self.labels.iter_mut().filter(|label| label.stage != Stage::Growing);
        let oldest = spare.min_by_key(|label| label.read_at);
        if let Some(label) =
            oldest.filter(|it| it.stage == Stage::Empty || now - it.read_at > IDLE_TICKS)
        {
            let (stage, size, target) = (Stage::Wanted, trip.size, trip.target);
            *label = Label { stage, size, revision: 0, target, wanted_at: now, read_at: now };
        }
    }

    fn start_next(&mut self, room: Room<'_>) {
        let now = self.now;
        let is_wanted =
            |label: &Label| label.stage == Stage::Wanted && now - label.read_at <= IDLE_TICKS;
        let wanted = self.labels.iter_mut().enumerate().filter(|(_, label)| is_wanted(label));
        let Some((field, label)) = wanted.min_by_key(|(_, label)| label.wanted_at) else { return };
        (label.stage, label.revision) = (Stage::Growing, room.revision);
        let seeds = room.beside(touching(label.target, label.size), label.size, SEED_CELLS);
        let (ring, marks) = (self.ring.as_flattened_mut(), self.marks[field].as_flattened_mut());
        self.edge.start(ring, marks, seeds.map(|cell| room.index(cell)));
    }
}

/// Whether the trip needs no field. A body that something was built on has its own way out.
fn is_plain(room: Room<'_>, trip: &Trip) -> bool {
    let is_near = trip.from.cell().steps_to(trip.goal.cell()) <= NEAR_CELLS;
    !room.fits(trip.from.anchor(trip.size), trip.size)
        || is_near && room.is_clear(trip.from, trip.goal, trip.size, trip.target)
}

impl<const BLOCKS: usize, const FIELDS: usize, const NODES: u32> Pathfinder
    for FlowFields<BLOCKS, FIELDS, NODES>
{
    fn advance(&mut self, room: Room<'_>) {
        self.now += 1;
        let Some(field) = self.labels.iter().position(|label| label.stage == Stage::Growing) else {
            return self.start_next(room);
        };
        let (ring, marks) = (self.ring.as_flattened_mut(), self.marks[field].as_flattened_mut());
        self.edge.spread(ring, marks, &room, self.labels[field].size, NODES);
        if self.edge.is_empty() {
            self.labels[field].stage = Stage::Ready;
        }
    }

    fn way(&mut self, room: Room<'_>, trip: &Trip) -> Way {
        if is_plain(room, trip) {
            return Way::Straight;
        }
        let Some(field) = self.find(trip) else {
            self.request(trip);
            return Way::Searching;
        };
        let label = &mut self.labels[field];
        label.read_at = self.now;
        if label.stage == Stage::Wanted {
            return Way::Searching;
        }
        match flow::read(self.marks[field].as_flattened(), room, trip) {
            Reading::Way(way) => way,
            Reading::Unknown if label.stage == Stage::Growing => Way::Searching,
            Reading::Unknown if label.revision != room.revision => {
                (label.stage, label.wanted_at) = (Stage::Wanted, self.now);
                Way::Searching
            }
            // A neighbouring goal may be walled off where this one is not.
            Reading::Unknown if label.target.corner != trip.target.corner => {
                self.request(trip);
                Way::Searching
            }
            Reading::Unknown => Way::Straight,
        }
    }
}
