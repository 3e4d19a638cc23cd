//! Counting a tile's points along its lines, and the scores that follow the count.

use pockstep::heapless::Vec;
use pockstep::particles::Particles;
use pockstep::prelude::*;
use tilezero_rules::{Cell, MAX_PLAYERS, Match, Points};

use super::lens::Lens;
use crate::art::{self, text};

const BEAT_TICKS: u32 = 4;
/// How long the points stay up after the last beat, and after that of a line of six.
const LINGER_TICKS: u32 = 12;
const CHEER_TICKS: u32 = 44;
/// The pitch of each beat, in 256ths: up a scale of five notes, from a fourth below its start.
const SCALE: [i32; 12] = [128, 144, 161, 192, 215, 256, 287, 323, 384, 431, 512, 575];

#[derive(State)]
pub(super) struct Count {
    /// The cells of the row and then of the column, and whether each is in a line of six.
    cells: Vec<(Cell, bool), 12>,
    laid: Cell,
    points: u8,
    age: Ticks,
    /// They are placed on the board of the near view.
    glitter: Particles<24>,
    pub(super) scores: [u16; MAX_PLAYERS],
}

impl Count {
    /// Drops any count, and shows the scores as they are.
    pub(super) fn start(&mut self, game: &Match) {
        self.reset();
        for seat in 0..game.players() {
            self.scores[usize::from(seat)] = game.score(seat);
        }
    }

    /// Starts on a tile that has just been laid.
    pub(super) fn add(&mut self, tick: &mut Tick, laid: Cell, points: Points) {
        (self.laid, self.points, self.age) = (laid, points.total(), Ticks::ZERO);
        self.cells.clear();
        for (line, x, y) in [(points.row, 1, 0), (points.column, 0, 1)] {
            let steps = (0..i32::from(line.length)).filter(|_| line.points() > 0);
            let cells =
                steps.filter_map(|at| Cell::new(line.first.x() + at * x, line.first.y() + at * y));
            self.cells.extend(cells.map(|cell| (cell, line.is_full())));
        }
        tick.play(art::LAY);
    }

    pub(super) fn update(&mut self, tick: &mut Tick, game: &Match) {
        self.glitter.advance();
        self.age.count_up();
        if !self.age.every(BEAT_TICKS) {
            return;
        }
        for (seat, shown) in (0..game.players()).zip(&mut self.scores) {
            *shown += game.score(seat).saturating_sub(*shown).div_ceil(6);
        }
        let beat = self.beat();
        if let Some(&(cell, is_full)) = self.cells.get(beat) {
            // A single line starts half-way up, where the bell is at its best.
            let note = if self.cells.len() > 7 { beat } else { beat + 5 };
            tick.play(art::COUNT).speed(Fx::from_bits(SCALE[note] << 8));
            if is_full {
                self.glitter.emit(
                    tick,
                    art::GLITTER,
                    Vec2::px(cell.x() * 16 + 8, cell.y() * 16 + 8),
                );
            }
        } else if beat == self.cells.len() && self.is_cheering() {
            tick.play(art::FULL_LINE);
        }
    }

    /// Which of the cells is being counted. Before the first, it is past them all.
    fn beat(&self) -> usize {
        ((self.age.0 / BEAT_TICKS) as usize).wrapping_sub(1)
    }

    /// Whether the tile made a line of six.
    pub(super) fn has_six(&self) -> bool {
        self.cells.iter().any(|&(_, is_full)| is_full)
    }

    pub(super) fn is_cheering(&self) -> bool {
        !self.is_done() && self.has_six()
    }

    /// Whether its points are showing where they would be in the way of others at `cell`.
    pub(super) fn is_near(&self, cell: Cell) -> bool {
        let gaps = [cell.x() - self.laid.x(), cell.y() - self.laid.y()];
        !self.is_done() && gaps.iter().all(|gap| gap.abs() < 3)
    }

    pub(super) fn is_done(&self) -> bool {
        let after = if self.has_six() { CHEER_TICKS } else { LINGER_TICKS };
        self.cells.is_empty() || self.age.0 >= BEAT_TICKS * (self.cells.len() as u32 + 1) + after
    }

    pub(super) fn draw(&self, frame: &mut Frame, game: &Match, lens: &Lens, has_words: bool) {
        if !lens.is_far {
            frame.camera(lens.corner());
            self.glitter.draw(frame);
            frame.camera((0, 0));
        }
        if self.is_done() {
            return;
        }
        if let Some(&(cell, _)) = self.cells.get(self.beat())
            && let Some(tile) = game.board().get(cell)
        {
            let (at, is_lit) = (lens.place(cell) - Point::new(0, 2), self.age.0 % BEAT_TICKS < 2);
            frame
                .sprite(lens.tiles(), at)
                .frame(tile.index().into())
                .flash(is_lit)
                .behind(Layer::Near);
        }
        let at = lens.place(self.laid);
        if !has_words || !lens.shows(at) {
        } else if self.has_six() && self.age.0 > BEAT_TICKS * (self.cells.len() as u32 + 1) {
            let above = lens.keep_inside(at - Point::new(0, 26));
            frame.text(text::SIX, above).heading().centred().ink(Ink::Gold);
        } else {
            lens.draw_points(frame, game.board(), self.laid, self.points, Ink::Green);
        }
    }
}
