//! The vertical blank's interrupt, which does what must happen in every frame, even a lag frame.

use crate::hardware::{DISPSTAT, IE, IF, IME};
use crate::{display, sound};

const VBLANK: u16 = 1;
const INTERRUPT_AT_VBLANK: u16 = 1 << 3;

pub fn enable() {
    DISPSTAT.write(INTERRUPT_AT_VBLANK);
    IE.write(VBLANK);
    IF.write(u16::MAX);
    IME.write(1);
}

/// It runs on the 160 bytes of stack that the BIOS keeps for interrupts.
#[pockstep::hot]
pub extern "C" fn on_vblank() {
    IF.write(VBLANK);
    sound::next_frame();
    display::rewind_lines();
}
