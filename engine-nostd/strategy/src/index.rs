//! The spatial index: a grid of buckets, each with a chain of the units whose middles are in it.

use pockstep::State;
use pockstep::heapless::VecView;

use crate::place::{CELL_SHIFT, FINE, Offset, Spot};
use crate::player::Teams;
use crate::unit::{Storey, Unit, UnitId};

/// The side of a bucket, in pixels.
pub const BUCKET_PX: i32 = 32;
/// The largest radius of a building. A search looks this much further, for what reaches in.
pub(crate) const MAX_RADIUS_PX: i32 = 24;
/// The largest radius of a unit that moves.
pub(crate) const MAX_MOVER_PX: u8 = 16;
/// A unit looks this far past its own edge for neighbours' middles. A larger one that it misses
/// still finds it, and gives way.
const NEIGHBOUR_PX: i32 = 8;
pub(crate) const BUCKET_SHIFT: u32 = CELL_SHIFT + 1;

#[derive(Clone, Copy, State)]
#[repr(C, align(4))]
pub(crate) struct Bucket {
    /// One more than the slot of its first unit, or 0.
    pub(crate) first: u16,
    /// The teams that have a target here, so that a search for enemies skips its own army.
    pub(crate) teams: Teams,
}

#[derive(Clone, Copy)]
pub(crate) struct Index<'a> {
    pub(crate) units: &'a [Unit],
    pub(crate) buckets: &'a [Bucket],
    /// The map's side in cells is 1 shifted by this.
    pub(crate) shift: u32,
}

/// What the units that overlap one do to it.
pub(crate) struct Press {
    pub(crate) push: Offset,
    /// One of them has settled at the same goal.
    pub(crate) has_company: bool,
}

/// 2,048 divided by a distance in pixels and a half.
const RECIPROCALS: [u16; 32] = {
    let (mut table, mut pixels) = ([0; 32], 0);
    while pixels < 32 {
        table[pixels] = (4096 / (2 * pixels + 1)) as u16;
        pixels += 1;
    }
    table
};

impl<'a> Index<'a> {
    #[inline(always)]
    pub(crate) fn get(&self, id: UnitId) -> Option<&'a Unit> {
        self.units.get(usize::from(id.slot)).filter(|it| it.serial == id.serial && it.is_alive())
    }

    /// Visits the units whose middles may be within `reach` of `at` each way, skipping the buckets
    /// with no target of `teams` if any are given.
    #[inline(always)]
    pub(crate) fn around(
        &self,
        at: Spot,
        reach: Offset,
        teams: Teams,
        mut visit: impl FnMut(u16, &'a Unit),
    ) {
        let (left, right) = self.span(at.x, reach.x);
        let (mut y, bottom) = self.span(at.y, reach.y);
        let end = if right < left { left } else { right + 1 };
        while y <= bottom {
            let first = y << (self.shift - 1);
            let mut row = &self.buckets[first + left..first + end];
            while let [bucket, rest @ ..] = row {
                if teams.0 == 0 || bucket.teams.meets(teams) {
                    let mut link = usize::from(bucket.first);
                    while link != 0 {
                        let unit = &self.units[link - 1];
                        visit((link - 1) as u16, unit);
                        link = usize::from(unit.next);
                    }
                }
                row = rest;
            }
            y += 1;
        }
    }

    #[inline(always)]
    fn span(&self, middle: u16, reach: i32) -> (usize, usize) {
        let last = (1 << (self.shift - 1)) - 1;
        let low = (i32::from(middle) - reach) >> BUCKET_SHIFT;
        let high = (i32::from(middle) + reach) >> BUCKET_SHIFT;
        let low = if low < 0 {
            0
        } else if low > last {
            last
        } else {
            low
        };
        (low as usize, if high > last { last } else { high } as usize)
    }

    /// Adds up how the neighbours of the unit in `slot` push it: each by half their overlap, and one
    /// that stands still gives way to one that is going somewhere.
    #[pockstep::hot]
    pub(crate) fn press(&self, slot: u16, is_going: bool) -> Press {
        let own = &self.units[usize::from(slot)];
        let (at, radius) = (own.at, i32::from(own.radius_px));
        let press = Press { push: Offset::ZERO, has_company: false };
        let mut pressed = Pressed { own, slot, is_going, press };
        let reach = (radius + NEIGHBOUR_PX) * FINE;
        self.around(
            at,
            Offset { x: reach, y: reach },
            Teams::NONE,
            #[inline(always)]
            |other_slot, other| {
                let wanted = (radius + i32::from(other.radius_px)) * FINE;
                let (away, span) = (at - other.at, 2 * wanted as u32);
                if ((away.x + wanted) as u32) < span
                    && ((away.y + wanted) as u32) < span
                    && other_slot != slot
                {
                    pressed.feel(other, other_slot, wanted);
                }
            },
        );
        pressed.press
    }
}

