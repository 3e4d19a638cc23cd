//! A*, in slices.

use embedded_graphics::geometry::Point;
use heapless::Vec;

use super::clearance::{ClearanceMap, Walker, index};
use super::frontier::{Candidate, Frontier};
use crate::State;

/// The costs of steps. 99 / 70 is within 0.006% of the square root of two.
const STRAIGHT: u32 = 70;
const DIAGONAL: u32 = 99;
/// Round the compass, so that a diagonal lies between its two sides.
const STEPS: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
/// Clearing or looking over this many cells counts as one node.
const CELLS_A_NODE: usize = 32;

/// How a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It needs more nodes.
    Searching,
    /// There is a route, and none is shorter.
    Found,
    /// The walker cannot get there, or does not fit at one end. So too before the first start.
    NoPath,
}

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Phase {
    Unstarted,
    Starting,
    Clearing,
    Expanding,
    /// Looking for the open cells that the frontier forgot, from this one on.
    Recalling(Point),
    Found,
    NoPath,
}

/// A cell's least known cost from the goal, the step that reached it, and whether that is final.
#[derive(Clone, Copy, PartialEq, Eq, State)]
struct Mark(u32);

impl Mark {
    const CLOSED: u32 = 8;
    const UNSEEN: Self = Self(!Self::CLOSED);

    fn open(cost: u32, step: usize) -> Self {
        Self(cost << 4 | step as u32)
    }

    fn cost(self) -> u32 {
        self.0 >> 4
    }

    fn step(self) -> Point {
        step(self.0 as usize)
    }

    fn is_closed(self) -> bool {
        self.0 & Self::CLOSED != 0
    }
}

fn step(number: usize) -> Point {
    let (x, y) = STEPS[number % STEPS.len()];
    Point::new(x.into(), y.into())
}

/// One search of a [`ClearanceMap`], which can stop at any node and go on next tick.
///
/// It takes 4 bytes a cell, and 8 for each of the `OPEN` cells that it keeps in order. Any `OPEN`
/// from 1 up finds a shortest route; with too few, it spends nodes on looking for the others.
#[derive(State)]
pub struct Search<const CELLS: usize, const OPEN: usize = 64> {
    phase: Phase,
    from: Point,
    to: Point,
    walker: Walker,
    width: u16,
    revision: u32,
    marks: Vec<Mark, CELLS>,
    frontier: Frontier<OPEN>,
}

impl<const CELLS: usize, const OPEN: usize> Search<CELLS, OPEN> {
    /// Drops the last search, and sets up one for `walker`. It does no work yet.
    pub fn start(&mut self, from: Point, to: Point, walker: Walker) {
        const { assert!(OPEN > 0, "a search needs room for at least one open cell") };
        (self.phase, self.from, self.to, self.walker) = (Phase::Starting, from, to, walker);
        self.marks.clear();
    }

    /// Works on at most `nodes` nodes. If `map` has changed since the last call, the search starts
    /// again, even one that had finished.
    pub fn advance(&mut self, map: &ClearanceMap<CELLS>, nodes: u32) -> Progress {
        let is_stale = self.phase != Phase::Unstarted && self.revision != map.revision();
        if self.phase == Phase::Starting || is_stale {
            let ends_fit = map.fits(self.from, self.walker) && map.fits(self.to, self.walker);
            self.phase = if ends_fit { Phase::Clearing } else { Phase::NoPath };
            (self.width, self.revision) = (map.width(), map.revision());
            self.marks.clear();
            self.frontier.reset();
        }
        for _ in 0..nodes {
            self.phase = match self.phase {
                Phase::Clearing => self.clear(map),
                Phase::Expanding => self.expand(map),
                Phase::Recalling(cell) => self.recall(cell),
                _ => break,
            };
        }
        self.progress()
    }

