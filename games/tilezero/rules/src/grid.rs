//! The cells, and what the lines through one allow.

use core::fmt;

use pockstep::State;
use pockstep::state::{Malformed, Sink, Source};

use crate::KINDS;
use crate::tile::{Tile, TileSet};

/// Row 0 and column 0 stay empty, and the grid wraps round to them, so every line stops by itself.
const STRIDE: usize = 32;
const CELLS: usize = STRIDE * STRIDE;
/// The step to the next cell of a row, and of a column.
pub(crate) const AXES: [usize; 2] = [1, STRIDE];
/// Marks a byte of the grid as a tile's code.
const TAKEN: u8 = 64;

/// A place on the board. Cells are ordered as they are read: by row, then from the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    /// The side of the largest board.
    pub const MAX_SIDE: i32 = STRIDE as i32 - 1;

    /// The cell in column `x` and row `y`, from the top left, if the largest board has one.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Option<Self> {
        if x < 0 || y < 0 || x >= Self::MAX_SIDE || y >= Self::MAX_SIDE {
            return None;
        }
        Some(Self(((y + 1) * STRIDE as i32 + x + 1) as u16))
    }

    /// Its column.
    #[inline(always)]
    pub const fn x(self) -> i32 {
        (self.0 as usize % STRIDE) as i32 - 1
    }

    /// Its row.
    #[inline(always)]
    pub const fn y(self) -> i32 {
        (self.0 as usize / STRIDE) as i32 - 1
    }

    /// Ten bits.
    #[inline(always)]
    pub(crate) const fn code(self) -> u16 {
        self.0
    }

    pub(crate) fn from_code(code: u16) -> Result<Self, Malformed> {
        Self::new(Self(code).x(), Self(code).y()).ok_or(Malformed)
    }

    /// The cell `step` later, which may be in the empty margin.
    #[inline(always)]
    pub(crate) fn after(self, step: usize) -> Self {
        Self((usize::from(self.0).wrapping_add(step) % CELLS) as u16)
    }

    #[inline(always)]
    pub(crate) fn before(self, step: usize) -> Self {
        self.after(step.wrapping_neg())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Cell({}, {})", self.x(), self.y())
    }
}

impl State for Cell {
    const BLANK: Self = Self::new(0, 0).unwrap();

    fn write(&self, sink: &mut dyn Sink) {
        self.0.write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        *self = Self::from_code(source.take()?)?;
        Ok(())
    }
}

/// An empty cell, with the tiles that may go there. They would all score the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct Spot {
    pub(crate) fits: TileSet,
    pub(crate) cell: Cell,
    pub(crate) points: u8,
    /// The longer of the two runs that a tile here would join: how many tiles it has, and a bit
    /// for each of its colours and shapes.
    pub(crate) count: u8,
    pub(crate) colours: u8,
    pub(crate) shapes: u8,
}

/// The tiles that touch a cell along one axis, and those in line behind them.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    /// A bit for each colour, and for each shape.
    colours: u32,
    shapes: u32,
    pub(crate) count: u32,
}

/// What a set of colours or shapes stands for.
struct Kinds {
    as_colours: TileSet,
    as_shapes: TileSet,
    count: u32,
}

static SETS: [Kinds; 64] = {
    let mut sets =
        [const { Kinds { as_colours: TileSet::NONE, as_shapes: TileSet::NONE, count: 0 } }; 64];
    let mut bits = 0;
    while bits < 64 {
        let (as_colours, as_shapes) = (TileSet::of_colours(bits), TileSet::of_shapes(bits));
        sets[bits as usize] = Kinds { as_colours, as_shapes, count: bits.count_ones() };
        bits += 1;
    }
    sets
};

/// How many of six bits are set. The handhelds have no instruction for it.
#[inline(always)]
pub(crate) fn count_kinds(bits: u8) -> u8 {
    SETS[usize::from(bits & 63)].count as u8
}