/// A unit, and what its neighbours so far do to it.
struct Pressed<'a> {
    own: &'a Unit,
    slot: u16,
    is_going: bool,
    press: Press,
}

impl Pressed<'_> {
    /// Adds the push of one that should be `wanted` away. Apart from the search, each has registers
    /// enough.
    #[pockstep::hot]
    fn feel(&mut self, other: &Unit, other_slot: u16, wanted: i32) {
        let (own, press) = (self.own, &mut self.press);
        let mut away = own.at - other.at;
        let apart = away.length();
        if apart >= wanted || other.storey as u8 != own.storey as u8 {
            return;
        }
        if other.is_settled && other.goal.x == own.goal.x && other.goal.y == own.goal.y {
            press.has_company = true;
        }
        if apart == 0 {
            // Twins must part somehow, and each the other way.
            let side = if self.slot < other_slot { 3 } else { -3 };
            let y = if (self.slot ^ other_slot) & 1 == 0 { side } else { -side };
            away = Offset { x: side, y };
        }
        // The last pixel of overlap does not push, so that a crowd comes to rest.
        let overlap = wanted - apart - FINE;
        if overlap > 0 {
            let share = overlap * i32::from(RECIPROCALS[(apart >> 3) as usize & 31]);
            let share = if self.is_going && other.is_settled { share >> 1 } else { share };
            press.push.x += (away.x * share + (1 << 14)) >> 15;
            press.push.y += (away.y * share + (1 << 14)) >> 15;
        }
    }
}

/// The same, to change.
pub(crate) struct IndexMut<'a> {
    pub(crate) units: &'a mut VecView<Unit>,
    pub(crate) buckets: &'a mut [Bucket],
    pub(crate) shift: u32,
}

impl IndexMut<'_> {
    #[inline(always)]
    pub(crate) fn view(&self) -> Index<'_> {
        Index { units: self.units, buckets: self.buckets, shift: self.shift }
    }

    #[inline(always)]
    fn bucket_of(&self, at: Spot) -> usize {
        usize::from(at.y >> BUCKET_SHIFT) << (self.shift - 1) | usize::from(at.x >> BUCKET_SHIFT)
    }

    /// The spot on the map that is nearest to `at`, and half a cell from its edge.
    #[inline(always)]
    pub(crate) fn inside(&self, at: Spot) -> Spot {
        let last = (1u32 << (self.shift + CELL_SHIFT)) - 64;
        let part = |part: u16| match u32::from(part) {
            part if part.wrapping_sub(64) <= last - 64 => part as u16,
            part => {
                core::hint::cold_path();
                part.clamp(64, last) as u16
            }
        };
        Spot { x: part(at.x), y: part(at.y) }
    }

    pub(crate) fn link(&mut self, slot: u16) {
        let bucket = self.bucket_of(self.units[usize::from(slot)].at);
        let (unit, bucket) = (&mut self.units[usize::from(slot)], &mut self.buckets[bucket]);
        unit.next = core::mem::replace(&mut bucket.first, slot + 1);
        bucket.teams.0 |= unit.target_team.0;
    }

    pub(crate) fn unlink(&mut self, slot: u16) {
        let Unit { at, next, .. } = self.units[usize::from(slot)];
        let bucket = self.bucket_of(at);
        let bucket = &mut self.buckets[bucket];
        if bucket.first == slot + 1 {
            bucket.first = next;
        }
        let (mut link, mut teams) = (bucket.first, 0);
        while link != 0 {
            let unit = &mut self.units[usize::from(link - 1)];
            if unit.next == slot + 1 {
                unit.next = next;
            }
            (link, teams) = (unit.next, teams | unit.target_team.0);
        }
        bucket.teams = Teams(teams);
    }

    /// Moves a unit to a spot on the map.
    #[inline(always)]
    pub(crate) fn shift_to(&mut self, slot: u16, to: Spot) {
        let is_far = self.bucket_of(self.units[usize::from(slot)].at) != self.bucket_of(to);
        if is_far {
            self.unlink(slot);
        }
        self.units[usize::from(slot)].at = to;
        if is_far {
            self.link(slot);
        }
    }
}

impl Unit {
    #[inline(always)]
    pub(crate) fn flies(&self) -> bool {
        self.storey == Storey::Air
    }
}
