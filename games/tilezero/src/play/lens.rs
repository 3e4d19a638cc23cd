//! Which part of the board shows, and how large.

use pockstep::prelude::*;
use tilezero_rules::{Board, Cell};

use crate::art;

/// The part of the screen that is the board.
pub(super) const WINDOW: Cells = Cells::new(3, 0, 20, 18);
/// How much of its top a lesson's words cover.
const LESSON_PX: i32 = 48;
/// How far from the window's edge the middle of the cell that matters stays: room for its bubble.
const MARGIN_PX: i32 = 28;
/// A mouse this near the edge scrolls the board.
const EDGE_PX: i32 = 8;

/// Its places are in the pixels of the near view, which has 16 to a cell.
#[derive(State)]
pub(crate) struct Lens {
    centre: Vec2,
    goal: Point,
    /// Whether this is the overview, at half the size.
    pub(crate) is_far: bool,
    covered_px: i32,
}

impl Lens {
    pub(super) fn start(&mut self, board: &Board, is_lesson: bool) {
        let (low, high) = extent(board);
        let (goal, covered_px) = ((low + high) / 2, if is_lesson { LESSON_PX } else { 0 });
        *self = Self { centre: goal.into(), goal, is_far: false, covered_px };
    }

    pub(super) fn update(&mut self) {
        self.centre = self.centre.lerp(self.goal.into(), Fx::ratio(3, 16));
    }

    /// Heads for the middle of the tiles, as far as it can while `cell` stays well in view.
    pub(super) fn look_at(&mut self, cell: Cell, board: &Board) {
        let ((low, high), at, reach) = (extent(board), middle(cell), self.reach());
        self.goal = ((low + high) / 2).component_max(at - reach).component_min(at + reach);
    }

    /// Scrolls if a mouse `at` is on the window's edge, and there are tiles beyond that.
    pub(super) fn push(&mut self, at: Point, board: &Board) {
        let Some(at) = self.within(at) else { return };
        let size = self.half_size() * 2;
        let way = |px: i32, size: i32| i32::from(px >= size - EDGE_PX) - i32::from(px < EDGE_PX);
        let way = Point::new(way(at.x, size.x), way(at.y, size.y));
        if way == Point::zero() {
            return;
        }
        let ((low, high), reach) = (extent(board), self.reach() - Point::new(8, 8));
        let least = (low + reach).component_min(self.goal);
        let most = (high - reach).component_max(self.goal);
        self.goal = (self.goal + way * 2).component_max(least).component_min(most);
    }

    /// The pixel of the board that is at the screen's corner.
    pub(super) fn corner(&self) -> Point {
        let (centre, shift) = (self.centre.round(), u32::from(self.is_far));
        Point::new(centre.x >> shift, centre.y >> shift) - self.top_left() - self.half_size()
    }

    /// Where the middle of `cell` is on the screen.
    pub(crate) fn place(&self, cell: Cell) -> Point {
        let (at, shift) = (middle(cell), u32::from(self.is_far));
        Point::new(at.x >> shift, at.y >> shift) - self.corner()
    }

    /// The cell that shows at a pixel of the screen.
    pub(super) fn cell_at(&self, at: Point) -> Option<Cell> {
        let (on_board, shift) = (at + self.corner(), 4 - u32::from(self.is_far));
        self.within(at).and(Cell::new(on_board.x >> shift, on_board.y >> shift))
    }

    /// The sheet of tiles of this size.
    pub(super) fn tiles(&self) -> SpriteId {
        if self.is_far { art::SMALL_TILE } else { art::TILE }
    }

    /// The sheet of cursors and rims of this size.
    pub(super) fn cursors(&self) -> SpriteId {
        if self.is_far { art::SMALL_CURSOR } else { art::CURSOR }
    }

    /// The nearest place to `at` where short words about the board stay inside the window.
    pub(super) fn keep_inside(&self, at: Point) -> Point {
        let (low, high) = (self.top_left(), WINDOW.corner() + WINDOW.size());
        at.component_max(low + Point::new(20, 0)).component_min(high - Point::new(20, 16))
    }

    pub(super) fn shows(&self, at: Point) -> bool {
        self.within(at).is_some()
    }

    /// Draws `points` in a bubble over `cell`, or under it if only there it shows and hides no tile.
    pub(super) fn draw_points(
        &self,
        frame: &mut Frame,
        board: &Board,
        cell: Cell,
        points: u8,
        ink: Ink,
    ) {
        let (at, lift_px) = (self.place(cell), if self.is_far { 14 } else { 20 });
        // A side that the window cuts off is worse than one with a tile.
        let drawback = |way: i32| {
            let has_tile =
                Cell::new(cell.x(), cell.y() + way).and_then(|it| board.get(it)).is_some();
            (!self.shows(at + Point::new(0, way * (lift_px + 7))), has_tile)
        };
        let is_under = drawback(1) < drawback(-1);
        let y = if is_under { at.y + lift_px - 2 } else { at.y - lift_px };
        let x = at.x.clamp(WINDOW.corner().x + 11, WINDOW.corner().x + WINDOW.size().x - 11);
        frame.sprite(art::BUBBLE, (x, y)).flip_y(is_under).behind(Layer::Near).order(1);
        let corner = (x, y - 7 + i32::from(is_under));
        frame.text(format_args!("+{points}"), corner).centred().ink(ink);
    }

    fn within(&self, at: Point) -> Option<Point> {
        let (at, size) = (at - self.top_left(), self.half_size() * 2);
        ((0..size.x).contains(&at.x) && (0..size.y).contains(&at.y)).then_some(at)
    }

    fn top_left(&self) -> Point {
        WINDOW.corner() + Point::new(0, self.covered_px)
    }

    fn half_size(&self) -> Point {
        Point::new(WINDOW.size().x / 2, (WINDOW.size().y - self.covered_px) / 2)
    }

    /// How far from the centre a cell can be, and be well in view.
    fn reach(&self) -> Point {
        self.half_size() * (1 + i32::from(self.is_far)) - Point::new(MARGIN_PX, MARGIN_PX)
    }
}

fn middle(cell: Cell) -> Point {
    Point::new(cell.x() * 16 + 8, cell.y() * 16 + 8)
}

/// The corners of the box round the middles of the tiles.
fn extent(board: &Board) -> (Point, Point) {
    let mut places = board.laid().iter().map(|placement| middle(placement.cell));
    let first = places.next().unwrap_or_default();
    places.fold((first, first), |(low, high), at| (low.component_min(at), high.component_max(at)))
}
