//! What a player may know.

use super::Match;
use crate::board::{Board, Placement};
use crate::tile::Tile;

/// All that the seat to move can see. An opponent is given nothing else, and there is no way from
/// here to another hand, to the bag, or to the seed that shuffles it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The board.
    pub board: &'a Board,
    /// The seat's own tiles.
    pub hand: &'a [Tile],
    /// What it has laid in this turn.
    pub this_turn: &'a [Placement],
    /// Whether it has swapped in this turn.
    pub has_swapped: bool,
    /// Whether the bag has tiles to swap for.
    pub bag_has_tiles: bool,
    /// How many more tiles will be drawn.
    pub tiles_left: u8,
    /// How many tiles the next seat holds.
    pub next_hand: u8,
    /// What the seat before laid.
    pub last_turn: &'a [Placement],
    /// How many seats there are.
    pub players: u8,
    /// Its points, less the most that another seat has.
    pub lead: i16,
}

impl Match {
    /// All that the seat to move can see.
    pub fn view(&self) -> View<'_> {
        let others = (0..self.players).filter(|seat| *seat != self.seat);
        let rival = others.map(|seat| self.score(seat)).max().unwrap_or(0);
        let next = if self.seat + 1 < self.players { self.seat + 1 } else { 0 };
        View {
            board: &self.board,
            hand: self.hand(self.seat),
            this_turn: self.this_turn(),
            has_swapped: self.swapped > 0,
            bag_has_tiles: !self.bag.is_empty(),
            tiles_left: self.tiles_left(),
            next_hand: self.hand(next).len() as u8,
            last_turn: self.last_turn(),
            players: self.players,
            lead: self.score(self.seat).wrapping_sub(rival) as i16,
        }
    }
}
