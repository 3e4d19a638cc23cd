//! Finding the bodies that overlap without testing every pair.

use super::Rect;
use super::search::{self, Bodies, Grid};
use crate::State;

/// Up to `N` boxes, each with an id and some of eight kinds, which are bit flags of the game's own.
///
/// Fill one each tick, then ask it. It gives exactly the bodies whose boxes overlap, wherever in
/// the world they are. A body takes 17 bytes and its id, so a small one fits on the stack.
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
    kinds: [u8; N],
    ids: heapless::Vec<Id, N>,
    boxes: heapless::Vec<Rect, N>,
}

impl<Id: Copy, const N: usize> BroadPhase<Id, N> {
    /// No bodies.
    #[inline(always)]
    pub const fn new() -> Self {
        const { assert!(N <= u16::MAX as usize, "a broad phase holds at most 65,535 bodies") }
        Self { kinds: [0; N], ids: heapless::Vec::new(), boxes: heapless::Vec::new() }
    }

    /// Adds a body, or hands its id back if there is no room.
    #[inline(always)]
    pub fn insert(&mut self, id: Id, kinds: u8, bounds: Rect) -> Result<(), Id> {
        *self.kinds.get_mut(self.boxes.len()).ok_or(id)? = kinds;
        self.boxes.push(bounds).or(Err(id))?;
        self.ids.push(id)
    }

    /// Removes every body.
    pub fn clear(&mut self) {
        self.kinds.fill(0);
        self.ids.clear();
        self.boxes.clear();
    }

    /// The bodies of any of `kinds` that overlap `area`, in the order of insertion. It looks at
    /// every body, so for more than a few areas insert them too, and ask for [`pairs`](Self::pairs).
    #[inline]
    pub fn query(&self, area: Rect, kinds: u8) -> impl Iterator<Item = Id> {
        let (bodies, mut next) = (self.bodies(), 0);
        core::iter::from_fn(move || {
            let body = search::next_in(&bodies, next, kinds, &area)?;
            next = body + 1;
            self.ids.get(body).copied()
        })
    }

    /// Calls `each` for every body of `kinds` and body of `other_kinds` that overlap. If the two
    /// could be either way round, they come once, with the earlier first.
    #[inline]
    pub fn pairs(&self, kinds: u8, other_kinds: u8, mut each: impl FnMut(Id, Id)) {
        let (bodies, mut next_other) = (self.bodies(), 0);
        while next_other < self.boxes.len() {
            let (mut others, mut body) = (Grid::EMPTY, 0);
            if !search::fill(&mut others, &bodies, &mut next_other, other_kinds) {
                return;
            }
            while let mut hits @ 1.. = search::next_hits(&others, &bodies, &mut body, kinds) {
                while hits != 0 {
                    let other = others.pop(&mut hits);
                    let can_swap =
                        self.kinds[body] & other_kinds != 0 && self.kinds[other] & kinds != 0;
                    if (!can_swap || body < other)
                        && let (Some(&id), Some(&other_id)) =
                            (self.ids.get(body), self.ids.get(other))
                    {
                        each(id, other_id);
                    }
                }
                body += 1;
            }
        }
    }

    #[inline(always)]
    fn bodies(&self) -> Bodies<'_> {
        Bodies { boxes: &self.boxes, kinds: &self.kinds }
    }
}

impl<Id: Copy, const N: usize> Default for BroadPhase<Id, N> {
    fn default() -> Self {
        Self::new()
    }
}
