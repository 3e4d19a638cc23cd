//! The deal.

use pockstep::State;
use pockstep::heapless::Vec;
use pockstep::math::Random;

use super::Match;
use crate::board::Placement;
use crate::grid::Cell;
use crate::tile::Tile;
use crate::{COPIES, MAX_PLAYERS, TILES};

/// How many tiles are played, and on what board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Length {
    /// Half of the tiles, on the original's board.
    Quick,
    /// All of them, on four times the room.
    Full,
}

impl Length {
    /// How many tiles leave the bag, the first hands and the start line included.
    pub const fn tiles(self) -> u8 {
        match self {
            Self::Quick => TILES as u8 / 2,
            Self::Full => TILES as u8,
        }
    }

    /// The board's columns, and its rows.
    pub const fn side(self) -> i32 {
        match self {
            Self::Quick => 15,
            Self::Full => Cell::MAX_SIDE,
        }
    }

    /// The cell of the middle start tile.
    pub const fn centre(self) -> Cell {
        Cell::new(self.side() / 2, self.side() / 2).unwrap()
    }
}

/// What decides a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Setup {
    /// From two to four; any other number counts as the nearest of those.
    pub players: u8,
    /// Quick or full.
    pub length: Length,
    /// The seat that moves first; the last one, if there is no such seat.
    pub first: u8,
    /// Decides every shuffle.
    pub seed: u32,
}

impl Match {
    /// Starts a new match.
    pub fn deal(&mut self, setup: Setup) {
        self.deal_from(setup, &[]);
    }

    /// Starts a new match whose bag has `top` on top, without any fourth copies. Each seat in turn
    /// takes six tiles, and then the start line takes the first three that make a legal line.
    pub fn deal_from(&mut self, setup: Setup, top: &[Tile]) {
        self.reset();
        self.players = setup.players.clamp(2, MAX_PLAYERS as u8);
        self.seat = setup.first.min(self.players - 1);
        (self.length, self.random) = (setup.length, Random::new(setup.seed));
        self.fill_bag(top);
        (0..self.players).for_each(|seat| self.refill(seat));
        self.lay_start_line();
    }

    fn fill_bag(&mut self, top: &[Tile]) {
        let (mut spare, mut stacked) = ([COPIES; Tile::CODES], Vec::<Tile, TILES>::new());
        for &tile in top {
            if let Some(fewer) = spare[usize::from(tile.code())].checked_sub(1) {
                spare[usize::from(tile.code())] = fewer;
                stacked.extend([tile]);
            }
        }
        for tile in Tile::all() {
            self.bag.extend((0..spare[usize::from(tile.code())]).map(|_| tile));
        }
        shuffle(&mut self.bag, &mut self.random);
        self.bag.extend(stacked.into_iter().rev());
    }

    fn lay_start_line(&mut self) {
        let (centre, side) = (self.length.centre(), self.length.side() as u8);
        let first = self.bag.pop().map(|tile| Placement { tile, cell: centre.before(1) });
        self.board.set_up(side, first.into_iter());
        for cell in [centre, centre.after(1)] {
            let fits = self.board.grid.spot(cell).fits;
            // Only if the hands hold all twelve tiles that could follow is the line left short.
            if let Some(at) = self.bag.iter().rposition(|tile| fits.has(*tile)) {
                self.board.lay(self.bag.remove(at), cell).ok();
            }
        }
    }
}

pub(crate) fn shuffle(tiles: &mut [Tile], random: &mut Random) {
    for last in (1..tiles.len()).rev() {
        tiles.swap(last, random.below(last as u32 + 1) as usize);
    }
}
