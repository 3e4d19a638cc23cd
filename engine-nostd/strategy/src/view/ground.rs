//! The three layers: grounds, relief and fog.
//!
//! A piece lies where four cells meet, and is chosen by those four. So every edge blends by itself,
//! whatever an editor paints.

use pockstep::prelude::*;
use pockstep::video::Mosaic;

use super::{Scene, Theme};
use crate::place::{CELL_PIXELS, Cell};
use crate::sight::Sight;
use crate::terrain::{GROUND_AND_HEIGHT, Surface};

/// The pieces where grounds meet come first: four grounds at each of four corners.
const EDGES: u16 = 256;
/// Then each ground has 16 pieces for lowland, 16 for highland, and four landmarks of four.
const VARIANTS: u8 = 16;
const GROUND_PIECES: u16 = 48;
/// Highland starts at this height.
const HIGHLAND: u8 = 2;
/// Fog has three shades at each of four corners, and this is the darkest.
const ALL_UNSEEN: u16 = 80;

/// For 32x32 pieces, a variant, or else `VARIANTS` more than a quarter of a landmark.
static PATTERN: [[u8; 32]; 32] = {
    const fn scramble(x: usize, y: usize) -> u32 {
        let mixed = ((y * 32 + x) as u32 + 1).wrapping_mul(0x9E37_79B1);
        (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16
    }
    let (mut pattern, mut index) = ([[0; 32]; 32], 0);
    while index < 32 * 32 {
        let (x, y) = (index % 32, index / 32);
        // Each square of 4x4 may have one landmark, at any of its nine places.
        let luck = scramble(x / 4 + 32, y / 4 + 32) as usize;
        let (across, down) = ((x % 4).wrapping_sub(luck % 3), (y % 4).wrapping_sub(luck / 3 % 3));
        pattern[y][x] = if luck / 9 % 8 < 4 && across < 2 && down < 2 {
            VARIANTS + (luck / 9 % 4 * 4 + down * 2 + across) as u8
        } else {
            scramble(x, y) as u8 % VARIANTS
        };
        index += 1;
    }
    pattern
};

pub(super) fn draw(frame: &mut Frame, theme: &Theme, scene: &Scene) {
    frame.camera(scene.camera + Point::new_equal(CELL_PIXELS / 2));
    frame.mosaic(Layer::Far, theme.ground, &Grounds(&scene.surface));
    frame.mosaic(Layer::Middle, theme.relief, &Relief(&scene.surface));
    frame.adjust(Layer::Middle).blended();
    frame.blend(Blend::new(theme.blend[0], theme.blend[1]));
    if scene.sight.fog.is_some() {
        frame.mosaic(Layer::Near, theme.fog, &Shroud { sight: &scene.sight, x: scene.camera.x >> 4 });
    }
    frame.camera(scene.camera);
}

/// Sets each piece from its column and its cells: upper left, lower left, upper right, lower right.
#[inline(always)]
fn by_corners(
    surface: &Surface,
    first: Point,
    pieces: &mut [u16],
    choose: impl Fn(i32, [u8; 4]) -> u16,
) {
    let (upper, lower) = (surface.row(first.y - 1), surface.row(first.y));
    let column = |x: i32| {
        let nearest = || if x < 0 { 0 } else { upper.len() - 1 };
        let x = if (x as usize) < upper.len() { x as usize } else { nearest() };
        [upper[x] & GROUND_AND_HEIGHT, lower[x] & GROUND_AND_HEIGHT]
    };
    let (mut x, mut left) = (first.x, column(first.x - 1));
    for piece in pieces {
        let right = column(x);
        *piece = choose(x, [left[0], left[1], right[0], right[1]]);
        (x, left) = (x + 1, right);
    }
}

struct Grounds<'a>(&'a Surface<'a>);

impl Grounds<'_> {
    /// Whether the 3x3 cells under a landmark are all `tile`.
    #[inline(never)]
    fn is_level(&self, first: Cell, tile: u8) -> bool {
        (first.y..first.y + 3).all(|y| {
            let row = self.0.row(y).get(first.x as usize..).and_then(<[u8]>::first_chunk::<3>);
            row.is_some_and(|[a, b, c]| (a ^ tile | b ^ tile | c ^ tile) & GROUND_AND_HEIGHT == 0)
        })
    }
}

