//! A match: the deal, the turns and the ending.

mod saved;
mod setup;
mod view;

use pockstep::State;
use pockstep::heapless::Vec;
use pockstep::math::Random;

pub(crate) use setup::shuffle;
pub use setup::{Length, Setup};
pub use view::View;

use crate::board::{Board, Illegal, Placement, Points};
use crate::grid::Cell;
use crate::tile::{Tile, TileSet};
use crate::{HAND, MAX_PLAYERS, OUT_BONUS, TILES};

pub(crate) type Hand = Vec<Tile, HAND>;

/// A turn: some tiles laid, or some swapped, or nothing.
pub type Plan = Vec<Step, HAND>;

/// What is done with one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Step {
    /// It goes on the board.
    Lay(Placement),
    /// It goes back in the bag, for another.
    Swap(Tile),
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Ending {
    /// No tile in a hand or in the bag fits anywhere.
    Blocked,
    /// This seat laid its last tile, and has had its [`OUT_BONUS`].
    Out(u8),
}

/// A match, from the deal to its ending. Its written form is compact enough to save.
#[derive(Clone)]
#[allow(clippy::large_stack_frames, reason = "only tools and tests make a copy")]
pub struct Match {
    board: Board,
    /// Drawn from the end.
    bag: Vec<Tile, TILES>,
    hands: [Hand; MAX_PLAYERS],
    scores: [u16; MAX_PLAYERS],
    random: Random,
    length: Length,
    players: u8,
    seat: u8,
    turns: u16,
    /// For each tile laid in this turn, the slot that it left and its points.
    laid: Vec<(u8, u8), HAND>,
    swapped: u8,
    laid_last_turn: u8,
    ending: Option<Ending>,
}

impl Match {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Quick or full.
    pub fn length(&self) -> Length {
        self.length
    }

    /// How many seats there are; none before the first deal.
    pub fn players(&self) -> u8 {
        self.players
    }

    /// Whose turn it is.
    pub fn seat(&self) -> u8 {
        self.seat
    }

    /// A seat's tiles, the newest last.
    pub fn hand(&self, seat: u8) -> &[Tile] {
        self.hands.get(usize::from(seat)).map_or(&[], |hand| hand)
    }

    /// A seat's points, with those of the turn so far.
    pub fn score(&self, seat: u8) -> u16 {
        self.scores.get(usize::from(seat)).copied().unwrap_or(0)
    }

    /// How many more tiles will be drawn. A quick match leaves the rest in the bag, for swaps.
    pub fn tiles_left(&self) -> u8 {
        (self.bag.len() as u8).saturating_sub(TILES as u8 - self.length.tiles())
    }

    /// How many turns have ended.
    pub fn turns(&self) -> u16 {
        self.turns
    }

    /// The tiles laid so far in this turn.
    pub fn this_turn(&self) -> &[Placement] {
        let all = self.board.laid();
        &all[all.len() - self.laid.len()..]
    }

    /// The tiles laid in the turn before.
    pub fn last_turn(&self) -> &[Placement] {
        let end = self.board.laid().len() - self.laid.len();
        &self.board.laid()[end - usize::from(self.laid_last_turn)..end]
    }

    /// The points of this turn so far.
    pub fn turn_points(&self) -> u16 {
        self.laid.iter().map(|&(_, points)| u16::from(points)).sum()
    }

    /// How many tiles have been swapped in this turn. Their replacements end the hand.
    pub fn swapped(&self) -> u8 {
        self.swapped
    }

    /// How the match ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The seat with the most points, unless two have them.
    pub fn winner(&self) -> Option<u8> {
        let best = self.scores.iter().max()?;
        let mut leaders = (0..self.players).filter(|&seat| self.score(seat) == *best);
        leaders.next().filter(|_| leaders.next().is_none())
    }

    /// Whether the turn so far allows `tile` to be laid, wherever it might fit.
    pub fn may_lay(&self, tile: Tile) -> Result<(), Illegal> {
        self.is_on()?;
        if self.swapped > 0 {
            return Err(Illegal::AfterSwap);
        }
        // Tiles that are related in pairs all share one colour or one shape.
        let is_related = self.this_turn().iter().all(|laid| laid.tile.is_related_to(tile));
        is_related.then_some(()).ok_or(Illegal::Unrelated)
    }

    /// What `tile` would score in `cell`, if it were laid next.
    pub fn check(&self, tile: Tile, cell: Cell) -> Result<Points, Illegal> {
        self.may_lay(tile)?;
        self.board.check(tile, cell)
    }

    /// The cells where `tile` can be laid next, in reading order.
    pub fn legal_cells(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.board.cells_for_any(TileSet::of(self.may_lay(tile).ok().map(|()| &tile)))
    }

