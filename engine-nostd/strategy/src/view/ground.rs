//! The three layers: grounds, relief and fog.
//!
//! A piece lies where four cells meet, and is chosen by those four. So every edge blends by itself,
//! whatever an editor paints.

use pockstep::prelude::*;
use pockstep::video::Mosaic;

use super::{Scene, Theme};
use crate::place::{CELL_PX, Cell};
use crate::sight::Sight;
use crate::terrain::{GROUND_AND_HEIGHT, Surface};

/// The pieces where grounds meet come first: four grounds at each of four corners.
const EDGES: u16 = 256;
/// Then each ground has 16 pieces for lowland, 16 for highland, and four landmarks of four.
const VARIANTS: u8 = 16;
const GROUND_PIECES: u16 = 48;
pub(super) const GROUND_SHEET_PIECES: u16 = EDGES + 4 * GROUND_PIECES;
/// Relief and fog have three levels at each of four corners.
pub(super) const CORNER_PIECES: u16 = 81;
/// Highland starts at this height.
const HIGHLAND: u8 = 2;

/// For 32x32 pieces, a variant, or else `VARIANTS` more than a quarter of a landmark. Each row goes
/// on for a screen's width, so that reading one need not wrap.
static PATTERN: [[u8; 48]; 32] = {
    const fn scramble(x: usize, y: usize) -> u32 {
        let mixed = ((y * 32 + x) as u32 + 1).wrapping_mul(0x9E37_79B1);
        (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16
    }
    let (mut pattern, mut index) = ([[0; 48]; 32], 0);
    while index < 48 * 32 {
        let (x, y) = (index % 48 % 32, index / 48);
        // Each square of 4x4 may have one landmark, at any of its nine places.
        let luck = scramble(x / 4 + 32, y / 4 + 32) as usize;
        let (across, down) = ((x % 4).wrapping_sub(luck % 3), (y % 4).wrapping_sub(luck / 3 % 3));
        pattern[y][index % 48] = if luck / 36 % 8 < 3 && across < 2 && down < 2 {
            VARIANTS + (luck / 9 % 4 * 4 + down * 2 + across) as u8
        } else {
            scramble(x, y) as u8 % VARIANTS
        };
        index += 1;
    }
    pattern
};

pub(super) fn draw(frame: &mut Frame, theme: &Theme, scene: &Scene) {
    frame.camera(scene.camera + Point::new_equal(CELL_PX / 2));
    frame.mosaic(Layer::Far, theme.ground, &Grounds(&scene.surface));
    frame.mosaic(Layer::Middle, theme.relief, &Relief(&scene.surface));
    frame.adjust(Layer::Middle).blended();
    frame.blend(Blend::new(theme.blend[0], theme.blend[1]));
    if scene.sight.fog.is_some() {
        frame.mosaic(
            Layer::Near,
            theme.fog,
            &Shroud { sight: &scene.sight, x: scene.camera.x >> 4 },
        );
    }
    frame.camera(scene.camera);
}

/// The four cells of a piece, a byte each. From the highest they are upper left, lower left, upper
/// right and lower right.
#[derive(Clone, Copy)]
struct Corners(u32);

impl Corners {
    /// Whether they agree in the bits of `mask`.
    #[inline(always)]
    fn are_alike(self, mask: u8) -> bool {
        (self.0 ^ self.0 >> 8) & (u32::from(mask) * 0x01_0101) == 0
    }

    /// Those of `N` pieces from `first`, to the right or else down.
    #[inline(always)]
    fn along<const N: usize>(surface: &Surface, first: Point, is_row: bool) -> [Self; N] {
        let (last, mut corners) = ((1 << surface.shift) - 1, [Self(0); N]);
        let (start, side) = if is_row { (first.x, first.y) } else { (first.y, first.x) };
        let (along, across) = if is_row { (0, surface.shift) } else { (surface.shift, 0) };
        let lines = [side - 1, side].map(|line| (line.clamp(0, last) as usize) << across);
        let packing = if is_row { [8, 16] } else { [16, 8] };
        read(&Walk { tiles: surface.tiles, lines, along, last, packing }, start - 1, &mut corners);
        corners
    }
}

/// A way along two neighbouring lines of cells.
struct Walk<'a> {
    tiles: &'a [u8],
    /// Where each line starts.
    lines: [usize; 2],
    /// A step is 1 shifted by this.
    along: u32,
    last: i32,
    /// How far the first line's cell, and the last step's cells, are shifted.
    packing: [u32; 2],
}

