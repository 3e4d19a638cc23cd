//! What can be crossed in one room, and how a box moves over it.

use pockstep::collision::{Block, Terrain};
use pockstep::heapless::Vec;
use pockstep::path::{self, ClearanceMap};
use pockstep::prelude::*;

use crate::grid::{CELL_PX, Facing, Span};
use crate::tables::{Gait, Ground, Map};

/// The most cells in a room.
pub const MAX_CELLS: usize = 1024;

/// What one cell is like: a bit for each gait that it stops, and some more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State)]
pub struct Cell(u8);

impl Cell {
    /// Stops nothing.
    pub const FLOOR: Self = Self(0);
    /// Stops walkers.
    pub const WATER: Self = Self(1);
    /// Stops all but fliers and shots.
    pub const PIT: Self = Self(3);
    /// Stops everything.
    pub const WALL: Self = Self(7);
    const SLOW: Self = Self(8);
    const COUNTER: Self = Self(16 | Self::PIT.0);

    /// What the tiles of `map` make of `cell`. Outside it there are walls.
    pub fn of(map: &Level<Map>, cell: Point) -> Self {
        let whole = Span { corner: Point::zero(), size: map.size_cells() };
        if !whole.contains(cell) || map.block(cell) == Block::Solid {
            return Self::WALL;
        }
        match map.tile(&map.tiles, cell * CELL_PX).map(|tile| tile.ground) {
            None | Some(Ground::Floor) => Self::FLOOR,
            Some(Ground::Slow) => Self::SLOW,
            Some(Ground::Water) => Self::WATER,
            Some(Ground::Pit) => Self::PIT,
            Some(Ground::Counter) => Self::COUNTER,
        }
    }

    /// This with `other` standing on it.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether `gait` crosses it.
    #[inline(always)]
    pub const fn allows(self, gait: Gait) -> bool {
        self.0 >> gait as u8 & 1 == 0
    }

    /// Whether it slows the hero.
    pub const fn is_slow(self) -> bool {
        self.0 & Self::SLOW.0 != 0
    }

    /// Whether the hero can talk across it.
    pub const fn is_counter(self) -> bool {
        self.0 & Self::COUNTER.0 == Self::COUNTER.0
    }

    fn ground(self) -> path::Ground {
        const AIR: path::Ground = path::Ground::WALL.allow(path::Gait::Fly);
        match self.0 & Self::WALL.0 {
            0 => path::Ground::OPEN,
            1 => AIR.allow(path::Gait::Swim),
            3 => AIR,
            _ => path::Ground::WALL,
        }
    }
}

/// The cells of one room, by their places in the map. Outside it there are walls.
///
/// So that no tick is long, it can be filled in steps: [`lay`](Self::lay) until that is done, then
/// [`cover`](Self::cover) for what stands on it, and then [`measure`](Self::measure).
#[derive(State)]
pub struct Floor {
    span: Span,
    cells: Vec<Cell, MAX_CELLS>,
    unmeasured_rows: u16,
    pub(crate) clearance: ClearanceMap<MAX_CELLS>,
}

impl Floor {
    /// Becomes the cells `span` in one go, with `cell_at` saying what each is.
    pub fn fill(&mut self, span: Span, mut cell_at: impl FnMut(Point) -> Cell) {
        self.reset_to(span);
        (0..span.size.y).for_each(|row| _ = self.lay(row, &mut cell_at));
        while self.measure() {}
    }

    /// Drops what it held, and becomes the cells `span`. More than 1,024 become none.
    pub fn reset_to(&mut self, span: Span) {
        self.reset();
        if self.clearance.reset_to(span.size.x as u16, span.size.y as u16).is_ok() {
            (self.span, self.unmeasured_rows) = (span, span.size.y as u16);
        }
    }

    /// Asks `cell_at` for the next row, and tells whether there are more.
    pub fn lay(&mut self, row: i32, mut cell_at: impl FnMut(Point) -> Cell) -> bool {
        let Span { corner, size } = self.span;
        if row < size.y {
            (0..size.x).for_each(|x| _ = self.cells.push(cell_at(corner + Point::new(x, row))));
        }
        row + 1 < size.y
    }