    /// Lays the tile in a slot of the hand, which closes up.
    pub fn lay(&mut self, slot: usize, cell: Cell) -> Result<Points, Illegal> {
        let (tile, seat) = (self.tile_in(slot)?, usize::from(self.seat));
        self.may_lay(tile)?;
        let points = self.board.lay(tile, cell)?;
        self.hands[seat].remove(slot);
        self.scores[seat] = self.scores[seat].saturating_add(points.total().into());
        self.laid.push((slot as u8, points.total())).ok();
        Ok(points)
    }

    /// Returns the last tile of this turn to its slot.
    pub fn take_back(&mut self) -> Option<Placement> {
        let ((slot, points), seat) = (self.laid.pop()?, usize::from(self.seat));
        let placement = self.board.lift()?;
        self.hands[seat].insert(slot.into(), placement.tile).ok();
        self.scores[seat] = self.scores[seat].saturating_sub(points.into());
        Some(placement)
    }

    /// Whether the tile in a slot can be swapped.
    pub fn may_swap(&self, slot: usize) -> Result<(), Illegal> {
        self.replacement(slot).map(drop)
    }

    /// Swaps the tile in a slot for the next different one in the bag, which joins the end of the
    /// hand. That cannot be taken back.
    pub fn swap(&mut self, slot: usize) -> Result<Tile, Illegal> {
        let at = self.replacement(slot)?;
        let hand = &mut self.hands[usize::from(self.seat)];
        let new = core::mem::replace(&mut self.bag[at], hand.remove(slot));
        hand.push(new).ok();
        shuffle(&mut self.bag, &mut self.random);
        self.swapped += 1;
        Ok(new)
    }

    /// Lays or swaps the first such tile in the hand.
    pub fn apply(&mut self, step: Step) -> Result<Option<Points>, Illegal> {
        let (Step::Lay(Placement { tile, .. }) | Step::Swap(tile)) = step;
        let slot = self.hand(self.seat).iter().position(|held| *held == tile);
        let slot = slot.ok_or(Illegal::NotInHand)?;
        match step {
            Step::Lay(placement) => self.lay(slot, placement.cell).map(Some),
            Step::Swap(_) => self.swap(slot).map(|_| None),
        }
    }

    /// Refills the hand, and either ends the match or turns to the next seat.
    pub fn end_turn(&mut self) {
        if self.is_on().is_err() {
            return;
        }
        self.refill(self.seat);
        self.laid_last_turn = self.laid.len() as u8;
        self.laid.clear();
        self.swapped = 0;
        self.turns = self.turns.saturating_add(1);
        if self.hand(self.seat).is_empty() {
            let score = &mut self.scores[usize::from(self.seat)];
            *score = score.saturating_add(OUT_BONUS);
            self.ending = Some(Ending::Out(self.seat));
        } else if self.is_blocked() {
            self.ending = Some(Ending::Blocked);
        } else {
            self.seat = if self.seat + 1 < self.players { self.seat + 1 } else { 0 };
        }
    }

    fn is_on(&self) -> Result<(), Illegal> {
        if self.players > 0 && self.ending.is_none() { Ok(()) } else { Err(Illegal::Over) }
    }

    /// The bag counts, since swapping can bring out any of its tiles.
    fn is_blocked(&self) -> bool {
        let tiles = TileSet::of(self.hands.iter().flatten()) | TileSet::of(&self.bag);
        self.board.cells_for_any(tiles).next().is_none()
    }

    fn tile_in(&self, slot: usize) -> Result<Tile, Illegal> {
        self.is_on()?;
        self.hand(self.seat).get(slot).copied().ok_or(Illegal::NotInHand)
    }

    /// Where in the bag the tile is that a swap would give.
    fn replacement(&self, slot: usize) -> Result<usize, Illegal> {
        let old = self.tile_in(slot)?;
        if !self.laid.is_empty() {
            return Err(Illegal::AfterLay);
        }
        if slot + usize::from(self.swapped) >= self.hand(self.seat).len() {
            return Err(Illegal::JustDrawn);
        }
        // A bag of nothing but twins gives one of them: a refusal would tell what is in it.
        let different = self.bag.iter().rposition(|tile| *tile != old);
        different.or(self.bag.len().checked_sub(1)).ok_or(Illegal::EmptyBag)
    }

    fn refill(&mut self, seat: u8) {
        let wanted = HAND - self.hand(seat).len();
        for _ in 0..wanted.min(self.tiles_left().into()) {
            self.hands[usize::from(seat)].extend(self.bag.pop());
        }
    }
}