/// Past the map's edge it repeats the cells on the edge.
#[pockstep::hot]
fn read(walk: &Walk, mut step: i32, corners: &mut [Corners]) {
    let &Walk { tiles, lines: [first, second], along, last, packing: [beside, behind] } = walk;
    // The first step has no cells before it, so the second takes its place.
    let (mut before, mut place, mut stride) = (0, 0, 0);
    while place < corners.len() {
        let inside = if step > last { last } else { step };
        let at = ((inside & !(inside >> 31)) as usize) << along;
        let pair = (tiles[first + at] as u32) << beside | tiles[second + at] as u32;
        corners[place] = Corners(before << behind | pair);
        (before, step, place, stride) = (pair, step + 1, place + stride, 1);
    }
}

struct Grounds<'a>(&'a Surface<'a>);

impl Grounds<'_> {
    /// Neighbours mostly have the same corners, and then differ only by their variants.
    #[inline(always)]
    fn choose(
        &self,
        corners: &[Corners],
        variants: &[u8],
        pieces: &mut [u16],
        place: impl Fn(i32) -> Point,
    ) {
        let (mut last, mut first_piece, mut mask) = (!corners[0].0, 0, 0);
        for (step, piece) in pieces.iter_mut().enumerate() {
            if corners[step].0 != last {
                last = corners[step].0;
                (first_piece, mask) = first_piece_of(corners[step]);
            }
            *piece = match variants[step] & mask {
                variant @ ..VARIANTS => first_piece + u16::from(variant),
                variant => self.landmark(last as u8, variant, place(step as i32)),
            };
        }
    }

    /// A quarter of a landmark if the 3x3 cells under it are all `tile`, or else plain ground.
    #[inline(never)]
    fn landmark(&self, tile: u8, variant: u8, Point { x, y }: Point) -> u16 {
        let (x, y) = (x - 1 - i32::from(variant & 1), y - 1 - i32::from(variant >> 1 & 1));
        let side = 1 << self.0.shift;
        let square =
            self.0.tiles.get((y * side + x) as usize..).filter(|_| (0..side - 2).contains(&x));
        let is_level = square.is_some_and(|square| {
            (0..3).all(|row| {
                let cells = square.get(row * side as usize..).and_then(<[u8]>::first_chunk);
                cells.is_some_and(|[a, b, c]| {
                    ((a ^ tile) | (b ^ tile) | (c ^ tile)) & GROUND_AND_HEIGHT == 0
                })
            })
        });
        EDGES
            + u16::from(tile & 3) * GROUND_PIECES
            + u16::from(if is_level { variant + VARIANTS } else { 0 })
    }
}

/// The first piece that suits these corners, and which bits of a variant count from it.
#[inline(always)]
fn first_piece_of(corners: Corners) -> (u16, u8) {
    let tile = corners.0 as u8 & GROUND_AND_HEIGHT;
    if corners.are_alike(GROUND_AND_HEIGHT) {
        let highland = if tile >> 3 < HIGHLAND { 0 } else { VARIANTS };
        (EDGES + u16::from(tile & 3) * GROUND_PIECES + u16::from(highland), u8::MAX)
    } else {
        // This product gathers the low two bits of each byte in the highest byte.
        (((corners.0 & 0x0303_0303).wrapping_mul(0x0104_1040) >> 24) as u16, 0)
    }
}

impl Mosaic for Grounds<'_> {
    fn keys(&self, _: i32, keys: &mut [u32; 11]) {
        *keys = [self.0.checksum; _];
    }

    fn row(&self, first: Point, pieces: &mut [u16; 16]) {
        let (corners, pattern) =
            (Corners::along::<16>(self.0, first, true), &PATTERN[first.y as usize % 32]);
        let variants = &pattern[first.x as usize % 32..][..16];
        self.choose(&corners, variants, pieces, |step| first + Point::new(step, 0));
    }

    fn column(&self, first: Point, pieces: &mut [u16; 11]) {
        let corners = Corners::along::<11>(self.0, first, false);
        let variant =
            |step: usize| PATTERN[step.wrapping_add(first.y as usize) % 32][first.x as usize % 32];
        let variants: [u8; 11] = core::array::from_fn(variant);
        self.choose(&corners, &variants, pieces, |step| first + Point::new(0, step));
    }
}

