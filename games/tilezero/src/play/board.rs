//! Drawing the board, and what lies or hovers on it.

use pockstep::prelude::*;
use tilezero_rules::{Cell, Length, Placement};

use super::{Phase, Play};
use crate::art;

/// The piece of the board's sheets that comes after the tiles.
const SPOT: usize = 36;
/// How far a cloth reaches past its cells, and what shows beyond that.
const HEM_PX: i32 = 8;
const TABLE_TOP: Colour = Colour::rgb(0x50_2838);

/// The frames of the cursors' sheets, after the two beats of the usual one.
const REFUSING: u16 = 2;
const LAST_RIM: u16 = 4;
const OWN_RIM: u16 = 5;

impl Play {
    pub(super) fn draw_board(&self, frame: &mut Frame, is_mover: bool) {
        let (game, lens) = (&self.sitting.game, &self.lens);
        let is_aiming = is_mover && self.phase.state() == Phase::Choosing && !self.aim.is_stuck();
        let (cloth, sheet) = match (game.length(), lens.is_far) {
            (Length::Quick, false) => (art::QUICK_CLOTH, art::BOARD),
            (Length::Quick, true) => (art::SMALL_QUICK_CLOTH, art::SMALL_BOARD),
            (Length::Full, false) => (art::FULL_CLOTH, art::BOARD),
            (Length::Full, true) => (art::SMALL_FULL_CLOTH, art::SMALL_BOARD),
        };
        frame.backdrop(TABLE_TOP);
        frame.layer(Layer::Near, art::SURROUND);
        frame.camera(lens.corner());
        let mut grid = frame.grid(Layer::Middle, sheet);
        for Placement { tile, cell } in game.board().laid() {
            grid.put(cell.x(), cell.y(), tile.index().into());
        }
        if is_aiming {
            self.aim.spots.iter().for_each(|cell| grid.put(cell.x(), cell.y(), SPOT));
        }
        frame.layer(Layer::Far, cloth).scroll((HEM_PX, HEM_PX));
        frame.camera((0, 0));

        let (marked, rim) = match game.this_turn() {
            [] => (game.last_turn(), LAST_RIM),
            laid => (laid, OWN_RIM),
        };
        for placement in marked {
            frame.sprite(lens.cursors(), lens.place(placement.cell)).frame(rim).behind(Layer::Near);
        }
        // Words are in front of every panel.
        let has_words = self.menu.is_none() && self.phase.state() != Phase::HandOver;
        self.count.draw(frame, game, lens, has_words);
        if is_aiming {
            self.draw_cursor(frame, self.aim.cell, has_words && !self.count.is_near(self.aim.cell));
        }
    }

    /// Draws the picked tile over `cell`, with what it would score there.
    fn draw_cursor(&self, frame: &mut Frame, cell: Cell, has_words: bool) {
        let (game, lens) = (&self.sitting.game, &self.lens);
        let Some(tile) = self.aim.tile(game) else { return };
        let (at, beat) = (lens.place(cell), frame.now().blink(16));
        let points = game.check(tile, cell).ok();
        let look = u16::from(beat) + if points.is_some() { 0 } else { REFUSING };
        frame.sprite(lens.cursors(), at).frame(look).behind(Layer::Near);
        let Some(points) = points else {
            frame.sprite(art::CROSS, at).behind(Layer::Near);
            return;
        };
        let lift = Point::new(0, i32::from(beat) + if lens.is_far { 0 } else { 2 });
        frame.sprite(lens.tiles(), at - lift).frame(tile.index().into()).behind(Layer::Near);
        if has_words && lens.shows(at) {
            lens.draw_points(frame, game.board(), cell, points.total(), Ink::Gold);
        }
    }
}
