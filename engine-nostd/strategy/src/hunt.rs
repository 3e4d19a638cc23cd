//! Choosing a target: through the index's buckets from the nearest outward, and no further than needed.

use crate::fog::Fog;
use crate::index::{BUCKET_PX, BUCKET_SHIFT, Index};
use crate::kind::Categories;
use crate::place::Spot;
use crate::player::Teams;
use crate::unit::{Unit, UnitId};

/// What a gun, or a unit, is looking for.
pub(crate) struct Hunt {
    pub(crate) from: Spot,
    pub(crate) range_px: i32,
    pub(crate) teams: Teams,
    pub(crate) attacks: Categories,
    pub(crate) strong: Categories,
    /// It wants the one with the least health, and not the nearest.
    pub(crate) is_for_wounded: bool,
}

/// Once it has weighed this many targets it opens no other bucket, so a crowd costs little more.
const ENOUGH: u32 = 6;
/// How many buckets the longest gun shoots across.
const REACH: i32 = 8;
const SIDE: i32 = 2 * REACH + 1;

/// The way to a bucket, and the least distance between a place in one's own and a place in it.
/// It is one word, since each read of a GBA's ROM is slow.
#[derive(Clone, Copy)]
struct Ring(i32);

impl Ring {
    const fn new(x: i32, y: i32, gap_px: i32) -> Self {
        Self(gap_px << 16 | (y & 0xFF) << 8 | x & 0xFF)
    }

    #[inline(always)]
    const fn x(self) -> i32 {
        self.0 as i8 as i32
    }

    #[inline(always)]
    const fn y(self) -> i32 {
        (self.0 >> 8) as i8 as i32
    }

    #[inline(always)]
    const fn gap_px(self) -> i32 {
        self.0 >> 16
    }
}

/// The buckets around one, nearest first.
static SPIRAL: [Ring; (SIDE * SIDE) as usize] = {
    const fn rank(ring: Ring) -> i32 {
        ring.gap_px() * 256 + ring.x().pow(2) + ring.y().pow(2)
    }
    const fn gap(buckets: i32) -> i32 {
        (buckets - buckets.signum()) * BUCKET_PX
    }
    let (mut spiral, mut count) = ([Ring(0); _], 0);
    while count < SIDE * SIDE {
        let (x, y) = (count % SIDE - REACH, count / SIDE - REACH);
        let gap_px = (gap(x).pow(2) + gap(y).pow(2)).isqrt();
        let (ring, mut place) = (Ring::new(x, y, gap_px), count as usize);
        while place > 0 && rank(spiral[place - 1]) > rank(ring) {
            spiral[place] = spiral[place - 1];
            place -= 1;
        }
        (spiral[place], count) = (ring, count + 1);
    }
    spiral
};

/// A hunt so far.
struct Tally<'a> {
    hunt: &'a Hunt,
    fog: &'a Fog<'a>,
    units: &'a [Unit],
    best: UnitId,
    /// The score of the best, where less is better.
    least: i32,
    weighed: u32,
}

impl Index<'_> {
    /// A good visible target: a near one, but rather one that it is strong against, and rather one
    /// that shoots back.
    #[pockstep::hot]
    pub(crate) fn hunt(&self, hunt: &Hunt, fog: &Fog) -> UnitId {
        let best = UnitId { slot: 0, serial: 0 };
        let mut tally = Tally { hunt, fog, units: self.units, best, least: i32::MAX, weighed: 0 };
        let (from, shift) = (hunt.from, self.shift - 1);
        let (column, row) = (i32::from(from.x >> BUCKET_SHIFT), i32::from(from.y >> BUCKET_SHIFT));
        let mut rings = SPIRAL.as_slice();
        while let [ring, rest @ ..] = rings
            && ring.gap_px() < hunt.range_px
        {
            rings = rest;
            let (x, y) = (column + ring.x(), row + ring.y());
            if (x | y) as u32 >> shift != 0 {
                continue;
            }
            let bucket = &self.buckets[(y << shift | x) as usize];
            if bucket.teams.meets(hunt.teams) && tally.weigh(bucket.first as usize) {
                break;
            }
        }
        tally.best
    }
}

impl Tally<'_> {
    /// Weighs a bucket's chain of units, and tells whether the hunt is over. Apart from the loop
    /// over buckets, each has registers enough.
    #[pockstep::hot]
    fn weigh(&mut self, mut link: usize) -> bool {
        let hunt = self.hunt;
        while link != 0 {
            let (slot, unit) = (link - 1, &self.units[link - 1]);
            link = unit.next as usize;
            if !unit.target_team.meets(hunt.teams) || !hunt.attacks.contains(unit.category) {
                continue;
            }
            self.weighed += 1;
            let gap = unit.gap_from(hunt.from);
            let mut score = if hunt.is_for_wounded { i32::from(unit.health) } else { gap };
            if gap > hunt.range_px || score >= self.least {
                continue;
            }
            score += if unit.is_armed { 0 } else { 64 };
            score += if hunt.strong.contains(unit.category) { 0 } else { 24 };
            if score < self.least && self.fog.shows(unit.at.cell()) {
                (self.best, self.least) =
                    (UnitId { slot: slot as u16, serial: unit.serial }, score);
            }
        }
        self.weighed >= ENOUGH && self.least != i32::MAX
    }
}
