//! The loop that places nearly every sprite, in assembly.

use core::mem::offset_of;

use pockstep::target::{HEIGHT, WIDTH};
use pockstep::video::format::{MAX_CELS, Piece, Sheet};
use pockstep::video::job::{Job, style};

// The loop reads these as whole words.
const _: () = assert!(offset_of!(Sheet, period_ticks) == 2 && offset_of!(Sheet, reciprocal) == 4);
const _: () = assert!(offset_of!(Sheet, timeline_at) == 8 && size_of::<Piece>() == 24);
const _: () = assert!(offset_of!(Piece, shape) == 4 && offset_of!(Piece, width) == 8);
const _: () = assert!(offset_of!(Piece, next) == 10 && offset_of!(Piece, cel) == 12);
const _: () = assert!(offset_of!(Piece, palette) == 14 && MAX_CELS.is_power_of_two());

core::arch::global_asm!(
    include_str!("sprites.s"),
    width = const WIDTH,
    height = const HEIGHT,
    cel_bits = const MAX_CELS.ilog2(),
    sheet_bytes = const size_of::<Sheet>(),
    blending_at = const offset_of!(Job, blending),
    height_shift = const style::HEIGHT_SHIFT,
    blended = const style::BLENDED,
    loops = const style::LOOPS,
    plays_once = const style::PLAYS_ONCE,
    flip_x = const style::FLIP_X,
    flip_y = const style::FLIP_Y,
    special = const style::SPECIAL,
);