struct Relief<'a>(&'a Surface<'a>);

impl Relief<'_> {
    #[inline(always)]
    fn line<const N: usize>(&self, first: Point, is_row: bool, pieces: &mut [u16; N]) {
        for (piece, &corners) in pieces.iter_mut().zip(&Corners::along::<N>(self.0, first, is_row))
        {
            *piece = if corners.are_alike(7 << 3) { 0 } else { slope(corners) };
        }
    }
}

impl Mosaic for Relief<'_> {
    fn keys(&self, _: i32, keys: &mut [u32; 11]) {
        *keys = [self.0.checksum; _];
    }

    fn row(&self, first: Point, pieces: &mut [u16; 16]) {
        self.line(first, true, pieces);
    }

    fn column(&self, first: Point, pieces: &mut [u16; 11]) {
        self.line(first, false, pieces);
    }
}

/// Each corner is level with the lowest, a slope above it, or a cliff.
#[inline(never)]
fn slope(Corners(bits): Corners) -> u16 {
    let (a, b, c, d) = (bits >> 27 & 7, bits >> 19 & 7, bits >> 11 & 7, bits >> 3 & 7);
    let lowest = a.min(b).min(c).min(d);
    let rise = |height: u32| (height - lowest).min(2);
    (rise(a) * 27 + rise(b) * 9 + rise(c) * 3 + rise(d)) as u16
}

struct Shroud<'a> {
    sight: &'a Sight<'a>,
    /// The column at the screen's left.
    x: i32,
}

impl Shroud<'_> {
    /// A bit for each cell from the left of piece `x` on: those unseen, and those not visible.
    #[inline(never)]
    fn hidden(&self, x: i32, y: i32) -> [u32; 2] {
        let [seen, visible] = self.sight.lights(Cell::new(x - 1, y));
        [!seen, !visible]
    }
}

/// The shades of the first two cells, from 0 to 2 each, as the lower corners count in a piece's number.
#[inline(always)]
fn shades([unseen, dark]: [u32; 2]) -> u32 {
    9 * ((unseen & 1) + (dark & 1)) + (unseen >> 1 & 1) + (dark >> 1 & 1)
}

impl Mosaic for Shroud<'_> {
    fn keys(&self, y: i32, keys: &mut [u32; 11]) {
        let Some(fog) = self.sight.fog else { return };
        // Two strips of each row cover the screen, and stay the same ones as it scrolls.
        let length = 1 << (fog.shift - 5);
        let first = ((self.x - 1) >> 5).min(length - 2).max(0);
        let mix = |key: u32, bits: u32| (key.rotate_left(13) ^ bits).wrapping_mul(0x9E37_79B1);
        let digest = |row: i32| {
            let at = (row * length + first) as usize;
            let Some(left) = fog.strips.get(at) else { return 0 };
            let right = fog.strips.get(at + 1).unwrap_or(left);
            mix(mix(mix(mix(first as u32, left.seen), left.visible), right.seen), right.visible)
        };
        let mut above = digest(y - 1);
        for (row, key) in (y..).zip(keys) {
            let below = digest(row);
            (*key, above) = (above.rotate_left(7) ^ below, below);
        }
    }

    fn row(&self, first: Point, pieces: &mut [u16; 16]) {
        const CELLS: u32 = (1 << 17) - 1;
        let (upper, lower) = (self.hidden(first.x, first.y - 1), self.hidden(first.x, first.y));
        // A piece differs from the last only near a change of shade, which most rows have few of.
        let edges = |bits: u32| bits ^ bits >> 1;
        let changes =
            (edges(upper[0]) | edges(upper[1]) | edges(lower[0]) | edges(lower[1])) & CELLS;
        let (mut is_new, mut last) = (changes | changes << 1 | 1, 0);
        for (x, piece) in pieces.iter_mut().enumerate() {
            if is_new & 1 != 0 {
                last = 3 * shades([upper[0] >> x, upper[1] >> x])
                    + shades([lower[0] >> x, lower[1] >> x]);
            }
            (*piece, is_new) = (last as u16, is_new >> 1);
        }
    }

    fn column(&self, first: Point, pieces: &mut [u16; 11]) {
        let mut above = shades(self.hidden(first.x, first.y - 1));
        for (y, piece) in (first.y..).zip(pieces) {
            let below = shades(self.hidden(first.x, y));
            (*piece, above) = ((3 * above + below) as u16, below);
        }
    }
}
