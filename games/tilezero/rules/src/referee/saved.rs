//! A match's written form, which is also its save.
//!
//! The counts and scores come first, as their own written forms. Then come the sizes of the hands
//! and the bag, their tiles at a byte each, and the board's at two, in the order of laying. Saving
//! costs by the number of writes, so those go as one.

use pockstep::State;
use pockstep::heapless::Vec;
use pockstep::math::Random;
use pockstep::state::{Malformed, Sink, Source};

use super::{Ending, Length, Match};
use crate::board::{Board, Placement};
use crate::grid::Cell;
use crate::tile::Tile;
use crate::{COPIES, HAND, MAX_PLAYERS, TILES};

impl Match {
    /// The most bytes in the written form.
    pub const MAX_BYTES: usize = 40 + 2 * TILES;

    fn read_parts(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.players = source.take()?;
        if self.players == 0 {
            return Ok(());
        }
        (self.length, self.seat) = source.take()?;
        (self.turns, self.random) = source.take()?;
        (self.swapped, self.laid_last_turn) = source.take()?;
        (self.scores, self.ending) = source.take()?;
        self.laid.read(source)?;

        let mut spare = [COPIES; Tile::CODES];
        let mut tile = |code: u8| {
            let tile = Tile::from_code(code)?;
            let spare = &mut spare[usize::from(code)];
            *spare = spare.checked_sub(1).ok_or(Malformed)?;
            Ok(tile)
        };
        let [hands @ .., bag]: [u8; MAX_PLAYERS + 1] = source.take()?;
        for (hand, count) in self.hands.iter_mut().zip(hands) {
            for &code in source.bytes(count.into())? {
                hand.push(tile(code)?).or(Err(Malformed))?;
            }
        }
        for &code in source.bytes(bag.into())? {
            self.bag.push(tile(code)?).or(Err(Malformed))?;
        }
        let held = hands.into_iter().chain([bag]).map(usize::from).sum::<usize>();
        let mut laid = Vec::<Placement, TILES>::new();
        for &pair in source.bytes(2 * (TILES - held))?.as_chunks().0 {
            let bits = u16::from_le_bytes(pair);
            laid.extend([Placement {
                tile: tile(bits as u8 & 63)?,
                cell: Cell::from_code(bits >> 6)?,
            }]);
        }
        self.board.set_up(self.length.side() as u8, laid.iter().copied()).ok_or(Malformed)?;
        self.is_sound().then_some(()).ok_or(Malformed)
    }

    /// Whether the counts agree, so that play can go on.
    fn is_sound(&self) -> bool {
        let (players, held) = (usize::from(self.players), self.hand(self.seat).len());
        let mut slots = self.laid.iter().rev().zip(held..);
        (2..=MAX_PLAYERS).contains(&players)
            && self.seat < self.players
            && self.hands[players..].iter().all(|hand| hand.is_empty())
            && held + self.laid.len() <= HAND
            && slots.all(|(&(slot, _), held)| usize::from(slot) <= held)
            && usize::from(self.swapped) <= held
            && self.laid.len() + usize::from(self.laid_last_turn) < self.board.laid().len()
            && !matches!(self.ending, Some(Ending::Out(seat)) if seat != self.seat)
    }
}

impl State for Match {
    const BLANK: Self = Self {
        board: Board::BLANK,
        bag: Vec::new(),
        hands: State::BLANK,
        scores: State::BLANK,
        random: Random::BLANK,
        length: Length::Quick,
        players: 0,
        seat: 0,
        turns: 0,
        laid: Vec::new(),
        swapped: 0,
        laid_last_turn: 0,
        ending: None,
    };

    fn reset(&mut self) {
        self.board.set_up(0, [].into_iter());
        self.bag.clear();
        self.hands.reset();
        self.laid.clear();
        (self.scores, self.ending) = State::BLANK;
        (self.random, self.length) = State::BLANK;
        (self.players, self.seat, self.turns, self.swapped, self.laid_last_turn) = (0, 0, 0, 0, 0);
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.players.write(sink);
        if self.players == 0 {
            return;
        }
        (self.length, self.seat).write(sink);
        (self.turns, self.random).write(sink);
        (self.swapped, self.laid_last_turn).write(sink);
        (self.scores, self.ending).write(sink);
        self.laid.write(sink);

        let mut bytes = Vec::<u8, { MAX_PLAYERS + 1 + 2 * TILES }>::new();
        bytes.extend(self.hands.iter().map(|hand| hand.len() as u8));
        bytes.extend([self.bag.len() as u8]);
        bytes.extend(self.hands.iter().flatten().chain(&self.bag).map(|tile| tile.code()));
        for Placement { tile, cell } in self.board.laid() {
            bytes.extend((cell.code() << 6 | u16::from(tile.code())).to_le_bytes());
        }
        sink.put(&bytes);
    }

    /// After an error the match is blank.
    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.reset();
        self.read_parts(source).inspect_err(|_| self.reset())
    }
}
