//! Streams a map of any size through a hardware screen, which wraps round.

use embedded_graphics::geometry::Point;

use super::Port;
use super::format::Map;
use super::layer_memory::{SCREEN_WORDS, WIDE_SCREEN};
use crate::target::COLUMN_CELLS;

const ROWS: i32 = COLUMN_CELLS as i32;
/// Past this many new columns, writing every row is quicker.
const MAX_COLUMNS: u32 = 8;

/// The part of a map that a screen holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    /// Which map, in which tiles and palettes, and whether it repeats.
    pub(super) source: (usize, u16, [bool; 2]),
    /// The top left cell.
    pub(super) corner: Point,
}

/// A map whose tiles and palettes have their places.
pub(super) struct Source {
    pub(super) words: &'static [u32],
    pub(super) map: &'static Map,
    /// The cell that shows its blank first tile, which is also what moves any cell to its place.
    pub(super) first_cell: u16,
    pub(super) repeats: [bool; 2],
}

impl Source {
    /// Writes the cells that scrolling to `scroll` uncovers.
    pub(super) fn stream(
        &self,
        window: &mut Option<Window>,
        screen: usize,
        scroll: Point,
        port: &mut Port,
    ) {
        // A line can be scrolled 128 pixels either way, so the wide screen has that margin.
        let (columns, margin) = if screen == WIDE_SCREEN { (64, 16) } else { (32, 0) };
        let corner = Point::new((scroll.x >> 3) - margin, scroll.y >> 3);
        let source = (core::ptr::from_ref(self.map).addr(), self.first_cell, self.repeats);
        let old = window.filter(|old| old.source == source).map(|old| old.corner);
        if old == Some(corner) {
            return;
        }
        *window = Some(Window { source, corner });

        let reader = self.reader(corner, screen, columns);
        let moved = old.map(|old| corner - old).filter(|by| by.x.unsigned_abs() <= MAX_COLUMNS);
        let moved = moved.unwrap_or(Point::new(0, ROWS));
        uncovered(moved.x, columns).for_each(|x| reader.column(x, port));
        if moved.y != 0 {
            (0..columns / 32).for_each(|half| reader.rows(uncovered(moved.y, ROWS), half, port));
        }
    }

    fn reader(&self, corner: Point, screen: usize, columns: i32) -> Reader {
        let Map { width_cells, height_cells, cells_at, .. } = *self.map;
        let axis = |start: i32, length: u16, stride: u16, repeats: bool| {
            let length = i32::from(length.max(1));
            let is_outside = repeats && !(0..length).contains(&start);
            let start = if is_outside { start.rem_euclid(length) } else { start };
            Axis { start, length, stride: stride.into(), repeats }
        };
        Reader {
            cells: bytemuck::cast_slice(self.words.get(cells_at as usize..).unwrap_or_default()),
            across: axis(corner.x, width_cells, 1, self.repeats[0]),
            down: axis(corner.y, height_cells, width_cells, self.repeats[1]),
            first_cell: self.first_cell,
            corner,
            screen,
            columns,
        }
    }
}

/// The places, in a window of `length`, that moving it by `moved` brings in.
fn uncovered(moved: i32, length: i32) -> core::ops::Range<i32> {
    if moved < 0 { 0..length.min(-moved) } else { (length - moved).max(0)..length }
}

/// One direction through a map, from a window's corner.
#[derive(Clone, Copy)]
struct Axis {
    start: i32,
    length: i32,
    stride: usize,
    repeats: bool,
}

impl Axis {
    /// The place in the map that is `offset` from the corner. It is outside only if the map ends.
    fn place(&self, offset: i32) -> i32 {
        let place = self.start + offset;
        match place - self.length {
            beyond if beyond < 0 || !self.repeats => place,
            beyond if beyond < self.length => beyond,
            beyond => (beyond as u32 % self.length as u32) as i32,
        }
    }
}

struct Reader {
    cells: &'static [u16],
    across: Axis,
    down: Axis,
    first_cell: u16,
    corner: Point,
    screen: usize,
    columns: i32,
}

impl Reader {
    #[inline(never)]
    fn column(&self, x: i32, port: &mut Port) {
        let mut cells = [0; COLUMN_CELLS];
        gather(&self.line(&self.across, x, &self.down), self.down.place(0), &mut cells);
        let x = ((self.corner.x + x) & (self.columns - 1)) as usize;
        let top = (self.corner.y & 31) as usize;
        port.column((self.screen + x / 32) * SCREEN_WORDS, x % 32, top, &cells);
    }

    /// Writes `rows` of one `half` of the screen, which has two if it is the wide one.
    #[inline(never)]
    fn rows(&self, rows: core::ops::Range<i32>, half: i32, port: &mut Port) {
        // Somewhere along the screen's row, the window's right edge meets its left.
        let x = (half * 32 - self.corner.x) & (self.columns - 1);
        let (seam, places) =
            ((self.columns - x).min(32) as usize, [x, 0].map(|x| self.across.place(x)));
        let first_word = (self.screen + half as usize) * SCREEN_WORDS;
        for y in rows {
            let at = first_word + ((self.corner.y + y) & 31) as usize * 16;
            let cells: &mut [u16] = bytemuck::cast_slice_mut(port.stage(at, 16));
            let ((before, after), line) =
                (cells.split_at_mut(seam), self.line(&self.down, y, &self.across));
            gather(&line, places[0], before);
            if !after.is_empty() {
                gather(&line, places[1], after);
            }
        }
    }

    /// The line at `offset` of `fixed`, which goes `along`. It is empty if it is outside the map.
    #[inline(always)]
    fn line(&self, fixed: &Axis, offset: i32, along: &Axis) -> Line {
        let (line, stride) = (fixed.place(offset) as usize, along.stride);
        let last = (along.length as usize - 1) * stride;
        let cells = Some(line)
            .filter(|&line| line < fixed.length as usize)
            .and_then(|line| self.cells.get(line * fixed.stride..)?.get(..=last));
        let (cells, length) = cells.map_or((&[][..], 0), |cells| (cells, along.length));
        Line { cells, length, stride, repeats: along.repeats, first_cell: self.first_cell }
    }
}

/// A row or a column of a map.
struct Line {
    /// It holds `length` cells that are `stride` apart, from its first.
    cells: &'static [u16],
    length: i32,
    stride: usize,
    repeats: bool,
    first_cell: u16,
}

/// Fills `out` from `place` on.
#[crate::hot]
fn gather(line: &Line, mut place: i32, out: &mut [u16]) {
    let &Line { cells, length, stride, repeats, first_cell } = line;
    let (mut to, mut left) = (out.as_mut_ptr(), out.len());
    // SAFETY: it writes `left` more cells of `out`, and reads only places from 0 to `length`. Checks
    // would take a GBA a third as long again.
    unsafe {
        while left != 0 {
            if place as u32 >= length as u32 {
                *to = first_cell;
                (to, left, place) = (to.add(1), left - 1, place + 1);
                continue;
            }
            let mut from = cells.as_ptr().add(place as usize * stride);
            let mut run =
                if left < (length - place) as usize { left } else { (length - place) as usize };
            (left, place) = (left - run, if repeats { 0 } else { length });
            while run != 0 {
                *to = (*from).wrapping_add(first_cell);
                (from, to, run) = (from.wrapping_add(stride), to.add(1), run - 1);
            }
        }
    }
}
