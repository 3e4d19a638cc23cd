//! Finding the bodies that overlap without testing every pair.

use super::{Overlaps, Rect};
use crate::State;
use crate::math::Fx;

/// Bodies are indexed in groups of 32, so that a set of them is one word.
const GROUP: usize = 32;
const MAX_GROUPS: usize = 16;

/// A group's sets: the bodies that reach into each column, and each row, and those of each kind.
type Sets = [u32; GROUP];
const COLUMNS: Bands = Bands { first_set: 0, count: 16, width_shift: 4 };
const ROWS: Bands = Bands { first_set: 16, count: 8, width_shift: 5 };
const FIRST_KIND_SET: usize = 24;

/// Columns or rows, which repeat every 256 pixels.
struct Bands {
    first_set: usize,
    count: usize,
    width_shift: u32,
}

impl Bands {
    /// Calls `each` with the number of the set of every band from `min` to `max`.
    #[inline(always)]
    fn cover(&self, min: Fx, max: Fx, mut each: impl FnMut(usize)) {
        let mut band = (min.floor() >> self.width_shift) as usize;
        let last = (max.floor() >> self.width_shift) as usize;
        let last = band.wrapping_add(last.wrapping_sub(band).min(self.count - 1));
        loop {
            each(self.first_set + (band & (self.count - 1)));
            if band == last {
                return;
            }
            band = band.wrapping_add(1);
        }
    }
}

/// Calls `each` with the number of the set of every one of `kinds`.
#[inline(always)]
fn cover_kinds(mut kinds: u8, mut each: impl FnMut(usize)) {
    let mut set = FIRST_KIND_SET;
    while kinds != 0 {
        if kinds & 1 != 0 {
            each(set % GROUP);
        }
        (kinds, set) = (kinds >> 1, set + 1);
    }
}

#[inline(always)]
fn of_kinds(sets: &Sets, kinds: u8) -> u32 {
    let mut bodies = 0;
    cover_kinds(kinds, |set| bodies |= sets[set]);
    bodies
}

/// The bodies that share both a column and a row with `area`.
#[inline(always)]
fn near(sets: &Sets, area: &Rect) -> u32 {
    let (mut across, mut down) = (0, 0);
    COLUMNS.cover(area.min.x, area.max.x, |set| across |= sets[set]);
    ROWS.cover(area.min.y, area.max.y, |set| down |= sets[set]);
    across & down
}

/// Takes the lowest body out of a set, and gives its number in the group.
#[inline(always)]
fn pop(bodies: &mut u32) -> Option<usize> {
    let lowest = core::num::NonZero::new(*bodies)?.trailing_zeros();
    *bodies &= *bodies - 1;
    Some(lowest as usize)
}

/// Up to `N` boxes, each with an id and some of eight kinds, which are bit flags of the game's own.
///
/// Fill one each tick, then ask it. It gives exactly the bodies whose boxes overlap, in the order
/// of insertion, wherever in the world they are. `N` is a multiple of 32, up to 512. A body takes
/// 20 bytes and its id, so a small one fits on the stack.
///
/// ```
/// use pockstep::prelude::*;
///
/// const SHOT: u8 = 1 << 0;
/// const ENEMY: u8 = 1 << 1;
///
/// let mut bodies = BroadPhase::<char, 32>::new();
/// for (id, kind, x) in [('s', SHOT, 50), ('a', ENEMY, 54), ('b', ENEMY, 60)] {
///     bodies.insert(id, kind, Rect::new(Vec2::px(x, 80), Vec2::px(4, 4))).unwrap();
/// }
///
/// let mut hits = Vec::new();
/// bodies.pairs(SHOT, ENEMY, |shot, enemy| hits.push((shot, enemy)));
/// assert_eq!(hits, [('s', 'a')]);
///
/// let blast = Rect::new(Vec2::px(70, 80), Vec2::px(10, 10));
/// assert!(bodies.query(blast, SHOT | ENEMY).eq(['b']));
/// ```
#[derive(State)]
pub struct BroadPhase<Id, const N: usize = 64> {
    /// The [`Sets`] of one group after another.
    sets: [u32; N],
    boxes: heapless::Vec<Rect, N>,
    ids: heapless::Vec<Id, N>,
}

