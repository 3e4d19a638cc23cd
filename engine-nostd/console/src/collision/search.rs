//! The broad phase's inner loops. They are hot, so they are not generic, and use no closures or
//! iterators: the GBA's ARM code would call those back in ROM.

use super::{Overlaps, Rect};
use crate::math::Fx;

/// How many bodies a [`Grid`] holds, so that a set of them is one word.
const GRID_BODIES: usize = 32;

/// The boxes of some bodies, and the kinds of each.
#[derive(Clone, Copy)]
pub(super) struct Bodies<'a> {
    pub boxes: &'a [Rect],
    pub kinds: &'a [u8],
}

impl<'a> Bodies<'a> {
    /// The box of the first body of any of `kinds` from `number` on, which is moved to it.
    #[inline(always)]
    fn seek(self, number: &mut usize, kinds: u8) -> Option<&'a Rect> {
        let count =
            if self.boxes.len() < self.kinds.len() { self.boxes.len() } else { self.kinds.len() };
        while *number < count {
            if self.kinds[*number] & kinds != 0 {
                return Some(&self.boxes[*number]);
            }
            *number += 1;
        }
        None
    }
}

/// The first body of any of `kinds`, from `number` on, that overlaps `area`.
#[crate::hot]
pub(super) fn next_in(
    bodies: &Bodies<'_>,
    mut number: usize,
    kinds: u8,
    area: &Rect,
) -> Option<usize> {
    let (bodies, area) = (*bodies, *area);
    while let Some(bounds) = bodies.seek(&mut number, kinds) {
        if bounds.overlaps(area) {
            return Some(number);
        }
        number += 1;
    }
    None
}

/// For each column or row, the set of bodies that reach into it. Bands are 16 pixels wide, and
/// repeat every 256.
struct Bands([u32; 16]);

impl Bands {
    #[inline(always)]
    fn join(&mut self, min: Fx, max: Fx, body: u32) {
        let (mut band, last) = Self::span(min, max);
        loop {
            self.0[band as usize % 16] |= body;
            if band >= last {
                return;
            }
            band += 1;
        }
    }

    #[inline(always)]
    fn bodies(&self, min: Fx, max: Fx) -> u32 {
        let ((mut band, last), mut bodies) = (Self::span(min, max), 0);
        loop {
            bodies |= self.0[band as usize % 16];
            if band >= last {
                return bodies;
            }
            band += 1;
        }
    }

    /// The first and last band from `min` to `max`, going round once at most.
    #[inline(always)]
    fn span(min: Fx, max: Fx) -> (i32, i32) {
        let (first, last) = (min.floor() >> 4, max.floor() >> 4);
        (first, if last < first + 16 { last } else { first + 16 })
    }
}

/// A few bodies, indexed by column and by row.
pub(super) struct Grid {
    columns: Bands,
    rows: Bands,
    /// The number of the body that each bit of a set stands for.
    numbers: [u16; GRID_BODIES],
}

impl Grid {
    pub const EMPTY: Self =
        Self { columns: Bands([0; 16]), rows: Bands([0; 16]), numbers: [0; GRID_BODIES] };

    /// Takes the lowest body out of a set that has one, and gives its number.
    #[inline(always)]
    pub fn pop(&self, set: &mut u32) -> usize {
        let lowest = set.trailing_zeros() as usize;
        *set &= *set - 1;
        self.numbers[lowest % GRID_BODIES] as usize
    }
}

/// Puts as many bodies of any of `kinds` as fit in an empty `grid`, from `next` on, and moves
/// `next` past them. Tells whether there were any.
#[crate::hot]
pub(super) fn fill(grid: &mut Grid, bodies: &Bodies<'_>, next: &mut usize, kinds: u8) -> bool {
    let (bodies, mut number, mut count) = (*bodies, *next, 0);
    while count < GRID_BODIES
        && let Some(&Rect { min, max }) = bodies.seek(&mut number, kinds)
    {
        grid.columns.join(min.x, max.x, 1 << count);
        grid.rows.join(min.y, max.y, 1 << count);
        grid.numbers[count] = number as u16;
        (number, count) = (number + 1, count + 1);
    }
    *next = number;
    count > 0
}

/// Moves `next` on to the first body of any of `kinds` that overlaps some of `grid`, and gives the
/// set of those. It is empty if there is no such body.
#[crate::hot]
pub(super) fn next_hits(grid: &Grid, bodies: &Bodies<'_>, next: &mut usize, kinds: u8) -> u32 {
    let (bodies, mut number) = (*bodies, *next);
    while let Some(&area) = bodies.seek(&mut number, kinds) {
        let mut near = grid.columns.bodies(area.min.x, area.max.x);
        near &= grid.rows.bodies(area.min.y, area.max.y);
        let mut hits = 0;
        while near != 0 {
            let before = near;
            let other = grid.pop(&mut near);
            if other < bodies.boxes.len() && bodies.boxes[other].overlaps(area) {
                hits |= before ^ near;
            }
        }
        if hits != 0 {
            *next = number;
            return hits;
        }
        number += 1;
    }
    0
}
