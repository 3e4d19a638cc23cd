//! Which tile a person has picked, and where they are pointing it.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use tilezero_rules::{Cell, HAND, Illegal, Match, Tile};

/// A row of all the tiles would touch this many cells, and nothing touches more.
const MAX_SPOTS: usize = 2 * 108 + 2;
/// More than the square of any distance on a board.
const FAR: i32 = 1 << 12;

#[derive(Clone, State)]
pub(crate) struct Aim {
    pub(crate) slot: u8,
    pub(crate) cell: Cell,
    /// The cells that the picked tile can go on.
    pub(super) spots: Vec<Cell, MAX_SPOTS>,
    /// Which tiles of the hand can go anywhere.
    pub(crate) fits: [bool; HAND],
    /// Whether the d-pad goes a cell at a time, instead of from spot to spot.
    pub(crate) is_stepping: bool,
    /// Whether the mouse was used last, so that the cursor must stay under it.
    pub(super) is_pointing: bool,
    /// Why the last press did nothing.
    pub(crate) refusal: Option<Illegal>,
}

impl Aim {
    pub(crate) fn tile(&self, game: &Match) -> Option<Tile> {
        game.hand(game.seat()).get(usize::from(self.slot)).copied()
    }

    pub(crate) fn is_stuck(&self) -> bool {
        !self.fits.contains(&true)
    }

    /// Looks at a hand or a board that has changed, and picks the first tile from `slot` on that fits.
    pub(super) fn survey(&mut self, game: &Match, slot: usize) {
        let hand = game.hand(game.seat());
        self.fits = [false; HAND];
        for (fits, &tile) in self.fits.iter_mut().zip(hand) {
            *fits = game.legal_cells(tile).next().is_some();
        }
        let fitting = (slot..HAND).chain(0..slot).find(|&slot| self.fits[slot]);
        self.pick(game, fitting.unwrap_or(0));
    }

    /// Picks the tile in `slot`, and moves to the nearest of its spots.
    pub(super) fn pick(&mut self, game: &Match, slot: usize) {
        (self.slot, self.refusal) = (slot as u8, None);
        self.spots.clear();
        let Some(tile) = self.tile(game) else { return };
        self.spots.extend(game.legal_cells(tile));
        if !self.is_pointing {
            self.cell = self.nearest(|gap| Some(gap.x.abs() + gap.y.abs())).unwrap_or(self.cell);
        }
    }

    /// Where the d-pad leads when it is pressed toward `way`, if anywhere.
    pub(crate) fn next(&self, way: Point, side: i32) -> Option<Cell> {
        if self.is_stepping || !self.fits[usize::from(self.slot)] {
            let (x, y) = (self.cell.x() + way.x, self.cell.y() + way.y);
            // The mouse can leave the cursor off the board.
            return Cell::new(x.min(side - 1), y.min(side - 1)).filter(|&cell| cell != self.cell);
        }
        self.nearest(|gap| {
            let (along, across) = (gap.x * way.x + gap.y * way.y, gap.y * way.x - gap.x * way.y);
            // Each way looks in its own quarter first, or spots beside it could hide one for good.
            let aside = if -along < across && across <= along { 0 } else { FAR };
            (along > 0).then(|| aside + along * along + across * across)
        })
    }

    /// The spot with the least `distance`, which is given the way to it from the cursor.
    fn nearest(&self, distance: impl Fn(Point) -> Option<i32>) -> Option<Cell> {
        let gap = |cell: Cell| Point::new(cell.x() - self.cell.x(), cell.y() - self.cell.y());
        let spots = self.spots.iter().filter_map(|&cell| Some((distance(gap(cell))?, cell)));
        spots.min().map(|(_, cell)| cell)
    }
}

#[test]
fn the_d_pad_leads_from_any_spot_to_any_other() {
    let mut random = Random::new(1);
    for _ in 0..20_000 {
        let (mut aim, side) = (Aim { fits: [true; HAND], ..Aim::BLANK }, random.range(3..=15));
        for _ in 0..random.range(2..=12) {
            let cell = Cell::new(random.range(0..=side - 1), random.range(0..=side - 1)).unwrap();
            aim.spots.push(cell).unwrap();
        }
        aim.cell = aim.spots[0];
        for &goal in &aim.spots {
            assert!(crate::bot::route(&aim, goal, side).is_some(), "{goal:?} of {:?}", aim.spots);
        }
    }
}