impl Mosaic for Grounds<'_> {
    fn key(&self, _: i32) -> u32 {
        self.0.checksum
    }

    fn row(&self, first: Point, pieces: &mut [u16]) {
        let pattern = &PATTERN[first.y as usize % 32];
        by_corners(self.0, first, pieces, |x, [a, b, c, d]| {
            if a != b || a != c || a != d {
                return u16::from((a & 3) << 6 | (b & 3) << 4 | (c & 3) << 2 | d & 3);
            }
            let (ground, variant) = (u16::from(a & 3), pattern[x as usize % 32]);
            let corner =
                || Cell::new(x - 1 - i32::from(variant & 1), first.y - 1 - i32::from(variant >> 1 & 1));
            let piece = match variant {
                ..VARIANTS if a >> 3 < HIGHLAND => variant,
                ..VARIANTS => variant + VARIANTS,
                _ if self.is_level(corner(), a) => variant + VARIANTS,
                _ => 0,
            };
            EDGES + ground * GROUND_PIECES + u16::from(piece)
        });
    }
}

struct Relief<'a>(&'a Surface<'a>);

impl Mosaic for Relief<'_> {
    fn key(&self, _: i32) -> u32 {
        self.0.checksum
    }

    fn row(&self, first: Point, pieces: &mut [u16]) {
        by_corners(self.0, first, pieces, |_, [a, b, c, d]| {
            if (a ^ b | a ^ c | a ^ d) >> 3 == 0 { 0 } else { slope([a, b, c, d]) }
        });
    }
}

/// Each corner is level with the lowest, a slope above it, or a cliff.
#[inline(never)]
fn slope([a, b, c, d]: [u8; 4]) -> u16 {
    let lowest = a.min(b).min(c).min(d) >> 3;
    let rise = |tile: u8| u16::from((tile >> 3) - lowest).min(2);
    rise(a) * 27 + rise(b) * 9 + rise(c) * 3 + rise(d)
}

struct Shroud<'a> {
    sight: &'a Sight<'a>,
    /// The column at the screen's left.
    x: i32,
}

impl Mosaic for Shroud<'_> {
    fn key(&self, y: i32) -> u32 {
        let Some(fog) = self.sight.fog else { return 0 };
        // Two strips of each row cover the screen, and stay the same ones as it scrolls.
        let (length, mut key) = (1 << (fog.shift - 5), 0u32);
        let first = ((self.x - 1) >> 5).min(length - 2).max(0);
        for row in [y - 1, y] {
            let strips = fog.strips.get((row * length + first) as usize..).unwrap_or_default();
            for strip in strips.iter().take(2) {
                key = (key.rotate_left(13) ^ strip.seen).wrapping_mul(0x9E37_79B1);
                key = (key.rotate_left(13) ^ strip.visible).wrapping_mul(0x9E37_79B1);
            }
        }
        key.wrapping_add(first as u32)
    }

    fn row(&self, first: Point, pieces: &mut [u16]) {
        let wanted = (2 << pieces.len()) - 1;
        let hidden = |y| self.sight.lights(Cell::new(first.x - 1, y)).map(|bits| !bits & wanted);
        let (mut upper, mut lower) = (hidden(first.y - 1), hidden(first.y));
        if upper[1] | lower[1] == 0 {
            return pieces.fill(0);
        } else if upper[0] & lower[0] == wanted {
            return pieces.fill(ALL_UNSEEN);
        }
        let mut column = || {
            let shades = 3 * ((upper[0] & 1) + (upper[1] & 1)) + (lower[0] & 1) + (lower[1] & 1);
            (upper, lower) = (upper.map(|bits| bits >> 1), lower.map(|bits| bits >> 1));
            shades as u16
        };
        let mut left = column();
        for piece in pieces {
            let right = column();
            (*piece, left) = (9 * left + right, right);
        }
    }
}
