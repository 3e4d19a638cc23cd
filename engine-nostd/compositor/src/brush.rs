//! Painting one tile, which is where nearly all of the time goes.

use pockstep::hot;
use pockstep::target::WIDTH;

use crate::colour::{Palette, Weights};
use crate::pinned;

/// One line of a band.
pub(crate) type Line = [u16; WIDTH];
/// Eight rows of eight palette indices, with the leftmost in the low four bits.
pub(crate) type Tile = [u32; 8];

/// The last place on a line at which a whole tile fits.
const LAST_X: usize = WIDTH - 8;

/// How pixels are mixed with what is behind them.
pub(crate) struct Blend<'a> {
    pub(crate) weights: Weights,
    /// The lines to mix with, if not those that are painted over.
    pub(crate) beneath: Option<&'a [Line]>,
}

/// Whether a tile is mirrored, in the bits that both cells and sprites use.
#[derive(Clone, Copy)]
pub(crate) struct Flips(u32);

impl Flips {
    #[inline(always)]
    pub(crate) fn new(bits: u32) -> Self {
        Self(bits & 3)
    }

    #[inline(always)]
    pub(crate) fn x(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline(always)]
    pub(crate) fn y(self) -> bool {
        self.0 & 2 != 0
    }
}

/// Paints tiles side by side on some lines, which all lie within one row of tiles.
pub(crate) struct Brush<'a> {
    pub(crate) lines: &'a mut [Line],
    /// The row of a tile that goes on the first line.
    pub(crate) first_row: usize,
    pub(crate) blend: Option<&'a Blend<'a>>,
}

impl Brush<'_> {
    /// Paints `tile` with its left edge at `x`, which is from -7 to 239.
    #[inline(always)]
    pub(crate) fn paint(&mut self, x: i32, tile: &Tile, flips: Flips, palette: &Palette) {
        if flips.0 == 0 && x as usize <= LAST_X && self.blend.is_none() {
            stamp(self.lines, x as usize, &tile[self.first_row % 8..], palette);
        } else {
            self.paint_altered(x, tile, flips, palette);
        }
    }

    /// Flips and clips a copy of the tile, so that the inner loops need know of neither. A tile
    /// that hangs over an edge is moved inside, and its pixels are shifted the other way.
    #[hot]
    fn paint_altered(&mut self, x: i32, tile: &Tile, flips: Flips, palette: &Palette) {
        let inside = x.clamp(0, LAST_X as i32);
        let (left_bits, right_bits) = (4 * (inside - x).max(0), 4 * (x - inside).max(0));
        let (mut rows, mut from) = (*tile, self.first_row);
        for row in rows.iter_mut().take(self.lines.len()) {
            let pixels = tile[if flips.y() { !from } else { from } % 8];
            *row = if flips.x() { mirror(pixels) } else { pixels } >> left_bits << right_bits;
            from += 1;
        }
        match self.blend {
            None => stamp(self.lines, inside as usize, &rows, palette),
            Some(blend) => stamp_blended(self.lines, inside as usize, &rows, palette, blend),
        }
    }
}

/// A row of a tile, right to left.
#[inline(always)]
pub(crate) fn mirror(pixels: u32) -> u32 {
    const EVEN: u32 = 0x0F0F_0F0F;
    let pairs = pixels.swap_bytes();
    (pairs & EVEN) << 4 | pairs >> 4 & EVEN
}

/// Paints one row of a tile.
#[inline(always)]
pub(crate) fn stamp_row(place: &mut [u16; 8], pixels: u32, palette: &Palette) {
    const LOW_BITS: u32 = 0x1111_1111;
    let index = |column: usize| pixels as usize >> (4 * column) & 15;
    let pairs = pixels | pixels >> 1;
    if LOW_BITS & !(pairs | pairs >> 2) == 0 {
        for (column, pixel) in place.iter_mut().enumerate() {
            *pixel = palette[index(column)];
        }
    } else {
        for (column, pixel) in place.iter_mut().enumerate() {
            if index(column) != 0 {
                *pixel = palette[index(column)];
            }
        }
    }
}

#[hot]
fn stamp(lines: &mut [Line], x: usize, rows: &[u32], palette: &Palette) {
    let x = x.min(LAST_X);
    for (line, &pixels) in lines.iter_mut().zip(rows) {
        if pixels != 0
            && let Some(place) = line[x..].first_chunk_mut()
        {
            stamp_row(pinned(place), pixels, palette);
        }
    }
}

#[hot]
fn stamp_blended(lines: &mut [Line], x: usize, rows: &Tile, palette: &Palette, blend: &Blend) {
    for (y, (line, &row)) in lines.iter_mut().zip(rows).enumerate() {
        let beneath = blend.beneath.and_then(|lines| lines.get(y));
        let (mut pixels, mut x) = (row, x);
        while pixels != 0 && x < WIDTH {
            if pixels & 15 != 0 {
                let bottom = beneath.unwrap_or(line)[x];
                line[x] = blend.weights.mix(palette[pixels as usize & 15], bottom);
            }
            (pixels, x) = (pixels >> 4, x + 1);
        }
    }
}
