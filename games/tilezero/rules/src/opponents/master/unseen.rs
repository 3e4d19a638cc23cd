//! The tiles that the master has not seen, and guesses at where they are.

use pockstep::State;
use pockstep::heapless::Vec;
use pockstep::math::Random;

use super::outlook::Families;
use crate::referee::{Hand, View, shuffle};
use crate::tile::{Tile, TileSet};
use crate::{COPIES, HAND, TILES};

/// How many deals each move is tried against.
pub(super) const GUESSES: usize = 64;
/// How far into the pile one guess looks.
const MAX_DEALT: usize = 30;
const START_TILES: usize = 3;

/// One way in which the unseen tiles might lie.
#[derive(State)]
pub(super) struct Guess {
    /// The next seat's hand.
    pub(super) rival: Families,
    /// The top of the bag.
    pub(super) draws: Hand,
}

#[derive(State)]
pub(super) struct Unseen {
    /// How many of each tile, by its code.
    copies: [u8; Tile::CODES],
    pub(super) total: u8,
    pub(super) rival_holds: u8,
    /// How many of the rival's tiles it has just drawn. The others are unlikely to be `missed`.
    rival_drew: u8,
    /// The tiles that the rival would have laid in its last turn, had it held them.
    missed: TileSet,
    /// All the tiles' [`odds`](Self::odds), divided into 2^24.
    per_odds: u32,
    /// Every move is tried against the same ones, so that luck favours none.
    pub(super) guesses: Vec<Guess, GUESSES>,
}

impl Unseen {
    pub(super) fn count(&mut self, view: &View<'_>) {
        self.copies.fill(COPIES);
        for tile in view.board.laid().iter().map(|laid| &laid.tile).chain(view.hand) {
            let copies = &mut self.copies[usize::from(tile.code())];
            *copies = copies.saturating_sub(1);
        }
        self.total = Tile::all().map(|tile| self.copies(tile)).sum();
        self.rival_holds = view.next_hand.min(HAND as u8);
        let is_refilled = usize::from(self.rival_holds) == HAND;
        self.rival_drew = if is_refilled { view.last_turn.len().clamp(1, HAND) as u8 } else { 0 };
        self.missed = missed(view);
        self.per_odds =
            (1 << 24) / Tile::all().map(|tile| self.odds(tile)).sum::<i32>().max(1) as u32;
        self.guesses.clear();
    }

    #[inline(always)]
    pub(super) fn copies(&self, tile: Tile) -> u8 {
        self.copies[usize::from(tile.code())]
    }

    /// How likely the rival is to hold `tile`, beside the other tiles.
    #[inline(always)]
    pub(super) fn odds(&self, tile: Tile) -> i32 {
        let places = if self.missed.has(tile) { self.rival_drew } else { self.rival_holds };
        i32::from(self.copies(tile) * places)
    }

    /// Those odds, in 256ths of all.
    pub(super) fn share(&self, odds: i32) -> i32 {
        ((odds as u32 * self.per_odds) >> 16) as i32
    }

    /// The chance, in 256ths, that the rival holds any of some tiles with those odds in all.
    pub(super) fn chance_of_any(&self, odds: i32) -> i32 {
        let miss = 256 - self.share(odds);
        256 - (0..self.rival_holds).fold(256, |chance, _| (chance * miss) >> 8)
    }

    /// Shuffles the unseen tiles, and deals guesses round the whole pile. That has each tile in
    /// as many guesses as any other, which makes their mean steadier than separate shuffles would.
    pub(super) fn guess_more(&mut self, random: &mut Random) {
        let mut pile = Vec::<Tile, TILES>::new();
        for tile in Tile::all() {
            pile.extend((0..self.copies(tile)).map(|_| tile));
        }
        shuffle(&mut pile, random);
        let (holds, drew) = (usize::from(self.rival_holds), usize::from(self.rival_drew));
        for deal in 0..(pile.len() / HAND).max(1) {
            let (mut rival, mut draws) = (Hand::new(), Hand::new());
            let (dealt, rest) = pile.split_at(deal * HAND);
            for &tile in rest.iter().chain(dealt).take(MAX_DEALT) {
                if rival.len() < drew || rival.len() < holds && !self.missed.has(tile) {
                    rival.push(tile).ok();
                } else if rival.len() == holds && draws.push(tile).is_err() {
                    break;
                }
            }
            self.guesses.push(Guess { rival: Families::BLANK.with(&rival), draws }).ok();
        }
    }
}

/// A player seldom keeps back a tile that could have joined its turn, or that would have scored
/// more than the whole of it. With more than two seats, the last player is not the next.
fn missed(view: &View<'_>) -> TileSet {
    let (mut related, mut scored) = (TileSet::ALL, 0_u8);
    if view.players != 2 || view.board.laid().len() <= START_TILES {
        return TileSet::NONE;
    }
    for laid in view.last_turn {
        let (colour, shape) = (1 << laid.tile.colour(), 1 << laid.tile.shape());
        related = related & (TileSet::of_colours(colour) | TileSet::of_shapes(shape));
        scored = scored.saturating_add(view.board.grid.spot(laid.cell).points);
    }
    view.board.spots.iter().fold(TileSet::NONE, |missed, spot| {
        missed | if spot.points > scored { spot.fits } else { spot.fits & related }
    })
}
