//! Cells, rooms and the four ways.

use pockstep::prelude::*;

/// The side of a cell.
pub const CELL_PX: i32 = 16;
/// The cells of a room: the screen, less the status bar.
pub const ROOM_CELLS: Point = Point::new(15, 9);

/// The cell that `at` is in.
#[inline(always)]
pub fn cell_of(at: Vec2) -> Point {
    Point::new(at.x.floor() >> 4, at.y.floor() >> 4)
}

/// The middle of `cell`.
#[inline(always)]
pub fn centre_of(cell: Point) -> Vec2 {
    Vec2::px(cell.x * CELL_PX + CELL_PX / 2, cell.y * CELL_PX + CELL_PX / 2)
}

/// Whether two places are less than `reach_px` apart, both across and down.
#[inline(always)]
pub(crate) fn is_near(one: Vec2, other: Vec2, reach_px: i32) -> bool {
    let within = |apart: Fx| apart.to_bits().abs() < reach_px << 16;
    within(one.x - other.x) && within(one.y - other.y)
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State)]
pub struct Span {
    /// Its top left cell.
    pub corner: Point,
    /// Its cells across and down.
    pub size: Point,
}

impl Span {
    /// The cells that `area` touches. A point touches one.
    pub fn touching(area: Rect) -> Self {
        let corner = cell_of(area.min);
        let last = cell_of(area.max - Vec2::px(1, 1)).component_max(corner);
        Self { corner, size: last - corner + Point::new(1, 1) }
    }

    /// Whether `cell` is one of them.
    #[inline(always)]
    pub fn contains(&self, cell: Point) -> bool {
        ((cell.x - self.corner.x) as u32) < self.size.x as u32
            && ((cell.y - self.corner.y) as u32) < self.size.y as u32
    }

    /// Whether the two have a cell in common.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.corner.x < other.corner.x + other.size.x
            && other.corner.x < self.corner.x + self.size.x
            && self.corner.y < other.corner.y + other.size.y
            && other.corner.y < self.corner.y + self.size.y
    }

    /// Each cell, row by row.
    pub fn iter(self) -> impl Iterator<Item = Point> {
        (0..self.size.y)
            .flat_map(move |y| (0..self.size.x).map(move |x| self.corner + Point::new(x, y)))
    }

    /// The place in the middle of them.
    #[inline(always)]
    pub fn centre(&self) -> Vec2 {
        let along = |corner: i32, size: i32| corner * CELL_PX + size * (CELL_PX / 2);
        Vec2::px(along(self.corner.x, self.size.x), along(self.corner.y, self.size.y))
    }
}

/// One of the four ways, in the order of a sheet's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State, Table)]
#[repr(u8)]
#[allow(missing_docs, reason = "each is named after its way")]
pub enum Facing {
    Down,
    Up,
    Right,
    Left,
}

impl Facing {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Down, Self::Up, Self::Right, Self::Left];

    /// The one nearest to `way`.
    pub fn of(way: Vec2) -> Self {
        match (way.x.abs() > way.y.abs(), way.x < Fx::ZERO, way.y < Fx::ZERO) {
            (true, true, _) => Self::Left,
            (true, false, _) => Self::Right,
            (false, _, true) => Self::Up,
            (false, _, false) => Self::Down,
        }
    }

    /// Like [`of`](Self::of), but it does not turn for a way that is about diagonal.
    pub fn turned_to(self, way: Vec2) -> Self {
        let (ahead, aside) = match self {
            Self::Down => (way.y, way.x),
            Self::Up => (-way.y, way.x),
            Self::Right => (way.x, way.y),
            Self::Left => (-way.x, way.y),
        };
        if ahead + (ahead >> 1) >= aside.abs() { self } else { Self::of(way) }
    }

    /// From a cell to the next one this way.
    #[inline]
    pub const fn step(self) -> Point {
        match self {
            Self::Down => Point::new(0, 1),
            Self::Up => Point::new(0, -1),
            Self::Right => Point::new(1, 0),
            Self::Left => Point::new(-1, 0),
        }
    }

    /// So many pixels this way.
    #[inline]
    pub fn px(self, distance: i32) -> Vec2 {
        (self.step() * distance).into()
    }

    /// The same, as an angle.
    pub const fn angle(self) -> Angle {
        [Angle::DOWN, Angle::UP, Angle::RIGHT, Angle::LEFT][self as usize]
    }

    /// The button that walks this way.
    pub const fn button(self) -> Buttons {
        [Buttons::DOWN, Buttons::UP, Buttons::RIGHT, Buttons::LEFT][self as usize]
    }

    /// Whether it is left or right.
    pub const fn is_across(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}