impl<Id: Copy, const N: usize> BroadPhase<Id, N> {
    /// No bodies.
    #[inline(always)]
    pub const fn new() -> Self {
        Self { sets: [0; N], boxes: heapless::Vec::new(), ids: heapless::Vec::new() }
    }

    /// Adds a body, or hands its id back if there is no room.
    #[inline]
    pub fn insert(&mut self, id: Id, kinds: u8, bounds: Rect) -> Result<(), Id> {
        const {
            assert!(N.is_multiple_of(GROUP), "a broad phase holds a multiple of 32 bodies");
            assert!(N <= GROUP * MAX_GROUPS, "a broad phase holds at most 512 bodies");
        }
        let body = self.boxes.len();
        let Some(sets) = self.sets.as_chunks_mut::<GROUP>().0.get_mut(body / GROUP) else {
            return Err(id);
        };
        let mut join = |set: usize| sets[set] |= 1 << (body % GROUP);
        COLUMNS.cover(bounds.min.x, bounds.max.x, &mut join);
        ROWS.cover(bounds.min.y, bounds.max.y, &mut join);
        cover_kinds(kinds, &mut join);
        self.boxes.push(bounds).or(Err(id))?;
        self.ids.push(id)
    }

    /// Removes every body.
    pub fn clear(&mut self) {
        self.sets.fill(0);
        self.boxes.clear();
        self.ids.clear();
    }

    /// The bodies of any of `kinds` that overlap `area`.
    #[inline]
    pub fn query(&self, area: Rect, kinds: u8) -> impl Iterator<Item = Id> {
        let (mut groups, mut first, mut candidates) = (self.groups(), 0, 0);
        core::iter::from_fn(move || {
            loop {
                while let Some(body) = pop(&mut candidates) {
                    if let Some(id) = self.hit(first + body, &area) {
                        return Some(id);
                    }
                }
                let (group, sets) = groups.next()?;
                (first, candidates) = (group * GROUP, near(sets, &area) & of_kinds(sets, kinds));
            }
        })
    }

    /// Calls `each` for every body of `kinds` and body of `other_kinds` that overlap. If the two
    /// could be either way round, they come once, with the earlier first.
    #[inline]
    pub fn pairs(&self, kinds: u8, other_kinds: u8, mut each: impl FnMut(Id, Id)) {
        // For each group, the bodies that can be first in a pair and those that can be second.
        let mut sides = heapless::Vec::<_, MAX_GROUPS>::new();
        sides.extend(
            self.groups().map(|(_, sets)| (of_kinds(sets, kinds), of_kinds(sets, other_kinds))),
        );
        for (group, &(mut firsts, seconds)) in sides.iter().enumerate() {
            while let Some(bit) = pop(&mut firsts) {
                let (body, is_both) = (group * GROUP + bit, seconds >> bit & 1 != 0);
                let (Some(bounds), Some(&id)) = (self.boxes.get(body), self.ids.get(body)) else {
                    return;
                };
                for ((other_group, sets), &(rivals, others)) in self.groups().zip(&sides) {
                    let mut candidates = if others == 0 { 0 } else { others & near(sets, bounds) };
                    while let Some(other_bit) = pop(&mut candidates) {
                        let other = other_group * GROUP + other_bit;
                        let is_repeat = is_both && other <= body && rivals >> other_bit & 1 != 0;
                        if !is_repeat && let Some(other_id) = self.hit(other, bounds) {
                            each(id, other_id);
                        }
                    }
                }
            }
        }
    }

    /// The groups that have bodies, with their numbers.
    #[inline(always)]
    fn groups(&self) -> impl Iterator<Item = (usize, &Sets)> {
        self.sets[..self.boxes.len().next_multiple_of(GROUP)].as_chunks().0.iter().enumerate()
    }

    #[inline(always)]
    fn hit(&self, body: usize, area: &Rect) -> Option<Id> {
        if self.boxes.get(body)?.overlaps(*area) { self.ids.get(body).copied() } else { None }
    }
}

impl<Id: Copy, const N: usize> Default for BroadPhase<Id, N> {
    fn default() -> Self {
        Self::new()
    }
}