    /// Changes a cell before the floor is measured, which is quicker than [`set`](Self::set).
    pub fn cover(&mut self, cell: Point, what: Cell) {
        if let Some(old) = self.index(cell).and_then(|index| self.cells.get_mut(index)) {
            *old = what;
        }
    }

    /// Readies one more row for finding routes, and tells whether there are more.
    pub fn measure(&mut self) -> bool {
        let Some(row) = self.unmeasured_rows.checked_sub(1) else { return false };
        let cells = self.cells.get(usize::from(row) * self.span.size.x as usize..).unwrap_or(&[]);
        let ground = |cell: Point| cells.get(cell.x as usize).unwrap_or(&Cell::WALL).ground();
        self.clearance.fill_row(row, ground);
        self.unmeasured_rows = row;
        row > 0
    }

    /// Changes a cell.
    pub fn set(&mut self, cell: Point, what: Cell) {
        self.cover(cell, what);
        self.clearance.set(cell - self.span.corner, what.ground());
    }

    /// Its cells.
    #[inline(always)]
    pub fn span(&self) -> Span {
        self.span
    }

    /// What is at `cell`.
    #[inline]
    pub fn cell(&self, cell: Point) -> Cell {
        self.index(cell).and_then(|index| self.cells.get(index)).copied().unwrap_or(Cell::WALL)
    }

    /// Whether `gait` crosses `cell`.
    #[inline]
    pub fn is_open(&self, cell: Point, gait: Gait) -> bool {
        self.cell(cell).allows(gait)
    }

    /// Moves the box that reaches `half_px` each way from `at`, across and then down, by less than
    /// a cell. It tells whether the box bumped. A box can always leave a cell that it is in.
    pub fn slide(&self, at: &mut Vec2, half_px: i32, by: Vec2, gait: Gait) -> bool {
        let (x, bumped_x) =
            along(at.x, by.x, at.y, half_px, |x, y| self.is_open(Point::new(x, y), gait));
        let (y, bumped_y) =
            along(at.y, by.y, x, half_px, |y, x| self.is_open(Point::new(x, y), gait));
        *at = Vec2::new(x, y);
        bumped_x || bumped_y
    }

    /// For a walker that has bumped going `way`: the pixel aside that leads round the corner, if
    /// it is within `slack_px` of passing.
    pub fn way_round(&self, at: Vec2, half_px: i32, way: Facing, slack_px: i32) -> Option<Vec2> {
        let ahead = (at + way.px(half_px + 1)).floor();
        let aside = if way.is_across() { Point::new(0, 1) } else { Point::new(1, 0) };
        let is_open = |offset: i32| {
            let Point { x, y } = ahead + aside * offset;
            self.is_open(Point::new(x >> 4, y >> 4), Gait::Walk)
        };
        let fits = |shift: i32| is_open(shift - half_px) && is_open(shift + half_px - 1);
        match (is_open(-half_px), is_open(half_px - 1)) {
            (true, false) if fits(-slack_px) => Some((-aside).into()),
            (false, true) if fits(slack_px) => Some(aside.into()),
            _ => None,
        }
    }

    #[inline(always)]
    fn index(&self, cell: Point) -> Option<usize> {
        let Span { corner, size } = self.span;
        self.span
            .contains(cell)
            .then(|| ((cell.y - corner.y) * size.x + cell.x - corner.x) as usize)
    }
}

/// Moves along one axis, and looks at cells only when the leading edge enters new ones.
#[inline(always)]
fn along(
    from: Fx,
    by: Fx,
    across: Fx,
    half_px: i32,
    is_open: impl Fn(i32, i32) -> bool,
) -> (Fx, bool) {
    let (to, is_onward) = (from + by, by.to_bits() > 0);
    let edge_px = if is_onward { half_px - 1 } else { -half_px };
    let lane = (to.floor() + edge_px) >> 4;
    let mut sides = (across.floor() - half_px) >> 4..((across.floor() + half_px - 1) >> 4) + 1;
    if lane == (from.floor() + edge_px) >> 4 || sides.all(|side| is_open(lane, side)) {
        (to, false)
    } else if is_onward {
        // As far as it can go, so that the least push bumps again.
        (Fx::int(lane * CELL_PX - edge_px) - Fx::from_bits(1), true)
    } else {
        (Fx::int((lane + 1) * CELL_PX - edge_px), true)
    }
}
