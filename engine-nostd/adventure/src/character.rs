//! Someone who walks: their box, their route and their sheet.

use pockstep::heapless::Vec;
use pockstep::path::{self, Progress, Search, Walker};
use pockstep::prelude::*;
use pockstep::video::SpriteMut;

use crate::floor::{Floor, MAX_CELLS};
use crate::grid::{CELL_PX, Facing, cell_of, centre_of};
use crate::tables::Gait;

/// How much searching a tick does, for all characters together.
const NODES_A_TICK: u32 = 6;
/// How far ahead a character knows its route. It asks again when it has walked that.
const MAX_STEPS: usize = 16;
const DIAGONAL: Fx = Fx::ratio(707, 1000);

/// How a walk stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Walk {
    /// There is nowhere to go.
    Done,
    /// It waits for the [`Router`], and follows any older route meanwhile.
    Asking,
    /// It is on its way.
    Going,
    /// There is no way there.
    Lost,
}

/// A box on a [`Floor`] that faces a way, and can follow a route.
#[derive(Clone, Debug, State)]
pub struct Character {
    /// The middle of its box.
    pub at: Vec2,
    /// The way that it faces.
    pub facing: Facing,
    /// The side of the gap that it needs, in cells. 0 counts as 1.
    pub size: u8,
    /// What it can cross.
    pub gait: Gait,
    /// For how many ticks it has been moving.
    pub stride: u8,
    walk: Walk,
    goal: Point,
    /// The next is the last.
    steps: Vec<[i16; 2], MAX_STEPS>,
}

impl Character {
    /// One of a single cell, on foot.
    pub fn new(at: Vec2, facing: Facing) -> Self {
        Self { at, facing, ..Self::BLANK }
    }

    /// How far its box reaches each way.
    #[inline]
    pub fn half_px(&self) -> i32 {
        if self.size > 1 { i32::from(self.size) * CELL_PX / 2 - 2 } else { 5 }
    }

    /// The top left of the cells that it is on.
    pub fn cell(&self) -> Point {
        cell_of(self.at - self.spread())
    }

    /// Walks by `by`, facing that way, and tells whether it bumped.
    pub fn step(&mut self, floor: &Floor, by: Vec2) -> bool {
        self.facing = self.facing.turned_to(by);
        self.stride = self.stride.wrapping_add(1);
        self.shove(floor, by)
    }

    /// Is moved by `by` without walking, and tells whether it bumped.
    pub fn shove(&mut self, floor: &Floor, by: Vec2) -> bool {
        let half_px = self.half_px();
        floor.slide(&mut self.at, half_px, by, self.gait)
    }

    /// Sets out for `cell`, unless that is its goal already.
    pub fn go_to(&mut self, cell: Point) {
        if self.goal != cell || self.walk == Walk::Done {
            (self.goal, self.walk) = (cell, Walk::Asking);
        }
    }

    /// Forgets its route, and stands.
    pub fn halt(&mut self) {
        (self.walk, self.stride) = (Walk::Done, 0);
        self.steps.clear();
    }

    /// Asks for its route again, as it must when it has been knocked off it.
    pub fn reroute(&mut self) {
        if self.walk != Walk::Done {
            self.walk = Walk::Asking;
            self.steps.clear();
        }
    }

    /// How its walk stands.
    pub fn walk(&self) -> Walk {
        self.walk
    }

    /// Goes `speed` pixels along its route.
    pub fn follow(&mut self, floor: &Floor, speed: Fx) -> Walk {
        let Some(&[x, y]) = self.steps.last() else {
            if self.walk == Walk::Going {
                self.walk = if self.cell() == self.goal { Walk::Done } else { Walk::Asking };
            }
            self.stride = 0;
            return self.walk;
        };
        let (next, before) = (self.middle_at(Point::new(x.into(), y.into())), self.at);
        self.step(floor, toward(self.at, next, speed));
        if self.at == next {
            self.steps.pop();
        } else if self.at == before && speed > Fx::ZERO {
            self.steps.clear();
        }
        self.walk
    }

    /// Goes `speed` pixels straight toward its goal, through whatever is in the way.
    pub fn barge(&mut self, speed: Fx) {
        let by = toward(self.at, self.middle_at(self.goal), speed);
        (self.at, self.facing) = (self.at + by, self.facing.turned_to(by));
        self.stride = self.stride.wrapping_add(1);
        if by == Vec2::ZERO {
            self.halt();
        }
    }

    /// What a search knows it as.
    pub fn walker(&self) -> Walker {
        let gait = [path::Gait::Walk, path::Gait::Swim, path::Gait::Fly][self.gait as usize];
        Walker { size: self.size, gait }
    }

