//! The board: where a tile may go, and what it scores there.

use core::fmt;

use pockstep::State;
use pockstep::heapless::Vec;

use crate::grid::{AXES, Cell, Grid, Spot, line_points};
use crate::tile::{Tile, TileSet};
use crate::{KINDS, TILES};

/// The most empty cells that can touch the tiles, which is when they are all in one row.
const MAX_SPOTS: usize = 2 * TILES + 2;

/// The cells where some tile fits.
pub(crate) type Spots = Vec<Spot, MAX_SPOTS>;

/// A tile in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Placement {
    /// What is laid.
    pub tile: Tile,
    /// Where.
    pub cell: Cell,
}

/// The unbroken row or column through a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Line {
    /// Its left or top end.
    pub first: Cell,
    /// How many tiles it has, that one included.
    pub length: u8,
}

impl Line {
    /// Nothing for a lone tile, twelve for a full line, and otherwise its length.
    pub fn points(self) -> u8 {
        line_points(self.length)
    }

    /// Whether it has all six tiles.
    pub fn is_full(self) -> bool {
        self.length == KINDS
    }
}

/// What one tile scores as it is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Points {
    /// The line across.
    pub row: Line,
    /// The line down.
    pub column: Line,
}

impl Points {
    /// The points of both lines.
    pub fn total(self) -> u8 {
        self.row.points() + self.column.points()
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Illegal {
    /// The cell is past the edge.
    OffBoard,
    /// The cell has a tile.
    Taken,
    /// The cell touches no tile.
    Alone,
    /// A line would be neither one colour nor one shape.
    Mismatch,
    /// A line would have the same tile twice.
    Repeat,
    /// The turn's tiles would share neither a colour nor a shape.
    Unrelated,
    /// Nothing can be laid after a swap.
    AfterSwap,
    /// Nothing can be swapped after laying.
    AfterLay,
    /// The tile came from a swap in this turn.
    JustDrawn,
    /// The bag is empty.
    EmptyBag,
    /// The hand has no such tile.
    NotInHand,
    /// The match is over.
    Over,
}

/// For tools. A game has its own words, in its string tables.
impl fmt::Display for Illegal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::OffBoard => "the cell is off the board",
            Self::Taken => "the cell is taken",
            Self::Alone => "the cell touches no tile",
            Self::Mismatch => "a line must be one colour or one shape",
            Self::Repeat => "a line cannot have a tile twice",
            Self::Unrelated => "a turn's tiles must share a colour or a shape",
            Self::AfterSwap => "nothing can be laid after a swap",
            Self::AfterLay => "nothing can be swapped after laying",
            Self::JustDrawn => "a tile from a swap cannot be swapped in the same turn",
            Self::EmptyBag => "the bag is empty",
            Self::NotInHand => "the tile is not in the hand",
            Self::Over => "the match is over",
        })
    }
}

/// The tiles that have been laid.
#[derive(Clone)]
#[allow(clippy::large_stack_frames, reason = "only tools and tests make a copy")]
pub struct Board {
    pub(crate) grid: Grid,
    /// In reading order.
    pub(crate) spots: Spots,
    laid: Vec<Placement, TILES>,
}

impl Board {
    pub(crate) const BLANK: Self = Self { grid: Grid::BLANK, spots: Vec::new(), laid: Vec::new() };

    /// A board that starts with `tiles`, which need not be in legal lines: the original's start
    /// tiles seldom are. `None` if the side is over [`Cell::MAX_SIDE`], or the tiles do not fit.
    #[allow(clippy::large_stack_frames, reason = "for tools; a match sets its board up in place")]
    pub fn new(side: u8, tiles: &[Placement]) -> Option<Self> {
        let mut board = Self::BLANK;
        board.set_up(side, tiles.iter().copied()).map(|()| board)
    }

