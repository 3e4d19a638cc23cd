//! The dark strips that the HUD's words stand on, and the minimap's rim.
//!
//! They are ready-made tiles: filling them as rectangles takes a GBA a third of a frame.

use pockstep::prelude::*;
use pockstep::text::PALETTE;

pub(super) const BAR_PX: i32 = 14;

/// A row of a tile, in the colour of text's shadow, and in blue.
const DARK: u32 = Ink::Shadow as u32 * 0x1111_1111;
const BLUE: u32 = Ink::Blue as u32 * 0x1111_1111;
/// The last two pixels of a row.
const RIM: u32 = (Ink::Shadow as u32) << 24 | (Ink::Blue as u32) << 28;

#[allow(clippy::large_stack_frames, reason = "only the compiler calls it")]
const fn bar(upper: [u32; 8], lower: [u32; 8]) -> [[u32; 8]; 60] {
    let (mut tiles, mut column) = ([lower; 60], 0);
    while column < 30 {
        tiles[column] = upper;
        column += 1;
    }
    tiles
}

static TOP: [[u32; 8]; 60] = bar([DARK; 8], [DARK, DARK, DARK, DARK, DARK, DARK, 0, 0]);
static BOTTOM: [[u32; 8]; 60] = bar([0, 0, DARK, DARK, DARK, DARK, DARK, DARK], [DARK; 8]);
/// A square of 5x5 tiles, of which the minimap covers all but the top and the left.
static FRAME: [[u32; 8]; 25] = {
    let (mut tiles, on_bar) = ([[0, 0, 0, 0, 0, 0, DARK, BLUE]; 25], RIM | DARK >> 8);
    tiles[0] = [0, 0, 0, 0, 0, 0, DARK << 24, RIM];
    (tiles[5], tiles[10], tiles[15], tiles[20]) = ([RIM; 8], [RIM; 8], [on_bar; 8], [on_bar; 8]);
    (tiles[15][0], tiles[15][1]) = (RIM, RIM);
    tiles
};

pub(super) fn draw_bars(frame: &mut Frame) {
    draw_plain_bars(frame);
    frame.canvas(Layer::Front, Cells::new(25, 15, 5, 5), PALETTE, &2u8, |it, _| {
        it.copy_tiles(&FRAME)
    });
}

/// The same, for a screen with no minimap.
pub(crate) fn draw_plain_bars(frame: &mut Frame) {
    let layer = Layer::Front;
    frame.canvas(layer, Cells::new(0, 0, 30, 2), PALETTE, &0u8, |it, _| it.copy_tiles(&TOP));
    frame.canvas(layer, Cells::new(0, 18, 30, 2), PALETTE, &1u8, |it, _| it.copy_tiles(&BOTTOM));
}
