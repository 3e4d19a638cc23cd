//! The moves that are worth a close look.

use pockstep::State;
use pockstep::heapless::Vec;

use crate::opponents::fuel::{self, Fuel};
use crate::opponents::search::{Move, Search, Slots};
use crate::tile::Tile;

const MOVES: usize = 64;

/// First impressions, in quarter points.
const POINT: i16 = 4;
const KEPT: i16 = 1;
const KEPT_PAIR: i16 = 5;
const KEPT_TWIN: i16 = 8;

#[derive(State)]
pub(super) struct Shortlist {
    moves: Vec<Move, MOVES>,
    /// Their keys again, side by side, which is far quicker to look through.
    keys: [u32; MOVES],
    /// Each move's first impression and its place in `moves`, best first.
    order: Vec<(i16, u8), MOVES>,
    /// The impression that is made by what is left after using each set of slots.
    leaving: [i16; 64],
}

impl Shortlist {
    pub(super) fn start(&mut self, hand: &[Tile]) {
        self.moves.clear();
        self.order.clear();
        let all = (1 << hand.len()) - 1;
        self.leaving[all] = 0;
        for (slot, &tile) in hand.iter().enumerate() {
            for others in 0..1 << slot {
                let kept = (0..slot).filter(|other| others >> other & 1 != 0).map(|at| hand[at]);
                let bonds = kept.map(|other| match other.is_related_to(tile) {
                    true if other == tile => KEPT_TWIN,
                    true => KEPT_PAIR,
                    false => 0,
                });
                self.leaving[all ^ others ^ 1 << slot] =
                    self.leaving[all ^ others] + KEPT + bonds.sum::<i16>();
            }
        }
    }

    /// Keeps the search's current move, if it is among the best so far.
    pub(super) fn offer(&mut self, search: &Search, fuel: &mut Fuel) {
        let leaving = &mut self.leaving[usize::from(search.used() & 63)];
        let impression = POINT * i16::from(search.points()) + *leaving;
        if self.order.is_full() && self.order.last().is_some_and(|worst| impression <= worst.0) {
            return;
        }
        fuel.burn(fuel::SHORTLIST);
        let new = search.current();
        // The search comes to the same placements again only in an order that scores more.
        let (key, twin) = (new.key, find(&self.keys[..self.moves.len()], new.key));
        let same = twin.and_then(|twin| self.order.iter().position(|it| usize::from(it.1) == twin));
        let place = match same.or(self.order.is_full().then_some(MOVES - 1)) {
            Some(at) if self.order[at].0 >= impression => return,
            Some(at) => {
                let place = self.order.remove(at).1;
                self.moves[usize::from(place)] = new;
                place
            }
            None => {
                self.moves.push(new).ok();
                self.order.len() as u8
            }
        };
        self.keys[usize::from(place)] = key;
        let at = self.order.partition_point(|it| it.0 >= impression);
        self.order.insert(at, (impression, place)).ok();
    }

    /// Adds the likeliest swaps: for each number of tiles, those that leave the best hand.
    pub(super) fn add_swaps(&mut self, held: usize) {
        for count in 1..=held as u32 {
            let sets = (0..1 << held).filter(|used: &Slots| used.count_ones() == count);
            let used = sets.max_by_key(|used| self.leaving[usize::from(*used)]).unwrap_or(0);
            if self.moves.push(Move { used, ..Move::BLANK }).is_ok() {
                self.order.push((0, self.order.len() as u8)).ok();
            }
        }
    }

    /// The moves, from the likeliest. One with no tiles swaps its slots.
    pub(super) fn get(&self, rank: u8) -> Option<&Move> {
        self.moves.get(usize::from(self.order.get(usize::from(rank))?.1))
    }
}

#[cfg_attr(pockstep_gba, pockstep::hot)]
fn find(keys: &[u32], key: u32) -> Option<usize> {
    let mut at = 0;
    while at < keys.len() {
        if keys[at] == key {
            return Some(at);
        }
        at += 1;
    }
    None
}