    pub(crate) fn set_up(
        &mut self,
        side: u8,
        tiles: impl Iterator<Item = Placement>,
    ) -> Option<()> {
        (i32::from(side) <= Cell::MAX_SIDE).then_some(())?;
        self.grid.clear(side);
        self.laid.clear();
        self.spots.clear();
        // A bit for each cell, with an empty row above and below.
        let mut rows = [0_u32; Cell::MAX_SIDE as usize + 2];
        for placement @ Placement { tile, cell } in tiles {
            self.vacancy(cell).ok()?;
            self.laid.push(placement).ok()?;
            self.grid.put(cell, tile);
            rows[cell.y() as usize + 1] |= 1 << cell.x();
        }
        for (y, &[above, row, below]) in (0..).zip(rows.array_windows()) {
            let mut touching = (above | below | row << 1 | row >> 1) & !row;
            for x in 0..Cell::MAX_SIDE {
                if touching == 0 {
                    break;
                }
                if touching & 1 != 0 {
                    let spot = self.grid.spot(Cell::new(x, y)?);
                    if !spot.fits.is_empty() {
                        self.spots.push(spot).ok()?;
                    }
                }
                touching >>= 1;
            }
        }
        Some(())
    }

    /// The number of columns, and of rows.
    pub fn side(&self) -> i32 {
        self.grid.side.into()
    }

    /// The tile in `cell`.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.grid.get(cell)
    }

    /// The tile in column `x` and row `y`, which may be off the board.
    #[inline]
    pub fn tile_at(&self, x: i32, y: i32) -> Option<Tile> {
        self.get(Cell::new(x, y)?)
    }

    /// Every tile, in the order of laying.
    pub fn laid(&self) -> &[Placement] {
        &self.laid
    }

    /// The cells where `tile` fits, in reading order.
    pub fn cells_for(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.cells_for_any(TileSet::of(&[tile]))
    }

    pub(crate) fn cells_for_any(&self, tiles: TileSet) -> impl Iterator<Item = Cell> {
        self.spots.iter().filter(move |spot| !(spot.fits & tiles).is_empty()).map(|spot| spot.cell)
    }

    /// What `tile` would score in `cell`.
    pub fn check(&self, tile: Tile, cell: Cell) -> Result<Points, Illegal> {
        self.vacancy(cell)?;
        let runs = AXES.map(|axis| self.grid.run(cell, axis));
        if runs.iter().all(|run| run.count == 0) {
            return Err(Illegal::Alone);
        }
        if let Some(run) = runs.iter().find(|run| !run.fits().has(tile)) {
            return Err(if run.is_alike_with(tile) { Illegal::Repeat } else { Illegal::Mismatch });
        }
        let [row, column] = [0, 1].map(|axis| Line {
            first: self.grid.gap(cell, AXES[axis].wrapping_neg()).after(AXES[axis]),
            length: runs[axis].count as u8 + 1,
        });
        Ok(Points { row, column })
    }

    /// Lays `tile` in `cell`, if it fits there and is not one more than the game has.
    pub fn lay(&mut self, tile: Tile, cell: Cell) -> Result<Points, Illegal> {
        let points = self.check(tile, cell)?;
        self.laid.push(Placement { tile, cell }).or(Err(Illegal::NotInHand))?;
        self.grid.put(cell, tile);
        self.revise_around(cell);
        Ok(points)
    }

    /// Takes the last tile off again.
    pub(crate) fn lift(&mut self) -> Option<Placement> {
        let last = self.laid.pop()?;
        self.grid.lift(last.cell);
        self.revise_around(last.cell);
        Some(last)
    }

    fn vacancy(&self, cell: Cell) -> Result<(), Illegal> {
        match self.get(cell) {
            Some(_) => Err(Illegal::Taken),
            None if self.grid.contains(cell) => Ok(()),
            None => Err(Illegal::OffBoard),
        }
    }

    fn revise_around(&mut self, changed: Cell) {
        for cell in self.grid.ends(changed).into_iter().chain([changed]) {
            let spot = self.grid.spot(cell);
            let is_open = self.get(cell).is_none() && !spot.fits.is_empty();
            match self.spots.binary_search_by_key(&cell, |spot| spot.cell) {
                Ok(at) if is_open => self.spots[at] = spot,
                Ok(at) => _ = self.spots.remove(at),
                // Only a board set up with scattered tiles can have too many.
                Err(at) if is_open => _ = self.spots.insert(at, spot),
                Err(_) => {}
            }
        }
    }
}
