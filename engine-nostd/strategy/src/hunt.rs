//! Choosing a target: through the index's buckets from the nearest outward, and no further than needed.

use crate::fog::Fog;
use crate::index::{BUCKET_PIXELS, BUCKET_SHIFT, Index};
use crate::kind::Categories;
use crate::place::Spot;
use crate::player::Teams;
use crate::unit::UnitId;

/// What a gun, or a unit, is looking for.
pub(crate) struct Hunt {
    pub(crate) from: Spot,
    pub(crate) range_pixels: i32,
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
#[derive(Clone, Copy)]
#[repr(C, align(4))]
struct Ring {
    x: i8,
    y: i8,
    gap_pixels: u16,
}

/// The buckets around one, nearest first.
static SPIRAL: [Ring; (SIDE * SIDE) as usize] = {
    const fn rank(ring: Ring) -> i32 {
        ring.gap_pixels as i32 * 256 + (ring.x as i32).pow(2) + (ring.y as i32).pow(2)
    }
    const fn gap(buckets: i32) -> i32 {
        (buckets - buckets.signum()) * BUCKET_PIXELS
    }
    let (mut spiral, mut count) = ([Ring { x: 0, y: 0, gap_pixels: 0 }; _], 0);
    while count < SIDE * SIDE {
        let (x, y) = (count % SIDE - REACH, count / SIDE - REACH);
        let gap_pixels = (gap(x).pow(2) + gap(y).pow(2)).isqrt() as u16;
        let (ring, mut place) = (Ring { x: x as i8, y: y as i8, gap_pixels }, count as usize);
        while place > 0 && rank(spiral[place - 1]) > rank(ring) {
            spiral[place] = spiral[place - 1];
            place -= 1;
        }
        (spiral[place], count) = (ring, count + 1);
    }
    spiral
};

impl Index<'_> {
    /// A good visible target: a near one, but rather one that it is strong against, and rather one
    /// that shoots back.
    #[pockstep::hot]
    pub(crate) fn hunt(&self, hunt: &Hunt, fog: &Fog) -> UnitId {
        let (mut best, mut least) = (UnitId { slot: 0, serial: 0 }, i32::MAX);
        let (from, shift) = (hunt.from, self.shift - 1);
        let (column, row) = (i32::from(from.x >> BUCKET_SHIFT), i32::from(from.y >> BUCKET_SHIFT));
        let (mut rings, mut weighed) = (SPIRAL.as_slice(), 0);
        while let [ring, rest @ ..] = rings
            && i32::from(ring.gap_pixels) < hunt.range_pixels
        {
            rings = rest;
            let (x, y) = (column + i32::from(ring.x), row + i32::from(ring.y));
            if (x | y) as u32 >> shift != 0 {
                continue;
            }
            let bucket = &self.buckets[(y << shift | x) as usize];
            if !bucket.teams.meets(hunt.teams) {
                continue;
            }
            let mut link = bucket.first;
            while link != 0 {
                let (slot, unit) = (link - 1, &self.units[usize::from(link - 1)]);
                link = unit.next;
                if !unit.target_team.meets(hunt.teams) || !hunt.attacks.contains(unit.category) {
                    continue;
                }
                let gap = unit.gap_from(from);
                let score = if hunt.is_for_wounded { i32::from(unit.health) } else { gap }
                    + if unit.is_armed { 0 } else { 64 }
                    + if hunt.strong.contains(unit.category) { 0 } else { 24 };
                weighed += 1;
                if gap <= hunt.range_pixels && score < least && fog.shows(unit.at.cell()) {
                    (best, least) = (UnitId { slot, serial: unit.serial }, score);
                }
            }
            if weighed >= ENOUGH && least != i32::MAX {
                break;
            }
        }
        best
    }
}