    fn middle_at(&self, cell: Point) -> Vec2 {
        centre_of(cell) + self.spread()
    }

    /// From the middle of its top left cell to its own.
    fn spread(&self) -> Vec2 {
        let spread_px = i32::from(self.size.saturating_sub(1)) * CELL_PX / 2;
        Vec2::px(spread_px, spread_px)
    }
}

/// A step of `speed` in one of eight directions, which stops at `to`.
pub(crate) fn toward(from: Vec2, to: Vec2, speed: Fx) -> Vec2 {
    let speed = if from.x != to.x && from.y != to.y { speed * DIAGONAL } else { speed };
    (to - from).clamp(Vec2::new(-speed, -speed), Vec2::new(speed, speed))
}

/// Finds the routes that characters ask for, one at a time and a few nodes a tick.
#[derive(State)]
pub struct Router {
    search: Search<MAX_CELLS, 32>,
    /// Whose turn it is, or was last.
    turn: u8,
    /// The ends of the search that is under way.
    ends: Option<(Point, Point)>,
}

impl Router {
    /// Drops the search. Call it when the order of the characters changes.
    pub fn cancel(&mut self) {
        self.ends = None;
    }

    /// Works for one tick. `characters` must come in the same order every time.
    pub fn advance<'a>(
        &mut self,
        floor: &Floor,
        characters: impl Iterator<Item = &'a mut Character>,
    ) {
        let first = self.turn + u8::from(self.ends.is_none());
        let mut asking = (0..).zip(characters).filter(|(_, it)| it.walk == Walk::Asking);
        let Some(mut next) = asking.next() else { return self.cancel() };
        if next.0 < first {
            next = asking.find(|(turn, _)| *turn >= first).unwrap_or(next);
        }
        let ((turn, character), corner) = (next, floor.span().corner);
        let (from, to) = self.ends.filter(|_| turn == self.turn).unwrap_or_else(|| {
            let (from, to) = (character.cell() - corner, character.goal - corner);
            self.search.start(from, to, character.walker());
            (from, to)
        });
        (self.turn, self.ends) = (turn, Some((from, to)));

        let walk = match self.search.advance(&floor.clearance, NODES_A_TICK) {
            Progress::Searching => return,
            Progress::Found => Walk::Going,
            Progress::NoPath => Walk::Lost,
        };
        self.cancel();
        character.steps.clear();
        if walk == Walk::Going {
            // It may have walked on since it asked.
            let now = character.cell() - corner;
            let start = if now == to || self.search.next_cell(now).is_some() { now } else { from };
            let cells = self.search.route(start).chain((start == to).then_some(to));
            let steps = cells.map(|cell| [(cell + corner).x as i16, (cell + corner).y as i16]);
            character.steps.extend(steps.take(MAX_STEPS));
            character.steps.reverse();
        }
        if character.goal == to + corner {
            character.walk = walk;
        }
    }
}

/// A sheet with a row for each way that it can face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Sheet {
    sprite: SpriteId,
    views: u8,
    row_frames: u8,
}

impl Sheet {
    /// `sprite`, whose rows are the first `views` of down, up, right and left. Without a row for
    /// the left, that for the right is mirrored.
    pub fn new(content: &Pack, sprite: SpriteId, views: u8) -> Self {
        let views = views.clamp(1, 4);
        Self {
            sprite,
            views,
            row_frames: (content.frames(sprite) / u16::from(views)).clamp(1, 255) as u8,
        }
    }

    /// The frame of a row that loops, `steps` frames after its start.
    #[inline]
    pub fn looped(self, steps: u8) -> u8 {
        match self.row_frames {
            frames @ (0 | 1 | 2 | 4 | 8) => steps & frames.wrapping_sub(1),
            frames => steps % frames,
        }
    }

    /// The frame of a row that plays once in `ticks`, at `age`.
    pub fn once(self, age: u8, ticks: u8) -> u8 {
        let frame = u16::from(age) * u16::from(self.row_frames) / u16::from(ticks.max(1));
        frame.min(u16::from(self.row_frames.saturating_sub(1))) as u8
    }

    /// Draws frame `column` of the row for `facing`.
    #[inline]
    pub fn draw<'f, 'a>(
        self,
        frame: &'f mut Frame<'a>,
        at: Point,
        facing: Facing,
        column: u8,
    ) -> SpriteMut<'f, 'a> {
        let row = match (self.views, facing) {
            (3, Facing::Left) => Facing::Right as u16,
            (views, _) if views > facing as u8 => facing as u16,
            _ => 0,
        };
        let index = row * u16::from(self.row_frames) + u16::from(column);
        frame.sprite(self.sprite, at).frame(index).flip_x(self.views == 3 && facing == Facing::Left)
    }
}
