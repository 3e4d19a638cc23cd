//! A quick estimate of what any hand could score on one board.
//!
//! A search takes the GBA a frame or more for each hand. This takes twelve look-ups, so the master
//! can try each of its moves against many hands.

use pockstep::State;

use crate::KINDS;
use crate::grid::{Spot, count_kinds, line_points};
use crate::tile::{Tile, TileSet};

/// The six colours, then the six shapes. The tiles of a turn are all in one family.
pub(super) const FAMILIES: usize = 2 * KINDS as usize;
const FIRST_SHAPE: usize = KINDS as usize;
/// Two full lines at once.
const MOST_POINTS: usize = 4 * KINDS as usize;
/// What a tile that fits nowhere scores beside one of its family that has just been laid.
const FOLLOWER_POINTS: u8 = 2;

/// The tile that is number `member` of `family`.
#[inline(always)]
fn tile_of(family: usize, member: usize) -> Tile {
    let (colour, shape) =
        if family < FIRST_SHAPE { (family, member) } else { (member, family - FIRST_SHAPE) };
    Tile::from_bits((colour << 3 | shape) as u8)
}

/// A hand as a bit for each member of each family. Twins count as one.
#[derive(Clone, Copy, PartialEq, Eq, State)]
pub(super) struct Families(pub(super) [u8; FAMILIES]);

impl Families {
    #[inline]
    pub(super) fn with(mut self, tiles: &[Tile]) -> Self {
        for tile in tiles {
            self.0[usize::from(tile.colour())] |= 1 << tile.shape();
            self.0[FIRST_SHAPE + usize::from(tile.shape())] |= 1 << tile.colour();
        }
        self
    }

    /// Takes out all of a family.
    #[inline]
    pub(super) fn remove(&mut self, family: usize) {
        let (others, member) =
            if family < FIRST_SHAPE { (FIRST_SHAPE, family) } else { (0, family - FIRST_SHAPE) };
        self.0[family] = 0;
        self.0[others..others + FIRST_SHAPE].iter_mut().for_each(|it| *it &= !(1 << member));
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0[..FIRST_SHAPE].iter().all(|members| *members == 0)
    }
}

/// The longest line of a family that can grow.
#[derive(Clone, Copy, State)]
pub(super) struct OpenLine {
    pub(super) count: u8,
    /// What the first tile to join it scores.
    points: u8,
    /// The members that it lacks.
    pub(super) missing: u8,
}

#[derive(State)]
pub(super) struct Outlook {
    /// The most that each tile can score alone, by its code.
    alone: [u8; Tile::CODES],
    pub(super) lines: [OpenLine; FAMILIES],
    pub(super) spots: u8,
    /// For each family, about what each set of its members scores in one turn.
    totals: [[u8; 64]; FAMILIES],
}

impl Outlook {
    pub(super) fn survey(&mut self, spots: &[Spot]) {
        let mut scoring = [TileSet::NONE; MOST_POINTS + 1];
        self.lines.reset();
        self.spots = spots.len() as u8;
        for spot in spots {
            let tiles = &mut scoring[usize::from(spot.points).min(MOST_POINTS)];
            *tiles = *tiles | spot.fits;
            self.note_line(spot, 0, spot.colours, spot.shapes);
            self.note_line(spot, FIRST_SHAPE, spot.shapes, spot.colours);
        }
        self.alone.fill(0);
        let mut placed = TileSet::NONE;
        for (points, tiles) in scoring.iter().enumerate().rev().filter(|it| !it.1.is_empty()) {
            for (colour, mut shapes) in (0..).zip((*tiles & !placed).shapes_by_colour()) {
                while shapes != 0 {
                    self.alone[colour << 3 | lowest(shapes)] = points as u8;
                    shapes &= shapes - 1;
                }
            }
            placed = placed | *tiles;
        }
        (0..FAMILIES).for_each(|family| self.tabulate(family));
    }

    #[inline(always)]
    fn note_line(&mut self, spot: &Spot, first_family: usize, common: u8, members: u8) {
        if common & common.wrapping_sub(1) == 0 {
            let line = &mut self.lines[first_family + lowest(common)];
            if (spot.count, spot.points) > (line.count, line.points) {
                *line = OpenLine { count: spot.count, points: spot.points, missing: !members & 63 };
            }
        }
    }

    fn tabulate(&mut self, family: usize) {
        let OpenLine { count, points, missing } = self.lines[family];
        let (mut in_line, mut total) = ([0; 8], points);
        for joining in 2..=KINDS - count {
            total += line_points(count + joining);
            in_line[usize::from(joining)] = total;
        }
        let mut alone = [0; 8];
        for (member, points) in alone[..FIRST_SHAPE].iter_mut().enumerate() {
            *points = self.alone(tile_of(family, member));
        }
        add_up(&mut self.totals[family], &alone, &in_line, missing);
    }

    /// The most that `tile` can score alone.
    #[inline(always)]
    pub(super) fn alone(&self, tile: Tile) -> u8 {
        self.alone[usize::from(tile.code())]
    }

    /// How long the open lines are that lack `tile`.
    #[inline]
    pub(super) fn lines_lacking(&self, tile: Tile) -> impl Iterator<Item = u8> {
        let (colour, shape) = (usize::from(tile.colour()), usize::from(tile.shape()));
        [(self.lines[colour], shape), (self.lines[FIRST_SHAPE + shape], colour)]
            .into_iter()
            .filter_map(|(line, member)| (line.missing >> member & 1 != 0).then_some(line.count))
    }

    /// About the most that `hand` can score in a turn, and with which family.
    #[cfg_attr(pockstep_gba, pockstep::hot)]
    pub(super) fn best(&self, hand: &Families) -> (i32, usize) {
        let (mut best, mut family) = ((0, 0), 0);
        while family < FAMILIES {
            let total = self.totals[family][hand.0[family] as usize % 64] as i32;
            if total > best.0 {
                best = (total, family);
            }
            family += 1;
        }
        best
    }
}

/// Gives each set of a family's members the better of two totals: with each in its own best cell,
/// and with those that are `missing` from the open line joining it. Whether they get in each
/// other's way is not looked at.
#[cfg_attr(pockstep_gba, pockstep::hot)]
fn add_up(totals: &mut [u8; 64], alone: &[u8; 8], in_line: &[u8; 8], missing: u8) {
    // For each set: its total apart, how many join the line, and the total of those who do not.
    let (mut sums, mut playable) = ([0_u32; 64], 0);
    // Unrolled, the loops would take 2 KiB of the GBA's fast RAM.
    let (mut member, mut bit) = (0, core::hint::black_box(1));
    while bit < 64 {
        let points = u32::from(alone[member % 8]);
        playable |= if points > 0 { bit } else { 0 };
        let own = if points > 0 { points } else { FOLLOWER_POINTS as u32 };
        let added = own | if missing as usize & bit != 0 { 1 << 8 } else { own << 16 };
        let mut set = bit;
        while set < 2 * bit {
            let sum = sums[(set - bit) % 64] + added;
            sums[set % 64] = sum;
            let (apart, lined) = (sum & 0xFF, in_line[sum as usize >> 8 & 7] as u32 + (sum >> 16));
            let total = if lined > apart { lined } else { apart };
            totals[set % 64] = if set & playable == 0 { 0 } else { total as u8 };
            set += 1;
        }
        (member, bit) = (member + 1, 2 * bit);
    }
}

/// The number of the lowest of six bits that is set.
#[inline(always)]
fn lowest(bits: u8) -> usize {
    count_kinds(!bits & bits.wrapping_sub(1)).into()
}
