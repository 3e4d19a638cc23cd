//! The quadtree that the kit's grid is measured against.

use pockstep::prelude::*;
use pockstep_strategy::{CELL_PX, Seen, Sight, Spot};

/// A node with more units than this is cut in four.
const LEAF_UNITS: usize = 16;
/// As the grid does, a query looks this much further for large things that reach into its box.
const MARGIN_PX: i32 = 24;

pub(super) enum Quadtree {
    /// The slots of its units.
    Leaf(Vec<u16>),
    /// Left and right above the point, then left and right below.
    Fork(Point, Box<[Self; 4]>),
}

impl Quadtree {
    pub(super) fn of(sight: &Sight) -> Self {
        let place = |slot| Some((slot, sight.in_slot(slot)?.at().point()));
        let half = sight.side() * CELL_PX / 2;
        Self::build((0..sight.slots()).filter_map(place).collect(), Point::new_equal(half), half)
    }

    fn build(units: Vec<(u16, Point)>, middle: Point, half: i32) -> Self {
        if units.len() <= LEAF_UNITS || half < 4 {
            return Self::Leaf(units.iter().map(|unit| unit.0).collect());
        }
        let quarters = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| {
            let is_in = |at: Point| (at.x >= middle.x) == (x > 0) && (at.y >= middle.y) == (y > 0);
            let units = units.iter().copied().filter(|unit| is_in(unit.1)).collect();
            Self::build(units, middle + Point::new(x, y) * (half / 2), half / 2)
        });
        Self::Fork(middle, Box::new(quarters))
    }

    /// What [`Sight::within`] does.
    pub(super) fn within(
        &self,
        sight: &Sight,
        at: Spot,
        half: Point,
        visit: &mut impl FnMut(Seen),
    ) {
        match self {
            Self::Leaf(slots) => {
                let reaches_in = |unit: &Seen| {
                    let way = (unit.at().point() - at.point()).abs() - half;
                    way.x.max(way.y) <= i32::from(unit.stats().radius_px)
                };
                slots
                    .iter()
                    .filter_map(|&slot| sight.in_slot(slot))
                    .filter(reaches_in)
                    .for_each(visit);
            }
            Self::Fork(middle, quarters) => {
                let reach = half + Point::new_equal(MARGIN_PX);
                let (low, high) = (at.point() - reach, at.point() + reach);
                for y in usize::from(low.y >= middle.y)..=usize::from(high.y >= middle.y) {
                    for x in usize::from(low.x >= middle.x)..=usize::from(high.x >= middle.x) {
                        quarters[2 * y + x].within(sight, at, half, visit);
                    }
                }
            }
        }
    }
}