impl Run {
    /// The tiles that make a legal line with these: one colour and no shape twice, or the reverse.
    #[inline(always)]
    pub(crate) fn fits(self) -> TileSet {
        let (colours, shapes) =
            (&SETS[self.colours as usize & 63], &SETS[self.shapes as usize & 63]);
        let (in_colours, in_shapes) = (colours.as_colours, shapes.as_shapes);
        let mut fits = if self.count == 0 { TileSet::ALL } else { TileSet::NONE };
        if colours.count == 1 && shapes.count == self.count {
            fits = in_colours & !in_shapes;
        }
        if shapes.count == 1 && colours.count == self.count {
            fits = fits | (in_shapes & !in_colours);
        }
        fits
    }

    /// Whether these and `tile` all have one colour or one shape, repeats or not.
    pub(crate) fn is_alike_with(self, tile: Tile) -> bool {
        self.colours & !(1 << tile.colour()) == 0 || self.shapes & !(1 << tile.shape()) == 0
    }
}

/// What a line of that many tiles scores.
#[inline(always)]
pub(crate) const fn line_points(length: u8) -> u8 {
    match length {
        0 | 1 => 0,
        KINDS => 2 * KINDS,
        _ => length,
    }
}

/// A square of cells. It checks nothing.
#[derive(Clone, State)]
pub(crate) struct Grid {
    cells: [u8; CELLS],
    pub(crate) side: u8,
}

impl Grid {
    pub(crate) fn clear(&mut self, side: u8) {
        self.cells.fill(0);
        self.side = side;
    }

    #[inline(always)]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        (cell.x() as u32) < self.side as u32 && (cell.y() as u32) < self.side as u32
    }

    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> Option<Tile> {
        match self.cells[cell.0 as usize % CELLS] {
            0 => None,
            bits => Some(Tile::from_bits(bits)),
        }
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, cell: Cell, tile: Tile) {
        self.cells[cell.0 as usize % CELLS] = TAKEN | tile.code();
    }

    #[inline(always)]
    pub(crate) fn lift(&mut self, cell: Cell) {
        self.cells[cell.0 as usize % CELLS] = 0;
    }

    /// The first empty cell after `cell`, going by `step`.
    #[inline(always)]
    pub(crate) fn gap(&self, cell: Cell, step: usize) -> Cell {
        let mut at = cell.after(step);
        while self.get(at).is_some() {
            at = at.after(step);
        }
        at
    }

    /// The cells just past the ends of the row and the column through `cell`: all whose
    /// [`Spot`] depends on what is in `cell`.
    #[inline(always)]
    pub(crate) fn ends(&self, cell: Cell) -> [Cell; 4] {
        let (up, left) = (STRIDE.wrapping_neg(), usize::MAX);
        [self.gap(cell, up), self.gap(cell, left), self.gap(cell, 1), self.gap(cell, STRIDE)]
    }

    /// The run on both sides of `cell`, along one of [`AXES`].
    #[inline(always)]
    pub(crate) fn run(&self, cell: Cell, axis: usize) -> Run {
        let mut run = Run { colours: 0, shapes: 0, count: 0 };
        self.gather(&mut run, cell, axis);
        self.gather(&mut run, cell, axis.wrapping_neg());
        run
    }

    #[inline(always)]
    fn gather(&self, run: &mut Run, cell: Cell, step: usize) {
        let mut at = cell.after(step);
        while let Some(tile) = self.get(at) {
            run.colours |= 1 << tile.colour();
            run.shapes |= 1 << tile.shape();
            run.count += 1;
            at = at.after(step);
        }
    }

    /// What the empty `cell` offers. Nothing fits off the board, or where no tile touches.
    #[cfg_attr(pockstep_gba, pockstep::hot)]
    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        let (mut fits, mut points, mut axis) = (TileSet::ALL, 0, 1);
        let mut longer = Run { colours: 0, shapes: 0, count: 0 };
        while axis <= STRIDE {
            let run = self.run(cell, axis);
            if run.count > 0 {
                (fits, points) = (fits & run.fits(), points + line_points(run.count as u8 + 1));
                longer = if run.count >= longer.count { run } else { longer };
            }
            // Unrolled, the loop would take twice as much of the GBA's fast RAM.
            axis = core::hint::black_box(axis * STRIDE);
        }
        Spot {
            fits: if longer.count > 0 && self.contains(cell) { fits } else { TileSet::NONE },
            cell,
            points,
            count: longer.count as u8,
            colours: longer.colours as u8,
            shapes: longer.shapes as u8,
        }
    }
}
