//! A line of text in a panel of its own, which can be read over any picture.

use pockstep::prelude::*;

/// How many rows of cells it takes.
pub(crate) const ROWS: u8 = 3;

/// Draws it across the middle of the screen, from the row `top` down.
pub(crate) fn draw(frame: &mut Frame, words: &str, top: u8) {
    draw_in(frame, words, top, Ink::Gold);
}

/// The same, for what has gone wrong.
pub(crate) fn warn(frame: &mut Frame, words: TextId, top: u8) {
    draw_in(frame, frame.content().text(words), top, Ink::Red);
}

fn draw_in(frame: &mut Frame, words: &str, top: u8, ink: Ink) {
    let half = ((frame.content().measure(words, WIDTH).x + 31) >> 4).min(15) as u8;
    frame.panel(Cells::new(15 - half, top, 2 * half, ROWS));
    frame.text(words, (WIDTH / 2, 8 * i32::from(top) + 5)).centred().ink(ink);
}
