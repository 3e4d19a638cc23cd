//! Views of a battle's workings, for spectators and for debugging.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::video::Mosaic;

use super::{Scene, View};
use crate::path::{Trip, Way};
use crate::place::{Area, CELL_PX, Cell, Offset, Spot};
use crate::player::Teams;
use crate::sight::Sight;

/// The most units in a bucket that the sheet has a number for.
const MAX_COUNT: u16 = 9;
pub(super) const BUCKET_PIECES: u16 = 4 + MAX_COUNT;
const ROUTES: usize = 3;
/// The marks of a route, besides its goal.
const STEPS: usize = 7;

impl View {
    /// Shows the buckets of the spatial index, and how many units each holds, in place of the fog.
    /// Call it after [`draw`](Self::draw). It counts the units that fog hides too.
    pub fn draw_index(&self, frame: &mut Frame, scene: &Scene) {
        let Some(theme) = frame.content().try_table(self.theme) else { return };
        frame.camera(scene.camera);
        frame.mosaic(Layer::Near, theme.buckets, &Buckets(&scene.sight, frame.now()));
    }

    /// Marks the next steps and the goals of up to three groups on the screen whose orders the
    /// scene's player knows, with eight sprites each. `way` asks the pathfinder, as
    /// [`FlowFields::peek`](crate::path::FlowFields::peek) does.
    pub fn draw_paths(&self, frame: &mut Frame, scene: &Scene, way: &dyn Fn(&Trip) -> Way) {
        let Some(theme) = frame.content().try_table(self.theme) else { return };
        frame.camera(scene.camera);
        let mut goals = Vec::<Spot, ROUTES>::new();
        scene.sight.within(scene.centre(), Point::new(WIDTH / 2, HEIGHT / 2), |seen| {
            let (unit, size) = (seen.unit, seen.stats().size);
            let (mut from, goal) = (unit.at, unit.goal);
            let is_new = || goals.iter().all(|other| other.distance(goal) > 2 * CELL_PX);
            if !(seen.is_open && unit.is_going && is_new() && goals.push(goal).is_ok()) {
                return;
            }
            for _ in 0..STEPS {
                let trip = Trip { from, size, goal, target: Area::around(goal, size) };
                let next = match if unit.flies() { Way::Straight } else { way(&trip) } {
                    _ if from.distance(goal) <= CELL_PX => break,
                    Way::Searching => break,
                    Way::Straight => goal,
                    Way::Via(next) => next,
                };
                from = from.toward(next, CELL_PX);
                frame.sprite(theme.route, from.point()).palette(theme.colours[unit.owner.index()]);
            }
            frame
                .sprite(theme.route, goal.point())
                .frame(1)
                .palette(theme.colours[unit.owner.index()]);
        });
    }
}

/// A bucket is 2x2 pieces. The first three of the sheet are its other quarters, and the rest are its
/// top left one with each count.
struct Buckets<'a>(&'a Sight<'a>, Ticks);

impl Buckets<'_> {
    fn piece(&self, x: i32, y: i32) -> u16 {
        match (x & 1 | (y & 1) << 1) as u16 {
            0 => {
                let (at, mut count) = (Cell::new(x, y).centre(), 0);
                self.0.index.around(at, Offset::ZERO, Teams::NONE, |_, _| count += 1);
                3 + MAX_COUNT.min(count)
            }
            quarter => quarter - 1,
        }
    }
}

impl Mosaic for Buckets<'_> {
    fn keys(&self, y: i32, keys: &mut [u32; 11]) {
        // The rows with counts are written afresh each tick.
        (y..).zip(keys).for_each(|(y, key)| *key = if y & 1 == 0 { self.1.0 } else { 0 });
    }

    fn row(&self, first: Point, pieces: &mut [u16; 16]) {
        (first.x..).zip(pieces).for_each(|(x, piece)| *piece = self.piece(x, first.y));
    }

    fn column(&self, first: Point, pieces: &mut [u16; 11]) {
        (first.y..).zip(pieces).for_each(|(y, piece)| *piece = self.piece(first.x, y));
    }
}