    /// What [`advance`](Self::advance) last said, or `Searching` after a start.
    pub fn progress(&self) -> Progress {
        match self.phase {
            Phase::Found => Progress::Found,
            Phase::Unstarted | Phase::NoPath => Progress::NoPath,
            _ => Progress::Searching,
        }
    }

    /// The next cell on a shortest way from `cell` to the goal. The search runs from the goal
    /// outwards, so this answers for the whole route and for many cells beside it. It is `None` at
    /// the goal, and where the search has not been.
    pub fn next_cell(&self, cell: Point) -> Option<Point> {
        let mark = self.mark(cell).filter(|mark| mark.is_closed() && cell != self.to)?;
        Some(cell - mark.step())
    }

    /// The cells after `cell`, up to and including the goal.
    pub fn route(&self, cell: Point) -> impl Iterator<Item = Point> {
        core::iter::successors(self.next_cell(cell), |cell| self.next_cell(*cell))
    }

    #[inline]
    fn mark(&self, cell: Point) -> Option<Mark> {
        self.marks.get(index(cell, self.width)?).copied()
    }

    fn set_mark(&mut self, cell: Point, mark: Mark) {
        if let Some(old) = index(cell, self.width).and_then(|index| self.marks.get_mut(index)) {
            *old = mark;
        }
    }

    fn open(&mut self, cell: Point, mark: Mark) {
        self.set_mark(cell, mark);
        let (across, down) = (cell.x.abs_diff(self.from.x), cell.y.abs_diff(self.from.y));
        let to_go = across.max(down) * STRAIGHT + across.min(down) * (DIAGONAL - STRAIGHT);
        self.frontier.push(Candidate::new(cell, mark.cost(), to_go));
    }

    fn clear(&mut self, map: &ClearanceMap<CELLS>) -> Phase {
        let count = usize::from(map.width()) * usize::from(map.height());
        let cleared = count.min(self.marks.len() + CELLS_A_NODE);
        if self.marks.resize(cleared, Mark::UNSEEN).is_err() {
            return Phase::NoPath;
        }
        if cleared < count {
            return Phase::Clearing;
        }
        self.open(self.to, Mark::open(0, 0));
        Phase::Expanding
    }

    fn expand(&mut self, map: &ClearanceMap<CELLS>) -> Phase {
        let Some(cell) = self.frontier.pop().map(Candidate::cell) else {
            let has_forgotten = self.frontier.has_forgotten();
            self.frontier.reset();
            return if has_forgotten { Phase::Recalling(Point::zero()) } else { Phase::NoPath };
        };
        // A cell that was reached twice is in the frontier twice.
        let Some(mark) = self.mark(cell).filter(|mark| !mark.is_closed()) else {
            return Phase::Expanding;
        };
        self.set_mark(cell, Mark(mark.0 | Mark::CLOSED));
        if cell == self.from {
            return Phase::Found;
        }
        let fits: [bool; 8] = core::array::from_fn(|way| map.fits(cell + step(way), self.walker));
        for way in 0..STEPS.len() {
            let is_diagonal = way % 2 == 1;
            if !fits[way] || is_diagonal && !(fits[way - 1] && fits[(way + 1) % 8]) {
                continue;
            }
            let cost = mark.cost() + if is_diagonal { DIAGONAL } else { STRAIGHT };
            if self.mark(cell + step(way)).is_some_and(|other| cost < other.cost()) {
                self.open(cell + step(way), Mark::open(cost, way));
            }
        }
        Phase::Expanding
    }

    fn recall(&mut self, mut cell: Point) -> Phase {
        for _ in 0..CELLS_A_NODE {
            let Some(mark) = self.mark(cell) else { return Phase::Expanding };
            if mark != Mark::UNSEEN && !mark.is_closed() {
                self.open(cell, mark);
            }
            cell.x += 1;
            if cell.x == i32::from(self.width) {
                cell = Point::new(0, cell.y + 1);
            }
        }
        Phase::Recalling(cell)
    }
}
